#include "tests/ui/support.h"
#include "ui/content/findings.h"
#include "ui/content/language.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestReport : public QObject {
    Q_OBJECT

    static QString printed(const Assessment& assessment, const ReportOptions& options) {
        NotingPrinter printer;
        return printReport({&assessment, 1}, printer, options) ? printer.text() : QString();
    }

private Q_SLOTS:
    void everyPageNamesItsPatientPageTimeAndVersions() {
        Patient second = inventedPatient(3, 2);
        second.familyName = "Okoro";
        const std::array assessments{screened(inventedPatient(12, 6)), screened(second)};
        NotingPrinter printer;
        QVERIFY(printReport(assessments, printer, {.patientPage = true, .createdAt = testTime()}));
        std::size_t sheet = 0;
        for (const QString name : {"LINDQVIST, Astrid", "OKORO, Astrid"}) {
            const auto count = printer.text().count(name);
            QCOMPARE_GT(count, 3);
            for (int page = 1; page <= count; ++page) {
                const QString text = printer.textOn(sheet++);
                for (const QString& part : {name, QString("Born 14-Jul-1945 (age 80)"), QString("ID P-17"),
                                            QString("Page %1 of %2").arg(page).arg(count),
                                            QString("30-Jun-2026, 09:41"), QString("Prodrome " PRODROME_VERSION)}) {
                    QVERIFY2(text.contains(part), qPrintable(part));
                }
                for (const auto& [model, facts] : assessments[0].models) {
                    QVERIFY(text.contains(toQString(facts->version)));
                }
            }
        }
        QCOMPARE(sheet, printer.pages.size());
    }

    void anUndoneAdditionLeavesNoTrace() {
        Patient patient = inventedPatient(5, 3);
        const std::string before = printed(screened(patient), {.createdAt = testTime()}).toStdString();
        Diagnosis undone = patient.diagnoses.front();
        undone.code = "Q909";
        undone.status = EntryStatus::EnteredInError;
        patient.diagnoses.push_back(undone);
        QVERIFY(printed(screened(patient), {}).contains("Entered in error"));
        patient.diagnoses.back().origin = CodeOrigin::Clinician;
        QCOMPARE(printed(screened(patient), {.createdAt = testTime()}).toStdString(), before);
    }

    void noTextOverlapsOrLeavesThePaper_data() {
        QTest::addColumn<int>("codes");
        QTest::addColumn<int>("visits");
        QTest::addColumn<QString>("language");
        QTest::newRow("huge") << 400 << 5000 << "en";
        for (const Language& language : languages) {
            QTest::addRow("tiny, %s", language.code) << 1 << 1 << language.code;
            QTest::addRow("long, %s", language.code) << 150 << 60 << language.code;
        }
    }
    void noTextOverlapsOrLeavesThePaper() {
        QFETCH(int, codes);
        QFETCH(int, visits);
        QFETCH(QString, language);
        installLanguage(language);
        const auto restore = qScopeGuard([] { speakEnglish(); });
        Patient patient = inventedPatient(codes, visits);
        patient.familyName = std::string(3000, 'W');
        const Assessment assessment = screened(patient);
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            NotingPrinter printer(paper);
            QVERIFY(
                printReport({&assessment, 1}, printer, {.letterhead = QString(200, 'M') + "\nB", .patientPage = true}));
            QCOMPARE_LT(printer.pages.size(), 25U);
            const QRectF sheet = QRectF(printer.pageLayout().fullRectPixels(96)).adjusted(30, 30, -30, -30);
            for (const auto& runs : printer.pages) {
                for (auto run = runs.begin(); run != runs.end(); ++run) {
                    const QRectF inner = run->box.adjusted(0.5, 0, -0.5, 0);
                    QVERIFY2(sheet.contains(run->box), qPrintable(run->text));
                    QVERIFY2(
                        std::none_of(runs.begin(), run, [&](const auto& other) { return inner.intersects(other.box); }),
                        qPrintable(run->text));
                }
            }
        }
    }

    void noDetailPageIsLeftHalfEmpty() {
        for (const int codes : {3, 20, 150}) {
            const Assessment assessment = screened(inventedPatient(codes, codes));
            NotingPrinter printer;
            QVERIFY(printReport({&assessment, 1}, printer));
            for (std::size_t page = 1; page + 1 < printer.pages.size(); ++page) {
                const auto isLow = [&](const NotingPrinter::Run& run) {
                    return run.box.top() > 0.7 * printer.height() && run.box.top() < 0.9 * printer.height();
                };
                QVERIFY2(std::ranges::any_of(printer.pages[page], isLow), qPrintable(printer.textOn(page)));
            }
            QCOMPARE(printer.text().count("How the picture grew"), 1);
        }
    }

    void aPrintersResolutionAndMarginsMoveNothing() {
        const Assessment assessment = screened(inventedPatient(12, 6));
        NotingPrinter plain;
        NotingPrinter fine;
        fine.setResolution(960);
        fine.setPageMargins({0.25, 0.25, 0.25, 0.25}, QPageLayout::Inch);
        QVERIFY(printReport({&assessment, 1}, plain, {.createdAt = testTime()}));
        QVERIFY(printReport({&assessment, 1}, fine, {.createdAt = testTime()}));
        QCOMPARE(fine.text(), plain.text());
        const QPointF onSheet = fine.pages[0].back().box.center() / 10 + QPointF(24, 24);
        QCOMPARE_LT((onSheet - plain.pages[0].back().box.center()).manhattanLength(), 2.0);
    }

    void summaryStaysOnOnePageWithEveryNotice() {
        Assessment assessment = screened(inventedPatient(60, 20));
        assessment.notices = {Notice::RecentStroke,    Notice::AgeAboveCap,   Notice::LongRecord,
                              Notice::UnfamiliarCodes, Notice::NothingRecent, Notice::FutureEntries,
                              Notice::PartialExport,   Notice::DiedLater};
        assessment.cha2ds2Vasc = Cha2ds2Vasc{{{Cha2ds2Vasc::Item::Hypertension, 1, {"I10"}}}, 1, 1};
        NotingPrinter printer(QPageSize::Letter);
        QVERIFY(printReport({&assessment, 1}, printer, {.letterhead = "A\nB\nC\nD", .details = false}));
        QCOMPARE(printer.pages.size(), 1U);
        QVERIFY(printer.text().contains("Hypertension +1 (I10)"));
    }

    void strokeRiskCarriesItsWarnings() {
        Assessment assessment = screened(inventedPatient(5, 3));
        assessment.risks[ModelId::Stroke] = {{}, 0.021, {0.015, 0.029}, 0.008};
        assessment.risks[ModelId::StrokeFatal] = {{}, 0.077, {0.06, 0.09}, 0.05};
        assessment.incomplete = true;
        assessment.notices = {Notice::RecentStroke};
        const QString summary = printed(assessment, {.details = false});
        QVERIFY(summary.contains("21 in 1,000 (incomplete) 95% interval: 15 to 29"));
        QVERIFY(summary.contains("Typical for this age and sex: 8 in 1,000"));
        QVERIFY(summary.first(summary.indexOf("21 in 1,000")).contains("early risk is higher"));
        QVERIFY(summary.contains(intendedUse()));
        QVERIFY(!summary.contains("if a stroke happened"));
        QVERIFY(printed(assessment, {}).contains("if a stroke happened: 77 in 1,000 (incomplete)"));
    }

    void withheldResultsGiveTheReasonAndNoNumber() {
        Patient patient = inventedPatient(5, 3);
        patient.sex = Sex::Unknown;
        const QString text = printed(screened(patient), {.details = false, .patientPage = true});
        QVERIFY(text.contains("does not give the patient's sex"));
        QVERIFY(text.contains("does not mean that your chance is low"));
        QVERIFY(!text.contains("in 1,000"));
    }

    void everyNoteReachesTheReportInFull() {
        Marks marks;
        for (int index = 0; index < 30; ++index) {
            marks[Category::fromIndex(index)] = {Decision::NotRelevant,
                                                 QString("word ").repeated(90) + QString("<b>%1</b>").arg(index)};
        }
        const QString text = printed(screened(inventedPatient(5, 3)),
                                     {.details = false, .marksOf = [&](const Patient&) { return marks; }});
        for (int index = 0; index < 30; ++index) {
            QVERIFY(QString(text).remove(' ').contains(QString("<b>%1</b>").arg(index)));
        }
    }

    void failedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const std::filesystem::path path = QDir(folder.path()).filesystemPath() / "report.pdf";
        const Assessment assessment = screened(inventedPatient(3, 2));
        QVERIFY(writeReport({&assessment, 1}, path));
        QCOMPARE(writeReport({}, path).error().code, ReportError::NothingToReport);
        QCOMPARE(writeReport({&assessment, 1}, path / "below-a-file.pdf").error().code, ReportError::CannotWrite);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"report.pdf"});
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QVERIFY(bytes.contains("pdfaid:part") && bytes.contains("/FontFile") && bytes.trimmed().endsWith("%%EOF"));
        QVERIFY(!bytes.contains("/Subtype /Image"));
    }
};

int testReport(int count, char** arguments) {
    TestReport test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_report.moc"

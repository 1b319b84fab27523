#include "tests/ui/record/editing_driver.h"
#include "ui/content/findings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollBar>
#include <QSignalSpy>
#include <QStandardPaths>

#include <random>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestEditing : public QObject {
    Q_OBJECT

    static PartialDate day(const char* iso) { return *PartialDate::fromIso(iso); }
    static Diagnosis coded(const char* code, const char* date, EntryStatus status = EntryStatus::Affirmed) {
        return {.code = code, .date = day(date), .system = CodeSystem::Icd10, .status = status};
    }
    static Diagnosis worded(const char* code, const char* text, const char* date) {
        return {.code = code, .text = text, .date = day(date), .system = CodeSystem::Snomed};
    }
    static Patient withEntries(std::vector<Diagnosis> entries) {
        Patient patient = inventedPatient(1, 1);
        patient.diagnoses = std::move(entries);
        return patient;
    }
    static bool show(EditingDriver& user, Patient patient) {
        user.window.showPatient(std::make_shared<const Patient>(std::move(patient)));
        user.showRecordTab();
        return user.awaitResult();
    }
    static void add(EditingDriver& user, const QString& search) {
        user.key(Qt::CTRL | Qt::Key_D);
        user.type(search);
        user.key(Qt::Key_Return);
    }
    static const Risk& stroke(EditingDriver& user) {
        std::ignore = user.awaitResult();
        return riskOf(*user.window.session().assessment(), ModelId::Stroke);
    }

private Q_SLOTS:
    void listsEveryEntryWithItsUseAndSource() {
        EditingDriver user;
        Patient patient = withEntries({coded("J069", "2020-01-05"), coded("I639", "2026-01-02", EntryStatus::Refuted),
                                       worded("111", "<b>Gout</b>", "2026-03-01"), coded("I10", "2026-12-01"),
                                       worded("222", "Zzyzx", "2019-01-01")});
        patient.recode(patient.diagnoses[2], CodeSystem::Icd10, "M109", CodeOrigin::MappedFromText);
        QVERIFY(show(user, patient));
        QCOMPARE(user.column(EntryModel::Use),
                 QStringList({"Not used: No recognised ICD code", "Not used: After the screening date", "Used",
                              "Not used: Refuted", "Not used: Over a year old, and not chronic"}));
        QCOMPARE(user.column(EntryModel::OwnCode)[2], "SNOMED 111");
        QCOMPARE(user.column(EntryModel::Wording)[2], "<b>Gout</b>");
        QCOMPARE(user.column(EntryModel::Source)[2], "Mapped from text");
        QVERIFY(user.column(EntryModel::Reading)[2].startsWith("M10.9 Gout"));

        user.key(Qt::ALT | Qt::Key_L);
        user.type("i639");
        QCOMPARE(user.column(EntryModel::Use), QStringList("Not used: Refuted"));
        user.find<QLineEdit>("entryFilter")->clear();
        user.find<QComboBox>("show")->setCurrentText("To check");
        QCOMPARE(user.column(EntryModel::Wording), QStringList("Zzyzx"));

        auto* filter = user.find<QLineEdit>("entryFilter");
        QTest::keyClicks(filter, "zzyzx");
        user.window.session().setPatient(nullptr);
        QVERIFY(filter->text().isEmpty() && !filter->isUndoAvailable());
    }

    void addsADiagnosisForTodayAndWithdrawsItOnUndo() {
        EditingDriver user;
        QVERIFY(show(user, withEntries({coded("I10", "2026-03-01")})));
        const double before = stroke(user).probability;
        add(user, "i48.0");
        Diagnosis expected = coded("I480", "2026-06-30");
        expected.origin = CodeOrigin::Clinician;
        QVERIFY(user.record().diagnoses.back() == expected);
        QVERIFY(stroke(user).probability != before);
        QVERIFY(user.window.session().assessment()->cha2ds2Vasc);
        QCOMPARE(user.list()->currentIndex().siblingAtColumn(EntryModel::Source).data(), "Added by clinician");

        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.record().diagnoses.size(), 2);
        QCOMPARE(user.list()->model()->rowCount(), 1);
        QVERIFY(user.record().lastEntryDate() == day("2026-03-01"));
        QCOMPARE(stroke(user).probability, before);
        user.key(QKeySequence(QKeySequence::Redo)[0]);
        QVERIFY(user.record().diagnoses.back() == expected);
    }

    void takesOnlyADateThatIsClearAndPossible() {
        EditingDriver user;
        QVERIFY(show(user, withEntries({})));
        user.key(Qt::CTRL | Qt::Key_D);
        user.type("asthma");
        for (const auto& [text, taken] : {std::pair("01/02/2024", false),
                                          {"31 Feb 2024", false},
                                          {"2027", false},
                                          {"1930", false},
                                          {"13/02/24", false},
                                          {"", true},
                                          {"13/02/2024", true},
                                          {"2019", true},
                                          {"Mar 2019", true}}) {
            user.find<QLineEdit>("date")->setText(text);
            QVERIFY2(user.find<QPushButton>("accept")->isEnabled() == taken, text);
        }
        user.key(Qt::Key_Return);
        QVERIFY(user.record().diagnoses.at(0).code.starts_with("J45"));
        QVERIFY(user.record().diagnoses[0].date == day("2019-03"));
    }

    void oneKeyConfirmsAllEntriesOfAWordingAndTheReportAgrees() {
        EditingDriver user;
        QVERIFY(show(user, withEntries({worded("1", "Gout flare at night", "2026-05-01"), coded("I10", "2026-03-01"),
                                        worded("1", "gout  flare at night", "2026-02-01"),
                                        worded("2", "Zzyzx", "2026-01-01")})));
        QVERIFY(user.column(EntryModel::Reading)[0].startsWith("To confirm: M10"));
        user.key(Qt::ALT | Qt::Key_1);
        QTRY_COMPARE(user.column(EntryModel::Use).count("Used"), 3);
        QVERIFY(user.record().diagnoses[2].code.starts_with("M10"));
        QVERIFY(user.record().originalOf(user.record().diagnoses[2]) == OriginalCode(CodeSystem::Snomed, "1"));
        QVERIFY(user.awaitResult());
        const QString coverage = user.find<QLabel>("recordCoverage")->text();
        QVERIFY(coverage.contains("3 of 4"));

        const auto checkReport = [&](const QString& text) {
            QVERIFY(text.contains(coverage));
            QVERIFY(text.contains("Incomplete: 1 of") && text.contains("Zzyzx"));
        };
        user.key(Qt::CTRL | Qt::Key_P);
        checkReport(user.dialogs->printer.text());
        const QSignalSpy exported(&user.window.session(), &Session::exported);
        user.dialogs->savePath = user.folder.filePath("report.pdf");
        user.key(Qt::CTRL | Qt::Key_E);
        QVERIFY(user.await([&] { return !exported.empty(); }));
        if (const QString reader = QStandardPaths::findExecutable("pdftotext"); !reader.isEmpty()) {
            QProcess process;
            process.start(reader, {user.dialogs->savePath, "-"});
            QVERIFY(process.waitForFinished());
            checkReport(QString(process.readAllStandardOutput()).simplified());
        }
    }

    void correctsOneEntryAndExcludesAllLikeIt() {
        EditingDriver user;
        const Patient patient =
            withEntries({coded("I10", "2026-05-01"), coded("I10", "2026-04-01"), coded("I10", "2026-03-01")});
        QVERIFY(show(user, patient));
        QTest::keyClick(user.find<QCheckBox>("allAlike"), Qt::Key_Space);
        user.key(Qt::Key_F2);
        user.type("I11");
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Return);
        QCOMPARE(user.record().diagnoses[0].code, "I110");
        QCOMPARE(user.column(EntryModel::OwnCode), QStringList(3, "ICD-10 I10"));
        QCOMPARE(user.column(EntryModel::Source), QStringList({"Coded by clinician", "", ""}));

        user.key(Qt::Key_Down);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.column(EntryModel::Use).count("Not used: Excluded by the clinician"), 2);
        user.click("exclude");
        QCOMPARE(user.column(EntryModel::Use).count("Used"), 3);
    }

    void asksForMissingDetailsAndThenForAReview() {
        EditingDriver user;
        Patient patient = withEntries(
            {coded("I10", "2026-03-01"), worded("1", "Zzyzx", "2026-03-01"), worded("2", "Qwrtp", "2026-03-01")});
        patient.sex = Sex::Unknown;
        patient.birthDate = {};
        QVERIFY(show(user, patient));
        QVERIFY(user.find<QLabel>("missingDetails") != nullptr);
        user.click("editDetailsButton");
        user.type("m\t3 May 1950");
        user.key(Qt::Key_Return);
        QVERIFY(user.record().sex == Sex::Male && user.record().birthDate == day("1950-05-03"));
        QVERIFY(user.find<QLabel>("missingDetails") == nullptr);

        QVERIFY(stroke(user).withheld == Withheld::NeedsReview);
        QTest::keyClick(user.find<QCheckBox>("reviewed"), Qt::Key_Space);
        QVERIFY(!stroke(user).withheld && user.window.session().assessment()->incomplete);
        user.command("undo");
        QVERIFY(!user.find<QCheckBox>("reviewed")->isChecked() && stroke(user).withheld);
    }

    void typesInAWholePatientFromTheStartPage() {
        EditingDriver user;
        for (QPushButton* button : user.window.findChildren<QPushButton*>("start")) {
            if (button->text().startsWith("New patient")) {
                QTest::keyClick(button, Qt::Key_Space);
            }
        }
        user.type("Okoro\tBen\tB2\t");
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.type("m\t1950");
        user.key(Qt::Key_Return);
        user.type("I10");
        user.key(Qt::SHIFT | Qt::Key_Return);
        user.type("E11.9");
        user.key(Qt::Key_Return);
        QCOMPARE(user.find<QLabel>("patientName")->text(), "OKORO, Ben");
        QCOMPARE(user.column(EntryModel::OwnCode), QStringList({"ICD-10 E11.9", "ICD-10 I10"}));
        QVERIFY(!stroke(user).withheld);
    }

    void aPastedListIsOneUndatedStepAndKeepsWhatWasNotUnderstood() {
        EditingDriver user;
        QVERIFY(show(user, withEntries({})));
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        user.find<QPlainTextEdit>()->setPlainText(QString("I10 ").repeated(6000));
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.find<QPlainTextEdit>()->setPlainText("I10, gout");
        QCOMPARE(user.find<QTableView>("pastedPreview")->model()->rowCount(), 2);
        user.find<QPlainTextEdit>()->setPlainText("I63.9, 250.00\ngout\nzzyzx");
        QCOMPARE(user.find<QTableView>("pastedPreview")->model()->rowCount(), 4);
        user.key(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(user.column(EntryModel::Date), QStringList(4, "undated"));
        QVERIFY(user.awaitResult());
        QCOMPARE(user.window.session().assessment()->entriesNotUnderstood, 1);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.list()->model()->rowCount(), 0);
    }

    void noEditReachesAnotherPatient() {
        EditingDriver user;
        QVERIFY(show(user, withEntries({coded("I10", "2026-03-01")})));
        add(user, "E11.9");
        user.key(Qt::CTRL | Qt::Key_D);
        user.type("I48");
        const Patient other = withEntries({coded("J45", "2026-03-01")});
        QVERIFY(show(user, other));
        QVERIFY(user.find<QDialog>() == nullptr);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.record() == other);
        QCOMPARE(user.column(EntryModel::OwnCode), QStringList("ICD-10 J45"));
    }

    void keepsItsPlaceAmongTwentyThousandEntries() {
        EditingDriver user;
        // In one year, as the time of screening follows the number of visits.
        Patient patient = inventedPatient(40, 50);
        for (std::size_t entry = 0; patient.diagnoses.size() < 20'000; ++entry) {
            patient.diagnoses.push_back(patient.diagnoses[entry]);
        }
        QVERIFY(show(user, patient));
        user.list()->selectRow(12'000);
        const int scroll = user.list()->verticalScrollBar()->value();
        user.key(Qt::Key_Delete);
        QVERIFY(user.awaitResult());
        QVERIFY(user.list()->hasFocus());
        QCOMPARE(user.list()->currentIndex().row(), 12'000);
        QCOMPARE(user.list()->verticalScrollBar()->value(), scroll);
        QCOMPARE(user.column(EntryModel::Use)[12'000], "Not used: Excluded by the clinician");
    }

    void randomEditsOnlyEverGrowTheRecordAndUndoInFull() {
        EditingDriver user;
        const Patient patient = withEntries({coded("I10", "2026-05-01"), worded("1", "Zzyzx", "2026-04-01"),
                                             coded("E119", "2026-03-01"), coded("I10", "2026-02-01")});
        QVERIFY(show(user, patient));
        auto& editor = *user.window.findChild<RecordEditor*>();
        const auto codes = editor.terminology()->codes(CodeSystem::Icd10);
        std::mt19937 random(4);
        for (int step = 0; step < 150; ++step) {
            const std::size_t size = user.record().diagnoses.size();
            const auto entry = static_cast<int>(random() % size);
            const Meaning& code = codes[random() % codes.size()];
            const std::array<std::function<void()>, 5> edits{[&] { editor.add({coded("J45", "2026-01-01")}); },
                                                             [&] { editor.recode(editor.alike(entry), code); },
                                                             [&] { editor.setExcluded({entry % 4}, step % 2 == 0); },
                                                             [&] { editor.undo(); }, [&] { editor.redo(); }};
            edits[random() % edits.size()]();
            QVERIFY(user.record().diagnoses.size() >= size);
            for (std::size_t index = 0; index < patient.diagnoses.size(); ++index) {
                QCOMPARE(user.record().originalOf(user.record().diagnoses[index]).code, patient.diagnoses[index].code);
            }
        }
        while (editor.history().canUndo()) {
            editor.undo();
        }
        std::vector<Diagnosis> left = user.record().diagnoses;
        std::erase_if(left, isUndoneAddition);
        QVERIFY(left == patient.diagnoses);
    }
};

int testEditing(int count, char** arguments) {
    TestEditing test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_editing.moc"

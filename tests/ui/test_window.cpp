#include "tests/ui/window_driver.h"
#include "ui/content/findings.h"
#include "ui/session/settings.h"
#include "ui/views/graph_canvas.h"
#include "ui/widgets/style.h"

#include <QAccessible>
#include <QAction>
#include <QCheckBox>
#include <QDateEdit>
#include <QDialog>
#include <QMimeData>
#include <QProcess>
#include <QScrollArea>
#include <QSemaphore>
#include <QSignalSpy>
#include <QSlider>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTableView>

#include <random>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestWindow : public QObject {
    Q_OBJECT

    const QByteArray m_header = "patient_id,sex,birth_date,date,code,family_name,given_name\n";
    const QByteArray m_twoPatients = m_header + "A1,female,1945-07-14,2024-03-01,I10,Lindqvist,Astrid\n"
                                                "A1,female,1945-07-14,2025-09-10,I10,Lindqvist,Astrid\n"
                                                "A1,female,1945-07-14,2025-09-10,E11.9,Lindqvist,Astrid\n"
                                                "A1,female,1945-07-14,2026-05-02,I48.0,Lindqvist,Astrid\n"
                                                "B2,male,1980-01-30,2026-02-11,J45.20,Okoro,Ben\n";

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aFieldLeavesACommandItsKeysButKeepsUndo() {
        WindowDriver user;
        QVERIFY(user.open(m_twoPatients));
        // Fields claim these two on every system, as they claim Ctrl+E on X11.
        for (const auto& [keys, runs] : {std::pair(QKeySequence::SelectAll, 1), std::pair(QKeySequence::Undo, 0)}) {
            QAction command(&user.window);
            command.setShortcut(keys);
            user.window.addAction(&command);
            const QSignalSpy triggered(&command, &QAction::triggered);
            QTest::keySequence(user.find<QLineEdit>("search"), keys);
            QCOMPARE(triggered.count(), runs);
        }
    }

    void goesFromFileToExportedReport() {
        WindowDriver user;
        Session& session = user.window.session();
        const QSignalSpy changed(&session, &Session::patientChanged);
        const QSignalSpy exported(&session, &Session::exported);
        QVERIFY(user.open(m_twoPatients));
        user.choose("lind");
        QVERIFY(user.awaitResult());
        QCOMPARE(changed.count(), 1);
        QCOMPARE(user.find<QLabel>("patientName")->text(), "LINDQVIST, Astrid");
        QCOMPARE(user.find<QLabel>("patientFacts")->text().simplified(),
                 "Born 14-Jul-1945 (age 80) · Female · ID A1 · Last entry 02-May-2026");
        const Risk& stroke = riskOf(*session.assessment(), ModelId::Stroke);
        QVERIFY(!stroke.withheld);
        QCOMPARE(user.find<QLabel>("stroke")->text(), frequencyText(stroke.probability));
        QVERIFY(user.allText().contains("CHA₂DS₂-VASc 5"));
        QVERIFY(user.find<QLabel>("stroke-fatal") == nullptr);

        user.find<QTableView>("next-year")->selectRow(1);
        user.click("decision");
        QTest::keyClicks(user.find<QLineEdit>("note"), "Bloods on Monday");
        const RankedDisease& second = *suggestionsOf(*session.assessment(), ModelId::NextYear, 2).back();
        QVERIFY(session.marks() ==
                Marks({{second.category, {Decision::WillCheck, "Bloods on Monday", toQString(second.title)}}}));
        const auto checkReport = [&](const QString& text) {
            QVERIFY(text.contains("LINDQVIST, Astrid") && text.contains(frequencyText(stroke.probability)));
            QVERIFY(text.contains("Will check") && text.contains("Bloods on Monday"));
        };
        user.press(QKeySequence::Print);
        checkReport(user.dialogs->printer.textOn(0));

        user.dialogs->savePath = user.folder.filePath("report.pdf");
        user.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(user.await([&] { return exported.count() == 2; }));
        QFile pdf(user.dialogs->savePath);
        QVERIFY(pdf.open(QIODevice::ReadOnly) && pdf.read(5) == "%PDF-");
        if (const QString reader = QStandardPaths::findExecutable("pdftotext"); !reader.isEmpty()) {
            QProcess process;
            process.start(reader, {pdf.fileName(), "-"});
            QVERIFY(process.waitForFinished());
            checkReport(QString(process.readAllStandardOutput()));
        }
    }

    void searchFindsWhatPeopleType() {
        const auto date = [](const char* iso) { return PartialDate::fromIso(iso).value(); };
        PatientListModel list;
        list.setPatients(
            listOf({{.id = "MRN-7741-QX",
                     .familyName = "Quillfeather",
                     .givenName = "Marigold",
                     .birthDate = date("1945-07-14")},
                    {.id = "12", .familyName = "Müller-Szőke", .givenName = "Łucja", .birthDate = date("1980-02-03")},
                    {.id = "120", .familyName = "O'Strauß", .givenName = "Gold", .birthDate = date("1951")},
                    {.id = "9", .familyName = "Иванов", .givenName = "明"}}));
        const std::pair<const char*, const char*> cases[] = {{"quill", "MRN-7741-QX"},
                                                             {"FEATHER, mari", "MRN-7741-QX"},
                                                             {"mrn-7741", "MRN-7741-QX"},
                                                             {"1945-07-14", "MRN-7741-QX"},
                                                             {"14.7.1945", "MRN-7741-QX"},
                                                             {"7/14/1945", "MRN-7741-QX"},
                                                             {"14-Jul-1945", "MRN-7741-QX"},
                                                             {"14.7.1", "MRN-7741-QX"},
                                                             {"1980-2-3", "12"},
                                                             {"muller", "12"},
                                                             {"Mueller", "12"},
                                                             {"szoke lucja", "12"},
                                                             {"SZŐKE", "12"},
                                                             {"ostrauss", "120"},
                                                             {"o’str 1951", "120"},
                                                             {"иван", "9"},
                                                             {"明", "9"},
                                                             {"12", "12 120"},
                                                             {"gold", "120 MRN-7741-QX"},
                                                             {"quill 1951", ""},
                                                             {"%'; --x", "MRN-7741-QX"},
                                                             {"nobody", ""},
                                                             {"m", "12 MRN-7741-QX"},
                                                             {"o", "120 12 MRN-7741-QX"},
                                                             {" ", "12 120 MRN-7741-QX 9"}};
        for (const auto& [query, expected] : cases) {
            list.setSearch(query);
            QStringList found;
            for (int row = 0; row < list.rowCount(); ++row) {
                found += toQString(list.patientAt(row)->id);
            }
            QCOMPARE(query + (": " + found.join(' ')), query + (": " + QString(expected)));
        }
    }

    void tabKeyReachesEveryControlOfTheOverview() {
        WindowDriver user;
        QVERIFY(user.open(m_twoPatients));
        user.choose("lind");
        QVERIFY(user.awaitResult());
        QStringList reached;
        do {
            QTest::keyClick(user.window.focusWidget(), Qt::Key_Tab);
            reached << user.window.focusWidget()->objectName();
        } while (reached.back() != "search" && reached.size() < 60);
        for (const char* name : {"patients", "asOf", "mainAction", "stroke-details", "everything", "next-year",
                                 "decision", "note", "search"}) {
            QVERIFY2(reached.contains(name), name);
        }
        QCOMPARE(user.window.session().patient()->id, "A1");
    }

    void bothRankingsFollowTheChronicSwitch() {
        WindowDriver user;
        user.window.showRecords({listOf({inventedPatient(5, 3)})});
        QVERIFY(user.awaitResult());
        for (const Listing listing : {Listing::Chronic, Listing::Everything}) {
            user.find<QCheckBox>("everything")->setChecked(listing == Listing::Everything);
            for (const ModelId model : {ModelId::Coexisting, ModelId::NextYear}) {
                user.find<QTabWidget>("rankings")->setCurrentIndex(model == ModelId::Coexisting ? 1 : 0);
                const auto* shown = user.find<QTableView>(toQString(nameOf(model)))->model();
                const RankedDisease& last =
                    *suggestionsOf(*user.window.session().assessment(), model, mostSuggestions, listing).back();
                QCOMPARE(shown->index(shown->rowCount() - 1, 1).data().toString(),
                         diseaseText(last.category, last.title));
            }
        }
    }

    void anImportQuestionGoesToItsHandler() {
        WindowDriver user;
        user.window.opener().setQuestionHandler([&](Opener::Request request, const ImportError&) {
            request.options.dateOrder = DateOrder::DayFirst;
            user.window.opener().open(std::move(request));
            return true;
        });
        QVERIFY(user.open(m_header + "A1,female,02/03/1945,04/05/2026,I10,Lindqvist,Astrid\n"));
        QCOMPARE(user.window.session().patient()->birthDate.iso(), "1945-03-02");
    }

    void graphPlaysVisitByVisitAndVerticesKeepTheirPlaces() {
        WindowDriver user;
        QVERIFY(user.open(m_twoPatients));
        user.choose("A1");
        QVERIFY(user.awaitResult());
        user.press(Qt::CTRL | Qt::Key_2);
        const auto* canvas = user.find<GraphCanvas>();
        QCOMPARE(user.find<QLabel>("visitHeading")->text(), "Visit 3 of 3");
        const QRectF place = canvas->picture().boxOf(0, canvas->view());
        std::vector<int> vertices;
        connect(user.find<QSlider>(), &QSlider::valueChanged, canvas, [&] {
            vertices.push_back(canvas->picture().verticesAfter(canvas->view().visit));
            QCOMPARE(canvas->picture().boxOf(0, canvas->view()), place);
        });
        user.click("play");
        QVERIFY(user.await([&] { return user.find<QPushButton>("play")->text() == "&Play"; }));
        QCOMPARE(vertices, std::vector({1, 2, 3}));
        user.press(QKeySequence::ZoomIn);
        QVERIFY(user.await([&] { return canvas->view().area.width() > canvas->view().visible.width(); }));
    }

    void changingPatientClearsEverythingAndDropsTheLateResult() {
        QSemaphore started;
        QSemaphore mayFinish(1);
        QSemaphore finished;
        Engine slow = bundledEngine().result();
        slow.screen = [&, screen = slow.screen](PatientPointer patient, const ScreeningRequest& request) {
            if (patient->id == "A1") {
                started.release();
                std::ignore = mayFinish.tryAcquire(1, 20'000);
            }
            Assessment assessment = screen(patient, request);
            finished.release(patient->id == "A1" ? 1 : 0);
            return assessment;
        };
        WindowDriver user(QtFuture::makeReadyValueFuture(slow));
        Session& session = user.window.session();
        QVERIFY(user.open(m_twoPatients));
        user.choose("lind");
        QVERIFY(user.awaitResult());
        user.click("decision");
        user.click("stroke-details");
        QVERIFY(user.find<QLabel>("stroke-fatal") != nullptr);

        const QSignalSpy results(&session, &Session::screened);
        session.setAsOf(Session::AsOf::RecordEnd);
        started.acquire(2);
        user.window.patients().setSearch({});
        user.window.showPatient(user.window.patients().patientAt(1));
        QVERIFY(!user.allText().contains("in 1,000") && !user.allText().contains("LINDQVIST"));
        QVERIFY(!user.window.findChild<QPushButton*>("mainAction")->isEnabled());
        QVERIFY(user.find<QDialog>() == nullptr);
        QVERIFY(user.awaitResult() && finished.available() == 1);
        mayFinish.release();
        finished.acquire(2);
        QTest::qWait(100);
        QCOMPARE(results.count(), 1);
        QCOMPARE(session.assessment()->patient->id, "B2");
        QVERIFY(session.marks().empty());
    }

    void rapidSwitchingNeverShowsAnotherPatientsResult() {
        WindowDriver user;
        Session& session = user.window.session();
        QVERIFY(user.open(m_twoPatients));
        std::mt19937 random(7);
        for (int step = 0; step < 60; ++step) {
            user.press(Qt::CTRL | (step == 0 || random() % 2 == 0 ? Qt::Key_Down : Qt::Key_Up));
            user.press(QKeySequence(QString("Ctrl+%1").arg(1 + random() % 4)));
            QTest::qWait(static_cast<int>(random() % 25));
            QVERIFY(!session.assessment() || session.assessment()->patient == session.patient());
            QCOMPARE(user.find<QLabel>("patientName")->text(), nameText(*session.patient()));
            QVERIFY(session.patient()->id == "A1" || !user.allText().contains("CHA₂DS₂"));
        }
    }

    void shiftedAndDeadPatientsWaitForOneClick() {
        Patient shifted = inventedPatient(3, 2);
        shifted.birthDate = shifted.birthDate.plusYears(130);
        for (Diagnosis& diagnosis : shifted.diagnoses) {
            diagnosis.date = diagnosis.date.plusYears(130);
        }
        Patient dead = inventedPatient(3, 2);
        dead.deceased = true;
        for (const auto& [patient, reason] : {std::pair(shifted, "lies in the future"), {dead, "has died"}}) {
            WindowDriver user;
            user.window.showRecords({listOf({patient})});
            QVERIFY(user.allText().contains(reason));
            QVERIFY(!user.window.session().assessment());
            user.click("useRecordEnd");
            QVERIFY(user.awaitResult());
            QCOMPARE(user.window.session().assessment()->asOf, patient.recordEnd());
        }
    }

    void anEarlierDateIsFlaggedAndDoesNotCarryOver() {
        WindowDriver user;
        QVERIFY(user.open(m_twoPatients));
        user.choose("lind");
        user.find<QDateEdit>("asOfDate")->setDate({2025, 1, 1});
        QVERIFY(user.awaitResult());
        QCOMPARE(user.window.session().assessment()->visits.size(), 1U);
        QVERIFY(user.find<QLabel>("notToday") != nullptr);
        user.choose("okoro");
        QVERIFY(user.awaitResult());
        QCOMPARE(user.window.session().assessment()->asOf.iso(), "2026-06-30");
    }

    void anEditedRecordKeepsItsMarksAndItsPlaceInTheList() {
        WindowDriver user;
        Session& session = user.window.session();
        QVERIFY(user.open(m_twoPatients));
        user.choose("okoro");
        session.setMark("N18", {Decision::AlreadyKnown});
        Patient edited = *session.patient();
        edited.diagnoses.push_back({.code = "I10", .system = CodeSystem::Icd10});
        session.replaceRecord(std::make_shared<const Patient>(edited));
        QVERIFY(user.awaitResult());
        QCOMPARE(session.assessment()->graph.vertices.size(), 2U);
        QCOMPARE(session.marks().size(), 1U);
        QCOMPARE(user.window.patients().patients().size(), 2U);
        QVERIFY(*user.window.patients().patientAt(0) == edited);
    }

    void markupInARecordStaysText() {
        WindowDriver user;
        QVERIFY(user.open(m_header + "%1<i>,male,1950-01-01,2026-01-01,I10,<b>Bold</b>,<h1>%2 &amp;\n"));
        QVERIFY(user.awaitResult());
        const QString name = "<B>BOLD</B>, <h1>%2 &amp;";
        QCOMPARE(user.find<QLabel>("patientName")->text(), name);
        user.press(QKeySequence::Print);
        QVERIFY(user.dialogs->printer.textOn(0).contains(name) && user.dialogs->printer.textOn(0).contains("ID %1<i>"));
        user.click("stroke-details");
        for (const QLabel* label : user.window.findChildren<QLabel*>()) {
            QVERIFY2(!label->text().contains('<') || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        }
    }

    void aDroppedFileOpensAndItsWarningsAreShown() {
        WindowDriver user;
        QMimeData dropped;
        dropped.setUrls(
            {QUrl::fromLocalFile(user.write(m_twoPatients + "B2,male,1980-01-30,2026-13-45,I10,Okoro,Ben\n"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window, &enter);
        QCoreApplication::sendEvent(&user.window, &drop);
        QVERIFY(user.await([&] { return user.find<QPushButton>("warnings") != nullptr; }));
        user.click("warnings");
        const auto* warnings = user.find<QDialog>()->findChild<QTableView*>()->model();
        QVERIFY(warnings->index(0, 0).data().toString().contains("records.csv"));
    }

    void aBadOrCancelledImportLeavesThePatientOpen() {
        WindowDriver user;
        QVERIFY(user.open(m_twoPatients));
        user.choose("lind");
        user.window.openPaths({user.write(m_header + "C3,male,1950-01-01,2026-01-01,I10,Other,One\n")});
        user.window.findChild<QPushButton*>("cancelImport")->click();
        QTest::qWait(300);
        user.window.openPaths({user.folder.filePath("missing.csv")});
        QVERIFY(user.await([&] { return !user.dialogs->errors.isEmpty(); }));
        QVERIFY(user.dialogs->errors.front().contains("missing.csv"));
        QCOMPARE(user.window.session().patient()->id, "A1");
    }

    void demoPatientsStayCurrentAsYearsPass() {
        WindowDriver user(bundledEngine(), [] { return testTime().addYears(25); });
        QVERIFY(user.await([&] { return user.find<QPushButton>("demo") != nullptr; }));
        user.click("demo");
        QCOMPARE(user.window.patients().rowCount(), 4);
        for (const int age : {43, 68, 85, 77}) {
            QVERIFY(user.awaitResult());
            const Assessment& assessment = *user.window.session().assessment();
            QCOMPARE(assessment.age, age);
            QVERIFY(!assessment.incomplete && std::ranges::count(assessment.notices, Notice::NothingRecent) == 0);
            user.press(Qt::CTRL | Qt::Key_Down);
        }
    }

    void everyViewFitsASmallScreenAndNamesItsControls() {
        WindowDriver user;
        for (const auto& [codes, visits] : {std::pair(1, 1), {400, 5000}}) {
            user.window.showRecords({listOf({inventedPatient(codes, visits)})});
            QVERIFY(user.awaitResult());
            for (int tab = 1; tab <= 6; ++tab) {
                user.press(QKeySequence(QString("Ctrl+%1").arg(tab)));
                QVERIFY(!user.window.grab().isNull());
                QCOMPARE(user.window.minimumSizeHint().expandedTo({1200, 660}), QSize(1200, 660));
                for (QWidget* control : user.window.centralWidget()->findChildren<QWidget*>()) {
                    if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) && !control->focusProxy()) {
                        QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                                 control->metaObject()->className());
                    }
                }
            }
        }
    }

    void aNoticeMakesTheOverviewNoTaller() {
        WindowDriver user;
        Patient patient = inventedPatient(4, 4);
        std::vector<int> heights;
        for (const bool partial : {false, true}) {
            patient.partialExport = partial;
            user.window.showRecords({listOf({patient})});
            QVERIFY(user.awaitResult());
            QCOMPARE(user.allText().contains(textOf(Notice::PartialExport)), partial);
            heights.push_back(user.find<QScrollArea>()->widget()->heightForWidth(1120));
        }
        // The mark "incomplete" takes a few dots.
        QCOMPARE_LT(heights[1], heights[0] + 20);
    }

    void layoutAndThemeAreRememberedButNoPatientOrFile() {
        {
            WindowDriver user;
            QVERIFY(user.open(m_twoPatients));
            user.choose("lind");
            QVERIFY(user.awaitResult());
            user.window.findChild<QAction*>("darkTheme")->trigger();
            QVERIFY(currentTheme().dark);
            user.window.close();
        }
        QCOMPARE(QSettings().allKeys(), QStringList({"window/geometry", "window/splitter", "window/theme"}));
        QVERIFY(WindowDriver().window.findChild<QAction*>("darkTheme")->isChecked());
    }
};

int testWindow(int count, char** arguments) {
    TestWindow test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_window.moc"

#include "store/database.h"
#include "tests/ui/workspace_driver.h"
#include "ui/content/findings.h"

#include <QCheckBox>
#include <QPromise>
#include <QSettings>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestWorkspace : public QObject {
    Q_OBJECT

    static Patient astrid() {
        Patient patient{.id = "A1", .familyName = "Lindqvist", .givenName = "Astrid", .sex = Sex::Female};
        patient.birthDate = *PartialDate::from(1945, 7, 14);
        patient.diagnoses = {{.code = "I10", .date = *PartialDate::from(2026, 3, 1), .system = CodeSystem::Icd10}};
        return patient;
    }

    /// With Astrid's result on screen.
    static bool start(WorkspaceDriver& user) {
        const bool saved = user.create() && user.save({astrid(), practicePatient(1)});
        user.choose("lind");
        return saved && user.awaitResult();
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aReportNeverReplacesTheWorkspace() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        user.dialogs->savePath = user.path;
        user.trigger("exportPdf");
        QVERIFY(user.dialogs->errors.value(0).contains("overwrite the open workspace"));
        QCOMPARE(user.logged(AuditAction::Exported), 0U);

        const QString backup = user.folder.filePath("monday.prodrome");
        QVERIFY(user.practice.workspace()->backUp(backup));
        user.dialogs->savePath = backup;
        user.trigger("exportPdf");
        QTRY_VERIFY(user.dialogs->errors.value(1).contains("overwrite a workspace or a backup"));
        QVERIFY(Workspace::open(backup));
    }

    void aPatientOpensWhileOtherModelsAreLoading() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        QPromise<Engine> loading;
        loading.start();
        user.window.session().setEngine(loading.future());
        user.choose("MRN-1");
        const PatientPointer opened = user.window.session().patient();
        loading.addResult(bundledEngine().result());
        loading.finish();
        QVERIFY(opened && opened->id == "MRN-1" && user.awaitResult());
    }

    void savingOpenedFilesMakesAWorkspaceAndKeepsTheirMarks() {
        WorkspaceDriver user;
        Session& session = user.window.session();
        QVERIFY(user.open(
            "patient_id,sex,birth_date,date,code,family_name\nA1,female,1945-07-14,2026-03-01,I10,Lindqvist\n"));
        QVERIFY(user.awaitResult());
        QTest::keyClicks(user.find<QLineEdit>("note"), "Bloods on Monday");
        const Marks marks = session.marks();
        user.dialogs->savePath = user.path;
        user.click("saveOpened");
        QVERIFY(!user.submit({{"newPassphrase", passphrase}, {"repeatedPassphrase", "another one"}}));
        QVERIFY(!user.submit({{"newPassphrase", "short"}, {"repeatedPassphrase", "short"}}));
        QVERIFY(!QFile::exists(user.path));
        QVERIFY(user.submit({{"newPassphrase", passphrase}, {"repeatedPassphrase", passphrase}}));
        QVERIFY(user.takeRecoveryKey() && user.awaitJob() && user.awaitResult());
        QVERIFY(user.recoveryKey.size() == 39 && user.dialogs->printer.text().contains(user.recoveryKey));
        QVERIFY(user.practice.current() && user.find<QPushButton>("saveOpened") == nullptr);
        QVERIFY(marks.size() == 1 && session.marks() == marks && session.unsaved().empty());
        QVERIFY(user.window.close() && user.dialogs->questions.isEmpty() && user.dialogs->errors.isEmpty());
        QFile settings(QSettings().fileName());
        QSettings().sync();
        QVERIFY(settings.open(QIODevice::ReadOnly) && !settings.readAll().toLower().contains("lindqvist"));
    }

    void theNextStartOffersTheWorkspaceAndThreeActionsPrintAReport() {
        const QTemporaryDir kept;
        {
            WorkspaceDriver user;
            user.path = kept.filePath("practice.prodrome");
            QVERIFY(start(user));
            user.click("decision");
            QTest::keyClicks(user.find<QLineEdit>("note"), "Bloods on Monday");
            QVERIFY(user.window.close());
            QCOMPARE(user.logged(AuditAction::Marked), 1U);

            WorkspaceDriver second;
            second.dialogs->files = {user.path};
            second.trigger("openWorkspace");
            QVERIFY(second.dialogs->errors.join(' ').contains("another window"));
        }
        WorkspaceDriver user;
        QVERIFY(!user.unlock("a wrong guess"));
        QVERIFY(user.unlock() && user.awaitListed(2));
        QTest::keyClicks(user.window.focusWidget(), "lind");
        QTest::keyClick(user.window.focusWidget(), Qt::Key_Return);
        user.press(QKeySequence::Print);
        QVERIFY(user.await([&] { return user.dialogs->printer.text().contains("LINDQVIST, Astrid"); }));
        QVERIFY(user.dialogs->printer.textOn(0).contains("Bloods on Monday"));
        QCOMPARE(user.logged(AuditAction::Exported), 1U);
        QVERIFY(user.find<QLabel>("changes") == nullptr);
    }

    void todaysDiagnosesAreSavedAndShowWhatChanged() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        const auto stroke = [&] {
            return perThousandText(riskOf(*user.window.session().assessment(), ModelId::Stroke).probability);
        };
        const QString before = stroke();
        user.trigger("lockWorkspace");
        user.now = user.now.addDays(7);
        QVERIFY(user.unlock() && user.awaitListed(2));
        user.choose("lind");
        user.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(user.await([&] { return user.find<QDialog>() != nullptr; }));
        QTest::keyClicks(user.find<QDialog>()->focusWidget(), "I48.0");
        QTest::keyClick(user.find<QDialog>()->focusWidget(), Qt::Key_Return);
        user.focusWindow();
        user.addToday("I639");
        QVERIFY(user.awaitResult() && stroke() != before);
        const QString changes = user.find<QLabel>("changes")->text();
        QVERIFY2(changes.startsWith("New diagnoses: I48 ") && changes.contains("; I63 "), qPrintable(changes));
        QVERIFY(changes.contains("Stroke or TIA, in 1,000: " + before + " → " + stroke()));
        QVERIFY(changes.contains("Newly suggested") && user.allText().contains("Since the screening of 30-Jun-2026"));

        user.window.session().setAsOf(Session::AsOf::ChosenDate, *PartialDate::from(2026, 4, 1));
        QVERIFY(user.awaitResult() && user.find<QLabel>("changes") == nullptr);
        user.choose("mrn");
        QVERIFY(!user.allText().contains("New diagnoses"));
        user.choose("lind");
        QCOMPARE(user.window.session().patient()->diagnoses.size(), 3U);
        user.press(Qt::CTRL | Qt::Key_7);
        QStringList dates = user.column("pastScreenings", 0);
        dates.removeDuplicates();
        QCOMPARE(dates, QStringList({"07-Jul-2026", "30-Jun-2026"}));
        QCOMPARE(user.column("pastScreenings", 1).back(), before);
    }

    void aNewModelVersionIsNamedAsACause() {
        Engine engine = bundledEngine().result();
        const auto replaced = std::make_shared<std::atomic<bool>>(false);
        engine.screen = [replaced, screen = engine.screen](PatientPointer patient, const ScreeningRequest& request) {
            Assessment assessment = screen(std::move(patient), request);
            if (*replaced) {
                assessment.models[ModelId::Stroke] = std::make_shared<ModelFacts>(ModelFacts{.version = "newer"});
            }
            return assessment;
        };
        WorkspaceDriver user(QtFuture::makeReadyValueFuture(engine));
        QVERIFY(start(user));
        *replaced = true;
        user.choose("mrn");
        user.choose("lind");
        QVERIFY(user.awaitResult());
        QVERIFY(user.find<QLabel>("changes")->text().startsWith("The model version has changed"));
    }

    void idlenessLocksAndClearsEveryPatient() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        const std::weak_ptr record = user.window.session().patient();
        const std::weak_ptr listed = user.window.patients().patientAt(0);
        user.now = user.now.addSecs(9 * 60);
        QTest::keyClicks(user.find<QLineEdit>("note"), "Typed last");
        user.now = user.now.addSecs(9 * 60);
        user.press(Qt::CTRL | Qt::Key_6);
        user.press(Qt::CTRL | Qt::Key_1);
        user.click("stroke-details");
        user.trigger("showAuditLog");
        QVERIFY(user.find<QDialog>() != nullptr && user.practice.state() == Practice::State::Unlocked);
        user.now = user.now.addSecs(10 * 60);
        QVERIFY(user.await([&] { return user.practice.workspace()->isLocked(); }));
        QVERIFY(user.await(
            [&] { return record.expired() && listed.expired() && user.window.findChildren<QDialog*>().isEmpty(); }));
        QVERIFY(!user.allText().contains("LINDQVIST") && !user.allText().contains("in 1,000"));
        const auto* search = user.window.findChild<QLineEdit*>("search");
        QVERIFY(search->text().isEmpty() && !search->isUndoAvailable());
        QVERIFY(user.unlock() && user.awaitListed(2));
        user.choose("lind");
        QCOMPARE(user.window.session().marks().begin()->second.note, "Typed last");
    }

    void unsavedWorkOutlastsALockAndIsNeverDroppedSilently() {
        WorkspaceDriver user;
        Session& session = user.window.session();
        QVERIFY(user.create());
        user.window.showRecords({listOf({astrid()})});
        user.addToday("E119");
        session.setMark("N18", {Decision::WillCheck, "eGFR"});
        user.dialogs->agree = false;
        user.press(Qt::CTRL | Qt::Key_W);
        user.trigger("closeWorkspace");
        QVERIFY(!user.window.close() && !user.window.showRecords({listOf({practicePatient(1)})}));
        QCOMPARE(user.dialogs->questions.filter("LINDQVIST").size(), 4);

        const std::weak_ptr record = session.patient();
        user.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(user.await([&] { return record.expired(); }));
        QVERIFY(!user.window.close());
        QVERIFY(user.unlock() && user.awaitListed(1));
        user.choose("lind");
        QVERIFY(session.patient()->diagnoses.size() == 2 && session.marks().at("N18").note == "eGFR");
        QVERIFY(!user.window.close());
        user.dialogs->agree = true;
        user.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(session.unsaved().empty() && user.practice.workspace()->patientCount() == 0);
    }

    void aTypedPatientIsListedAsNotSavedAmongTheStored() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        Patient typed = practicePatient(2);
        user.window.showPatient(std::make_shared<const Patient>(typed));
        user.find<QLineEdit>("search")->clear();
        QVERIFY(user.window.patients().index(0).data(PatientListModel::detailRole).toString().startsWith("Not saved"));
        user.addToday("E119");
        QVERIFY(user.practice.workspace()->patientCount() == 2 && user.window.session().unsaved().size() == 1);
        user.press(QKeySequence::Save);
        QVERIFY(user.awaitJob() && user.practice.current() && user.window.session().unsaved().empty());
        QCOMPARE(user.window.session().patient()->diagnoses.size(), typed.diagnoses.size() + 1);
        QCOMPARE(user.window.patients().patients().size(), 3U);
    }

    void whenTheStoreRefusesNothingIsLostAndNothingIsPrinted() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        Database(user.path).runScript(
            "CREATE TRIGGER refuse BEFORE INSERT ON audit BEGIN SELECT raise(ABORT, ''); END");
        user.press(QKeySequence::Print);
        QVERIFY(user.dialogs->errors.size() == 1 && !user.dialogs->printer.text().contains("LINDQVIST"));
        user.addToday("E119");
        QCOMPARE(user.dialogs->errors.size(), 2);
        user.window.session().setMark("N18", {Decision::NotRelevant});
        user.press(Qt::CTRL | Qt::Key_L);
        Database(user.path).runScript("DROP TRIGGER refuse");
        QVERIFY(user.unlock() && user.awaitListed(2));
        user.choose("lind");
        QVERIFY(user.window.session().unsaved().empty());
        QVERIFY(user.window.session().patient()->diagnoses.size() == 2 && user.window.session().marks().size() == 1);
    }

    void doubtfulIdentitiesWaitForAnAnswer() {
        WorkspaceDriver user;
        std::vector<Patient> records = practicePatients(4);
        for (Patient& record : records) {
            record.issuer.clear();
        }
        QVERIFY(user.create() && user.save(records) && user.save(records));
        QVERIFY(user.find<QDialog>() == nullptr && user.awaitListed(4));
        for (Patient& record : records) {
            record.diagnoses.push_back(astrid().diagnoses.front());
        }
        records[2].birthDate = astrid().birthDate;
        records[3].id.clear();
        QVERIFY(user.save(records));
        QVERIFY(user.column("identities", 0).size() == 4 && !user.find<QPushButton>("saveAnswers")->isEnabled());
        user.find<QTableView>("identities")->selectAll();
        user.click("joinSelected");
        QCOMPARE(user.column("identities", 3).count("Same patient"), 2);
        user.click("skipSelected");
        user.click("joinFitting");
        user.click("saveAnswers");
        user.focusWindow();
        QVERIFY(user.awaitJob());
        QVERIFY(user.window.patients().unstoredCount() == 2 && user.practice.workspace()->patientCount() == 4);
        user.choose("MRN-0");
        QCOMPARE(user.window.session().patient()->diagnoses.size(), records[0].diagnoses.size());

        user.press(QKeySequence::Save);
        QVERIFY(user.awaitJob());
        user.click("addRest");
        user.click("saveAnswers");
        QVERIFY(user.awaitJob());
        QVERIFY(user.window.patients().unstoredCount() == 0 && user.practice.workspace()->patientCount() == 6);
    }

    void aCancelledSaveGoesOnWhereItStopped() {
        WorkspaceDriver user;
        QVERIFY(user.create());
        user.window.showRecords({listOf(practicePatients(5000))});
        user.press(QKeySequence::Save);
        user.window.findChild<QPushButton*>("cancelSaving")->click();
        QVERIFY(user.awaitJob());
        const PatientListModel& list = user.window.patients();
        QVERIFY(list.unstoredCount() > 0 && list.unstoredCount() + user.practice.workspace()->patientCount() == 5000);
        user.press(QKeySequence::Save);
        QVERIFY(user.awaitJob());
        QVERIFY(list.unstoredCount() == 0 && list.patients().size() == 5000);
    }

    void theRecoveryKeyReplacesAForgottenPassphrase() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        user.trigger("lockWorkspace");
        user.find<QCheckBox>("useRecoveryKey")->click();
        QVERIFY(user.submit({{"secret", user.recoveryKey}}));
        QVERIFY(user.submit({{"newPassphrase", "the second one"}, {"repeatedPassphrase", "the second one"}}));
        user.trigger("changePassphrase");
        QVERIFY(!user.submit(
            {{"secret", passphrase}, {"newPassphrase", "the third one"}, {"repeatedPassphrase", "the third one"}}));
        QVERIFY(user.submit({{"secret", "the second one"}}));
        const QString oldKey = user.recoveryKey;
        user.trigger("newRecoveryKey");
        QVERIFY(user.submit({{"secret", "the third one"}}) && user.takeRecoveryKey() && user.recoveryKey != oldKey);
        user.trigger("lockWorkspace");
        QVERIFY(!user.unlock("the second one") && user.unlock("the third one"));
    }

    void aDeletedPatientIsGoneButForTheLogAndTheBackup() {
        WorkspaceDriver user;
        QVERIFY(start(user));
        const QString backup = user.dialogs->savePath = user.folder.filePath("backup.prodrome");
        user.trigger("backUp");
        QVERIFY(user.awaitJob());
        QFile exported(user.dialogs->savePath = user.folder.filePath("patient.json"));
        user.trigger("exportPatient");
        QVERIFY(exported.open(QIODevice::ReadOnly) && exported.readAll().contains("Lindqvist"));
        user.dialogs->agree = false;
        user.trigger("deletePatient");
        QVERIFY(user.dialogs->questions.back().contains("LINDQVIST") && user.practice.workspace()->patientCount() == 2);
        user.dialogs->agree = true;
        user.trigger("deletePatient");
        QVERIFY(user.awaitListed(1) && !user.allText().contains("LINDQVIST"));

        user.trigger("showAuditLog");
        QVERIFY(user.await([&] { return user.allText().contains("seal is intact"); }));
        QCOMPARE(user.column("auditLog", 3).first(5),
                 QStringList({"Deleted", "Exported or printed", "Backed up", "Screened", "Viewed"}));
        QVERIFY(user.column("auditLog", 5).filter("LINDQVIST").isEmpty());
        user.closeDialog();

        user.dialogs->files = {backup};
        user.dialogs->savePath = user.path;
        user.trigger("restoreBackup");
        QVERIFY(user.dialogs->errors.back().contains("already exists"));
        user.dialogs->savePath = user.folder.filePath("restored.prodrome");
        user.trigger("restoreBackup");
        QVERIFY(user.unlock() && user.awaitListed(2));
        QVERIFY(user.practice.workspace()->path().endsWith("restored.prodrome"));
    }
};

int testWorkspace(int count, char** arguments) {
    TestWorkspace test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_workspace.moc"

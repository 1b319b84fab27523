// The window as a heavy and impatient user works it. FULL_SIZE=1 in the environment gives the sizes of check-long.
#include "tests/ui/workspace_driver.h"
#include "ui/content/findings.h"
#include "ui/workspace/worklist_model.h"

#include <QDir>
#include <QSettings>
#include <QSlider>
#include <QTabWidget>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestStress : public QObject {
    Q_OBJECT

    const bool m_full = qEnvironmentVariableIsSet("FULL_SIZE");
    const int m_patients = m_full ? 20'000 : 600;
    QTemporaryDir m_kept;
    /// Holds `m_patients` patients, none of them screened.
    const QString m_workspace = m_kept.filePath("kept.prodrome");
    /// As many others.
    const QString m_records = m_kept.filePath("records.csv");

    /// Every identifier ends in the serial number that the whole record follows from.
    static double strokeRiskOf(const QString& id) {
        return riskOf(screened(practicePatient(id.section('-', 1).toInt())), ModelId::Stroke).probability;
    }

    static bool clickIfOffered(WorkspaceDriver& user, const char* name) {
        auto* button = user.window.findChild<QPushButton*>(name);
        const bool offered = button->isVisible() && button->isEnabled();
        if (offered) {
            button->click();
        }
        return offered;
    }

    bool openKeptWorkspace(WorkspaceDriver& user) const {
        QFile::copy(m_workspace, user.path);
        user.practice.open(user.path);
        return user.unlock() && user.awaitListed(m_patients);
    }

    /// From the labels and cells on screen alone: each number must be that of the patient named beside it.
    static void verifyWhatIsShown(WorkspaceDriver& user) {
        if (const auto* risk = user.find<QLabel>("stroke")) {
            const QString facts = user.window.findChild<QLabel*>("patientFacts")->text();
            const QString shown = risk->text();
            QCOMPARE(shown, frequencyText(strokeRiskOf(QRegularExpression("MRN-\\d+").match(facts).captured())));
        }
        if (const auto* table = user.find<QTableView>("worklist"); table && table->model()->rowCount() > 0) {
            const auto cell = [&](int column) { return table->model()->index(0, column).data().toString(); };
            if (!cell(WorklistModel::Stroke).isEmpty()) {
                QCOMPARE(cell(WorklistModel::Stroke), perThousandText(strokeRiskOf(cell(WorklistModel::Identifier))));
            }
        }
    }

    static void verifyWhatIsStored(const QString& path) {
        const auto workspace = Workspace::open(path).value();
        QVERIFY(workspace->unlock({passphrase}) && workspace->damagedPatients() == 0);
        QCOMPARE(workspace->firstBrokenAuditEntry().value(), std::nullopt);
        std::vector<WorklistRow> rows = workspace->worklist().value();
        QVERIFY(std::ranges::none_of(rows, &WorklistRow::damaged));
        std::erase_if(rows, [](const WorklistRow& row) { return !row.screening; });
        for (std::size_t index = 0; index < rows.size(); index += rows.size() / 8 + 1) {
            const double stored = rows[index].screening->risk(ModelId::Stroke)->probability;
            QVERIFY(std::abs(stored / strokeRiskOf(toQString(rows[index].header.id)) - 1) < 1e-3);
        }
    }

    /// Returns with the job running, and gives the name of its Cancel button if it has one.
    const char* start(const QString& job, WorkspaceDriver& user, const QTemporaryDir& out) const {
        user.dialogs->savePath = job == "exportReports" ? out.path() : out.filePath("out");
        if (job == "import" || job == "save") {
            user.window.openPaths({m_records});
            if (job == "save" && user.await([&] { return user.window.patients().unstoredCount() > 0; })) {
                user.trigger("saveToWorkspace");
            }
            return job == "save" ? "cancelSaving" : "cancelImport";
        }
        if (job == "screen one") {
            user.window.showPatient(user.window.patients().patientAt(3));
        } else if (job == "list") {
            user.window.showRecords({});
        } else if (job == "exportPdf") {
            user.choose("MRN-3");
            std::ignore = user.awaitResult();
            user.trigger("exportPdf");
        } else if (job == "backUp" || job == "showAuditLog" || job == "showWorklist") {
            user.trigger(qPrintable(job));
        } else {
            user.trigger("showWorklist");
            return user.awaitWorklist() && clickIfOffered(user, qPrintable(job)) ? "cancelWorklist" : "";
        }
        return job == "backUp" ? "cancelSaving" : nullptr;
    }

private Q_SLOTS:
    void initTestCase() {
        auto created = Workspace::create(m_workspace, passphrase, {.cost = {1, 8192}}).value();
        QVERIFY(created.workspace->import(practicePatients(m_patients)));
        QFile file(m_records);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("patient_id,issuer,family_name,sex,birth_date,date,code,code_system\n");
        for (int serial = m_patients; serial < 2 * m_patients; ++serial) {
            const Patient patient = practicePatient(serial);
            for (const Diagnosis& entry : patient.diagnoses) {
                file.write(QByteArray::fromStdString(patient.id + ',' + patient.issuer + ',' + patient.familyName +
                                                     ',' + std::string(nameOf(patient.sex)) + ',' +
                                                     patient.birthDate.iso() + ',' + entry.date.iso() + ',' +
                                                     entry.code + ",ICD-10\n"));
            }
        }
    }

    void init() { QSettings().clear(); }

    void aLongRecordIsStoredShownEditedAndPrinted() {
        const int visits = m_full ? 5000 : 80;
        WorkspaceDriver user;
        QVERIFY(user.create() && user.save({inventedPatient(m_full ? 400 : 40, visits), practicePatient(1)}));
        // Left while it is still being screened.
        user.choose("P-17");
        user.choose("MRN-1");
        QVERIFY(user.awaitResult());
        verifyWhatIsShown(user);
        user.choose("P-17");
        user.addToday("I10");
        QVERIFY(user.awaitResult());
        QCOMPARE(std::ssize(user.window.session().assessment()->visits), visits);
        auto* tabs = user.find<QTabWidget>("pages");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QVERIFY(!user.window.grab().isNull());
            QCOMPARE(user.window.size(), QSize(1366, 700));
        }
        user.press(QKeySequence::Print);
        const NotingPrinter& printer = user.dialogs->printer;
        QVERIFY(printer.pages.size() > 5 && printer.pages.size() < 25);
        QVERIFY(printer.text().contains(QString("After visit %1 of %1").arg(countText(visits))));
        QCOMPARE(user.dialogs->errors, QStringList());
    }

    void aJobCanBeInterrupted_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("by");
        const QStringList cancellable{"import", "save", "screenEveryone", "exportTable", "exportReports", "backUp"};
        for (const QString& job :
             cancellable + QStringList{"list", "screen one", "exportPdf", "showWorklist", "showAuditLog"}) {
            for (const QString by : {"cancel", "lock", "close"}) {
                if (by != "cancel" || cancellable.contains(job)) {
                    QTest::newRow(qPrintable(job + ", " + by)) << job << by;
                }
            }
        }
    }

    void aJobCanBeInterrupted() {
        QFETCH(QString, job);
        QFETCH(QString, by);
        const QTemporaryDir out;
        const QString path = out.filePath("practice.prodrome");
        {
            WorkspaceDriver user;
            user.path = path;
            QVERIFY(openKeptWorkspace(user));
            const char* cancel = start(job, user, out);
            // No event is handled meanwhile, so the job cannot have ended as far as the window knows.
            QTest::qSleep(m_full ? 60 : 3);
            if (by == "close") {
                QVERIFY(user.window.close());
            } else {
                if (by == "cancel") {
                    QVERIFY(clickIfOffered(user, cancel));
                    QVERIFY(user.await([&] { return user.find<QPushButton>(cancel) == nullptr; }));
                    verifyWhatIsShown(user);
                }
                user.trigger("lockWorkspace");
                QTest::qWait(20);
                QVERIFY(user.window.patients().patients().empty() && !user.allText().contains("MRN-"));
                user.focusWindow();
                QVERIFY(user.unlock() && user.awaitListed(user.practice.workspace()->patientCount()));
                user.choose("MRN-7");
                QVERIFY(user.awaitResult());
                verifyWhatIsShown(user);
            }
            QCOMPARE(user.dialogs->errors, QStringList());
        }
        verifyWhatIsStored(path);
        // Only whole files are left.
        for (const QString& name : QDir(out.path()).entryList(QDir::Files | QDir::Hidden)) {
            QVERIFY2(name == "out" || name == "practice.prodrome" || name.endsWith(".pdf"), qPrintable(name));
        }
    }

    void noOrderOfActionsShowsAResultUnderAnotherName() {
        const QTemporaryDir out;
        const QString path = out.filePath("practice.prodrome");
        {
            WorkspaceDriver user;
            user.path = path;
            QVERIFY(openKeptWorkspace(user));
            QRandomGenerator random(7);
            const auto exportTo = [&](const QString& place, const char* button) {
                user.dialogs->savePath = place;
                clickIfOffered(user, button);
            };
            const std::vector<std::function<void()>> actions{
                [&] { user.press(Qt::CTRL | Qt::Key_Down); },
                [&] { user.press(Qt::CTRL | Qt::Key_Up); },
                [&] { user.choose(QString("MRN-%1").arg(random.bounded(2 * m_patients))); },
                [&] { user.press(QKeySequence(QString("Ctrl+%1").arg(1 + random.bounded(7)))); },
                [&] { user.press(Qt::CTRL | Qt::Key_1); },
                [&] { user.window.openPaths({m_records}); },
                [&] { user.press(QKeySequence::Save); },
                [&] { user.press(Qt::CTRL | Qt::Key_W); },
                [&] {
                    user.trigger("showWorklist");
                    QTest::qWait(random.bounded(60));
                    clickIfOffered(user, "screenEveryone");
                },
                [&] { exportTo(out.filePath("table.csv"), "exportTable"); },
                [&] { exportTo(out.path(), "exportReports"); },
                [&] { exportTo(out.filePath("report.pdf"), "mainAction"); },
                [&] {
                    user.dialogs->savePath = out.filePath("backup");
                    user.trigger("backUp");
                },
                [&] {
                    clickIfOffered(user,
                                   std::array{"cancelImport", "cancelSaving", "cancelWorklist"}[random.bounded(3)]);
                },
                [&] {
                    user.trigger("lockWorkspace");
                    QVERIFY(user.unlock() && user.awaitListed(user.practice.workspace()->patientCount()));
                }};
            int resultsSeen = 0;
            for (int step = 0; step < (m_full ? 2000 : 150) && !QTest::currentTestFailed(); ++step) {
                // Two in three only move between patients and tabs.
                actions.at(random.bounded(step % 3 == 0 ? static_cast<int>(actions.size()) : 5))();
                QTest::qWait(random.bounded(20));
                verifyWhatIsShown(user);
                if (step % 5 == 0) {
                    QVERIFY(user.await([&] { return user.window.session().state() != Session::State::Working; }));
                    resultsSeen += user.find<QLabel>("stroke") != nullptr ? 1 : 0;
                    verifyWhatIsShown(user);
                }
            }
            QVERIFY(resultsSeen > 0);
            QCOMPARE(user.dialogs->errors, QStringList());
        }
        verifyWhatIsStored(path);
    }
};

int testStress(int count, char** arguments) {
    TestStress test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_stress.moc"

// The model studio, the choice of a local model and the device setting, through the real window.
#include "tests/training/invented_cohort.h"
#include "tests/ui/workspace_driver.h"
#include "ui/session/local_models.h"
#include "ui/session/settings.h"
#include "ui/studio/studio.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTabBar>

using namespace prodrome;
using namespace prodrome::ui;
using invented::Clinic;

namespace {

QDir dataFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
}

struct StudioDriver : test::WorkspaceDriver {
    StudioDriver() : WorkspaceDriver(loadEngine(rememberedScreenerOptions(PRODROME_RESOURCES))) { addStudio(practice); }

    void show() { press(Qt::CTRL | Qt::SHIFT | Qt::Key_M); }
    void useFile(const Clinic& clinic) {
        show();
        dialogs->files = {write(clinic.table())};
        click("chooseCohortFiles");
    }
    [[nodiscard]] bool start(ModelId model, const char* job) {
        find<QComboBox>("studioModel")->setCurrentIndex(static_cast<int>(model));
        find<QRadioButton>(job)->click();
        const bool ready = await([&] { return find<QPushButton>("startStudio")->isEnabled(); });
        QTest::mouseClick(find<QPushButton>("startStudio"), Qt::LeftButton);
        return ready;
    }
    /// Empty if none came.
    [[nodiscard]] QString awaitVerdict() {
        return QTest::qWaitFor([&] { return find<QLabel>("verdict") != nullptr; }, 300'000)
                   ? find<QLabel>("verdict")->text()
                   : QString();
    }
    [[nodiscard]] QString run(ModelId model, const char* job) { return start(model, job) ? awaitVerdict() : QString(); }
    [[nodiscard]] bool awaitLossCurve() {
        return await([&] { return find<QPushButton>("lossTable") != nullptr; });
    }
    [[nodiscard]] bool useVersion(int index) {
        show();
        const bool loaded = await([&] { return find<QPushButton>("addModelFile")->isEnabled(); });
        find<QComboBox>("versions")->setCurrentIndex(index);
        click("useVersion");
        return loaded && awaitResult();
    }
    [[nodiscard]] double risk() { return window.session().assessment()->risks.at(ModelId::Cardiovascular).probability; }
    [[nodiscard]] QString version() {
        return toQString(window.session().assessment()->models.at(ModelId::Cardiovascular)->version);
    }
    [[nodiscard]] QString printedReport() {
        dialogs->printer.pages.assign(1, {});
        press(QKeySequence::Print);
        return dialogs->printer.text();
    }
    /// Into the folder PRODROME_PICTURES, if that is set.
    void picture(const QString& name) {
        const QString pictures = qEnvironmentVariable("PRODROME_PICTURES");
        for (const char* theme : {"dark", "light"}) {
            if (!pictures.isEmpty()) {
                settings::theme.set(theme);
                applyTheme();
                QTest::qWait(50);
                window.grab().save(pictures + "/studio-" + name + '-' + theme + ".png");
            }
        }
    }
};

const QByteArray onePatient = "patient_id,sex,birth_date,date,code\n1,female,1950,2026-03-10,I10\n";

} // namespace

class TestStudio : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        dataFolder().removeRecursively();
        QSettings().clear();
    }

    void validationShowsTheFlowTheChartsAndAVerdict() {
        StudioDriver driver;
        driver.show();
        QVERIFY(!driver.find<QPushButton>("startStudio")->isEnabled());
        driver.picture("empty");
        driver.useFile({});
        QVERIFY(driver.run(ModelId::Cardiovascular, "validate").startsWith("Its risks are too low"));
        driver.picture("validated");
        QCOMPARE(driver.column("cohortFlow", 2).front(), "4,000");
        QCOMPARE(driver.column("cohortFlow", 2).back(), countText(Clinic().table().count("I50.9")));
        QCOMPARE(driver.column("comparison", 0).front(), "AUC");
        QVERIFY(driver.column("groupComparison", 0).contains("Women"));
        for (const auto& [chart, rows] : {std::pair("rocTable", 51), std::pair("calibrationTable", 20)}) {
            driver.click(chart);
            QTRY_VERIFY(driver.find<QDialog>());
            QCOMPARE(driver.find<QDialog>()->findChild<QTableView*>()->model()->rowCount(), rows);
            driver.closeDialog();
        }
        QVERIFY(!driver.find<QPushButton>("useNewModel") && local_models::kept(ModelId::Cardiovascular).empty());

        QVERIFY(driver.run(ModelId::Coexisting, "recalibrate").contains("no probabilities"));
        QVERIFY(driver.run(ModelId::NextYear, "fineTune").contains("does better"));
        QVERIFY(driver.find<QPushButton>("recallTable") && driver.find<QPushButton>("lossTable"));
        for (QScrollArea* area : driver.window.findChildren<QScrollArea*>()) {
            area->verticalScrollBar()->setValue(area->accessibleName() == "Results" ? 440 : 0);
        }
        driver.picture("ranking");
    }

    void aRefusalNamesItsCauseAndTheDateOfTheExportMendsIt() {
        StudioDriver driver;
        QVERIFY(driver.open(Clinic{.statesObservedTo = false}.table()));
        driver.show();
        QVERIFY(driver.find<QRadioButton>("fromOpened")->isChecked());
        QCOMPARE(driver.run(ModelId::Cardiovascular, "validate"),
                 "Too few events: the cohort has 0, and this job needs at least 20.");
        QVERIFY(driver.allText().contains("Give the date up to which they are complete"));
        driver.picture("refused");
        driver.find<QCheckBox>("isComplete")->click();
        driver.find<QDateEdit>("completeTo")->setDate({2021, 12, 31});
        QVERIFY(driver.run(ModelId::Cardiovascular, "validate").startsWith("Its risks are too low"));
    }

    void aLocalModelIsUsedOnlyByChoiceAndCanBeRolledBack() {
        StudioDriver driver;
        QVERIFY(driver.open(onePatient) && driver.awaitResult());
        const double bundledRisk = driver.risk();
        const QString bundledVersion = driver.version();
        driver.useFile({});
        QVERIFY(driver.run(ModelId::Cardiovascular, "recalibrate").contains("does better"));
        driver.picture("recalibrated");
        driver.dialogs->agree = false;
        driver.click("useNewModel");
        QVERIFY(local_models::inUse().empty() && driver.risk() == bundledRisk &&
                !driver.find<QLabel>("localModelMark"));

        driver.dialogs->agree = true;
        driver.click("useNewModel");
        QVERIFY(!driver.window.session().assessment() && !driver.find<QLabel>("verdict"));
        QVERIFY(driver.awaitResult());
        const double firstRisk = driver.risk();
        const QString first = driver.version();
        QCOMPARE_GT(firstRisk, 2 * bundledRisk);
        driver.click("leaveStudio");
        QVERIFY(driver.find<QLabel>("localModels")->text().contains("Heart failure") &&
                driver.find<QLabel>("localModelMark"));
        QTRY_VERIFY(driver.allText().contains("Recalibrated from version " + bundledVersion));
        driver.picture("patient");
        QVERIFY(driver.printedReport().contains("Local model in use: cardiovascular"));

        driver.useFile({.heartFailure = 0.12, .seed = 2});
        QVERIFY(driver.run(ModelId::Cardiovascular, "fineTune").contains("does better"));
        driver.picture("tuned");
        driver.click("useNewModel");
        QVERIFY(driver.awaitResult() && driver.version() != first);
        QTRY_VERIFY(driver.allText().contains("Fine-tuned from version " + first));

        QVERIFY(driver.useVersion(0));
        QVERIFY(driver.risk() == bundledRisk && !driver.find<QLabel>("localModelMark"));
        QVERIFY(!driver.printedReport().contains("Local model"));
        QVERIFY(driver.useVersion(2));
        QCOMPARE(driver.risk(), firstRisk);

        StudioDriver nextStart;
        QVERIFY(nextStart.open(onePatient) && nextStart.awaitResult());
        QVERIFY(nextStart.version() == first && nextStart.find<QLabel>("localModelMark"));
    }

    void aDamagedLocalModelIsNeitherChosenNorHidden() {
        StudioDriver driver;
        QVERIFY(driver.open(onePatient) && driver.awaitResult());
        driver.show();
        driver.find<QComboBox>("studioModel")->setCurrentIndex(static_cast<int>(ModelId::Cardiovascular));
        QTRY_VERIFY(driver.find<QPushButton>("addModelFile")->isEnabled());
        driver.click("addModelFile");
        QVERIFY(driver.dialogs->errors.takeLast().contains("damaged"));
        driver.dialogs->files = {PRODROME_RESOURCES "/models/cardiovascular.safetensors"};
        driver.click("addModelFile");
        QVERIFY(driver.useVersion(1) && local_models::inUse().size() == 1);

        QVERIFY(QFile(modelPath(local_models::inUseFolder(), ModelId::Cardiovascular)).resize(1000));
        QVERIFY(QFile::resize(local_models::kept(ModelId::Cardiovascular).at(0).path, 1000));
        driver.trigger("cpuDevice");
        QVERIFY(driver.awaitResult());
        QCOMPARE(driver.window.session().assessment()->risks.at(ModelId::Cardiovascular).withheld,
                 Withheld::ModelUnavailable);
        QVERIFY(driver.useVersion(0) && driver.risk() > 0);
        QVERIFY(driver.useVersion(1) && driver.risk() > 0);
        QVERIFY(driver.dialogs->errors.takeLast().contains("damaged") && local_models::inUse().empty());
    }

    void theWorkspaceIsACohortAndItsOldResultsAreMarked() {
        StudioDriver driver;
        QVERIFY(driver.create() && driver.open(Clinic{.patients = 700, .heartFailure = 0.1}.table()));
        driver.press(QKeySequence::Save);
        QVERIFY(driver.awaitJob());
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(driver.awaitWorklist());
        driver.click("screenEveryone");
        const auto outdated = [&] { return driver.find<QTabBar>("worklistGroups")->tabText(2); };
        QTRY_COMPARE_WITH_TIMEOUT(outdated(), "Not up to date (0)", 30'000);
        QVERIFY(driver.awaitWorklist());

        driver.show();
        QVERIFY(driver.run(ModelId::Cardiovascular, "recalibrate").contains("does better"));
        QCOMPARE(driver.logged(AuditAction::Exported), 700U);
        driver.click("useNewModel");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QTRY_COMPARE_WITH_TIMEOUT(outdated(), "Not up to date (700)", 30'000);
    }

    void cancellingLockingAndClosingStopAJob() {
        StudioDriver driver;
        QVERIFY(driver.create() && driver.open(Clinic().table()));
        const std::weak_ptr<const Patient> patient = driver.window.patients().patientAt(0);
        driver.show();
        QVERIFY(driver.start(ModelId::Stroke, "trainAfresh"));
        driver.click("cancelStudio");
        QVERIFY(driver.awaitVerdict().contains("cancelled"));
        QVERIFY(driver.start(ModelId::Stroke, "trainAfresh") && driver.awaitLossCurve());
        driver.picture("running");
        driver.press(QKeySequence::Cancel);
        QVERIFY(driver.awaitVerdict().contains("cancelled"));

        QVERIFY(driver.start(ModelId::Stroke, "trainAfresh") && driver.awaitLossCurve());
        driver.trigger("lockWorkspace");
        QTRY_VERIFY(patient.expired() && !driver.window.findChild<QTableView*>("cohortFlow"));
        driver.show();
        QVERIFY(!driver.find<QPushButton>("startStudio"));

        QVERIFY(driver.unlock());
        driver.useFile({});
        QVERIFY(driver.start(ModelId::Stroke, "trainAfresh") && driver.awaitLossCurve());
        QVERIFY(driver.window.close());
        QVERIFY(local_models::kept(ModelId::Stroke).empty());
    }

    void theDeviceIsNamedAndAMissingGpuIsSaid() {
        StudioDriver driver;
        QVERIFY(driver.open(onePatient) && driver.awaitResult());
        const QAction* inUse = driver.window.findChild<QAction*>("deviceInUse");
        driver.trigger("cpuDevice");
        QTRY_COMPARE_WITH_TIMEOUT(inUse->text(), "Device in use: CPU", 30'000);
        driver.trigger("gpuDevice");
        QVERIFY(driver.awaitResult());
        driver.show();
        QTRY_COMPARE(driver.find<QLabel>("studioDevice")->text(),
                     usableDevice(Device::Cuda) == Device::Cuda
                         ? "Device in use: " + toQString(deviceName(Device::Cuda))
                         : "No GPU can be used, so the models run on the CPU.");
        QCOMPARE(rememberedScreenerOptions({}).device, Device::Cuda);
    }
};

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    const test::PrivateProfile profile;
    test::speakEnglish();
    TestStudio tests;
    return QTest::qExec(&tests, count, arguments);
}

#include "test_studio.moc"

// Saves a picture of every view, in both themes, and the report. Usage: take_screenshots FOLDER [RECORDS PATIENT_ID]
// LANGUAGE=de in the environment takes them in German.
#include "tests/ui/workspace_driver.h"
#include "ui/atlas/atlas_page.h"
#include "ui/content/language.h"
#include "ui/content/wording.h"
#include "ui/session/settings.h"
#include "ui/studio/studio.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

namespace {

using namespace prodrome;
using namespace prodrome::ui;

void savePicture(QWidget& window, const QString& path) {
    QTest::qWait(200);
    QWidget* dialog = QApplication::activeModalWidget();
    (dialog != nullptr ? dialog : &window)->grab().save(path + ".png");
}

void await(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 120'000)) {
        qFatal("The window did not get there in time.");
    }
}

void saveWorkspaceViews(const QDir& folder, const QString& theme) {
    QSettings().clear();
    settings::theme.set(theme);
    test::WorkspaceDriver user;
    addStudio(user.practice);
    user.window.resize(1366, 768);
    const auto save = [&](const QString& name) { savePicture(user.window, folder.filePath(name + '-' + theme)); };
    std::vector<Patient> records = test::practicePatients(60, 8);
    records[3].sex = Sex::Unknown;
    records[5].issuer.clear();
    records[7].issuer.clear();
    records[14].diagnoses.push_back({.code = "NONSENSE", .date = records[14].diagnoses[0].date});
    user.dialogs->savePath = user.path;
    user.trigger("newWorkspace");
    save("new-workspace");
    std::ignore = user.submit({{"newPassphrase", test::passphrase}, {"repeatedPassphrase", test::passphrase}});
    save("recovery-key");
    std::ignore = user.takeRecoveryKey() && user.save(records);
    user.trigger("showWorklist");
    std::ignore = user.awaitWorklist();
    user.click("screenEveryone");
    std::ignore = user.awaitWorklist();
    save("worklist");
    user.trigger("lockWorkspace");
    user.now = user.now.addDays(30);
    std::ignore = user.unlock("a wrong guess");
    save("locked");
    std::ignore = user.unlock() && user.awaitListed(records.size());
    user.choose("MRN-2");
    user.addToday("E119");
    user.addToday("I509");
    std::ignore = user.awaitResult();
    save("changes");
    user.choose("MRN-1");
    user.choose("MRN-2");
    user.press(Qt::CTRL | Qt::Key_7);
    save("history");
    user.trigger("showAuditLog");
    save("audit-log");
    user.closeDialog();
    records[5].reviewed = records[7].reviewed = true;
    records[8].birthDate = records[9].birthDate;
    records[9].id.clear();
    std::ignore = user.save(records);
    save("identities");
    user.closeDialog();
    user.find<QLineEdit>("search")->clear();
    save("not-saved");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QDir folder(arguments.value(1, "."));
    const prodrome::ui::test::PrivateProfile profile;
    installLanguage(qEnvironmentVariable("LANGUAGE", "en"));

    MainWindow window({.resources = PRODROME_RESOURCES, .engine = loadEngine({.resources = PRODROME_RESOURCES})});
    addRecordEditing(window);
    Practice& practice = addWorkspace(window);
    addAtlas(window);
    addStudio(practice);
    Session& session = window.session();
    window.resize(1366, 768);
    window.show();
    const auto save = [&](const QString& name) { savePicture(window, folder.filePath(name)); };
    await([&] { return window.findChild<QPushButton*>("demo") != nullptr; });
    save("welcome");
    if (arguments.size() > 3) {
        window.openPaths({arguments[2]});
        await([&] { return window.patients().rowCount() > 0; });
        for (const ListedPatient& listed : window.patients().patients()) {
            if (toQString(listed.patient->id) == arguments[3]) {
                window.showPatient(listed.patient);
            }
        }
        save("opened");
        session.setAsOf(Session::AsOf::RecordEnd);
    } else {
        window.findChildren<QPushButton*>("demo").constLast()->click();
    }
    await([&] { return session.assessment() != nullptr; });

    auto* tabs = window.findChild<QTabWidget*>("pages");
    for (const QString theme : {"light", "dark"}) {
        settings::theme.set(theme);
        applyTheme();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            save(tabs->tabText(tab).toLower().replace(' ', '-') + '-' + theme);
        }
    }
    for (const auto& [tab, name] : {std::pair(0, "stroke-details"), {1, "graphTables"}, {0, "reportSetUp"}}) {
        tabs->setCurrentIndex(tab);
        if (QObject* opener = window.findChild<QObject*>(name)) {
            QMetaObject::invokeMethod(opener, opener->isWidgetType() ? "click" : "trigger");
            await([] { return QApplication::activeModalWidget() != nullptr; });
            save(name);
            QApplication::activeModalWidget()->close();
        }
    }
    window.hide();
    for (const char* theme : {"light", "dark"}) {
        saveWorkspaceViews(folder, theme);
    }
    return writeReport({session.assessment().get(), 1}, folder.filesystemPath() / "report.pdf", {.patientPage = true})
               ? 0
               : 1;
}

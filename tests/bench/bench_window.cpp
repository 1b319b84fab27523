// Times what a clinician waits for in the real window.
// Usage: bench_window record CODES VISITS | open PATH PATIENTS | practice PATH PATIENTS
#include "tests/bench/measure.h"
#include "tests/ui/atlas/atlas_driver.h"
#include "ui/views/views.h"

#include <QApplication>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

namespace {

using namespace prodrome;
using namespace prodrome::ui;

void measure(const char* name, int runs, const std::function<void(int run)>& work) {
    bench::measure(name, runs, work, bench::Via::Window);
}

void insist(bool holds) {
    if (!holds) {
        qFatal("The window did not get there.");
    }
}

/// Unlike QTest's wait it never sleeps past an event, and it lets the window paint before it returns.
void waitUntil(const test::WindowDriver& user, const std::function<bool()>& done) {
    while (!done()) {
        if (!user.dialogs->errors.isEmpty()) {
            qFatal("%s", qPrintable(user.dialogs->errors.front()));
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

void waitForResult(test::WindowDriver& user) {
    waitUntil(user, [&] { return user.window.session().state() != Session::State::Working; });
    insist(user.window.session().assessment() != nullptr);
}

void waitForList(test::WindowDriver& user, std::size_t patients) {
    waitUntil(user, [&] { return !user.window.patients().patients().empty(); });
    insist(user.window.patients().patients().size() == patients);
}

void measureRecord(int codes, int visits) {
    test::WindowDriver user;
    const Patient patient = test::inventedPatient(codes, visits);
    const int runs = visits > 1000 ? 1 : 7;
    bench::measure("assess with explanations", runs, [&](int) { std::ignore = test::screened(patient); });
    const OpenedRecords records{listOf({patient})};
    measure("open and draw the overview", runs, [&](int) {
        user.window.showRecords(records);
        waitForResult(user);
    });
    Session& session = user.window.session();
    bench::measure("write the PDF", 5, [&](int) {
        insist(writeReport({session.assessment().get(), 1}, QDir(user.folder.path()).filesystemPath() / "report.pdf")
                   .has_value());
    });
    measure("lay out the graph", 5, [&](int) { delete makeGraphView(session); });
    auto* tabs = user.find<QTabWidget>("pages");
    measure("show every other tab", 1, [&](int) {
        for (int tab = 1; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QCoreApplication::processEvents();
        }
    });
    user.press(Qt::CTRL | Qt::Key_2);
    auto* slider = user.find<QSlider>();
    measure("play one frame", 5, [&](int run) {
        slider->setValue(slider->maximum() - 1 - run);
        QCoreApplication::processEvents();
    });
}

void measureOpening(test::WindowDriver& user, const QString& path, std::size_t patients) {
    test::bundledEngine().waitForFinished();
    measure("import", 1, [&](int) {
        user.window.openPaths({path});
        waitForList(user, patients);
    });
    insist(!user.window.patients().patientAt(0)->diagnoses.empty());
}

void measureWorklist(test::WorkspaceDriver& user) {
    auto* screen = user.window.findChild<QPushButton*>("screenEveryone");
    const auto waitForWorklist = [&] { waitUntil(user, [&] { return screen->isEnabled(); }); };
    measure("screen everyone", 1, [&](int) {
        user.trigger("showWorklist");
        waitForWorklist();
        user.click("screenEveryone");
        waitForWorklist();
    });
    measure("read the worklist", 1, [&](int) {
        user.window.showPage(nullptr);
        user.trigger("showWorklist");
        waitForWorklist();
    });
    measure("sort it", 5, [&](int run) {
        user.find<QTableView>("worklist")->sortByColumn(run, Qt::DescendingOrder);
        QCoreApplication::processEvents();
    });
    measure("filter it", 5, [&](int run) {
        user.find<QSpinBox>("leastRisk")->setValue(4 - run);
        QCoreApplication::processEvents();
    });
    user.dialogs->savePath = user.folder.filePath("worklist.csv");
    measure("export it", 1, [&](int) {
        user.click("exportTable");
        waitForWorklist();
    });
}

void measurePractice(const QString& path, std::size_t patients) {
    test::AtlasDriver user;
    insist(user.create());
    measureOpening(user, path, patients);
    measure("save to a workspace", 1, [&](int) {
        user.press(QKeySequence::Save);
        waitUntil(user, [&] { return !user.practice.job().busy(); });
    });
    insist(user.window.patients().unstoredCount() == 0);
    measure("lock", 1, [&](int) { user.press(Qt::CTRL | Qt::Key_L); });
    measure("unlock, without Argon2id", 1, [&](int) {
        insist(user.unlock());
        waitForList(user, patients);
    });
    measure("one key of a search", 5, [&](int run) {
        QTest::keyClick(user.find<QLineEdit>("search"), "berg "[run]);
        QCoreApplication::processEvents();
    });
    user.find<QLineEdit>("search")->clear();
    constexpr int opened = 21;
    measure("open a patient", opened, [&](int run) {
        user.window.showPatient(user.window.patients().patients().at(patients / opened * run).patient);
        waitForResult(user);
    });
    measure("the atlas of diseases", 1, [&](int) {
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        waitUntil(user, [&] { return user.find<QWidget>("diseaseMap") != nullptr; });
    });
    measure("the atlas of patients", 1, [&](int) {
        user.find<QTabBar>("atlasTabs")->setCurrentIndex(static_cast<int>(test::AtlasDriver::Tab::Patients));
        waitUntil(user, [&] { return user.find<QWidget>("cohortMap") != nullptr; });
    });
    measureWorklist(user);
    user.dialogs->savePath = user.folder.filePath("backup.prodrome");
    measure("back up", 1, [&](int) {
        user.trigger("backUp");
        waitUntil(user, [&] { return !user.practice.job().busy(); });
    });
    measure("check the audit log", 1, [&](int) {
        user.trigger("showAuditLog");
        const auto* seals = user.window.findChild<QLabel*>("auditSeals");
        waitUntil(user, [&, checking = seals->text()] { return seals->text() != checking; });
    });
    user.closeDialog();
    measure("lock with the worklist open", 1, [&](int) { user.press(Qt::CTRL | Qt::Key_L); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    const QStringList arguments = QApplication::arguments();
    insist(arguments.size() == 4);
    if (arguments[1] == "record") {
        measureRecord(arguments[2].toInt(), arguments[3].toInt());
    } else if (arguments[1] == "practice") {
        measurePractice(arguments[2], arguments[3].toUInt());
    } else {
        test::WindowDriver user;
        measureOpening(user, arguments[2], arguments[3].toUInt());
    }
}

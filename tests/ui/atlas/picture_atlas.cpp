// Saves each view of the atlas in both themes, and prints how long each took to appear.
// Usage: picture_atlas OUTPUT_FOLDER RECORDS...
#include "tests/ui/atlas/atlas_driver.h"

#include <QApplication>
#include <QElapsedTimer>

int main(int count, char** arguments) {
    using namespace prodrome::ui::test;
    using Tab = AtlasDriver::Tab;
    const QApplication application(count, arguments);
    const QStringList paths = QApplication::arguments().mid(1);
    const PrivateProfile profile;
    speakEnglish();
    AtlasDriver driver;
    driver.window.resize(1366, 700);
    driver.window.openPaths(paths.mid(1));
    if (paths.size() < 2 || !AtlasDriver::await([&] { return driver.window.patients().rowCount() > 0; })) {
        return 2;
    }
    const auto picture = [&](const char* name, const char* awaited, const std::function<void()>& step) {
        QElapsedTimer timer;
        timer.start();
        step();
        std::ignore = driver.awaitShown(awaited);
        driver.window.repaint();
        qInfo("%s: %lld ms", name, timer.elapsed());
        for (const char* theme : {"darkTheme", "lightTheme"}) {
            driver.trigger(theme);
            QCoreApplication::processEvents();
            driver.window.grab().save(paths[0] + '/' + name + '-' + QString(theme).chopped(5) + ".png");
        }
    };
    const auto showTab = [&](Tab tab) { driver.find<QTabBar>("atlasTabs")->setCurrentIndex(static_cast<int>(tab)); };
    picture("diseases", "diseaseMap", [&] { driver.trigger("openAtlas"); });
    picture("comorbidity", "diseaseMap", [&] { driver.pick("diseaseColour", 1); });
    driver.pick("diseaseColour", 0);
    picture("heatmap", "heatmap", [&] { showTab(Tab::Associations); });
    driver.window.findChild<QAbstractButton*>("atlasAtRecordEnd")->click();
    picture("local-counts", "heatmap", [&] { driver.pick("countSource", 1); });
    picture("correlation", "heatmap", [&] { driver.pick("measure", 2); });
    picture("pairs", "pairsTable", [&] { driver.find<QTabBar>("associationViews")->setCurrentIndex(2); });
    picture("patients", "cohortMap", [&] { showTab(Tab::Patients); });
    picture("network", "cohortMap", [&] { driver.pick("cohortSource", 1); });

    driver.window.showPatient(std::make_shared<const prodrome::Patient>(practicePatient(15, 24)));
    std::ignore = driver.awaitResult();
    picture("marked", "diseaseMap", [&] { std::ignore = driver.openAtlas(); });
    picture("search", "diseaseMap", [&] { driver.enter("diseaseSearch", "kidney"); });
    picture("next-year", "diseaseMap", [&] { driver.pick("atlasModel", 1); });
}

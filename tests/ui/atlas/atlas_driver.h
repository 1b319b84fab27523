// The real window with a workspace and the atlas.
#pragma once

#include "tests/ui/workspace_driver.h"
#include "ui/atlas/atlas_page.h"
#include "ui/atlas/map_canvas.h"

#include <QComboBox>
#include <QTabBar>

namespace prodrome::ui::test {

struct AtlasDriver : WorkspaceDriver {
    enum class Tab : std::uint8_t { Diseases, Associations, Patients };

    explicit AtlasDriver(EngineFuture engine = bundledEngine()) : WorkspaceDriver(std::move(engine)) {
        addAtlas(window);
    }

    [[nodiscard]] bool awaitShown(const char* name) {
        return await([&] { return find<QWidget>(name) != nullptr; });
    }
    [[nodiscard]] bool openAtlas(Tab tab = Tab::Diseases) {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        find<QTabBar>("atlasTabs")->setCurrentIndex(static_cast<int>(tab));
        return awaitShown(std::array{"diseaseMap", "measure", "cohortMap"}.at(static_cast<std::size_t>(tab)));
    }
    [[nodiscard]] bool screen(Patient patient) {
        window.showRecords({listOf({std::move(patient)})});
        return awaitResult();
    }
    [[nodiscard]] MapCanvas& map(const char* name) {
        return dynamic_cast<MapCanvas&>(*window.findChild<QWidget*>(name));
    }
    void pick(const char* choice, int index) { find<QComboBox>(choice)->setCurrentIndex(index); }
    void enter(const char* field, const char* words) {
        find<QLineEdit>(field)->clear();
        QTest::keyClicks(find<QLineEdit>(field), words);
        QTest::keyClick(find<QLineEdit>(field), Qt::Key_Return);
    }
    /// The file's contents.
    [[nodiscard]] QByteArray exported(const char* action) {
        QFile file(dialogs->savePath = folder.filePath("exported"));
        file.remove();
        trigger(action);
        return await([&] { return file.exists(); }) && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

} // namespace prodrome::ui::test

// Adds the atlas to the window: maps of diseases and patients, and the associations between diseases.
#pragma once

namespace prodrome::ui {

class MainWindow;

/// May be called before or after `addWorkspace`. Nothing is built or computed until the atlas is first opened.
void addAtlas(MainWindow& window);

} // namespace prodrome::ui

#include "app/installation.h"
#include "ui/atlas/atlas_page.h"
#include "ui/content/language.h"
#include "ui/content/wording.h"
#include "ui/record/record_editing.h"
#include "ui/session/settings.h"
#include "ui/studio/studio.h"
#include "ui/workspace/workspace_menu.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace prodrome::ui;
    QApplication application(argc, argv);
    prodrome::ensureFont();
    QApplication::setOrganizationName("Prodrome");
    QApplication::setApplicationName("Prodrome");
    QApplication::setApplicationVersion(PRODROME_VERSION);
    installLanguage(settings::language.get());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Text::tr("Records to open (files or folders), or a .prodrome workspace."),
                                 "[FILE...]");
    parser.process(application);

    const std::filesystem::path& resources = prodrome::resourceFolder();
    MainWindow window({.resources = resources, .engine = loadEngine(rememberedScreenerOptions(resources))});
    addRecordEditing(window);
    Practice& practice = addWorkspace(window);
    addAtlas(window);
    addStudio(practice);
    window.show();
    QStringList records;
    for (const QString& path : parser.positionalArguments()) {
        path.endsWith(".prodrome") ? practice.open(path) : records.append(path);
    }
    window.openPaths(records);
    return QApplication::exec();
}

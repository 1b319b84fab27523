#include "ui/studio/studio.h"

#include "ui/content/wording.h"
#include "ui/session/settings.h"
#include "ui/studio/studio_page.h"
#include "ui/widgets/parts.h"

#include <QMenuBar>
#include <QPointer>
#include <QStatusBar>

namespace prodrome::ui {
namespace {

void addDeviceMenu(QMenu* models, ModelChoice& choice) {
    QMenu* menu = models->addMenu(Text::tr("&Device"));
    for (const auto& [title, name] :
         {std::pair(Text::tr("&Automatic"), QString()), {Text::tr("&CPU"), "cpu"}, {Text::tr("&GPU"), "gpu"}}) {
        QAction* action = addMenuChoice(menu, title, name == settings::device.get(),
                                        [&choice, device = name] { choice.setDevice(device); });
        action->setObjectName(name + "Device");
    }
    menu->addSeparator();
    QAction* inUse = menu->addAction(choice.deviceText());
    inUse->setObjectName("deviceInUse");
    inUse->setEnabled(false);
    QObject::connect(&choice, &ModelChoice::changed, inUse, [inUse, &choice] {
        inUse->setText(choice.deviceText().replace('&', "&&"));
        if (choice.engine() != nullptr && choice.engine()->fellBackToCpu) {
            choice.window().statusBar()->showMessage(choice.deviceText(), 10'000);
        }
    });
}

/// Above each patient's results, and in short on every page.
void addLocalModelNotices(ModelChoice& choice) {
    QLabel* strip = makeLabel({}, Tone::Muted);
    strip->setObjectName("localModels");
    strip->setContentsMargins(16, 4, 12, 0);
    QLabel* mark = makeLabel(Text::tr("Local model in use"), Tone::Strong);
    mark->setObjectName("localModelMark");
    mark->setWordWrap(false);
    mark->setMinimumWidth(mark->sizeHint().width());
    choice.window().addPatientNotice(strip);
    choice.window().statusBar()->addPermanentWidget(mark);
    const auto refresh = [strip, mark] {
        QStringList titles;
        for (const ModelId model : local_models::inUse()) {
            titles << titleOf(model);
        }
        strip->setText(Text::tr("A local model is in use in place of the bundled one: %1").arg(dotJoined(titles)));
        mark->setToolTip(plainToolTip(strip->text()));
        strip->setVisible(!titles.isEmpty());
        mark->setVisible(!titles.isEmpty());
    };
    refresh();
    QObject::connect(&choice, &ModelChoice::changed, strip, refresh);
}

} // namespace

void addStudio(Practice& practice) {
    MainWindow& window = practice.window();
    auto* choice = new ModelChoice(window);
    auto* menu = new QMenu(Text::tr("&Models"), &window);
    window.menuBar()->insertMenu(window.menuBar()->actions().back(), menu);
    // The page is built on first use, which keeps it out of the time to the first result.
    QAction* open = menu->addAction(Text::tr("Model &studio"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, choice,
                                    [&practice, choice, page = QPointer<StudioPage>()]() mutable {
                                        page = page ? page.get() : new StudioPage(practice, *choice);
                                        practice.window().showPage(page);
                                        page->setFocus();
                                    });
    open->setObjectName("showStudio");
    addDeviceMenu(menu, *choice);
    addLocalModelNotices(*choice);
    const auto followLock = [open, &practice] { open->setEnabled(practice.state() != Practice::State::Locked); };
    followLock();
    QObject::connect(&practice, &Practice::stateChanged, open, followLock);
}

} // namespace prodrome::ui

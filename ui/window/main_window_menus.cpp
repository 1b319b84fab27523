#include "ui/content/language.h"
#include "ui/session/settings.h"
#include "ui/views/views.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/style.h"
#include "ui/window/main_window.h"
#include "ui/window/patient_panel.h"

#include <QMenuBar>
#include <QStatusBar>

namespace prodrome::ui {
namespace {

void addThemeMenu(QMenu* view) {
    QMenu* menu = view->addMenu(Text::tr("&Theme"));
    for (const auto& [title, name] : {std::pair(Text::tr("As the &system"), QString()),
                                      {Text::tr("&Light"), "light"},
                                      {Text::tr("&Dark"), "dark"}}) {
        QAction* action = addMenuChoice(menu, title, name == settings::theme.get(), [choice = name] {
            settings::theme.set(choice);
            applyTheme();
        });
        action->setObjectName(name + "Theme");
    }
}

void addLanguageMenu(QMenu* view, QWidget* window) {
    QMenu* menu = view->addMenu(Text::tr("&Language"));
    const auto add = [&](const QString& title, const QString& code) {
        QAction* action = addMenuChoice(menu, title, code == settings::language.get(), [code, window] {
            settings::language.set(code);
            QVBoxLayout* sheet = openSheet(window, Text::tr("Language"));
            sheet->addWidget(
                makeLabel(Text::tr("The language of the window and the report changes at the next start.")));
            sheet->parentWidget()->resize(420, 120);
        });
        action->setObjectName(code + "Language");
    };
    add(Text::tr("As the &system"), {});
    for (const Language& language : languages) {
        add(language.name, language.code);
    }
}

void addTranslationNotice(QStatusBar* bar) {
    if (const QString notice = translationNotice(); !notice.isEmpty()) {
        QLabel* label = makeLabel(Text::tr("Model-written translation"), Tone::Muted);
        label->setObjectName("translationNotice");
        label->setWordWrap(false);
        label->setToolTip(plainToolTip(notice));
        bar->addPermanentWidget(label);
    }
}

void openAbout(QWidget* window) {
    QVBoxLayout* sheet = openSheet(window, Text::tr("About Prodrome"));
    sheet->parentWidget()->resize(520, 320);
    sheet->addWidget(makeLabel("Prodrome " PRODROME_VERSION, Tone::Title));
    sheet->addWidget(makeLabel(intendedUse()));
    sheet->addWidget(makeLabel(Text::tr("It has not been clinically validated and has no regulatory approval. The "
                                        "usual first checks are model-written. It opens no network connection.")));
    sheet->addWidget(makeLabel(Text::tr("Free software under the GNU General Public License, version 3, with no "
                                        "warranty."),
                               Tone::Muted));
    if (const QString notice = translationNotice(); !notice.isEmpty()) {
        sheet->addWidget(makeLabel(notice, Tone::Muted));
    }
    sheet->addStretch();
}

} // namespace

void MainWindow::buildMenus() {
    QMenu* file = m_menus[Menu::File] = menuBar()->addMenu(Text::tr("&File"));
    addStartAction(file->addAction(Text::tr("&Open files..."), QKeySequence::Open, this,
                                   [this] { openPaths(dialogs().chooseFiles(this)); }));
    addStartAction(file->addAction(Text::tr("Open &folder..."), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                                   [this] { openPaths({dialogs().chooseFolder(this)}); }));
    file->addAction(Text::tr("&Close records"), Qt::CTRL | Qt::Key_W, this, [this] {
        m_opener.cancel();
        showRecords({});
    });
    file->addSeparator();
    file->addActions({m_report.exportPdf, m_report.print, m_report.preview, m_report.setUp});
    file->addSeparator();
    m_endOfFileMenu = file->addSeparator();
    file->addAction(Text::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu* patient = m_menus[Menu::Patient] = menuBar()->addMenu(Text::tr("Pat&ient"));
    patient->addAction(Text::tr("&Find"), QKeySequence::Find, this, [this] {
        showPage(nullptr);
        m_panel->focusSearch();
    });
    const auto step = [this](int rows) {
        if (const PatientPointer next = m_patients.patientAt(m_patients.indexOf(m_listed).row() + rows)) {
            showPatient(next);
        }
    };
    patient->addAction(Text::tr("&Next"), Qt::CTRL | Qt::Key_Down, this, [step] { step(1); });
    patient->addAction(Text::tr("&Previous"), Qt::CTRL | Qt::Key_Up, this, [step] { step(-1); });

    QMenu* view = m_menus[Menu::View] = menuBar()->addMenu(Text::tr("&View"));
    addThemeMenu(view);
    addLanguageMenu(view, this);
    addTranslationNotice(statusBar());
    view->addSeparator();

    QMenu* help = m_menus[Menu::Help] = menuBar()->addMenu(Text::tr("&Help"));
    help->addAction(Text::tr("&Model facts"), QKeySequence::HelpContents, this, [this] {
        openSheet(this, Text::tr("Model facts"))->addWidget(makeModelFactsView(m_session.engine()));
    });
    help->addAction(Text::tr("&About Prodrome"), this, [this] { openAbout(this); })->setMenuRole(QAction::AboutRole);
}

} // namespace prodrome::ui

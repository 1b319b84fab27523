#include "ui/atlas/atlas_page.h"

#include "ui/atlas/tabs.h"
#include "ui/atlas/waiting.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QPointer>
#include <QStatusBar>
#include <QTabBar>

namespace prodrome::ui {
namespace {

constexpr std::array mappedModels{ModelId::Coexisting, ModelId::NextYear};

/// Tells one choice of models from another. The counts always come from `coexisting`.
std::string versionsIn(const Engine& engine, ModelId model) {
    std::string versions(nameOf(model));
    for (const ModelId each : {model, ModelId::Coexisting}) {
        versions += ' ' + (engine.facts.contains(each) ? engine.facts.at(each)->version : "");
    }
    return versions;
}

/// Null if cancelled.
std::shared_ptr<const AtlasData> makeData(const Engine& engine, ModelId id, const Progress& progress) {
    const auto model = engine.screener->model(id);
    auto counts = atlas::CoOccurrence::inTraining(engine.screener->model(ModelId::Coexisting).get());
    auto likeness = atlas::Likeness::of(*model);
    auto map = atlas::mapDiseases(likeness, counts, *engine.terminology, atlas::defaultSeed, progress);
    if (!map) {
        return nullptr;
    }
    return std::make_shared<const AtlasData>(AtlasData{engine.terminology, model, engine.facts.at(id),
                                                       std::move(counts), std::move(likeness), std::move(*map),
                                                       std::make_shared<const CodeFinder>(*engine.terminology)});
}

class AtlasPage : public QWidget {
public:
    explicit AtlasPage(MainWindow& window)
        : m_context{.window = window, .sourceChanged = [this] { showHeader(); }},
          m_bar(makeTabBar("atlasTabs", Text::tr("Views of the atlas"),
                           {Text::tr("&Diseases"), Text::tr("&Associations"), Text::tr("&Patients")})),
          m_atRecordEnd(new QCheckBox(Text::tr("As of each record's e&nd"))),
          m_whose(makeLabel({}, Tone::Strong)),
          m_stack(new QStackedWidget),
          m_waiting(new Waiting(m_stack, "atlas", [this] { load(); })) {
        setObjectName("atlasPage");
        m_whose->setObjectName("atlasPatient");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(12, 8, 12, 4);
        addHeader(layout);
        layout->addWidget(m_whose);
        layout->addWidget(m_waiting, 1);
        ComparingTab* associations = makeAssociationsTab(m_context);
        m_tabs = {makeDiseasesTab(m_context,
                                  [this, associations](std::vector<Category> diseases) {
                                      associations->compare(std::move(diseases));
                                      m_bar->setCurrentIndex(1);
                                  }),
                  associations, makePatientsTab(m_context)};
        for (AtlasTab* tab : m_tabs) {
            m_stack->addWidget(tab);
        }
        followWindow();
    }

    ~AtlasPage() override {
        // The tabs refer to the context, which would otherwise go first.
        delete m_waiting;
    }

private:
    [[nodiscard]] AtlasTab& tab() const { return *m_tabs.at(m_bar->currentIndex()); }
    [[nodiscard]] ModelId model() const { return mappedModels.at(m_model->currentIndex()); }

    void addHeader(QBoxLayout* layout) {
        m_atRecordEnd->setObjectName("atlasAtRecordEnd");
        QLabel* title = makeLabel(Text::tr("Atlas"), Tone::Title);
        title->setWordWrap(false);
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->addWidget(title);
        row->addSpacing(16);
        row->addWidget(m_bar);
        row->addStretch();
        row->addWidget(m_atRecordEnd);
        row->addSpacing(8);
        m_model = addChoice(row, Text::tr("Mod&el"), "atlasModel",
                            {Text::tr("Coexisting diseases"), Text::tr("Next year's diseases")});
        QPushButton* save = makeButton(Text::tr("E&xport"), "atlasExport");
        save->setMenu(makeExportMenu());
        row->addWidget(save);
        row->addWidget(m_context.window.makeBackButton("leaveAtlas"));

        connect(m_model, &QComboBox::currentIndexChanged, this, &AtlasPage::load);
        connect(m_bar, &QTabBar::currentChanged, this, [this](int index) {
            m_stack->setCurrentIndex(index);
            catchUp();
        });
        connect(m_atRecordEnd, &QCheckBox::toggled, this, [this](bool checked) {
            m_context.atRecordEnd = checked;
            forgetCohort();
        });
    }

    QMenu* makeExportMenu() {
        auto* menu = new QMenu(this);
        const auto add = [&](const QString& title, const char* name, FigureFormat format, bool identifiers) {
            QAction* action = menu->addAction(title, this, [=, this] { save(format, identifiers); });
            action->setObjectName(name);
            return action;
        };
        const std::array actions{add(Text::tr("Picture (&PNG)…"), "exportAtlasPng", FigureFormat::Png, false),
                                 add(Text::tr("Drawing (&SVG)…"), "exportAtlasSvg", FigureFormat::Svg, false),
                                 add(Text::tr("Table (&CSV)…"), "exportAtlasCsv", FigureFormat::Csv, false),
                                 add(Text::tr("Table with patients' &identifiers (CSV)…"), "exportAtlasIdentified",
                                     FigureFormat::Csv, true)};
        connect(menu, &QMenu::aboutToShow, this, [this, actions] {
            const auto [png, svg, csv, identified] = actions;
            const std::optional<AtlasExport> shown = exported(false);
            png->setEnabled(shown && shown->figure.paint);
            svg->setEnabled(png->isEnabled());
            csv->setEnabled(shown.has_value());
            identified->setEnabled(shown.has_value());
            identified->setVisible(!tab().showsOpenPatient());
        });
        return menu;
    }

    void followWindow() {
        const Session* session = &m_context.window.session();
        for (const auto signal : {&Session::patientChanged, &Session::resultChanged}) {
            connect(session, signal, this, [this] {
                std::ranges::for_each(m_tabs, &AtlasTab::followPatient);
                catchUp();
            });
        }
        connect(session, &Session::recordReplaced, this, &AtlasPage::forgetCohort);
        connect(&m_context.window, &MainWindow::recordsReplaced, this, &AtlasPage::forgetCohort);
        if (const Practice* practice = m_context.practice()) {
            connect(practice, &Practice::relisted, this, &AtlasPage::forgetCohort);
            connect(practice, &Practice::aboutToForget, this, [this] {
                m_saving.abandon();
                forgetCohort();
            });
        }
        connect(&m_saving, &Job::failed, this, &AtlasPage::complain);
    }

    void forgetCohort() {
        m_listed = m_context.window.patients().patients().size();
        std::ranges::for_each(m_tabs, &AtlasTab::forgetCohort);
        // Later, because the list may be about to change.
        QMetaObject::invokeMethod(this, &AtlasPage::catchUp, Qt::QueuedConnection);
    }

    void showEvent(QShowEvent* /*event*/) override {
        // A patient who is typed in joins the list without a signal.
        if (m_listed != m_context.window.patients().patients().size()) {
            forgetCohort();
        }
        catchUp();
        m_bar->setFocus();
    }

    void showHeader() {
        m_whose->setText(m_context.whose());
        m_whose->setVisible(!m_whose->text().isEmpty() && tab().showsOpenPatient());
        m_atRecordEnd->setVisible(tab().readsCohort());
    }

    void catchUp() {
        showHeader();
        if (!isVisible()) {
            return;
        }
        const EngineFuture engine = m_context.window.session().engine();
        const bool loading = !m_context.data && m_started;
        if (!loading &&
            (!m_context.data || !engine.isFinished() || versionsIn(engine.result(), model()) != m_versions)) {
            load();
        } else if (m_context.data) {
            tab().catchUp();
        }
    }

    void hideEvent(QHideEvent* /*event*/) override {
        // Whatever stopped the last try may be mended by the time the atlas is opened again.
        m_started = false;
    }

    void setData(std::shared_ptr<const AtlasData> known) {
        // The tabs still point into the old data.
        const auto old = std::exchange(m_context.data, std::move(known));
        std::ranges::for_each(m_tabs, &AtlasTab::followData);
    }

    void load() {
        m_started = true;
        setData(nullptr);
        m_waiting->run(Text::tr("Mapping the diseases"),
                       [this, id = model(),
                        future = m_context.window.session().engine()](const Progress& progress) -> Job::Ending {
                           const Engine engine = future.result();
                           if (!engine.screener || !engine.screener->model(id)) {
                               const QString cause =
                                   engine.refusals.contains(id) ? toQString(engine.refusals.at(id)) : engine.failure;
                               return [this, cause] {
                                   m_waiting->say(textOf(Withheld::ModelUnavailable) + '\n' + cause, true);
                               };
                           }
                           const auto known = makeData(engine, id, progress);
                           if (!known) {
                               return {};
                           }
                           return [this, known, versions = versionsIn(engine, id)] {
                               m_versions = versions;
                               setData(known);
                               m_waiting->showContent();
                               catchUp();
                           };
                       });
    }

    [[nodiscard]] std::optional<AtlasExport> exported(bool identifiers) const {
        return m_context.data ? tab().exported(identifiers) : std::nullopt;
    }

    void complain(const QString& cause) {
        m_context.window.dialogs().showError(this, Text::tr("Nothing was exported."), cause);
    }

    void save(FigureFormat format, bool identifiers) {
        const QString suffix = QStringList{"png", "svg", "csv"}.at(static_cast<int>(format));
        const auto isFit = [format](const std::optional<AtlasExport>& shown) {
            return shown && (format == FigureFormat::Csv || shown->figure.paint);
        };
        QString name;
        if (const std::optional<AtlasExport> before = exported(identifiers); isFit(before)) {
            name = before->fileName + '.' + suffix;
        }
        const QString path =
            name.isEmpty()
                ? QString()
                : m_context.window.dialogs().chooseSavePath(this, name, suffix.toUpper() + " (*." + suffix + ')');
        // Asked again, because the workspace may have locked behind the dialog.
        std::optional<AtlasExport> shown = exported(identifiers);
        Practice* practice = m_context.practice();
        if (path.isEmpty() || !isFit(shown) ||
            (practice != nullptr && !practice->mayExportTo(path, Text::tr("Nothing was exported.")))) {
            return;
        }
        shown->figure.personal = !shown->about.empty();
        std::vector<PatientNumber> numbers;
        for (const PatientPointer& patient : shown->about) {
            if (const auto number = practice != nullptr ? practice->numberOf(patient) : std::nullopt) {
                numbers.push_back(*number);
            }
        }
        m_saving.start({},
                       [=, this, workspace = numbers.empty() ? nullptr : practice->workspace(),
                        figure = std::move(shown->figure)](const Progress&) -> Job::Ending {
                           if (const auto logged = workspace ? workspace->logExport(numbers) : StoreResult<>();
                               !logged) {
                               throw std::runtime_error(logged.error().message);
                           }
                           if (const auto saved = saveFigure(figure, format, path); !saved) {
                               throw std::runtime_error(saved.error().message);
                           }
                           return [this, path] {
                               m_context.window.statusBar()->showMessage(
                                   Text::tr("Saved as %1").arg(QDir::toNativeSeparators(path)), 8000);
                           };
                       });
    }

    AtlasContext m_context;
    QTabBar* m_bar;
    QComboBox* m_model = nullptr;
    QCheckBox* m_atRecordEnd;
    QLabel* m_whose;
    QStackedWidget* m_stack;
    Waiting* m_waiting;
    std::array<AtlasTab*, 3> m_tabs{};
    std::string m_versions;
    /// Since the page came into view.
    bool m_started = false;
    std::size_t m_listed = 0;
    Job m_saving;
};

} // namespace

void addAtlas(MainWindow& window) {
    auto* open = new QAction(Text::tr("Disease &atlas"), &window);
    open->setObjectName("openAtlas");
    open->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    QObject::connect(open, &QAction::triggered, &window, [&window, page = QPointer<QWidget>()]() mutable {
        page = page ? page.get() : new AtlasPage(window);
        window.showPage(page);
    });
    window.addCommand(MainWindow::Menu::View, open);
}

} // namespace prodrome::ui

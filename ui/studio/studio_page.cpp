#include "ui/studio/studio_page.h"

#include "ui/content/wording.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QProgressBar>

namespace prodrome::ui {
namespace {

QString versionText(const local_models::Kept& kept) {
    const std::array origins{Text::tr("Recalibrated"), Text::tr("Fine-tuned"), Text::tr("Trained afresh"),
                             Text::tr("Added")};
    return dotJoined(
        {origins.at(static_cast<std::size_t>(kept.origin)), dateText(toPartialDate(kept.time.date())), kept.version});
}

} // namespace

StudioPage::StudioPage(Practice& practice, ModelChoice& choice)
    : m_window(practice.window()),
      m_choice(choice),
      m_form(new StudioForm(practice)),
      m_start(makeButton(Text::tr("&Start"), "startStudio", true)),
      m_cancel(makeButton(Text::tr("Cancel"), "cancelStudio")),
      m_device(makeLabel({}, Tone::Muted)),
      m_versions(new QComboBox),
      m_useVersion(makeButton(Text::tr("Use this one…"), "useVersion")),
      m_addFile(makeButton(Text::tr("Add a file…"), "addModelFile")),
      m_stage(makeLabel({}, Tone::Strong)),
      m_bar(new QProgressBar) {
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Text::tr("Model studio"), Tone::Title), 1);
    top->addWidget(m_window.makeBackButton("leaveStudio"));
    auto* results = new QWidget;
    results->setAccessibleName(Text::tr("Results"));
    m_results = new QVBoxLayout(results);
    m_results->setContentsMargins({});
    m_results->setSpacing(10);
    m_results->addWidget(buildProgress());
    m_results->addStretch(1);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(buildChoices());
    body->addWidget(scrolling(results), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 8);
    layout->addLayout(top);
    layout->addLayout(body, 1);
    setFocusProxy(m_form);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(300);
    m_redraw.callOnTimeout(this, [this] { setContent(makeProgressCards(m_progress)); });
    connect(m_start, &QPushButton::clicked, this, &StudioPage::start);
    connect(m_cancel, &QPushButton::clicked, &m_run, &StudioRun::cancel);
    connect(m_form, &StudioForm::changed, this, &StudioPage::listVersions);
    connect(&m_run, &StudioRun::progressed, this, &StudioPage::showProgress);
    connect(&m_run, &StudioRun::finished, this, &StudioPage::finish);
    connect(&m_run, &StudioRun::cohortBuilt, this, [this](const CohortFlow& flow) {
        m_progress.flow = flow;
        setContent(makeProgressCards(m_progress));
    });
    connect(&choice, &ModelChoice::changed, this, &StudioPage::listVersions);
    connect(&choice, &ModelChoice::modelReplaced, this, [this](ModelId, const QString& sentence) {
        // The figures speak of "the model in use", which is now another.
        setContent(makeEmptyState(
            sentence + '\n' +
            Text::tr("The worklist marks earlier results as not up to date until everyone is screened again.")));
        m_versions->setFocus();
    });
    connect(&practice, &Practice::aboutToForget, this, [this] {
        forget();
        m_form->forgetFiles();
    });
    connect(&m_window, &MainWindow::recordsReplaced, this, [this] {
        if (m_readsOpened) {
            forget();
        }
    });
    setContent(makeStudioIntroduction());
    listVersions();
}

QWidget* StudioPage::buildChoices() {
    auto* choices = new QWidget;
    choices->setAccessibleName(Text::tr("Choices"));
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->setSpacing(10);
    QVBoxLayout* card = addCard(column);
    card->addWidget(m_form);
    m_device->setObjectName("studioDevice");
    auto* row = new QHBoxLayout;
    row->addWidget(m_device, 1);
    row->addWidget(m_start);
    card->addLayout(row);
    buildVersions(addCard(column));
    column->addStretch();
    QWidget* area = scrolling(choices);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedWidth(std::max(340, choices->minimumSizeHint().width() + 14));
    return area;
}

void StudioPage::buildVersions(QBoxLayout* card) {
    card->addWidget(makeLabel(Text::tr("Versions of this model"), Tone::Heading));
    m_versions->setObjectName("versions");
    m_versions->setAccessibleName(Text::tr("Versions of this model"));
    m_versions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    card->addWidget(m_versions);
    auto* row = new QHBoxLayout;
    row->addWidget(m_useVersion);
    row->addStretch();
    row->addWidget(m_addFile);
    card->addLayout(row);
    connect(m_versions, &QComboBox::currentIndexChanged, this, &StudioPage::enableControls);
    connect(m_addFile, &QPushButton::clicked, this, &StudioPage::addModelFile);
    connect(m_useVersion, &QPushButton::clicked, this, [this] {
        // A copy, because the list is made anew while the model changes.
        const std::optional chosen = m_listed.at(m_versions->currentIndex());
        m_choice.use(m_form->model(), chosen);
    });
}

QWidget* StudioPage::buildProgress() {
    m_stage->setObjectName("studioStage");
    m_bar->setAccessibleName(Text::tr("Progress of this step"));
    m_bar->setFixedWidth(240);
    m_cancel->setShortcut(QKeySequence::Cancel);
    m_progressRow = new QWidget;
    auto* outer = new QVBoxLayout(m_progressRow);
    outer->setContentsMargins({});
    auto* row = new QHBoxLayout;
    addCard(outer)->addLayout(row);
    row->addWidget(m_stage, 1);
    row->addWidget(m_bar);
    row->addWidget(m_cancel);
    return m_progressRow;
}

void StudioPage::start() {
    const Engine& engine = *m_choice.engine();
    StudioRequest request = m_form->request();
    request.bundledModels = engine.options.resources / "models";
    request.localModels = engine.options.localModels;
    request.options.device = engine.options.device;
    CohortSource source = m_form->source();
    m_readsOpened = !source.opened.empty();
    m_progress = {};
    setContent(new QWidget);
    m_run.start(std::move(source), std::move(request), engine.terminology);
    showProgress(Text::tr("Reading the patients"), 0, {});
    enableControls();
    m_cancel->setFocus();
}

void StudioPage::showProgress(const QString& stage, double shareDone, std::optional<double> loss) {
    m_stage->setText(stage);
    m_bar->setValue(qRound(shareDone * 100));
    if (loss && std::isfinite(*loss)) {
        LossCurve& curve = m_progress.loss;
        if (curve.points.isEmpty() || shareDone * 100 <= curve.points.back().x()) {
            curve = {stage};
        }
        curve.points << QPointF(shareDone * 100, *loss);
        if (!m_redraw.isActive()) {
            m_redraw.start();
        }
    }
}

void StudioPage::finish(const StudioOutcome& outcome) {
    setContent(makeResultCards(outcome, m_progress, [this, kept = outcome.kept] { m_choice.use(kept->model, kept); }));
    if (isVisible()) {
        m_content->setFocus();
    }
    listVersions();
}

void StudioPage::forget() {
    m_run.abandon();
    m_readsOpened = false;
    m_progress = {};
    setContent(makeStudioIntroduction());
    enableControls();
}

void StudioPage::setContent(QWidget* content) {
    m_redraw.stop();
    if (QWidget* before = std::exchange(m_content, content)) {
        // Later, because it may hold the button that led here.
        before->hide();
        before->deleteLater();
    }
    m_results->insertWidget(1, content);
    content->show();
}

void StudioPage::addModelFile() {
    const QString path =
        m_window.dialogs().chooseFile(this, Text::tr("Add a model file"), Text::tr("Model files (*.safetensors)"));
    if (path.isEmpty()) {
        return;
    }
    const auto kept = local_models::keepCopyOf(QFileInfo(path).filesystemFilePath());
    if (!kept) {
        m_window.dialogs().showError(this, Text::tr("The model was not added."), toQString(kept.error().message));
        return;
    }
    setContent(
        makeEmptyState(Text::tr("Version %2 is now among the versions of \"%1\". It is not in use until you choose it.")
                           .arg(titleOf(kept->model), kept->version)));
    listVersions();
}

void StudioPage::listVersions() {
    const ModelId model = m_form->model();
    const std::optional<QString> local = m_choice.localVersion(model);
    const QSignalBlocker quiet(m_versions);
    m_versions->clear();
    m_versions->addItem(Text::tr("Bundled model"));
    m_listed.assign(1, std::nullopt);
    m_inUse = local || m_choice.engine() == nullptr ? -1 : 0;
    for (const local_models::Kept& kept : local_models::kept(model)) {
        m_inUse = kept.version == local ? m_versions->count() : m_inUse;
        m_versions->addItem(versionText(kept));
        m_listed.emplace_back(kept);
    }
    if (m_inUse >= 0) {
        m_versions->setItemText(m_inUse, Text::tr("In use: %1").arg(m_versions->itemText(m_inUse)));
        m_versions->setCurrentIndex(m_inUse);
    }
    m_device->setText(m_choice.deviceText());
    enableControls();
}

void StudioPage::enableControls() {
    const bool isFree = !m_run.busy() && m_choice.engine() != nullptr;
    m_progressRow->setVisible(m_run.busy());
    m_form->setEnabled(!m_run.busy());
    m_start->setEnabled(isFree && m_form->hasPatients());
    m_useVersion->setEnabled(isFree && m_versions->currentIndex() != m_inUse);
    m_addFile->setEnabled(isFree);
}

} // namespace prodrome::ui

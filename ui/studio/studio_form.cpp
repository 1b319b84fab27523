#include "ui/studio/studio_form.h"

#include "ui/content/wording.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QFileInfo>
#include <QRadioButton>

namespace prodrome::ui {
namespace {

QString explanationOf(StudioJob job, ModelId model) {
    switch (job) {
    case StudioJob::Validate:
        return Text::tr("Measures the model in use on these patients, and changes nothing. Start here.");
    case StudioJob::Recalibrate:
        return model == ModelId::Coexisting
                   ? Text::tr("This model gives ranks and no probabilities, so there is nothing to recalibrate. It can "
                              "be fine-tuned.")
                   : Text::tr("Moves the risks to the level seen in these patients. It needs the fewest events.");
    case StudioJob::FineTune:
        return Text::tr("Starts from the model in use, and adjusts what each diagnosis counts for.");
    case StudioJob::TrainAfresh:
        return Text::tr("Learns from these patients alone. It pays only with very many of them.");
    }
    return {};
}

void addChoice(QButtonGroup* group, int id, const QString& text, const char* name, QBoxLayout* layout) {
    auto* button = new QRadioButton(text);
    button->setObjectName(name);
    group->addButton(button, id);
    layout->addWidget(button);
}

} // namespace

StudioForm::StudioForm(Practice& practice)
    : m_practice(practice),
      m_sources(new QButtonGroup(this)),
      m_isComplete(new QCheckBox(Text::tr("Com&plete up to"))),
      m_completeTo(new QDateEdit(practice.window().session().now().date())),
      m_model(new QComboBox),
      m_jobs(new QButtonGroup(this)),
      m_jobText(makeLabel({}, Tone::Muted)),
      m_quick(new QCheckBox(Text::tr("&Quick: fewer steps and fewer checks"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    buildSources(layout);

    layout->addSpacing(4);
    layout->addWidget(makeLabel(Text::tr("Model"), Tone::Heading));
    m_model->setObjectName("studioModel");
    m_model->setAccessibleName(Text::tr("Model"));
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ModelId model : allModels) {
        m_model->addItem(titleOf(model));
    }
    layout->addWidget(m_model);
    buildJobs(layout);

    connect(m_sources, &QButtonGroup::idClicked, this, &StudioForm::refresh);
    connect(m_jobs, &QButtonGroup::idClicked, this, &StudioForm::refresh);
    connect(m_model, &QComboBox::currentIndexChanged, this, &StudioForm::refresh);
    connect(m_isComplete, &QCheckBox::toggled, this, &StudioForm::refresh);
    connect(&practice, &Practice::stateChanged, this, &StudioForm::refresh);
    connect(&practice, &Practice::relisted, this, &StudioForm::refresh);
    setFocusProxy(m_model);
    refresh();
}

void StudioForm::buildSources(QBoxLayout* layout) {
    layout->addWidget(makeLabel(Text::tr("Patients"), Tone::Heading));
    addChoice(m_sources, InWorkspace, {}, "fromWorkspace", layout);
    addChoice(m_sources, Opened, {}, "fromOpened", layout);
    auto* fileRow = new QHBoxLayout;
    layout->addLayout(fileRow);
    addChoice(m_sources, Files, {}, "fromFiles", fileRow);
    fileRow->addStretch();
    auto* files = makeButton(Text::tr("Files…"), "chooseCohortFiles");
    auto* folder = makeButton(Text::tr("Folder…"), "chooseCohortFolder");
    fileRow->addWidget(files);
    fileRow->addWidget(folder);
    connect(files, &QPushButton::clicked, this,
            [this] { chooseFiles(m_practice.window().dialogs().chooseFiles(this)); });
    connect(folder, &QPushButton::clicked, this,
            [this] { chooseFiles({m_practice.window().dialogs().chooseFolder(this)}); });

    m_isComplete->setObjectName("isComplete");
    m_isComplete->setToolTip(
        plainToolTip(Text::tr("The date of the export, for records that do not say until when they are complete. "
                              "Without it, a patient who did not come back cannot be counted as well.")));
    m_completeTo->setObjectName("completeTo");
    m_completeTo->setAccessibleName(Text::tr("The date up to which the records are complete"));
    m_completeTo->setDisplayFormat(Text::tr("dd-MMM-yyyy"));
    m_completeTo->setCalendarPopup(true);
    auto* dateRow = new QHBoxLayout;
    dateRow->addWidget(m_isComplete, 1);
    dateRow->addWidget(m_completeTo);
    layout->addLayout(dateRow);
}

void StudioForm::buildJobs(QBoxLayout* layout) {
    layout->addSpacing(4);
    layout->addWidget(makeLabel(Text::tr("Job"), Tone::Heading));
    addChoice(m_jobs, static_cast<int>(StudioJob::Validate), Text::tr("Va&lidate"), "validate", layout);
    addChoice(m_jobs, static_cast<int>(StudioJob::Recalibrate), Text::tr("&Recalibrate"), "recalibrate", layout);
    addChoice(m_jobs, static_cast<int>(StudioJob::FineTune), Text::tr("Fi&ne-tune"), "fineTune", layout);
    addChoice(m_jobs, static_cast<int>(StudioJob::TrainAfresh), Text::tr("&Train afresh"), "trainAfresh", layout);
    m_jobs->button(0)->setChecked(true);
    m_jobText->setAlignment(Qt::AlignTop);
    m_jobText->setMinimumHeight(2 * m_jobText->fontMetrics().lineSpacing());
    m_quick->setObjectName("quick");
    layout->addWidget(m_jobText);
    layout->addWidget(m_quick);
}

void StudioForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudioForm::chooseFiles(QStringList paths) {
    paths.removeAll(QString());
    if (!paths.isEmpty()) {
        m_files = std::move(paths);
        m_sources->button(Files)->setChecked(true);
        refresh();
    }
}

void StudioForm::forgetFiles() {
    m_files.clear();
    refresh();
}

void StudioForm::refresh() {
    const std::size_t stored =
        m_practice.state() == Practice::State::Unlocked ? m_practice.workspace()->patientCount() : 0;
    const std::size_t opened = m_practice.window().patients().unstoredCount();
    const auto offer = [this](Source source, const QString& text, std::size_t count) {
        QAbstractButton* button = m_sources->button(source);
        button->setText(text.arg(countText(count)));
        button->setEnabled(count > 0);
    };
    offer(InWorkspace, Text::tr("In the workspace (%1)"), stored);
    offer(Opened, Text::tr("Opened, and not in a workspace (%1)"), opened);
    offer(Files, Text::tr("In files (%1)"), m_files.size());
    m_sources->button(Files)->setToolTip(m_files.isEmpty() ? QString() : plainToolTip(m_files.mid(0, 10).join('\n')));
    if (!hasPatients()) {
        m_sources->button(stored > 0 ? InWorkspace : opened > 0 ? Opened : Files)->setChecked(true);
    }
    const bool followsUp = model() != ModelId::Coexisting && model() != ModelId::StrokeFatal;
    m_isComplete->setEnabled(followsUp);
    m_completeTo->setEnabled(followsUp && m_isComplete->isChecked());
    m_completeTo->setMaximumDate(m_practice.window().session().now().date());
    const auto job = static_cast<StudioJob>(m_jobs->checkedId());
    m_jobText->setText(explanationOf(job, model()));
    m_quick->setEnabled(job != StudioJob::Validate);
    Q_EMIT changed();
}

ModelId StudioForm::model() const {
    return allModels.at(m_model->currentIndex());
}

bool StudioForm::hasPatients() const {
    return m_sources->checkedButton() != nullptr && m_sources->checkedButton()->isEnabledTo(this);
}

CohortSource StudioForm::source() const {
    CohortSource source;
    if (m_sources->checkedId() == InWorkspace) {
        source.workspace = m_practice.workspace();
    } else if (m_sources->checkedId() == Opened) {
        for (const ListedPatient& listed : m_practice.window().patients().patients()) {
            if (!listed.stored) {
                source.opened.push_back(listed.patient);
            }
        }
    } else {
        for (const QString& path : m_files) {
            source.files.push_back(QFileInfo(path).filesystemFilePath());
        }
    }
    return source;
}

StudioRequest StudioForm::request() const {
    const auto job = static_cast<StudioJob>(m_jobs->checkedId());
    const bool quick = job != StudioJob::Validate && m_quick->isChecked();
    // The facts are in English, and name no file.
    const std::string day = toPartialDate(m_practice.window().session().now().date()).iso();
    return {
        .job = job,
        .options = {.models = {model()},
                    .quick = quick,
                    .command = std::string("The model studio of Prodrome " PRODROME_VERSION) + (quick ? ", quick" : ""),
                    .cohortDescription = "Local records, as of " + day + "."},
        .observedTo = m_isComplete->isEnabledTo(this) && m_isComplete->isChecked() ? toPartialDate(m_completeTo->date())
                                                                                   : PartialDate()};
}

} // namespace prodrome::ui

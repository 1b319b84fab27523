#include "ui/workspace/worklist_page.h"

#include "ui/widgets/parts.h"
#include "ui/workspace/changes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QShowEvent>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabBar>

namespace prodrome::ui {

WorklistPage::WorklistPage(Practice& practice)
    : m_practice(practice),
      m_window(practice.window()),
      m_groups(makeTabBar("worklistGroups", Text::tr("Groups of patients"), QStringList(3, QString()))),
      m_risk(new QComboBox),
      m_least(new QSpinBox),
      m_disease(new QComboBox),
      m_atRecordEnd(new QCheckBox(Text::tr("As of each record's e&nd"))),
      m_filters(new QWidget),
      m_table(new QTableView),
      m_count(makeLabel({}, Tone::Muted)),
      m_screen(makeButton(Text::tr("&Screen everyone"), "screenEveryone", true)),
      m_exportTable(makeButton(Text::tr("Export &CSV…"), "exportTable")),
      m_exportReports(makeButton(Text::tr("Export P&DFs…"), "exportReports")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 6);
    layout->addLayout(buildCommands());
    QVBoxLayout* card = addCard(layout, 1);
    card->addLayout(buildFilters());
    buildTable();
    card->addWidget(m_table, 1);
    m_count->setObjectName("worklistCount");
    card->addWidget(m_count);
    setFocusProxy(m_table);
    // In the status bar, so that the work can be followed and stopped from any page.
    m_window.statusBar()->addPermanentWidget(makeJobBar(m_work, "cancelWorklist"));

    connect(&practice, &Practice::aboutToForget, this, [this] {
        m_work.abandon();
        invalidate();
    });
    connect(&m_window, &MainWindow::recordsReplaced, this, [this] {
        // The whole practice may go on being screened while a file is looked at.
        if (m_practice.state() != Practice::State::Unlocked) {
            m_work.abandon();
        }
        freeInBackground(std::exchange(m_unstored, {}));
        m_damaged.clear();
        invalidate();
    });
    connect(&practice, &Practice::relisted, this, &WorklistPage::invalidate);
    connect(&m_window.session(), &Session::recordReplaced, this, &WorklistPage::invalidate);
    for (Job* job : {&m_reading, &m_work}) {
        connect(job, &Job::started, this, &WorklistPage::enableCommands);
        connect(job, &Job::stopped, this, &WorklistPage::enableCommands);
        connect(job, &Job::failed, &practice.job(), &Job::failed);
    }
    setEntries({}, {}, nullptr);
}

QBoxLayout* WorklistPage::buildCommands() {
    QPushButton* back = m_window.makeBackButton("leaveWorklist");
    m_atRecordEnd->setObjectName("atRecordEnd");
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Text::tr("Worklist"), Tone::Title), 1);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_atRecordEnd, m_screen, m_exportTable, m_exportReports, back}) {
        row->addWidget(control);
    }
    connect(m_screen, &QPushButton::clicked, this, [this] {
        run(Text::tr("Screening"), Text::tr("Patients screened: %1."), m_model.entries(), screenBatch);
        m_table->setFocus();
        m_table->clearSelection();
    });
    connect(m_exportTable, &QPushButton::clicked, this, &WorklistPage::askForTable);
    connect(m_exportReports, &QPushButton::clicked, this, &WorklistPage::askForReports);
    return row;
}

QBoxLayout* WorklistPage::buildFilters() {
    for (const ModelId model : listedRisks) {
        m_risk->addItem(shortTitleOf(model));
    }
    m_least->setObjectName("leastRisk");
    m_least->setAccessibleName(Text::tr("Lowest risk shown, in 1,000"));
    m_least->setMinimumHeight(m_risk->sizeHint().height());
    m_least->setRange(0, 990);
    m_least->setSpecialValueText(Text::tr("Any"));
    //: Around the number in a spin box. Keep the %1.
    const QString least = Text::tr("%1 in 1,000 or more");
    m_least->setPrefix(least.section("%1", 0, 0));
    m_least->setSuffix(least.section("%1", 1));
    m_disease->setObjectName("suggestedDisease");
    m_disease->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_disease->setMinimumContentsLength(22);
    m_disease->setMaxVisibleItems(20);
    auto* filters = new QHBoxLayout(m_filters);
    filters->setContentsMargins({});
    const auto addLabelled = [filters](const QString& title, QWidget* control) {
        auto* label = new QLabel(title);
        label->setBuddy(control);
        filters->addSpacing(8);
        filters->addWidget(label);
        filters->addWidget(control);
    };
    addLabelled(Text::tr("&Risk"), m_risk);
    filters->addWidget(m_least);
    addLabelled(Text::tr("Su&ggested"), m_disease);
    auto* row = new QHBoxLayout;
    row->addWidget(m_groups);
    row->addStretch();
    row->addWidget(m_filters);

    connect(m_groups, &QTabBar::currentChanged, this, &WorklistPage::applyFilter);
    connect(m_least, &QSpinBox::valueChanged, this, &WorklistPage::applyFilter);
    connect(m_risk, &QComboBox::currentIndexChanged, this, [this](int index) {
        applyFilter();
        m_table->sortByColumn(WorklistModel::Stroke + index, Qt::DescendingOrder);
    });
    connect(m_disease, &QComboBox::currentIndexChanged, this, [this](int index) {
        applyFilter();
        m_table->sortByColumn(index > 0 ? int{WorklistModel::Suggested}
                                        : WorklistModel::Stroke + m_risk->currentIndex(),
                              Qt::DescendingOrder);
    });
    return row;
}

void WorklistPage::buildTable() {
    m_table->setObjectName("worklist");
    m_table->setAccessibleName(Text::tr("Worklist"));
    m_table->setModel(&m_model);
    styleAsList(*m_table);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicator(WorklistModel::Stroke, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    // It would cover a right-aligned heading, so the model puts an arrow in the text.
    header->setSortIndicatorShown(false);
    // Fixed widths, because measuring the contents would take longer than sorting them.
    constexpr std::array digits{25, 14, 14, 17, 17, 16, 0, 14, 0};
    for (int column = 0; column < WorklistModel::Columns; ++column) {
        header->resizeSection(column, digits.at(column) * fontMetrics().horizontalAdvance('0'));
        header->setSectionResizeMode(column, digits.at(column) == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
    }
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        const PatientPointer patient = m_model.entryAt(index.row()).listed;
        m_window.showPatient(patient);
    });
}

void WorklistPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        read();
    }
}

Batch WorklistPage::batchOf(std::vector<WorklistEntry> entries) const {
    const bool stored =
        std::ranges::any_of(entries, [](const WorklistEntry& entry) { return entry.number.has_value(); });
    return {.entries = std::move(entries),
            .workspace = stored ? m_practice.workspace() : nullptr,
            .engine = m_window.session().engine(),
            .today = toPartialDate(m_window.session().now().date()),
            .atRecordEnd = !stored && m_atRecordEnd->isVisible() && m_atRecordEnd->isChecked()};
}

void WorklistPage::invalidate() {
    m_reading.abandon();
    setEntries({}, {}, nullptr);
    if (isVisible() && m_practice.state() != Practice::State::Locked) {
        read();
    }
}

void WorklistPage::read() {
    const PatientListModel& patients = m_window.patients();
    m_atRecordEnd->setVisible(patients.unstoredCount() == patients.patients().size());
    std::vector<WorklistEntry> entries;
    entries.reserve(patients.patients().size());
    for (const ListedPatient& listed : patients.patients()) {
        const auto result = m_unstored.find(listed.patient);
        entries.push_back({.listed = listed.patient,
                           .number = m_practice.numberOf(listed.patient),
                           .screening = result == m_unstored.end() ? nullptr : result->second,
                           .damaged = m_damaged.contains(listed.patient)});
    }
    m_reading.start({}, [this, batch = std::make_shared<Batch>(batchOf(std::move(entries)))](const Progress& progress) {
        const QString failure = readScreenings(*batch, progress);
        return [this, batch, failure, totals = totalsOf(batch->entries)] {
            if (failure.isEmpty()) {
                setEntries(std::move(batch->entries), totals, batch->engine.result().terminology);
            } else {
                m_window.dialogs().showError(&m_window, Text::tr("The worklist could not be read."), failure);
            }
        };
    });
}

void WorklistPage::setEntries(std::vector<WorklistEntry> entries, const WorklistTotals& totals,
                              const std::shared_ptr<const Terminology>& terminology) {
    // Coming back from a patient, the user goes on from that patient's row.
    const QModelIndexList selected = m_table->selectionModel()->selectedRows();
    const PatientPointer current = selected.isEmpty() ? nullptr : m_model.entryAt(selected.front().row()).listed;
    m_model.setEntries(std::move(entries), terminology);
    m_groups->setTabText(0, Text::tr("Everyone (%1)").arg(countText(m_model.entries().size())));
    m_groups->setTabText(1, Text::tr("Needs review (%1)").arg(countText(totals.needingReview)));
    m_groups->setTabText(2, Text::tr("Not up to date (%1)").arg(countText(totals.notUpToDate)));
    // While there are no rows the choice stays, so that an edit does not reset the filter.
    if (terminology || m_disease->count() == 0 || m_practice.state() != Practice::State::Unlocked) {
        const QSignalBlocker quiet(m_disease);
        const QVariant chosen = m_disease->currentData();
        m_disease->clear();
        m_disease->addItem(Text::tr("Any disease"));
        for (const auto& [category, patients] : totals.suggested) {
            m_disease->addItem(QString("%1 (%2)").arg(categoryText(category, *terminology), countText(patients)),
                               category.index());
        }
        m_disease->setCurrentIndex(chosen.isValid() ? std::max(0, m_disease->findData(chosen)) : 0);
    }
    applyFilter();
    for (int shown = 0; current && shown < m_model.rowCount(); ++shown) {
        if (m_model.entryAt(shown).listed == current) {
            m_table->selectRow(shown);
        }
    }
}

void WorklistPage::applyFilter() {
    WorklistFilter filter{static_cast<WorklistFilter::Group>(m_groups->currentIndex()),
                          listedRisks.at(m_risk->currentIndex()), m_least->value()};
    if (const QVariant disease = m_disease->currentData(); disease.isValid()) {
        filter.disease = Category::fromIndex(disease.toInt());
    }
    m_filters->setEnabled(filter.group == WorklistFilter::Group::Everyone);
    m_model.setFilter(filter);
    enableCommands();
}

void WorklistPage::enableCommands() {
    const bool free = !m_work.busy() && !m_reading.busy();
    m_screen->setEnabled(free && !m_model.entries().empty());
    m_exportTable->setEnabled(free && m_model.rowCount() > 0);
    m_exportReports->setEnabled(free && m_model.rowCount() > 0);
    m_count->setText(m_reading.busy() ? Text::tr("Reading the latest results…")
                     : m_model.entries().empty()
                         ? Text::tr("There are no patients yet. Open files or a workspace first.")
                         : Text::tr("Shown: %1 of %2. Risks are people in 1,000 within a year. Press Enter on a "
                                    "patient for intervals and reasons.")
                                   .arg(countText(m_model.rowCount()), countText(m_model.entries().size())) +
                               ' ' + strokeCaveat());
}

void WorklistPage::run(const QString& title, const QString& summary, std::vector<WorklistEntry> entries, Task task) {
    m_practice.flush();
    m_work.start(title, [=, this,
                         batch = std::make_shared<Batch>(batchOf(std::move(entries)))](const Progress& progress) {
        return [this, summary, outcome = task(*batch, progress)] {
            for (const WorklistEntry& entry : outcome.unstored) {
                m_unstored[entry.listed] = entry.screening;
            }
            for (const WorklistEntry& entry : outcome.damaged) {
                m_damaged.insert(entry.listed);
            }
            QString message = summary.arg(countText(outcome.done));
            if (!outcome.damaged.empty()) {
                message +=
                    ' ' + Text::tr("Damaged, and listed as needing review: %1.").arg(countText(outcome.damaged.size()));
            }
            m_window.statusBar()->showMessage(message, 15'000);
            if (isVisible() && outcome.changedResults) {
                read();
            }
            if (!outcome.failure.isEmpty()) {
                m_window.dialogs().showError(&m_window, Text::tr("The work could not be finished."), outcome.failure);
            }
        };
    });
}

void WorklistPage::askForTable() {
    const QString path = m_window.dialogs().chooseSavePath(
        &m_window, "prodrome-worklist-" + m_window.session().now().date().toString(Qt::ISODate) + ".csv",
        Text::tr("CSV files (*.csv)"));
    if (path.isEmpty() || !m_practice.mayExportTo(path, Text::tr("The table was not saved."))) {
        return;
    }
    run(Text::tr("Exporting"), Text::tr("Patients exported: %1."), m_model.shownEntries(),
        [path](const Batch& batch, const Progress& progress) { return exportTable(batch, path, progress); });
}

void WorklistPage::askForReports() {
    constexpr int many = 100;
    Dialogs& dialogs = m_window.dialogs();
    if (m_model.rowCount() > many &&
        !dialogs.confirm(&m_window,
                         Text::tr("This writes %1 reports, one for each patient shown. They are not encrypted.")
                             .arg(countText(m_model.rowCount())),
                         Text::tr("&Export"))) {
        return;
    }
    const QString folder = dialogs.chooseOutputFolder(&m_window);
    if (folder.isEmpty()) {
        return;
    }
    const Session& session = m_window.session();
    std::map<const Patient*, Marks> marks;
    for (const PatientPointer& record : session.unsaved()) {
        marks[record.get()] = session.marksOf(record);
    }
    ReportOptions options = rememberedReportOptions(session.now());
    options.marksOf = [marks](const Patient& record) { return marks.contains(&record) ? marks.at(&record) : Marks(); };
    run(Text::tr("Writing reports"), Text::tr("Reports written: %1."), m_model.shownEntries(),
        [=](const Batch& batch, const Progress& progress) { return exportReports(batch, folder, options, progress); });
}

} // namespace prodrome::ui

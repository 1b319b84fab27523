// The worklist: every listed patient's latest result, with the commands that screen and export them all.
#pragma once

#include "ui/workspace/practice.h"
#include "ui/workspace/worklist_jobs.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTabBar;
class QTableView;

namespace prodrome::ui {

class WorklistPage : public QWidget {
public:
    explicit WorklistPage(Practice& practice);

private:
    using Task = std::function<BatchOutcome(const Batch&, const Progress&)>;

    [[nodiscard]] QBoxLayout* buildCommands();
    [[nodiscard]] QBoxLayout* buildFilters();
    void buildTable();
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Batch batchOf(std::vector<WorklistEntry> entries) const;
    /// Drops the rows, and reads them again if the page is in view.
    void invalidate();
    void read();
    void setEntries(std::vector<WorklistEntry> entries, const WorklistTotals& totals,
                    const std::shared_ptr<const Terminology>& terminology);
    void applyFilter();
    void enableCommands();
    /// `summary` takes the number of patients done.
    void run(const QString& title, const QString& summary, std::vector<WorklistEntry> entries, Task task);
    void askForTable();
    void askForReports();

    Practice& m_practice;
    MainWindow& m_window;
    WorklistModel m_model;
    /// What the workspace does not keep: the results of unstored records, and who could not be read.
    std::unordered_map<PatientPointer, std::shared_ptr<const ScreeningSummary>> m_unstored;
    std::set<PatientPointer> m_damaged;
    QTabBar* m_groups;
    QComboBox* m_risk;
    QSpinBox* m_least;
    QComboBox* m_disease;
    QCheckBox* m_atRecordEnd;
    QWidget* m_filters;
    QTableView* m_table;
    QLabel* m_count;
    QPushButton* m_screen;
    QPushButton* m_exportTable;
    QPushButton* m_exportReports;
    Job m_reading;
    Job m_work;
};

} // namespace prodrome::ui

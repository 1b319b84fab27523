// The studio's choices: whose records, which model and which job.
#pragma once

#include "ui/studio/studio_run.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QDateEdit;
class QLabel;

namespace prodrome::ui {

class StudioForm : public QWidget {
    Q_OBJECT

public:
    explicit StudioForm(Practice& practice);

    [[nodiscard]] ModelId model() const;
    [[nodiscard]] bool hasPatients() const;
    [[nodiscard]] CohortSource source() const;
    /// All but the models' folders and the device.
    [[nodiscard]] StudioRequest request() const;
    /// A file's name may be a patient's.
    void forgetFiles();

Q_SIGNALS:
    void changed();

private:
    enum Source : std::uint8_t { InWorkspace, Opened, Files };

    void showEvent(QShowEvent* event) override;
    void buildSources(QBoxLayout* layout);
    void buildJobs(QBoxLayout* layout);
    void chooseFiles(QStringList paths);
    void refresh();

    Practice& m_practice;
    QStringList m_files;
    QButtonGroup* m_sources;
    QCheckBox* m_isComplete;
    QDateEdit* m_completeTo;
    QComboBox* m_model;
    QButtonGroup* m_jobs;
    QLabel* m_jobText;
    QCheckBox* m_quick;
};

} // namespace prodrome::ui

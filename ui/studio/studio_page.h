// The model studio's page: the choices on the left, and the job's progress and results on the right.
#pragma once

#include "ui/studio/model_choice.h"
#include "ui/studio/studio_form.h"
#include "ui/studio/studio_results.h"

class QProgressBar;
class QPushButton;

namespace prodrome::ui {

class StudioPage : public QWidget {
    Q_OBJECT

public:
    StudioPage(Practice& practice, ModelChoice& choice);

private:
    [[nodiscard]] QWidget* buildChoices();
    void buildVersions(QBoxLayout* card);
    [[nodiscard]] QWidget* buildProgress();
    void start();
    void showProgress(const QString& stage, double shareDone, std::optional<double> loss);
    void finish(const StudioOutcome& outcome);
    /// Stops any job, and drops its patients and whatever was found out about them.
    void forget();
    void setContent(QWidget* content);
    void addModelFile();
    void listVersions();
    void enableControls();

    MainWindow& m_window;
    ModelChoice& m_choice;
    StudioForm* m_form;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QLabel* m_device;
    QComboBox* m_versions;
    QPushButton* m_useVersion;
    QPushButton* m_addFile;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QWidget* m_progressRow = nullptr;
    QBoxLayout* m_results = nullptr;
    QWidget* m_content = nullptr;
    /// The entries of `m_versions`. The first is empty, for the bundled model.
    std::vector<std::optional<local_models::Kept>> m_listed;
    int m_inUse = 0;
    StudioProgress m_progress;
    /// Charts are built anew a few times a second, not for each step.
    QTimer m_redraw;
    bool m_readsOpened = false;
    /// Last, so that its work has stopped before the members above go.
    StudioRun m_run;
};

} // namespace prodrome::ui

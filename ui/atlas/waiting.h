// Stands in for a view while it is being worked out, or says why there is none.
#pragma once

#include "ui/workspace/job.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace prodrome::ui {

class Waiting : public QStackedWidget {
public:
    /// Its buttons are named `name`Cancel and `name`Retry.
    Waiting(QWidget* content, const QByteArray& name, const std::function<void()>& retry);

    /// An empty ending means that the work was cancelled. Otherwise the ending calls `showContent` or `say`.
    void run(const QString& title, Job::Work work);
    /// Both abandon any work.
    void showContent();
    void say(const QString& text, bool offerRetry = false);

private:
    QLabel* m_message;
    QPushButton* m_retry;
    Job m_job;
};

} // namespace prodrome::ui

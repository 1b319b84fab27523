// Runs one piece of work at a time off the GUI thread, with progress and cancel.
#pragma once

#include "record/progress.h"

#include <QThreadPool>

class QWidget;

namespace prodrome::ui {

class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread, unless the job was abandoned. May be empty.
    using Ending = std::function<void()>;
    /// Must own all that it uses, and leave widgets to its ending.
    using Work = std::function<Ending(const Progress&)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    [[nodiscard]] bool busy() const { return m_busy; }
    /// Abandons any work that is running. `title` is empty for work that needs no progress bar.
    void start(const QString& title, Work work);
    /// Asks the work to stop early. Its ending still runs.
    void cancel() { m_cancelled = true; }
    /// For the work to ask, once cancelled, whether anyone will see what it has done.
    [[nodiscard]] bool endingIsWanted() const { return !m_dropped; }
    /// Cancels, waits, and destroys the ending with whatever it holds.
    void abandon();

Q_SIGNALS:
    void started(const QString& title);
    void progressed(int percent);
    void stopped();
    /// The work threw.
    void failed(const QString& cause);

private:
    void drop();

    bool m_busy = false;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_dropped = false;
    QThreadPool m_worker;
};

/// Destroys plain data on another thread: freeing a whole practice would stop the window for a second.
template <typename Value>
void freeInBackground(Value value) {
    QThreadPool::globalInstance()->start([held = std::move(value)] {});
}

/// The title, a progress bar and a Cancel button of that object name, shown while the job runs.
[[nodiscard]] QWidget* makeJobBar(Job& job, const char* cancelName);

} // namespace prodrome::ui

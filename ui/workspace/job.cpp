#include "ui/workspace/job.h"

#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace prodrome::ui {

Job::Job(QObject* parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
}

Job::~Job() {
    drop();
}

void Job::start(const QString& title, Work work) {
    drop();
    m_busy = true;
    m_cancelled = m_dropped = false;
    Q_EMIT started(title);
    m_worker.start([this, work = std::move(work)] {
        int reported = 0;
        Ending ending;
        try {
            ending = work([&](double share) {
                if (const auto percent = static_cast<int>(share * 100); std::exchange(reported, percent) != percent) {
                    QMetaObject::invokeMethod(this, [this, percent] { Q_EMIT progressed(percent); });
                }
                return !m_cancelled;
            });
        } catch (const std::exception& error) {
            ending = [this, cause = toQString(error.what())] { Q_EMIT failed(cause); };
        }
        QMetaObject::invokeMethod(this, [this, ending = std::move(ending)] {
            m_busy = false;
            Q_EMIT stopped();
            if (ending) {
                ending();
            }
        });
    });
}

void Job::drop() {
    m_cancelled = m_dropped = true;
    m_worker.waitForDone();
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
}

void Job::abandon() {
    drop();
    if (std::exchange(m_busy, false)) {
        Q_EMIT stopped();
    }
}

QWidget* makeJobBar(Job& job, const char* cancelName) {
    auto* bar = new QWidget;
    auto* label = makeLabel({}, Tone::Muted);
    label->setWordWrap(false);
    auto* progress = new QProgressBar;
    progress->setFixedWidth(140);
    auto* cancel = makeButton(Text::tr("Cancel"), cancelName);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(progress);
    layout->addWidget(cancel);
    bar->hide();
    QObject::connect(&job, &Job::started, bar, [=](const QString& title) {
        label->setText(title);
        progress->setAccessibleName(title);
        progress->setValue(0);
        bar->setVisible(!title.isEmpty());
    });
    QObject::connect(&job, &Job::progressed, progress, &QProgressBar::setValue);
    QObject::connect(&job, &Job::stopped, bar, &QWidget::hide);
    QObject::connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
    return bar;
}

} // namespace prodrome::ui

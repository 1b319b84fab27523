#include "ui/atlas/waiting.h"

#include "ui/widgets/parts.h"

namespace prodrome::ui {

Waiting::Waiting(QWidget* content, const QByteArray& name, const std::function<void()>& retry)
    : m_message(makeLabel({})), m_retry(makeButton(Text::tr("Start again"), QByteArray(name + "Retry").constData())) {
    auto* notice = new QWidget;
    auto* layout = new QVBoxLayout(notice);
    layout->setContentsMargins(60, 20, 60, 20);
    m_message->setObjectName(name + "Message");
    m_message->setAlignment(Qt::AlignCenter);
    layout->addStretch();
    layout->addWidget(m_message);
    layout->addWidget(makeJobBar(m_job, QByteArray(name + "Cancel").constData()), 0, Qt::AlignHCenter);
    layout->addWidget(m_retry, 0, Qt::AlignHCenter);
    layout->addStretch();
    addWidget(notice);
    addWidget(content);
    m_retry->hide();
    connect(m_retry, &QPushButton::clicked, this, retry);
    connect(&m_job, &Job::failed, this,
            [this](const QString& cause) { say(Text::tr("The work could not be finished.") + '\n' + cause, true); });
}

void Waiting::run(const QString& title, Job::Work work) {
    say({});
    m_job.start(title, [this, work = std::move(work)](const Progress& progress) -> Job::Ending {
        const Job::Ending ending = work(progress);
        return ending ? ending : [this] { say(Text::tr("Cancelled."), true); };
    });
}

void Waiting::showContent() {
    m_job.abandon();
    setCurrentIndex(1);
}

void Waiting::say(const QString& text, bool offerRetry) {
    m_job.abandon();
    m_message->setText(text);
    m_retry->setVisible(offerRetry);
    setCurrentIndex(0);
}

} // namespace prodrome::ui

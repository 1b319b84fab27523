#include "ui/record/import_guide.h"

#include "ui/record/mapping_dialogs.h"
#include "ui/record/remembered_layouts.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QToolBar>
#include <set>

namespace prodrome::ui {
namespace {

std::vector<std::string> codesOfUnknownRevision(const OpenedRecords& records, const Terminology& terminology) {
    // The import has warned of any, so most imports need no search.
    if (std::ranges::count(records.warnings, ImportProblem::Ambiguous, &Diagnostic::problem) == 0) {
        return {};
    }
    std::set<std::string> codes;
    for (const ListedPatient& listed : records.patients) {
        for (const Diagnosis& entry : listed.patient->diagnoses) {
            if (entry.system == CodeSystem::Unknown && terminology.find(CodeSystem::Icd9, entry.code) != nullptr &&
                terminology.find(CodeSystem::Icd10, entry.code) != nullptr) {
                codes.insert(entry.code);
            }
        }
    }
    return {codes.begin(), codes.end()};
}

} // namespace

ImportGuide::ImportGuide(MainWindow& window)
    : QObject(&window),
      m_window(window),
      m_clinicMap(window, this),
      m_notice(new QToolBar(Text::tr("Remembered answers"))),
      m_noticeText(makeLabel({}, Tone::Caution)),
      m_forgetAll(new QAction(Text::tr("For&get answers about tables"), this)) {
    buildNotice();
    m_forgetAll->setObjectName("forgetAnswers");
    m_forgetAll->setEnabled(anyAnswerIsRemembered());
    window.addCommand(MainWindow::Menu::File, m_forgetAll);
    connect(m_forgetAll, &QAction::triggered, this, [this] {
        forgetAllAnswers();
        m_forgetAll->setEnabled(false);
    });

    Opener& opener = window.opener();
    opener.setPreparer([this](Opener::Request request) { startOnceMapIsLoaded(std::move(request)); });
    opener.setQuestionHandler([this](const Opener::Request& request, const ImportError& error) {
        answer(request, *error.question);
        return true;
    });
    connect(&window, &MainWindow::imported, this, &ImportGuide::finish);
    connect(&opener, &Opener::busyChanged, this, [this](bool busy) {
        if (busy) {
            m_attempts = {};
            if (m_question && m_question->isVisible()) {
                m_question->reject();
            }
        }
    });
    connect(&opener, &Opener::cancelled, this, [this] { m_waiting.reset(); });
    connect(&m_clinicMap, &ClinicMap::loadingEnded, this, [this] {
        if (auto request = std::exchange(m_waiting, std::nullopt)) {
            start(std::move(*request), {});
        }
    });
}

void ImportGuide::buildNotice() {
    QPushButton* again = makeButton(Text::tr("Forget and ask a&gain"), "askAgain");
    QPushButton* close = makeButton(Text::tr("Hide"), "hideNotice");
    auto* row = new QWidget;
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 3, 8, 3);
    layout->addWidget(m_noticeText, 1);
    layout->addWidget(again);
    layout->addWidget(close);
    m_noticeText->setObjectName("rememberedAnswer");
    // A toolbar makes room for wrapped text as if it had no width.
    m_noticeText->setWordWrap(false);
    m_notice->addWidget(row);
    m_notice->setMovable(false);
    m_notice->toggleViewAction()->setVisible(false);
    m_window.addToolBar(m_notice);
    m_notice->hide();
    connect(again, &QPushButton::clicked, this, &ImportGuide::askAgain);
    connect(close, &QPushButton::clicked, m_notice, &QWidget::hide);
    connect(&m_window.opener(), &Opener::busyChanged, m_notice, [this](bool busy) {
        if (busy) {
            m_notice->hide();
        }
    });
    connect(&m_window, &MainWindow::recordsReplaced, m_notice, &QWidget::hide);
}

void ImportGuide::startOnceMapIsLoaded(Opener::Request request) {
    if (m_clinicMap.isLoading()) {
        m_waiting = std::move(request);
    } else {
        start(std::move(request), {});
    }
}

void ImportGuide::start(Opener::Request request, Attempts attempts) {
    request.options.snomedMap = m_clinicMap.map();
    request.options.namesOptions = false;
    attempts.latest = request;
    m_window.opener().open(std::move(request));
    m_attempts = std::move(attempts);
}

void ImportGuide::answer(Opener::Request request, const TableQuestion& question) {
    auto& layouts = request.options.layouts;
    const std::optional<TableLayout> recalled = rememberedAnswer(question);
    const auto tried = layouts.find(question.fingerprint);
    // Recalled only when the table cannot settle the matter itself, and only once.
    if (recalled && (tried == layouts.end() || tried->second != *recalled)) {
        layouts[question.fingerprint] = *recalled;
        // Without the preview, which holds patients' rows.
        m_attempts.recalled.push_back({{.topic = question.topic, .fingerprint = question.fingerprint}, *recalled});
        start(std::move(request), m_attempts);
        return;
    }
    const auto answered = [this, request, question](const TableLayout& layout, bool remember) mutable {
        request.options.layouts[question.fingerprint] = layout;
        if (remember) {
            m_attempts.given.push_back({{.topic = question.topic, .fingerprint = question.fingerprint}, layout});
        }
        start(request, m_attempts);
    };
    m_question = openTableQuestion(&m_window, question, *m_window.session().terminology(), answered);
}

void ImportGuide::finish(const OpenedRecords& records) {
    for (const Answer& given : std::exchange(m_attempts.given, {})) {
        rememberAnswer(given.question, given.layout);
        m_forgetAll->setEnabled(true);
    }
    QStringList sentences;
    for (const Answer& recalled : m_attempts.recalled) {
        sentences << answerText(recalled.question, recalled.layout);
    }
    sentences.removeDuplicates();
    m_noticeText->setText(sentences.join(' '));
    m_noticeText->setToolTip(plainToolTip(sentences.join('\n')));
    m_notice->setVisible(!sentences.isEmpty());

    const auto terminology = m_window.session().terminology();
    const std::vector<std::string> codes = codesOfUnknownRevision(records, *terminology);
    if (!codes.empty() && m_attempts.latest && m_attempts.latest->options.revision == CodeSystem::Unknown) {
        m_question = openRevisionQuestion(&m_window, codes, *terminology, [this](CodeSystem revision) {
            Opener::Request request = *m_attempts.latest;
            request.options.revision = revision;
            start(std::move(request), m_attempts);
        });
    }
}

void ImportGuide::askAgain() {
    // What was read with the doubted answer must not stay open if the question is then cancelled.
    if (!m_window.showRecords({})) {
        return;
    }
    Opener::Request request = *m_attempts.latest;
    for (const Answer& recalled : m_attempts.recalled) {
        forgetAnswers(recalled.question.fingerprint);
        request.options.layouts.erase(recalled.question.fingerprint);
    }
    m_forgetAll->setEnabled(anyAnswerIsRemembered());
    start(std::move(request), {});
}

} // namespace prodrome::ui

#include "ui/window/report_actions.h"

#include "ui/session/settings.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMainWindow>
#include <QPagedPaintDevice>
#include <QPaintEngine>
#include <QPlainTextEdit>
#include <QStatusBar>

namespace prodrome::ui {

ReportOptions rememberedReportOptions(const QDateTime& now) {
    const QString paper = settings::paper.get();
    const QLocale::Territory territory = QLocale::system().territory();
    const bool letter =
        paper.isEmpty() ? territory == QLocale::UnitedStates || territory == QLocale::Canada : paper == "Letter";
    return {.paper = letter ? Paper::Letter : Paper::A4,
            .letterhead = settings::letterhead.get(),
            .details = settings::reportDetails.get(),
            .patientPage = settings::reportPatientPage.get(),
            .createdAt = now};
}

QString reportFileName(const Assessment& assessment) {
    QString id = toQString(assessment.patient->id).left(60);
    std::ranges::replace_if(id, [](QChar letter) { return !letter.isLetterOrNumber(); }, QChar('-'));
    return QString("prodrome-%1-%2.pdf").arg(id, toQString(assessment.asOf.iso()));
}

ReportActions::ReportActions(Session& session, Dialogs& dialogs, QMainWindow* window)
    : exportPdf(new QAction(Text::tr("&Export PDF..."), window)),
      print(new QAction(Text::tr("&Print..."), window)),
      preview(new QAction(Text::tr("Print pre&view..."), window)),
      setUp(new QAction(Text::tr("&Report set-up..."), window)),
      m_session(session),
      m_dialogs(dialogs),
      m_window(window) {
    exportPdf->setObjectName("exportPdf");
    exportPdf->setShortcut(Qt::CTRL | Qt::Key_E);
    print->setShortcut(QKeySequence::Print);
    preview->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    setUp->setObjectName("reportSetUp");
    connect(exportPdf, &QAction::triggered, this, [this] { save(); });
    connect(print, &QAction::triggered, this, [this] {
        m_printWhenReady = !m_session.assessment();
        if (!m_printWhenReady) {
            sendToPrinter(false);
        }
    });
    connect(preview, &QAction::triggered, this, [this] { sendToPrinter(true); });
    connect(setUp, &QAction::triggered, this, [this] { openSetUp(); });
    const auto enable = [this] {
        const bool ready = m_session.assessment() != nullptr;
        exportPdf->setEnabled(ready);
        preview->setEnabled(ready);
        // A quick typist presses Ctrl+P before the result is there.
        print->setEnabled(ready || m_session.state() == Session::State::Working);
        m_printWhenReady = m_printWhenReady && ready;
    };
    connect(&session, &Session::resultChanged, this, enable);
    connect(
        &session, &Session::screened, this,
        [this] {
            if (std::exchange(m_printWhenReady, false)) {
                sendToPrinter(false);
            }
        },
        Qt::QueuedConnection);
    enable();
}

ReportOptions ReportActions::currentOptions() const {
    ReportOptions options = rememberedReportOptions(m_session.now());
    options.marksOf = [marks = m_session.marks()](const Patient&) { return marks; };
    return options;
}

void ReportActions::save() {
    // Taken before the dialog opens, since the session can move on behind it.
    const AssessmentPointer assessment = m_session.assessment();
    const ReportOptions options = currentOptions();
    const QString path = m_dialogs.chooseSavePath(m_window, reportFileName(*assessment), Text::tr("PDF files (*.pdf)"));
    if (path.isEmpty() || !m_guard(assessment->patient, path)) {
        return;
    }
    m_worker.start([=, this] {
        const auto written = writeReport({assessment.get(), 1}, QFileInfo(path).filesystemFilePath(), options);
        QMetaObject::invokeMethod(this, [=, this] {
            if (written) {
                m_window->statusBar()->showMessage(Text::tr("The report was saved."), 5000);
                Q_EMIT m_session.exported(assessment);
            } else {
                m_dialogs.showError(m_window, Text::tr("The report was not saved."),
                                    toQString(written.error().message));
            }
        });
    });
}

void ReportActions::sendToPrinter(bool previewFirst) {
    const AssessmentPointer assessment = m_session.assessment();
    const ReportOptions options = currentOptions();
    const QPageSize paper(options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    const auto draw = [&](QPagedPaintDevice& device) {
        const bool previewOnly = device.paintEngine()->type() == QPaintEngine::Picture;
        if (!previewOnly && !m_guard(assessment->patient, {})) {
            return;
        }
        if (const auto printed = printReport({assessment.get(), 1}, device, options); !printed) {
            m_dialogs.showError(m_window, toQString(printed.error().message), {});
        } else if (!previewOnly) {
            Q_EMIT m_session.exported(assessment);
        }
    };
    m_dialogs.print(m_window, paper, previewFirst, {Text::tr("Screening report"), draw});
}

void ReportActions::openSetUp() {
    const ReportOptions options = currentOptions();
    QVBoxLayout* sheet = openSheet(m_window, Text::tr("Report set-up"));
    sheet->parentWidget()->resize(520, 300);
    auto* form = new QFormLayout;
    sheet->addLayout(form);
    auto* letterhead = new QPlainTextEdit(settings::letterhead.get());
    letterhead->setTabChangesFocus(true);
    letterhead->setPlaceholderText(Text::tr("The clinic's name, then up to three lines of address"));
    connect(letterhead, &QPlainTextEdit::textChanged, [=] { settings::letterhead.set(letterhead->toPlainText()); });
    form->addRow(Text::tr("&Letterhead"), letterhead);
    auto* paper = new QComboBox;
    paper->addItems({"A4", "Letter"});
    paper->setCurrentIndex(static_cast<int>(options.paper));
    connect(paper, &QComboBox::currentTextChanged, [](const QString& name) { settings::paper.set(name); });
    form->addRow(Text::tr("&Paper"), paper);
    const auto addSwitch = [form](const QString& text, const Setting<bool>& setting) {
        auto* box = new QCheckBox(text);
        box->setChecked(setting.get());
        connect(box, &QCheckBox::toggled, [setting](bool on) { setting.set(on); });
        form->addRow(QString(), box);
    };
    addSwitch(Text::tr("Add the &detail pages"), settings::reportDetails);
    addSwitch(Text::tr("Add a plain-language page &for the patient"), settings::reportPatientPage);
}

} // namespace prodrome::ui

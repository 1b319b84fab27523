#include "ui/workspace/secret_form.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDialog>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPagedPaintDevice>
#include <QPainter>

namespace prodrome::ui {
namespace {

class SecretDialog : public QDialog {
public:
    SecretDialog(QWidget* parent, SecretRequest request) : QDialog(parent) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(request.title);
        m_form = new SecretForm(std::move(request));
        auto* cancel = makeButton(Text::tr("Cancel"), "cancelSecret");
        m_form->addButton(cancel);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(20, 16, 20, 16);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addWidget(m_form);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_form, &SecretForm::accepted, this, &QDialog::accept);
        m_form->setFocus();
    }

    /// The work cannot be taken back, and its outcome may be a recovery key that is shown only once.
    void reject() override {
        if (!m_form->busy()) {
            QDialog::reject();
        }
    }

private:
    SecretForm* m_form;
};

QString recoveryKeyAdvice() {
    return Text::tr("This key opens the workspace if the passphrase is forgotten. Anyone who has it and the file can "
                    "read every patient, so keep it locked away. If both are lost, nobody can recover the data.");
}

void printRecoveryKey(QPagedPaintDevice& device, const QString& key, const QString& workspacePath) {
    QPainter painter(&device);
    const double scale = device.logicalDpiX() / 96.0;
    painter.scale(scale, scale);
    QRectF area(60, 60, device.width() / scale - 120, 600);
    const auto write = [&](const QString& text, const QFont& font) {
        QRectF used;
        painter.setFont(font);
        painter.drawText(area, Qt::TextWordWrap, text, &used);
        area.setTop(used.bottom() + 20);
    };
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(22);
    write(Text::tr("Prodrome recovery key"), drawingFont(22, QFont::Bold));
    write(Text::tr("Workspace: %1").arg(QFileInfo(workspacePath).fileName()), drawingFont(14));
    write(key, fixed);
    write(recoveryKeyAdvice(), drawingFont(14));
}

} // namespace

SecretForm::SecretForm(SecretRequest request, QWidget* parent)
    : QWidget(parent),
      m_request(std::move(request)),
      m_problem(makeLabel({}, Tone::Caution)),
      m_buttons(new QHBoxLayout) {
    setFixedWidth(420);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeLabel(m_request.title, Tone::Title));
    layout->addWidget(makeLabel(m_request.explanation));
    const auto addField = [&](const QString& title, const char* name, bool shown) {
        // Named by its label, whose text may change.
        QLineEdit* field = makeField(name, {});
        field->setEchoMode(QLineEdit::Password);
        auto* label = new QLabel(title);
        label->setBuddy(field);
        for (QWidget* widget : std::initializer_list<QWidget*>{label, field}) {
            layout->addWidget(widget);
            widget->setHidden(!shown);
        }
        connect(field, &QLineEdit::returnPressed, this, &SecretForm::submit);
        return std::pair(field, label);
    };
    const auto current = addField(Text::tr("&Passphrase"), "secret", m_request.asksCurrent);
    m_current = current.first;
    m_useKey = new QCheckBox(Text::tr("Use the recovery &key instead"));
    m_useKey->setObjectName("useRecoveryKey");
    layout->addWidget(m_useKey);
    m_useKey->setHidden(!m_request.asksCurrent);
    m_new = addField(Text::tr("&New passphrase, %1 characters or more").arg(shortestPassphrase), "newPassphrase",
                     m_request.asksNew)
                .first;
    m_repeated = addField(Text::tr("The new passphrase &again"), "repeatedPassphrase", m_request.asksNew).first;
    m_problem->setObjectName("secretProblem");
    m_problem->hide();
    layout->addWidget(m_problem);
    layout->addSpacing(4);
    auto* row = new QHBoxLayout;
    row->addLayout(m_buttons);
    row->addStretch();
    layout->addLayout(row);
    auto* button = makeButton(m_request.button, "submitSecret", true);
    addButton(button);
    setFocusProxy(m_request.asksCurrent ? m_current : m_new);

    connect(button, &QPushButton::clicked, this, &SecretForm::submit);
    connect(m_useKey, &QCheckBox::toggled, this, [this, label = current.second](bool key) {
        label->setText(key ? Text::tr("&Recovery key") : Text::tr("&Passphrase"));
        m_current->setText({});
        m_current->setEchoMode(key ? QLineEdit::Normal : QLineEdit::Password);
        m_current->setFocus();
    });
    connect(&m_job, &Job::started, this, [this] { setDisabled(true); });
    connect(&m_job, &Job::stopped, this, [this] { setDisabled(false); });
    connect(&m_job, &Job::failed, this, &SecretForm::refuse);
}

void SecretForm::addButton(QPushButton* button) {
    button->setAutoDefault(false);
    m_buttons->addWidget(button);
}

void SecretForm::refuse(const QString& cause) {
    m_problem->setText(cause);
    m_problem->show();
    setFocus();
    m_current->selectAll();
}

void SecretForm::submit() {
    if (m_request.asksNew && m_repeated->text().isEmpty() && !m_repeated->hasFocus()) {
        (m_new->text().isEmpty() ? m_new : m_repeated)->setFocus();
        return;
    }
    if (m_new->text() != m_repeated->text()) {
        refuse(Text::tr("The two new passphrases differ."));
        return;
    }
    const Secret current{m_current->text(),
                         m_useKey->isChecked() ? Secret::Kind::RecoveryKey : Secret::Kind::Passphrase};
    m_job.start({}, [this, use = m_request.use, current, chosen = m_new->text()](const Progress&) {
        return [this, outcome = use(current, chosen)] {
            if (!outcome) {
                refuse(toQString(outcome.error().message));
                return;
            }
            for (QLineEdit* field : {m_current, m_new, m_repeated}) {
                field->setText({});
            }
            Q_EMIT accepted();
            (*outcome)();
        };
    });
}

QWidget* makeSecretPage(SecretForm* form) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* row = new QHBoxLayout;
    column->addStretch(2);
    column->addLayout(row);
    column->addStretch(3);
    row->addStretch();
    QVBoxLayout* card = addCard(row);
    row->addStretch();
    card->setContentsMargins(28, 24, 28, 24);
    card->addWidget(form);
    page->setFocusProxy(form);
    return page;
}

void askSecret(QWidget* parent, SecretRequest request) {
    (new SecretDialog(parent, std::move(request)))->open();
}

void showRecoveryKey(QWidget* parent, Dialogs& dialogs, const QString& key, const QString& workspacePath) {
    QVBoxLayout* sheet = openSheet(parent, Text::tr("Recovery key"));
    auto* dialog = static_cast<QDialog*>(sheet->parentWidget());
    dialog->resize(580, 260);
    sheet->setSpacing(12);
    sheet->addWidget(makeLabel(Text::tr("Print this key or write it down now"), Tone::Title));
    auto* shown = makeLabel(key);
    shown->setObjectName("recoveryKey");
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(shown->font().pointSizeF() * 1.4);
    shown->setFont(fixed);
    shown->setAlignment(Qt::AlignCenter);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    addCard(sheet)->addWidget(shown);
    sheet->addWidget(makeLabel(Text::tr("It will not be shown again.") + ' ' + recoveryKeyAdvice()));
    auto* print = makeButton(Text::tr("&Print the key…"), "printRecoveryKey", true);
    sheet->addWidget(print, 0, Qt::AlignLeft);
    sheet->addStretch();
    print->setDefault(true);
    print->setFocus();
    QObject::connect(print, &QPushButton::clicked, dialog, [=, &dialogs] {
        // The window owns the print dialog, since a lock may delete this one under it.
        const std::pair text(key, workspacePath);
        dialogs.print(parent, QPageSize(QPageSize::A4), false,
                      {Text::tr("Prodrome recovery key"),
                       [text](QPagedPaintDevice& device) { printRecoveryKey(device, text.first, text.second); }});
    });
}

} // namespace prodrome::ui

#include "ui/record/form.h"

#include "import/dates.h"

#include <QDialogButtonBox>

namespace prodrome::ui {

QLabel* makeCaption(const QString& text, QWidget* field) {
    QLabel* caption = makeLabel(text);
    caption->setWordWrap(false);
    caption->setMinimumWidth(0);
    caption->setBuddy(field);
    return caption;
}

Form::Form(QWidget* owner, const QString& title, const QString& acceptText)
    : QDialog(owner->window()),
      body(new QVBoxLayout),
      acceptButton(makeButton(acceptText, "accept", true)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_buttons->addButton(acceptButton, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    layout->addLayout(body, 1);
    body->setSpacing(8);
    body->addWidget(makeLabel(title, Tone::Heading));
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Form::bindToPatient(Session& session) {
    const Patient& patient = *session.patient();
    body->addWidget(makeLabel(dotJoined({nameText(patient), identifierText(patient)}).left(300), Tone::Strong));
    connect(&session, &Session::patientChanged, this, &QDialog::reject);
}

QPushButton* Form::addButton(const QString& text, const char* name) {
    QPushButton* button = makeButton(text, name);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

void Form::present(QWidget* focus, std::function<bool()> check) {
    // Added last, so that Tab reaches the buttons last.
    layout()->addWidget(m_buttons);
    acceptButton->setDefault(true);
    m_check = std::move(check);
    revise();
    focus->setFocus();
    open();
}

void Form::revise() {
    acceptButton->setEnabled(m_check && m_check());
}

DateField::DateField(const QString& name, PartialDate initial, PartialDate earliest, PartialDate latest,
                     QString whenEmpty)
    : field(makeField("date", name)), m_initial(initial), m_earliest(earliest), m_latest(latest) {
    QLabel* echo = makeLabel({}, Tone::Muted);
    echo->setObjectName("dateEcho");
    field->setText(initial.known() ? dateText(initial) : QString());
    field->setMaxLength(40);
    field->setFixedWidth(18 * fontMetrics().averageCharWidth() + 16);
    setFocusProxy(field);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(field);
    layout->addWidget(echo, 1);
    const auto update = [this, echo, whenEmpty = std::move(whenEmpty)] {
        const auto date = read();
        m_date = date ? std::optional(*date) : std::nullopt;
        echo->setText(!date                ? date.error()
                      : !date->known()     ? whenEmpty
                      : *date == m_initial ? Text::tr("A month or a year alone will do.")
                                           : Text::tr("Read as %1").arg(dateText(*date)));
        field->setAccessibleDescription(echo->text());
    };
    connect(field, &QLineEdit::textChanged, this, update);
    update();
}

tl::expected<PartialDate, QString> DateField::read() const {
    const QString text = field->text().trimmed();
    if (text.isEmpty() || text == dateText(m_initial)) {
        return text.isEmpty() ? PartialDate() : m_initial;
    }
    const importing::DateReadings readings = importing::readingsOf(text.toStdString());
    const PartialDate date = readings.dayFirst.value_or(readings.monthFirst.value_or(PartialDate()));
    if (!date.known() || readings.centuryGuessed) {
        return tl::unexpected(Text::tr("Write a date such as 14 Jul 1995, Jul 1995 or 1995."));
    }
    if (readings.ambiguous() && !readings.dotted) {
        return tl::unexpected(Text::tr("%1 or %2? Write the month by name.")
                                  .arg(dateText(*readings.dayFirst), dateText(*readings.monthFirst)));
    }
    if (m_latest.known() && date.earliest() > m_latest) {
        return tl::unexpected(Text::tr("%1 is in the future.").arg(dateText(date)));
    }
    if (date.latest() < m_earliest.earliest()) {
        return tl::unexpected(Text::tr("%1 is before the patient's birth.").arg(dateText(date)));
    }
    return date;
}

} // namespace prodrome::ui

// The frame that the editing dialogs share, and a field for a date that may be partial.
#pragma once

#include "ui/session/session.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QLineEdit>

class QDialogButtonBox;

namespace prodrome::ui {

/// A caption whose mnemonic moves to `field`.
[[nodiscard]] QLabel* makeCaption(const QString& text, QWidget* field);

/// Deletes itself when closed. Fill `body`, connect to `accepted`, and call `present`.
class Form : public QDialog {
public:
    Form(QWidget* owner, const QString& title, const QString& acceptText);

    /// Names the patient, as the dialog covers the banner, and closes when the patient changes.
    void bindToPatient(Session& session);
    QPushButton* addButton(const QString& text, const char* name);
    /// `check` runs now and at every `revise`, and says whether the form can be accepted.
    void present(QWidget* focus, std::function<bool()> check);
    void revise();

    QVBoxLayout* const body;
    QPushButton* const acceptButton;

private:
    QDialogButtonBox* m_buttons;
    std::function<bool()> m_check;
};

/// Takes any spelling that an import takes, and says beside it how it was read or why it was not.
class DateField : public QWidget {
public:
    /// An unknown bound does not apply. `whenEmpty` says what leaving it empty means.
    DateField(const QString& name, PartialDate initial, PartialDate earliest, PartialDate latest, QString whenEmpty);

    /// Unknown for an empty field, and empty for text that cannot be taken.
    [[nodiscard]] std::optional<PartialDate> date() const { return m_date; }

    QLineEdit* const field;

private:
    [[nodiscard]] tl::expected<PartialDate, QString> read() const;

    PartialDate m_initial;
    PartialDate m_earliest;
    PartialDate m_latest;
    std::optional<PartialDate> m_date;
};

} // namespace prodrome::ui

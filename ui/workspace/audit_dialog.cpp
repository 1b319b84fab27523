#include "ui/workspace/audit_dialog.h"

#include "ui/widgets/parts.h"
#include "ui/workspace/stored_marks.h"

#include <QCheckBox>

namespace prodrome::ui {
namespace {

QString actionText(AuditAction action) {
    switch (action) {
    case AuditAction::Created:
        return Text::tr("Workspace created");
    case AuditAction::Unlocked:
        return Text::tr("Unlocked");
    case AuditAction::UnlockedWithRecoveryKey:
        return Text::tr("Unlocked with the recovery key");
    case AuditAction::PassphraseChanged:
        return Text::tr("Passphrase changed");
    case AuditAction::RecoveryKeyReplaced:
        return Text::tr("Recovery key replaced");
    case AuditAction::BackedUp:
        return Text::tr("Backed up");
    case AuditAction::Restored:
        return Text::tr("Restored from a backup");
    case AuditAction::Imported:
        return Text::tr("Imported");
    case AuditAction::IdentityConfirmed:
        return Text::tr("Identity confirmed");
    case AuditAction::Viewed:
        return Text::tr("Viewed");
    case AuditAction::Edited:
        return Text::tr("Edited");
    case AuditAction::Marked:
        return Text::tr("Marked");
    case AuditAction::Screened:
        return Text::tr("Screened");
    case AuditAction::Exported:
        return Text::tr("Exported or printed");
    case AuditAction::Deleted:
        return Text::tr("Deleted");
    }
    return {};
}

class AuditView : public QWidget {
public:
    explicit AuditView(Practice& practice) : m_practice(practice), m_table(new TableView) {
        m_table->setObjectName("auditLog");
        auto* seals = makeLabel(Text::tr("Checking the log's seals…"), Tone::Muted);
        seals->setObjectName("auditSeals");
        auto* onlyOne = new QCheckBox(Text::tr("Only the open &patient"));
        onlyOne->setObjectName("auditOnePatient");
        onlyOne->setEnabled(practice.current().has_value());
        auto* top = new QHBoxLayout;
        top->addWidget(onlyOne, 1);
        top->addWidget(m_newer);
        top->addWidget(m_older);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(m_table, 1);
        layout->addWidget(seals);

        connect(onlyOne, &QCheckBox::toggled, this, [this, number = practice.current()](bool on) {
            m_pages = {{.patient = on ? number : std::nullopt}};
            read();
        });
        connect(m_older, &QPushButton::clicked, this, [this] {
            m_pages.push_back({.patient = m_pages.back().patient, .before = m_oldestShown});
            read();
        });
        connect(m_newer, &QPushButton::clicked, this, [this] {
            m_pages.pop_back();
            read();
        });
        read();
        m_check.start({}, [seals, layout, workspace = practice.workspace()](const Progress& progress) {
            return [seals, layout, broken = workspace->firstBrokenAuditEntry(progress)] {
                if (broken && !*broken) {
                    seals->setText(Text::tr("Every entry's seal is intact."));
                    return;
                }
                seals->hide();
                layout->addWidget(makeLabel(
                    broken ? Text::tr("The log was altered at or just before entry %1.").arg(countText(**broken))
                           : toQString(broken.error().message),
                    Tone::Caution));
            };
        });
    }

private:
    void read() {
        Workspace& workspace = *m_practice.workspace();
        const auto entries = workspace.auditLog(m_pages.back());
        if (!m_practice.succeeded(entries, Text::tr("The audit log could not be read."))) {
            return;
        }
        Table table{Text::tr("Audit log"),
                    {{Text::tr("Entry"), 1, true},
                     {Text::tr("Time")},
                     {Text::tr("Account")},
                     {Text::tr("Action")},
                     {Text::tr("Patient no."), 1, true},
                     {Text::tr("Patient"), 3}}};
        for (const AuditEntry& entry : *entries) {
            const QDateTime time = entry.time.toLocalTime();
            QStringList row{countText(entry.number), dateText(toPartialDate(time.date())) + time.toString(" HH:mm:ss"),
                            toQString(entry.account), actionText(entry.action)};
            if (entry.patient) {
                const std::optional<PatientHeader> header = workspace.header(*entry.patient);
                row << QString::number(static_cast<qint64>(*entry.patient))
                    << (header ? nameText(identityOf(*header)) : Text::tr("No longer in the workspace"));
            }
            table.rows.push_back(row);
            m_oldestShown = entry.number;
        }
        m_older->setEnabled(std::ssize(*entries) == m_pages.back().limit);
        m_newer->setEnabled(m_pages.size() > 1);
        m_table->setTable(std::move(table));
    }

    Practice& m_practice;
    TableView* m_table;
    QPushButton* m_newer = makeButton(Text::tr("&Newer"), "auditNewer");
    QPushButton* m_older = makeButton(Text::tr("&Older"), "auditOlder");
    /// The page that is shown, after those that led to it.
    std::vector<AuditQuery> m_pages{1};
    std::int64_t m_oldestShown = 0;
    Job m_check;
};

} // namespace

void openAuditLog(Practice& practice) {
    practice.flush();
    openSheet(&practice.window(), Text::tr("Audit log"))->addWidget(new AuditView(practice));
}

} // namespace prodrome::ui

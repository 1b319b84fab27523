// What the atlas's tabs share: the chosen model's diseases, the open patient's, and the listed patients.
#pragma once

#include "atlas/csv_tables.h"
#include "import/code_finder.h"
#include "ui/atlas/pictures/figure.h"
#include "ui/workspace/practice.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace prodrome::ui {

/// Made off the GUI thread, for one version of the models.
struct AtlasData {
    std::shared_ptr<const Terminology> terminology;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const ModelFacts> facts;
    atlas::CoOccurrence counts;
    atlas::Likeness likeness;
    std::vector<atlas::MappedDisease> map;
    std::shared_ptr<const CodeFinder> finder;

    /// The indices of those with each word in their code, title or body system. If there are none, of those that
    /// the words name as a synonym or as a fuller code.
    [[nodiscard]] std::vector<int> search(std::span<const CategoryFacts* const> diseases, const QString& words) const;
};

struct ListedCohort {
    /// The list's entries, by cohort index.
    std::vector<PatientPointer> listed;
    atlas::LocalCohort cohort;
};

struct AtlasContext {
    MainWindow& window;
    /// Null while it is being made.
    std::shared_ptr<const AtlasData> data;
    bool atRecordEnd = false;
    /// A tab calls it when its `readsCohort` may have changed.
    std::function<void()> sourceChanged;

    /// Null in a window without workspaces.
    [[nodiscard]] Practice* practice() const { return window.findChild<Practice*>(); }
    /// Safe to read on any thread. Stored patients are read from the workspace.
    [[nodiscard]] ListedCohort listedCohort() const;
    /// The open patient's diagnoses, and this model's suggestions. Empty until they are screened.
    [[nodiscard]] atlas::Standings standings() const;
    /// The open patient's name, identity and date of screening; empty without one.
    [[nodiscard]] QString whose() const;
};

struct AtlasExport {
    AtlasFigure figure;
    /// Names nobody.
    QString fileName;
    /// For the audit log.
    std::vector<PatientPointer> about;
};

class AtlasTab : public QWidget {
public:
    /// These three follow a change at once, and do nothing slow.
    virtual void followData() = 0;
    virtual void followPatient() {}
    virtual void forgetCohort() {}
    /// The tab is in view and has data: it starts whatever work is due.
    virtual void catchUp() {}

    [[nodiscard]] virtual bool readsCohort() const { return false; }
    [[nodiscard]] virtual bool showsOpenPatient() const { return true; }
    /// Empty while there is nothing to export.
    [[nodiscard]] virtual std::optional<AtlasExport> exported(bool identifiers) const = 0;
};

[[nodiscard]] bool hasEachWord(const QString& text, const QString& words);
/// Adds a label and its choice to a row.
QComboBox* addChoice(QBoxLayout* row, const QString& label, const char* name, const QStringList& items);
[[nodiscard]] QLineEdit* makeSearchField(const QString& title, const char* name);

} // namespace prodrome::ui

// The rows of the worklist, sorted and filtered quickly enough for a whole practice.
#pragma once

#include "store/store_values.h"
#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace prodrome::ui {

struct WorklistEntry {
    /// As the window lists the patient: for a stored one, only the identity.
    PatientPointer listed;
    std::optional<PatientNumber> number;
    /// Null if the patient was never screened.
    std::shared_ptr<const ScreeningSummary> screening;
    /// The record or a model has changed since.
    bool outdated = false;
    /// The record or its last screening could not be read or screened.
    bool damaged = false;

    [[nodiscard]] bool needsReview() const { return damaged || (screening && screening->needsReview()); }
    [[nodiscard]] bool upToDate() const { return screening && !outdated && !damaged; }
};

struct WorklistTotals {
    std::size_t needingReview = 0;
    std::size_t notUpToDate = 0;
    /// Each disease that is suggested to anyone, and to how many.
    std::map<Category, int> suggested;
};

/// Takes a second for a large practice, so call it off the GUI thread.
[[nodiscard]] WorklistTotals totalsOf(std::span<const WorklistEntry> entries);

struct WorklistFilter {
    enum class Group : std::uint8_t { Everyone, NeedsReview, NotUpToDate };

    Group group = Group::Everyone;
    /// These apply only to `Everyone`, so that no filter can hide a patient who has no result to filter by.
    ModelId risk = ModelId::Stroke;
    int leastPerThousand = 0;
    std::optional<Category> disease;
};

class WorklistModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name, Born, Identifier, Stroke, Heart, Lungs, Suggested, Screened, Remarks, Columns };

    /// `entries` are in order of name. None is shown until the filter is set.
    void setEntries(std::vector<WorklistEntry> entries, std::shared_ptr<const Terminology> terminology);
    void setFilter(const WorklistFilter& filter);
    /// Patients without a value come last in either order.
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] const std::vector<WorklistEntry>& entries() const { return m_entries; }
    [[nodiscard]] const WorklistEntry& entryAt(int row) const { return m_entries.at(m_shown.at(row)); }
    [[nodiscard]] std::vector<WorklistEntry> shownEntries() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();
    [[nodiscard]] bool passes(const WorklistEntry& entry) const;
    [[nodiscard]] std::optional<double> sortKey(int index) const;
    [[nodiscard]] QString text(const WorklistEntry& entry, int column) const;
    [[nodiscard]] QString suggestedText(const ScreeningSummary& screening) const;

    std::vector<WorklistEntry> m_entries;
    std::shared_ptr<const Terminology> m_terminology;
    WorklistFilter m_filter;
    int m_sortColumn = Stroke;
    Qt::SortOrder m_order = Qt::DescendingOrder;
    std::vector<int> m_shown;
};

} // namespace prodrome::ui

#include "ui/workspace/worklist_model.h"

#include "ui/widgets/parts.h"
#include "ui/workspace/changes.h"
#include "ui/workspace/job.h"

namespace prodrome::ui {
namespace {

bool isRiskColumn(int column) {
    return column >= WorklistModel::Stroke && column <= WorklistModel::Lungs;
}

ModelId modelOfColumn(int column) {
    return listedRisks.at(column - WorklistModel::Stroke);
}

std::optional<double> probabilityOf(const WorklistEntry& entry, ModelId model) {
    const RiskSummary* risk = entry.screening ? entry.screening->risk(model) : nullptr;
    return risk == nullptr || risk->withheld ? std::nullopt : std::optional(risk->probability);
}

/// Those that the patient's overview shows.
std::span<const SuggestedDisease> shownDiseases(const RankingSummary& ranking) {
    return std::span(ranking.diseases).first(std::min(ranking.diseases.size(), mostSuggestions));
}

/// From the calibrated ranking, if both have it.
const SuggestedDisease* suggestionOf(const ScreeningSummary& screening, Category category) {
    for (const RankingSummary& ranking : screening.rankings) {
        for (const SuggestedDisease& disease : shownDiseases(ranking)) {
            if (disease.category == category) {
                return &disease;
            }
        }
    }
    return nullptr;
}

/// The keys are copied into one array first: fetching them for each comparison takes seconds in a large practice.
template <typename KeyOf>
void sortBy(std::vector<int>& indices, const KeyOf& keyOf) {
    std::vector<std::pair<decltype(keyOf(0)), int>> keyed;
    keyed.reserve(indices.size());
    for (const int index : indices) {
        keyed.emplace_back(keyOf(index), index);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, indices.begin(), [](const auto& entry) { return entry.second; });
}

QString withheldRemark(Withheld reason) {
    switch (reason) {
    case Withheld::MissingSex:
        return Text::tr("Sex missing");
    case Withheld::MissingBirthDate:
        return Text::tr("Birth date missing");
    case Withheld::OutsideAges:
        return Text::tr("Outside a model's ages");
    case Withheld::Deceased:
        return Text::tr("Deceased");
    case Withheld::NoUsableEntry:
        return Text::tr("No usable diagnosis");
    case Withheld::NeedsReview:
        return Text::tr("Most entries unusable");
    case Withheld::ModelUnavailable:
        return Text::tr("Model unavailable");
    case Withheld::AlreadyDiagnosed:
        break;
    }
    return {};
}

QString remarksOf(const WorklistEntry& entry) {
    if (entry.damaged || !entry.screening) {
        return entry.damaged ? Text::tr("Damaged: cannot be read") : Text::tr("Not screened");
    }
    const ScreeningSummary& screening = *entry.screening;
    QStringList remarks;
    if (std::ranges::count(screening.notices, Notice::RecentStroke) > 0) {
        remarks << Text::tr("Recent stroke: risk is higher");
    }
    if (entry.outdated) {
        remarks << Text::tr("Out of date");
    }
    const auto addReasons = [&remarks](const auto& results) {
        for (const auto& result : results) {
            if (result.withheld && result.model != ModelId::StrokeFatal) {
                remarks << withheldRemark(*result.withheld);
            }
        }
    };
    addReasons(screening.risks);
    addReasons(screening.rankings);
    if (screening.incomplete) {
        remarks << (screening.entriesNotUnderstood > 0
                        ? Text::tr("Unusable entries: %1").arg(countText(screening.entriesNotUnderstood))
                        : Text::tr("Partial export"));
    }
    remarks.removeDuplicates();
    return dotJoined(remarks);
}

} // namespace

WorklistTotals totalsOf(std::span<const WorklistEntry> entries) {
    WorklistTotals totals;
    for (const WorklistEntry& entry : entries) {
        totals.needingReview += entry.needsReview() ? 1 : 0;
        totals.notUpToDate += entry.upToDate() ? 0 : 1;
        if (!entry.screening) {
            continue;
        }
        for (const RankingSummary& ranking : entry.screening->rankings) {
            for (const SuggestedDisease& disease : shownDiseases(ranking)) {
                totals.suggested[disease.category] +=
                    suggestionOf(*entry.screening, disease.category) == &disease ? 1 : 0;
            }
        }
    }
    return totals;
}

void WorklistModel::setEntries(std::vector<WorklistEntry> entries, std::shared_ptr<const Terminology> terminology) {
    beginResetModel();
    freeInBackground(std::exchange(m_entries, std::move(entries)));
    m_terminology = std::move(terminology);
    m_shown.clear();
    endResetModel();
}

void WorklistModel::setFilter(const WorklistFilter& filter) {
    beginResetModel();
    m_filter = filter;
    if (filter.group != WorklistFilter::Group::Everyone) {
        m_filter = {filter.group};
    }
    arrange();
    endResetModel();
}

void WorklistModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_order = order;
    setFilter(m_filter);
}

bool WorklistModel::passes(const WorklistEntry& entry) const {
    if (m_filter.group != WorklistFilter::Group::Everyone) {
        return m_filter.group == WorklistFilter::Group::NeedsReview ? entry.needsReview() : !entry.upToDate();
    }
    return (m_filter.leastPerThousand == 0 ||
            perThousand(probabilityOf(entry, m_filter.risk).value_or(0)) >= m_filter.leastPerThousand) &&
           (!m_filter.disease || (entry.screening && suggestionOf(*entry.screening, *m_filter.disease) != nullptr));
}

std::optional<double> WorklistModel::sortKey(int index) const {
    const WorklistEntry& entry = m_entries[index];
    const auto dayOf = [](PartialDate date) {
        return date.known() ? std::optional<double>(date.dayNumber()) : std::nullopt;
    };
    if (isRiskColumn(m_sortColumn)) {
        return probabilityOf(entry, modelOfColumn(m_sortColumn));
    }
    switch (m_sortColumn) {
    case Born:
        return dayOf(entry.listed->birthDate);
    case Screened:
        return dayOf(entry.screening ? entry.screening->asOf : PartialDate());
    case Remarks:
        return 2 * entry.needsReview() + !entry.upToDate();
    case Suggested:
        if (m_filter.disease) {
            return suggestionOf(*entry.screening, *m_filter.disease)->timesTypical;
        }
        if (const RankingSummary* ranking = entry.screening ? entry.screening->ranking(ModelId::NextYear) : nullptr;
            ranking != nullptr && !ranking->diseases.empty()) {
            return ranking->diseases.front().category.index();
        }
        return std::nullopt;
    default:
        return index;
    }
}

void WorklistModel::arrange() {
    m_shown.clear();
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (passes(m_entries[index])) {
            m_shown.push_back(index);
        }
    }
    const bool ascending = m_order == Qt::AscendingOrder;
    if (m_sortColumn == Identifier) {
        sortBy(m_shown, [this](int index) {
            const std::string& id = m_entries[index].listed->id;
            return std::pair(id.size(), id);
        });
        if (!ascending) {
            std::ranges::reverse(m_shown);
        }
    } else {
        sortBy(m_shown, [&](int index) {
            const std::optional<double> key = sortKey(index);
            return !key ? std::numeric_limits<double>::infinity() : ascending ? *key : -*key;
        });
    }
}

std::vector<WorklistEntry> WorklistModel::shownEntries() const {
    std::vector<WorklistEntry> shown;
    shown.reserve(m_shown.size());
    for (const int index : m_shown) {
        shown.push_back(m_entries[index]);
    }
    return shown;
}

int WorklistModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int WorklistModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int{Columns};
}

QString WorklistModel::suggestedText(const ScreeningSummary& screening) const {
    if (m_filter.disease) {
        const SuggestedDisease& disease = *suggestionOf(screening, *m_filter.disease);
        return dotJoined({Text::tr("%1 typical").arg(ratioText(disease.timesTypical)),
                          disease.probability ? Text::tr("%1 within a year").arg(frequencyText(*disease.probability))
                                              : titleOf(ModelId::Coexisting)});
    }
    QStringList names;
    if (const RankingSummary* ranking = screening.ranking(ModelId::NextYear)) {
        for (const SuggestedDisease& disease : shownDiseases(*ranking)) {
            names << categoryText(disease.category, *m_terminology);
        }
    }
    return names.join("; ");
}

QString WorklistModel::text(const WorklistEntry& entry, int column) const {
    switch (column) {
    case Name:
        return nameText(*entry.listed);
    case Born:
        return entry.listed->birthDate.known() ? dateText(entry.listed->birthDate) : QString();
    case Identifier:
        return toQString(entry.listed->id).simplified();
    case Remarks:
        return remarksOf(entry);
    default:
        return !entry.screening      ? QString()
               : column == Suggested ? suggestedText(*entry.screening)
               : column == Screened  ? dateText(entry.screening->asOf)
                                     : riskCell(*entry.screening, modelOfColumn(column));
    }
}

QVariant WorklistModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
    }
    const QString shown = text(entryAt(index.row()), index.column()).left(600);
    return role == Qt::DisplayRole ? shown : shown.size() > 12 ? plainToolTip(shown) : QVariant();
}

QVariant WorklistModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | (isRiskColumn(section) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    if (role == Qt::ToolTipRole && isRiskColumn(section)) {
        return titleOf(modelOfColumn(section));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const QString suggested = m_filter.disease && m_terminology ? categoryText(*m_filter.disease, *m_terminology)
                                                                : titleOf(ModelId::NextYear);
    const QStringList titles{Text::tr("Patient"), Text::tr("Born"),  Text::tr("ID"),     {}, {}, {},
                             suggested,           Text::tr("As of"), Text::tr("Remarks")};
    const QString arrow = section != m_sortColumn ? "" : m_order == Qt::AscendingOrder ? "↑ " : "↓ ";
    return arrow + (isRiskColumn(section) ? shortTitleOf(modelOfColumn(section)) : titles.value(section));
}

} // namespace prodrome::ui

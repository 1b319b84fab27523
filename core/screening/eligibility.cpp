#include "screening/eligibility.h"

#include <algorithm>
#include <set>

namespace prodrome {
namespace {

constexpr int earlyStrokeDays = 90;
/// Above this a birth date is wrong, or a death was never recorded.
constexpr int oldestAge = 120;

bool hadDied(const Patient& patient, PartialDate asOf) {
    return patient.deceased && patient.deathDate.earliest() <= asOf;
}

/// A code that was recognised and then ruled out, or is a relative's, still shows that the record could be read.
bool hasUsableEntry(const Subject& subject) {
    if (!subject.history.entries.empty()) {
        return true;
    }
    for (std::size_t index = 0; index < subject.history.use.size(); ++index) {
        const Diagnosis& entry = subject.patient().diagnoses[index];
        const bool isClinical = entry.status == EntryStatus::Suspected || entry.status == EntryStatus::Refuted ||
                                entry.status == EntryStatus::FamilyHistory;
        if (subject.history.use[index] == EntryUse::NotAffirmed && isClinical &&
            subject.terminology.find(entry.system, entry.code) != nullptr) {
            return true;
        }
    }
    return false;
}

/// Counts different diagnoses, so that one code repeated at every visit cannot hide a list that was not understood.
bool isMostlyUnread(const Subject& subject) {
    if (subject.assessment.entriesNotUnderstood == 0) {
        return false;
    }
    std::set<std::pair<std::string_view, std::string_view>> unread;
    for (std::size_t index = 0; index < subject.history.use.size(); ++index) {
        if (const Diagnosis& entry = subject.patient().diagnoses[index];
            subject.history.use[index] == EntryUse::NotUnderstood) {
            unread.emplace(entry.code, entry.text);
        }
    }
    std::set<const Meaning*> read;
    for (const HistoryEntry& entry : subject.history.entries) {
        read.insert(entry.meaning);
    }
    return unread.size() > read.size() || subject.assessment.entriesNotUnderstood > std::ssize(subject.history.entries);
}

bool everHad(const Subject& subject, const CodeList& list) {
    return std::ranges::any_of(subject.history.entries,
                               [&](const HistoryEntry& entry) { return list.contains(*entry.meaning); });
}

bool hadRecentStroke(const Subject& subject) {
    const int since = subject.history.asOf.dayNumber() - earlyStrokeDays;
    return std::ranges::any_of(subject.history.entries, [&](const HistoryEntry& entry) {
        return entry.date.known() && codes::strokeOrTia().contains(entry.meaning->equivalents.front()) &&
               entry.date.latest().dayNumber() >= since;
    });
}

void addModelNotices(std::set<Notice>& notices, const Subject& subject, ModelId id, const Model& model) {
    std::bitset<Category::count> seen;
    std::bitset<Category::count> seenUnfamiliar;
    // Counting the bits afterwards would cost more than the loop.
    int categories = 0;
    int unfamiliar = 0;
    for (const HistoryEntry& entry : subject.read(readingOf(id), subject.current)) {
        const Category category = entry.meaning->category();
        categories += seen[category.index()] ? 0 : 1;
        seen.set(category.index());
        if (!seenUnfamiliar[category.index()] && !model.vocabulary().indexOf(category) &&
            riskFactorsOf(*entry.meaning).none()) {
            ++unfamiliar;
            seenUnfamiliar.set(category.index());
        }
    }
    if (subject.assessment.age > model.facts()->ageCap) {
        notices.insert(Notice::AgeAboveCap);
    }
    if (categories > model.facts()->usualMostCategories) {
        notices.insert(Notice::LongRecord);
    }
    if (unfamiliar > 2 && unfamiliar * 3 > categories) {
        notices.insert(Notice::UnfamiliarCodes);
    }
}

} // namespace

std::optional<Withheld> faultInRecord(const Subject& subject) {
    const Patient& patient = subject.patient();
    const std::optional<int> age = subject.assessment.age;
    if (hadDied(patient, subject.history.asOf)) {
        return Withheld::Deceased;
    }
    if (patient.sex == Sex::Unknown) {
        return Withheld::MissingSex;
    }
    if (!age) {
        return Withheld::MissingBirthDate;
    }
    if (*age < 0 || *age > oldestAge) {
        return Withheld::OutsideAges;
    }
    if (!hasUsableEntry(subject)) {
        return Withheld::NoUsableEntry;
    }
    if (!patient.reviewed && isMostlyUnread(subject)) {
        return Withheld::NeedsReview;
    }
    return std::nullopt;
}

std::optional<Withheld> reasonToWithhold(const Subject& subject, ModelId model, const Model* loaded) {
    if (loaded == nullptr) {
        return Withheld::ModelUnavailable;
    }
    if (const std::optional<Withheld> fault = faultInRecord(subject)) {
        return fault;
    }
    if (subject.assessment.age < loaded->facts()->youngest) {
        return Withheld::OutsideAges;
    }
    if ((model == ModelId::Cardiovascular && everHad(subject, codes::cardiovascular())) ||
        (model == ModelId::Pulmonary && everHad(subject, codes::pulmonary()))) {
        return Withheld::AlreadyDiagnosed;
    }
    return std::nullopt;
}

std::vector<Notice> noticesFor(const Subject& subject, const Models& models) {
    const History& history = subject.history;
    std::set<Notice> notices;
    const auto addIf = [&](bool holds, Notice notice) {
        if (holds) {
            notices.insert(notice);
        }
    };
    const auto isRecentEntry = [&](const HistoryEntry& entry) { return isRecent(entry, history.asOf); };
    addIf(hadRecentStroke(subject), Notice::RecentStroke);
    addIf(!history.entries.empty() && std::ranges::none_of(history.entries, isRecentEntry), Notice::NothingRecent);
    addIf(std::ranges::count(history.use, EntryUse::Future) > 0, Notice::FutureEntries);
    addIf(subject.patient().partialExport, Notice::PartialExport);
    addIf(subject.patient().deceased && !hadDied(subject.patient(), history.asOf), Notice::DiedLater);
    for (const auto& [id, model] : models) {
        // A notice stands above all the figures, and this one is only context for the stroke risk.
        if (id != ModelId::StrokeFatal || models.size() == 1) {
            addModelNotices(notices, subject, id, *model);
        }
    }
    return {notices.begin(), notices.end()};
}

} // namespace prodrome

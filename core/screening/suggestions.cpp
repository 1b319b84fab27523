#include "screening/suggestions.h"

#include <algorithm>

namespace prodrome {
namespace {

/// One disease under several codes: whoever has one of `having` has each of `implied`. Model-written.
struct SameDisease {
    CodeList having;
    CodeList implied;
};

/// Suggesting these would be suggesting what the patient already has.
std::span<const SameDisease> sameDiseases() {
    static const std::array table{
        SameDisease{CodeList("I11-I15"), CodeList("I10")},
        SameDisease{CodeList("E08-E14"), CodeList("E08-E14")},
    };
    return table;
}

/// These differ, but too little for a doctor to check one when the other is known.
std::span<const SameDisease> nearDiseases() {
    static const std::array table{
        SameDisease{CodeList("F00-F03 G30"), CodeList("F00-F03 G30")},
        SameDisease{CodeList("F31-F34"), CodeList("F32-F34")},
        SameDisease{CodeList("I10-I15"), CodeList("I11-I15")},
        SameDisease{CodeList("I21 I22 I25 Z951 Z955"), CodeList("I20 I24 I25")},
        SameDisease{CodeList("I48"), CodeList("I49")},
        SameDisease{CodeList("J41-J44"), CodeList("J41-J44")},
        SameDisease{CodeList("M15-M19"), CodeList("M15 M19")},
        SameDisease{CodeList("N18 N19"), CodeList("N18 N19")},
        SameDisease{CodeList("H25 H26"), CodeList("H25 H26")},
    };
    return table;
}

/// Strokes have their own panel. The others are complications of care, acute events, or too vague to check for.
const CodeList& notCheckable() {
    static const CodeList list("I60-I64 I67-I69 G45 G46 B95-B97 D63 D78 E34 E36 E89 F39 F99 G81 G89 G93 G97 H59 H95 "
                               "I12 I13 I21 I22 I46 I51 I74 I97 J95 J96 J98 K91 K94 L98 M96 N28 N99");
    return list;
}

} // namespace

std::vector<RankedDisease> suggestionsFor(const Subject& subject, const Model& model, std::span<const float> scores,
                                          std::optional<int> top) {
    const Patient& patient = subject.patient();
    const int age = subject.assessment.age.value();
    std::bitset<Category::count> has;
    std::vector<const CodeList*> implied;
    std::vector<const CodeList*> nearlyHas;
    for (const HistoryEntry& entry : subject.history.entries) {
        const Category category = entry.meaning->category();
        // An infection of years ago can come back; a chronic disease has not gone.
        if (entry.lasting || subject.terminology.facts(category)->chronic || isRecent(entry, subject.history.asOf)) {
            for (const Equivalent& reading : entry.meaning->equivalents) {
                has[reading.category.index()] = has[reading.category.index()] || reading.share >= 0.25F;
            }
            has.set(category.index());
        }
    }
    for (const auto& [table, lists] : {std::pair(sameDiseases(), &implied), std::pair(nearDiseases(), &nearlyHas)}) {
        for (const SameDisease& same : table) {
            if (std::ranges::any_of(subject.current,
                                    [&](const auto& entry) { return same.having.contains(*entry.meaning); })) {
                lists->push_back(&same.implied);
            }
        }
    }
    const auto isIn = [](const std::vector<const CodeList*>& lists, Category category) {
        return std::ranges::any_of(lists, [&](const CodeList* list) { return list->contains({.category = category}); });
    };

    const std::span<const Category> ranked = model.ranked();
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < ranked.size(); ++column) {
        const CategoryFacts& facts = *subject.terminology.facts(ranked[column]);
        if (facts.disease && !has[facts.category.index()] && !isIn(implied, facts.category) &&
            (facts.onlySex == Sex::Unknown || facts.onlySex == patient.sex) && age >= facts.youngest &&
            age <= facts.oldest) {
            columns.push_back(column);
        }
    }
    const auto last = columns.begin() + std::min<std::ptrdiff_t>(top.value_or(Category::count), std::ssize(columns));
    const auto highestFirst = [&](std::size_t column) { return std::pair(-scores[column], column); };
    if (last == columns.end()) {
        std::ranges::sort(columns, {}, highestFirst);
    } else {
        // The commonest diseases come first, so few of the later ones enter its heap.
        std::ranges::partial_sort(columns, last, {}, highestFirst);
    }

    const ModelId id = model.facts()->model;
    const std::span<const float> typical = model.typical(age, patient.sex == Sex::Female);
    std::vector<RankedDisease> diseases;
    diseases.reserve(last - columns.begin());
    for (const std::size_t column : std::span(columns.begin(), last)) {
        const CategoryFacts& facts = *subject.terminology.facts(ranked[column]);
        const double chance = chanceFrom(id, scores[column]);
        diseases.push_back({.category = facts.category,
                            .title = std::string(facts.title),
                            .bodySystem = facts.bodySystem,
                            .listedByDefault = facts.chronic &&
                                               !notCheckable().contains({.category = facts.category}) &&
                                               !isIn(nearlyHas, facts.category),
                            .score = scores[column],
                            .timesTypical = chance / typical[column]});
        if (id == ModelId::NextYear) {
            diseases.back().probability = chance;
            diseases.back().typical = typical[column];
        }
    }
    return diseases;
}

} // namespace prodrome

#include "graph/encoding.h"

#include <algorithm>
#include <cmath>

namespace prodrome {
namespace {

constexpr int quarterInDays = 91;

/// Gathers the mentions of one category or risk factor, which arrive in order of visit.
struct Mentions {
    float share = 0;
    float acute = 0;
    int visits = 0;
    int lastVisit = Diagnosis::noVisit;

    void add(const HistoryEntry& entry, float entryShare) {
        share = std::max(share, entryShare);
        acute = std::max(acute, entry.setting >= CareSetting::Emergency ? entryShare : 0.0F);
        visits += entry.visit != lastVisit ? 1 : 0;
        lastVisit = entry.visit;
    }
    [[nodiscard]] float logVisits() const { return share * std::log1p(static_cast<float>(visits)); }
};

Care careOf(CareSetting setting) {
    switch (setting) {
    case CareSetting::Outpatient:
        return Care::OutpatientVisits;
    case CareSetting::Emergency:
        return Care::EmergencyVisits;
    case CareSetting::Inpatient:
        return Care::HospitalStays;
    case CareSetting::Home:
        return Care::HomeVisits;
    default:
        return Care::Visits;
    }
}

std::vector<Link> linksOf(std::span<const HistoryEntry> entries) {
    struct Gathered {
        Category category;
        bool likeliest = false;
        Mentions mentions;
    };
    std::vector<Gathered> gathered;
    gathered.reserve(entries.size());
    // By category, one more than its place in `gathered`. Clearing all of it would cost more than a usual record.
    thread_local std::array<std::uint16_t, Category::count> numbers{};
    for (const HistoryEntry& entry : entries) {
        for (const Equivalent& reading : entry.meaning->equivalents) {
            std::uint16_t& number = numbers[reading.category.index()];
            if (number == 0 || number > gathered.size() || gathered[number - 1].category != reading.category) {
                gathered.push_back({reading.category});
                number = static_cast<std::uint16_t>(gathered.size());
            }
            Gathered* place = &gathered[number - 1];
            float share = 0;
            for (const Equivalent& other : entry.meaning->equivalents) {
                share += other.category == reading.category ? other.share : 0.0F;
            }
            place->mentions.add(entry, std::min(share, 1.0F));
            place->likeliest |= reading.category == entry.meaning->category();
        }
    }
    std::vector<Link> links;
    links.reserve(gathered.size());
    for (const auto& [category, likeliest, mentions] : gathered) {
        links.push_back({category, likeliest, mentions.share, mentions.logVisits(), mentions.acute});
    }
    std::ranges::sort(links, {}, &Link::category);
    return links;
}

std::array<float, factorFeatureCount> factorFeaturesOf(std::span<const HistoryEntry> entries) {
    std::array<Mentions, riskFactorCount> mentions;
    for (const HistoryEntry& entry : entries) {
        std::array<float, riskFactorCount> shares{};
        RiskFactors any;
        for (const Equivalent& reading : entry.meaning->equivalents) {
            const RiskFactors factors = riskFactorsOf(reading);
            any |= factors;
            for (int factor = 0; factors.any() && factor < riskFactorCount; ++factor) {
                shares[factor] += factors[factor] ? reading.share : 0.0F;
            }
        }
        for (int factor = 0; any.any() && factor < riskFactorCount; ++factor) {
            if (any[factor]) {
                mentions[factor].add(entry, std::min(shares[factor], 1.0F));
            }
        }
    }
    std::array<float, factorFeatureCount> features{};
    for (int factor = 0; factor < riskFactorCount; ++factor) {
        features[factor] = mentions[factor].share;
        features[riskFactorCount + factor] = mentions[factor].logVisits();
        features[2 * riskFactorCount + factor] = mentions[factor].acute;
    }
    return features;
}

} // namespace

CodedHistory codedHistoryOf(std::span<const HistoryEntry> entries, PartialDate asOf) {
    CodedHistory coded{.links = linksOf(entries)};
    const auto count = [&](Care care) -> float& { return coded.care[static_cast<std::size_t>(care)]; };

    const int quarterStart = asOf.dayNumber() - quarterInDays;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const int visit = entry->visit;
        std::bitset<careCount> kinds;
        kinds.set(static_cast<std::size_t>(Care::Visits));
        for (; entry != entries.end() && entry->visit == visit; ++entry) {
            kinds.set(static_cast<std::size_t>(careOf(entry->setting)));
            // A year alone does not say which quarter it was.
            if (entry->date.month() != 0 && entry->lastCoded.dayNumber() >= quarterStart) {
                kinds.set(static_cast<std::size_t>(Care::LastQuarterVisits));
            }
        }
        for (int kind = 0; visit != Diagnosis::noVisit && kind < careCount; ++kind) {
            coded.care[kind] += kinds[kind] ? 1.0F : 0.0F;
        }
    }
    for (const Link& link : coded.links) {
        if (link.likeliest) {
            ++count(Care::Categories);
            count(Care::AcuteCategories) += link.acute > 0 ? 1.0F : 0.0F;
            count(Care::UnvisitedCategories) += link.visits > 0 ? 0.0F : 1.0F;
        }
    }
    for (float& value : coded.care) {
        value = std::log1p(value);
    }
    count(Care::NoVisits) = count(Care::Visits) > 0 ? 0.0F : 1.0F;
    return coded;
}

Encoding encode(std::span<const HistoryEntry> current, PartialDate asOf, int age, Sex sex) {
    Encoding encoding{.age = age,
                      .female = sex == Sex::Female,
                      .all = codedHistoryOf(current, asOf),
                      .factors = factorFeaturesOf(current)};
    std::vector<HistoryEntry> others;
    others.reserve(current.size());
    for (const HistoryEntry& entry : current) {
        if (riskFactorsOf(*entry.meaning).none()) {
            others.push_back(entry);
            encoding.otherComorbidities |= entry.meaning->elixhauser;
        }
    }
    encoding.other = codedHistoryOf(others, asOf);
    encoding.otherFields = receptiveFieldsOf(visitGraphOf(others));
    return encoding;
}

std::vector<HistoryEntry> conditionsBeforeStroke(std::span<const HistoryEntry> entries,
                                                 const Terminology& terminology) {
    std::vector<HistoryEntry> conditions;
    for (const HistoryEntry& entry : entries) {
        if (terminology.facts(entry.meaning->category())->chronic &&
            !codes::strokeAftermath().contains(*entry.meaning)) {
            conditions.push_back({.diagnosis = entry.diagnosis, .meaning = entry.meaning, .visit = 0});
        }
    }
    return conditions;
}

} // namespace prodrome

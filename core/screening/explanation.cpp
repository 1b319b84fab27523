#include "screening/explanation.h"

#include "screening/eligibility.h"

#include <algorithm>
#include <future>
#include <set>

namespace prodrome {
namespace {

constexpr double smallestEffect = 0.01;
/// Past this many visits in a year, no single one matters, and only the latest are tried.
constexpr std::size_t mostVisitsTried = 40;
constexpr std::size_t mostLinks = 4;
constexpr std::size_t visitsForAThread = 100;

/// The record without one diagnosis or one visit.
struct Omission {
    std::optional<DiagnosisDriver> diagnosis;
    int visit = Diagnosis::noVisit;
    std::vector<HistoryEntry> rest;
};

template <typename LeftOut>
std::vector<HistoryEntry> without(std::span<const HistoryEntry> entries, const LeftOut& leftOut) {
    std::vector<HistoryEntry> rest;
    std::ranges::remove_copy_if(entries, std::back_inserter(rest), leftOut);
    return rest;
}

/// `lead` names the diagnosis, and `belongs` picks all of its codes.
template <typename Belongs>
Omission omissionOf(const Subject& subject, const Meaning& lead, const Belongs& belongs) {
    const auto isPart = [&](const HistoryEntry& entry) { return belongs(*entry.meaning); };
    std::set<int> visits;
    std::set<Category> related;
    for (const HistoryEntry& entry : subject.history.entries) {
        if (isPart(entry)) {
            visits.insert(entry.visit);
            related.insert(entry.meaning->category());
        }
    }
    visits.erase(Diagnosis::noVisit);
    related.erase(lead.category());
    // A status category's own title, such as "Personal history of certain other diseases", says nothing.
    const CategoryFacts& facts = *subject.terminology.facts(lead.category());
    const bool isStatusFactor = facts.bodySystem == BodySystem::Status && riskFactorsOf(lead).any();
    return {.diagnosis = DiagnosisDriver{.category = lead.category(),
                                         .title = std::string(isStatusFactor ? lead.title : facts.title),
                                         .visits = {visits.begin(), visits.end()},
                                         .related = {related.begin(), related.end()}},
            .rest = without(subject.current, isPart)};
}

/// One for each risk factor, each other category, and each recent visit.
std::vector<Omission> omissionsOf(const Subject& subject) {
    std::vector<Omission> omissions;
    std::set<Category> named;
    std::map<Category, int> mentions;
    for (const HistoryEntry& entry : subject.history.entries) {
        ++mentions[entry.meaning->category()];
    }
    for (int factor = 0; factor < riskFactorCount; ++factor) {
        const auto belongs = [&](const Meaning& meaning) { return riskFactorsOf(meaning).test(factor); };
        // The code that is most purely this factor, then the most often coded, names it.
        const auto purity = [&](const Meaning* meaning) {
            return std::tuple(meaning->category().letter() == 'Z', riskFactorsOf(*meaning).count(),
                              -mentions[meaning->category()], meaning->category());
        };
        const Meaning* lead = nullptr;
        for (const HistoryEntry& entry : subject.current) {
            if (belongs(*entry.meaning) && (lead == nullptr || purity(entry.meaning) < purity(lead))) {
                lead = entry.meaning;
            }
        }
        if (lead != nullptr && named.insert(lead->category()).second) {
            omissions.push_back(omissionOf(subject, *lead, belongs));
        }
    }
    std::set<int, std::greater<>> visits;
    for (const HistoryEntry& entry : subject.current) {
        const Category category = entry.meaning->category();
        if (riskFactorsOf(*entry.meaning).none() && named.insert(category).second) {
            omissions.push_back(omissionOf(subject, *entry.meaning, [&](const Meaning& meaning) {
                return meaning.category() == category && riskFactorsOf(meaning).none();
            }));
        }
        visits.insert(entry.visit);
    }
    visits.erase(Diagnosis::noVisit);
    visits.erase(std::next(visits.begin(), static_cast<std::ptrdiff_t>(std::min(visits.size(), mostVisitsTried))),
                 visits.end());
    for (const int visit : visits) {
        omissions.push_back({.visit = visit, .rest = without(subject.current, [&](const HistoryEntry& entry) {
                                                 return entry.visit == visit;
                                             })});
    }
    return omissions;
}

Scores scoresOf(const Model& model, const std::vector<Encoding>& encodings) {
    std::vector<const Encoding*> batch(encodings.size());
    std::ranges::transform(encodings, batch.begin(), [](const Encoding& encoding) { return &encoding; });
    return model.score(batch);
}

Explanation explanationOf(ModelId model, double chance, std::span<const Omission> omissions, const Scores& scores,
                          std::size_t column) {
    Explanation explanation;
    for (std::size_t index = 0; index < omissions.size(); ++index) {
        const double ratio = chance / chanceFrom(model, scores.row(index)[column]);
        if (std::abs(ratio - 1) < smallestEffect) {
            continue;
        }
        if (omissions[index].diagnosis) {
            explanation.diagnoses.emplace_back(*omissions[index].diagnosis).ratio = ratio;
        } else {
            explanation.visits.push_back({omissions[index].visit, ratio});
        }
    }
    const auto strength = [](const auto& driver) { return std::abs(std::log(driver.ratio)); };
    std::ranges::stable_sort(explanation.diagnoses, std::greater(), strength);
    std::ranges::stable_sort(explanation.visits, std::greater(), strength);
    return explanation;
}

/// The model picks the diagnoses, strongest first; the cohort's counts show the patients behind each.
std::vector<SimilarPatients> linksTo(const RankedDisease& disease, const Model& model, std::size_t column) {
    std::vector<SimilarPatients> links;
    for (const DiagnosisDriver& driver : disease.explanation.diagnoses) {
        const std::optional<Association> found = model.association(driver.category, column);
        if (driver.ratio > 1 && found && found->share > found->overallShare && found->overallShare > 0 &&
            links.size() < mostLinks) {
            links.push_back(
                {driver.category, driver.title, found->patients, found->share, found->share / found->overallShare});
        }
    }
    return links;
}

void explainRanking(Ranking& ranking, const Model& model, std::span<const Omission> omissions, const Scores& scores,
                    int explainedDiseases) {
    const ModelId id = model.facts()->model;
    int place = 0;
    int listed = 0;
    for (RankedDisease& disease : ranking.diseases) {
        const bool isAmongFirst = place++ < explainedDiseases;
        if ((disease.listedByDefault && listed++ < explainedDiseases) || isAmongFirst) {
            const auto column =
                static_cast<std::size_t>(std::ranges::find(model.ranked(), disease.category) - model.ranked().begin());
            disease.explanation = explanationOf(id, chanceFrom(id, disease.score), omissions, scores, column);
            disease.links = linksTo(disease, model, column);
        }
    }
}

/// Each model on a thread of its own.
void explainResults(Subject& subject, const Models& models, int explainedDiseases) {
    std::vector<Omission> omissions;
    std::map<Reading, std::shared_future<std::vector<Encoding>>> encodings;
    const auto encodeAll = [&](Reading reading) {
        std::vector<Encoding> read;
        read.reserve(omissions.size());
        for (const Omission& omission : omissions) {
            read.push_back(subject.encodingFor(reading, omission.rest));
        }
        return read;
    };
    const auto explainOne = [&](const Model* model, const std::shared_future<std::vector<Encoding>>& read) {
        const ModelId id = model->facts()->model;
        const Scores scores = scoresOf(*model, read.get());
        if (isRanking(id)) {
            explainRanking(subject.assessment.rankings.at(id), *model, omissions, scores, explainedDiseases);
        } else {
            Risk& risk = subject.assessment.risks.at(id);
            risk.explanation = explanationOf(id, risk.probability, omissions, scores, 0);
        }
    };
    std::vector<std::future<void>> underWay;
    for (const auto& [id, model] : models) {
        if (reasonToWithhold(subject, id, model.get())) {
            continue;
        }
        if (underWay.empty()) {
            omissions = omissionsOf(subject);
        }
        auto& read = encodings[readingOf(id)];
        if (!read.valid()) {
            read = std::async(std::launch::deferred, encodeAll, readingOf(id));
        }
        underWay.push_back(std::async(std::launch::async, explainOne, model.get(), read));
    }
    std::ranges::for_each(underWay, &std::future<void>::get);
}

/// Fills in every visit whose number leaves `share` when divided by `shares`.
void addRiskAfterVisits(Subject& subject, const Model& stroke, int share, int shares) {
    constexpr std::size_t mostAtOnce = 256;
    const Patient& patient = subject.patient();
    std::vector<Encoding> encodings;
    std::vector<int> visits;
    const auto score = [&] {
        const Scores scores = scoresOf(stroke, encodings);
        for (std::size_t index = 0; index < visits.size(); ++index) {
            subject.assessment.visits[visits[index]].strokeRisk = probabilityFrom(scores.logOdds[index]);
        }
        encodings.clear();
        visits.clear();
    };
    int visit = 0;
    replay(subject.history, [&](PartialDate asOf, std::span<const HistoryEntry> current) {
        if (const std::optional<int> age = patient.ageOn(asOf);
            visit % shares == share && age >= stroke.facts()->youngest) {
            encodings.push_back(encode(current, asOf, *age, patient.sex));
            visits.push_back(visit);
        }
        if (visits.size() == mostAtOnce) {
            score();
        }
        ++visit;
    });
    score();
}

void describeRecord(Subject& subject) {
    Assessment& assessment = subject.assessment;
    const History& history = subject.history;
    for (std::size_t index = 0; index < history.use.size(); ++index) {
        const Diagnosis& diagnosis = subject.patient().diagnoses[index];
        const Meaning* meaning = subject.terminology.find(diagnosis.system, diagnosis.code);
        assessment.entries.push_back({history.use[index], meaning ? std::optional(meaning->category()) : std::nullopt,
                                      meaning ? std::string(meaning->title) : diagnosis.text});
    }
    for (const HistoryVisit& visit : history.visits) {
        assessment.visits.push_back({visit.date, visit.setting});
    }
    for (const HistoryEntry& entry : history.entries) {
        if (entry.visit != Diagnosis::noVisit) {
            assessment.visits[entry.visit].entries.push_back(entry.diagnosis);
        }
    }
    assessment.graph = visitGraphOf(history.entries);
    for (const VisitGraph::Vertex& vertex : assessment.graph.vertices) {
        const CategoryFacts& facts = *subject.terminology.facts(vertex.category);
        assessment.vertexLabels.push_back({std::string(facts.title), facts.bodySystem, facts.chronic});
    }
}

} // namespace

void explain(Subject& subject, const Models& models, int explainedDiseases) {
    describeRecord(subject);
    std::vector<std::future<void>> timeline;
    const auto stroke = models.find(ModelId::Stroke);
    if (stroke != models.end() && !subject.assessment.risks.at(ModelId::Stroke).withheld) {
        const auto shares = static_cast<int>(std::min<std::size_t>(1 + subject.history.visits.size() / visitsForAThread,
                                                                   std::max(1U, std::thread::hardware_concurrency())));
        for (int share = 0; share < shares; ++share) {
            timeline.push_back(std::async(std::launch::async, addRiskAfterVisits, std::ref(subject),
                                          std::cref(*stroke->second), share, shares));
        }
    }
    explainResults(subject, models, explainedDiseases);
    std::ranges::for_each(timeline, &std::future<void>::get);
}

} // namespace prodrome

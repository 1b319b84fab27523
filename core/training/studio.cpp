#include "training/studio.h"

#include "models/model_lookup.h"
#include "training/contest.h"
#include "training/model_texts.h"

namespace prodrome {
namespace {

struct Minimum {
    int cases = 0;
    int events = 0;
};

/// With 20 events a level that is off by a factor of two shows, and with 30 a new level is within about a third. The
/// events of `next-year` are spread over a hundred diseases.
Minimum minimumFor(StudioJob job, ModelId model) {
    using Minimums = std::array<Minimum, 4>;
    constexpr Minimums risk{{{0, 20}, {0, 30}, {0, 50}, {200, 50}}};
    constexpr Minimums nextYear{{{0, 30}, {0, 50}, {0, 200}, {200, 50}}};
    constexpr Minimums coexisting{{{100}, {}, {500}, {500}}};
    return (model == ModelId::NextYear ? nextYear
            : isRanking(model)         ? coexisting
                                       : risk)
        .at(static_cast<std::size_t>(job));
}

std::optional<Refusal> shortfallOf(StudioJob job, const CohortFlow& flow) {
    using enum Refusal::Cause;
    const Minimum minimum = minimumFor(job, flow.model);
    for (const Refusal& need :
         {Refusal{TooFewEvents, flow.events, minimum.events},
          Refusal{TooFewWithoutEvent, flow.cases - flow.events, isRanking(flow.model) ? 0 : minimum.events},
          Refusal{TooFewCases, flow.cases, minimum.cases}}) {
        if (need.found < need.needed) {
            return need;
        }
    }
    return std::nullopt;
}

template <typename Measure>
int ninetyNinthPercentile(const std::vector<Case>& cases, const Measure& measure) {
    std::vector<int> values;
    for (const Case& one : cases) {
        if (one.ofMainCohort) {
            values.push_back(measure(one.encoding));
        }
    }
    const auto place = values.begin() + std::ssize(values) * 99 / 100;
    std::ranges::nth_element(values, place);
    return *place;
}

/// The categories of at least `smallestCount` people, the most frequent first.
std::vector<Category> frequentCategories(const std::vector<Case>& cases) {
    std::vector<float> people(Category::count);
    std::vector<std::uint32_t> lastPerson(Category::count);
    for (const Case& one : cases) {
        for (const Link& link : one.encoding.all.links) {
            if (std::exchange(lastPerson[link.category.index()], one.person) != one.person) {
                people[link.category.index()] += link.share;
            }
        }
    }
    std::vector<Category> categories;
    for (int index = 0; index < Category::count; ++index) {
        if (people[index] >= smallestCount) {
            categories.push_back(Category::fromIndex(index));
        }
    }
    std::ranges::stable_sort(categories, std::greater(), [&](Category category) { return people[category.index()]; });
    return categories;
}

Features featuresOf(const Study& study) {
    const auto categoriesOf = [](const Encoding& encoding) {
        return static_cast<int>(std::ranges::count(encoding.all.links, true, &Link::likeliest));
    };
    Features features{Vocabulary(frequentCategories(study.cases), study.terminology),
                      ninetyNinthPercentile(study.cases, [](const Encoding& encoding) { return encoding.age; }),
                      std::max(1, ninetyNinthPercentile(study.cases, categoriesOf)), study.features.device};
    requireAtLeast(2, features.vocabulary.size(), Refusal::Cause::TooFewCommonDiagnoses);
    return features;
}

using BuildCases = std::vector<Case> (*)(std::span<const Cohort>, const Terminology&, const CaseOptions&);

BuildCases casesOf(ModelId model) {
    return model == ModelId::Coexisting ? recordCases : model == ModelId::StrokeFatal ? stayCases : followUpCases;
}

/// Runs the job for models that have the same cases.
class Bench {
public:
    Bench(std::span<const Cohort> cohorts, const Terminology& terminology, const StudioRequest& request,
          BuildCases build)
        : m_request(request),
          m_study{{},
                  {.vocabulary = Vocabulary({}, terminology),
                   .device = usableDevice(request.options.device) == Device::Cuda ? at::kCUDA : at::kCPU},
                  terminology,
                  request.options} {
        const Progress progress = [this](double shareDone) {
            m_study.report("Cases", shareDone);
            return true;
        };
        m_study.cases = build(cohorts, terminology, {request.observedTo, progress, &m_flow});
    }

    [[nodiscard]] StudioResult admit(ModelId model) const {
        StudioResult result{.flow = flowOf(model, m_flow, m_study.cases, m_study.terminology)};
        if (m_request.cohortBuilt) {
            m_request.cohortBuilt(result.flow);
        }
        result.refusal = shortfallOf(m_request.job, result.flow);
        return result;
    }

    void run(StudioResult& result) {
        try {
            work(result);
        } catch (const Refusal& refusal) {
            result = {result.flow, refusal};
        }
    }

private:
    struct Stored {
        /// The one in use first.
        std::vector<Entrant> entrants;
        ModelFile inUse;
    };

    [[nodiscard]] Stored load(ModelId model) const {
        Stored stored;
        const auto add = [&](Contender contender, const std::filesystem::path& path) {
            const auto loaded = readModelFileOf(model, path).and_then([&](ModelFile file) {
                if (stored.entrants.empty()) {
                    stored.inUse = file;
                }
                return Model::from(std::move(file), m_study.terminology, m_request.options.device);
            });
            if (!loaded) {
                throw Refusal{.cause = Refusal::Cause::UnusableModel, .detail = whyNotUsed(path, loaded.error()) + "."};
            }
            stored.entrants.push_back({contender, *loaded});
        };
        if (const auto local = localModelPath(m_request.localModels, model)) {
            add(Contender::Local, *local);
        }
        add(Contender::Bundled, modelPath(m_request.bundledModels, model));
        return stored;
    }

    void work(StudioResult& result) {
        const ModelId model = result.flow.model;
        const bool isAfresh = m_request.job == StudioJob::TrainAfresh;
        const bool compares = m_request.compares || !isAfresh;
        requirePeople(model);
        const Stored stored = compares ? load(model) : Stored();
        const ModelFile& start = stored.inUse;
        if (!isAfresh) {
            m_study.features = {Vocabulary(start.vocabulary, m_study.terminology), start.facts.ageCap,
                                start.facts.usualMostCategories, m_study.features.device};
        }
        if (m_request.job == StudioJob::Validate) {
            result.comparison = compare(model, m_study, nullptr, stored.entrants);
            return;
        }
        const bool tunes = m_request.job == StudioJob::FineTune;
        Fitted fitted = isAfresh                       ? trainAfresh(model)
                        : model == ModelId::Coexisting ? tuneCoexisting(start, m_study)
                        : model == ModelId::NextYear   ? adaptNextYear(start, m_study, tunes)
                                                       : adaptRisk(start, m_study, tunes);
        Model::addKnownAnswers(fitted.file, m_study.terminology);
        if (compares) {
            result.comparison = compare(model, m_study, &fitted, stored.entrants);
        }
        if (!isAfresh) {
            fitted.file.facts =
                describeAdapted(start.facts, tunes, m_request.options, m_study.folds(), *result.comparison);
        }
        result.file = std::move(fitted.file);
    }

    /// A few patients who come back again and again could give any number of events.
    void requirePeople(ModelId model) const {
        if (!isRanking(model)) {
            std::set<std::uint32_t> people;
            for (const Case* one : m_study.measured(model)) {
                if (one->label(outcomeOf(model)) == Label::Yes) {
                    people.insert(one->person);
                }
            }
            requireAtLeast(smallestCount, std::ssize(people), Refusal::Cause::TooFewPeopleWithEvent);
        }
    }

    [[nodiscard]] Fitted trainAfresh(ModelId model) {
        if (!m_outcomes) {
            m_study.features = featuresOf(m_study);
        }
        if (model == ModelId::Coexisting) {
            return trainCoexisting(m_study);
        }
        if (!m_outcomes) {
            m_outcomes = fitOutcomes(m_study);
        }
        return isRanking(model) ? trainNextYear(m_study, *m_outcomes) : trainRisk(model, m_study, *m_outcomes);
    }

    const StudioRequest& m_request;
    CohortFlow m_flow;
    Study m_study;
    /// The outcome networks, which the models that are trained afresh share.
    std::optional<OutcomeFits> m_outcomes;
};

} // namespace

std::vector<StudioResult> runStudio(std::span<const Cohort> cohorts, const Terminology& terminology,
                                    const StudioRequest& request) try {
    std::vector<StudioResult> results;
    for (const ModelId model : request.options.models) {
        results.push_back({.flow = {.model = model}});
        if (model == ModelId::Coexisting && request.job == StudioJob::Recalibrate) {
            results.back().refusal = {Refusal::Cause::NoProbabilities};
        }
    }
    for (const BuildCases build : {recordCases, stayCases, followUpCases}) {
        std::optional<Bench> bench;
        std::vector<StudioResult*> admitted;
        for (StudioResult& result : results) {
            if (!result.refusal && casesOf(result.flow.model) == build) {
                result =
                    (bench ? *bench : bench.emplace(cohorts, terminology, request, build)).admit(result.flow.model);
                admitted.push_back(&result);
            }
        }
        for (StudioResult* result : admitted) {
            if (!result->refusal) {
                bench->run(*result);
            }
        }
    }
    return results;
} catch (const TrainingCancelled&) {
    return {};
}

} // namespace prodrome

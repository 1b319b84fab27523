#include "models/networks/cldd_published.h"
#include "papers/fitting.h"
#include "papers/linked_cohort.h"

#include <chrono>

namespace prodrome::papers {
namespace {

constexpr double clddDropout = 0.1;
constexpr double clddPenalty = 1e-5;
constexpr int listLength = 20;
/// The paper's columns for race stay zero, so that the network has the published size and reads no race.
constexpr int raceColumns = 33;
constexpr int demographicColumns = ageGroupCount + 2 + raceColumns;

at::Tensor demographicsOf(const LinkedCohort& cohort) {
    const at::Tensor columns = at::zeros({std::ssize(cohort.patients), demographicColumns});
    float* row = columns.data_ptr<float>();
    for (const LinkedPatient& patient : cohort.patients) {
        if (patient.ageGroup) {
            row[*patient.ageGroup] = 1;
        }
        row[ageGroupCount] = patient.sex == Sex::Male ? 1 : 0;
        row[ageGroupCount + 1] = patient.sex == Sex::Female ? 1 : 0;
        row += demographicColumns;
    }
    return columns;
}

SparseRows knownLinksOf(const LinkedCohort& cohort) {
    SparseRows links{.columnCount = cohort.diseaseCount};
    for (const LinkedPatient& patient : cohort.patients) {
        for (const int disease : patient.known()) {
            links.add(disease, 1);
        }
        links.endRow();
    }
    return links;
}

/// Goes through the known links in a new order each epoch, and pairs each with a disease that the patient is not
/// known to have. A hidden disease may be drawn, since training must not know it.
class TripleSampler {
public:
    explicit TripleSampler(const LinkedCohort& cohort) : m_cohort(cohort) {
        for (int patient = 0; patient < std::ssize(cohort.patients); ++patient) {
            for (const int disease : cohort.patients[patient].known()) {
                if (cohort.patients[patient].knownCount < cohort.diseaseCount) {
                    m_links.emplace_back(patient, disease);
                }
            }
        }
    }

    [[nodiscard]] std::int64_t linkCount() const { return std::ssize(m_links); }

    [[nodiscard]] cldd::published::Triples next(int count, std::mt19937_64& random) {
        cldd::published::Triples triples;
        for (; count > 0; --count, m_next = (m_next + 1) % m_links.size()) {
            if (m_next == 0) {
                std::ranges::shuffle(m_links, random);
            }
            const auto [patient, had] = m_links[m_next];
            int other = had;
            while (std::ranges::count(m_cohort.patients[patient].known(), other) > 0) {
                other = static_cast<int>(random() % m_cohort.diseaseCount);
            }
            triples.patients.push_back(patient);
            triples.had.push_back(had);
            triples.notHad.push_back(other);
        }
        return triples;
    }

private:
    const LinkedCohort& m_cohort;
    std::vector<std::pair<int, int>> m_links;
    std::size_t m_next = 0;
};

void fitPublishedCldd(cldd::published::Network& network, const LinkedCohort& cohort, Noise& noise,
                      Experiment& experiment) {
    const Settings& settings = experiment.settings;
    TripleSampler sampler(cohort);
    if (sampler.linkCount() == 0) {
        throw Stopped{{PaperError::TooFewPatients, "Every patient has every code, so there is nothing to rank."}};
    }
    const std::int64_t stepsPerEpoch = (sampler.linkCount() + settings.batchSize - 1) / settings.batchSize;
    const std::int64_t steps = settings.steps > 0 ? settings.steps : settings.epochs * stepsPerEpoch;
    experiment.count("steps an epoch", stepsPerEpoch);
    experiment.count("steps taken", steps);

    // The paper adds the penalty to the sum of a batch's losses, and this loss is their mean.
    Optimiser optimiser = plainAdam(network.weights, settings, 2 * clddPenalty / settings.batchSize);
    std::vector<double> seconds;
    for (std::int64_t step = 1; step <= steps; ++step) {
        const auto start = std::chrono::steady_clock::now();
        const at::Tensor loss =
            network.loss(sampler.next(settings.batchSize, noise.engine()), {.noise = &noise, .layer = clddDropout});
        loss.backward();
        optimiser.step();
        const auto value = loss.item<double>();
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        experiment.report("CLDD", static_cast<double>(step) / static_cast<double>(steps), value);
    }
    const std::span timed = std::span(seconds).subspan(steps > 1 ? 1 : 0);
    std::ranges::sort(timed);
    experiment.findings.secondsPerStep = (timed[(timed.size() - 1) / 2] + timed[timed.size() / 2]) / 2;
}

void rankHiddenLinks(const cldd::published::Network& network, const LinkedCohort& cohort, Experiment& experiment) {
    std::vector<int> tested;
    std::vector<float> popularity(cohort.diseaseCount);
    for (int patient = 0; patient < std::ssize(cohort.patients); ++patient) {
        for (const int disease : cohort.patients[patient].known()) {
            ++popularity[disease];
        }
        if (!cohort.patients[patient].hidden().empty()) {
            tested.push_back(patient);
        }
    }
    if (tested.empty()) {
        experiment.findings.notes.emplace_back("No link is hidden, so nothing is ranked.");
        return;
    }

    const c10::NoGradGuard noGradient;
    const cldd::published::Embeddings embeddings = network.embed(tested);
    RankingTally byNetwork(listLength);
    RankingTally byPopularity(listLength);
    std::int64_t done = 0;
    forEachBatch(tested, 512, [&](std::span<const int> batch) {
        const std::vector<float> scores =
            valuesOf(at::linear(embeddings.patients.narrow(0, done, std::ssize(batch)), embeddings.diseases));
        for (std::size_t row = 0; row < batch.size(); ++row) {
            const LinkedPatient& patient = cohort.patients[batch[row]];
            byNetwork.add(std::span(scores).subspan(row * popularity.size(), popularity.size()), patient.known(),
                          patient.hidden());
            byPopularity.add(popularity, patient.known(), patient.hidden());
        }
        done += std::ssize(batch);
        experiment.report("Ranking", static_cast<double>(done) / static_cast<double>(tested.size()));
    });
    experiment.findings.results = {{{{"method", "CLDD"}}, byNetwork.measures()},
                                   {{{"method", "Popularity"}}, byPopularity.measures()}};
}

} // namespace

void rerunCldd(Cohort patients, Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const LinkedCohort cohort = linkedCohortOf(patients, experiment);
    patients = Cohort();

    Noise noise = noiseFor(experiment);
    cldd::published::Network network(
        knownLinksOf(cohort),
        (settings.demographics ? demographicsOf(cohort) : at::zeros({std::ssize(cohort.patients), 0}))
            .to(noise.device()),
        {.layers = settings.layers, .hops = settings.hops}, noise);
    fitPublishedCldd(network, cohort, noise, experiment);
    rankHiddenLinks(network, cohort, experiment);
    experiment.findings.notes.emplace_back("The paper's network reads race. This one does not.");
}

} // namespace prodrome::papers

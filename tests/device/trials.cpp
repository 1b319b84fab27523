#include "tests/device/trials.h"

#include "models/networks/cldd_published.h"
#include "models/networks/gcnn.h"
#include "models/networks/patient_network.h"

namespace prodrome::test {
namespace {

constexpr int patientCount = 48;
constexpr int diseaseCount = 24;
constexpr int traitCount = 3;

/// Odd patients have diseases of the second half and the outcome, even ones diseases of the first half.
struct Cohort {
    SparseRows links{.columnCount = diseaseCount};
    at::Tensor diseases;
    at::Tensor traits;
    at::Tensor outcomes;

    explicit Cohort(Noise& noise) : traits(noise.normal({patientCount, traitCount}, 1)) {
        constexpr int half = diseaseCount / 2;
        std::vector<float> dense(std::size_t{patientCount} * diseaseCount);
        std::vector<float> odd;
        for (int patient = 0; patient < patientCount; ++patient) {
            const int first = static_cast<int>(noise.engine()() % half);
            for (int count = 0; count <= patient % 5; ++count) {
                const int disease = patient % 2 * half + (first + 5 * count) % half;
                links.add(disease, 1);
                dense[patient * diseaseCount + disease] = 1;
            }
            links.endRow();
            odd.push_back(static_cast<float>(patient % 2));
        }
        diseases = tensorOf(dense, noise.device()).view({patientCount, diseaseCount});
        outcomes = tensorOf(odd, noise.device());
    }
};

Trial riskTrial(const Weights& weights, const Cohort& cohort, const std::function<at::Tensor(Noise*)>& logOdds) {
    return {weights,
            [=](Noise* noise) { return at::binary_cross_entropy_with_logits(logOdds(noise), cohort.outcomes); },
            [=] { return logOdds(nullptr); }};
}

Trial clddForNewPatients(Noise& noise) {
    const Cohort cohort(noise);
    const cldd::Patients patients{cohort.links, cohort.links, cohort.traits};
    const Weights weights = cldd::initialWeights({.diseases = diseaseCount,
                                                  .inputs = diseaseCount,
                                                  .traits = traitCount,
                                                  .outputs = diseaseCount,
                                                  .readout = 32},
                                                 noise);
    const auto loss = [=](Noise* masks) {
        const double rate = masks != nullptr ? 0.1 : 0;
        const cldd::Dropout dropout{masks, rate, rate, rate};
        const cldd::Propagation graph = cldd::propagate(weights, patients, dropout);
        return -(cldd::scores(weights, graph.patients, graph.diseases, dropout).log_softmax(1) * cohort.diseases)
                    .mean();
    };
    const auto scores = [=] {
        const cldd::Propagation graph = cldd::propagate(weights, patients);
        return cldd::scores(weights, cldd::embedNewPatients(weights, patients, at::cat(graph.diseaseHops, 1)),
                            graph.diseases);
    };
    return {weights, loss, scores};
}

Trial clddAsPublished(Noise& noise) {
    const Cohort cohort(noise);
    const cldd::published::Network network(cohort.links, cohort.traits, {}, noise);
    cldd::published::Triples triples;
    for (int patient = 0; patient < patientCount; ++patient) {
        const int had = cohort.links.columns[cohort.links.offsets[patient]];
        triples.patients.push_back(patient);
        triples.had.push_back(had);
        triples.notHad.push_back((had + diseaseCount / 2) % diseaseCount);
    }
    const auto loss = [=](Noise* masks) {
        return network.loss(triples, {.noise = masks, .layer = masks != nullptr ? 0.1 : 0});
    };
    const auto scores = [=] {
        const cldd::published::Embeddings joined = network.embed(triples.patients);
        return joined.patients.mm(joined.diseases.t());
    };
    return {network.weights, loss, scores, {.steps = 30, .peakRate = 1e-3, .weightDecay = 1e-5, .constant = true}};
}

template <gcnn::Architecture architecture>
Trial convolutionalNetwork(Noise& noise) {
    const Cohort cohort(noise);
    const gcnn::Shape shape{.fields = 15, .fieldSize = 5, .attributes = 2};
    gcnn::Graphs graphs{{.columnCount = diseaseCount},
                        noise.normal({patientCount, shape.fields, shape.fieldSize, shape.attributes}, 0.1)};
    for (int patient = 0; patient < patientCount; ++patient) {
        const int first = cohort.links.offsets[patient];
        const int count = cohort.links.offsets[patient + 1] - first;
        for (int field = 0; field < shape.fields; ++field) {
            for (int place = 0; place < shape.fieldSize; ++place) {
                if (place < count) {
                    graphs.vertices.add(cohort.links.columns[first + (field + place) % count], 1);
                }
                graphs.vertices.endRow();
            }
        }
    }
    Weights weights;
    gcnn::addWeights(weights, architecture, shape, noise.normal({diseaseCount, 8}, 1), noise);
    Trial trial =
        riskTrial(weights, cohort, [=](Noise* masks) { return gcnn::logOdds(weights, architecture, graphs, masks); });
    trial.schedule.peakRate = 5e-4;
    return trial;
}

template <patient_network::Architecture architecture>
Trial patientNetwork(Noise& noise) {
    const auto nodesOf = [](const Cohort& cohort) {
        return patient_network::Nodes{cohort.diseases, cohort.traits + cohort.outcomes.unsqueeze(1)};
    };
    const Cohort profiles(noise);
    const Cohort cohort(noise);
    Weights weights;
    patient_network::addWeights(weights, architecture, nodesOf(profiles), profiles.outcomes + 11, noise);
    Trial trial = riskTrial(weights, cohort, [=, nodes = nodesOf(cohort)](Noise* masks) {
        return patient_network::logOdds(weights, architecture, nodes, masks);
    });
    trial.schedule.peakRate = 5e-3;
    return trial;
}

} // namespace

std::vector<NamedTrial> trials() {
    return {{"CLDD", clddForNewPatients},
            {"CLDD, published", clddAsPublished},
            {"GCNN, stroke", convolutionalNetwork<gcnn::Architecture::Stroke>},
            {"GCNN, fatal", convolutionalNetwork<gcnn::Architecture::Fatal>},
            {"GCN", patientNetwork<patient_network::Architecture::Gcn>},
            {"GAT", patientNetwork<patient_network::Architecture::Gat>}};
}

} // namespace prodrome::test

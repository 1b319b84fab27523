#include "models/networks/patient_network.h"
#include "papers/balanced_cohort.h"
#include "papers/centralities.h"
#include "papers/fitting.h"

namespace prodrome::papers {
namespace {

/// 60, 20 and 20 in a hundred.
struct ThreeWaySplit : Split {
    std::vector<int> validation;
};

ThreeWaySplit threeWaySplitOf(std::span<const Sample> samples, std::mt19937_64& random) {
    const std::vector<Split> fifths = foldsOf(samples, 5, random);
    ThreeWaySplit split{{.test = fifths[0].test}, fifths[1].test};
    std::ranges::set_difference(fifths[0].training, split.validation, std::back_inserter(split.training));
    return split;
}

at::Tensor denseOf(const Design& design, at::Device device) {
    std::vector<float> values;
    for (const std::vector<float>& row : design) {
        values.insert(values.end(), row.begin(), row.end());
    }
    return tensorOf(values, device).view({std::ssize(design), -1});
}

Design sideBySide(Design left, const Design& right) {
    for (std::size_t row = 0; row < left.size(); ++row) {
        left[row].insert(left[row].end(), right[row].begin(), right[row].end());
    }
    return left;
}

/// Every node takes part in each step, and only the training nodes' labels are read. The predictions are those of
/// the epoch with the least validation loss.
std::vector<Prediction> networkPredictions(Network network, const std::vector<float>& edges, const Design& design,
                                           std::span<const Sample> samples, const ThreeWaySplit& split, Noise noise,
                                           const std::string& stage, const Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const auto architecture =
        network == Network::Gcn ? patient_network::Architecture::Gcn : patient_network::Architecture::Gat;
    const at::Tensor features = denseOf(design, noise.device());
    const at::Tensor adjacency = tensorOf(edges, noise.device()).view({features.size(0), -1}).fill_diagonal_(1);
    Weights weights;
    patient_network::addLayers(weights, architecture, features.size(1), noise);
    const auto logOddsOfAll = [&](Noise* dropout) {
        return patient_network::logOddsInWholeNetwork(weights, architecture, adjacency, features, dropout);
    };
    const auto rowsOf = [](const at::Tensor& all, const std::vector<int>& nodes) {
        return all.index_select(0, tensorOf(nodes, all.device()));
    };

    Optimiser optimiser = plainAdam(weights, settings);
    at::Tensor best;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (int epoch = 0, bestEpoch = 0; epoch < settings.epochs && epoch - bestEpoch <= settings.patience; ++epoch) {
        crossEntropy(rowsOf(logOddsOfAll(&noise), split.training), samples, split.training).backward();
        optimiser.step();
        const c10::NoGradGuard noGradient;
        const at::Tensor logOdds = logOddsOfAll(nullptr);
        const auto loss = crossEntropy(rowsOf(logOdds, split.validation), samples, split.validation).item<double>();
        experiment.report(stage, static_cast<double>(epoch) / settings.epochs, loss);
        if (loss < leastLoss) {
            leastLoss = loss;
            bestEpoch = epoch;
            best = logOdds;
        }
    }
    experiment.report(stage, 1, leastLoss);
    std::vector<Prediction> predictions;
    addPredictions(predictions, rowsOf(best, split.test), samples, split.test);
    return predictions;
}

template <typename Value>
std::vector<Value> chosenOrBoth(std::optional<Value> choice, Value first, Value second) {
    return choice ? std::vector{*choice} : std::vector{first, second};
}

} // namespace

void rerunPatientNetwork(Cohort patients, Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const BalancedCohort cohort = balancedCohortOf(patients, experiment);
    patients = Cohort();
    const ThreeWaySplit split = threeWaySplitOf(cohort.samples, experiment.random);
    experiment.count("patients to train on", std::ssize(split.training));
    experiment.count("patients to stop early by", std::ssize(split.validation));
    experiment.count("patients to test on", std::ssize(split.test));
    // All variants start from one seed, so that none depends on which others are run.
    const std::mt19937_64 start = experiment.random;

    for (const bool weighted : chosenOrBoth(settings.edgeWeights, true, false)) {
        const std::vector<float> edges = cohort.adjacency(weighted);
        for (const bool central : chosenOrBoth(settings.centralities, false, true)) {
            const std::string variant = weighted ? ", weighted" : ", unweighted";
            Design design = cohort.features;
            if (central) {
                design = sideBySide(std::move(design), centralitiesOf(edges, static_cast<int>(cohort.samples.size())));
                scaleColumns(design);
                experiment.report("Centralities" + variant, 1);
            }
            const auto addRow = [&](const std::string& method, const std::vector<Prediction>& predictions) {
                const Classification result = classificationOf(predictions);
                experiment.findings.results.push_back({{{"method", method},
                                                        {"edge_weights", weighted ? "on" : "off"},
                                                        {"centralities", central ? "on" : "off"}},
                                                       {{"accuracy", result.accuracy},
                                                        {"precision", result.precision},
                                                        {"recall", result.sensitivity},
                                                        {"f1", result.f1},
                                                        {"auc", result.auc},
                                                        {"auc_standard_error", auc(predictions).standardError}}});
            };
            for (const Network network : chosenOrBoth(settings.network, Network::Gcn, Network::Gat)) {
                const std::string name = network == Network::Gcn ? "GCN" : "GAT";
                experiment.random = start;
                addRow(name, networkPredictions(network, edges, design, cohort.samples, split, noiseFor(experiment),
                                                name + variant + (central ? ", with centralities" : ""), experiment));
            }
            addRow("Logistic", logisticPredictions(design, cohort.samples, split));
        }
    }
    experiment.findings.notes = {
        "As in the paper there is no index date: this tells who has the disease, not who will get it.",
        settings.ownCodes ? "The disease's own codes join patients, so the network is shown the answer."
                          : "The disease's own codes join no patients."};
}

} // namespace prodrome::papers

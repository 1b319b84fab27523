#include "models/model.h"
#include "training/figures.h"
#include "training/model_training.h"
#include "training/summaries.h"

namespace prodrome {

DiseaseCalibration calibrateDiseases(const Study& study, const at::Tensor& logOdds, const OutcomeTable::Labels& labels,
                                     bool fitsSlope) {
    const at::Tensor weight = logOdds.sigmoid() * labels.known;
    const at::Tensor centre = (logOdds * weight).sum(0) / weight.sum(0).clamp_min(1e-9);
    const at::Tensor centred = logOdds - centre;
    double slope = 1;
    double shared = (labels.happened.sum().clamp_min(1) / weight.sum()).log().item<double>();
    at::Tensor own = at::zeros_like(centre);
    // The prior on each disease's own shift is as wide as the diseases differ by more than chance.
    const at::Tensor expected = weight.sum(0) * std::exp(shared);
    const at::Tensor excess = (labels.happened.sum(0) - expected).square() / expected.clamp_min(1) - 1;
    const double ownPrecision = 1 / std::clamp((excess.sum() / expected.sum()).item<double>(), 0.01, 1.0);
    // Newton steps for all the shifts together, and beside them for the slope, which the centring keeps apart.
    for (int iteration = 0; iteration < 10; ++iteration) {
        study.checkpoint();
        const at::Tensor probability = (centre + shared + own).add(centred, slope).sigmoid_();
        const at::Tensor miss = (labels.happened - probability).mul_(labels.known);
        const at::Tensor variance = (1 - probability).mul_(probability).mul_(labels.known);
        const at::Tensor information = variance.sum(0);
        const at::Tensor alone = (miss.sum(0) - ownPrecision * own) / (information + ownPrecision);
        const at::Tensor follows = information / (information + ownPrecision);
        const at::Tensor together =
            ((miss.sum() - information.dot(alone)) / (ownPrecision * follows.sum())).clamp(-1, 1);
        shared += together.item<double>();
        own += (alone - follows * together).clamp(-1, 1);
        if (fitsSlope && iteration > 1) {
            const double gradient = (miss * centred).sum().item<double>() - slopePrecision * (slope - 1);
            const double step = gradient / ((variance * centred.square()).sum().item<double>() + slopePrecision);
            slope = std::max(leastSlope, slope + std::clamp(step, -0.3, 0.3));
        }
    }
    return {slope, centre * (1 - slope) + shared + own};
}

void DiseaseCalibration::applyTo(Weights& weights) const {
    weights.tensors["frozen.outputs"] = weights["frozen.outputs"] * slope;
    weights.tensors["output.bias"] = weights["output.bias"] * slope + intercepts.to(weights["output.bias"].device());
}

Fitted trainNextYear(const Study& study, const OutcomeFits& fits) {
    const CaseList measured = study.measured(ModelId::NextYear);
    RankingTrial trial;
    std::vector<CaseList> ofFold;
    for (int fold = 0; fold < study.folds(); ++fold) {
        ofFold.push_back(
            picked(measured, placesOf(measured, [&](const Case& one) { return one.fold(study.folds()) == fold; })));
        requireAtLeast(50, std::ssize(ofFold.back()), Refusal::Cause::TooFewInAFold);
        trial.cases.insert(trial.cases.end(), ofFold.back().begin(), ofFold.back().end());
    }
    OutcomeTable::Labels labels = fits.table.labelsOf(trial.cases);
    labels.happened = (labels.happened >= 0.5) * labels.known;

    const std::vector<float> newCases = valuesOf(labels.happened.sum(0));
    std::vector<Category> ranked;
    std::vector<std::int64_t> rankedOutputs;
    for (int output = outcomeCount; output < fits.table.outputs(); ++output) {
        const CategoryFacts& facts = *study.terminology.facts(fits.table.diseases[output - outcomeCount]);
        if (facts.disease && facts.chronic && newCases[output] >= fewestNewCases) {
            ranked.push_back(facts.category);
            rankedOutputs.push_back(output);
        }
    }
    requireAtLeast(2, std::ssize(ranked), Refusal::Cause::TooFewOftenNewDiseases);
    const at::Tensor outputs = tensorOf(rankedOutputs, at::kCPU);
    labels = {labels.happened.index_select(1, outputs), labels.known.index_select(1, outputs)};
    const auto scoresOf = [&](const RankingNetwork& network, const CaseList& cases) {
        return inChunks(study, cases,
                        [&](Batch batch) { return network.scores(batch).cpu().index_select(1, outputs); });
    };

    std::vector<at::Tensor> scores;
    std::vector<at::Tensor> withoutGraph;
    for (int fold = 0; fold < study.folds(); ++fold) {
        scores.push_back(scoresOf(fits.networks[fold], ofFold[fold]));
        if (!study.options.quick) {
            withoutGraph.push_back(scoresOf(fitOutcomesWithoutGraph(study, fits.table, fold), ofFold[fold]));
        }
    }
    trial.truth = labels.happened;
    trial.open = labels.known;
    trial.scores = at::cat(scores);
    trial.ageAndSexScores = outOfFoldMeans(study, trial.cases, labels.happened, labels.known, trial.cases);
    trial.scoresWithoutGraph = withoutGraph.empty() ? at::Tensor() : at::cat(withoutGraph);

    std::vector<Figure> figures = rankingFigures(trial);
    std::ranges::copy(diseaseFigures(study, trial), std::back_inserter(figures));

    const DiseaseCalibration calibration = calibrateDiseases(study, trial.scores, labels, true);
    RankingNetwork network = fits.networks[study.finalFit()];
    const at::Tensor logOdds = calibration.of(scoresOf(network, trial.cases));
    auto& tensors = network.weights.tensors;
    for (const char* name : {"frozen.outputs", "output.bias"}) {
        tensors[name] = picked(tensors[name], rankedOutputs);
    }
    calibration.applyTo(network.weights);
    tensors["typical"] = meansByAgeAndSex(study, trial.cases, logOdds.sigmoid(), labels.known);
    addAssociations(network.weights, study, trial.cases, ranked,
                    [](const Case& one) -> const std::vector<Link>& { return one.newDiseases; });

    ModelFile file = modelFileOf(ModelId::NextYear, network_names::clddOutcomes, study, network.weights);
    file.ranked = ranked;
    file.facts.figures = std::move(figures);
    file.facts.validation = "Trained on " + std::to_string(study.cases.size()) + " patient-years. Measured by " +
                            std::to_string(study.folds()) + "-fold cross-validation by patient, on the " +
                            std::to_string(trial.cases.size()) + " in the latest ICD revision and " +
                            std::to_string(ranked.size()) + " diseases.";
    return {std::move(file), trial.cases, trial.scores};
}

} // namespace prodrome

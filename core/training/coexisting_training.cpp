#include "models/model.h"
#include "training/completion.h"
#include "training/model_training.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

constexpr std::size_t mostTypicalCases = 20000;

struct Split {
    CaseList fitted;
    CaseList heldOut;
};

/// Keeps out enough patients to measure on: a fifth of a small cohort, and one in 25 of a large one.
Split splitOf(const Study& study) {
    const int oneIn = std::clamp(static_cast<int>(study.measured(ModelId::Coexisting).size() / 2000), 5, 25);
    const auto isHeldOut = [oneIn](const Case& one) { return one.ofMainCohort && one.fold(oneIn) == 0; };
    return {study.where(std::not_fn(isHeldOut)), study.where(isHeldOut)};
}

CaseList sampleOf(const CaseList& cases, Noise& noise) {
    CaseList sample;
    std::ranges::sample(cases, std::back_inserter(sample), mostTypicalCases, noise.engine());
    return sample;
}

at::Tensor scoresOf(const Study& study, const RankingNetwork& network, const CaseList& cases) {
    return inChunks(study, cases, [&](Batch batch) { return network.scores(batch); });
}

at::Tensor typicalShares(const Study& study, const RankingNetwork& network, const CaseList& sample,
                         const at::Tensor& present) {
    const at::Tensor shares = scoresOf(study, network, sample).masked_fill_(present > 0, unranked).softmax(1);
    return meansByAgeAndSex(study, sample, shares, 1 - present);
}

/// Cohorts differ most in how common each disease is, which the small steps of fine-tuning would not get to.
void matchFrequencies(const Study& study, RankingNetwork& network, const RankingTrial& trial) {
    constexpr double priorCount = 2;
    const at::Tensor scores = scoresOf(study, network, trial.cases).masked_fill_(trial.open == 0, unranked);
    const at::Tensor observed = trial.truth.sum(0);
    const at::Tensor hidden = trial.truth.sum(1);
    at::Tensor shift = at::zeros_like(observed);
    for (int round = 0; round < 4; ++round) {
        study.checkpoint();
        shift +=
            ((observed + priorCount) / ((scores + shift).softmax(1).t().mv(hidden) + priorCount * shift.exp())).log();
    }
    network.weights.tensors["output.bias"] = network.weights["output.bias"] + shift.to(study.features.device);
}

} // namespace

Fitted tuneCoexisting(const ModelFile& start, const Study& study) {
    const auto [fitted, heldOut] = splitOf(study);
    // The counts would only set the first biases, which the start replaces.
    CompletionObjective objective(study, start.ranked, std::vector(start.ranked.size(), 1.0F));
    Noise noise(study.options.seed, at::kCPU);
    const CaseList sample = sampleOf(fitted, noise);
    RankingNetwork stored{RankingNetwork::Kind::Completion, study.features, weightsOf(start, study.features.device)};
    matchFrequencies(study, stored, objective.trialOn(sample, noise));
    RankingNetwork network = fitCldd(study, fitted, objective, tuningRecipe(study, fitted.size(), 1e-2),
                                     study.options.seed, "coexisting", &stored.weights);
    network.weights.tensors["typical"] = typicalShares(study, network, sample, objective.presentIn(sample));
    Fitted tuned{start, heldOut};
    storeWeights(tuned.file, network.weights);
    return tuned;
}

Fitted trainCoexisting(const Study& study) {
    const auto [fitted, heldOut] = splitOf(study);
    std::vector<float> patientsWith(Category::count);
    for (const Case* one : fitted) {
        for (const Link& link : one->encoding.all.links) {
            patientsWith[link.category.index()] += link.share;
        }
    }
    std::vector<Category> ranked;
    std::vector<float> counts;
    for (const Category category : study.features.vocabulary.categories()) {
        if (study.terminology.facts(category)->disease && patientsWith[category.index()] >= smallestCount) {
            ranked.push_back(category);
            counts.push_back(patientsWith[category.index()]);
        }
    }
    requireAtLeast(5, std::ssize(ranked), Refusal::Cause::TooFewCommonDiagnoses);

    CompletionObjective objective(study, ranked, counts);
    ClddRecipe recipe = completionRecipe(study.options.quick);
    RankingNetwork network = fitCldd(study, fitted, objective, recipe, study.options.seed, "coexisting");

    Noise noise(study.options.seed, at::kCPU);
    const CaseList sample = sampleOf(fitted, noise);
    const at::Tensor present = objective.presentIn(sample);
    CompletionObjective examiner(study, ranked, counts);
    RankingTrial trial = examiner.trialOn(heldOut, noise);
    trial.scores = scoresOf(study, network, trial.cases);
    trial.ageAndSexScores = rowsFor(meansByAgeAndSex(study, sample, present, at::ones_like(present)), trial.cases);
    if (!study.options.quick) {
        recipe.propagates = false;
        trial.scoresWithoutGraph = scoresOf(
            study, fitCldd(study, fitted, objective, recipe, study.options.seed, "coexisting without the graph"),
            trial.cases);
    }

    network.weights.tensors["typical"] = typicalShares(study, network, sample, present);
    addAssociations(network.weights, study, fitted, ranked,
                    [](const Case& one) -> const std::vector<Link>& { return one.encoding.all.links; });

    ModelFile file = modelFileOf(ModelId::Coexisting, network_names::clddCompletion, study, network.weights);
    file.ranked = ranked;
    file.facts.figures = rankingFigures(trial);
    file.facts.validation = "Trained on " + std::to_string(fitted.size()) + " records, and measured on " +
                            std::to_string(heldOut.size()) + " others with about a fifth of their diseases hidden.";
    return {std::move(file), heldOut};
}

} // namespace prodrome

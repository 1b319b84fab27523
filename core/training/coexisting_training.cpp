#include "models/model.h"
#include "training/completion.h"
#include "training/model_training.h"

namespace prodrome {
namespace {

/// One patient in this many is kept out of training, to measure the model on.
constexpr int heldOutOneIn = 25;
constexpr std::size_t mostTypicalCases = 20000;

} // namespace

ModelFile trainCoexisting(const Study& study) {
    const auto isHeldOut = [](const Case& one) { return one.ofMainCohort && one.fold(heldOutOneIn) == 0; };
    const CaseList heldOut = study.where(isHeldOut);
    const CaseList fitted = study.where(std::not_fn(isHeldOut));
    requireAtLeast(500, std::ssize(study.where([](const Case& one) { return one.ofMainCohort; })),
                   "adults with two or more diagnoses");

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
    requireAtLeast(5, std::ssize(ranked), "diseases with 11 or more patients");

    CompletionObjective objective(study, ranked, counts);
    ClddRecipe recipe = completionRecipe(study.options.quick);
    RankingNetwork network = fitCldd(study, fitted, objective, recipe, study.options.seed, "coexisting");
    const auto scoresOf = [](const RankingNetwork& scorer, const CaseList& cases) {
        return inChunks(cases, [&](Batch batch) { return scorer.scores(batch); });
    };

    Noise noise(study.options.seed, at::kCPU);
    CaseList sample;
    std::ranges::sample(fitted, std::back_inserter(sample), mostTypicalCases, noise.engine());
    const at::Tensor present = objective.presentIn(sample);
    CompletionObjective examiner(study, ranked, counts);
    RankingTrial trial = examiner.trialOn(heldOut, noise);
    trial.scores = scoresOf(network, trial.cases);
    trial.ageAndSexScores = rowsFor(meansByAgeAndSex(study, sample, present, at::ones_like(present)), trial.cases);
    if (!study.options.quick) {
        recipe.propagates = false;
        trial.scoresWithoutGraph = scoresOf(
            fitCldd(study, fitted, objective, recipe, study.options.seed, "coexisting without the graph"), trial.cases);
    }

    const at::Tensor shares = scoresOf(network, sample).masked_fill_(present > 0, -1e30).softmax(1);
    network.weights.tensors["typical"] = meansByAgeAndSex(study, sample, shares, 1 - present);
    addAssociations(network.weights, study, fitted, ranked,
                    [](const Case& one) -> const std::vector<Link>& { return one.encoding.all.links; });

    ModelFile file = modelFileOf(ModelId::Coexisting, network_names::clddCompletion, study, network.weights);
    file.ranked = ranked;
    file.facts.figures = rankingFigures(trial);
    file.facts.validation = "Trained on " + std::to_string(fitted.size()) + " records, and measured on " +
                            std::to_string(heldOut.size()) + " others with about a fifth of their diseases hidden.";
    return file;
}

} // namespace prodrome

#include "models/features.h"
#include "papers/fitting.h"
#include "papers/stroke_cohort.h"

namespace prodrome::papers {
namespace {

constexpr int vertexWidth = 32;
constexpr int baselineCategories = 50;

/// How many of these graphs have each category.
std::map<Category, int> categoryCounts(const StrokeCohort& cohort, std::span<const int> among) {
    std::map<Category, int> counts;
    for (const int index : among) {
        for (const VisitGraph::Vertex& vertex : cohort.graphs[index].vertices) {
            ++counts[vertex.category];
        }
    }
    return counts;
}

Vocabulary vocabularyOf(const StrokeCohort& cohort, const Split& split, const Terminology& terminology) {
    const std::map<Category, int> ranks = ranksOfMostFrequent(categoryCounts(cohort, split.training), Category::count);
    std::vector<Category> categories(ranks.size());
    for (const auto& [category, rank] : ranks) {
        categories[rank] = category;
    }
    return {std::move(categories), terminology};
}

std::vector<Prediction> gcnnPredictions(const StrokeCohort& cohort, std::span<const Encoding> encodings, Split split,
                                        const std::string& stage, Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const auto architecture = settings.paper == Paper::Stroke ? gcnn::Architecture::Stroke : gcnn::Architecture::Fatal;
    Noise noise = noiseFor(experiment);
    const Features features{.vocabulary = vocabularyOf(cohort, split, experiment.terminology),
                            .device = noise.device()};
    Weights weights;
    gcnn::addWeights(weights, architecture, Features::fieldShape(),
                     noise.normal({features.vocabulary.size(), vertexWidth}, 1 / std::sqrt(vertexWidth)), noise);
    // The network starts out at the rate of events, which at this learning rate it would take long to reach.
    const double prior = priorLogOdds(cohort.samples, split.training);
    const auto logOddsOf = [&](std::span<const int> indices, Noise* dropout) {
        std::vector<const Encoding*> batch;
        for (const int index : indices) {
            batch.push_back(&encodings[index]);
        }
        return gcnn::logOdds(weights, architecture, features.fields(batch), dropout) + prior;
    };

    Optimiser optimiser = plainAdam(weights, settings);
    const double total = settings.epochs * static_cast<double>(split.training.size());
    double done = 0;
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        std::ranges::shuffle(split.training, noise.engine());
        forEachBatch(split.training, settings.batchSize, [&](std::span<const int> batch) {
            const at::Tensor loss = crossEntropy(logOddsOf(batch, &noise), cohort.samples, batch);
            loss.backward();
            optimiser.step();
            done += static_cast<double>(batch.size());
            experiment.report(stage, done / total, loss.item<double>());
        });
    }

    const c10::NoGradGuard noGradient;
    std::vector<Prediction> predictions;
    forEachBatch(split.test, 512, [&](std::span<const int> batch) {
        addPredictions(predictions, logOddsOf(batch, nullptr), cohort.samples, batch);
    });
    return predictions;
}

/// The control window is twice as long as the case window, so size alone may tell them apart.
Design sizesOf(const StrokeCohort& cohort) {
    Design design;
    for (const VisitGraph& graph : cohort.graphs) {
        std::size_t codings = 0;
        for (const VisitGraph::Vertex& vertex : graph.vertices) {
            codings += vertex.visits.size();
        }
        std::vector<float>& row = design.emplace_back();
        for (const std::size_t size : {graph.vertices.size(), graph.edges.size(), codings}) {
            row.push_back(std::log1p(static_cast<float>(size)));
        }
    }
    return design;
}

Design withCategories(Design design, const StrokeCohort& cohort, const Split& split) {
    const auto columnOf = ranksOfMostFrequent(categoryCounts(cohort, split.training), baselineCategories);
    for (std::size_t row = 0; row < design.size(); ++row) {
        const std::size_t first = design[row].size();
        design[row].resize(first + columnOf.size());
        for (const VisitGraph::Vertex& vertex : cohort.graphs[row].vertices) {
            if (const auto found = columnOf.find(vertex.category); found != columnOf.end()) {
                design[row][first + found->second] = 1;
            }
        }
    }
    return design;
}

} // namespace

void rerunStrokeGcnn(Cohort patients, Experiment& experiment) {
    const StrokeCohort cohort = strokeCohortOf(patients, experiment);
    patients = Cohort();
    std::vector<Encoding> encodings;
    for (const VisitGraph& graph : cohort.graphs) {
        encodings.push_back({.otherFields = receptiveFieldsOf(graph)});
    }
    const Design sizes = sizesOf(cohort);

    constexpr std::array methods{"GCNN", "Logistic on size", "Logistic on size and codes"};
    std::array<std::vector<Classification>, methods.size()> folds;
    for (const Split& split : foldsOf(cohort.samples, experiment.settings.folds, experiment.random)) {
        const std::string stage = "GCNN, fold " + std::to_string(folds.front().size() + 1);
        const std::array predictions{gcnnPredictions(cohort, encodings, split, stage, experiment),
                                     logisticPredictions(sizes, cohort.samples, split),
                                     logisticPredictions(withCategories(sizes, cohort, split), cohort.samples, split)};
        for (std::size_t method = 0; method < methods.size(); ++method) {
            folds[method].push_back(
                classificationOf(predictions[method], priorLogOdds(cohort.samples, split.training)));
        }
    }
    for (std::size_t method = 0; method < methods.size(); ++method) {
        experiment.findings.results.push_back(
            {{{"method", methods[method]}},
             {overFolds("accuracy", folds[method], &Classification::accuracy),
              overFolds("auc", folds[method], &Classification::auc),
              overFolds("precision", folds[method], &Classification::precision),
              overFolds("sensitivity", folds[method], &Classification::sensitivity),
              overFolds("specificity", folds[method], &Classification::specificity)}});
    }
    experiment.findings.notes = {
        "Means over the folds, with the standard deviation in brackets.",
        experiment.settings.paper == Paper::Stroke
            ? "Everyone here had a stroke, so these figures say nothing about a patient's absolute risk."
            : "A stroke is called fatal when its probability is above the training folds' rate of death."};
    if (experiment.settings.graphSource == GraphSource::Stay) {
        experiment.findings.notes.emplace_back("The graphs are of the stroke's own stay, not of the year before it.");
    }
}

} // namespace prodrome::papers

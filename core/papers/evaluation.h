// Folds that keep each patient on one side, the papers' measures, and the logistic regression that they are set beside.
#pragma once

#include "papers/findings.h"
#include "training/metrics.h"

#include <random>

namespace prodrome::papers {

struct Sample {
    /// Counted from 0.
    int patient = 0;
    bool happened = false;
};

/// Indices of samples.
struct Split {
    std::vector<int> training;
    std::vector<int> test;
};

/// Each patient is tested in one fold, with all their samples. Patients with an event are spread evenly.
[[nodiscard]] std::vector<Split> foldsOf(std::span<const Sample> samples, int folds, std::mt19937_64& random);

/// The log-odds of an event among these samples.
[[nodiscard]] double priorLogOdds(std::span<const Sample> samples, std::span<const int> among);

struct Classification {
    double accuracy = 0;
    double auc = 0;
    /// Undefined when nobody is called positive.
    double precision = 0;
    double sensitivity = 0;
    double specificity = 0;
    double f1 = 0;
};

/// Log-odds above the threshold are called positive.
[[nodiscard]] Classification classificationOf(const std::vector<Prediction>& predictions, double threshold = 0);

/// The mean and the sample standard deviation, over the folds in which the measure is defined.
[[nodiscard]] Measure overFolds(std::string name, std::span<const Classification> folds,
                                double Classification::* measure);

/// One row a sample, all of one length.
using Design = std::vector<std::vector<float>>;

/// A ridge logistic regression, fitted on the training samples, for the test samples.
[[nodiscard]] std::vector<Prediction> logisticPredictions(const Design& design, std::span<const Sample> samples,
                                                          const Split& split);

/// Means over patients of how well their hidden diseases are ranked among those they are not known to have.
class RankingTally {
public:
    explicit RankingTally(int listLength) : m_listLength(listLength) {}

    /// One score a disease; of two that tie, the earlier is listed first. A patient with nothing hidden is passed over.
    void add(std::span<const float> scores, std::span<const int> known, std::span<const int> hidden);
    /// Recall, precision, NDCG and hit rate in the list, then AUC.
    [[nodiscard]] std::vector<Measure> measures() const;

private:
    int m_listLength;
    int m_patients = 0;
    /// Those who lack some disease, so that they have an AUC.
    int m_patientsWithAuc = 0;
    double m_recall = 0;
    double m_precision = 0;
    double m_ndcg = 0;
    double m_hits = 0;
    double m_auc = 0;
};

} // namespace prodrome::papers

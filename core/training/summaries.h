// The aggregates that travel with a model: typical values, associations, and figures by sex and age.
#pragma once

#include "training/metrics.h"
#include "training/study.h"

namespace prodrome {

struct Subgroup {
    std::string_view name;
    bool (*holds)(const Encoding&);
};

/// Everyone first, then by sex, then by age.
[[nodiscard]] std::span<const Subgroup> subgroups();

/// Sex and five-year age band.
[[nodiscard]] int bandOf(const Encoding& encoding);

/// Sex x age x column: the mean of `values` where `counted` is 1, smoothed over as many neighbouring ages as it takes
/// to stand for 11 people. `cases` has each person's cases together. Observed rates are noisy, and are drawn towards
/// those of a wider range of ages as if it had given `priorEvents`.
[[nodiscard]] at::Tensor meansByAgeAndSex(const Study& study, std::span<const Case* const> cases,
                                          const at::Tensor& values, const at::Tensor& counted, double priorEvents = 0);
/// The rows of such a table for these cases.
[[nodiscard]] at::Tensor rowsFor(const at::Tensor& table, std::span<const Case* const> cases);
/// For each of `wanted`, those means among the `cases` of the other folds.
[[nodiscard]] at::Tensor outOfFoldMeans(const Study& study, const CaseList& cases, const at::Tensor& values,
                                        const at::Tensor& counted, const CaseList& wanted);

/// For each category of the vocabulary, how many patients had it, and how many of those had or got each ranked
/// disease, as `targets` lists them. Counts that stand for too few people are left out.
void addAssociations(Weights& weights, const Study& study, std::span<const Case* const> cases,
                     std::span<const Category> ranked, const std::vector<Link>& (*targets)(const Case&));

using Predictions = std::vector<Prediction>;

/// Pairs each case's log-odds with what happened to it.
[[nodiscard]] Predictions predictionsOf(const CaseList& cases, Outcome outcome, const at::Tensor& logOdds);
/// Each case's log-odds from a regression on age and sex in the other folds.
[[nodiscard]] at::Tensor riskFromAgeAndSex(const Study& study, const CaseList& cases, Outcome outcome);
/// AUC, banded AUC, observed over expected and slope for each subgroup that has enough events. `withoutGraph` may be
/// empty.
[[nodiscard]] std::vector<Figure> riskFigures(const CaseList& cases, const Predictions& model,
                                              const Predictions& ageAndSex, const Predictions& withoutGraph = {});

inline constexpr int rankingDepth = 20;
/// The score of a disease that a model does not rank.
inline constexpr float unranked = -1e30F;

/// Cases x ranked diseases.
struct RankingTrial {
    CaseList cases;
    at::Tensor truth;
    /// 1 where the disease may be suggested.
    at::Tensor open;
    at::Tensor scores;
    at::Tensor ageAndSexScores;
    /// May be undefined.
    at::Tensor scoresWithoutGraph;
};

/// Cases x depth: 1 where the disease at that rank is one to find.
[[nodiscard]] at::Tensor hitsOf(const RankingTrial& trial, const at::Tensor& scores);
/// Recall and NDCG of each case, as two rows. They mean nothing for a case that has no disease to find.
[[nodiscard]] at::Tensor qualityOf(const RankingTrial& trial, const at::Tensor& scores);
/// Recall@20 and NDCG@20 for each subgroup, among the cases that have a disease to find.
[[nodiscard]] std::vector<Figure> rankingFigures(const RankingTrial& trial);

/// The cells where the answer is known, of a trial whose scores are log-odds.
[[nodiscard]] Predictions cellsOf(const RankingTrial& trial, const Subgroup& group = subgroups().front());
/// For such a trial: the mean AUCs of the diseases that have enough new cases, and calibration for each subgroup.
[[nodiscard]] std::vector<Figure> diseaseFigures(const Study& study, const RankingTrial& trial);

/// Throws if a weight is not a number.
void storeWeights(ModelFile& file, const Weights& weights);
[[nodiscard]] Weights weightsOf(const ModelFile& file, at::Device device);
/// The file's facts that every model has, its vocabulary and its tensors.
[[nodiscard]] ModelFile modelFileOf(ModelId model, std::string_view network, const Study& study,
                                    const Weights& weights);

} // namespace prodrome

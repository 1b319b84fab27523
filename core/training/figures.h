// The figures that models are measured by, for everyone and by sex and age.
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

} // namespace prodrome

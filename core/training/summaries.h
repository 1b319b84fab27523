// The aggregates that travel with a model: typical values and associations, and the making of its file.
#pragma once

#include "training/study.h"

namespace prodrome {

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

/// Throws if a weight is not a number.
void storeWeights(ModelFile& file, const Weights& weights);
[[nodiscard]] Weights weightsOf(const ModelFile& file, at::Device device);
/// The file's facts that every model has, its vocabulary and its tensors.
[[nodiscard]] ModelFile modelFileOf(ModelId model, std::string_view network, const Study& study,
                                    const Weights& weights);

} // namespace prodrome

#include "training/summaries.h"

#include "models/ranking_network.h"
#include "training/model_texts.h"

namespace prodrome {
namespace {

constexpr double ageSmoothingYears = 2.5;

at::Tensor tableRowsOf(std::span<const Case* const> cases, std::int64_t ages) {
    std::vector<std::int64_t> rows;
    for (const Case* one : cases) {
        rows.push_back((one->encoding.female ? ages : 0) + std::min<std::int64_t>(one->encoding.age, ages - 1));
    }
    return tensorOf(rows, at::kCPU);
}

} // namespace

at::Tensor meansByAgeAndSex(const Study& study, std::span<const Case* const> cases, const at::Tensor& values,
                            const at::Tensor& counted, double priorEvents) {
    const std::int64_t ages = study.features.ageCap + 1;
    const at::Tensor rows = tableRowsOf(cases, ages);
    const at::Tensor years = at::arange(ages, at::kFloat);
    std::vector<float> shareOfPerson;
    for (auto first = cases.begin(); first != cases.end();) {
        const auto end =
            std::find_if(first, cases.end(), [&](const Case* one) { return one->person != (*first)->person; });
        shareOfPerson.insert(shareOfPerson.end(), end - first, 1.0F / static_cast<float>(end - first));
        first = end;
    }
    const auto sumsOf = [&](const at::Tensor& cells) {
        return at::zeros({2 * ages, cells.size(1)}).index_add_(0, rows, cells).view({2, ages, -1});
    };
    const at::Tensor people = sumsOf(tensorOf(shareOfPerson, at::kCPU).unsqueeze(1));
    const at::Tensor sums = sumsOf(values * counted);
    const at::Tensor counts = sumsOf(counted);

    // From everyone to the narrowest window, each replacing the last wherever it holds enough people.
    const std::vector<std::int64_t> sexAndAge{0, 1};
    at::Tensor means = (sums.sum(sexAndAge) / counts.sum(sexAndAge).clamp_min(1e-9)).expand_as(sums);
    for (const double widening : {16, 8, 4, 2, 1}) {
        const at::Tensor kernel = (((years.unsqueeze(1) - years) / (ageSmoothingYears * widening)).square() / -2).exp();
        // A trace of the wider window gives a value where this one has no case that counts.
        const at::Tensor trace = 0.1 + priorEvents / means.clamp_min(1e-9);
        const at::Tensor narrower = (kernel.matmul(sums) + trace * means) / (kernel.matmul(counts) + trace);
        means = at::where(kernel.matmul(people) >= smallestCount, narrower, means);
    }
    return means.clamp_min(1e-9);
}

at::Tensor outOfFoldMeans(const Study& study, const CaseList& cases, const at::Tensor& values,
                          const at::Tensor& counted, const CaseList& wanted) {
    const at::Tensor means = at::zeros({std::ssize(wanted), values.size(1)});
    for (int fold = 0; fold < study.folds(); ++fold) {
        study.checkpoint();
        const auto isInFold = [&](const Case& one) { return one.fold(study.folds()) == fold; };
        const std::vector others = placesOf(cases, std::not_fn(isInFold));
        const std::vector own = placesOf(wanted, isInFold);
        const at::Tensor table =
            meansByAgeAndSex(study, picked(cases, others), picked(values, others), picked(counted, others), 2);
        means.index_copy_(0, tensorOf(own, at::kCPU), rowsFor(table, picked(wanted, own)));
    }
    return means;
}

at::Tensor rowsFor(const at::Tensor& table, std::span<const Case* const> cases) {
    return table.flatten(0, 1).index_select(0, tableRowsOf(cases, table.size(1)));
}

void addAssociations(Weights& weights, const Study& study, std::span<const Case* const> cases,
                     std::span<const Category> ranked, const std::vector<Link>& (*targets)(const Case&)) {
    const Vocabulary& vocabulary = study.features.vocabulary;
    const std::vector<int> columnOf = columnsOf(ranked);
    const at::Tensor patients = at::zeros({vocabulary.size() + 1});
    const at::Tensor withDisease = at::zeros({vocabulary.size() + 1, std::ssize(ranked)});
    auto patientCells = patients.accessor<float, 1>();
    auto diseaseCells = withDisease.accessor<float, 2>();
    std::optional<std::uint32_t> lastPerson;
    for (const Case* one : cases) {
        // Each person counts once, so that a count of 11 is 11 people.
        if (std::exchange(lastPerson, one->person) == one->person) {
            continue;
        }
        const auto count = [&](int row) {
            ++patientCells[row];
            for (const Link& target : targets(*one)) {
                if (const int column = columnOf[target.category.index()]; target.likeliest && column >= 0) {
                    ++diseaseCells[row][column];
                }
            }
        };
        count(vocabulary.size());
        for (const Link& link : one->encoding.all.links) {
            if (const std::optional<int> row = vocabulary.indexOf(link.category); row && link.likeliest) {
                count(*row);
            }
        }
    }
    // The other three cells of a pair's table are counts too, by subtraction from its row and from the last row.
    const at::Tensor without = patients.unsqueeze(1) - withDisease;
    const std::int64_t everyone = vocabulary.size();
    const at::Tensor lackingCategory = at::minimum(withDisease[everyone] - withDisease, without[everyone] - without);
    const at::Tensor tooFew = at::minimum(withDisease, without) < smallestCount;
    tooFew.narrow(0, 0, everyone).logical_or_(lackingCategory.narrow(0, 0, everyone) < smallestCount);
    weights.tensors["counts.disease"] = withDisease.masked_fill(tooFew, 0);
    weights.tensors["counts.patients"] = patients.masked_fill(patients < smallestCount, 0);
}

void storeWeights(ModelFile& file, const Weights& weights) {
    for (const auto& [name, tensor] : weights.tensors) {
        StoredTensor& stored = file.tensors[name] = {tensor.sizes().vec(), valuesOf(tensor)};
        if (!std::ranges::all_of(stored.values, [](float value) { return std::isfinite(value); })) {
            throw Refusal{Refusal::Cause::DidNotSettle};
        }
    }
}

Weights weightsOf(const ModelFile& file, at::Device device) {
    Weights weights;
    for (const auto& [name, tensor] : file.tensors) {
        weights.tensors[name] = tensorOf(tensor.values, device).view(tensor.shape);
    }
    return weights;
}

ModelFile modelFileOf(ModelId model, std::string_view network, const Study& study, const Weights& weights) {
    ModelFile file{.facts = describe(model, study.options),
                   .network = std::string(network),
                   .vocabulary = study.features.vocabulary.categories()};
    if (isRanking(model)) {
        file.facts.method = clddMethod(weights["hops"].size(0), weights["hops"].size(1));
    }
    file.facts.ageCap = study.features.ageCap;
    file.facts.usualMostCategories = study.features.mostCategories;
    storeWeights(file, weights);
    return file;
}

} // namespace prodrome

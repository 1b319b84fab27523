#include "models/ranking_network.h"

namespace prodrome {

cldd::Shape RankingNetwork::withInputs(cldd::Shape shape) const {
    const bool readsCare = kind == Kind::Outcomes;
    shape.inputs = features.vocabulary.size() * (readsCare ? linkAttributeCount : 1);
    shape.traits = ageAndSexCount + (readsCare ? careCount + factorFeatureCount : 0);
    return shape;
}

cldd::Patients RankingNetwork::patientsOf(Batch batch) const {
    const bool readsCare = kind == Kind::Outcomes;
    const at::Tensor& diseases = weights.has("disease") ? weights["disease"] : weights["frozen.hops"];
    cldd::Patients patients{.links = {.columnCount = static_cast<int>(diseases.size(0))},
                            .inputs = {.columnCount = withInputs({}).inputs},
                            .traits = features.ageAndSex(batch)};
    for (const Encoding* encoding : batch) {
        const std::vector<Link>& own = encoding->all.links;
        features.addLinks(patients.links, propagates ? std::span(own) : std::span<const Link>());
        features.addInputs(patients.inputs, own, readsCare ? linkAttributeCount : 1);
    }
    if (readsCare) {
        patients.traits = at::cat({patients.traits, features.care(batch, &Encoding::all), features.factors(batch)}, 1);
    }
    if (weights.has("traits.mean")) {
        patients.traits -= weights["traits.mean"];
    }
    return patients;
}

at::Tensor RankingNetwork::embed(Batch batch) const {
    return cldd::embedNewPatients(weights, patientsOf(batch), weights["frozen.hops"]);
}

at::Tensor RankingNetwork::scores(Batch batch) const {
    return cldd::scores(weights, embed(batch), weights["frozen.outputs"]);
}

void excludeOwnDiseases(at::Tensor& scores, Batch batch, std::span<const int> columnOf) {
    // Low enough to vanish in the softmax, but not so low that its share is a slow, subnormal number.
    constexpr float outOfTheRunning = -40;
    std::vector<std::int64_t> cells;
    for (std::int64_t patient = 0; patient < scores.size(0); ++patient) {
        for (const Link& link : batch[patient]->all.links) {
            if (const int column = columnOf[link.category.index()]; link.likeliest && column >= 0) {
                cells.push_back(patient * scores.size(1) + column);
            }
        }
    }
    scores.view(-1).index_add_(0, tensorOf(cells, scores.device()),
                               at::full({std::ssize(cells)}, outOfTheRunning, scores.options()));
}

} // namespace prodrome

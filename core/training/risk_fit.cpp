#include "training/risk_fit.h"

#include "training/figures.h"
#include "training/optimiser.h"
#include "training/patient_profiles.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

constexpr std::int64_t vertexWidth = 12;
/// The least rise in log-odds for each 12 years of age.
constexpr float leastAgeEffect = 0.08F;
constexpr float unbounded = -1e9F;

struct LeastEffect {
    RiskFactor factor;
    float oddsRatio;
};

/// The factors that may only raise a model's risk, each with the least that it multiplies the odds by. The cohorts
/// record some too rarely to learn their effect. docs/models.md has the sources.
std::vector<LeastEffect> leastEffectsOf(ModelId model) {
    using enum RiskFactor;
    switch (model) {
    case ModelId::Stroke:
        return {{PastStroke, 2.4F},
                {CerebralArteryDisease, 1.3F},
                {Hypertension, 1.2F},
                {Diabetes, 1.3F},
                {AtrialFibrillation, 1.6F},
                {OtherArrhythmia, 1},
                {HeartFailure, 1.15F},
                {CoronaryDisease, 1.1F},
                {Infarction, 1},
                {ValveDisease, 1},
                {OtherHeartDisease, 1},
                {PeripheralArteryDisease, 1.15F},
                {KidneyDisease, 1.3F},
                {Smoking, 1.25F},
                {Hyperlipidaemia, 1},
                {Obesity, 1}};
    case ModelId::Cardiovascular:
        return {{PastStroke, 1},        {CerebralArteryDisease, 1},   {Hypertension, 1.1F},
                {Diabetes, 1.1F},       {CoronaryDisease, 1.2F},      {Infarction, 1},
                {OtherHeartDisease, 1}, {PeripheralArteryDisease, 1}, {KidneyDisease, 1.1F},
                {Smoking, 1.2F},        {Hyperlipidaemia, 1},         {Obesity, 1}};
    case ModelId::Pulmonary:
        return {{Smoking, 1.5F}, {Obesity, 1}, {HeartFailure, 1}};
    default:
        break;
    }
    // Stays that end in death list fewer mild conditions, so hypertension and the like would seem to protect.
    std::vector<LeastEffect> all;
    for (int factor = 0; factor < riskFactorCount; ++factor) {
        all.push_back({static_cast<RiskFactor>(factor), 1});
    }
    return all;
}

struct Constraints {
    std::vector<float> lowestSlope = std::vector(RiskNetwork::baseCount, unbounded);
    std::vector<float> least = std::vector(RiskNetwork::baseCount, 0.0F);
};

Constraints constraintsOf(ModelId model) {
    Constraints constraints;
    // Asthma starts young, so lung disease need not rise with age.
    for (int ramp = 1; model != ModelId::Pulmonary && ramp < ageAndSexCount; ++ramp) {
        constraints.lowestSlope[ramp] = 0;
        constraints.least[ramp] = leastAgeEffect;
    }
    for (const auto [factor, oddsRatio] : leastEffectsOf(model)) {
        const int column = RiskNetwork::firstFactor + static_cast<int>(factor);
        constraints.least[column] = std::log(oddsRatio);
        for (int attribute = 0; attribute < linkAttributeCount; ++attribute) {
            constraints.lowestSlope[column + attribute * riskFactorCount] = 0;
        }
    }
    // A new diagnosis often comes with a new visit, so more care must not lower a risk either.
    std::fill(constraints.lowestSlope.begin() + RiskNetwork::firstCare, constraints.lowestSlope.end(), 0.0F);
    return constraints;
}

/// Draws high-risk cases more often and weighs them less, which keeps the loss and lowers its noise.
template <typename AfterStep>
void descend(RiskNetwork& network, const Lessons& lessons, const Schedule& schedule, int batchSize, Noise& noise,
             const AfterStep& afterStep) {
    std::vector<double> chances(lessons.cases.size());
    for (std::size_t index = 0; index < chances.size(); ++index) {
        chances[index] = lessons.weights[index] * std::sqrt(lessons.targets[index]);
    }
    std::discrete_distribution<std::size_t> draw(chances.begin(), chances.end());
    Optimiser optimiser(network.weights, schedule);
    std::vector<const Encoding*> batch(batchSize);
    std::vector<float> targets(batchSize);
    for (int step = 1; step <= schedule.steps; ++step) {
        for (int place = 0; place < batchSize; ++place) {
            const std::size_t index = draw(noise.engine());
            batch[place] = &lessons.cases[index]->encoding;
            targets[place] = lessons.targets[index];
        }
        const at::Tensor target = tensorOf(targets, noise.device());
        const at::Tensor logOdds = network.terms(batch, &noise).logOdds;
        const at::Tensor weight = target.rsqrt();
        logOdds.backward((logOdds.detach().sigmoid() - target) * weight / batchSize);
        optimiser.step();
        // Less the targets' own entropy, which differs between batches far more than the fit does.
        const at::Tensor divergence = at::softplus(logOdds.detach()) - target * logOdds.detach() +
                                      at::xlogy(target, target) + at::xlogy(1 - target, 1 - target);
        afterStep(static_cast<double>(step) / schedule.steps,
                  (divergence.dot(weight) / weight.sum()).item().toDouble());
    }
    network.weights.freeze();
}

} // namespace

RiskNetwork fitBase(ModelId model, const Study& study, const Lessons& lessons, Noise& noise, std::string_view stage) {
    const at::Device device = noise.device();
    const Constraints constraints = constraintsOf(model);
    RiskNetwork network{GraphNetwork::None, study.features};
    Weights& weights = network.weights;

    // Columns are centred on the cases that carry the risk, which is where the fit is decided.
    std::discrete_distribution<std::size_t> byRisk(lessons.targets.begin(), lessons.targets.end());
    std::vector<const Encoding*> sample(4096);
    double meanLogOdds = 0;
    for (const Encoding*& drawn : sample) {
        const std::size_t index = byRisk(noise.engine());
        drawn = &lessons.cases[index]->encoding;
        meanLogOdds += std::log(lessons.targets[index]) / static_cast<double>(sample.size());
    }
    const at::Tensor mean = network.baseOf(sample).mean(0);
    const at::Tensor least = tensorOf(constraints.least, device);
    weights.tensors = {{"base.mean", mean},
                       {"base.least", least},
                       {"other.mean", study.features.care(sample, &Encoding::other).mean(0)},
                       {"slope", at::ones({1}, device)},
                       {"top", at::full({1}, 20.0, device)}};
    weights.addParameter("base.slopes", at::zeros({RiskNetwork::baseCount}, device));
    weights.addParameter("other.categories",
                         at::zeros({linkAttributeCount * study.features.vocabulary.size(), 1}, device));
    weights.addParameter("other.care", at::zeros({careCount}, device));
    weights.addParameter("intercept", (meanLogOdds - 0.5 - mean.dot(least)).unsqueeze(0));

    weights.addParameter("levelling", at::full({1}, 0.4, device));
    weights.addParameter("knee", at::zeros({1}, device));

    const at::Tensor lowestSlope = tensorOf(constraints.lowestSlope, device);
    const Schedule schedule{study.options.quick ? 150 : 800, 0.02, 1};
    descend(network, lessons, schedule, 512, noise, [&](double shareDone, double loss) {
        const c10::NoGradGuard noGradient;
        weights["base.slopes"].clamp_min_(lowestSlope);
        weights["levelling"].clamp_(0, 0.9);
        study.report(stage, shareDone, loss);
    });
    const at::Tensor logOdds = logOddsOf(study, network, lessons.cases);
    const std::int64_t highest = std::max<std::int64_t>(smallestCount, logOdds.numel() / 1000);
    weights["top"].fill_(std::get<0>(logOdds.topk(highest)).min().item());
    return network;
}

RiskNetwork fitGraph(RiskNetwork base, GraphNetwork graph, const at::Tensor& diseaseEmbeddings, const Study& study,
                     const Lessons& lessons, Noise& noise, std::string_view stage) {
    RiskNetwork network = std::move(base);
    network.graph = graph;
    Schedule schedule{study.options.quick ? 20 : 400, 0.01, 0.1};
    if (network.isGcnn()) {
        const auto [left, values, right] = at::linalg_svd(diseaseEmbeddings.cpu(), /*full_matrices=*/false);
        const at::Tensor components = (left * values).slice(1, 0, vertexWidth);
        gcnn::addWeights(network.weights, network.gcnnArchitecture(), Features::fieldShape(),
                         (components / components.std()).to(noise.device()), noise);
        schedule.peakRate = 2e-4;
    } else {
        const PatientProfiles profiles = profilesOf(study.features, lessons.cases);
        patient_network::addWeights(network.weights, network.networkArchitecture(), profiles.nodes, profiles.sizes,
                                    noise);
    }
    descend(network, lessons, schedule, 128, noise,
            [&](double shareDone, double loss) { study.report(stage, shareDone, loss); });
    return network;
}

RiskNetwork tuneEffects(ModelId model, RiskNetwork start, const Study& study, const CaseList& cases,
                        const at::Tensor& logOdds, Noise& noise, std::string_view stage) {
    constexpr int batchSize = 256;
    const std::string lastLayer = start.isGcnn() ? "gcnn.output.weight" : "network.output.weight";
    // How far each weight is expected to differ between two cohorts. A low slope shrinks what a weight does.
    const double reach = std::min(4.0, 1 / start.weights["slope"].item<double>());
    std::map<std::string, double> deviations{{"intercept", 10},
                                             {"base.slopes", effectDeviation * reach},
                                             {"other.categories", 0.6 * reach},
                                             {"other.care", effectDeviation * reach},
                                             {lastLayer, 0.03}};
    std::erase_if(deviations, [&](const auto& named) { return !start.weights.has(named.first); });
    RiskNetwork network = start;
    for (const auto& [name, deviation] : deviations) {
        network.weights.addParameter(name, start.weights[name]);
    }

    // Cases are drawn by the size of their gradient, so that about half of each batch are events.
    const Predictions before = predictionsOf(cases, outcomeOf(model), logOdds);
    std::vector<float> chances;
    for (const Prediction& one : before) {
        chances.push_back(
            static_cast<float>(std::max(probabilityFrom(one.happened ? -one.logOdds : one.logOdds), 1e-5)));
    }
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    const double startLoss = logLoss(before);
    std::discrete_distribution<std::int64_t> draw(chances.begin(), chances.end());

    const at::Device device = noise.device();
    const at::Tensor lowestSlope = tensorOf(constraintsOf(model).lowestSlope, device);
    const Schedule schedule{study.options.quick ? 80 : 240, 0.04 * reach, 0};
    Optimiser optimiser(network.weights, schedule);
    std::vector<std::int64_t> places(batchSize);
    for (int step = 1; step <= schedule.steps; ++step) {
        std::ranges::generate(places, [&] { return draw(noise.engine()); });
        std::vector<float> signs;
        std::vector<float> lossesBefore;
        for (const Prediction& one : picked(before, places)) {
            signs.push_back(one.happened ? -1 : 1);
            lossesBefore.push_back(static_cast<float>(lossOf(one)));
        }
        const at::Tensor losses =
            at::softplus(network.terms(encodingsOf(picked(cases, places))).logOdds * tensorOf(signs, device));
        // An estimate of the change in the whole cohort's loss, over `total`.
        const at::Tensor change =
            ((losses - tensorOf(lossesBefore, device)) / tensorOf(picked(chances, places), device)).mean();
        at::Tensor objective = change;
        for (const auto& [name, deviation] : deviations) {
            objective =
                objective + ((network.weights[name] - start.weights[name]) / deviation).square().sum() / (2 * total);
        }
        objective.backward();
        optimiser.step();
        const c10::NoGradGuard noGradient;
        network.weights["base.slopes"].clamp_min_(lowestSlope);
        study.report(stage, static_cast<double>(step) / schedule.steps,
                     startLoss + change.item<double>() * total / static_cast<double>(cases.size()));
    }
    network.weights.freeze();
    return network;
}

at::Tensor logOddsOf(const Study& study, const RiskNetwork& network, const CaseList& cases) {
    return cases.empty() ? at::zeros({0})
                         : inChunks(study, cases, [&](Batch batch) { return network.terms(batch).logOdds; });
}

RiskInformation informationOf(const Study& study, const RiskNetwork& network, const CaseList& cases) {
    const at::Tensor rows = inChunks(study, cases, [&](Batch batch) {
        const RiskNetwork::Terms terms = network.terms(batch);
        return at::cat({terms.logOdds.unsqueeze(1), network.uncertainColumns(terms)}, 1);
    });
    const at::Tensor logOdds = rows.slice(1, 0, 1);
    const at::Tensor probability = logOdds.sigmoid();
    const at::Tensor columns = rows.slice(1, 1).to(at::kDouble);
    const at::Tensor weighted = (columns * probability * (1 - probability)).t();
    return {weighted.mm(columns), weighted.mv(logOdds.squeeze(1).to(at::kDouble)),
            meansByAgeAndSex(study, cases, probability, at::ones_like(probability))};
}

} // namespace prodrome

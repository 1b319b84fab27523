#include "training/completion.h"

namespace prodrome {
namespace {

constexpr double hiddenShare = 0.22;

/// One reading of an ambiguous code: with all of them in view, a hidden one would be given away. Coders and
/// translation tables differ in which they choose, so the chances are flatter than the shares.
Category drawReading(const Meaning& code, std::mt19937_64& random) {
    if (code.equivalents.size() == 1) {
        return code.category();
    }
    double uniform = std::uniform_real_distribution<double>()(random);
    double total = 0;
    for (const Equivalent& reading : code.equivalents) {
        total += std::sqrt(reading.share);
    }
    for (const Equivalent& reading : code.equivalents) {
        if ((uniform -= std::sqrt(reading.share) / total) < 0) {
            return reading.category;
        }
    }
    return code.category();
}

} // namespace

CompletionObjective::CompletionObjective(const Study& study, std::span<const Category> ranked,
                                         std::vector<float> counts)
    : m_study(study), m_ranked(ranked), m_columnOf(columnsOf(ranked)), m_counts(std::move(counts)) {}

std::vector<int> CompletionObjective::outputNodes() const {
    std::vector<int> nodes;
    for (const Category category : m_ranked) {
        nodes.push_back(m_study.features.vocabulary.indexOf(category).value());
    }
    return nodes;
}

void CompletionObjective::prepare(Weights& weights) const {
    const at::Tensor logCounts = tensorOf(m_counts, weights.device()).log();
    weights.addParameter("output.bias", logCounts - logCounts.mean());
}

CaseList CompletionObjective::seen(std::span<const Case* const> batch, Noise& noise) {
    m_shortened.resize(batch.size());
    CaseList seen;
    m_hidden = {};
    std::uniform_real_distribution<double> uniform;
    std::vector<Link> diseases;
    for (std::size_t patient = 0; patient < batch.size(); ++patient) {
        Encoding& encoding = m_shortened[patient].encoding;
        encoding.age = batch[patient]->encoding.age;
        encoding.female = batch[patient]->encoding.female;
        seen.push_back(&m_shortened[patient]);
        std::vector<Link>& visible = encoding.all.links;
        visible.clear();
        diseases.clear();
        for (const Meaning* code : batch[patient]->codes) {
            const Link link{.category = drawReading(*code, noise.engine()), .likeliest = true, .share = 1};
            std::vector<Link>& links = columnOf(link) >= 0 ? diseases : visible;
            if (std::ranges::find(links, link) == links.end()) {
                links.push_back(link);
            }
        }
        std::ranges::shuffle(diseases, noise.engine());
        const auto size = static_cast<double>(diseases.size());
        const int hidden =
            static_cast<int>(std::min(size, std::max(1.0, size * hiddenShare + uniform(noise.engine()))));
        for (int place = 0; place < hidden; ++place) {
            m_hidden.cells.push_back(static_cast<std::int64_t>(patient * m_ranked.size()) + columnOf(diseases[place]));
            m_hidden.weights.push_back(static_cast<float>(1 / std::sqrt(hidden)));
        }
        m_hidden.totals.push_back(static_cast<float>(std::sqrt(hidden)));
        visible.insert(visible.end(), diseases.begin() + hidden, diseases.end());
    }
    return seen;
}

double CompletionObjective::backward(const at::Tensor& scores, const CaseList& seen, const Weights&) {
    const at::Device device = scores.device();
    const at::Tensor cells = tensorOf(m_hidden.cells, device);
    const at::Tensor weights = tensorOf(m_hidden.weights, device) / std::ssize(seen);
    // The gradient of the weighted cross-entropy, made in place: the scores are the step's largest tensor.
    at::Tensor shares = scores.detach();
    excludeOwnDiseases(shares, encodingsOf(seen), m_columnOf);
    shares = shares.softmax(1);
    const double loss = -shares.view(-1).index_select(0, cells).clamp_min(1e-30).log().dot(weights).item<double>();
    shares.mul_(tensorOf(m_hidden.totals, device).unsqueeze(1) / std::ssize(seen));
    shares.view(-1).index_add_(0, cells, weights, -1);
    scores.backward(shares);
    return loss;
}

RankingTrial CompletionObjective::trialOn(const CaseList& cases, Noise& noise) {
    RankingTrial trial{.cases = seen(cases, noise), .truth = at::zeros({std::ssize(cases), std::ssize(m_ranked)})};
    trial.truth.view(-1).index_fill_(0, tensorOf(m_hidden.cells, at::kCPU), 1);
    trial.open = 1 - presentIn(trial.cases);
    return trial;
}

at::Tensor CompletionObjective::presentIn(const CaseList& cases) const {
    const at::Tensor present = at::zeros({std::ssize(cases), std::ssize(m_ranked)});
    auto cells = present.accessor<float, 2>();
    for (std::int64_t patient = 0; patient < std::ssize(cases); ++patient) {
        for (const Link& link : cases[patient]->encoding.all.links) {
            if (link.likeliest && columnOf(link) >= 0) {
                cells[patient][columnOf(link)] = 1;
            }
        }
    }
    return present;
}

ClddRecipe completionRecipe(bool quick) {
    if (quick) {
        // In a short run, one wide layer learns more than three narrow ones that cost as much.
        return {.width = 80,
                .layers = 1,
                .hops = 1,
                .initialLogScale = 2,
                .epochs = 7,
                .batchSize = 1536,
                .peakRate = 0.04,
                .weightDecay = 0.05};
    }
    // On held-out patients, more layers or hops gain nothing, and the same time is better spent on a read-out.
    return {.width = 96,
            .layers = 2,
            .hops = 1,
            .readout = 320,
            .initialLogScale = 1.5,
            .epochs = 30,
            .peakRate = 0.015,
            .weightDecay = 0.25,
            .dropout = {.input = 0.2, .layer = 0.1, .readout = 0.3}};
}

} // namespace prodrome

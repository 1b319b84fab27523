#include "training/outcome_fit.h"

namespace prodrome {
namespace {

/// Other cohorts, and diseases in the older revision, have levels of their own, which the model does not keep.
at::Tensor shiftedCells(const OutcomeTable& table, std::span<const Case* const> cases) {
    const at::Tensor shifted = at::zeros({std::ssize(cases), table.outputs()});
    float* row = shifted.data_ptr<float>();
    for (const Case* one : cases) {
        const int first = !one->ofMainCohort ? 0 : one->olderRevision ? outcomeCount : table.outputs();
        std::fill(row + first, row + table.outputs(), 1.0F);
        row += table.outputs();
    }
    return shifted;
}

class OutcomeObjective final : public ClddObjective {
public:
    OutcomeObjective(const Study& study, const OutcomeTable& table, std::span<const Case* const> cases)
        : m_study(study), m_table(table) {
        at::Tensor events = at::full({table.outputs()}, 0.5);
        at::Tensor known = at::ones({table.outputs()});
        forEachChunk(cases, [&](std::span<const Case* const> chunk) {
            study.checkpoint();
            const OutcomeTable::Labels labels = table.labelsOf(chunk);
            events += (labels.happened * labels.known).sum(0);
            known += labels.known.sum(0);
        });
        std::ranges::copy_if(cases, std::back_inserter(m_followed), &Case::diseaseYear);
        m_rates = (events / known).to(study.features.device);
        // Rare outcomes weigh more, or the shared layers would serve only the common ones.
        m_weights = (0.01 / m_rates).sqrt().clamp_max(4);
        m_weights.narrow(0, 0, outcomeCount) *= 2;
        // More weight on the few strokes only fits their noise. Strokes are 3% of stays, and their deaths need more.
        m_weights[static_cast<int>(Outcome::Stroke)] *= 0.75;
        m_weights[static_cast<int>(Outcome::DeathAfterStroke)] *= 3;
    }

    [[nodiscard]] RankingNetwork::Kind kind() const override { return RankingNetwork::Kind::Outcomes; }

    [[nodiscard]] std::vector<int> outputNodes() const override {
        const Vocabulary& vocabulary = m_study.features.vocabulary;
        std::vector<int> nodes(outcomeCount);
        std::iota(nodes.begin(), nodes.end(), vocabulary.size());
        for (const Category category : m_table.diseases) {
            nodes.push_back(vocabulary.indexOf(category).value());
        }
        return nodes;
    }

    void prepare(Weights& weights) const override {
        // Where risks differ, the mean log-odds lie below the log-odds of the mean.
        weights.addParameter("output.bias", m_rates.logit() - 0.4);
        weights.addParameter("training.shift", at::zeros_like(m_rates));
        weights.addParameter("training.recall",
                             at::zeros({(2 + ageAndSexCount) * m_table.outputs()}, weights.device()));
    }

    /// Recall cases come from other patients than the batch's, whose links would show what is hidden.
    [[nodiscard]] CaseList seen(std::span<const Case* const> batch, Noise& noise) override {
        CaseList seen(batch.begin(), batch.end());
        m_recalled.resize(m_followed.empty() ? 0 : batch.size() / 2);
        for (Case& recalled : m_recalled) {
            recalled = recallCaseOf(*m_followed[noise.engine()() % m_followed.size()], noise.engine());
            seen.push_back(&recalled);
        }
        return seen;
    }

    double backward(const at::Tensor& scores, const CaseList& batch, const Weights& weights) override {
        const at::Device device = scores.device();
        const at::Tensor logOdds =
            at::addcmul(scores, shiftedCells(m_table, batch).to(device), weights["training.shift"] * shiftScale)
                .addmm(recallColumns(batch), weights["training.recall"].view({-1, m_table.outputs()}));
        const OutcomeTable::Labels labels = m_table.labelsOf(batch);
        const at::Tensor happened = labels.happened.to(device);
        const at::Tensor counted = labels.known.to(device).mul_(m_weights / std::ssize(batch));
        at::Tensor miss = logOdds.detach().sigmoid().sub_(happened);
        // The weighted cross-entropy, which is -ln(1 - |miss|) for a whole label, and its gradient.
        const double loss = -miss.abs().neg_().add_(1 + 1e-6).log_().view(-1).dot(counted.view(-1)).item<double>();
        logOdds.backward(miss.mul_(counted));
        return loss;
    }

private:
    /// Having a disease follows other levels and age curves than getting it, which the model does not keep either.
    [[nodiscard]] at::Tensor recallColumns(const CaseList& batch) const {
        std::vector<float> kinds;
        for (const Case* one : batch) {
            kinds.insert(kinds.end(), {one->isRecall ? 1.0F : 0.0F, one->isRecall && one->olderRevision ? 1.0F : 0.0F});
        }
        const at::Tensor flags = tensorOf(kinds, m_study.features.device).view({-1, 2});
        const at::Tensor ageAndSex = m_study.features.ageAndSex(encodingsOf(batch));
        return at::cat({flags * shiftScale, (ageAndSex - ageAndSex.mean(0)) * flags.narrow(1, 0, 1)}, 1);
    }

    /// Lets the shifts, which can be large, move faster than the other weights.
    static constexpr double shiftScale = 4;

    const Study& m_study;
    const OutcomeTable& m_table;
    at::Tensor m_rates;
    at::Tensor m_weights;
    CaseList m_followed;
    std::vector<Case> m_recalled;
};

/// Weight decay and dropout leave the mean prediction a little off, which the biases alone can mend.
void matchObservedRates(const Study& study, RankingNetwork& network, const OutcomeTable& table,
                        std::span<const Case* const> cases) {
    at::Tensor observed = at::ones({table.outputs()});
    at::Tensor expected = at::ones({table.outputs()});
    forEachChunk(cases, [&](std::span<const Case* const> chunk) {
        study.checkpoint();
        const OutcomeTable::Labels labels = table.labelsOf(chunk);
        const at::Tensor counted = labels.known * (1 - shiftedCells(table, chunk));
        observed += (labels.happened * counted).sum(0);
        expected += (network.scores(encodingsOf(chunk)).sigmoid().cpu() * counted).sum(0);
    });
    network.weights["output.bias"].add_((observed / expected).log().to(network.weights.device()));
}

/// Events are few, so strong weight decay matters more than size.
ClddRecipe recipeFor(const Study& study, const OutcomeTable& table) {
    if (study.options.quick) {
        return {.width = 16, .epochs = 2, .peakRate = 0.01, .weightDecay = 1};
    }
    if (table.diseases.empty()) {
        return {
            .width = 32, .epochs = 4, .peakRate = 0.006, .weightDecay = 3, .dropout = {.input = 0.15, .layer = 0.1}};
    }
    return {.width = 64,
            .readout = 256,
            .epochs = 8,
            .peakRate = 0.006,
            .weightDecay = 1.5,
            .dropout = {.input = 0.15, .layer = 0.1, .readout = 0.2}};
}

RankingNetwork fitOne(const Study& study, const OutcomeTable& table, int fit, bool propagates) {
    ClddRecipe recipe = recipeFor(study, table);
    recipe.propagates = propagates;
    const CaseList cases = study.where([&](const Case& one) { return one.fold(study.folds()) != fit; });
    OutcomeObjective objective(study, table, cases);
    RankingNetwork network =
        fitCldd(study, cases, objective, recipe, study.options.seed * 100 + fit,
                study.fitName(propagates ? "All outcomes" : "All outcomes without the graph", fit));
    matchObservedRates(study, network, table, cases);
    return network;
}

} // namespace

OutcomeTable::OutcomeTable(const Study& study, std::optional<std::vector<Category>> chosen) {
    std::map<int, float> casesIn;
    std::map<Category, float> total;
    std::map<Category, float> before;
    std::map<std::pair<int, Category>, float> newIn;
    std::map<std::pair<int, Category>, float> knownIn;
    float cases = 0;
    for (const Case* one : study.where([](const Case& one) { return one.diseaseYear != 0; })) {
        ++cases;
        ++casesIn[one->diseaseYear];
        for (const Link& link : one->newDiseases) {
            total[link.category] += link.share;
            newIn[{one->diseaseYear, link.category}] += link.share;
        }
        for (const Link& link : one->encoding.all.links) {
            before[link.category] += link.share;
            knownIn[{one->diseaseYear, link.category}] += link.share;
        }
    }

    for (const auto& [category, count] : total) {
        if (count >= fewestNewCases && study.features.vocabulary.indexOf(category)) {
            diseases.push_back(category);
        }
    }
    diseases = std::move(chosen).value_or(diseases);
    columnOf = columnsOf(diseases);
    for (const Category category : diseases) {
        // A category that a cohort masks in the index year would look new in everyone who has it; one that it masks
        // in the next year would look absent.
        for (const auto& [year, size] : casesIn) {
            const auto vanishes = [&](float seen, float overall) {
                const float expected = overall * size / cases;
                return expected >= 4 && seen < expected / 20;
            };
            if (vanishes(newIn[{year, category}], total[category]) ||
                vanishes(knownIn[{year, category}], before[category])) {
                outOfUse.emplace(year, category);
            }
        }
    }
}

OutcomeTable::Labels OutcomeTable::labelsOf(std::span<const Case* const> cases) const {
    Labels labels{at::zeros({std::ssize(cases), outputs()}), at::zeros({std::ssize(cases), outputs()})};
    float* happened = labels.happened.data_ptr<float>();
    float* known = labels.known.data_ptr<float>();
    const auto set = [&](float* row, Category category, float value) {
        if (const int column = columnOf[category.index()]; column >= 0) {
            row[outcomeCount + column] = value;
        }
    };
    for (const Case* one : cases) {
        for (int outcome = 0; outcome < outcomeCount; ++outcome) {
            happened[outcome] = one->labels[outcome] == Label::Yes ? 1 : 0;
            known[outcome] = one->labels[outcome] >= Label::No ? 1 : 0;
        }
        if (one->diseaseYear != 0) {
            std::fill(known + outcomeCount, known + outputs(), 1.0F);
            for (auto unused = outOfUse.lower_bound({one->diseaseYear, {}});
                 unused != outOfUse.end() && unused->first == one->diseaseYear; ++unused) {
                set(known, unused->second, 0);
            }
            for (const Link& link : one->encoding.all.links) {
                set(known, link.category, 0);
            }
            for (const Link& link : one->newDiseases) {
                set(happened, link.category, link.share);
            }
        }
        happened += outputs();
        known += outputs();
    }
    return labels;
}

OutcomeTable::Labels OutcomeTable::diseaseLabelsOf(std::span<const Case* const> cases) const {
    const Labels labels = labelsOf(cases);
    const at::Tensor known = labels.known.slice(1, outcomeCount).contiguous();
    return {(labels.happened.slice(1, outcomeCount) >= 0.5) * known, known};
}

OutcomeFits fitOutcomes(const Study& study) {
    OutcomeFits fits{.table = OutcomeTable(study)};
    for (int fit = 0; fit <= study.finalFit(); ++fit) {
        fits.networks.push_back(fitOne(study, fits.table, fit, true));
    }
    return fits;
}

RankingNetwork fitOutcomesWithoutGraph(const Study& study, const OutcomeTable& table, int fit) {
    return fitOne(study, table, fit, false);
}

} // namespace prodrome

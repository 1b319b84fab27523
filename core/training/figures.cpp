#include "training/figures.h"

namespace prodrome {
namespace {

/// Sex and five-year age band.
int bandOf(const Encoding& encoding) {
    return encoding.age / 5 * 2 + (encoding.female ? 1 : 0);
}

/// Observed over expected and the calibration slope, if the group has enough events.
void addCalibrationFigures(std::vector<Figure>& figures, const Subgroup& group,
                           std::span<const Prediction> predictions) {
    if (std::ranges::count(predictions, true, &Prediction::happened) < smallestCount) {
        return;
    }
    for (const auto& [measure, estimate] : {std::pair("Observed / expected", observedOverExpected(predictions)),
                                            std::pair("Calibration slope", calibrationSlope(predictions))}) {
        figures.push_back({measure, std::string(group.name), estimate.value, estimate.interval()});
    }
}

} // namespace

std::span<const Subgroup> subgroups() {
    static constexpr std::array<Subgroup, 7> groups{{
        {"All", [](const Encoding&) { return true; }},
        {"Women", [](const Encoding& one) { return one.female; }},
        {"Men", [](const Encoding& one) { return !one.female; }},
        {"Under 18", [](const Encoding& one) { return one.age < youngestAdult; }},
        {"18 to 54", [](const Encoding& one) { return one.age >= youngestAdult && one.age < 55; }},
        {"55 to 74", [](const Encoding& one) { return one.age >= 55 && one.age < 75; }},
        {"75 and over", [](const Encoding& one) { return one.age >= 75; }},
    }};
    return groups;
}

Predictions predictionsOf(const CaseList& cases, Outcome outcome, const at::Tensor& logOdds) {
    const std::vector<float> values = valuesOf(logOdds);
    Predictions predictions;
    for (const Case* one : cases) {
        predictions.push_back(
            {values.at(predictions.size()), one->label(outcome) == Label::Yes, bandOf(one->encoding)});
    }
    return predictions;
}

at::Tensor riskFromAgeAndSex(const Study& study, const CaseList& cases, Outcome outcome) {
    constexpr double usualLogOdds = -4;
    const at::Tensor columns = study.features.ageAndSex(encodingsOf(cases)).cpu();
    const Predictions outcomes = predictionsOf(cases, outcome, at::full({std::ssize(cases)}, usualLogOdds));
    const at::Tensor logOdds = at::zeros({std::ssize(cases)});
    for (int fold = 0; fold < study.folds(); ++fold) {
        study.checkpoint();
        const auto isInFold = [&](const Case& one) { return one.fold(study.folds()) == fold; };
        const std::vector others = placesOf(cases, std::not_fn(isInFold));
        const std::vector own = placesOf(cases, isInFold);
        std::vector<float> slopes;
        for (const Estimate& coefficient :
             fitLogistic(valuesOf(picked(columns, others)), picked(outcomes, others), 4).coefficients) {
            slopes.push_back(static_cast<float>(coefficient.value));
        }
        const at::Tensor fitted = tensorOf(slopes, at::kCPU);
        logOdds.index_copy_(0, tensorOf(own, at::kCPU),
                            picked(columns, own).mv(fitted.slice(0, 1)) + fitted[0] + usualLogOdds);
    }
    return logOdds;
}

std::vector<Figure> riskFigures(const CaseList& cases, const Predictions& model, const Predictions& ageAndSex,
                                const Predictions& withoutGraph) {
    std::vector<Figure> figures;
    for (const Subgroup& group : subgroups()) {
        const std::vector places = placesOf(cases, [&](const Case& one) { return group.holds(one.encoding); });
        const Predictions own = picked(model, places);
        const auto events = std::ranges::count(own, true, &Prediction::happened);
        if (std::min(events, std::ssize(own) - events) < smallestCount) {
            continue;
        }
        for (const auto& [measure, compute] :
             {std::pair("AUC", &auc), std::pair("AUC at the same age and sex", &bandedAuc)}) {
            const Estimate area = compute(own);
            figures.push_back({measure, std::string(group.name), area.value, area.interval()});
            if (compute == &auc) {
                figures.back().ageAndSex = auc(picked(ageAndSex, places)).value;
            }
            if (!withoutGraph.empty()) {
                figures.back().withoutGraph = compute(picked(withoutGraph, places)).value;
            }
        }
        addCalibrationFigures(figures, group, own);
    }
    return figures;
}

at::Tensor hitsOf(const RankingTrial& trial, const at::Tensor& scores) {
    const std::int64_t depth = std::min<std::int64_t>(rankingDepth, scores.size(1));
    const auto [highest, columns] = scores.masked_fill(trial.open == 0, unranked).topk(depth);
    return trial.truth.gather(1, columns) * (highest > unranked);
}

at::Tensor qualityOf(const RankingTrial& trial, const at::Tensor& scores) {
    const at::Tensor hits = hitsOf(trial, scores);
    const std::int64_t depth = hits.size(1);
    const at::Tensor gain = 1 / at::arange(2, depth + 2, at::kFloat).log2();
    const at::Tensor wanted = trial.truth.sum(1);
    const at::Tensor best = gain.cumsum(0).index_select(0, wanted.clamp(1, depth).to(at::kLong) - 1);
    return at::stack({hits.sum(1) / wanted, hits.mv(gain) / best});
}

std::vector<Figure> rankingFigures(const RankingTrial& trial) {
    const std::vector<float> wanted = valuesOf(trial.truth.sum(1));
    const auto meanIn = [&](const Subgroup& group, const at::Tensor& quality) -> std::optional<Estimate> {
        const std::vector<float> all = valuesOf(quality);
        std::vector<double> values;
        for (std::size_t row = 0; row < all.size(); ++row) {
            if (wanted[row] > 0 && group.holds(trial.cases[row]->encoding)) {
                values.push_back(all[row]);
            }
        }
        return std::ssize(values) >= smallestCount ? std::optional(meanOf(values)) : std::nullopt;
    };

    const at::Tensor model = qualityOf(trial, trial.scores);
    const at::Tensor baseline = qualityOf(trial, trial.ageAndSexScores);
    const at::Tensor withoutGraph =
        trial.scoresWithoutGraph.defined() ? qualityOf(trial, trial.scoresWithoutGraph) : at::Tensor();
    std::vector<Figure> figures;
    for (const auto& [row, measure] : {std::pair(0, "Recall@20"), std::pair(1, "NDCG@20")}) {
        for (const Subgroup& group : subgroups()) {
            if (const std::optional<Estimate> mean = meanIn(group, model[row])) {
                figures.push_back({measure, std::string(group.name), mean->value, mean->interval(),
                                   meanIn(group, baseline[row])->value});
                if (withoutGraph.defined()) {
                    figures.back().withoutGraph = meanIn(group, withoutGraph[row])->value;
                }
            }
        }
    }
    return figures;
}

Predictions cellsOf(const RankingTrial& trial, const Subgroup& group) {
    const auto scores = trial.scores.accessor<float, 2>();
    const auto happened = trial.truth.accessor<float, 2>();
    const auto known = trial.open.accessor<float, 2>();
    Predictions cells;
    for (const std::int64_t row : placesOf(trial.cases, [&](const Case& one) { return group.holds(one.encoding); })) {
        for (std::int64_t column = 0; column < scores.size(1); ++column) {
            if (known[row][column] > 0) {
                cells.push_back({scores[row][column], happened[row][column] > 0});
            }
        }
    }
    return cells;
}

std::vector<Figure> diseaseFigures(const Study& study, const RankingTrial& trial) {
    const std::vector<float> newCases = valuesOf(trial.truth.sum(0));
    const auto meanOver = [&](const at::Tensor& table, Estimate (*compute)(Predictions)) {
        std::vector<double> areas;
        for (std::int64_t column = 0; column < table.size(1); ++column) {
            if (newCases[column] < smallestCount) {
                continue;
            }
            study.checkpoint();
            const auto values = valuesOf(table.select(1, column));
            const auto happened = valuesOf(trial.truth.select(1, column));
            const auto known = valuesOf(trial.open.select(1, column));
            Predictions cells;
            for (std::size_t row = 0; row < values.size(); ++row) {
                if (known[row] > 0) {
                    cells.push_back({values[row], happened[row] > 0, bandOf(trial.cases[row]->encoding)});
                }
            }
            areas.push_back(compute(std::move(cells)).value);
        }
        return meanOf(areas);
    };

    std::vector<Figure> figures;
    for (const auto& [measure, compute] :
         {std::pair("Mean AUC", &auc), std::pair("Mean AUC at the same age and sex", &bandedAuc)}) {
        if (std::ranges::count_if(newCases, [](float count) { return count >= smallestCount; }) < 2) {
            break;
        }
        const Estimate mean = meanOver(trial.scores, compute);
        figures.push_back({measure, "All", mean.value, mean.interval()});
        if (compute == &auc) {
            figures.back().ageAndSex = meanOver(trial.ageAndSexScores, compute).value;
        }
        if (trial.scoresWithoutGraph.defined()) {
            figures.back().withoutGraph = meanOver(trial.scoresWithoutGraph, compute).value;
        }
    }
    for (const Subgroup& group : subgroups()) {
        study.checkpoint();
        addCalibrationFigures(figures, group, cellsOf(trial, group));
    }
    return figures;
}

} // namespace prodrome

#include "training/contest.h"

#include "training/completion.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

constexpr int rocSteps = 50;
/// A ranking is measured on a table of cases x diseases, which stays small with a sample of this many.
constexpr std::size_t mostRankedCases = 20000;
/// Observed over expected within this factor of 1 is no reason to act.
constexpr double levelTolerance = 1.1;
constexpr double clearAucLoss = 0.02;

struct Entry {
    Contender contender = Contender::Bundled;
    /// Null for a new model that has been scored out of fold.
    std::shared_ptr<const Model> model;
    std::vector<Category> ranked;
    /// Cases x outputs.
    at::Tensor scores;
};

/// What each case adds to a model's credit. Either may be undefined.
struct Merits {
    at::Tensor logLikelihood;
    at::Tensor ndcg;
};

/// 1 or -1 if `first` is higher or lower than `second` by more than chance, else 0. A person's cases count as one.
int clearSign(const CaseList& cases, const at::Tensor& first, const at::Tensor& second) {
    if (!first.defined()) {
        return 0;
    }
    const std::vector<float> differences = valuesOf(first - second);
    std::vector<double> ofPerson;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (index == 0 || cases[index]->person != cases[index - 1]->person) {
            ofPerson.push_back(0);
        }
        ofPerson.back() += differences[index];
    }
    const Interval mean = meanOf(ofPerson).interval();
    return mean.low > 0 ? 1 : mean.high < 0 ? -1 : 0;
}

Verdict::Level levelOf(const Figure& observedOverExpected) {
    const double ratio = observedOverExpected.value;
    if (ratio <= levelTolerance && ratio >= 1 / levelTolerance) {
        return Verdict::Level::Right;
    }
    const Interval interval = observedOverExpected.interval.value();
    return interval.low > 1    ? Verdict::Level::TooLow
           : interval.high < 1 ? Verdict::Level::TooHigh
                               : Verdict::Level::Unclear;
}

class Contest {
public:
    Contest(ModelId model, const Study& study, CaseList cases, std::vector<Entry> entries)
        : m_model(model), m_study(study), m_cases(std::move(cases)), m_entries(std::move(entries)) {
        if (isRanking(model) && m_cases.size() > mostRankedCases) {
            const std::vector places = samplePlaces(m_cases);
            m_cases = picked(m_cases, places);
            for (Entry& entry : m_entries) {
                entry.scores = entry.model ? entry.scores : picked(entry.scores, places);
            }
        }
    }

    Comparison run() {
        m_result.cases = static_cast<int>(m_cases.size());
        isRanking(m_model) ? measureRankings() : measureRisks();
        judge();
        report();
        return std::move(m_result);
    }

private:
    [[nodiscard]] std::vector<std::int64_t> samplePlaces(const CaseList& cases) const {
        std::vector<std::int64_t> places;
        std::mt19937_64 random(m_study.options.seed);
        std::ranges::sample(placesOf(cases, [](const Case&) { return true; }), std::back_inserter(places),
                            mostRankedCases, random);
        return places;
    }

    /// Each model is scored and then measured, and so is the baseline.
    void report() {
        m_study.report(std::string(nameOf(m_model)) + ", measuring",
                       m_steps++ / static_cast<double>(2 * m_entries.size() + 2));
    }

    void scoreEntries(const CaseList& seen) {
        for (Entry& entry : m_entries) {
            report();
            if (entry.model) {
                entry.scores = inChunks(m_study, seen, [&](Batch batch) {
                    return tensorOf(entry.model->score(batch).logOdds, at::kCPU).view({std::ssize(batch), -1});
                });
            }
        }
        report();
    }

    Performance& add(const Entry& entry, Merits merits) {
        report();
        m_merits.push_back(std::move(merits));
        const bool isStored = entry.model && entry.contender != Contender::New;
        return m_result.performances.emplace_back(entry.contender, isStored ? entry.model->facts()->version : "");
    }

    void addCurves(Performance& performance, const Predictions& predictions) const {
        m_study.checkpoint();
        performance.roc = rocCurve(predictions, rocSteps);
        m_study.checkpoint();
        performance.calibration = calibrationCurve(predictions);
    }

    [[nodiscard]] std::vector<Entry> withBaseline(Entry baseline) const {
        std::vector<Entry> all = m_entries;
        all.push_back(std::move(baseline));
        return all;
    }

    void measureRisks() {
        const Outcome outcome = outcomeOf(m_model);
        scoreEntries(m_cases);
        const Entry baseline{.contender = Contender::AgeAndSex, .scores = riskFromAgeAndSex(m_study, m_cases, outcome)};
        const Predictions fromAgeAndSex = predictionsOf(m_cases, outcome, baseline.scores);
        m_result.events = static_cast<int>(std::ranges::count(fromAgeAndSex, true, &Prediction::happened));
        for (const Entry& entry : withBaseline(baseline)) {
            const Predictions predictions = predictionsOf(m_cases, outcome, entry.scores);
            std::vector<double> losses(predictions.size());
            std::ranges::transform(predictions, losses.begin(), lossOf);
            Performance& performance = add(entry, {.logLikelihood = -tensorOf(losses, at::kCPU)});
            performance.figures = riskFigures(m_cases, predictions, fromAgeAndSex);
            addCurves(performance, predictions);
        }
    }

    /// Every disease that any model ranks is there to find, so that ranking fewer is no advantage. Probabilities are
    /// compared on the diseases that all of them rank.
    void measureRankings() {
        std::map<Category, std::size_t> rankedBy;
        for (const Entry& entry : m_entries) {
            for (const Category category : entry.ranked) {
                ++rankedBy[category];
            }
        }
        std::vector<Category> diseases;
        std::vector<std::int64_t> shared;
        for (const auto& [category, models] : rankedBy) {
            if (models == m_entries.size() && m_model == ModelId::NextYear) {
                shared.push_back(std::ssize(diseases));
            }
            diseases.push_back(category);
        }
        CompletionObjective examiner(m_study, diseases, {});
        RankingTrial trial = m_model == ModelId::NextYear ? followUpTrial(diseases) : completionTrial(examiner);
        const at::Tensor wanted = trial.truth.sum(1);
        m_result.events = wanted.sum().item<int>();
        requireAtLeast(smallestCount, wanted.count_nonzero().item<int>(), Refusal::Cause::TooFewRankedDiagnoses);
        scoreEntries(trial.cases);

        const std::vector<int> columnOf = columnsOf(diseases);
        for (const Entry& entry : withBaseline({Contender::AgeAndSex, nullptr, diseases, trial.ageAndSexScores})) {
            std::vector<std::int64_t> columns;
            for (const Category category : entry.ranked) {
                columns.push_back(columnOf[category.index()]);
            }
            trial.scores =
                at::full_like(trial.truth, unranked).index_copy_(1, tensorOf(columns, at::kCPU), entry.scores);
            Performance& performance =
                add(entry, {.ndcg = qualityOf(trial, trial.scores)[1].masked_fill(wanted == 0, 0)});
            performance.figures = rankingFigures(trial);
            const at::Tensor recall = (hitsOf(trial, trial.scores).cumsum(1) / wanted.clamp_min(1).unsqueeze(1)).sum(0);
            std::ranges::copy(valuesOf(recall / wanted.count_nonzero()), std::back_inserter(performance.recall));
            addProbabilities(performance, trial, tensorOf(shared, at::kCPU));
        }
    }

    void addProbabilities(Performance& performance, const RankingTrial& whole, const at::Tensor& columns) {
        const RankingTrial trial{whole.cases, whole.truth.index_select(1, columns), whole.open.index_select(1, columns),
                                 whole.scores.index_select(1, columns), whole.ageAndSexScores.index_select(1, columns)};
        if (trial.truth.sum().item<int>() >= smallestCount) {
            std::ranges::copy(diseaseFigures(m_study, trial), std::back_inserter(performance.figures));
            addCurves(performance, cellsOf(trial));
            m_merits.back().logLikelihood =
                ((trial.truth * trial.scores - at::softplus(trial.scores)) * trial.open).sum(1);
        }
    }

    [[nodiscard]] RankingTrial followUpTrial(const std::vector<Category>& diseases) const {
        const auto [happened, known] = OutcomeTable(m_study, diseases).diseaseLabelsOf(m_cases);
        return {.cases = m_cases,
                .truth = happened,
                .open = known,
                .ageAndSexScores = outOfFoldMeans(m_study, m_cases, happened, known, m_cases).logit(1e-6)};
    }

    /// The baseline learns from the whole cohort, as the held-out patients may be few.
    [[nodiscard]] RankingTrial completionTrial(CompletionObjective& examiner) const {
        const CaseList everyone = m_study.measured(m_model);
        const CaseList sample = picked(everyone, samplePlaces(everyone));
        const at::Tensor present = examiner.presentIn(sample);
        Noise noise(m_study.options.seed, at::kCPU);
        RankingTrial trial = examiner.trialOn(m_cases, noise);
        trial.ageAndSexScores = outOfFoldMeans(m_study, sample, present, at::ones_like(present), m_cases);
        return trial;
    }

    void judge() {
        std::vector<Performance>& all = m_result.performances;
        Verdict& verdict = m_result.verdict;
        std::erase_if(all.back().figures,
                      [](const Figure& figure) { return figure.measure.ends_with("same age and sex"); });
        const auto areaOf = [&](std::size_t place) { return all[place].find("AUC")->value; };
        if (isRanking(m_model)) {
            const int sign = clearSign(m_cases, m_merits.front().ndcg, m_merits.back().ndcg);
            verdict.beatsAgeAndSex = sign > 0;
            verdict.losesToAgeAndSex = sign < 0;
        } else {
            const double baseline = areaOf(all.size() - 1);
            verdict.beatsAgeAndSex =
                all.front().find("AUC at the same age and sex")->interval->low > 0.5 && areaOf(0) > baseline;
            verdict.losesToAgeAndSex = all.front().find("AUC")->interval->high < baseline;
        }
        if (const Figure* level = all.front().find("Observed / expected")) {
            verdict.level = levelOf(*level);
        }
        if (m_entries.size() > 1) {
            using enum Verdict::Change;
            const int closer = clearSign(m_cases, m_merits[0].logLikelihood, m_merits[1].logLikelihood);
            const int orders = isRanking(m_model) ? clearSign(m_cases, m_merits[0].ndcg, m_merits[1].ndcg)
                               : areaOf(0) < areaOf(1) - clearAucLoss ? -1
                                                                      : 0;
            verdict.change = closer > 0 && orders < 0   ? Mixed
                             : closer < 0 || orders < 0 ? Worse
                             : closer > 0 || orders > 0 ? Better
                                                        : Unclear;
        }
    }

    ModelId m_model;
    const Study& m_study;
    CaseList m_cases;
    std::vector<Entry> m_entries;
    /// One for each of the result's performances.
    std::vector<Merits> m_merits;
    Comparison m_result;
    int m_steps = 0;
};

} // namespace

Comparison compare(ModelId model, const Study& study, const Fitted* fitted, std::vector<Entrant> stored) {
    std::vector<Entry> entries;
    if (fitted != nullptr) {
        entries.push_back({Contender::New,
                           fitted->scores.defined()
                               ? nullptr
                               : Model::from(fitted->file, study.terminology, study.options.device).value(),
                           fitted->file.ranked, fitted->scores});
    }
    for (Entrant& entrant : stored) {
        const std::span<const Category> ranked = entrant.model->ranked();
        entries.push_back({entrant.contender, std::move(entrant.model), {ranked.begin(), ranked.end()}});
    }
    return Contest(model, study, fitted != nullptr ? fitted->heldOut : study.measured(model), std::move(entries)).run();
}

} // namespace prodrome

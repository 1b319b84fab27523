#include "papers/evaluation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prodrome::papers {
namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : undefined;
}

/// How the other diseases compare with one.
struct Rivals {
    int higher = 0;
    int tied = 0;
    int tiedAndEarlier = 0;

    void add(float score, bool isEarlier, float own, int sign) {
        higher += score > own ? sign : 0;
        tied += score == own ? sign : 0;
        tiedAndEarlier += score == own && isEarlier ? sign : 0;
    }
    void remove(std::span<const int> diseases, std::span<const float> scores, int own) {
        for (const int disease : diseases) {
            add(scores[disease], disease < own, scores[own], -1);
        }
    }
};

} // namespace

std::vector<Split> foldsOf(std::span<const Sample> samples, int folds, std::mt19937_64& random) {
    std::vector<int> events(std::ranges::max(samples, {}, &Sample::patient).patient + 1);
    for (const Sample& sample : samples) {
        events[sample.patient] += sample.happened ? 1 : 0;
    }
    std::vector<int> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    std::ranges::stable_partition(order, [&](int patient) { return events[patient] > 0; });
    std::vector<int> foldOf(order.size());
    for (int place = 0; place < std::ssize(order); ++place) {
        foldOf[order[place]] = place % folds;
    }

    std::vector<Split> splits(folds);
    for (int fold = 0; fold < folds; ++fold) {
        for (int index = 0; index < std::ssize(samples); ++index) {
            (foldOf[samples[index].patient] == fold ? splits[fold].test : splits[fold].training).push_back(index);
        }
    }
    return splits;
}

double priorLogOdds(std::span<const Sample> samples, std::span<const int> among) {
    const auto events = std::ranges::count_if(among, [&](int index) { return samples[index].happened; });
    return std::log(static_cast<double>(events) / static_cast<double>(std::ssize(among) - events));
}

Classification classificationOf(const std::vector<Prediction>& predictions, double threshold) {
    const auto count = [&](bool called, bool happened) {
        return static_cast<double>(std::ranges::count_if(predictions, [&](const Prediction& prediction) {
            return (prediction.logOdds > threshold) == called && prediction.happened == happened;
        }));
    };
    const double truePositives = count(true, true);
    const double falsePositives = count(true, false);
    const double falseNegatives = count(false, true);
    const double trueNegatives = count(false, false);
    return {.accuracy = ratio(truePositives + trueNegatives, static_cast<double>(predictions.size())),
            .auc = auc(predictions).value,
            .precision = ratio(truePositives, truePositives + falsePositives),
            .sensitivity = ratio(truePositives, truePositives + falseNegatives),
            .specificity = ratio(trueNegatives, trueNegatives + falsePositives),
            .f1 = ratio(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives)};
}

Measure overFolds(std::string name, std::span<const Classification> folds, double Classification::* measure) {
    std::vector<double> values;
    for (const Classification& fold : folds) {
        if (!std::isnan(fold.*measure)) {
            values.push_back(fold.*measure);
        }
    }
    if (values.size() < 2) {
        return {std::move(name), values.empty() ? undefined : values.front(), undefined};
    }
    const Estimate mean = meanOf(values);
    return {std::move(name), mean.value, mean.standardError * std::sqrt(values.size())};
}

std::vector<Prediction> logisticPredictions(const Design& design, std::span<const Sample> samples, const Split& split) {
    // Starting from the rate of events saves Newton's method its first steps.
    const auto offset = static_cast<float>(priorLogOdds(samples, split.training));
    std::vector<float> columns;
    std::vector<Prediction> offsets;
    for (const int index : split.training) {
        columns.insert(columns.end(), design[index].begin(), design[index].end());
        offsets.push_back({offset, samples[index].happened});
    }
    const std::vector<Estimate> coefficients = fitLogistic(columns, offsets, 1).coefficients;

    std::vector<Prediction> predictions;
    for (const int index : split.test) {
        double logOdds = offset + coefficients.front().value;
        for (std::size_t column = 0; column < design[index].size(); ++column) {
            logOdds += coefficients[column + 1].value * design[index][column];
        }
        predictions.push_back({static_cast<float>(logOdds), samples[index].happened});
    }
    return predictions;
}

void RankingTally::add(std::span<const float> scores, std::span<const int> known, std::span<const int> hidden) {
    if (hidden.empty()) {
        return;
    }
    const int diseases = static_cast<int>(scores.size());
    const auto absent = static_cast<double>(scores.size() - known.size() - hidden.size());
    const auto gainAt = [&](int place) { return place < m_listLength ? 1 / std::log2(place + 2) : 0; };
    double found = 0;
    double gain = 0;
    double idealGain = 0;
    double losses = 0;
    // Counting each hidden disease's rivals gives its place without a sort.
    for (int index = 0; index < std::ssize(hidden); ++index) {
        const int own = hidden[index];
        Rivals rivals;
        for (int disease = 0; disease < diseases; ++disease) {
            rivals.add(scores[disease], disease < own, scores[own], 1);
        }
        rivals.remove(known, scores, own);
        const int place = rivals.higher + rivals.tiedAndEarlier;
        found += place < m_listLength ? 1 : 0;
        gain += gainAt(place);
        idealGain += gainAt(index);
        rivals.remove(hidden, scores, own);
        losses += rivals.higher + rivals.tied / 2.0;
    }
    ++m_patients;
    m_recall += found / static_cast<double>(hidden.size());
    m_precision += found / m_listLength;
    m_ndcg += gain / idealGain;
    m_hits += found > 0 ? 1 : 0;
    if (absent > 0) {
        ++m_patientsWithAuc;
        m_auc += 1 - losses / (absent * static_cast<double>(hidden.size()));
    }
}

std::vector<Measure> RankingTally::measures() const {
    const std::string at = "@" + std::to_string(m_listLength);
    return {{"recall" + at, ratio(m_recall, m_patients)},
            {"precision" + at, ratio(m_precision, m_patients)},
            {"ndcg" + at, ratio(m_ndcg, m_patients)},
            {"hit_rate" + at, ratio(m_hits, m_patients)},
            {"auc", ratio(m_auc, m_patientsWithAuc)}};
}

} // namespace prodrome::papers

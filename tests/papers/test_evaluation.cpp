// The measures against worked values, and the folds against leaks.
#include "papers/centralities.h"
#include "papers/evaluation.h"

#include <QTest>
#include <set>

using namespace prodrome;
using namespace prodrome::papers;

class TestEvaluation : public QObject {
    Q_OBJECT

    static bool isNear(double value, double expected) { return std::abs(value - expected) < 1e-5; }

private Q_SLOTS:
    void classificationMatchesWorkedValues() {
        // 2 true and 1 false positives, 2 false and 3 true negatives.
        const std::vector<Prediction> predictions{{3, true},   {2, false},  {1, true},  {-1, true},
                                                  {-2, false}, {-3, false}, {-3, true}, {-4, false}};
        const Classification result = classificationOf(predictions);
        QCOMPARE(result.accuracy, 5.0 / 8);
        QCOMPARE(result.precision, 2.0 / 3);
        QCOMPARE(result.sensitivity, 2.0 / 4);
        QCOMPARE(result.specificity, 3.0 / 4);
        QCOMPARE(result.f1, 4.0 / 7);
        QCOMPARE(result.auc, (4 + 3 + 3 + 1.5) / 16);
        QCOMPARE(classificationOf(predictions, -1.5).sensitivity, 3.0 / 4);
        QVERIFY(std::isnan(classificationOf(predictions, 5).precision));
    }

    void aFoldWithoutAValueIsLeftOutOfTheMean() {
        const std::vector<Classification> folds{
            {.precision = 0.2}, {.precision = undefined}, {.precision = 0.4}, {.precision = 0.6}};
        const Measure measure = overFolds("precision", folds, &Classification::precision);
        QCOMPARE(measure.value, 0.4);
        QCOMPARE(measure.deviation.value(), 0.2);
    }

    void rankingMatchesWorkedValues() {
        RankingTally tally(2);
        // Disease 0 is known, so the list is 1, 2. Disease 4 is beaten by 1, ties with 3 and beats 5.
        tally.add(std::vector<float>{9, 8, 7, 5, 5, 1}, std::vector{0}, std::vector{2, 4});
        // All tie, so the list is 0, 1.
        tally.add(std::vector<float>(6, 1), std::vector{5}, std::vector{2});
        tally.add(std::vector<float>(6, 1), std::vector{5}, {});
        const std::vector<Measure> measures = tally.measures();
        QCOMPARE(measures[0].name, "recall@2");
        QCOMPARE(measures[0].value, 0.5 / 2);
        QCOMPARE(measures[1].value, 0.5 / 2);
        QCOMPARE(measures[2].value, 1 / std::log2(3) / (1 + 1 / std::log2(3)) / 2);
        QCOMPARE(measures[3].value, 0.5);
        QCOMPARE(measures[4].value, ((2 + 1.5) / 6 + 0.5) / 2);
    }

    void noPatientIsOnBothSidesOfAFold() {
        std::mt19937_64 random(1);
        for (int trial = 0; trial < 30; ++trial) {
            std::vector<Sample> samples;
            for (int patient = 0; patient < 40 + trial; ++patient) {
                samples.insert(samples.end(), 1 + random() % 3, {patient, patient < 20});
            }
            const int folds = 2 + trial % 19;
            std::multiset<int> tested;
            for (const Split& split : foldsOf(samples, folds, random)) {
                QCOMPARE(split.training.size() + split.test.size(), samples.size());
                std::set<int> patients;
                for (const int index : split.test) {
                    tested.insert(index);
                    patients.insert(samples[index].patient);
                }
                for (const int index : split.training) {
                    QVERIFY(!patients.contains(samples[index].patient));
                }
                const auto events = std::distance(patients.begin(), patients.lower_bound(20));
                QVERIFY(events == 20 / folds || events == 20 / folds + 1);
            }
            QCOMPARE(tested.size(), samples.size());
            QCOMPARE(std::set(tested.begin(), tested.end()).size(), samples.size());
        }
    }

    void aRegressionNeverReadsTheTestLabels() {
        std::mt19937_64 random(2);
        std::vector<Sample> samples;
        Design design;
        for (int patient = 0; patient < 400; ++patient) {
            samples.push_back({patient, patient % 3 == 0});
            design.push_back({static_cast<float>(random() % 3 + (patient % 3 == 0 ? 2 : 0))});
        }
        const Split split = foldsOf(samples, 4, random).front();
        const std::vector<Prediction> before = logisticPredictions(design, samples, split);
        QVERIFY(classificationOf(before).auc > 0.8);
        for (const int index : split.test) {
            samples[index].happened = true;
        }
        QVERIFY(std::ranges::equal(before, logisticPredictions(design, samples, split), {}, &Prediction::logOdds,
                                   &Prediction::logOdds));
    }

    void centralitiesMatchWorkedValues() {
        // A triangle 0-1-2 whose edges at 1 weigh 3, a tail 2-3, and 4 alone.
        const std::vector<float> adjacency{0, 3, 1, 0, 0, 3, 0, 3, 0, 0, 1, 3, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0};
        const Design found = centralitiesOf(adjacency, 5);
        QCOMPARE(found[2][0], 3.0F);
        QVERIFY(isNear(found[1][1], 1));
        const double eigenvalue = 3 * (found[0][1] + found[2][1]);
        QVERIFY(isNear(found[3][1] * eigenvalue, found[2][1]));
        QVERIFY(isNear(found[3][2], 3.0 / 5 * 3 / 4));
        // From 0 to 2 and to 3, the way through 1 is shorter than the direct edge.
        QCOMPARE(found[1][3], 2.0F);
        QVERIFY(isNear(found[2][4], (1.0 + 3) / (5 * 2)));
        QVERIFY(std::ranges::all_of(found[4], [](float value) { return isNear(value, 0); }));
    }
};

int testEvaluation(int count, char** arguments) {
    TestEvaluation test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_evaluation.moc"

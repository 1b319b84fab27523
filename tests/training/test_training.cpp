// Which cases a cohort gives, and the figures that models are measured by.
#include "tests/support/invented.h"
#include "training/cases.h"
#include "training/metrics.h"
#include "training/model_texts.h"

#include <QTest>

using namespace prodrome;
using namespace prodrome::invented;

namespace {

Patient followed(std::vector<Diagnosis> entries) {
    Patient record = patient(std::move(entries));
    record.observedFrom = date("2020-01-01");
    record.observedTo = date("2021-12-31");
    return record;
}

std::vector<Prediction> drawn(double slope, double shift) {
    std::mt19937 random(1);
    std::vector<Prediction> predictions(40000);
    for (Prediction& prediction : predictions) {
        prediction.logOdds = static_cast<float>(random() % 400) / 100 - 5;
        prediction.happened = random() < probabilityFrom(slope * prediction.logOdds + shift) * std::mt19937::max();
    }
    return predictions;
}

} // namespace

class TestTraining : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void outcomesComeFromTheNextYearAndNeverReachTheInput() {
        Patient left = followed({entry("I10", "2020-02-02")});
        left.leftIn = date("2020");
        Patient unobserved = followed({entry("I10", "2020-02-02")});
        unobserved.observedTo = date("2021-06-30");
        const std::vector<Cohort> cohorts{{
            followed({entry("J45", "2020-12-31"), entry("I639", "2021-01-01", CareSetting::Emergency),
                      entry("J45", "2021")}),
            followed({entry("I480", "2020-05-05"), entry("I639", "2021-05-05"), entry("J449", "2021-05-05")}),
            followed({entry("I10", "2021-02-02")}),
            left,
            unobserved,
        }};
        const std::vector<Case> cases = followUpCases(cohorts, *terminology());
        QCOMPARE(cases.size(), 2U);
        QCOMPARE(cases[0].encoding.all.links.size(), 1U);
        QCOMPARE(cases[0].label(Outcome::Stroke), Label::Yes);
        QCOMPARE(cases[0].label(Outcome::Pulmonary), Label::NotAtRisk);
        QCOMPARE(cases[0].newDiseases.size(), 1U);
        QCOMPARE(cases[1].label(Outcome::Stroke), Label::No);
        QCOMPARE(cases[1].label(Outcome::Cardiovascular), Label::NotAtRisk);
        QCOMPARE(cases[1].label(Outcome::Pulmonary), Label::Yes);
    }

    void withoutCareSettingsAStrokeIsUnknownNotAbsent() {
        const std::vector<Cohort> cohorts{{followed({entry("I10", "2020-02-02"), entry("I639", "2021-05-05")})}};
        QCOMPARE(followUpCases(cohorts, *terminology()).at(0).label(Outcome::Stroke), Label::Unknown);
    }

    void eachYearIsEncodedAsScreeningWouldHaveOnItsLastDay() {
        std::mt19937 random(3);
        const auto someDate = [&] {
            constexpr std::array days{"-01-01", "-01-03", "-06-10", "-12-28", "-12-31", "-12", ""};
            return random() % 12 == 0 ? PartialDate()
                                      : date(std::to_string(2017 + random() % 5) + days[random() % days.size()]);
        };
        std::size_t compared = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Patient record = patient(randomEntries(random, 14, [](const CategoryFacts&) { return true; }));
            record.observedTo = date("2021-12-31");
            for (int visit = 0; visit < 4; ++visit) {
                record.visits.push_back({"", someDate(), someDate(), static_cast<CareSetting>(random() % 7)});
            }
            for (Diagnosis& diagnosis : record.diagnoses) {
                diagnosis.visit = static_cast<int>(random() % 5) - 1;
                diagnosis.date = diagnosis.visit < 0 || random() % 10 == 0 ? someDate() : PartialDate();
            }
            for (const Case& one : followUpCases(std::vector<Cohort>{{record}}, *terminology())) {
                const PartialDate end = date(std::to_string(one.diseaseYear)).latest();
                const auto current = currentEntries(historyOf(record, end, *terminology()).entries, end);
                QVERIFY(one.encoding == encode(current, end, record.ageOn(end).value(), record.sex));
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 1000U);
    }

    void theCurvesAgreeWithTheFigures() {
        const std::vector<Prediction> predictions = drawn(1, 0);
        const std::vector<double> roc = rocCurve(predictions, 200);
        QVERIFY(std::ranges::is_sorted(roc) && roc.size() == 201 && roc.back() == 1);
        QCOMPARE_LT(std::abs((std::accumulate(roc.begin(), roc.end(), 0.0) - 0.5) / 200 - auc(predictions).value),
                    0.002);
        QCOMPARE(rocCurve({{0, true}, {0, false}}, 4), (std::vector<double>{0, 0.25, 0.5, 0.75, 1}));

        int cases = 0;
        for (const CalibrationPoint& point : calibrationCurve(predictions)) {
            QCOMPARE_LT(std::abs(point.observed / point.predicted - 1), 0.2);
            QVERIFY(point.interval.low < point.observed && point.observed < point.interval.high);
            cases += point.cases;
        }
        QCOMPARE(cases, 40000);
    }

    void aDateLongAfterTheLastEntryAddsNoEmptyYears() {
        for (const auto& [last, cases] : {std::pair("2021-12-20", 1U), std::pair("2021-06-30", 0U)}) {
            const std::vector<Cohort> cohorts{{patient({entry("I10", "2020-02-02"), entry("E11", last)})}};
            QCOMPARE(followUpCases(cohorts, *terminology(), {.observedTo = today}).size(), cases);
        }
    }

    void aFatalStayIsPredictedFromChronicConditionsAlone() {
        std::vector<Diagnosis> entries;
        for (const char* day : {"2020-02-02", "2021-03-03"}) {
            for (const char* code : {"43491", "4280", "51881", "V667", "5990"}) {
                entries.push_back(entry(code, day, CareSetting::Inpatient));
            }
        }
        Patient record = patient(entries);
        record.deceased = true;
        record.deathDate = date("2021-03-03");
        const std::vector<Case> cases = stayCases(std::vector<Cohort>{{record}}, *terminology());
        QCOMPARE(cases.size(), 2U);
        QCOMPARE(cases[0].label(Outcome::DeathAfterStroke), Label::No);
        QCOMPARE(cases[1].label(Outcome::DeathAfterStroke), Label::Yes);
        for (const Link& link : cases[1].encoding.all.links) {
            QVERIFY(link.category == Category("I50") || link.category == Category("N39"));
        }
    }

    void theFullNetworksMethodIsTheBundledSentenceThatIsTranslated() {
        const ModelFile bundled = readModelFile(modelPath(PRODROME_RESOURCES "/models", ModelId::Coexisting)).value();
        QCOMPARE(clddMethod(2, 1), bundled.facts.method);
    }

    void aucCountsPairs() {
        std::mt19937 random(2);
        std::vector<Prediction> predictions(300);
        for (Prediction& prediction : predictions) {
            prediction = {static_cast<float>(random() % 9), random() % 4 == 0, static_cast<int>(random() % 3)};
        }
        for (const bool banded : {false, true}) {
            double wins = 0;
            double pairs = 0;
            for (const Prediction& a : predictions) {
                for (const Prediction& b : predictions) {
                    if (a.happened && !b.happened && (!banded || a.band == b.band)) {
                        wins += a.logOdds > b.logOdds ? 1 : a.logOdds == b.logOdds ? 0.5 : 0;
                        ++pairs;
                    }
                }
            }
            QCOMPARE((banded ? bandedAuc : auc)(predictions).value, wins / pairs);
        }
    }

    void calibrationFiguresFindAKnownMiscalibration() {
        QCOMPARE_LT(std::abs(observedOverExpected(drawn(1, 0)).value - 1), 0.05);
        QCOMPARE_GT(observedOverExpected(drawn(1, 0.5)).value, 1.4);
        const Estimate slope = calibrationSlope(drawn(0.6, -1));
        QVERIFY(slope.interval().low < 0.6 && 0.6 < slope.interval().high && slope.standardError < 0.03);
    }
};

QTEST_APPLESS_MAIN(TestTraining)
#include "test_training.moc"

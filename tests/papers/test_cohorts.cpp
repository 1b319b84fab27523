// Who enters each paper's cohort, and what of their record.
#include "papers/balanced_cohort.h"
#include "papers/linked_cohort.h"
#include "papers/stroke_cohort.h"
#include "tests/support/invented.h"

#include <QTest>

using namespace prodrome;
using namespace prodrome::papers;

class TestCohorts : public QObject {
    Q_OBJECT

    /// Codes and their dates, each from a hospital stay.
    static Patient admitted(std::initializer_list<std::pair<const char*, const char*>> entries) {
        Patient patient = invented::patient({});
        for (const auto& [code, date] : entries) {
            patient.diagnoses.push_back(invented::entry(code, date, CareSetting::Inpatient));
        }
        return patient;
    }

    static std::int64_t leftOut(const Experiment& experiment, std::string_view reason) {
        const auto found = std::ranges::find(experiment.findings.exclusions, reason, &Count::what);
        return found == experiment.findings.exclusions.end() ? -1 : found->number;
    }

    static std::string verticesOf(const VisitGraph& graph) {
        std::string text;
        for (const VisitGraph::Vertex& vertex : graph.vertices) {
            text += vertex.category.text() + " ";
        }
        return text;
    }

private Q_SLOTS:
    void theLatestFifthOfFullCodesIsHidden() {
        // Listed out of order. J45.909 is the latest to be new; I10 is only repeated later.
        Cohort patients(20, admitted({{"J45909", "2022-01-01"},
                                      {"I10", "2023-01-01"},
                                      {"E119", "2020-01-01"},
                                      {"E1165", "2020-01-01"},
                                      {"4019", "2021-01-01"},
                                      {"I10", "2021-01-01"}}));
        patients[0].diagnoses.push_back(invented::entry("K219", "2019-01-01"));
        patients.push_back(admitted({{"I10", "2020-01-01"}, {"E119", "2020-01-01"}}));
        Settings settings = defaultsFor(Paper::Cldd, false);
        settings.codes = 5;
        Experiment experiment{settings, *invented::terminology()};
        const LinkedCohort cohort = linkedCohortOf(patients, experiment);
        QCOMPARE(leftOut(experiment, "too few admissions"), 1);
        QCOMPARE(cohort.diseaseCount, 5);
        // Equally frequent codes are numbered in code order, ICD-9 first: 4019, E1165, E119, I10, J45909.
        QCOMPARE(cohort.patients[0].diseases, (std::vector{2, 1, 0, 3, 4}));
        QCOMPARE(cohort.patients[0].knownCount, 4);
        QCOMPARE(cohort.patients[0].ageGroup, 4); // 59 years old in 2020.

        settings.hiddenShare = 0;
        QCOMPARE(linkedCohortOf(patients, experiment).patients[0].knownCount, 5);
    }

    void windowsHoldTheirOwnDaysAndNothingOfTheStroke() {
        // The stroke is on 2024-01-01, and these are days -1461, -1460, -730, -729, -366, -365, -1 and 0.
        Cohort patients(20, admitted({{"A09", "2020-01-01"},
                                      {"B20", "2020-01-02"},
                                      {"C50", "2022-01-01"},
                                      {"D50", "2022-01-02"},
                                      {"E11", "2022-12-31"},
                                      {"F32", "2023-01-01"},
                                      {"R51", "2023-01-01"},
                                      {"G43", "2023-12-31"},
                                      {"G81", "2024-01-01"},
                                      {"431", "2024-01-01"},
                                      {"I619", "2025-06-01"}}));
        patients.push_back(patients[0]);
        patients.back().observedFrom = invented::date("2020-01-03");
        patients.push_back(patients[0]);
        patients.back().diagnoses.push_back(invented::entry("I609", "2015", CareSetting::ProblemList));
        patients.push_back(admitted({{"I10", "2023-06-01"}, {"I619", "2024-01-01"}}));
        patients.push_back(admitted({{"I10", "2023-06-01"}, {"I639", "2024-01-01"}}));
        const Settings settings = defaultsFor(Paper::Stroke, false);
        Experiment experiment{settings, *invented::terminology()};
        const StrokeCohort cohort = strokeCohortOf(patients, experiment);
        QCOMPARE(cohort.samples.size(), 40U);
        QVERIFY(!cohort.samples[0].happened && cohort.samples[1].happened);
        QCOMPARE(cohort.samples[0].patient, cohort.samples[1].patient);
        QCOMPARE(verticesOf(cohort.graphs[0]), "B20 C50 ");
        QCOMPARE(verticesOf(cohort.graphs[1]), "F32 G43 ");
        for (const char* reason : {"no outcome code", "not observed for long enough before the stroke",
                                   "the first outcome code is at no visit", "no disease coded in the control window"}) {
            QCOMPARE(leftOut(experiment, reason), 1);
        }
    }

    void aStrokeIsFatalWithinThirtyDays() {
        Cohort patients(
            40,
            admitted({{"I10", "2023-06-01"}, {"I619", "2024-01-01"}, {"G935", "2024-01-01"}, {"E119", "2024-01-01"}}));
        for (std::size_t index = 0; index < patients.size(); ++index) {
            patients[index].deceased = true;
            patients[index].deathDate = invented::date(index < 20 ? "2024-01-31" : "2024-02-01");
        }
        Settings settings = defaultsFor(Paper::StrokeFatal, false);
        Experiment experiment{settings, *invented::terminology()};
        const StrokeCohort cohort = strokeCohortOf(patients, experiment);
        QVERIFY(cohort.samples[19].happened && !cohort.samples[20].happened);
        QCOMPARE(verticesOf(cohort.graphs[0]), "I10 ");
        settings.graphSource = GraphSource::Stay;
        QCOMPARE(verticesOf(strokeCohortOf(patients, experiment).graphs[0]), "E11 ");
    }

    void theNetworkIsBalancedAndBlindToItsOutcome() {
        Cohort patients(25, admitted({{"I110", "2020-01-01"}, {"E039", "2021-01-01"}, {"E669", "2021-01-01"}}));
        patients.insert(patients.end(), 60, admitted({{"E039", "2020-01-01"}, {"J449", "2021-01-01"}}));
        patients.push_back(admitted({{"I509", "2020-01-01"}, {"J069", "2021-01-01"}}));
        Settings settings = defaultsFor(Paper::Cardiovascular, false);
        Experiment experiment{settings, *invented::terminology()};
        const BalancedCohort cohort = balancedCohortOf(patients, experiment);
        QCOMPARE(cohort.samples.size(), 50U);
        QCOMPARE(std::ranges::count(cohort.samples, true, &Sample::happened), 25);
        QCOMPARE(leftOut(experiment, "not drawn for the balanced sample"), 35);
        QCOMPARE(leftOut(experiment, "no comorbidity to be joined by"), 1);
        const std::vector<float> weights = cohort.adjacency(true);
        QCOMPARE(weights[49 * 50 + 49], 0.0F);
        QCOMPARE(weights[49 * 50 + 48], 2.0F);
        QCOMPARE(weights[49 * 50 + 0], 1.0F);
        QCOMPARE(cohort.adjacency(false)[49 * 50 + 48], 1.0F);

        settings.ownCodes = true;
        QCOMPARE(std::ranges::max(balancedCohortOf(patients, experiment).adjacency(true)), 4.0F);
    }

    void theOutcomesAreTheElixhauserGroupsOfThatName() {
        QCOMPARE(invented::terminology()->elixhauserName(0), "Congestive heart failure");
        QCOMPARE(invented::terminology()->elixhauserName(4), "Peripheral vascular disorders");
        QCOMPARE(invented::terminology()->elixhauserName(9), "Chronic pulmonary disease");
    }

    void outcomeCodesAreCheckedBeforeUse() {
        Settings settings = defaultsFor(Paper::Stroke, false);
        for (const char* list : {"I60-I62 430-432", "i63.9, G45,", "434"}) {
            settings.outcomeCodes = list;
            QVERIFY2(!faultOf(settings, *invented::terminology()), list);
        }
        for (const char* list : {"", ",", "I6", "I62-I60", "430-I62", "I60-432", "434.91", "stroke", "-I60", "I60-"}) {
            settings.outcomeCodes = list;
            QVERIFY2(faultOf(settings, *invented::terminology()), list);
        }
    }
};

int testCohorts(int count, char** arguments) {
    TestCohorts test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_cohorts.moc"

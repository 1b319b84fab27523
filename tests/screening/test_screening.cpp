// What a doctor would expect of the bundled models, and what must be withheld or flagged.
#include "screening/output.h"
#include "screening/screener.h"
#include "terminology/code_groups.h"
#include "tests/support/invented.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <thread>

using namespace prodrome;
using namespace prodrome::invented;

namespace {

Assessment screened(Patient record, bool explain = false) {
    static const Screener screener(terminology(), {.resources = PRODROME_RESOURCES});
    return screener.screen(std::make_shared<Patient>(std::move(record)), {.asOf = today, .explain = explain});
}

double strokeRisk(Patient record) {
    static const Screener screener(terminology(), {.resources = PRODROME_RESOURCES, .models = {ModelId::Stroke}});
    return screener.screen(std::make_shared<Patient>(std::move(record)), {.asOf = today})
        .risks.at(ModelId::Stroke)
        .probability;
}

double odds(double probability) {
    return probability / (1 - probability);
}

Patient with(Patient record, Diagnosis more) {
    record.diagnoses.push_back(std::move(more));
    return record;
}

bool isNoRiskFactor(const CategoryFacts& facts) {
    return riskFactorsOf(Equivalent{.category = facts.category}).none();
}

Patient randomAdult(std::mt19937& random, int entries) {
    return patient(randomEntries(random, entries, isNoRiskFactor), 18 + static_cast<int>(random() % 66),
                   random() % 2 == 0 ? Sex::Female : Sex::Male);
}

bool isRanked(const Assessment& assessment, Category category) {
    return std::ranges::any_of(assessment.rankings, [&](const auto& ranking) {
        return std::ranges::count(ranking.second.diseases, category, &RankedDisease::category) > 0;
    });
}

bool has(const Assessment& assessment, Notice notice) {
    return std::ranges::count(assessment.notices, notice) == 1;
}

std::optional<Withheld> strokeWithheld(Patient record) {
    return screened(std::move(record)).risks.at(ModelId::Stroke).withheld;
}

} // namespace

class TestScreening : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Batches are screened side by side, and a pool of threads under each would halve their speed.
    void scoringStartsNoPoolOfThreads() {
        if (!QDir("/proc/self/task").exists()) {
            QSKIP("This system does not list a process's threads.");
        }
        const auto threads = [] { return QDir("/proc/self/task").entryList().size(); };
        std::thread([] {}).join(); // A sanitizer starts its own with the first.
        const auto before = threads();
        QVERIFY(!screened(patient({entry("I10"), entry("J45")})).rankings.at(ModelId::Coexisting).diseases.empty());
        QTRY_COMPARE(threads(), before);
    }

    void aModelIsJudgedOnWhatItReads() {
        const Screener fatal(terminology(), {.resources = PRODROME_RESOURCES, .models = {ModelId::StrokeFatal}});
        std::mt19937 random(11);
        const auto isLongWith = [&](bool chronic) {
            const auto wanted = [&](const CategoryFacts& facts) {
                return facts.chronic == chronic && facts.category.letter() == (chronic ? 'M' : 'S');
            };
            const auto record = std::make_shared<Patient>(patient(randomEntries(random, 60, wanted)));
            return has(fatal.screen(record, {.asOf = today}), Notice::LongRecord);
        };
        QVERIFY(isLongWith(true));
        QVERIFY(!isLongWith(false));

        // Long for this model alone, which must not cast doubt on the other figures.
        Patient thirteen = patient({});
        for (const char* code :
             {"I10", "E11", "E78", "J44", "J45", "F32", "F41", "M19", "M81", "K21", "N18", "E03", "E66"}) {
            thirteen.diagnoses.push_back(entry(code));
        }
        QVERIFY(has(fatal.screen(std::make_shared<Patient>(thirteen), {.asOf = today}), Notice::LongRecord));
        QVERIFY(!has(screened(thirteen), Notice::LongRecord));
    }

    void aLongTimelineIsTheRiskOnEachVisitsDay() {
        std::vector<Diagnosis> entries;
        for (int month = 0; month < 600; ++month) {
            entries.push_back(entry(std::array{"I10", "J06", "M54", "E11", "K21"}[month * month % 7 % 5]));
            entries.back().date = PartialDate::from(1976 + month / 12, 1 + month % 12, 15).value();
        }
        const auto record = std::make_shared<Patient>(patient(entries, 80));
        const Screener stroke(terminology(), {.resources = PRODROME_RESOURCES, .models = {ModelId::Stroke}});
        const Assessment whole = stroke.screen(record, {.asOf = today, .explain = true});
        for (const int visit : {0, 1, 255, 256, 511, 512, 513, 599}) {
            const Assessment then = stroke.screen(record, {.asOf = entries[visit].date});
            QCOMPARE_LT(
                std::abs(whole.visits[visit].strokeRisk.value() / then.risks.at(ModelId::Stroke).probability - 1),
                1e-3);
        }
    }

    void noRiskFactorEverLowersStrokeRisk() {
        std::vector<const Meaning*> factors;
        for (const Meaning& meaning : terminology()->codes(CodeSystem::Icd10)) {
            if (riskFactorsOf(meaning).any()) {
                factors.push_back(&meaning);
            }
        }
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            Patient record = randomAdult(random, 1 + round);
            double before = strokeRisk(record);
            for (Diagnosis added : randomEntries(random, 6, isNoRiskFactor)) {
                added.code = factors[random() % factors.size()]->code;
                record.diagnoses.push_back(added);
                QCOMPARE_GE(strokeRisk(record), std::exchange(before, strokeRisk(record)) * (1 - 1e-5));
            }
        }
    }

    void establishedFactorsRaiseTheOddsHoweverOld() {
        const std::map<std::string, double> least{{"I639", 2.3}, {"I6930", 2.3},  {"Z8673", 2.3}, {"4359", 2.1},
                                                  {"I480", 1.3}, {"E139", 1.25},  {"I152", 1.15}, {"N183", 1.25},
                                                  {"Z720", 1.2}, {"I6529", 1.25}, {"I7025", 1.1}, {"I5022", 1.1}};
        std::mt19937 random(2);
        for (int round = 0; round < 15; ++round) {
            const Patient record = randomAdult(random, 1 + 4 * round);
            for (const auto& [code, ratio] : least) {
                // Effects are damped where the cohort has hardly anyone.
                const double raised = strokeRisk(with(record, entry(code, "2009-05-05")));
                QCOMPARE_GT(odds(raised), (raised < 0.06 ? ratio : 1.03) * odds(strokeRisk(record)));
            }
        }
    }

    void strokeRiskRisesWithEachYearOfAge() {
        std::mt19937 random(3);
        for (int round = 0; round < 4; ++round) {
            Patient record = with(randomAdult(random, 1 + 10 * round), entry("I48"));
            double before = 0;
            for (int age = 18; age <= 85; ++age) {
                record.birthDate = today.plusYears(-age);
                QCOMPARE_GT(strokeRisk(record), std::exchange(before, strokeRisk(record)));
            }
        }
    }

    void smokingRaisesBothOnsetRisks() {
        std::mt19937 random(4);
        for (int round = 0; round < 20; ++round) {
            const Patient record = randomAdult(random, 1 + round);
            const Assessment before = screened(record);
            const Assessment after = screened(with(record, entry("F17210")));
            for (const ModelId model : {ModelId::Cardiovascular, ModelId::Pulmonary}) {
                QVERIFY(before.risks.at(model).withheld ||
                        after.risks.at(model).probability > 1.1 * before.risks.at(model).probability);
            }
        }
    }

    void aLongRecordGetsNoAbsurdFigure() {
        std::mt19937 random(5);
        const Assessment assessment = screened(patient(randomEntries(random, 300, isNoRiskFactor), 70));
        QCOMPARE_LT(assessment.risks.at(ModelId::Stroke).probability, 0.15);
        QCOMPARE_LT(assessment.rankings.at(ModelId::NextYear).diseases.front().probability.value(), 0.5);
        QVERIFY(has(assessment, Notice::LongRecord));
        QVERIFY(has(assessment, Notice::UnfamiliarCodes));
    }

    void eachRiskLiesInsideItsInterval() {
        const Assessment assessment = screened(patient({entry("I10"), entry("K219")}));
        QCOMPARE(assessment.risks.size(), 4U);
        for (const auto& [model, risk] : assessment.risks) {
            QVERIFY(0 < risk.interval.low && risk.interval.low < risk.probability &&
                    risk.probability < risk.interval.high);
            QVERIFY(risk.typical > risk.probability / 3 && risk.typical < risk.probability * 3);
        }
        QVERIFY(assessment.notices.empty() && !assessment.incomplete && !assessment.cha2ds2Vasc);
    }

    void noResultDependsOnTheOthersInItsBatch() {
        std::mt19937 random(6);
        std::vector<std::shared_ptr<const Patient>> batch;
        for (int index = 0; index < 300; ++index) {
            batch.push_back(
                std::make_shared<Patient>(index % 7 == 0 ? patient({}) : randomAdult(random, 1 + index % 9)));
        }
        const auto together = Screener(terminology(), {.resources = PRODROME_RESOURCES}).screen(batch, {.asOf = today});
        for (std::size_t index = 0; index < batch.size(); index += 13) {
            const Assessment alone = screened(*batch[index]);
            for (const auto& [model, risk] : alone.risks) {
                QCOMPARE_LE(std::abs(risk.probability - together[index].risks.at(model).probability),
                            1e-4 * risk.probability);
            }
            for (const auto& [model, ranking] : alone.rankings) {
                QVERIFY(ranking.withheld || std::abs(ranking.diseases[0].score -
                                                     together[index].rankings.at(model).diseases[0].score) < 1e-3);
            }
        }
    }

    void resultsAreWithheldWithTheirReason() {
        const Patient good = patient({entry("I10")});
        const auto changed = [&](const std::function<void(Patient&)>& change) {
            Patient record = good;
            change(record);
            return strokeWithheld(record);
        };
        QCOMPARE(changed([](Patient& p) { p.sex = Sex::Unknown; }), Withheld::MissingSex);
        QCOMPARE(changed([](Patient& p) { p.birthDate = {}; }), Withheld::MissingBirthDate);
        QCOMPARE(changed([](Patient& p) { p.birthDate = {}, p.statedAge = StatedAge{70}; }), std::nullopt);
        QCOMPARE(changed([](Patient& p) { p.birthDate = date("2008-07-01"); }), Withheld::OutsideAges);
        QCOMPARE(changed([](Patient& p) { p.birthDate = date("2130"); }), Withheld::OutsideAges);
        QCOMPARE(changed([](Patient& p) { p.deceased = true; }), Withheld::Deceased);
        QCOMPARE(changed([](Patient& p) { p.deceased = true, p.deathDate = date("2026-07-01"); }), std::nullopt);
        QCOMPARE(changed([](Patient& p) { p.diagnoses.clear(); }), Withheld::NoUsableEntry);
        QCOMPARE(changed([](Patient& p) { p.diagnoses[0].status = EntryStatus::Refuted; }), std::nullopt);
        QVERIFY(!screened(patient({entry("J45")}, 8)).rankings.at(ModelId::NextYear).withheld);
        QCOMPARE(screened(patient({entry("4280", "2011")})).risks.at(ModelId::Cardiovascular).withheld,
                 Withheld::AlreadyDiagnosed);
    }

    void aPartlyUnderstoodRecordNeverPassesAsComplete() {
        Patient record = patient({entry("I10", "2026-01-01"), entry("I10", "2026-02-01"), entry("I10"), entry("Q0Q")});
        QVERIFY(screened(record).incomplete);
        QCOMPARE(strokeWithheld(record), std::nullopt);
        record.diagnoses.push_back(entry("Q0R"));
        QCOMPARE(strokeWithheld(record), Withheld::NeedsReview);
        record.reviewed = true;
        QCOMPARE(strokeWithheld(record), std::nullopt);
        QVERIFY(screened(record).incomplete);
    }

    void noticesFlagWhatTheNumberCannot() {
        QVERIFY(has(screened(patient({entry("G459", "2026-04-01")})), Notice::RecentStroke));
        QVERIFY(
            !has(screened(patient({entry("G459", "2026-03-31"), entry("Z8673", "2026-06-01")})), Notice::RecentStroke));
        QVERIFY(has(screened(patient({entry("I10", "2020")})), Notice::NothingRecent));
        QVERIFY(has(screened(patient({entry("I10")}, 97)), Notice::AgeAboveCap));
        QCOMPARE(strokeRisk(patient({entry("I10")}, 97)), strokeRisk(patient({entry("I10")}, 90)));
    }

    void rankingsHoldOnlyPossibleNewDiseases() {
        const Assessment woman = screened(patient({entry("E109", "2012"), entry("I119"), entry("J189", "2015")}));
        for (const Category category :
             std::initializer_list<Category>{"E10", "E11", "I10", "I11", "N40", "C61", "R51", "Z79"}) {
            QVERIFY2(!isRanked(woman, category), category.text().c_str());
        }
        QVERIFY(isRanked(woman, "J18") && isRanked(woman, "N95") && isRanked(woman, "F03"));
        QVERIFY(!isRanked(screened(patient({entry("J45")}, 6, Sex::Male)), "F03"));
        for (const RankedDisease& disease : woman.rankings.at(ModelId::Coexisting).diseases) {
            QVERIFY(!disease.probability);
            QVERIFY(!disease.listedByDefault ||
                    !codes::strokeOrTia().contains(Equivalent{.category = disease.category}));
        }
    }

    void cha2ds2VascCountsEachItemOnce() {
        const Assessment assessment = screened(patient(
            {entry("I480", "2015"), entry("I110"), entry("I10"), entry("25000"), entry("Z8673"), entry("I252")}, 75));
        QCOMPARE(assessment.cha2ds2Vasc->total, 9);
        QCOMPARE(assessment.cha2ds2Vasc->totalWithoutSex, 8);
        QCOMPARE(assessment.cha2ds2Vasc->lines[1].codes, (std::vector<std::string>{"I10", "I11.0"}));
        QCOMPARE(screened(patient({entry("I4892"), entry("I730")}, 64, Sex::Male)).cha2ds2Vasc->total, 0);
        QCOMPARE(screened(patient({entry("42731")}, 65, Sex::Male)).cha2ds2Vasc->total, 1);
        QVERIFY(!screened(patient({entry("427")})).cha2ds2Vasc);
    }

    void aDriverIsTheRiskWithItOverTheRiskWithout() {
        const Patient rest = patient({entry("E119", "2026-01-05"), entry("K219", "2026-01-05")});
        const Patient whole = with(with(rest, entry("I639", "2026-06-30")), entry("Z8673", "2026-06-30"));
        const Assessment assessment = screened(whole, true);
        const Explanation& explanation = assessment.risks.at(ModelId::Stroke).explanation;
        const double expected = strokeRisk(whole) / strokeRisk(rest);
        QCOMPARE(explanation.diagnoses.front().category, Category("I63"));
        QCOMPARE(explanation.diagnoses.front().related, std::vector<Category>{"Z86"});
        QCOMPARE_LT(std::abs(explanation.diagnoses.front().ratio / expected - 1), 1e-3);
        QCOMPARE(explanation.visits.front().visit, 1);
        QCOMPARE_LT(std::abs(explanation.visits.front().ratio / expected - 1), 1e-3);
        QCOMPARE_LT(std::abs(assessment.visits.back().strokeRisk.value() / strokeRisk(whole) - 1), 1e-3);
        QCOMPARE_LT(assessment.visits.front().strokeRisk.value(), strokeRisk(whole) / 2);
    }

    void suggestionsLinkToTheDiagnosesBehindThem() {
        const Assessment assessment = screened(patient({entry("E119"), entry("I10")}), true);
        const auto& diseases = assessment.rankings.at(ModelId::NextYear).diseases;
        const RankedDisease& lipids = *std::ranges::find(diseases, Category("E78"), &RankedDisease::category);
        QVERIFY(!lipids.links.empty());
        for (const SimilarPatients& link : lipids.links) {
            QVERIFY(link.patients >= 11 && link.lift > 1 &&
                    (link.shared == Category("E11") || link.shared == Category("I10")));
        }
    }

    void theFactsSayWhichModelIsLocal() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(PRODROME_RESOURCES "/models/stroke.safetensors", folder.filePath("stroke.safetensors")));
        const Screener screener(terminology(), {.resources = PRODROME_RESOURCES,
                                                .localModels = QDir(folder.path()).filesystemPath(),
                                                .models = {ModelId::Stroke, ModelId::Pulmonary}});
        QVERIFY(screener.facts().at(ModelId::Stroke)->local);
        QVERIFY(!screener.facts().at(ModelId::Pulmonary)->local);
    }

    void aSpreadsheetNeverRunsAnIdentifier() {
        QCOMPARE(csvCell("A-17"), "A-17");
        QCOMPARE(csvCell("=1+1"), "\"'=1+1\"");
        QCOMPARE(csvCell("a,\"b\""), "\"a,\"\"b\"\"\"");
    }
};

QTEST_APPLESS_MAIN(TestScreening)
#include "test_screening.moc"

// The atlas's arithmetic: measures against worked values, and maps that keep neighbours.
#include "atlas/csv_tables.h"
#include "models/model.h"
#include "screening/screener.h"
#include "tests/support/invented.h"

#include <QTest>
#include <bit>
#include <numeric>
#include <set>

using namespace prodrome;
using namespace prodrome::atlas;

namespace {

const Terminology& terminology() {
    return *invented::terminology();
}

const Model& bundled(ModelId model) {
    static const Screener screener(
        invented::terminology(),
        {.resources = PRODROME_RESOURCES, .device = Device::Cpu, .models = {ModelId::Coexisting, ModelId::NextYear}});
    return *screener.model(model);
}

struct Group {
    int patients = 0;
    std::vector<const char*> codes;
};

LocalCohort::Records recordsOf(const std::vector<Group>& groups) {
    LocalCohort::Records records;
    for (const auto& [patients, codes] : groups) {
        for (int serial = 0; serial < patients; ++serial) {
            Patient patient = invented::patient({}, 60 + serial % 5);
            patient.id = "P" + std::to_string(records.size());
            for (const char* code : codes) {
                patient.diagnoses.push_back(invented::entry(code));
            }
            records.push_back(std::make_shared<const Patient>(std::move(patient)));
        }
    }
    return records;
}

LocalCohort cohortOf(LocalCohort::Records records) {
    return LocalCohort::of(std::move(records), invented::today, invented::today);
}

CoOccurrence countsOf(int both, int onlyA, int onlyB, int neither) {
    // I10 twice, once as ICD-9, is still one patient with it.
    return *CoOccurrence::in(
        cohortOf(
            recordsOf({{both, {"I10", "E119", "4019"}}, {onlyA, {"I10"}}, {onlyB, {"E119"}}, {neither, {"J069"}}})),
        terminology());
}

bool isNear(std::optional<double> value, double expected, double tolerance = 1e-4) {
    return value && std::abs(*value - expected) < tolerance;
}

/// The others, the nearest first.
std::vector<std::size_t> orderAround(std::size_t own, const Vectors& vectors) {
    std::vector<std::pair<float, std::size_t>> others;
    const std::size_t rows = vectors.rows();
    const float* values = vectors.values.data();
    for (std::size_t other = 0; other < rows; ++other) {
        float distance = 0;
        for (std::size_t axis = 0; axis < vectors.width; ++axis) {
            const float gap = values[own * vectors.width + axis] - values[other * vectors.width + axis];
            distance += gap * gap;
        }
        others.emplace_back(other == own ? -1 : distance, other);
    }
    std::sort(others.data(), others.data() + rows);
    std::vector<std::size_t> order;
    for (std::size_t rank = 1; rank < rows; ++rank) {
        order.push_back(others[rank].second);
    }
    return order;
}

Vectors flat(const std::vector<Point>& points) {
    Vectors vectors{2};
    for (const Point point : points) {
        vectors.values.insert(vectors.values.end(), {point.x, point.y});
    }
    return vectors;
}

/// Of some rows' ten nearest, the share that are among the ten nearest on the map too.
double neighboursKept(const Vectors& vectors, const Vectors& map, std::size_t stride) {
    double kept = 0;
    double asked = 0;
    for (std::size_t row = 0; row < vectors.rows(); row += stride, asked += 10) {
        const auto before = orderAround(row, vectors);
        const auto after = orderAround(row, map);
        for (int rank = 0; rank < 10; ++rank) {
            kept += static_cast<double>(std::count(after.begin(), after.begin() + 10, before[rank]));
        }
    }
    return kept / asked;
}

/// Row i is in cluster i % 8.
Vectors clusters(std::size_t rows, std::size_t width) {
    std::mt19937 random(7);
    Vectors vectors{width};
    for (std::size_t cell = 0; cell < rows * width; ++cell) {
        vectors.values.push_back(static_cast<float>(random() % 1000) / 1000 +
                                 (cell % width % 8 == cell / width % 8 ? 1.0F : 0.0F));
    }
    return vectors;
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void measuresMatchWorkedValues() {
        // (1, 2, 3, 4) and (1, 3, 2, 4) have a correlation of 4 / 5.
        const Likeness likeness({"I10", "E11"}, {4, {1, 2, 3, 4, 10, 30, 20, 40}});
        const CoOccurrence counts = countsOf(30, 50, 20, 100);
        const DiseasePair pair = pairOf("I10", "E11", counts, likeness);
        QVERIFY(isNear(pair.value(Measure::ComorbidityRate), 0.3));
        QVERIFY(isNear(pair.value(Measure::AGivenB), 0.6));
        QVERIFY(isNear(pairOf("E11", "I10", counts, likeness).value(Measure::AGivenB), 0.375));
        // (30 x 100 - 50 x 20) / sqrt(80 x 120 x 50 x 150), and 30 / sqrt(80 x 50).
        QVERIFY(isNear(pair.value(Measure::CorrelationDistance), 1 - 0.235702));
        QVERIFY(isNear(pair.value(Measure::CosineDistance), 1 - 0.474342));
        QVERIFY(isNear(pair.value(Measure::HammingDistance), 0.35));
        QVERIFY(isNear(pair.value(Measure::EmbeddingCorrelation), 0.8));
        QVERIFY(isNear(pair.value(Measure::Discrepancy), 0.5));
    }

    void anyCellUnderElevenIsNotAvailable() {
        QVERIFY(countsOf(11, 11, 11, 11).pair("I10", "E11"));
        for (const CoOccurrence& counts : {countsOf(10, 11, 11, 11), countsOf(11, 10, 11, 11), countsOf(11, 11, 10, 11),
                                           countsOf(11, 11, 11, 10), countsOf(0, 30, 30, 30)}) {
            const DiseasePair pair = pairOf("I10", "E11", counts, {{}, {}});
            QVERIFY(
                std::ranges::none_of(allMeasures, [&](Measure measure) { return pair.value(measure).has_value(); }));
            QVERIFY(csvOf({&pair, 1}, terminology()).ends_with(",NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA\n"));
        }
    }

    void onlyTheCoexistingModelCountsDiseasesTogether() {
        QVERIFY(!CoOccurrence::inTraining(&bundled(ModelId::NextYear)).pair("I10", "E11"));
        const Model& model = bundled(ModelId::Coexisting);
        const PairCount count = CoOccurrence::inTraining(&model).pair("E11", "I10").value();
        const auto column =
            static_cast<std::size_t>(std::ranges::find(model.ranked(), Category("E11")) - model.ranked().begin());
        const Association stored = model.association("I10", column).value();
        QCOMPARE(count.withB, stored.patients);
        QVERIFY(isNear(1.0 * count.withBoth / count.withB, stored.share));
        QVERIFY(isNear(1.0 * count.withA / count.patients, stored.overallShare));
    }

    void discrepantPairsAreTheLargestOfAll() {
        const CoOccurrence counts = CoOccurrence::inTraining(&bundled(ModelId::Coexisting));
        const Likeness likeness = Likeness::of(bundled(ModelId::Coexisting));
        const auto diseases = std::span(likeness.diseases()).first(40);
        std::set<double, std::greater<>> all;
        for (const DiseasePair& pair : pairsAmong(diseases, counts, likeness)) {
            all.insert(pair.a < pair.b ? pair.value(Measure::Discrepancy).value_or(0) : 0);
        }
        const auto top = mostDiscrepant(diseases, counts, likeness, 5);
        QCOMPARE(top.size(), 5U);
        for (const DiseasePair& pair : top) {
            QCOMPARE(*pair.value(Measure::Discrepancy), all.extract(all.begin()).value());
        }
    }

    void nearestNeighboursAreExact() {
        const Vectors vectors = clusters(300, 16);
        const auto found = *nearestNeighbours(vectors, 7, {});
        for (std::size_t row = 0; row < vectors.rows(); row += 13) {
            const auto order = orderAround(row, vectors);
            QVERIFY(std::ranges::is_permutation(std::span(found).subspan(row * 7, 7), std::span(order).first(7), {},
                                                &Neighbour::row));
        }
    }

    void networkVectorsHaveTheCosinesOfTheDenseNetwork() {
        std::mt19937 random(3);
        std::vector<std::uint32_t> sets(40);
        for (std::uint32_t& set : sets) {
            const std::uint32_t bits = random();
            set = (bits & bits >> 8U & 0xFFU) | 1U << random() % 31;
        }
        std::vector<std::vector<double>> network;
        std::vector<double> degrees;
        for (const std::uint32_t own : sets) {
            auto& row = network.emplace_back();
            for (const std::uint32_t other : sets) {
                row.push_back(std::popcount(own & other));
            }
            degrees.push_back(std::reduce(row.begin(), row.end()));
        }
        const auto product = [&](std::size_t a, std::size_t b) {
            double sum = 0;
            for (std::size_t other = 0; other < sets.size(); ++other) {
                sum += network[a][other] * network[b][other] / degrees[other] / std::sqrt(degrees[a] * degrees[b]);
            }
            return sum;
        };
        const Vectors cosines = innerProducts(networkVectors(sets));
        for (std::size_t a = 0; a < sets.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                QVERIFY(isNear(cosines.row(a)[b], product(a, b) / std::sqrt(product(a, a) * product(b, b)), 1e-3));
            }
        }
    }

    void mapKeepsClustersApart() {
        // The larger takes the path through principal components.
        for (const std::size_t rows : {200, 1600}) {
            const Vectors map = flat(*tsne(clusters(rows, 64)));
            for (std::size_t row = 0; row < rows; row += 37) {
                const auto order = orderAround(row, map);
                QVERIFY(std::all_of(order.begin(), order.begin() + 10,
                                    [row](std::size_t other) { return other % 8 == row % 8; }));
            }
        }
    }

    void diseaseMapKeepsNeighboursBetterThanPrincipalAxes() {
        const Vectors vectors = Likeness::of(bundled(ModelId::Coexisting)).vectors();
        const double kept = neighboursKept(vectors, flat(*tsne(vectors)), 1);
        const double keptByAxes = neighboursKept(vectors, principalComponents(vectors, 2, 1), 1);
        qInfo("Ten nearest kept: %.3f by t-SNE, %.3f by principal axes", kept, keptByAxes);
        QVERIFY(kept > 0.4 && kept > 1.5 * keptByAxes);
    }

    void mapIsRepeatableAndCanBeCancelled() {
        const Vectors vectors = clusters(100, 16);
        QVERIFY(tsne(vectors, 5) == tsne(vectors, 5));
        QVERIFY(tsne(vectors, 5) != tsne(vectors, 6));
        for (const double limit : {0.0, 0.6}) {
            QVERIFY(!tsne(vectors, 5, [limit](double done) { return done < limit; }));
        }
    }

    void fewOrEqualRowsStillGetPlaces() {
        for (const std::size_t rows : {0, 1, 2, 3, 9, 300}) {
            for (const Vectors& vectors : {clusters(rows, 8), Vectors{8, std::vector<float>(8 * rows)}}) {
                const auto points = *tsne(vectors);
                QCOMPARE(points.size(), rows);
                QVERIFY(std::ranges::all_of(
                    points, [](Point at) { return std::abs(at.x - 0.5) + std::abs(at.y - 0.5) <= 1.001; }));
            }
        }
    }

    void patientsWithTheSameDiseasesLieTogetherUnderTheirLabel() {
        const LocalCohort cohort = cohortOf(recordsOf({{60, {"J449"}}, {60, {"E119", "I10"}}, {60, {"F329"}}}));
        for (const Model* model :
             {&bundled(ModelId::Coexisting), &bundled(ModelId::NextYear), static_cast<const Model*>(nullptr)}) {
            const PatientMap map = *mapPatients(cohort, terminology(), {model});
            QCOMPARE(map.patients.size(), 180U);
            QVERIFY(!map.isSample() && !map.landmarks.empty());
            const auto nearestTo = [&](Point at, std::size_t but) {
                return std::ranges::min(map.patients, {}, [&](const MappedPatient& other) {
                    return other.index == but ? 9 : std::hypot(other.at.x - at.x, other.at.y - at.y);
                });
            };
            for (const MappedPatient& patient : map.patients) {
                QCOMPARE(nearestTo(patient.at, patient.index).index / 60, patient.index / 60);
            }
            for (const Landmark& landmark : map.landmarks) {
                QCOMPARE(std::ranges::count(nearestTo(landmark.at, 999).diseases, landmark.facts->category), 1);
            }
        }
    }

    void sampleIsFilledAndReadsNoMoreThanItNeeds() {
        LocalCohort::Records records = recordsOf({{300, {"I10"}}, {100, {"J069"}}, {50, {"999999"}}});
        records[0] = nullptr;
        LocalCohort cohort = cohortOf(records);
        std::size_t read = 0;
        cohort.read = [&read, all = cohort.read](std::span<const std::size_t> indices) {
            read += indices.size();
            return all(indices);
        };
        const PatientMap map = *mapPatients(cohort, terminology(), {.most = 50});
        QCOMPARE(map.patients.size(), 50U);
        QCOMPARE(read, 50 + map.leftOut);
        QVERIFY(map.isSample() && map.leftOut > 0 && read < 120);
        QVERIFY(std::ranges::all_of(map.patients,
                                    [](const MappedPatient& one) { return one.index > 0 && one.index < 300; }));
        QVERIFY(csvOf(map, records) == csvOf(*mapPatients(cohort, terminology(), {.most = 50}), records));
        QVERIFY(csvOf(map, records) != csvOf(*mapPatients(cohort, terminology(), {.most = 50, .seed = 2}), records));
    }
};

QTEST_APPLESS_MAIN(AtlasTest)
#include "test_atlas.moc"

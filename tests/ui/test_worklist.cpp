#include "store/database.h"
#include "tests/ui/workspace_driver.h"
#include "ui/content/findings.h"
#include "ui/workspace/worklist_model.h"

#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <ranges>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestWorklist : public QObject {
    Q_OBJECT

    static bool screenEveryone(WorkspaceDriver& user) {
        user.trigger("showWorklist");
        const bool read = user.awaitWorklist();
        user.click("screenEveryone");
        return read && user.awaitWorklist();
    }

    static QStringList ids(WorkspaceDriver& user) { return user.column("worklist", WorklistModel::Identifier); }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void sortsAndFiltersAsTheOverviewWouldAndHidesNobodyWhoNeedsReview() {
        WorkspaceDriver user;
        std::vector<Patient> records = practicePatients(24);
        records[3].sex = Sex::Unknown;
        records[4].diagnoses.push_back({.code = "NONSENSE", .date = records[4].diagnoses[0].date});
        QVERIFY(user.create() && user.save(records) && screenEveryone(user));
        std::map<QString, Assessment> alone;
        for (const Patient& record : records) {
            alone[toQString(record.id)] = screened(record);
        }
        const auto stroke = [&](const QString& id) { return riskOf(alone.at(id), ModelId::Stroke).probability; };
        const QStringList sorted = ids(user);
        QVERIFY(sorted.size() == 24 && sorted.back() == "MRN-3" &&
                std::ranges::is_sorted(sorted, std::greater(), stroke));
        const QStringList risks = user.column("worklist", WorklistModel::Stroke);
        QCOMPARE(risks[sorted.indexOf("MRN-4")], perThousandText(stroke("MRN-4")) + " (incomplete)");
        QCOMPARE(risks.back(), "no result");

        const Category disease =
            suggestionsOf(alone.at("MRN-0"), ModelId::Coexisting, mostSuggestions).back()->category;
        const int least = perThousand(stroke("MRN-0"));
        QStringList expected = sorted;
        expected.removeIf([&](const QString& id) {
            const auto suggests = [&](ModelId model) {
                return std::ranges::count(suggestionsOf(alone.at(id), model, mostSuggestions), disease,
                                          &RankedDisease::category) > 0;
            };
            return perThousand(stroke(id)) < least || !(suggests(ModelId::NextYear) || suggests(ModelId::Coexisting));
        });
        auto* diseases = user.find<QComboBox>("suggestedDisease");
        diseases->setCurrentIndex(diseases->findData(disease.index()));
        user.find<QSpinBox>("leastRisk")->setValue(least);
        QVERIFY(expected.contains("MRN-0") && std::ranges::is_permutation(ids(user), expected));

        auto* groups = user.find<QTabBar>("worklistGroups");
        QCOMPARE(groups->tabText(1), "Needs review (2)");
        groups->setCurrentIndex(1);
        QVERIFY(std::ranges::is_permutation(user.column("worklist", WorklistModel::Remarks),
                                            QStringList({"Sex missing", "Unusable entries: 1"})));
        const QString first = ids(user).front();
        user.find<QTableView>("worklist")->selectRow(0);
        QTest::keyClick(user.find<QTableView>("worklist"), Qt::Key_Return);
        QVERIFY(user.awaitResult() && user.find<QLabel>("patientFacts")->text().contains(first));
    }

    void keepsTheSuggestionsOfTheWholeRankingAlsoWhenTheyLieFarDown() {
        // She has every disease that would be listed among the first 300, so the next lie behind many acute ones.
        Patient patient = practicePatient(0);
        const auto listedAmongFirst = [](const Assessment& assessment, int count) {
            return rankingOf(assessment, ModelId::Coexisting).diseases | std::views::take(count) |
                   std::views::filter(&RankedDisease::listedByDefault);
        };
        const Assessment before = screened(patient);
        for (const RankedDisease& disease : listedAmongFirst(before, 300)) {
            patient.diagnoses.push_back(patient.diagnoses.front());
            patient.diagnoses.back().code = disease.category.text();
        }
        const Assessment whole = screened(patient);
        QCOMPARE_LT(std::ranges::distance(listedAmongFirst(whole, 50)), 10);

        WorkspaceDriver user;
        QVERIFY(user.create() && user.save({patient, practicePatient(1)}) && screenEveryone(user));
        const std::vector<WorklistRow> rows = user.practice.workspace()->worklist().value();
        for (const WorklistRow& row : rows) {
            const ScreeningSummary expected =
                summarise(row.header.id == patient.id ? whole : screened(practicePatient(1)),
                          *bundledEngine().result().terminology);
            QVERIFY(std::ranges::equal(row.screening->ranking(ModelId::Coexisting)->diseases,
                                       expected.ranking(ModelId::Coexisting)->diseases, {}, &SuggestedDisease::category,
                                       &SuggestedDisease::category));
        }
    }

    void aSecondRunScreensOnlyWhoChanged() {
        WorkspaceDriver user;
        QVERIFY(user.create() && user.save(practicePatients(5)) && screenEveryone(user));
        QVERIFY(user.practice.workspace()->edit(PatientNumber{2}, [](Patient& record) { record.reviewed = true; }));
        user.click("leaveWorklist");
        user.trigger("showWorklist");
        QVERIFY(user.awaitWorklist());
        QCOMPARE(user.find<QTabBar>("worklistGroups")->tabText(2), "Not up to date (1)");
        QVERIFY(screenEveryone(user));
        QCOMPARE(user.logged(AuditAction::Screened), 6U);
    }

    void aDamagedRecordCostsOnlyItsPatient() {
        WorkspaceDriver user;
        QVERIFY(user.create() && user.save(practicePatients(5)));
        Database(user.path).runScript("UPDATE records SET record = substr(record, 2) WHERE patient = 2");
        QVERIFY(screenEveryone(user) && user.dialogs->errors.isEmpty());
        QCOMPARE(user.logged(AuditAction::Screened), 4U);
        user.find<QTabBar>("worklistGroups")->setCurrentIndex(1);
        QCOMPARE(user.column("worklist", WorklistModel::Remarks), QStringList("Damaged: cannot be read"));
        user.choose(ids(user).front());
        QVERIFY(user.dialogs->errors.size() == 1 && !user.window.session().patient());
        user.trigger("deletePatient");
        QVERIFY(user.awaitListed(4) && !user.practice.workspace()->header(PatientNumber{2}));
    }

    void exportsKeepTextAsTextAndAreLogged() {
        WorkspaceDriver user;
        std::vector<Patient> records = practicePatients(3);
        records[0].familyName = "=1+1";
        records[0].id = "../a/b";
        records[1].id = "..:a\\b";
        records[2].sex = Sex::Unknown;
        QVERIFY(user.create() && user.save(records) && screenEveryone(user));
        QFile table(user.dialogs->savePath = user.folder.filePath("worklist.csv"));
        user.click("exportTable");
        QVERIFY(user.awaitWorklist() && table.open(QIODevice::ReadOnly));
        const QStringList lines = QString(table.readAll()).trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        const auto cell = [&](const QString& id, const char* name) {
            return lines.filter(id).at(0).split(',').at(lines[0].split(',').indexOf(name));
        };
        QCOMPARE(cell("../a/b", "family_name"), "\"'=1+1\"");
        QVERIFY(
            std::abs(cell("../a/b", "stroke").toDouble() / riskOf(screened(records[0]), ModelId::Stroke).probability -
                     1) < 0.01);
        QVERIFY(cell("MRN-2", "stroke").isEmpty() && cell("MRN-2", "stroke_withheld") == "missing-sex");
        QVERIFY(cell("MRN-2", "needs_review") == "true" && cell("MRN-2", "coexisting_withheld") == "missing-sex");
        QCOMPARE(user.logged(AuditAction::Exported), 3U);

        const QTemporaryDir reports;
        user.dialogs->savePath = reports.path();
        user.click("exportReports");
        QVERIFY(user.awaitWorklist() && user.dialogs->errors.isEmpty());
        QCOMPARE(QDir(reports.path()).entryList(QDir::Files, QDir::Name),
                 QStringList({"prodrome----a-b-2026-06-30.pdf", "prodrome----a-b-2026-06-30_2.pdf",
                              "prodrome-MRN-2-2026-06-30.pdf"}));
        QCOMPARE(user.logged(AuditAction::Exported), 6U);
        user.dialogs->savePath = user.path;
        user.click("exportTable");
        QVERIFY(user.dialogs->errors.back().contains("overwrite the open workspace"));
    }

    void openedFilesNeedNoWorkspace() {
        WorkspaceDriver user;
        user.window.showRecords({listOf(practicePatients(4))});
        QVERIFY(screenEveryone(user));
        QCOMPARE(user.column("worklist", WorklistModel::Screened).count("30-Jun-2026"), 4);
        QHeaderView* header = user.find<QTableView>("worklist")->horizontalHeader();
        const QPoint heading(header->sectionViewportPosition(WorklistModel::Identifier) + 20, 8);
        for (const char* order : {"MRN-0 MRN-1 MRN-2 MRN-3", "MRN-3 MRN-2 MRN-1 MRN-0"}) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, heading);
            QCOMPARE(ids(user).join(' '), order);
        }
        QCOMPARE(user.window.minimumSizeHint().expandedTo({1200, 660}), QSize(1200, 660));
        QVERIFY(QDir(user.folder.path()).isEmpty());
    }

    void anotherModelOutdatesTheResultsOfOpenedFiles() {
        WorkspaceDriver user;
        user.window.showRecords({listOf(practicePatients(4))});
        QVERIFY(screenEveryone(user));
        QCOMPARE(user.find<QTabBar>("worklistGroups")->tabText(2), "Not up to date (0)");
        user.click("leaveWorklist");
        Engine other = bundledEngine().result();
        ModelFacts facts = *other.facts.at(ModelId::Stroke);
        facts.version = "other";
        other.facts[ModelId::Stroke] = std::make_shared<const ModelFacts>(std::move(facts));
        user.window.session().setEngine(QtFuture::makeReadyValueFuture(std::move(other)));
        user.trigger("showWorklist");
        QVERIFY(user.awaitWorklist());
        QCOMPARE(user.find<QTabBar>("worklistGroups")->tabText(2), "Not up to date (4)");
    }

    void lockingOrClosingInMidJobIsSafe() {
        const QTemporaryDir kept;
        const QString path = kept.filePath("practice.prodrome");
        {
            WorkspaceDriver user;
            user.path = path;
            QVERIFY(user.create() && user.save(practicePatients(6000, 2)));
            const std::weak_ptr listed = user.window.patients().patientAt(0);
            const auto startScreening = [&] {
                const std::size_t before = user.logged(AuditAction::Screened);
                user.trigger("showWorklist");
                QVERIFY(user.awaitWorklist());
                user.click("screenEveryone");
                QVERIFY(user.await([&] { return user.logged(AuditAction::Screened) > before; }));
            };
            startScreening();
            user.press(Qt::CTRL | Qt::Key_L);
            QVERIFY(user.await([&] { return listed.expired(); }));
            QCOMPARE(user.window.findChild<QTableView*>("worklist")->model()->rowCount(), 0);
            QVERIFY(user.unlock() && user.awaitListed(6000));
            startScreening();
            QVERIFY(user.window.close() && user.dialogs->errors.isEmpty());
        }
        WorkspaceDriver user;
        QVERIFY(user.unlock() && !user.practice.workspace()->firstBrokenAuditEntry().value());
        const auto rows = user.practice.workspace()->worklist().value();
        const std::size_t done =
            std::ranges::count_if(rows, [](const WorklistRow& row) { return row.screening.has_value(); });
        QVERIFY(done > 0 && done < 6000 && done == user.logged(AuditAction::Screened));
    }
};

int testWorklist(int count, char** arguments) {
    TestWorklist test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_worklist.moc"

// `evaluate`, `recalibrate` and `train --fine-tune` through the real command line, on invented practices.
#include "import/importer.h"
#include "models/model_file.h"
#include "store/workspace.h"
#include "tests/support/invented.h"
#include "tests/training/invented_cohort.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace prodrome;
using invented::Clinic;

namespace {

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray messages;

    [[nodiscard]] QJsonValue line(int number = 0) const {
        return QJsonDocument::fromJson(out.split('\n').value(number)).object();
    }
    [[nodiscard]] double figure(const char* contender, const char* measure, int number = 0) const {
        return line(number)[contender]["figures"]["All"][measure]["value"].toDouble(std::nan(""));
    }
};

constexpr const char* level = "Observed / expected";

} // namespace

class TestStudioCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void write(const QString& name, const QByteArray& contents) const {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
    }
    [[nodiscard]] Run cli(const QString& arguments, const QByteArray& input = {}) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(PRODROME_CLI, arguments.split(' '));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    [[nodiscard]] ModelFile stored(const QString& folder, ModelId model) const {
        return readModelFile(modelPath(QDir(m_folder.filePath(folder)).filesystemPath(), model)).value();
    }
    [[nodiscard]] static ModelFile bundled(ModelId model) {
        return readModelFile(modelPath(PRODROME_RESOURCES "/models", model)).value();
    }

private Q_SLOTS:
    void initTestCase() {
        write("clinic.csv", Clinic().table());
        write("probes.csv", "patient_id,sex,birth_date,date,code\n"
                            "plain,female,1945,2020-02-03,J06.9\n"
                            "pressure,female,1945,2020-02-03,J06.9\npressure,female,1945,2020-02-03,I10\n"
                            "gout,female,1945,2020-02-03,J06.9\ngout,female,1945,2020-02-03,M10.9\n");
    }

    void recalibrationUndoesAShiftInEventRate_data() {
        QTest::addColumn<double>("rate");
        QTest::addColumn<int>("patients");
        QTest::addColumn<QString>("finding");
        QTest::newRow("more events") << 0.1 << 12000 << "too-low";
        QTest::newRow("fewer events") << 0.008 << 80000 << "too-high";
    }
    void recalibrationUndoesAShiftInEventRate() {
        QFETCH(const double, rate);
        QFETCH(const int, patients);
        QFETCH(const QString, finding);
        write("seen.csv", Clinic{.patients = patients, .heartFailure = rate, .seed = 2}.table());
        write("fresh.csv", Clinic{.patients = patients, .heartFailure = rate, .seed = 3}.table());
        const Run fitted = cli("recalibrate cardiovascular seen.csv --out shifted --quick --format jsonl");
        QVERIFY2(fitted.status == 0, fitted.messages);
        QCOMPARE(fitted.line()["verdict"]["change"], "better");

        const Run fresh = cli("evaluate cardiovascular fresh.csv --models shifted --format jsonl");
        const double before = fresh.figure("bundled", level);
        const double after = fresh.figure("local", level);
        qInfo("observed over expected on fresh patients: %.3f, then %.3f", before, after);
        QVERIFY(finding == "too-low" ? before > 2 : before < 0.7);
        QVERIFY(after > 0.9 && after < 1.1);
        QCOMPARE(fresh.line()["verdict"]["level"], "right");
    }

    void evaluationAccountsForEveryPatient() {
        write("mixed.csv", Clinic().table() + "a,,1950,2021-12-31,2020-01-05,office,I10\n"
                                              "b,male,,2021-12-31,2020-01-05,office,I10\n"
                                              "c,male,1950,2021-12-31,,office,I10\n"
                                              "d,male,2015,2021-12-31,2020-01-05,office,J45.9\n"
                                              "e,male,1950,2021-12-31,2020-01-05,office,I50.9\n");
        const Run run = cli("evaluate cardiovascular mixed.csv --format jsonl");
        const QJsonValue cohort = run.line()["cohort"];
        QMap<QString, int> excluded;
        int candidatesLeft = cohort["candidates"].toInt();
        for (const QJsonValue step : cohort["excluded"].toArray()) {
            excluded[step["reason"].toString()] = step["patients"].toInt() + step["candidates"].toInt();
            candidatesLeft -= step["candidates"].toInt();
        }
        QVERIFY(excluded.take("not-followed") > 0);
        QCOMPARE(excluded,
                 (QMap<QString, int>{
                     {"no-sex", 1}, {"no-age", 1}, {"no-dated-entry", 1}, {"child", 1}, {"already-diagnosed", 1}}));
        QCOMPARE(candidatesLeft, 4000);
        QCOMPARE(cohort["cases"], 4000);
        QCOMPARE(cohort["events"], Clinic().table().count("I50.9"));
        QCOMPARE(run.line()["verdict"]["level"], "too-low");
        QCOMPARE(run.line()["bundled"]["roc"].toArray().size(), 51);
        QVERIFY(run.line()["age_and_sex"]["calibration"].toArray().size() > 2);

        const Run text = cli("evaluate cardiovascular mixed.csv");
        QVERIFY(text.out.contains("Its risks are too low") && text.out.contains("Women"));
        QVERIFY(text.messages.contains("Already diagnosed"));
    }

    void adaptingKeepsTheSignsAndRenewsTheFacts_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("Recalibrated") << "recalibrate";
        QTest::newRow("Fine-tuned") << "train --fine-tune";
    }
    void adaptingKeepsTheSignsAndRenewsTheFacts() {
        QFETCH(const QString, command);
        write("odd.csv", Clinic{.heartFailure = 0.1, .withHypertension = 0.3}.table());
        const Run run = cli(command + " cardiovascular odd.csv --out odd --format jsonl");
        QVERIFY2(run.status == 0, run.messages);
        const ModelFile before = bundled(ModelId::Cardiovascular);
        const ModelFile after = stored("odd", ModelId::Cardiovascular);
        QVERIFY(after.facts.cohort.starts_with(QTest::currentDataTag() + (" from version " + before.facts.version)));
        QVERIFY(QString::fromStdString(after.facts.validation).contains("4000 cases"));
        QCOMPARE(after.facts.figures.front().value, run.figure("new", "AUC"));
        QCOMPARE(after.tensors.at("base.least").values, before.tensors.at("base.least").values);

        const Run screened = cli("screen probes.csv --as-of 2020-12-31 --format jsonl --models odd");
        QVERIFY2(screened.status == 0, screened.messages);
        const auto risk = [&](int probe) { return screened.line(probe)["risks"]["cardiovascular"]; };
        const double plain = risk(0)["probability"].toDouble();
        QCOMPARE_GT(risk(1)["probability"].toDouble(), plain * 1.02);
        QVERIFY(risk(0)["interval"][0].toDouble() < plain && plain < risk(0)["interval"][1].toDouble());
        QVERIFY(risk(0)["interval"][1].toDouble() < 2 * plain);
        // The cohort's rate is 0.1 x 1.5 x 0.65.
        QCOMPARE_LT(std::abs(risk(0)["typical"].toDouble() - 0.0975), 0.02);
        if (command != "recalibrate") {
            QCOMPARE_GT(risk(2)["probability"].toDouble(), 1.7 * plain);
            QCOMPARE_GT(run.figure("new", "AUC"), run.figure("bundled", "AUC") + 0.1);
        }
    }

    void aNewModelIsNotMeasuredOnItsOwnPatients() {
        // Strokes strike at random here, so only a model that had seen the answers could find them.
        for (const char* job : {"--fine-tune", "--compare"}) {
            const Run run = cli(QString("train stroke clinic.csv --out noise --quick --format jsonl ") + job);
            QVERIFY2(run.status == 0, run.messages);
            QCOMPARE_LT(run.figure("new", "AUC"), 0.58);
            QCOMPARE(run.line()["verdict"]["beats_age_and_sex"], false);
            QCOMPARE(run.line()["measured"]["cases"], 4000);
        }
    }

    void aModelThatDoesWorseThanAgeAndSexIsCalledSo() {
        // Few diseases occur here, so knowing which is worth more than all that hospital stays have taught.
        const Run run = cli("evaluate coexisting,cardiovascular clinic.csv --format jsonl");
        QCOMPARE_LT(run.figure("bundled", "NDCG@20"), run.figure("age_and_sex", "NDCG@20") - 0.1);
        QCOMPARE(run.line(0)["verdict"]["loses_to_age_and_sex"], true);
        QCOMPARE(run.line(1)["verdict"]["loses_to_age_and_sex"], false);
        QVERIFY(cli("evaluate coexisting clinic.csv").out.contains("worse than age and sex alone"));
    }

    void rankingsLearnWhatGoesTogetherHere() {
        const Run tuned = cli("train next-year,coexisting clinic.csv --fine-tune --out tuned --quick --format jsonl");
        QVERIFY2(tuned.status == 0, tuned.messages);
        for (const int line : {0, 1}) {
            QCOMPARE_GT(tuned.figure("new", "NDCG@20", line), tuned.figure("bundled", "NDCG@20", line) + 0.1);
            QCOMPARE(tuned.line(line)["verdict"]["change"], "better");
        }
        QCOMPARE_LT(std::abs(tuned.figure("new", level) - 1), 0.1);
        const Run screened = cli("screen probes.csv --as-of 2020-12-31 --format jsonl --models tuned --top 3");
        QCOMPARE(screened.line(2)["rankings"]["next-year"][0]["code"], "I50");
        for (const ModelId model : {ModelId::NextYear, ModelId::Coexisting}) {
            for (const char* counts : {"counts.disease", "counts.patients"}) {
                QVERIFY(std::ranges::all_of(stored("tuned", model).tensors.at(counts).values,
                                            [](float count) { return count == 0 || count >= 11; }));
            }
        }
    }

    void theFactsTellOfThisTrainingAndNameNoUser() {
        // As Windows saves "Unicode" text.
        write("about.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                               QStringView(u"A practice in Győr.\r\n\r\nIt is invented.\r\n")));
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", m_folder.path().toLocal8Bit());
        const Run run = cli("train coexisting clinic.csv --out told --quick --about about.txt");
        qputenv("HOME", home);
        QVERIFY2(run.status == 0, run.messages);
        const ModelFacts facts = stored("told", ModelId::Coexisting).facts;
        QVERIFY(facts.method.starts_with("CLDD: one layer of one hop on"));
        QVERIFY(facts.trainingCommand.starts_with("prodrome-cli train coexisting clinic.csv "));
        QCOMPARE(QString::fromStdString(facts.cohort), "A practice in Győr.");
        QCOMPARE(QString::fromStdString(facts.cautions.back()), "It is invented.");
    }

    void noSmallCountCanBeHadBySubtraction() {
        // All but three of those with hypothyroidism have gout.
        QByteArray table = Clinic().table();
        for (int id = 0; id < 200; ++id) {
            const QByteArray visit = "x" + QByteArray::number(id) + ",male,1950,2021-12-31,2021-05-06,office,";
            table += visit + "E03.9\n" + visit + (id < 3 ? "I10\n" : "M10.9\n");
        }
        write("paired.csv", table);
        const Run run = cli("train coexisting paired.csv --out paired --quick");
        QVERIFY2(run.status == 0, run.messages);
        const ModelFile file = stored("paired", ModelId::Coexisting);
        const std::vector<float>& patients = file.tensors.at("counts.patients").values;
        const std::vector<float>& withDisease = file.tensors.at("counts.disease").values;
        const std::size_t columns = file.ranked.size();
        const std::size_t pairs = withDisease.size() - columns;
        int shown = 0;
        for (std::size_t cell = 0; cell < pairs; ++cell) {
            if (const float both = withDisease[cell]; both > 0) {
                const float onlyCategory = patients[cell / columns] - both;
                const float onlyDisease = withDisease[pairs + cell % columns] - both;
                const float neither = patients.back() - onlyCategory - onlyDisease - both;
                QCOMPARE_GE(std::min({both, onlyCategory, onlyDisease, neither}), 11.0F);
                ++shown;
            }
        }
        QCOMPARE_GT(shown, 10);
    }

    void refusalsGiveTheNumbersAndTheCause() {
        write("small.csv", Clinic{.patients = 100}.table());
        write("open-ended.csv", Clinic{.statesObservedTo = false}.table());
        write("no-settings.csv", Clinic{.hasSettings = false}.table());
        QVERIFY(QDir(m_folder.path()).mkdir("broken"));
        write("broken/stroke.safetensors", "not a model");
        const QByteArray events = QByteArray::number(Clinic{.patients = 100}.table().count("I50.9"));
        for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, QByteArray>>{
                 {"recalibrate cardiovascular small.csv --out none",
                  "has " + events + ", and this job needs at least 30"},
                 {"evaluate cardiovascular open-ended.csv", "observed_to"},
                 {"evaluate stroke no-settings.csv", "Without care settings"},
                 {"train stroke-fatal no-settings.csv --out none", "without a hospital stay"},
                 {"recalibrate coexisting clinic.csv --out none", "no probabilities"},
                 {"evaluate stroke clinic.csv --models broken", "stroke.safetensors is not used"},
                 {"recalibrate stroke clinic.csv --models broken --out broken", "another folder"},
                 {"evaluate stroke", "--workspace"}}) {
            const Run run = cli(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(cause) && run.out.isEmpty(), run.messages);
        }
        QVERIFY(QDir(m_folder.filePath("none")).isEmpty());

        QCOMPARE(cli("evaluate cardiovascular open-ended.csv --observed-to 2021-12-31").out,
                 cli("evaluate cardiovascular clinic.csv").out);
        const Run partly = cli("evaluate stroke,cardiovascular no-settings.csv --format jsonl");
        QCOMPARE(partly.status, 2);
        QVERIFY(partly.line(0)["refused"].isString() && partly.figure("bundled", "AUC", 1) > 0);
    }

    void aWorkspaceGivesTheSameFiguresAndLogsItsPatients() {
        const QByteArray table = Clinic{.patients = 600}.table();
        write("stored.csv", table);
        const QString path = m_folder.filePath("practice.prodrome");
        const auto imported = importBytes("stored.csv", table.toStdString(), *invented::terminology());
        QVERIFY(
            Workspace::create(path, "seven green teacups", {.cost = {1, 8192}})->workspace->import(imported->patients));

        const QString command = "evaluate cardiovascular --workspace practice.prodrome";
        const Run refused = cli(command, "eight green teacups\n");
        QVERIFY(refused.status == 2 && refused.out.isEmpty());
        const Run run = cli(command, "seven green teacups\r\n");
        QVERIFY2(run.status == 0, run.messages);
        QCOMPARE(run.out, cli("evaluate cardiovascular stored.csv").out);

        const auto workspace = Workspace::open(path).value();
        QVERIFY(workspace->unlock({"seven green teacups"}));
        QCOMPARE(std::ranges::count(workspace->auditLog({.limit = 5000}).value(), AuditAction::Exported,
                                    &AuditEntry::action),
                 600);
    }
};

QTEST_GUILESS_MAIN(TestStudioCommands)
#include "test_studio_commands.moc"

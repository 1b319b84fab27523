// The real command line, from files to results and from an invented cohort to models that screen.
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <filesystem>
#include <random>

namespace {

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray messages;

    [[nodiscard]] QList<QJsonObject> lines() const {
        QList<QJsonObject> objects;
        for (const QByteArray& line : out.trimmed().split('\n')) {
            objects << QJsonDocument::fromJson(line).object();
        }
        return objects;
    }

    /// The first two words of each line: the first line's, then the others' in alphabetical order.
    [[nodiscard]] QString verdicts() const {
        QStringList pairs;
        for (const QByteArray& line : out.trimmed().split('\n')) {
            pairs << QString(line.simplified()).section(' ', 0, 1);
        }
        std::sort(pairs.begin() + 1, pairs.end());
        return pairs.join(", ");
    }
};

const QByteArray records = "patient_id,sex,birth_date,date,code\n"
                           "7,female,1951-04,2026-03-10,E11.9\n"
                           "7,female,1951-04,2026-03-10,I48.91\n"
                           "=8,male,,2026-01-02,I10\n"
                           "9,male,1951-04,2026-03-10,J44.9\n"
                           "9,male,1951-04,2026-03-10,J06.9\n"
                           "10,male,1951-04,2026-03-10,J06.9\n"
                           "10,male,1951-04,2026-06-10,K21.9\n";

/// Two years of each patient. COPD triples the stroke risk, and reflux tends to come with a hernia and before asthma.
QByteArray inventedCohort(int patients, double strokeRisk, unsigned seed) {
    std::mt19937 random(seed);
    const auto chance = [&](double probability) { return random() < probability * std::mt19937::max(); };
    QByteArray table = "patient_id,sex,birth_date,observed_from,observed_to,death_date,date,setting,code\n";
    for (int id = 1; id <= patients; ++id) {
        const bool copd = chance(0.25);
        const bool reflux = chance(0.3);
        const bool stroke = chance(strokeRisk * (copd ? 3 : 1));
        const QByteArray person = QByteArray::number(id) + (id % 2 == 0 ? ",female," : ",male,") +
                                  QByteArray::number(1935 + id % 60) + ",2020-01-01,2021-12-31," +
                                  (stroke && chance(0.35) ? "2021-11-05," : ",");
        const auto add = [&](bool holds, const char* entry) { table += holds ? person + entry + '\n' : ""; };
        add(true, "2020-02-03,office,J06.9");
        add(copd, "2020-02-03,office,J44.9");
        add(reflux, "2020-05-06,office,K21.9");
        add(chance(reflux ? 0.7 : 0.03), "2020-05-06,office,K44.9");
        add(chance(0.3), "2020-07-08,office,I10");
        add(chance(0.2), "2020-07-08,office,E03.9");
        add(chance(0.05), "2020-07-08,office,J45.909");
        add(chance(0.05), "2020-07-08,office,E78.5");
        add(chance(reflux ? 0.3 : 0.02), "2021-03-04,office,J45.909");
        add(chance(0.08), "2021-03-04,office,E78.5");
        add(chance(0.06), "2021-04-04,office,I50.9");
        add(stroke, "2021-11-05,inpatient,I63.9");
        add(stroke, "2021-11-05,inpatient,E11.9");
        add(stroke && copd, "2021-11-05,inpatient,J44.9");
    }
    return table;
}

double probabilityOf(const QJsonObject& result, const char* model) {
    return result["risks"][model]["probability"].toDouble();
}

} // namespace

class TestCli : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] Run cli(const QString& arguments, const QString& program = PRODROME_CLI) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        // One thread, because other tests run beside this one.
        process.setEnvironment(QProcess::systemEnvironment() << "OMP_NUM_THREADS=1");
        process.start(program, arguments.split(' '));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase() {
        write("records.csv", records);
        write("cohort.csv", inventedCohort(4000, 0.04, 1));
    }

    void everyPatientGetsALineOfJson() {
        const Run run = cli("screen records.csv --as-of 2026-06-30 --top 3 --format jsonl --explain");
        QCOMPARE(run.status, 0);
        const QList<QJsonObject> results = run.lines();
        QCOMPARE(results.size(), 4);
        const QJsonObject& first = results[0];
        QCOMPARE(first["patient_id"], "7");
        QCOMPARE(first["as_of"], "2026-06-30");
        QCOMPARE(first["incomplete"], false);
        QVERIFY(probabilityOf(first, "stroke") > first["risks"]["stroke"]["interval"][0].toDouble());
        QCOMPARE(first["risks"]["stroke"]["drivers"].toArray().size(), 2);
        QCOMPARE(first["risks"]["cardiovascular"]["withheld"], "already-diagnosed");
        QCOMPARE(first["cha2ds2_vasc"]["total"], 4);
        QCOMPARE(first["rankings"]["next-year"].toArray().size(), 3);
        QVERIFY(first["rankings"]["next-year"][0]["probability"].isDouble());
        QVERIFY(first["rankings"]["coexisting"][0]["score"].isDouble());
        QCOMPARE(results[1]["risks"]["stroke"]["withheld"], "missing-birth-date");
        QCOMPARE(results[1]["rankings"]["next-year"], QJsonArray());
        QCOMPARE(results[1]["withheld_rankings"]["next-year"], "missing-birth-date");
    }

    void csvHasOneRowAPatientAndNoFormula() {
        const QList<QByteArray> rows =
            cli("screen records.csv --as-of record-end --only stroke,next-year --top 2 --format csv")
                .out.trimmed()
                .split('\n');
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[2], "\"'=8\",,2026-01-02,false,,,,,,missing-birth-date,,missing-birth-date");
        QCOMPARE(rows[1].count(','), rows[0].count(','));
    }

    void textSaysHowManyInAThousand() {
        const QByteArray text = cli("screen records.csv --as-of record-end").out;
        QVERIFY(text.contains("Patient 7, female, age 74, as of 2026-03-10") && text.contains(" in 1,000 ("));
    }

    void unusableInputExitsWithTwoAndNamesTheCause() {
        write("practice.prodrome", "a workspace");
        for (const auto& [arguments, cause] : {std::pair<const char*, const char*>("screen missing.csv", "missing.csv"),
                                               {"screen records.csv --as-of 30.6.2026", "YYYY-MM-DD"},
                                               {"screen records.csv --only strokes", "strokes"},
                                               {"screen records.csv --top many", "--top"},
                                               {"report records.csv --patient 99 --out no.pdf", "99"},
                                               {"report records.csv --out records.csv", "overwritten"},
                                               {"report records.csv --out practice.prodrome", "overwrite"},
                                               {"train stroke records.csv --out few", "at least"}}) {
            const Run run = cli(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(cause) && run.out.isEmpty(), run.messages.constData());
        }
        QCOMPARE(read("records.csv"), records);
        QCOMPARE(read("practice.prodrome"), "a workspace");
    }

    void aDamagedModelGivesNoNumberAndTheOthersStillDo() {
        QVERIFY(QDir(m_folder.path()).mkdir("damaged"));
        write("damaged/stroke.safetensors", "not a model");
        const Run run = cli("screen records.csv --as-of record-end --format jsonl --models damaged");
        QCOMPARE(run.status, 2);
        QVERIFY(run.messages.contains("stroke.safetensors is not used"));
        QCOMPARE(run.lines().at(0)["risks"]["stroke"], QJsonValue(QJsonObject{{"withheld", "model-unavailable"}}));
        QVERIFY(probabilityOf(run.lines()[0], "pulmonary") > 0);
    }

    void selfTestPassesEachBundledModel() {
        const Run run = cli("self-test");
        QCOMPARE(run.status, 0);
        QCOMPARE(
            run.verdicts(),
            "terminology ok, cardiovascular ok, coexisting ok, next-year ok, pulmonary ok, stroke ok, stroke-fatal ok");
    }

    void selfTestNamesWhatIsDamagedInAMovedCopy() {
        QDir copy(m_folder.filePath("moved copy"));
        QVERIFY(copy.mkpath("bin") && copy.mkpath("share"));
        const QString program = copy.filePath("bin/" + QFileInfo(PRODROME_CLI).fileName());
        QVERIFY(QFile::copy(PRODROME_CLI, program));
        std::filesystem::copy(PRODROME_RESOURCES, copy.filesystemPath() / "share" / "prodrome",
                              std::filesystem::copy_options::recursive);
        const auto flipABit = [&](const QString& resource) {
            const QString name = "moved copy/share/prodrome/" + resource;
            QByteArray bytes = read(name);
            bytes[bytes.size() - 9] ^= 1;
            write(name, bytes);
        };

        flipABit("models/stroke.safetensors");
        QVERIFY(copy.remove("share/prodrome/models/next-year.safetensors"));
        Run run = cli("self-test", program);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.verdicts(), "terminology ok, cardiovascular ok, coexisting ok, next-year FAILED, pulmonary ok, "
                                 "stroke FAILED, stroke-fatal ok");
        QVERIFY(run.out.contains("stroke.safetensors is not used"));

        flipABit("terminology/icd9.tsv");
        run = cli("self-test", program);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.verdicts(), "terminology FAILED");
        QVERIFY(run.out.contains("icd9.tsv is damaged"));
    }

    void reportWritesAPdf() {
        QCOMPARE(cli("report records.csv --patient 7 --as-of record-end --out r.pdf").status, 0);
        QVERIFY(read("r.pdf").startsWith("%PDF") && read("r.pdf").contains("/Font"));
        QCOMPARE(cli("report records.csv --patient 7 --as-of record-end --out de.pdf --language de").status, 0);
        QVERIFY(std::abs(read("de.pdf").size() - read("r.pdf").size()) > 100);
    }

    void eachBundledModelStatesItsFacts() {
        const QList<QJsonObject> models = cli("models --format jsonl").lines();
        QCOMPARE(models.size(), 6);
        for (const QJsonObject& facts : models) {
            QVERIFY(facts["cohort"].toString().contains("Survey") &&
                    !facts["trainingCommand"].toString().contains("--quick"));
            QVERIFY(facts["figures"][0]["value"].toDouble() > facts["figures"][0]["ageAndSex"].toDouble());
            QVERIFY(facts["figures"][0]["withoutGraph"].isDouble());
        }
        QVERIFY(cli("models stroke").out.contains("External validation: Not done"));
    }

    void trainingLearnsWhatACohortHolds() {
        const Run training = cli(
            "train stroke,stroke-fatal,cardiovascular,pulmonary,next-year,coexisting cohort.csv --out local --quick");
        QVERIFY2(training.status == 0, training.messages);
        const Run run = cli("screen records.csv --as-of 2026-12-31 --format jsonl --models local");
        QVERIFY2(run.status == 0, run.messages);
        const QJsonObject copd = run.lines()[2];
        const QJsonObject reflux = run.lines()[3];
        QCOMPARE_GT(probabilityOf(copd, "stroke"), 1.4 * probabilityOf(reflux, "stroke"));
        QCOMPARE_GT(probabilityOf(reflux, "pulmonary"), 0.15);
        QCOMPARE(reflux["rankings"]["next-year"][0]["code"], "J45");
        QCOMPARE(reflux["rankings"]["coexisting"][0]["code"], "J45");
    }

    void theSameSeedGivesTheSameFile() {
        for (const char* arguments : {"--out a --seed 5", "--out b --seed 5", "--out c --seed 6"}) {
            QCOMPARE(cli(QString("train coexisting cohort.csv --quick ") + arguments).status, 0);
        }
        QCOMPARE(read("a/coexisting.safetensors"), read("b/coexisting.safetensors"));
        QVERIFY(read("a/coexisting.safetensors").right(4000) != read("c/coexisting.safetensors").right(4000));
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "test_cli.moc"

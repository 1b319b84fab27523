// The real command line, on invented cohorts with a planted signal and without one.
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <random>

class TestCommand : public QObject {
    Q_OBJECT

    struct Run {
        int status = -1;
        QByteArray out;
        QByteArray messages;
        QJsonObject json;
        QByteArray csv;
        QStringList files;

        [[nodiscard]] double value(int row, const char* measure) const {
            return json["results"][row][measure].toDouble(qQNaN());
        }
    };

    QTemporaryDir m_folder;
    int m_runs = 0;

    void write(const QString& name, const QByteArray& bytes) {
        QVERIFY(QDir().mkpath(QFileInfo(m_folder.filePath(name)).path()));
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    Run train(const QString& words) {
        const QDir out(m_folder.filePath("out" + QString::number(++m_runs)));
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(PRODROME_CLI, QStringList{"train", "--out", out.path()} + words.split(' '));
        process.waitForFinished(300'000);
        const auto contents = [&](const char* suffix) {
            QFile file(out.filePath("paper-" + words.section(' ', 0, 0) + suffix));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(),
                process.readAllStandardError(),
                QJsonDocument::fromJson(contents(".json")).object(),
                contents(".csv"),
                out.entryList(QDir::Files)};
    }

    /// With the signal, migraine comes before a stroke, kidney disease makes it fatal, heart failure goes with the
    /// kidney disease and smoking, and gout goes with reflux.
    static QByteArray inventedHistories(bool hasSignal) {
        std::mt19937 random(1);
        const auto chance = [&](double probability) { return random() < probability * std::mt19937::max(); };
        const auto follows = [&](bool cause) { return chance(!hasSignal ? 0.5 : cause ? 0.9 : 0.1); };
        QByteArray table = "patient_id,sex,birth_date,death_date,date,setting,code\n";
        for (int id = 1; id <= 240; ++id) {
            const bool kidneys = chance(0.5);
            const bool reflux = chance(0.5);
            const QByteArray person = "person" + QByteArray::number(id) + (id % 2 == 0 ? ",female," : ",male,") +
                                      QByteArray::number(1940 + id % 40) + (follows(kidneys) ? ",2024-01-05," : ",,");
            const auto add = [&](bool holds, const QByteArray& date, const char* code) {
                table += holds ? person + date + ",inpatient," + code + '\n' : "";
            };
            for (const QByteArray date : {"2021-03-01", "2023-06-01"}) {
                add(true, date, kidneys ? "N18.9" : "E03.9");
                add(follows(date > "2023"), date, "G43.909");
                add(chance(0.5), date, "J06.9");
            }
            add(true, "2024-01-01", "I61.9");
            add(kidneys, "2024-01-01", "Z72.0");
            add(follows(kidneys), "2024-01-01", "I50.9");
            add(reflux, "2024-01-01", "K21.9");
            add(follows(reflux), "2024-01-01", "M10.9");
        }
        return table;
    }

    /// MIMIC-IV's tables. Each patient has five of the six codes of one of twelve families, over two admissions.
    void writeInventedHospital() {
        std::mt19937 random(2);
        QByteArray patients = "subject_id,gender,anchor_age,anchor_year,anchor_year_group,dod\n";
        QByteArray admissions =
            "subject_id,hadm_id,admittime,dischtime,deathtime,admission_type,hospital_expire_flag\n";
        QByteArray diagnoses = "subject_id,hadm_id,seq_num,icd_code,icd_version\n";
        const QByteArrayList families = QByteArray("A0 A5 B0 C0 C1 D1 F1 G4 H0 I3 K2 L0").split(' ');
        for (int id = 100; id < 400; ++id) {
            const QByteArray subject = QByteArray::number(id);
            patients +=
                subject + (id % 5 < 2 ? ",F," : ",M,") + QByteArray::number(20 + id % 67) + ",2150,2011 - 2013,\n";
            for (const QByteArray stay : {"1", "2"}) {
                admissions += subject + ',' + subject + stay + ",215" + stay + "-03-01 10:00:00,215" + stay +
                              "-03-04 10:00:00,,URGENT,0\n";
            }
            QByteArray members = "012345";
            std::shuffle(members.begin(), members.end(), random);
            for (int place = 0; place < 5; ++place) {
                diagnoses += subject + ',' + subject + (place < 3 ? "1," : "2,") + QByteArray::number(place + 1) + ',' +
                             families[id % 12] + members[place] + ",10\n";
            }
        }
        write("hosp/patients.csv", patients);
        write("hosp/admissions.csv", admissions);
        write("hosp/diagnoses_icd.csv", diagnoses);
    }

private Q_SLOTS:
    void initTestCase() {
        write("signal.csv", inventedHistories(true));
        write("noise.csv", inventedHistories(false));
        writeInventedHospital();
    }

    void clddFindsWhatPopularityCannot() {
        const QString command = "coexisting hosp --protocol paper --quick --batch-size 256 --steps 30";
        const Run run = train(command);
        QVERIFY2(run.status == 0, run.messages);
        QCOMPARE(run.files, (QStringList{"paper-coexisting.csv", "paper-coexisting.json"}));
        QCOMPARE(run.json["cohort"]["patients with a hidden link"].toInt(), 300);
        QVERIFY2(run.value(0, "recall@20") > 0.9 && run.value(0, "auc") > 0.9, run.out);
        QVERIFY2(run.value(1, "recall@20") < 0.4, run.out);
        QVERIFY(run.json["seconds_per_step"].toDouble() > 0);
        QVERIFY(run.out.contains("Seconds per step") && run.out.contains("race"));
        QCOMPARE(train(command).csv, run.csv);
    }

    void eachSwitchOfClddChangesIt() {
        const QString command = "next-year hosp --protocol paper --steps 2 --batch-size 64";
        QSet<QByteArray> tables;
        for (const char* option : {"", " --layers 1", " --hops 1", " --demographics off", " --seed 2"}) {
            const Run run = train(command + option);
            QVERIFY2(run.status == 0, run.messages);
            tables << run.csv;
        }
        QCOMPARE(tables.size(), 5);
        const Run whole = train(command + " --hidden-share 0");
        QCOMPARE(whole.json["cohort"]["links hidden"].toInt(-1), 0);
        QCOMPARE(whole.json["cohort"]["steps taken"].toInt(), 2);
    }

    void eachPaperFindsAPlantedSignalAndNoOther_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("row");
        QTest::addColumn<QByteArray>("measure");
        QTest::newRow("stroke") << "stroke %1 --folds 2 --epochs 8" << 0 << QByteArray("auc");
        QTest::newRow("fatal") << "stroke-fatal %1 --folds 2" << 0 << QByteArray("auc");
        QTest::newRow("GCN") << "cardiovascular %1 --network gcn --edge-weights off --centralities on" << 0
                             << QByteArray("auc");
        QTest::newRow("GAT") << "cardiovascular %1 --network gat --edge-weights on --centralities off" << 0
                             << QByteArray("auc");
        QTest::newRow("gout") << "coupled %1" << 2 << QByteArray("auc_coupled");
    }
    void eachPaperFindsAPlantedSignalAndNoOther() {
        QFETCH(QString, command);
        QFETCH(int, row);
        QFETCH(QByteArray, measure);
        command += " --protocol paper --quick";
        const Run run = train(command.arg("signal.csv"));
        QVERIFY2(run.status == 0, run.messages);
        QVERIFY2(run.value(row, measure) > 0.8, run.out);
        QCOMPARE(run.files.size(), 2);
        QVERIFY(!(run.out + run.csv + QJsonDocument(run.json).toJson()).contains("person"));
        QCOMPARE(train(command.arg("signal.csv")).json, run.json);
        const Run noise = train(command.arg("noise.csv"));
        QVERIFY2(noise.value(row, measure) < 0.68, noise.out + noise.messages);
    }

    void onlyTheCoupledClassifierKnowsTheOtherDiseases() {
        const Run run = train("coupled signal.csv --protocol paper");
        QCOMPARE(run.json["results"][2]["disease"].toString(), "Gout");
        QVERIFY2(run.value(2, "auc_independent") < 0.62 && run.value(2, "auc_gain") > 0.25, run.out);
        QCOMPARE(run.json["settings"]["folds"].toInt(), 4);
        QVERIFY(run.csv.startsWith("disease,prevalence,accuracy_independent,accuracy_independent_sd,"));
        QCOMPARE(run.csv.count('\n'), 4);
        QVERIFY(run.out.contains("Passed over: Asthma"));
    }

    void whatCannotBeDoneIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("cause");
        const auto add = [](const char* command, const char* cause) {
            QTest::newRow(command) << command << QByteArray(cause);
        };
        add("stroke signal.csv --hops 2", "--hops requires --protocol");
        add("stroke signal.csv --protocol paper --hops 2", "--hops does not apply to stroke");
        add("stroke signal.csv --protocol paper --about signal.csv", "--about does not apply");
        add("coupled signal.csv --protocol paper --epochs 2", "--epochs does not apply");
        add("stroke-fatal signal.csv --protocol paper --graph-from stay --case-days 9", "--case-days does not apply");
        add("stroke,pulmonary signal.csv --protocol paper", "at a time");
        add("coexisting hosp --protocol paper --steps 2 --epochs 2", "excludes");
        add("coexisting hosp --protocol paper --learning-rate nan", "learning rate");
        add("coexisting hosp --protocol paper --min-admissions 3", "300  left out: too few admissions");
        add("stroke signal.csv --protocol paper --outcome-codes I6", "\"I6\" is no ICD-10 code");
        add("stroke signal.csv --protocol paper --control-to 300", "control window");
        add("stroke signal.csv --protocol paper --outcome-codes I63", "240  left out: no outcome code");
        add("pulmonary signal.csv --protocol paper --max-patients 5001", "at most 5000");
        add("pulmonary signal.csv --protocol paper", "0 eligible patients with the disease");
    }
    void whatCannotBeDoneIsRefusedWithItsCause() {
        QFETCH(QString, command);
        QFETCH(QByteArray, cause);
        const Run run = train(command);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(cause), run.messages);
        QVERIFY(run.files.isEmpty());
    }
};

int testCommand(int count, char** arguments) {
    TestCommand test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_command.moc"

// `prodrome-cli atlas`, from files to tables and pictures.
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

class AtlasCommandTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = -1;
        QStringList lines;
        QString messages;
    };

    Run atlas(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(PRODROME_CLI, QStringList{"atlas"} + arguments);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts),
                process.readAllStandardError()};
    }

    QByteArray contents(const char* name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Empty unless the file is sound XML.
    QString textInSvg(const char* name) const {
        QString text;
        QXmlStreamReader reader(contents(name));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                text += reader.readElementText() + '\n';
            }
        }
        return reader.hasError() ? QString() : text;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    /// 30 with hypertension and diabetes, 50 and 20 with one of them, and 100 with a cold.
    void initTestCase() {
        QFile file(m_folder.filePath("records.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("patient_id,sex,birth_date,date,code\n");
        for (int serial = 0; serial < 200; ++serial) {
            const QByteArray person = "=MRN" + QByteArray::number(serial) + ",female," +
                                      QByteArray::number(1925 + serial % 70) + "-04-02,2026-03-10,";
            file.write(serial < 80 ? person + "I10\n" : QByteArray());
            file.write(serial >= 50 ? person + (serial < 100 ? "E11.9\n" : "J06.9\n") : QByteArray());
        }
    }

    void diseaseMapIsWrittenInEachFormat() {
        QCOMPARE(atlas({"diseases", "--out", "map.csv", "--out", "map.png", "--out", "map.svg"}).status, 0);
        QVERIFY(contents("map.csv").contains("\nI10,Hypertension,circulatory,0."));
        QVERIFY(QImage::fromData(contents("map.png")).width() > 2000);
        QVERIFY(textInSvg("map.svg").contains("I10 Hypertension\n"));
        const Run nextYear = atlas({"diseases", "--model", "next-year"});
        QVERIFY(nextYear.lines.size() > 50 && nextYear.lines.size() < contents("map.csv").count('\n'));
    }

    void heatmapCountsTheGivenRecords() {
        const QStringList arguments{"heatmap", "--diseases", "i10,E11.9,J06", "records.csv", "--as-of", "record-end"};
        const Run run = atlas(arguments);
        QCOMPARE(run.lines.size(), 7);
        QVERIFY(run.lines[0].contains(
            ",with_both,comorbidity_rate,a_given_b,correlation_distance,cosine_distance,hamming_distance,"));
        QVERIFY(run.lines[3].startsWith("I10,") &&
                run.lines[3].contains(",200,80,50,30,0.30000,0.60000,0.76430,0.52566,0.35000,"));
        QVERIFY(run.lines[4].contains(",NA,NA,NA,NA,NA,NA,NA,NA,NA,"));
        QCOMPARE(atlas(arguments + QStringList{"--measure", "a-given-b", "--out", "heat.svg"}).status, 0);
        for (const char* words : {"60%\n", "38%\n", "Not available", "Association is not cause"}) {
            QVERIFY2(textInSvg("heat.svg").contains(words), words);
        }
    }

    void pairsComeLargestFirst() {
        const Run run = atlas({"pairs", "--top", "30"});
        QCOMPARE(run.lines.size(), 31);
        QVERIFY(std::ranges::is_sorted(run.lines.mid(1), std::greater(),
                                       [](const QString& line) { return line.section(',', -1).toDouble(); }));
        QVERIFY(run.lines.back().section(',', -1).toDouble() > 0.2);
    }

    void patientMapNamesNobodyUnlessAsked() {
        QCOMPARE(atlas({"patients", "records.csv", "--as-of", "record-end", "--out", "p.csv", "--out", "p.svg"}).status,
                 0);
        QCOMPARE(contents("p.csv").count('\n'), 201);
        QVERIFY(!contents("p.csv").contains("MRN") && !contents("p.svg").contains("MRN"));
        QVERIFY(contents("p.csv").contains(",90,female,") && !contents("p.csv").contains(",95,female,"));
        QVERIFY(!QFile::permissions(m_folder.filePath("p.csv")).testFlag(QFile::ReadOther));
        const Run named = atlas({"patients", "records.csv", "--as-of", "record-end", "--from", "network", "--sample",
                                 "40", "--identifiers"});
        QCOMPARE(named.lines.size(), 41);
        QVERIFY(named.lines[1].startsWith("\"'=MRN"));
        QVERIFY(named.messages.contains("a random sample of 40 from 200"));
    }

    void unusableRequestsAreRefusedAndChangeNoFile() {
        const QByteArray before = contents("records.csv");
        for (const QStringList& arguments : {QStringList{"diseases", "--out", "map.gif"},
                                             {"pairs", "--out", "pairs.png"},
                                             {"heatmap", "--diseases", "I10,4019"},
                                             {"heatmap", "--diseases", "I10"},
                                             {"patients"},
                                             {"patients", "records.csv", "--sample", "20001"},
                                             {"patients", "records.csv", "--as-of", "1900-01-01"},
                                             {"patients", "records.csv", "--out", "./records.csv"},
                                             {"patients", ".", "--out", "records.csv"}}) {
            const Run run = atlas(arguments);
            QVERIFY2(run.status == 2 && run.lines.isEmpty() && !run.messages.isEmpty(),
                     qPrintable(arguments.join(' ')));
        }
        QCOMPARE(contents("records.csv"), before);
        QCOMPARE(atlas({"pairs", "--out", "no-such-folder/pairs.csv"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(AtlasCommandTest)
#include "test_atlas_command.moc"

#include "import/input_limits.h"
#include "tests/import/support.h"

namespace prodrome::test {

class FilesAndLimits : public QObject {
    Q_OBJECT

    const std::string m_table = "patient_id,code\n1,I10\n";

private Q_SLOTS:
    void archivesAreReadLikeFolders() {
        const std::string inner = zipped({{"x/diagnoses.csv.gz", gzipped("patient_id,code\n1,") + gzipped("E11\n")},
                                          {"__MACOSX/x/._diagnoses.csv", "junk"}});
        const Imported records = importedFile(zipped({{"a.csv", m_table}, {"inner.zip", inner}}));
        QCOMPARE(codesOf(records), "1=10:I10 10:E11");
        QCOMPARE(messagesOf(records), "");
    }

    void bytesInMemoryAreReadLikeAFile() {
        QCOMPARE(codesOf(importBytes("pasted", m_table, terminology())), "1=10:I10");
        QCOMPARE(messagesOf(importBytes("pasted", "", terminology())), "pasted: It is empty.");
    }

    void aBrokenFileCostsOnlyItselfAndIsNamed() {
        std::string flipped = gzipped(m_table + m_table);
        flipped[flipped.size() - 6] ^= 1;
        const Files broken{{"cut.json", "{\"resourceType\":"},
                           {"cut.xml", "<ClinicalDocument><a>"},
                           {"cut.zip", zipped({{"a", m_table}}).substr(0, 40)},
                           {"flipped.gz", flipped},
                           {"empty.csv", ""},
                           {"letter.txt", "Dear colleague,\nthank you.\n"},
                           {"scan.png", std::string("\x89PNG\0\0\0\0", 8)}};
        for (const auto& file : broken) {
            const Imported records = importedFolder({file, {"good.csv", m_table}});
            QCOMPARE(codesOf(records), "1=10:I10");
            QVERIFY2(messagesOf(records).contains(file.first.c_str()), file.first.c_str());
            QVERIFY(!importedFolder({file}));
        }
        QCOMPARE(imported("no/such/file").error().code, ImportProblem::Unreadable);
    }

    void inputPastALimitIsRefused() {
        std::string nested = m_table;
        for (int depth = 0; depth <= limits::archiveDepth; ++depth) {
            nested = zipped({{"inner", nested}});
        }
        std::string deepXml;
        for (int depth = 0; depth < 2 * limits::nesting; ++depth) {
            deepXml = "<a>" + deepXml + "</a>";
        }
        std::string expanding;
        const std::string megabyte = gzipped(std::string(limits::megabyte, 'x'));
        for (std::size_t size = 0; size <= limits::usualRoom.fileBytes; size += limits::megabyte) {
            expanding += megabyte;
        }
        for (const std::string& bytes :
             {nested, deepXml, "{\"a\":" + std::string(5000, '[') + std::string(5000, ']') + '}', expanding,
              m_table + std::string(limits::columns, ',') + '\n', '<' + std::string(limits::documentBytes, 'a')}) {
            const Imported records = importedFile(bytes);
            QCOMPARE(records.error().code, ImportProblem::TooLarge);
        }
    }

    void onlyFilesThatAreLargeOnDiskGetAPracticesRoom() {
        // Wording counts towards the limit on text each time that it is used.
        const std::string wording(limits::wordingBytes, 'a');
        std::string table = "patient_id,code,text\n";
        const std::string rows = [&] {
            std::string some;
            for (int row = 0; row < 1000; ++row) {
                some += "1,I10 I11 I12 I13 I15 I20 I21 I22 I24 I25," + wording + '\n';
            }
            return some;
        }();
        for (std::size_t used = 0; used <= limits::usualRoom.textBytes; used += 10'000 * wording.size()) {
            table += rows;
        }
        QCOMPARE(importedFolder({{"practice.csv.gz", gzipped(table)}}).error().code, ImportProblem::TooLarge);
        QCOMPARE(importedFolder({{"practice.csv", table}})->patients.at(0).diagnoses.size(), 410'000U);
    }

    void progressRisesToOneAndCancelStopsAtOnce() {
        std::string table = m_table;
        for (int row = 0; row < 50'000; ++row) {
            table += std::to_string(row) + ",E11\n";
        }
        std::vector<double> shares;
        QVERIFY(importedFile(table, {.progress = [&](double share) {
                                 shares.push_back(share);
                                 return true;
                             }}));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares) && shares.back() == 1);
        for (const double stopAt : {0.1, 0.7, 0.95}) {
            int refusals = 0;
            const Imported records =
                importedFile(table, {.progress = [&](double share) { return share < stopAt || ++refusals == 0; }});
            QCOMPARE(records.error().code, ImportProblem::Cancelled);
            QCOMPARE(refusals, 1);
        }
    }
};

const bool addedFilesAndLimits = addSuite<FilesAndLimits>();

} // namespace prodrome::test

#include "test_files.moc"

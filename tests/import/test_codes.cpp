#include "tests/import/support.h"

namespace prodrome::test {

class Codes : public QObject {
    Q_OBJECT

    /// The codes of one patient, each in a row of its own.
    static QString read(const std::vector<std::string>& cells, const std::string& system = "",
                        const std::string& date = "", const ImportOptions& options = {}) {
        std::string table = "patient_id\tdate\tcode_system\tcode\n";
        for (const std::string& cell : cells) {
            table += "1\t" + date + '\t' + system + '\t' + cell + '\n';
        }
        return codesOf(importedFile(table, options)).mid(2);
    }

private Q_SLOTS:
    void spellingsOfOneCodeAgree() {
        for (const char* spelling :
             {"E11.9", "e11.9", "E119", " E11.9 ", "E11,9", "E 11.9", "E11 9", "E11-9", "Ｅ１１．９", "=\"E11.9\"",
              "'E11.9", "E11.9 Type 2 diabetes", "Type 2 diabetes (E11.9)"}) {
            QCOMPARE(read({spelling}), "10:E119");
        }
    }

    void aParentCodeIsNeverPadded() { QCOMPARE(read({"250", "401.9", "I10.-", "E11"}), "9:250 9:4019 10:I10 10:E11"); }

    void aDotShowsWhichZerosWereDropped() {
        QCOMPARE(read({"18.82", "38.9", "8", "250.01"}), "9:01882 9:0389 9:008 9:25001");
    }

    void undottedCodesThatLostZerosAreRestoredOrLeftUnused() {
        const std::string table = "patient_id,code\n1,1882\n1,88\n1,42731\n";
        const Imported records = importedFile(table);
        QCOMPARE(codesOf(records), "1=?:1882 ?:88 9:42731");
        VERIFY_CONTAINS(messagesOf(records), "--leading-zeros");
        const QString inWindow = messagesOf(importedFile(table, {.namesOptions = false}));
        QVERIFY(inWindow.contains("leading zeros") && !inWindow.contains("--"));
        QCOMPARE(codesOf(importedFile(table, {.leadingZeros = LeadingZeros::Kept})), "1=9:1882 9:088 9:42731");
        QCOMPARE(read({"1882", "0389"}), "9:1882 9:0389");
    }

    void eAndVCodesFollowSystemDotValidityNeighboursAndDate() {
        QCOMPARE(read({"E880"}, "ICD-9-CM"), "9:E880");
        QCOMPARE(read({"E880"}, "ICD-10"), "10:E880");
        QCOMPARE(read({"E88.0", "E880.9"}), "10:E880 9:E8809");
        QCOMPARE(read({"E119", "V5861"}), "10:E119 9:V5861");
        QCOMPARE(read({"E880", "401.9"}), "9:E880 9:4019");
        QCOMPARE(read({"E880", "I10"}), "10:E880 10:I10");
        QCOMPARE(read({"E880"}, "", "2020-01-15"), "10:E880");
        QCOMPARE(read({"E880"}, "", "1990-01-15"), "9:E880");
    }

    void anOpenECodeIsNotGuessed() {
        const Imported records = importedFile("patient_id,date,code\n1,2010-05-01,E880\n");
        QCOMPARE(codesOf(records), "1=?:E880");
        VERIFY_CONTAINS(messagesOf(records), "--revision");
        QCOMPARE(read({"E880"}, "", "2010-05-01", {.revision = CodeSystem::Icd9}), "9:E880");
    }

    void aDiagnosisInBothRevisionsCountsOnce() {
        QCOMPARE(read({"244.8, E03.8"}), "9:2448/duplicate 10:E038");
        QCOMPARE(read({"250.00, I10"}), "9:25000 10:I10");
    }

    void nationalDigitsAreKeptAndFallBackToTheParent() {
        QCOMPARE(read({"G08X", "I10H0", "I10.90"}), "10:G08X 10:I10H0 10:I1090");
        QCOMPARE(terminology().find(CodeSystem::Icd10, "I10H0")->code, "I10");
    }

    void germanCertaintyLettersSetTheStatus() {
        QCOMPARE(read({"I10.90 G", "I63.9 A", "E11.9V", "I21.9Z", "M17.1 GL", "I48.0A"}),
                 "10:I1090 10:I639/refuted 10:E119/suspected 10:I219 10:M171 10:I480/refuted");
    }

    void lettersOfIcd10CmAreNoCertaintyLetters() {
        QCOMPARE(read({"S72.001A", "T148XXA", "F32.A"}), "10:S72001A 10:T148XXA 10:F32A");
    }

    void daggerAndAsteriskGiveBothCodes() {
        QCOMPARE(read({"J21.8+ B95.6*", "E10.30† H36.0*", "U69.32!"}, "ICD-10-GM"),
                 "10:J218 10:B956 10:E1030 10:H360 10:U6932");
    }

    void aCellMayListCodesAndNames() { QCOMPARE(read({"I10; E11.9 / J45|Gout"}), "10:I10 10:E119 10:J45 10:M109"); }

    void retiredCodesAreAccepted() {
        QCOMPARE(read({"M54.5", "585"}), "10:M545 9:585");
        QCOMPARE(terminology().find(CodeSystem::Icd10, "M545")->category().text(), "M54");
    }

    void familyHistoryCodesAreNotTheDisease() {
        QCOMPARE(read({"Z82.3 Family history of stroke", "Family history of stroke (I63.9)"}),
                 "10:Z823 10:I639/family-history");
        QVERIFY(!terminology().facts(terminology().find(CodeSystem::Icd9, "V171")->category())->disease);
    }

    void lookAlikesAndFillersAreNoCodes() {
        QCOMPARE(read({"I26852"}, "Alpha-ID"), "other:I26852");
        QCOMPARE(read({"I26852", "40199", "2093-3", "9999999"}),
                 "other:I26852 other:40199 other:2093-3 other:9999999/not-a-diagnosis");
        QCOMPARE(read({"59621000"}, "ICD-9-CM"), "sct:59621000");
        QCOMPARE(read({"4019"}, "I9CP"), "9:4019/not-a-diagnosis");
    }

    void everyKnownCodeSurvivesItsDottedSpelling() {
        for (const CodeSystem system : {CodeSystem::Icd9, CodeSystem::Icd10}) {
            std::string table = "patient_id,code_system,code\n";
            std::vector<std::string_view> codes;
            for (std::size_t index = 0; index < terminology().codes(system).size(); index += 7) {
                codes.push_back(terminology().codes(system)[index].code);
                table += "1," + std::string(nameOf(system)) + ',' + dotted(system, codes.back()) + '\n';
            }
            const std::vector<Diagnosis> entries = importedFile(table).value().patients.at(0).diagnoses;
            QCOMPARE(entries.size(), codes.size());
            for (std::size_t index = 0; index < codes.size(); ++index) {
                QCOMPARE(codesOf({&entries[index], 1}),
                         codesOf(std::array{Diagnosis{.code = std::string(codes[index]), .system = system}}));
            }
        }
    }
};

const bool addedCodes = addSuite<Codes>();

} // namespace prodrome::test

#include "test_codes.moc"

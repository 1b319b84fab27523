// Codes of both revisions meet in ICD-10 categories, with the right facts.
#include "terminology/terminology.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace prodrome;
using enum CodeSystem;

class TestTerminology : public QObject {
    Q_OBJECT
    std::shared_ptr<const Terminology> m_terms;

    const Meaning& meaning(CodeSystem system, std::string_view code) const {
        const Meaning* found = m_terms->find(system, code);
        return found ? *found : throw std::out_of_range(std::string(code));
    }
    const CategoryFacts& facts(std::string_view code) const { return *m_terms->facts(meaning(Icd10, code).category()); }
    float share(std::string_view icd9, Category category) const {
        float total = 0;
        for (const Equivalent& equivalent : meaning(Icd9, icd9).equivalents) {
            total += equivalent.category == category ? equivalent.share : 0;
        }
        return total;
    }
    std::string groups(CodeSystem system, std::string_view code) const {
        std::string names;
        for (int group = 0; group < Terminology::elixhauserGroups; ++group) {
            if (meaning(system, code).elixhauser >> group & 1U) {
                names += std::string(m_terms->elixhauserName(group)) + ";";
            }
        }
        return names;
    }

private Q_SLOTS:
    void initTestCase() { m_terms = Terminology::load(PRODROME_RESOURCES).value(); }

    void nationalAndRetiredCodesAreRead() {
        for (const auto& [recorded, known] :
             std::initializer_list<std::pair<const char*, std::string_view>>{{"I10H0", "I10"},
                                                                             {"I1090", "I10"},
                                                                             {"G08X", "G08"},
                                                                             {"I64", "I64"},
                                                                             {"E1490", "E149"},
                                                                             {"I849", "I84"},
                                                                             {"F001", "F00"},
                                                                             {"U6900", "U69"},
                                                                             {"M545", "M545"},
                                                                             {"S72001A", "S72001A"}}) {
            QCOMPARE(meaning(Icd10, recorded).code, known);
        }
        QCOMPARE(meaning(Icd10, "S72001A").title, meaning(Icd10, "S72001").title);
        QCOMPARE(meaning(Icd9, "250").title, "Diabetes mellitus");
    }

    void otherTextHasNoMeaning() {
        for (const char* code : {"", "I1", "???", "i10", "I14", "4019", "\xff\xff\xff"}) {
            QVERIFY2(!m_terms->find(Icd10, code), code);
        }
        QVERIFY(!m_terms->find(Icd9, "I10"));
        QVERIFY(!m_terms->find(Icd9, "E88"));
        QVERIFY(!m_terms->find(Snomed, "I10"));
        QVERIFY(!m_terms->facts("I14"));
    }

    void fullIcd9CodesTakeTheLikeliestReading() {
        for (const auto& [icd9, icd10] :
             std::initializer_list<std::pair<const char*, std::string_view>>{{"25000", "E119"},
                                                                             {"42731", "I4891"},
                                                                             {"43491", "I639"},
                                                                             {"V1254", "Z8673"},
                                                                             {"412", "I252"},
                                                                             {"3051", "F17200"},
                                                                             {"4019", "I10"},
                                                                             {"4280", "I509"},
                                                                             {"2724", "E785"},
                                                                             {"436", "I64"}}) {
            QCOMPARE(meaning(Icd9, icd9).equivalents.front().code, icd10);
            QVERIFY(meaning(Icd9, icd9).equivalents.front().share > 0.8F);
        }
    }

    void bareIcd9CategoriesAreMixtures() {
        QCOMPARE(share("250", "E11"), 0.95F);
        QVERIFY(share("427", "I48") > 0.4F && share("427", "I49") > 0.4F);
        QVERIFY(share("780", "G47") > 0.2F && share("780", "G47") < 0.5F);
        QCOMPARE(share("496", "J44"), 1.0F);
    }

    void everyCodeIsFoundAndComplete() {
        for (const CodeSystem system : {Icd9, Icd10}) {
            QVERIFY(m_terms->codes(system).size() > 17'000);
            QVERIFY(std::ranges::is_sorted(m_terms->codes(system), {}, &Meaning::code));
            for (const Meaning& code : m_terms->codes(system)) {
                QVERIFY(m_terms->find(system, code.code) == &code);
                QVERIFY(!code.title.empty());
                float total = 0;
                for (const Equivalent& equivalent : code.equivalents) {
                    QVERIFY(m_terms->facts(equivalent.category));
                    QCOMPARE(meaning(Icd10, equivalent.code).code, equivalent.code);
                    QVERIFY(equivalent.share > 0.019F && equivalent.share <= code.equivalents.front().share);
                    total += equivalent.share;
                }
                QVERIFY(std::abs(total - 1) < 1e-5F);
            }
        }
    }

    void categoriesCarryTheirFacts() {
        QCOMPARE(facts("I48").block.text(), "I30");
        QCOMPARE(facts("I48").ccsr, "CIR017");
        QCOMPARE(facts("I64").ccsr, facts("I63").ccsr);
        QCOMPARE(facts("D49").bodySystem, BodySystem::Neoplasm);
        QCOMPARE(facts("D50").bodySystem, BodySystem::Blood);
        QVERIFY(facts("E14").chronic && facts("I64").chronic && !facts("J06").chronic);
        QVERIFY(facts("N39").chronic && !meaning(Icd10, "N390").chronic && meaning(Icd10, "F32A").chronic);
        QVERIFY(facts("E11").disease && !facts("R51").disease && !facts("Z86").disease && !facts("B90").disease);
        QCOMPARE(facts("N95").onlySex, Sex::Female);
        QCOMPARE(facts("O9A").onlySex, Sex::Female);
        QCOMPARE(facts("C61").onlySex, Sex::Male);
        QCOMPARE(facts("C50").onlySex, Sex::Unknown);
        QVERIFY(facts("F03").youngest > 18 && facts("N40").youngest > 18 && facts("J45").youngest == 0);
        QVERIFY(facts("O80").oldest < 70);
    }

    void bothRevisionsAgreeOnElixhauserGroups() {
        for (const auto& [system, code] : {std::pair{Icd9, "250"}, {Icd9, "25000"}, {Icd10, "E11"}, {Icd10, "E14"}}) {
            QCOMPARE(groups(system, code), "Diabetes, uncomplicated;");
        }
        QCOMPARE(groups(Icd10, "E1122"), "Diabetes, complicated;");
        QCOMPARE(groups(Icd10, "I110"), "Congestive heart failure;Hypertension, complicated;");
        QCOMPARE(groups(Icd9, "427"), "Cardiac arrhythmias;");
        QCOMPARE(groups(Icd10, "J06"), "");
    }

    void everyScoredCategoryIsADisease() {
        for (const QString cohort : {"community", "hospital"}) {
            QFile file(PRODROME_SHARED "/cohorts/" + cohort + "/candidates.txt");
            if (!file.open(QIODevice::ReadOnly)) {
                QSKIP("The cohorts are not here.");
            }
            for (const QByteArray& code : file.readAll().simplified().split(' ')) {
                const CategoryFacts& found = facts(code.toStdString());
                QVERIFY2(found.disease && (found.chronic || cohort == "hospital"), code.constData());
            }
        }
    }

    void codesAreDottedAsPeopleWriteThem() {
        QCOMPARE(dotted(Icd10, "E119"), "E11.9");
        QCOMPARE(dotted(Icd10, "I10"), "I10");
        QCOMPARE(dotted(Icd10, "I10H0"), "I10H0");
        QCOMPARE(dotted(Icd10, "W44H0"), "W44.H0");
        QCOMPARE(dotted(Icd9, "E8809"), "E880.9");
        QCOMPARE(dotted(Icd9, "V1254"), "V12.54");
        QCOMPARE(dotted(Snomed, "38341003"), "38341003");
    }

    void damagedTablesAreRefused() {
        const QTemporaryDir folder;
        const std::filesystem::path resources = folder.path().toStdU16String();
        QCOMPARE(Terminology::load(resources).error().code, TerminologyError::Missing);
        std::filesystem::copy(PRODROME_RESOURCES "/terminology", resources / "terminology");
        QRandomGenerator random(1);
        for (const char* name : {"categories.tsv", "icd10.tsv", "icd9.tsv", "elixhauser.tsv"}) {
            QFile file(resources / "terminology" / name);
            QVERIFY(file.open(QIODevice::ReadWrite));
            const QByteArray whole = file.readAll();
            QByteArray flipped = whole;
            flipped[random.bounded(whole.size())] ^= 1;
            for (const QByteArray& bytes : {flipped, whole.first(whole.size() / 2), QByteArray(), whole}) {
                QVERIFY(file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size() && file.flush());
                const auto loaded = Terminology::load(resources);
                QVERIFY(bytes == whole ? loaded.has_value()
                                       : !loaded && loaded.error().code == TerminologyError::Damaged);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestTerminology)
#include "test_terminology.moc"

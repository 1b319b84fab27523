#include "atlas/csv_tables.h"

#include "screening/output.h"

#include <algorithm>
#include <charconv>

namespace prodrome::atlas {
namespace {

constexpr int oldestStatedAge = 90;

std::string cell(std::optional<double> value, int decimals) {
    if (!value) {
        return "NA";
    }
    std::array<char, 64> digits{};
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), *value, std::chars_format::fixed, decimals).ptr};
}

std::string cell(std::optional<BodySystem> system) {
    constexpr std::array names{"infection",  "neoplasm",        "blood",         "endocrine",   "mental",
                               "nervous",    "eye-and-ear",     "circulatory",   "respiratory", "digestive",
                               "skin",       "musculoskeletal", "genitourinary", "pregnancy",   "perinatal",
                               "congenital", "symptom",         "injury",        "status"};
    return system ? names.at(static_cast<std::size_t>(*system)) : "NA";
}

std::string cells(Point point) {
    return cell(point.x, 5) + ',' + cell(point.y, 5);
}

std::string cells(const CategoryFacts& facts) {
    return facts.category.text() + ',' + csvCell(facts.title);
}

std::string cells(const Patient& patient) {
    return csvCell(patient.id) + ',' + csvCell(patient.issuer);
}

} // namespace

std::string csvOf(std::span<const MappedDisease> map, const Patient* patient, const Standings& standings) {
    std::string table = "code,title,body_system,x,y,patients,comorbidities";
    table += patient != nullptr ? ",patient_id,issuer,standing\n" : "\n";
    for (const MappedDisease& disease : map) {
        table += cells(*disease.facts) + ',' + cell(disease.facts->bodySystem) + ',' + cells(disease.at) + ',' +
                 cell(disease.patients, 0) + ',' + cell(disease.comorbidities, 0);
        if (patient != nullptr) {
            table += ',' + cells(*patient) + ',';
            if (const auto found = standings.find(disease.facts->category); found != standings.end()) {
                table += found->second == Standing::Diagnosed ? "diagnosed" : "suggested";
            }
        }
        table += '\n';
    }
    return table;
}

std::string csvOf(const PatientMap& map, std::span<const std::shared_ptr<const Patient>> identities) {
    const bool named = !identities.empty();
    std::string table = std::string(named ? "patient_id,issuer," : "") + "x,y,age,sex,diseases,main_body_system\n";
    for (const MappedPatient& patient : map.patients) {
        table += named ? cells(*identities[patient.index]) + ',' : "";
        table += cells(patient.at) + ',' +
                 std::to_string(named ? patient.age : std::min(patient.age, oldestStatedAge)) + ',' +
                 std::string(nameOf(patient.sex)) + ',' + std::to_string(patient.diseases.size()) + ',' +
                 cell(patient.mainSystem) + '\n';
    }
    return table;
}

std::string csvOf(std::span<const DiseasePair> pairs, const Terminology& terminology) {
    std::string table = "a,a_title,b,b_title,patients,with_a,with_b,with_both";
    for (const Measure measure : allMeasures) {
        table.append(",").append(nameOf(measure));
    }
    std::ranges::replace(table, '-', '_');
    table += '\n';
    for (const DiseasePair& pair : pairs) {
        table += cells(*terminology.facts(pair.a)) + ',' + cells(*terminology.facts(pair.b));
        for (const auto part : {&PairCount::patients, &PairCount::withA, &PairCount::withB, &PairCount::withBoth}) {
            table += ',' + (pair.count ? std::to_string(*pair.count.*part) : "NA");
        }
        for (const Measure measure : allMeasures) {
            table += ',' + cell(pair.value(measure), 5);
        }
        table += '\n';
    }
    return table;
}

} // namespace prodrome::atlas

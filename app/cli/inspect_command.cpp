#include "app/cli/commands.h"
#include "import/code_finder.h"

#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

namespace prodrome::cli {
namespace {

using Json = nlohmann::ordered_json;

Json orNull(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

const std::shared_ptr<const CodeFinder>& codeFinder() {
    static const auto finder = std::make_shared<const CodeFinder>(*terminology());
    return finder;
}

/// For an entry that counts as the patient's but has no known ICD code.
std::vector<const Meaning*> suggestionsFor(const Diagnosis& entry) {
    static std::map<std::pair<std::string, std::string>, std::vector<const Meaning*>> known;
    if (entry.status != EntryStatus::Affirmed || terminology()->find(entry.system, entry.code) != nullptr) {
        return {};
    }
    const auto [found, added] = known.try_emplace({entry.code, entry.text});
    return added ? found->second = codeFinder()->suggestions(entry, 3) : found->second;
}

/// `system` and `code` are the record's own; a code that was found for the entry stands beside them.
Json jsonOf(const Patient& patient, const Diagnosis& entry) {
    const OriginalCode original = patient.originalOf(entry);
    const Meaning* meaning = terminology()->find(entry.system, entry.code);
    Json json;
    json["system"] = orNull(nameOf(original.system));
    json["code"] = orNull(original.code);
    json["category"] = orNull(meaning != nullptr ? meaning->category().text() : "");
    json["date"] = orNull(patient.dateOf(entry).iso());
    json["status"] = nameOf(entry.status);
    if (entry.origin != CodeOrigin::Recorded) {
        json["mapped_code"] = entry.code;
        json["origin"] = nameOf(entry.origin);
    }
    for (const Meaning* suggestion : suggestionsFor(entry)) {
        json["suggestions"].push_back(
            {{"system", nameOf(suggestion->system)}, {"code", suggestion->code}, {"title", suggestion->title}});
    }
    if (!entry.text.empty()) {
        json["text"] = entry.text;
    }
    if (entry.visit != Diagnosis::noVisit) {
        json["visit_id"] = patient.visits[entry.visit].id;
    }
    if (patient.settingOf(entry) != CareSetting::Unknown) {
        json["setting"] = nameOf(patient.settingOf(entry));
    }
    return json;
}

void printJson(const Patient& patient) {
    Json json;
    json["patient_id"] = patient.id;
    json["issuer"] = orNull(patient.issuer);
    json["family_name"] = orNull(patient.familyName);
    json["given_name"] = orNull(patient.givenName);
    json["sex"] = orNull(nameOf(patient.sex));
    json["birth_date"] = orNull(patient.birthDate.iso());
    json["stated_age"] = patient.statedAge ? Json(patient.statedAge->years) : Json();
    json["deceased"] = patient.deceased;
    json["death_date"] = orNull(patient.deathDate.iso());
    json["partial_export"] = patient.partialExport;
    json["visits"] = patient.visits.size();
    Json& diagnoses = json["diagnoses"] = Json::array();
    for (const Diagnosis& entry : patient.diagnoses) {
        diagnoses.push_back(jsonOf(patient, entry));
    }
    std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void printEntry(const Patient& patient, const Diagnosis& entry) {
    const OriginalCode original = patient.originalOf(entry);
    const Meaning* meaning = terminology()->find(entry.system, entry.code);
    const bool recordedIcd = meaning != nullptr && entry.origin == CodeOrigin::Recorded;
    std::cout << "  " << std::left << std::setw(12) << patient.dateOf(entry).iso() << std::setw(8)
              << nameOf(original.system) << std::setw(10)
              << (recordedIcd ? dotted(entry.system, entry.code) : original.code) << ' '
              << (entry.text.empty() && meaning != nullptr ? meaning->title : entry.text);
    if (entry.origin != CodeOrigin::Recorded) {
        std::cout << " [" << nameOf(entry.origin) << ": " << dotted(entry.system, entry.code) << ']';
    }
    if (entry.status != EntryStatus::Affirmed) {
        std::cout << " [not used: " << nameOf(entry.status) << ']';
    } else if (meaning == nullptr) {
        const std::vector<const Meaning*> suggestions = suggestionsFor(entry);
        std::cout << " [not used: no known ICD code";
        for (const Meaning* one : suggestions) {
            std::cout << (one == suggestions.front() ? "; perhaps " : " or ") << dotted(one->system, one->code);
        }
        std::cout << ']';
    }
    std::cout << '\n';
}

void printText(const Patient& patient) {
    std::cout << "Patient " << (patient.id.empty() ? "without identifier" : patient.id);
    if (!patient.familyName.empty()) {
        std::cout << " (" << patient.familyName << (patient.givenName.empty() ? "" : ", ") << patient.givenName << ')';
    }
    std::cout << ": " << (patient.sex == Sex::Unknown ? "sex unknown" : nameOf(patient.sex)) << ", ";
    if (patient.birthDate.known()) {
        std::cout << "born " << patient.birthDate.iso();
    } else if (patient.statedAge) {
        std::cout << "aged " << patient.statedAge->years;
    } else {
        std::cout << "birth date unknown";
    }
    if (patient.deceased) {
        std::cout << ", died" << (patient.deathDate.known() ? " " : "") << patient.deathDate.iso();
    }
    std::cout << (patient.partialExport ? ", partial export\n" : "\n");
    for (const Diagnosis& entry : patient.diagnoses) {
        printEntry(patient, entry);
    }
}

void printSummary(const std::vector<Patient>& patients) {
    std::size_t visits = 0;
    std::size_t entries = 0;
    std::size_t affirmed = 0;
    for (const Patient& patient : patients) {
        visits += patient.visits.size();
        entries += patient.diagnoses.size();
        affirmed += std::ranges::count(patient.diagnoses, EntryStatus::Affirmed, &Diagnosis::status);
    }
    std::cout << "Patients: " << patients.size() << ", visits: " << visits << ", entries: " << entries
              << ", affirmed: " << affirmed << '\n';
}

} // namespace

void addInspectCommand(CLI::App& app) {
    struct Arguments {
        RecordArguments records;
        std::string format = "text";
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("inspect", "Show how records are read, entry by entry");
    arguments->records.addTo(command);
    command.add_option("--format", arguments->format, "A list to read, one JSON line a patient, or only the counts")
        ->check(CLI::IsMember({"text", "jsonl", "summary"}))
        ->capture_default_str();
    command.callback([arguments] {
        arguments->records.options.codeFinder = codeFinder();
        // Left to the end of the process: freeing a cohort's millions of entries takes a tenth of the command's time.
        static const auto& patients = *new std::vector<Patient>(arguments->records.read());
        if (arguments->format != "summary") {
            std::ranges::for_each(patients, arguments->format == "jsonl" ? printJson : printText);
        }
        if (arguments->format != "jsonl") {
            printSummary(patients);
        }
    });
}

} // namespace prodrome::cli

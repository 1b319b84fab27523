#include "papers/settings.h"

#include <algorithm>
#include <ranges>

namespace prodrome::papers {
namespace {

/// Only what `CodeList` reads as it was meant: it takes ICD-9 codes and ranges by their categories alone.
bool isListItem(std::string_view item, const Terminology& terminology) {
    const auto isKnown = [&](CodeSystem system, std::string_view code) {
        const Meaning* meaning = terminology.find(system, code);
        return meaning != nullptr && meaning->code == code;
    };
    const bool isRange = item.size() == 7 && item[3] == '-';
    const std::string_view first = isRange ? item.substr(0, 3) : item;
    const std::string_view last = isRange ? item.substr(4) : item;
    const CodeSystem system = Category::of(first) ? CodeSystem::Icd10 : CodeSystem::Icd9;
    return first <= last && isKnown(system, first) && isKnown(system, last) &&
           (system == CodeSystem::Icd10 || (first.size() == 3 && last.front() <= '9'));
}

std::optional<std::string> faultOfStroke(const Settings& settings, const Terminology& terminology) {
    const std::string list = tidyCodeList(settings.outcomeCodes);
    if (list.empty()) {
        return "The list of outcome codes is empty.";
    }
    for (const auto word : std::views::split(list, ' ')) {
        if (const std::string item(word.begin(), word.end()); !isListItem(item, terminology)) {
            return "The outcome code \"" + item +
                   "\" is no ICD-10 code, three-digit ICD-9 category, or range of categories such as I60-I62.";
        }
    }
    if (settings.paper == Paper::Stroke &&
        (settings.controlToDay <= settings.caseDays || settings.controlFromDay <= settings.controlToDay)) {
        return "The control window must start before it ends, and end before the case window starts.";
    }
    return {};
}

} // namespace

Settings defaultsFor(Paper paper, bool quick) {
    Settings settings{.paper = paper};
    switch (paper) {
    case Paper::Cldd:
        settings.epochs = 10;
        settings.steps = quick ? 50 : 0;
        settings.batchSize = 1024;
        settings.learningRate = quick ? 1e-2 : 1e-4;
        settings.codes = 2000;
        break;
    case Paper::Stroke:
    case Paper::StrokeFatal:
        settings.epochs = quick ? 5 : paper == Paper::Stroke ? 82 : 27;
        settings.batchSize = 64;
        settings.learningRate = quick ? 1e-3 : 1e-4;
        settings.folds = quick ? 3 : 10;
        break;
    case Paper::Cardiovascular:
    case Paper::Pulmonary:
        settings.epochs = quick ? 50 : 1000;
        settings.learningRate = 0.01;
        settings.mostPatients = quick ? 400 : paper == Paper::Cardiovascular ? 2610 : 1056;
        break;
    case Paper::Coupled:
        settings.folds = 4;
        settings.codes = quick ? 20 : 50;
        settings.mostPatients = quick ? 4000 : 20'000;
        break;
    }
    return settings;
}

std::optional<std::string> faultOf(const Settings& settings, const Terminology& terminology) {
    if (settings.paper == Paper::Coupled) {
        if (settings.mostPatients > mostCoupledPatients || settings.codes > mostCoupledCodes) {
            return "The coupled classifiers take at most " + std::to_string(mostCoupledPatients) + " patients and " +
                   std::to_string(mostCoupledCodes) + " codes.";
        }
        return {};
    }
    // Written so that a NaN fails.
    if (!(settings.learningRate > 0 && settings.learningRate <= 1)) {
        return "The learning rate must be above 0 and at most 1.";
    }
    if (!(settings.hiddenShare >= 0 && settings.hiddenShare < 1)) {
        return "The hidden share must be at least 0 and below 1.";
    }
    if (settings.mostPatients > mostNetworkPatients) {
        return "The patient network takes at most " + std::to_string(mostNetworkPatients) +
               " patients, because its memory grows with their square.";
    }
    return faultOfStroke(settings, terminology);
}

std::string tidyCodeList(std::string_view text) {
    std::string list;
    for (const char c : text) {
        if (c == ',' || c == ' ') {
            list += list.empty() || list.ends_with(' ') ? "" : " ";
        } else if (c != '.') {
            list += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        }
    }
    return list.substr(0, list.find_last_not_of(' ') + 1);
}

} // namespace prodrome::papers

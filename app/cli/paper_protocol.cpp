#include "app/cli/paper_protocol.h"

#include "app/cli/training_run.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace prodrome::cli {
namespace {

using papers::Paper;
using PaperSettings = papers::Settings;

constexpr const char* paperGroup = "With --protocol paper (the defaults are the papers' own)";

Paper paperNamed(const std::string& name) {
    const std::map<std::string, Paper> known{{"coexisting", Paper::Cldd},     {"next-year", Paper::Cldd},
                                             {"stroke", Paper::Stroke},       {"stroke-fatal", Paper::StrokeFatal},
                                             {"pulmonary", Paper::Pulmonary}, {"cardiovascular", Paper::Cardiovascular},
                                             {"coupled", Paper::Coupled}};
    if (!known.contains(name)) {
        stop(ExitStatus::UnusableInput, "--protocol paper runs one of coexisting, stroke, stroke-fatal, "
                                        "cardiovascular, pulmonary and coupled at a time, not " +
                                            name);
    }
    return known.at(name);
}

template <Paper... Wanted>
bool isPaper(const PaperSettings& settings) {
    return ((settings.paper == Wanted) || ...);
}

/// Whether `train` has this option for every protocol.
bool isCommonTrainOption(const std::string& name) {
    CLI::App common;
    RecordArguments records;
    records.addTo(common);
    return common.get_option_no_throw(name) != nullptr ||
           std::set<std::string>{"MODEL", "--out", "--quick", "--seed", "--device", "--protocol"}.contains(name);
}

Cohort allPatientsOf(const RecordArguments& records) {
    Cohort patients;
    for (Cohort& cohort : cohortPerPath(records)) {
        std::ranges::move(cohort, std::back_inserter(patients));
    }
    return patients;
}

nlohmann::ordered_json findingsAsJson(const papers::Findings& findings) {
    using Json = nlohmann::ordered_json;
    const auto countsOf = [](const std::vector<papers::Count>& counts) {
        Json object = Json::object();
        for (const auto& [what, number] : counts) {
            object[what] = number;
        }
        return object;
    };
    Json results = Json::array();
    for (const papers::ResultRow& row : findings.results) {
        Json& object = results.emplace_back();
        for (const auto& [name, value] : row.labels) {
            object[name] = value;
        }
        for (const papers::Measure& measure : row.measures) {
            object[measure.name] = measure.value;
            if (measure.deviation) {
                object[measure.name + "_sd"] = *measure.deviation;
            }
        }
    }
    Json json;
    json["patients_read"] = findings.patientsRead;
    json["left_out"] = countsOf(findings.exclusions);
    json["cohort"] = countsOf(findings.cohort);
    json["results"] = results;
    json["notes"] = findings.notes;
    if (findings.secondsPerStep) {
        json["seconds_per_step"] = *findings.secondsPerStep;
    }
    return json;
}

void savePaperFile(const std::filesystem::path& path, const std::string& text) {
    saveFile(path, text);
    std::cerr << "wrote " << path.string() << '\n';
}

} // namespace

template <typename Value>
PaperProtocol::Setting& PaperProtocol::remember(CLI::Option* option, Value PaperSettings::* member, Applies applies) {
    option->needs(m_protocol)->group(paperGroup);
    return m_settings.emplace_back(option, applies,
                                   [this, member](PaperSettings& settings) { settings.*member = m_given.*member; });
}

template <typename Value>
CLI::Option* PaperProtocol::add(const std::string& name, Value PaperSettings::* member, Applies applies,
                                const std::string& description) {
    Setting& setting = remember(m_train->add_option(name, m_given.*member, description), member, applies);
    setting.valueIn = [member](const PaperSettings& settings) { return nlohmann::ordered_json(settings.*member); };
    return setting.option;
}

template <typename Value>
void PaperProtocol::addChoice(const std::string& name, Value PaperSettings::* member,
                              const std::map<std::string, Value>& choices, Applies applies,
                              const std::string& description) {
    addOneOf(*m_train, name, m_given.*member, choices, description);
    remember(m_train->get_option(name), member, applies).valueIn = [member, choices](const PaperSettings& settings) {
        const auto isChosen = [&](const auto& choice) { return choice.second == settings.*member; };
        return nlohmann::ordered_json(std::ranges::find_if(choices, isChosen)->first);
    };
}

void PaperProtocol::addTo(CLI::App& train) {
    using enum Paper;
    using S = PaperSettings;
    m_train = &train;
    m_protocol = train.add_option("--protocol", "Rerun MODEL's paper, or `coupled`, and write results and no model")
                     ->check(CLI::IsMember({"paper"}));
    const Applies cldd = isPaper<Cldd>;
    const Applies network = isPaper<Cardiovascular, Pulmonary>;
    const Applies trained = [](const S& settings) { return settings.paper != Coupled; };
    const Applies byEpochs = [](const S& settings) { return settings.paper != Coupled && settings.steps == 0; };
    const Applies bySteps = [](const S& settings) { return settings.paper == Cldd && settings.steps > 0; };
    const Applies windowed = [](const S& settings) {
        return settings.paper == Stroke ||
               (settings.paper == StrokeFatal && settings.graphSource == papers::GraphSource::DaysBefore);
    };
    const std::map<std::string, bool> onOrOff{{"on", true}, {"off", false}};
    const std::map<std::string, std::optional<bool>> orBoth{{"on", true}, {"off", false}, {"both", std::nullopt}};
    const CLI::Range many(1, 1'000'000);
    const CLI::Range days(1, 36'500);

    CLI::Option* epochs = add("--epochs", &S::epochs, byEpochs, "Passes over the training data")->check(many);
    add("--steps", &S::steps, bySteps, "CLDD: train for this many steps")->check(many)->excludes(epochs);
    add("--learning-rate", &S::learningRate, trained, "Of Adam");
    add("--batch-size", &S::batchSize, isPaper<Cldd, Stroke, StrokeFatal>, "CLDD, stroke: samples a step")
        ->check(CLI::Range(1, 16'384));
    add("--folds", &S::folds, isPaper<Stroke, StrokeFatal, Coupled>, "Stroke, coupled: of the cross-validation")
        ->check(CLI::Range(2, 20));
    add("--min-admissions", &S::fewestAdmissions, isPaper<Cldd, Cardiovascular, Pulmonary>,
        "CLDD, patient network: leave out patients with fewer")
        ->check(CLI::Range(0, 50));
    add("--max-patients", &S::mostPatients, isPaper<Cardiovascular, Pulmonary, Coupled>,
        "Patient network, coupled: sample a larger cohort down")
        ->check(CLI::Range(40, 1'000'000));
    add("--codes", &S::codes, isPaper<Cldd, Coupled>, "CLDD, coupled: how many of the most frequent are read")
        ->check(CLI::Range(2, 100'000));

    add("--layers", &S::layers, cldd, "CLDD: propagation layers")->check(CLI::Range(1, 8));
    add("--hops", &S::hops, cldd, "CLDD: hops in each layer")->check(CLI::Range(1, 8));
    addChoice("--demographics", &S::demographics, onOrOff, cldd, "CLDD: age group and sex in a patient's vector");
    add("--hidden-share", &S::hiddenShare, cldd, "CLDD: of each patient's codes, the latest; 0 hides nothing");

    add("--outcome-codes", &S::outcomeCodes, isPaper<Stroke, StrokeFatal>, "Stroke: such as I60-I62,I63.9,430-432");
    add("--case-days", &S::caseDays, windowed, "Stroke: the length of the window before it")->check(days);
    add("--control-from", &S::controlFromDay, isPaper<Stroke>, "Stroke: days before it that the control window starts")
        ->check(days);
    add("--control-to", &S::controlToDay, isPaper<Stroke>, "Stroke: days before it that the control window ends")
        ->check(days);
    add("--fatal-days", &S::fatalDays, isPaper<StrokeFatal>, "Fatal stroke: a death this soon counts, as in the stay")
        ->check(CLI::Range(0, 36'500));
    addChoice("--graph-from", &S::graphSource,
              {{"days-before", papers::GraphSource::DaysBefore}, {"stay", papers::GraphSource::Stay}},
              isPaper<StrokeFatal>, "Fatal stroke: `stay` reads the chronic conditions of the stroke's own stay");

    addChoice("--network", &S::network,
              {{"gcn", papers::Network::Gcn}, {"gat", papers::Network::Gat}, {"both", std::nullopt}}, network,
              "Patient network: which to train");
    addChoice("--edge-weights", &S::edgeWeights, orBoth, network, "Patient network: count the shared diseases");
    addChoice("--centralities", &S::centralities, orBoth, network, "Patient network: add five network features");
    add("--patience", &S::patience, network, "Patient network: epochs without progress before it stops")->check(many);
    addChoice("--own-codes", &S::ownCodes, onOrOff, network, "Patient network: let the outcome's codes join patients");
}

PaperSettings PaperProtocol::settingsFor(const std::string& name, const TrainingOptions& options) const {
    PaperSettings settings = papers::defaultsFor(paperNamed(name), options.quick);
    settings.seed = options.seed;
    settings.device = options.device;
    // --epochs also overrides the steps of a quick run.
    settings.steps = m_train->count("--epochs") > 0 ? 0 : settings.steps;
    for (const Setting& setting : m_settings) {
        if (setting.option->count() > 0) {
            setting.copyTo(settings);
        }
    }
    for (const CLI::Option* option : m_train->parse_order()) {
        const auto own = std::ranges::find(m_settings, option, &Setting::option);
        if (own != m_settings.end() ? !own->applies(settings) : !isCommonTrainOption(option->get_name())) {
            const bool fromStay = settings.paper == Paper::StrokeFatal && option->get_name() == "--case-days";
            stop(ExitStatus::UnusableInput, option->get_name() + " does not apply to " + name + " --protocol paper" +
                                                (fromStay ? " --graph-from stay" : ""));
        }
    }
    if (const auto fault = papers::faultOf(settings, *terminology())) {
        stop(ExitStatus::UnusableInput, *fault);
    }
    return settings;
}

nlohmann::ordered_json PaperProtocol::describe(const PaperSettings& settings) const {
    nlohmann::ordered_json values;
    values["seed"] = settings.seed;
    for (const Setting& setting : m_settings) {
        if (setting.applies(settings)) {
            values[setting.option->get_single_name()] = setting.valueIn(settings);
        }
    }
    return values;
}

void PaperProtocol::run(const std::string& name, const RecordArguments& records, const std::filesystem::path& out,
                        const TrainingOptions& options) const {
    PaperSettings settings = settingsFor(name, options);
    if (name == "next-year") {
        std::cerr << "note: next-year and coexisting come from one paper, so this is the experiment of coexisting\n";
    }
    if (settings.paper == Paper::Coupled && settings.device == Device::Cuda) {
        stop(ExitStatus::UnusableInput, "--device cuda does not apply to coupled, which runs on the CPU");
    }
    warnIfNoGpu(settings.device);
    makeFolder(out);
    settings.progress = stagePrinter();
    const auto findings = papers::rerun(allPatientsOf(records), *terminology(), settings);
    if (!findings) {
        stop(findings.error().code == papers::PaperError::Diverged ? ExitStatus::Failure : ExitStatus::UnusableInput,
             findings.error().message);
    }

    nlohmann::ordered_json json;
    json["experiment"] = name;
    json["prodrome_version"] = PRODROME_VERSION;
    json["device"] = deviceName(settings.paper == Paper::Coupled ? Device::Cpu : settings.device);
    json["settings"] = describe(settings);
    std::cout << name << " --protocol paper";
    for (const auto& [option, value] : json["settings"].items()) {
        std::cout << " --" << option << ' ' << value.dump();
    }
    std::cout << "\n\n" << papers::asText(*findings) << std::flush;
    json.update(findingsAsJson(*findings));
    savePaperFile(out / ("paper-" + name + ".json"), json.dump(2) + '\n');
    savePaperFile(out / ("paper-" + name + ".csv"), papers::resultsAsCsv(*findings));
}

} // namespace prodrome::cli

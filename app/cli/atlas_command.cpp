#include "app/cli/commands.h"
#include "app/installation.h"
#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/atlas/pictures/heatmap.h"
#include "ui/atlas/pictures/maps.h"
#include "ui/report/report.h"

#include <QFileInfo>
#include <iostream>

namespace prodrome::cli {
namespace {

struct AtlasCommand {
    RecordArguments records;
    ScreeningArguments screening;
    ModelId modelId = ModelId::Coexisting;
    std::vector<std::filesystem::path> outs;
    std::uint32_t seed = atlas::defaultSeed;
    ui::DiseaseColour diseaseColour = ui::DiseaseColour::BodySystem;
    ui::PatientColour patientColour = ui::PatientColour::Diseases;
    bool fromNetwork = false;
    std::size_t sample = atlas::usualSample;
    bool identifiers = false;
    std::vector<std::string> codes;
    atlas::Measure measure = atlas::Measure::ComorbidityRate;
    std::size_t top = 100;

    std::unique_ptr<Screener> screener;

    [[nodiscard]] static ui::FigureFormat formatOf(const std::filesystem::path& path) {
        const qsizetype format = QStringList{"png", "svg", "csv"}.indexOf(QFileInfo(path).suffix().toLower());
        if (format < 0) {
            stop(ExitStatus::UnusableInput, "--out must end in .csv, .png or .svg");
        }
        return static_cast<ui::FigureFormat>(format);
    }

    [[nodiscard]] const ModelFacts& facts() const { return *screener->facts().at(modelId); }
    [[nodiscard]] atlas::Likeness likeness() const { return atlas::Likeness::of(*screener->model(modelId)); }
    [[nodiscard]] atlas::LocalCohort cohortOf(SharedPatients patients) const {
        return atlas::LocalCohort::of(std::move(patients), screening.request.asOf, screening.request.today);
    }
    [[nodiscard]] atlas::CoOccurrence trainingCounts() const {
        return atlas::CoOccurrence::inTraining(screener->model(ModelId::Coexisting).get());
    }

    /// In code order, each once.
    [[nodiscard]] std::vector<Category> chosenDiseases() const {
        std::set<Category> chosen;
        for (const std::string& code : codes) {
            const auto category = Category::of(ui::toQString(code).trimmed().toUpper().toStdString());
            if (!category || terminology()->facts(*category) == nullptr) {
                stop(ExitStatus::UnusableInput, "\"" + code + "\" is no ICD-10 category");
            }
            chosen.insert(*category);
        }
        if (!codes.empty() && (chosen.size() < 2 || chosen.size() > atlas::mostCompared)) {
            stop(ExitStatus::UnusableInput,
                 "--diseases takes from 2 to " + std::to_string(atlas::mostCompared) + " different categories");
        }
        return {chosen.begin(), chosen.end()};
    }

    [[nodiscard]] ui::AtlasFigure diseaseMap() const {
        const auto map = atlas::mapDiseases(likeness(), trainingCounts(), *terminology(), seed).value();
        ui::AtlasFigure figure =
            ui::figureOf(ui::scatterOf(map, diseaseColour), {}, ui::diseaseMapTitle(), ui::diseaseMapNotes(facts()));
        figure.csv = atlas::csvOf(map);
        return figure;
    }

    [[nodiscard]] ui::AtlasFigure patientMap() const {
        const SharedPatients patients = share(records.read());
        const auto model = fromNetwork ? nullptr : screener->model(modelId);
        const auto map = atlas::mapPatients(cohortOf(patients), *terminology(), {model.get(), sample, seed}).value();
        const QStringList notes = ui::patientMapNotes(map, model ? &facts() : nullptr, screening.request.asOf);
        std::cerr << notes.first(map.leftOut > 0 ? 3 : 2).join(' ').toStdString() << '\n';
        if (map.patients.empty()) {
            stop(ExitStatus::UnusableInput, "no patient can be mapped; for old records, try --as-of record-end");
        }
        ui::AtlasFigure figure = ui::figureOf(ui::scatterOf(map, patientColour), {}, ui::patientMapTitle(), notes);
        figure.csv = atlas::csvOf(map, identifiers ? patients : SharedPatients());
        figure.personal = true;
        return figure;
    }

    [[nodiscard]] ui::AtlasFigure associations(bool asHeatmap) const {
        std::vector<Category> diseases = chosenDiseases();
        const auto local = records.paths.empty() ? std::nullopt : std::optional(cohortOf(share(records.read())));
        const auto counts = local ? atlas::CoOccurrence::in(*local, *terminology()).value() : trainingCounts();
        const atlas::Likeness alike = likeness();
        if (!asHeatmap) {
            const auto pairs =
                atlas::mostDiscrepant(diseases.empty() ? alike.diseases() : diseases, counts, alike, top);
            if (pairs.empty()) {
                std::cerr << "warning: no pair of the model's diseases has enough patients\n";
            }
            return {.csv = atlas::csvOf(pairs, *terminology())};
        }
        if (diseases.empty()) {
            diseases = counts.commonest(atlas::usuallyCompared, *terminology());
            std::ranges::sort(diseases);
        }
        if (diseases.size() < 2) {
            stop(ExitStatus::UnusableInput,
                 "fewer than two diseases have " + std::to_string(smallestCount) + " patients each");
        }
        ui::AtlasFigure figure = ui::Heatmap(diseases, measure, counts, alike, *terminology()).figure();
        figure.notes =
            QStringList{ui::meaningOf(measure)} + ui::associationNotes(counts, local ? &*local : nullptr, facts());
        figure.csv = atlas::csvOf(atlas::pairsAmong(diseases, counts, alike), *terminology());
        return figure;
    }

    void run(const std::string& view) {
        bool draws = false;
        for (const std::filesystem::path& out : outs) {
            draws = formatOf(out) != ui::FigureFormat::Csv || draws;
            for (std::error_code ignored; const std::filesystem::path& path : records.paths) {
                // A table beside the records would replace one of them, or be read as one the next time.
                const bool beside =
                    formatOf(out) == ui::FigureFormat::Csv && equivalent(path, absolute(out).parent_path(), ignored);
                if (beside || equivalent(path, out, ignored)) {
                    stop(ExitStatus::UnusableInput, "--out names the records themselves, or a table in their folder");
                }
            }
        }
        if (draws && view == "pairs") {
            stop(ExitStatus::UnusableInput, "the pairs are a table, so --out must end in .csv");
        }
        screening.options.models = {ModelId::Coexisting};
        if (modelId != ModelId::Coexisting) {
            screening.options.models.push_back(modelId);
        }
        screener = screening.screener();
        stopIfRefused(*screener);
        const auto application = draws ? ui::makeHeadlessApplication() : nullptr;
        if (draws) {
            ensureFont();
        }
        const ui::AtlasFigure figure = view == "diseases"   ? diseaseMap()
                                       : view == "patients" ? patientMap()
                                                            : associations(view == "heatmap");
        if (outs.empty()) {
            std::cout << figure.csv;
        }
        for (const std::filesystem::path& out : outs) {
            if (const auto saved = ui::saveFigure(figure, formatOf(out), QFileInfo(out).filePath()); !saved) {
                stop(ExitStatus::Failure, saved.error().message);
            }
        }
    }
};

} // namespace

void addAtlasCommand(CLI::App& app) {
    const auto job = std::make_shared<AtlasCommand>();
    CLI::App& group = *app.add_subcommand("atlas", "Map diseases and patients, and measure associations");
    group.require_subcommand(1);
    const auto addView = [&](const std::string& name, const std::string& description) -> CLI::App& {
        CLI::App& command = *group.add_subcommand(name, description);
        if (name == "diseases") {
            job->screening.addModelOptionsTo(command);
        } else {
            job->records.addTo(command);
            command.get_option("PATH")->required(name == "patients");
            job->screening.addTo(command);
        }
        addOneOf(command, "--model", job->modelId,
                 {{"coexisting", ModelId::Coexisting}, {"next-year", ModelId::NextYear}},
                 "Whose CLDD embeddings; coexisting by default");
        command
            .add_option("--out", job->outs, "A .csv, .png or .svg file; repeat it for more. By default, CSV on stdout")
            ->allow_extra_args(false);
        command.callback([job, name] { job->run(name); });
        return command;
    };

    CLI::App& diseases = addView("diseases", "A t-SNE map of the model's diseases");
    addOneOf(diseases, "--colour", job->diseaseColour,
             {{"body-system", ui::DiseaseColour::BodySystem}, {"comorbidity", ui::DiseaseColour::Comorbidity}},
             "What the colours show; body-system by default");

    CLI::App& patients = addView("patients", "A t-SNE map of your patients");
    addOneOf(patients, "--from", job->fromNetwork, {{"cldd", false}, {"network", true}},
             "CLDD's embeddings (the default), or the weighted patient network");
    addOneOf(patients, "--colour", job->patientColour,
             {{"diseases", ui::PatientColour::Diseases},
              {"age", ui::PatientColour::Age},
              {"sex", ui::PatientColour::Sex},
              {"body-system", ui::PatientColour::BodySystem}},
             "What the colours show; the number of diseases by default");
    patients.add_option("--sample", job->sample, "Past this many patients, a random sample is mapped")
        ->capture_default_str()
        ->check(CLI::Range(std::size_t{1}, atlas::largestSample));
    patients.add_flag("--identifiers", job->identifiers, "Put each patient's identifier in the CSV");
    for (CLI::App* command : {&diseases, &patients}) {
        command->add_option("--seed", job->seed, "The same seed gives the same map")->capture_default_str();
    }

    CLI::App& heatmap =
        addView("heatmap", "Associations among a few diseases, in PATH or else in the training patients");
    std::map<std::string, atlas::Measure> measures;
    for (const atlas::Measure measure : atlas::allMeasures) {
        measures.emplace(nameOf(measure), measure);
    }
    addOneOf(heatmap, "--measure", job->measure, measures, "What a picture shows; the CSV has them all");
    CLI::App& pairs = addView("pairs", "The pairs whose comorbidity rate and embedding correlation differ most");
    pairs.add_option("--top", job->top, "How many")->capture_default_str()->check(CLI::Range(1, 10'000'000));
    for (CLI::App* command : {&heatmap, &pairs}) {
        command->add_option("--diseases", job->codes, "ICD-10 categories, such as I10,E11,N18")
            ->delimiter(',')
            ->allow_extra_args(false);
    }
}

} // namespace prodrome::cli

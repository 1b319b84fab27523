#include "app/cli/commands.h"
#include "app/installation.h"
#include "ui/content/language.h"
#include "ui/report/report.h"

#include <future>

namespace prodrome::cli {
namespace {

/// A report is some six pages a patient, and every page is held until the file is complete.
constexpr std::size_t mostPatientsInReport = 1000;

struct ReportCommand {
    RecordArguments records;
    ScreeningArguments screening;
    std::filesystem::path out;
    std::optional<std::string> patientId;
    std::vector<std::string> letterhead;
    ui::ReportOptions options;
    QString language;
    bool summaryOnly = false;

    [[nodiscard]] SharedPatients chosenPatients() const {
        SharedPatients patients = share(records.read());
        if (patientId) {
            std::erase_if(patients, [&](const auto& patient) { return patient->id != *patientId; });
            if (patients.size() != 1) {
                stop(ExitStatus::UnusableInput,
                     (patients.empty() ? "no patient has the identifier "
                                       : "patients of several issuers have the identifier ") +
                         *patientId);
            }
        }
        if (patients.size() > mostPatientsInReport) {
            stop(ExitStatus::UnusableInput, "one report holds at most " + std::to_string(mostPatientsInReport) +
                                                " patients; choose one with --patient");
        }
        return patients;
    }

    void run() {
        for (std::error_code ignored; const std::filesystem::path& path : records.paths) {
            if (std::filesystem::equivalent(path, out, ignored)) {
                stop(ExitStatus::UnusableInput, "--out names the record itself, which would be overwritten");
            }
        }
        static_cast<void>(terminology());
        auto loading = std::async(std::launch::async, [this] { return screening.screener(); });
        const SharedPatients patients = chosenPatients();
        const auto application = ui::makeHeadlessApplication();
        ensureFont();
        ui::installLanguage(language);
        const std::unique_ptr<Screener> screener = loading.get();

        options.details = !summaryOnly;
        options.letterhead = QString::fromStdString(CLI::detail::join(letterhead, "\n"));
        const ScreeningRequest request = ui::fullScreening(screening.request.asOf, screening.request.today);
        if (const auto written = ui::writeReport(screener->screen(patients, request), out, options); !written) {
            const bool isInput = written.error().code != ui::ReportError::CannotWrite;
            stop(isInput ? ExitStatus::UnusableInput : ExitStatus::Failure, written.error().message);
        }
        stopIfRefused(*screener);
    }
};

} // namespace

void addReportCommand(CLI::App& app) {
    const auto report = std::make_shared<ReportCommand>();
    CLI::App& command = *app.add_subcommand("report", "Write a PDF report");
    report->records.addTo(command);
    report->screening.addTo(command);
    command.add_option("--out", report->out, "The PDF file to write")->required();
    command.add_option("--patient", report->patientId, "Only the patient with this identifier");
    addOneOf(command, "--paper", report->options.paper, {{"a4", ui::Paper::A4}, {"letter", ui::Paper::Letter}},
             "The paper size; a4 by default");
    command.add_option("--letterhead", report->letterhead, "A line of the letterhead; repeat it for more")
        ->allow_extra_args(false);
    std::map<std::string, QString> languages;
    for (const ui::Language& language : ui::languages) {
        languages[language.code] = language.code;
    }
    addOneOf(command, "--language", report->language, languages, "The report's language; the system's by default");
    command.add_flag("--summary-only", report->summaryOnly, "Leave out the pages of detail");
    command.add_flag("--patient-page", report->options.patientPage, "Add a page in plain language for the patient");
    command.callback([report] { report->run(); });
}

} // namespace prodrome::cli

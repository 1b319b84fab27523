// Times the store alone, on invented patients with 30 entries and a screening each. Usage: bench_workspace PATIENTS
#include "tests/bench/measure.h"
#include "tests/store/invented.h"

#include <QCoreApplication>

using namespace prodrome;
using namespace prodrome::invented;
using bench::measure;

namespace {

void screenEveryone(Workspace& workspace) {
    constexpr std::size_t batch = 500;
    const std::vector<PatientNumber> numbers = workspace.patientNumbers();
    for (std::size_t first = 0; first < numbers.size(); first += batch) {
        const auto records =
            workspace.recordsToScreen(std::span(numbers).subspan(first, std::min(batch, numbers.size() - first)))
                .value();
        std::vector<Assessment> assessments;
        assessments.reserve(batch);
        std::vector<NumberedAssessment> results;
        for (const auto& [number, record] : records) {
            results.push_back({number, assessments.emplace_back(assessment(record))});
        }
        insist(workspace.saveScreenings(results, terminology()));
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int count = QCoreApplication::arguments().value(1).toInt();
    Practice practice(WorkspaceOptions{});
    const std::vector<Patient> records = patients(0, count, 30);
    measure("save", 1, [&](int) { practice->import(records).value(); });
    measure("save again", 1, [&](int) { practice->import(records).value(); });
    measure("read all and save results", 1, [&](int) { screenEveryone(*practice.workspace); });
    practice->lock();
    measure("unlock, with Argon2id", 1, [&](int) { insist(practice->unlock({passphrase})); });
    measure("delete a patient", 9,
            [&](int run) { insist(practice->deletePatient(PatientNumber{1 + count / 9 * run})); });
}

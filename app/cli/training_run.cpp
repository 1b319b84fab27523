#include "app/cli/training_run.h"

#include <QSaveFile>
#include <chrono>
#include <format>
#include <iostream>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace prodrome::cli {

std::vector<Cohort> cohortPerPath(const RecordArguments& records) {
    std::vector<Cohort> cohorts;
    for (const std::filesystem::path& path : records.paths) {
        RecordArguments one = records;
        one.paths = {path};
        cohorts.push_back(one.read());
    }
    return cohorts;
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error) {
        stop(ExitStatus::UnusableInput, "cannot make the folder " + folder.string() + ": " + error.message());
    }
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    QSaveFile file(QString::fromStdU16String(path.u16string()));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        stop(ExitStatus::Failure, "cannot write " + path.string() + ": " + file.errorString().toStdString());
    }
}

TrainingProgress stagePrinter() {
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now(), last = 0.0](std::string_view stage, double shareDone,
                                              std::optional<double> loss) mutable {
        const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
        if (!stage.empty() && (shareDone >= 1 || elapsed - last >= 10)) {
            last = elapsed;
            std::cerr << std::format("{:6.1f} s  {}{}{}\n", elapsed, stage,
                                     shareDone < 1 ? std::format(", {:.0f}%", 100 * shareDone) : "",
                                     loss ? std::format(", loss {:.4f}", *loss) : "");
        }
        return true;
    };
}

void keepFreedMemory() {
#ifdef __GLIBC__
    // M_MMAP_THRESHOLD stops at 32 MB, and a step on the whole graph has larger tensors.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
}

} // namespace prodrome::cli

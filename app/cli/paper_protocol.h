// `train --protocol paper`: the options and the printing of the papers' own experiments.
#pragma once

#include "training/trainer.h"

#include <CLI/CLI.hpp>

namespace prodrome::cli {

class RecordArguments;

class PaperProtocol {
public:
    void addTo(CLI::App& train);
    [[nodiscard]] bool isChosen() const { return m_chosen; }
    /// `names` is the command's MODEL argument. Of `options`, only `quick`, `seed`, `device` and `progress` count.
    void run(const std::string& names, const RecordArguments& records, const std::filesystem::path& out,
             const TrainingOptions& options) const;

private:
    bool m_chosen = false;
};

} // namespace prodrome::cli

// `train --protocol paper`: the options and the printing of the papers' own experiments.
#pragma once

#include "papers/papers.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json_fwd.hpp>

namespace prodrome::cli {

class RecordArguments;

class PaperProtocol {
public:
    void addTo(CLI::App& train);
    [[nodiscard]] bool isChosen() const { return m_protocol->count() > 0; }
    /// `name` is the command's MODEL argument. Of `options`, only `quick`, `seed` and `device` count.
    void run(const std::string& name, const RecordArguments& records, const std::filesystem::path& out,
             const TrainingOptions& options) const;

private:
    using Applies = bool (*)(const papers::Settings&);

    /// An option that sets one member of the settings.
    struct Setting {
        CLI::Option* option = nullptr;
        Applies applies = nullptr;
        std::function<void(papers::Settings&)> copyTo;
        std::function<nlohmann::ordered_json(const papers::Settings&)> valueIn;
    };

    template <typename Value>
    CLI::Option* add(const std::string& name, Value papers::Settings::* member, Applies applies,
                     const std::string& description);
    template <typename Value>
    void addChoice(const std::string& name, Value papers::Settings::* member,
                   const std::map<std::string, Value>& choices, Applies applies, const std::string& description);
    template <typename Value>
    Setting& remember(CLI::Option* option, Value papers::Settings::* member, Applies applies);

    /// Stops at an option that does not apply.
    [[nodiscard]] papers::Settings settingsFor(const std::string& name, const TrainingOptions& options) const;
    [[nodiscard]] nlohmann::ordered_json describe(const papers::Settings& settings) const;

    CLI::App* m_train = nullptr;
    CLI::Option* m_protocol = nullptr;
    /// Only the members whose options were given mean anything.
    papers::Settings m_given;
    std::vector<Setting> m_settings;
};

} // namespace prodrome::cli

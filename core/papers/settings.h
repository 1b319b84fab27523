// What can be chosen about each paper's experiment, with the published values as defaults.
#pragma once

#include "training/trainer.h"

namespace prodrome::papers {

enum class Paper : std::uint8_t { Cldd, Stroke, StrokeFatal, Cardiovascular, Pulmonary, Coupled };

enum class Network : std::uint8_t { Gcn, Gat };

/// Where the graph of a fatal or survived stroke comes from.
enum class GraphSource : std::uint8_t {
    DaysBefore,
    /// The chronic conditions coded in the stroke's own stay, for cohorts without a history. Not the paper's way.
    Stay,
};

struct Settings {
    Paper paper = Paper::Cldd;
    std::uint64_t seed = 1;
    Device device = Device::Auto;
    TrainingProgress progress;

    int epochs = 0;
    int batchSize = 0;
    double learningRate = 0;
    int folds = 0;
    int fewestAdmissions = 2;
    /// A larger cohort is sampled down to this.
    int mostPatients = 0;
    /// How many of the most frequent codes are read.
    int codes = 0;

    // CLDD.
    /// If not 0, it stands in for `epochs`.
    int steps = 0;
    int layers = 3;
    int hops = 3;
    bool demographics = true;
    double hiddenShare = 0.2;

    // The stroke GCNN. Days count back from the stroke.
    std::string outcomeCodes = "I60-I62 430-432";
    int caseDays = 365;
    int controlFromDay = 1460;
    int controlToDay = 730;
    /// Days after the stroke.
    int fatalDays = 30;
    GraphSource graphSource = GraphSource::DaysBefore;

    // The patient network. An empty choice means both.
    std::optional<Network> network;
    std::optional<bool> edgeWeights;
    std::optional<bool> centralities;
    int patience = 30;
    /// Whether the codes that define the outcome also join patients, which gives the answer away.
    bool ownCodes = false;
};

/// Attention keeps nine matrices of patients x patients.
inline constexpr int mostNetworkPatients = 5000;
/// A logistic regression keeps a dense matrix of patients x codes.
inline constexpr int mostCoupledPatients = 200'000;
inline constexpr int mostCoupledCodes = 200;

[[nodiscard]] Settings defaultsFor(Paper paper, bool quick);

/// What is wrong with the settings, if anything.
[[nodiscard]] std::optional<std::string> faultOf(const Settings& settings, const Terminology& terminology);

/// "i60-i62, I63.9" in the spelling of `CodeList`.
[[nodiscard]] std::string tidyCodeList(std::string_view text);

} // namespace prodrome::papers

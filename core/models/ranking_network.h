// CLDD as the ranking models use it: what it reads of an encoding, and how a trained one scores a patient.
#pragma once

#include "models/features.h"
#include "models/networks/cldd.h"

namespace prodrome {

struct RankingNetwork {
    enum class Kind : std::uint8_t {
        /// Reads care use and risk factors too, and gives the log-odds of each outcome.
        Outcomes,
        /// Reads age, sex and categories alone, and gives a softmax over the diseases that the patient lacks.
        Completion,
    };

    Kind kind;
    const Features& features;
    Weights weights;
    /// False leaves every node with only its self-loop, to measure what the graph adds.
    bool propagates = true;

    /// The inputs and traits that this kind reads; the other sizes are left as they are.
    [[nodiscard]] cldd::Shape withInputs(cldd::Shape shape) const;
    [[nodiscard]] cldd::Patients patientsOf(Batch batch) const;

    /// The patients' joined layers, from the frozen disease side.
    [[nodiscard]] at::Tensor embed(Batch batch) const;
    /// Patients x outputs, from the frozen disease side, before any softmax.
    [[nodiscard]] at::Tensor scores(Batch batch) const;
};

/// Takes each patient's own diseases out of the running for a softmax, in place. `columnOf` is indexed by category.
void excludeOwnDiseases(at::Tensor& scores, Batch batch, std::span<const int> columnOf);

} // namespace prodrome

// The patient network's cohort: as many patients with the disease as without, joined by the comorbidities they share.
#pragma once

#include "papers/evaluation.h"
#include "papers/experiment.h"

namespace prodrome::papers {

struct BalancedCohort {
    std::vector<Sample> samples;
    /// Age scaled from 0 to 1, male, and smoking.
    Design features;
    /// One bit for each Elixhauser comorbidity that joins the patient to others.
    std::vector<std::uint32_t> comorbidities;

    /// Patients x patients, row by row, with zeros on the diagonal. Unweighted, each edge is 1.
    [[nodiscard]] std::vector<float> adjacency(bool weighted) const;
};

[[nodiscard]] BalancedCohort balancedCohortOf(const Cohort& patients, Experiment& experiment);

/// Scales each column to run from 0 to 1; one that is the same throughout becomes 0.
void scaleColumns(Design& design);

} // namespace prodrome::papers

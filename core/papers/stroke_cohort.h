// The stroke paper's cohorts: visit graphs of windows before each patient's first stroke.
#pragma once

#include "graph/visit_graph.h"
#include "papers/evaluation.h"
#include "papers/experiment.h"

namespace prodrome::papers {

struct StrokeCohort {
    /// For `Paper::Stroke` two a patient, the control window and then the case window. For `StrokeFatal` one.
    std::vector<Sample> samples;
    /// One a sample, never empty.
    std::vector<VisitGraph> graphs;
};

[[nodiscard]] StrokeCohort strokeCohortOf(const Cohort& patients, Experiment& experiment);

} // namespace prodrome::papers

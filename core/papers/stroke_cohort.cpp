#include "papers/stroke_cohort.h"

#include "graph/encoding.h"

namespace prodrome::papers {
namespace {

/// An entry of a visit has the visit's date, so all of a hospital stay is dated at its start.
PartialDate visitDateOf(const HistoryEntry& entry, const History& history) {
    return entry.visit == Diagnosis::noVisit ? entry.date : history.visits[entry.visit].date;
}

/// Of the entries whose dates cannot tell which came first, the first at a visit.
const HistoryEntry* firstStrokeOf(const History& history, const CodeList& outcome) {
    const HistoryEntry* atVisit = nullptr;
    const HistoryEntry* listed = nullptr;
    for (const HistoryEntry& entry : history.entries) {
        if (!outcome.contains(*entry.meaning)) {
            continue;
        }
        if (entry.visit != Diagnosis::noVisit) {
            atVisit = &entry;
            break;
        }
        listed = listed == nullptr || (entry.date.known() && (!listed->date.known() || entry.date < listed->date))
                     ? &entry
                     : listed;
    }
    const bool listedEarlier = listed != nullptr && atVisit != nullptr && listed->date.known() &&
                               listed->date.latest() < visitDateOf(*atVisit, history).earliest();
    return atVisit == nullptr || listedEarlier ? listed : atVisit;
}

/// Of the entries that surely lie from one day to another, both included.
VisitGraph graphOfDays(const History& history, int firstDay, int lastDay) {
    std::vector<HistoryEntry> entries;
    std::ranges::copy_if(history.entries, std::back_inserter(entries), [&](const HistoryEntry& entry) {
        const PartialDate date = visitDateOf(entry, history);
        return date.known() && date.dayNumber() >= firstDay && date.latest().dayNumber() <= lastDay;
    });
    return visitGraphOf(entries);
}

bool diedOf(int visit, const Patient& patient, const History& history, int withinDays) {
    const HistoryVisit& stay = history.visits[visit];
    if (!patient.deathDate.known() || !stay.date.known()) {
        return patient.deceased && visit + 1 == std::ssize(history.visits);
    }
    return patient.deathDate.earliest() <= stay.end.latest() ||
           patient.deathDate.dayNumber() <= stay.date.latest().dayNumber() + withinDays;
}

/// The patient's graphs in the order of `StrokeCohort::samples`; none if the patient is left out.
std::vector<VisitGraph> graphsBefore(int visit, const Patient& patient, const History& history,
                                     Experiment& experiment) {
    const Settings& settings = experiment.settings;
    if (settings.paper == Paper::StrokeFatal && settings.graphSource == GraphSource::Stay) {
        const std::span<const HistoryEntry> stay =
            std::ranges::equal_range(history.entries, visit, {}, &HistoryEntry::visit);
        std::vector<HistoryEntry> conditions = conditionsBeforeStroke(stay, experiment.terminology);
        const CodeList outcome(tidyCodeList(settings.outcomeCodes));
        std::erase_if(conditions, [&](const HistoryEntry& entry) { return outcome.contains(*entry.meaning); });
        const VisitGraph graph = visitGraphOf(conditions);
        return experiment.excludes(graph.vertices.empty(), "no chronic condition in the stay")
                   ? std::vector<VisitGraph>()
                   : std::vector{graph};
    }

    const PartialDate date = history.visits[visit].date;
    if (experiment.excludes(date.month() == 0, "the month of the stroke is not known")) {
        return {};
    }
    const int day = date.dayNumber();
    const bool hasControl = settings.paper == Paper::Stroke;
    const int firstDay = day - (hasControl ? settings.controlFromDay : settings.caseDays);
    if (experiment.excludes(patient.observedFrom.known() && patient.observedFrom.dayNumber() > firstDay,
                            "not observed for long enough before the stroke")) {
        return {};
    }
    std::vector<VisitGraph> graphs;
    if (hasControl) {
        graphs.push_back(graphOfDays(history, firstDay, day - settings.controlToDay));
        if (experiment.excludes(graphs.back().vertices.empty(), "no disease coded in the control window")) {
            return {};
        }
    }
    graphs.push_back(graphOfDays(history, day - settings.caseDays, day - 1));
    if (experiment.excludes(graphs.back().vertices.empty(), "no disease coded in the case window")) {
        return {};
    }
    return graphs;
}

} // namespace

StrokeCohort strokeCohortOf(const Cohort& patients, Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const CodeList outcome(tidyCodeList(settings.outcomeCodes));
    StrokeCohort cohort;
    int included = 0;
    for (const Patient& patient : patients) {
        const History history = wholeHistoryOf(patient, experiment.terminology);
        const HistoryEntry* stroke = firstStrokeOf(history, outcome);
        if (experiment.excludes(stroke == nullptr, "no outcome code") ||
            experiment.excludes(stroke->visit == Diagnosis::noVisit, "the first outcome code is at no visit")) {
            continue;
        }
        std::vector<VisitGraph> graphs = graphsBefore(stroke->visit, patient, history, experiment);
        for (VisitGraph& graph : graphs) {
            cohort.samples.push_back({included, settings.paper == Paper::Stroke
                                                    ? &graph == &graphs.back()
                                                    : diedOf(stroke->visit, patient, history, settings.fatalDays)});
            cohort.graphs.push_back(std::move(graph));
        }
        included += graphs.empty() ? 0 : 1;
    }

    if (settings.paper == Paper::Stroke) {
        experiment.requireEnough("patients with both windows", included,
                                 "These windows need " + std::to_string(settings.controlFromDay) +
                                     " days of dated history before a stroke.");
    } else {
        const auto deaths = std::ranges::count(cohort.samples, true, &Sample::happened);
        const bool hasHistory = included > 0 || settings.graphSource == GraphSource::Stay;
        experiment.requireEnough("fatal strokes", deaths,
                                 hasHistory ? "" : "For stays without an earlier history, give --graph-from stay.");
        experiment.requireEnough("survived strokes", included - deaths);
    }
    experiment.count("graphs", std::ssize(cohort.graphs));
    experiment.count("graphs with an edge", std::ranges::count_if(cohort.graphs, [](const VisitGraph& graph) {
                         return !graph.edges.empty();
                     }));
    return cohort;
}

} // namespace prodrome::papers

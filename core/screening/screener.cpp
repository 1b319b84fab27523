#include "screening/screener.h"

#include "models/model_lookup.h"
#include "screening/cha2ds2_vasc.h"
#include "screening/eligibility.h"
#include "screening/explanation.h"
#include "screening/suggestions.h"

#include <algorithm>
#include <future>

namespace prodrome {
namespace {

Result<std::shared_ptr<const Model>, ModelError> loadModel(ModelId model, const ScreenerOptions& options,
                                                           const Terminology& terminology) {
    const std::optional<std::filesystem::path> local = localModelPath(options.localModels, model);
    const std::filesystem::path path = local.value_or(modelPath(options.resources / "models", model));
    return readModelFileOf(model, path)
        .and_then([&](ModelFile file) {
            file.facts.local = local.has_value();
            return Model::from(std::move(file), terminology, options.device);
        })
        .map_error(
            [&](const Error<ModelError>& error) { return Error<ModelError>{error.code, whyNotUsed(path, error)}; });
}

Risk riskFrom(const Subject& subject, const Model& model, float logOdds, float standardError) {
    return {
        .probability = probabilityFrom(logOdds),
        .interval = {probabilityFrom(logOdds - 1.96 * standardError), probabilityFrom(logOdds + 1.96 * standardError)},
        .typical = model.typical(subject.assessment.age.value(), subject.patient().sex == Sex::Female).front()};
}

/// Gives every subject a result of this model, or the reason for none. `encodings` is filled as it is needed.
void runModel(ModelId id, const Model* model, std::span<Subject> subjects,
              std::vector<std::optional<Encoding>>& encodings, const ScreeningRequest& request) {
    encodings.resize(subjects.size());
    std::vector<Subject*> scored;
    std::vector<const Encoding*> batch;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        Subject& subject = subjects[index];
        if (const std::optional<Withheld> reason = reasonToWithhold(subject, id, model)) {
            (isRanking(id) ? subject.assessment.rankings[id].withheld : subject.assessment.risks[id].withheld) = reason;
            continue;
        }
        if (!encodings[index]) {
            encodings[index] = subject.encodingFor(readingOf(id), subject.current);
        }
        scored.push_back(&subject);
        batch.push_back(&*encodings[index]);
    }
    if (batch.empty()) {
        return;
    }
    const Scores scores = model->score(batch);
    for (std::size_t row = 0; row < scored.size(); ++row) {
        Subject& subject = *scored[row];
        if (isRanking(id)) {
            subject.assessment.rankings[id].diseases = suggestionsFor(subject, *model, scores.row(row), request.top);
        } else {
            subject.assessment.risks[id] = riskFrom(subject, *model, scores.logOdds[row], scores.standardErrors[row]);
        }
    }
}

} // namespace

struct Screener::Parts {
    std::shared_ptr<const Terminology> terminology;
    std::vector<ModelId> wanted;
    Models models;
    std::map<ModelId, std::shared_ptr<const ModelFacts>> facts;
    std::map<ModelId, std::string> refusals;
};

Screener::Screener(std::shared_ptr<const Terminology> terminology, const ScreenerOptions& options) {
    auto parts = std::make_unique<Parts>(Parts{std::move(terminology), options.models});
    std::map<ModelId, std::future<Result<std::shared_ptr<const Model>, ModelError>>> loading;
    for (const ModelId id : options.models) {
        loading[id] = std::async(std::launch::async, loadModel, id, std::cref(options), std::cref(*parts->terminology));
    }
    for (auto& [id, future] : loading) {
        if (const auto model = future.get()) {
            parts->models[id] = *model;
            parts->facts[id] = (*model)->facts();
        } else {
            parts->refusals[id] = model.error().message;
        }
    }
    m_parts = std::move(parts);
}

Screener::~Screener() = default;

Assessment Screener::screen(std::shared_ptr<const Patient> patient, const ScreeningRequest& request) const {
    return std::move(screen(std::span(&patient, 1), request).front());
}

std::vector<Assessment> Screener::screen(std::span<const std::shared_ptr<const Patient>> patients,
                                         const ScreeningRequest& request) const {
    std::vector<Subject> subjects;
    subjects.reserve(patients.size());
    for (const auto& patient : patients) {
        subjects.push_back(subjectOf(patient, request.asOf, request.today, *m_parts->terminology));
    }
    std::map<Reading, std::vector<std::optional<Encoding>>> encodings;
    for (const ModelId id : m_parts->wanted) {
        const auto model = m_parts->models.find(id);
        runModel(id, model != m_parts->models.end() ? model->second.get() : nullptr, subjects, encodings[readingOf(id)],
                 request);
    }

    std::vector<Assessment> assessments;
    assessments.reserve(subjects.size());
    for (Subject& subject : subjects) {
        Assessment& assessment = subject.assessment;
        assessment.models = m_parts->facts;
        assessment.notices = noticesFor(subject, m_parts->models);
        // The points rest on the same record as the models, so the same faults in it withhold them.
        if (!faultInRecord(subject) && assessment.age >= 18) {
            assessment.cha2ds2Vasc = cha2ds2VascOf(subject.history.entries, *assessment.age, subject.patient().sex);
        }
        if (request.explain) {
            explain(subject, m_parts->models, request.explainedDiseases);
        }
        assessments.push_back(std::move(assessment));
    }
    return assessments;
}

const std::map<ModelId, std::shared_ptr<const ModelFacts>>& Screener::facts() const {
    return m_parts->facts;
}

const std::map<ModelId, std::string>& Screener::refusals() const {
    return m_parts->refusals;
}

std::shared_ptr<const Model> Screener::model(ModelId id) const {
    const auto found = m_parts->models.find(id);
    return found != m_parts->models.end() ? found->second : nullptr;
}

} // namespace prodrome

#include "models/model.h"

#include "models/ranking_network.h"
#include "models/risk_network.h"

#include <ATen/Parallel.h>
#include <omp.h>

namespace prodrome {
namespace {

/// Few enough patients at a time for the layers to stay in cache.
constexpr std::size_t chunkSize = 256;
constexpr std::size_t knownAnswerColumns = 8;
/// In log-odds: room for another processor's rounding, and far below any real fault.
constexpr float knownAnswerTolerance = 5e-3F;

/// Scoring multiplies small matrices, so a thread for each batch does better than several threads for one product.
class OnThisThread {
public:
    OnThisThread() {
        // Else the first `parallel_for` of this program, as against the library's, would set the number back.
        at::internal::lazy_init_num_threads();
        omp_set_num_threads(1);
    }
    ~OnThisThread() { omp_set_num_threads(m_threads); }

private:
    int m_threads = at::get_num_threads();
};

template <typename Visit>
void forEachChunk(Batch patients, const Visit& visit) {
    const OnThisThread single;
    const c10::InferenceMode inference;
    for (std::size_t first = 0; first < patients.size(); first += chunkSize) {
        visit(patients.subspan(first, std::min(chunkSize, patients.size() - first)));
    }
}

void append(std::vector<float>& values, const at::Tensor& more) {
    const at::Tensor flat = more.cpu().contiguous();
    values.insert(values.end(), flat.const_data_ptr<float>(), flat.const_data_ptr<float>() + flat.numel());
}

Encoding encodingOf(const KnownAnswer& answer, const Terminology& terminology) {
    const PartialDate date = PartialDate::from(2020, 6, 30).value();
    std::vector<HistoryEntry> entries;
    for (const Category category : answer.categories) {
        const Meaning* meaning = terminology.find(CodeSystem::Icd10, category.text());
        TORCH_CHECK(meaning != nullptr, "a known answer has an unknown category");
        entries.push_back({.meaning = meaning, .date = date, .visit = 0, .lastCoded = date});
    }
    return encode(entries, date, answer.age, answer.female ? Sex::Female : Sex::Male);
}

} // namespace

struct Model::Parts {
    std::shared_ptr<const ModelFacts> facts;
    Features features;
    std::vector<Category> ranked;
    std::vector<int> columnOf;
    std::optional<RankingNetwork> ranking;
    std::optional<RiskNetwork> risk;
    /// Sex x age x column.
    std::vector<float> typical;
    /// Patients with each category of the vocabulary, then all patients.
    std::vector<float> patients;
    /// The same rows x column: those of them with the disease.
    std::vector<float> withDisease;

    /// Throws if the file's parts do not fit each other.
    Parts(ModelFile file, const Terminology& terminology, Device device)
        : facts(std::make_shared<ModelFacts>(std::move(file.facts))),
          features{Vocabulary(std::move(file.vocabulary), terminology), facts->ageCap, facts->usualMostCategories,
                   usableDevice(device) == Device::Cuda ? at::kCUDA : at::kCPU},
          ranked(std::move(file.ranked)),
          columnOf(columnsOf(ranked)) {
        const auto table = [&](const char* name, std::size_t size) {
            auto node = file.tensors.extract(name);
            TORCH_CHECK(node && node.mapped().values.size() == size, "a table has the wrong size");
            return std::move(node.mapped().values);
        };
        TORCH_CHECK(facts->ageCap >= 0 && facts->usualMostCategories > 0 && isRanking(facts->model) != ranked.empty());
        TORCH_CHECK(std::ranges::all_of(ranked, [&](Category category) { return terminology.facts(category); }));
        typical = table("typical", 2 * (static_cast<std::size_t>(facts->ageCap) + 1) * columns());
        if (isRanking(facts->model)) {
            patients = table("counts.patients", features.vocabulary.categories().size() + 1);
            withDisease = table("counts.disease", patients.size() * columns());
        }

        Weights weights;
        for (auto& [name, tensor] : file.tensors) {
            weights.tensors[name] = tensorOf(std::exchange(tensor.values, {}), features.device).view(tensor.shape);
        }
        if (isRanking(facts->model)) {
            const bool completes = facts->model == ModelId::Coexisting;
            TORCH_CHECK(file.network == (completes ? network_names::clddCompletion : network_names::clddOutcomes));
            ranking.emplace(completes ? RankingNetwork::Kind::Completion : RankingNetwork::Kind::Outcomes, features,
                            std::move(weights));
        } else {
            const auto name = std::ranges::find(network_names::risks, file.network);
            TORCH_CHECK(name != network_names::risks.end());
            risk.emplace(static_cast<GraphNetwork>(name - network_names::risks.begin()), features, std::move(weights));
        }
    }

    [[nodiscard]] std::size_t columns() const { return std::max<std::size_t>(ranked.size(), 1); }

    [[nodiscard]] at::Tensor rankingScores(Batch batch) const {
        at::Tensor scores = ranking->scores(batch);
        TORCH_CHECK(scores.size(1) == std::ssize(ranked));
        if (ranking->kind == RankingNetwork::Kind::Outcomes) {
            return scores;
        }
        excludeOwnDiseases(scores, batch, columnOf);
        return scores.log_softmax(1);
    }
};

Model::Model(std::unique_ptr<const Parts> parts) : m_parts(std::move(parts)) {}
Model::~Model() = default;

Result<std::shared_ptr<const Model>, ModelError> Model::from(ModelFile file, const Terminology& terminology,
                                                             Device device) {
    const std::vector<KnownAnswer> answers = std::move(file.knownAnswers);
    try {
        auto model = std::make_shared<const Model>(std::make_unique<Parts>(std::move(file), terminology, device));
        const auto isGiven = [&](const KnownAnswer& answer) {
            const Encoding encoding = encodingOf(answer, terminology);
            const Scores scores = model->score(std::array{&encoding});
            return std::ranges::equal(answer.logOdds, scores.row(0).first(std::min(scores.columns, knownAnswerColumns)),
                                      [](float a, float b) { return std::abs(a - b) < knownAnswerTolerance; });
        };
        if (answers.empty() || !std::ranges::all_of(answers, isGiven)) {
            return fail(ModelError::WrongAnswer, "it does not give its own known answers");
        }
        return model;
    } catch (const c10::Error&) {
        return fail(ModelError::Damaged, "it is damaged: its parts do not fit each other");
    }
}

void Model::addKnownAnswers(ModelFile& file, const Terminology& terminology) {
    const Model model(std::make_unique<Parts>(file, terminology, Device::Cpu));
    file.knownAnswers = {{45, true, {"J45", "F41"}},
                         {72, false, {"I10", "E11", "I48", "J44", "M19", "K21", "N40"}},
                         {84, true, {"I63", "N18", "I50", "F03", "C50", "D64", "R26"}}};
    for (KnownAnswer& answer : file.knownAnswers) {
        const Encoding encoding = encodingOf(answer, terminology);
        answer.logOdds = model.score(std::array{&encoding}).logOdds;
        answer.logOdds.resize(std::min(answer.logOdds.size(), knownAnswerColumns));
    }
}

const std::shared_ptr<const ModelFacts>& Model::facts() const {
    return m_parts->facts;
}

const Vocabulary& Model::vocabulary() const {
    return m_parts->features.vocabulary;
}

std::span<const Category> Model::ranked() const {
    return m_parts->ranked;
}

Scores Model::score(std::span<const Encoding* const> patients) const {
    Scores scores{.columns = m_parts->columns()};
    scores.logOdds.reserve(patients.size() * scores.columns);
    forEachChunk(patients, [&](Batch batch) {
        if (m_parts->risk) {
            const RiskNetwork::Terms terms = m_parts->risk->terms(batch);
            append(scores.logOdds, terms.logOdds);
            append(scores.standardErrors, m_parts->risk->standardError(terms));
        } else {
            append(scores.logOdds, m_parts->rankingScores(batch));
        }
    });
    TORCH_CHECK(scores.logOdds.size() == patients.size() * scores.columns);
    return scores;
}

Embeddings Model::diseaseEmbeddings() const {
    const at::Tensor& rows = m_parts->ranking.value().weights["frozen.outputs"];
    return {static_cast<std::size_t>(rows.size(1)), valuesOf(rows)};
}

Embeddings Model::embed(std::span<const Encoding* const> patients) const {
    const RankingNetwork& network = m_parts->ranking.value();
    Embeddings embeddings{.width = static_cast<std::size_t>(network.weights["frozen.outputs"].size(1))};
    forEachChunk(patients, [&](Batch batch) { append(embeddings.values, network.embed(batch)); });
    return embeddings;
}

int Model::patients() const {
    return m_parts->ranking ? static_cast<int>(m_parts->patients.back()) : 0;
}

int Model::patientsWith(Category category) const {
    const std::optional<int> row = vocabulary().indexOf(category);
    return row && m_parts->ranking ? static_cast<int>(m_parts->patients[*row]) : 0;
}

std::span<const float> Model::typical(int age, bool female) const {
    const int cap = facts()->ageCap;
    const std::size_t row = (female ? cap + 1 : 0) + std::clamp(age, 0, cap);
    return std::span(m_parts->typical).subspan(row * m_parts->columns(), m_parts->columns());
}

std::optional<Association> Model::association(Category own, std::size_t column) const {
    const auto count = [&](std::size_t row) { return m_parts->withDisease[row * m_parts->columns() + column]; };
    const std::optional<int> row = vocabulary().indexOf(own);
    if (!row || !m_parts->ranking || count(*row) <= 0) {
        return std::nullopt;
    }
    const double patients = m_parts->patients[*row];
    return Association{static_cast<int>(patients), count(*row) / patients,
                       count(vocabulary().size()) / m_parts->patients.back()};
}

} // namespace prodrome

#include "ui/workspace/changes.h"

#include "ui/widgets/parts.h"

namespace prodrome::ui {
namespace {

QString categoriesText(std::span<const Category> categories, const Terminology& terminology) {
    constexpr std::size_t most = 4;
    QStringList names;
    for (const Category category : categories.first(std::min(most, categories.size()))) {
        names << categoryText(category, terminology);
    }
    const QString named = names.join("; ");
    return categories.size() > most ? Text::tr("%1 and %2 more").arg(named, countText(categories.size() - most))
                                    : named;
}

/// Compares each result for today with the last one from before the patient was opened, else with the first since.
class ChangeStrip : public QFrame {
public:
    explicit ChangeStrip(Practice& practice) : m_heading(makeLabel({}, Tone::Heading)), m_text(makeLabel({})) {
        setProperty("role", "bar");
        m_text->setObjectName("changes");
        m_heading->setWordWrap(false);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(16, 6, 12, 6);
        layout->setSpacing(14);
        layout->addWidget(m_heading, 0, Qt::AlignTop);
        layout->addWidget(m_text, 1);
        hide();
        Session& session = practice.window().session();
        connect(&session, &Session::patientChanged, this, [this, &practice] {
            const auto& past = practice.pastScreenings();
            m_baseline =
                past.empty() || !practice.window().session().patient() ? std::nullopt : std::optional(past.back());
        });
        connect(&session, &Session::resultChanged, this, [this, &session] { refresh(session); });
    }

private:
    void refresh(const Session& session) {
        QStringList sentences;
        if (session.assessment() && session.asOfChoice() == Session::AsOf::Today) {
            const Terminology& terminology = *session.terminology();
            const ScreeningSummary now = summarise(*session.assessment(), terminology);
            if (!m_baseline) {
                m_baseline = now;
            }
            sentences = changeSentences(*m_baseline, now, terminology);
        }
        m_heading->setText(sentences.isEmpty() ? QString()
                                               : Text::tr("Since the screening of %1").arg(dateText(m_baseline->asOf)));
        m_text->setText(sentences.join(' '));
        setVisible(!sentences.isEmpty());
    }

    QLabel* m_heading;
    QLabel* m_text;
    std::optional<ScreeningSummary> m_baseline;
};

QString screeningDetails(const std::vector<ScreeningSummary>& past, std::size_t index, const Terminology& terminology) {
    const ScreeningSummary& screening = past.at(index);
    QStringList lines;
    QStringList versions{"Prodrome " + toQString(screening.appVersion)};
    const auto addVersion = [&versions](const auto& result) {
        versions << toQString(nameOf(result.model)) + ' ' + toQString(result.modelVersion);
    };
    for (const RiskSummary& risk : screening.risks) {
        addVersion(risk);
        if (std::ranges::count(listedRisks, risk.model) > 0) {
            const Risk shown{.probability = risk.probability, .interval = risk.interval, .typical = risk.typical};
            lines << dotJoined({titleOf(risk.model),
                                risk.withheld ? textOf(*risk.withheld)
                                              : dotJoined({frequencyText(risk.probability),
                                                           screening.incomplete ? Text::tr("incomplete") : QString(),
                                                           intervalText(shown), typicalText(shown)})});
        }
    }
    lines << strokeCaveat() + ' ' + rankingCaveat();
    for (const RankingSummary& ranking : screening.rankings) {
        addVersion(ranking);
        QStringList diseases;
        for (const SuggestedDisease& disease : ranking.diseases) {
            diseases << categoryText(disease.category, terminology);
        }
        lines << dotJoined({titleOf(ranking.model), ranking.withheld ? textOf(*ranking.withheld)
                                                                     : diseases.mid(0, mostSuggestions).join("; ")});
    }
    for (const Notice notice : screening.notices) {
        lines << textOf(notice);
    }
    if (const QStringList changes =
            index > 0 ? changeSentences(past[index - 1], screening, terminology) : QStringList();
        !changes.isEmpty()) {
        lines << dotJoined(
            {Text::tr("Since the screening of %1").arg(dateText(past[index - 1].asOf)), changes.join(' ')});
    }
    lines << versions.join(", ");
    return lines.join("\n\n");
}

QWidget* makeHistory(Practice& practice) {
    const std::vector<ScreeningSummary> past = practice.pastScreenings();
    if (past.empty()) {
        return makeEmptyState(
            practice.current()
                ? Text::tr("This patient has no earlier screening. Each result for today is kept from now on.")
                : Text::tr("Screenings are kept once the patient is saved to a workspace."));
    }
    Table table{Text::tr("Past screenings"), {{Text::tr("As of")}}};
    for (const ModelId model : listedRisks) {
        table.columns.push_back({Text::tr("%1, in 1,000").arg(shortTitleOf(model)), 1, true});
    }
    table.columns.push_back({Text::tr("What changed"), 4});
    const auto terminology = practice.window().session().terminology();
    for (std::size_t index = past.size(); index-- > 0;) {
        QStringList& row = table.rows.emplace_back(dateText(past[index].asOf));
        for (const ModelId model : listedRisks) {
            row << riskCell(past[index], model);
        }
        row << (index == 0 ? Text::tr("First screening")
                           : changeSentences(past[index - 1], past[index], *terminology).join(' '));
    }
    auto* page = new QWidget;
    page->setAccessibleName(table.title);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 10);
    auto* view = new TableView(std::move(table));
    view->setObjectName("pastScreenings");
    view->setMinimumHeight(150);
    addCard(layout, 1)->addWidget(view);
    QVBoxLayout* card = addCard(layout);
    auto* heading = makeLabel({}, Tone::Heading);
    auto* details = makeLabel({});
    card->addWidget(heading);
    card->addWidget(details);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, details,
                     [=](const QModelIndex& row) {
                         const std::size_t index = past.size() - 1 - std::max(0, row.row());
                         heading->setText(Text::tr("Screening of %1").arg(dateText(past[index].asOf)));
                         details->setText(screeningDetails(past, index, *terminology));
                     });
    view->selectRow(0);
    return scrolling(page);
}

/// The past does not depend on today's result, so unlike a ResultPage this needs none.
class HistoryTab : public QWidget {
public:
    explicit HistoryTab(Practice& practice) : m_practice(practice) {
        (new QVBoxLayout(this))->setContentsMargins({});
        connect(&practice.window().session(), &Session::patientChanged, this, [this] {
            delete std::exchange(m_content, nullptr);
            if (isVisible()) {
                showEvent(nullptr);
            }
        });
    }

private:
    void showEvent(QShowEvent* /*event*/) override {
        if (m_content == nullptr) {
            layout()->addWidget(m_content = makeHistory(m_practice));
        }
    }

    Practice& m_practice;
    QWidget* m_content = nullptr;
};

} // namespace

QString shortTitleOf(ModelId model) {
    return model == ModelId::Stroke           ? Text::tr("Stroke or TIA")
           : model == ModelId::Cardiovascular ? Text::tr("Heart, vessels")
           : model == ModelId::Pulmonary      ? Text::tr("Lungs")
                                              : titleOf(model);
}

QString riskCell(const ScreeningSummary& screening, ModelId model) {
    const RiskSummary* risk = screening.risk(model);
    if (risk == nullptr || risk->withheld) {
        return risk != nullptr && risk->withheld == Withheld::AlreadyDiagnosed ? Text::tr("diagnosed")
                                                                               : Text::tr("no result");
    }
    const QString people = perThousandText(risk->probability);
    return screening.incomplete ? Text::tr("%1 (incomplete)").arg(people) : people;
}

QString categoryText(Category category, const Terminology& terminology) {
    const CategoryFacts* facts = terminology.facts(category);
    return diseaseText(category, facts != nullptr ? facts->title : "");
}

QStringList changeSentences(ScreeningSummary before, ScreeningSummary after, const Terminology& terminology) {
    for (ScreeningSummary* screening : {&before, &after}) {
        for (RankingSummary& ranking : screening->rankings) {
            ranking.diseases.resize(std::min(ranking.diseases.size(), mostSuggestions));
        }
    }
    const ScreeningChanges changes = changesBetween(before, after);
    QStringList sentences;
    if (!changes.replacedModels.empty()) {
        sentences << Text::tr("The model version has changed, so results may differ although the patient does not.");
    }
    const auto addList = [&](const QString& sentence, std::span<const Category> categories) {
        if (!categories.empty()) {
            sentences << sentence.arg(categoriesText(categories, terminology));
        }
    };
    addList(Text::tr("New diagnoses: %1."), changes.newDiagnoses);
    addList(Text::tr("No longer counted: %1."), changes.removedDiagnoses);
    for (const ModelId model : listedRisks) {
        if (const QString then = riskCell(before, model), now = riskCell(after, model); then != now) {
            sentences << Text::tr("%1, in 1,000: %2 → %3.").arg(shortTitleOf(model), then, now);
        }
    }
    std::vector<Category> suggested;
    for (const auto& [model, categories] : changes.newSuggestions) {
        for (const Category category : categories) {
            if (std::ranges::count(suggested, category) == 0) {
                suggested.push_back(category);
            }
        }
    }
    addList(Text::tr("Newly suggested: %1."), suggested);
    return sentences;
}

void addScreeningHistory(Practice& practice) {
    practice.window().addPatientNotice(new ChangeStrip(practice));
    practice.window().addPatientTab(new HistoryTab(practice), Text::tr("Past screenings"));
}

} // namespace prodrome::ui

#include "ui/atlas/map_panel.h"
#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/atlas/pictures/maps.h"
#include "ui/atlas/tabs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace prodrome::ui {
namespace {

class DiseasesTab : public MapPanel {
public:
    DiseasesTab(const AtlasContext& context, Compare compare)
        : MapPanel("disease", diseaseMapTitle(), Text::tr("Find a disease, a code or a body system")),
          m_context(context),
          m_compare(std::move(compare)),
          m_colour(addChoice(m_tools, Text::tr("Co&lour"), "diseaseColour",
                             {titleOf(DiseaseColour::BodySystem), titleOf(DiseaseColour::Comorbidity)})),
          m_marks(new QCheckBox(Text::tr("Mar&k this patient's diseases"))),
          m_nearest(new TableView) {
        m_marks->setObjectName("markPatient");
        m_marks->setChecked(true);
        m_tools->addWidget(m_marks);
        m_stage->addWidget(m_canvas);
        m_nearest->setObjectName("nearestDiseases");
        m_activate->setText(Text::tr("&Compare with the nearest"));
        m_details->addWidget(m_nearest);
        m_details->addWidget(m_activate);
        connect(m_colour, &QComboBox::currentIndexChanged, this, &DiseasesTab::followPatient);
        connect(m_marks, &QCheckBox::toggled, this, &DiseasesTab::followPatient);
        connect(m_nearest, &QTableView::activated, this,
                [this](const QModelIndex& row) { select(m_canvas->view().joined.at(row.row())); });
        m_canvas->keyClicked = [this](const Scatter::Key& key) {
            if (!key.marked && colour() == DiseaseColour::BodySystem) {
                m_search->setText(m_search->text() == key.text ? QString() : key.text);
            }
        };
    }

    void followData() override {
        setMap({}, {}, {});
        followPatient();
    }

    void followPatient() override {
        m_marks->setVisible(m_context.window.session().patient() != nullptr);
        m_standings = m_marks->isChecked() ? m_context.standings() : atlas::Standings();
        if (!m_context.data) {
            return;
        }
        Table table{diseaseMapTitle(),
                    {{Text::tr("Disease"), 3}, {titleOf(colour()), 1, colour() == DiseaseColour::Comorbidity}}};
        if (!m_standings.empty()) {
            table.columns.push_back({Text::tr("Patient")});
        }
        for (const atlas::MappedDisease& disease : map()) {
            const auto standing = m_standings.find(disease.facts->category);
            table.rows.push_back({diseaseText(*disease.facts), colourText(disease, colour()),
                                  standing != m_standings.end() ? textOf(standing->second) : QString()});
        }
        setMap(scatterOf(map(), colour(), m_standings), std::move(table), notes());
    }

    std::optional<AtlasExport> exported(bool /*identifiers*/) const override {
        AtlasExport saved{figureOf(m_canvas->scatter(), m_canvas->view(), diseaseMapTitle(), notes()), "disease-map"};
        const PatientPointer patient = m_standings.empty() ? nullptr : m_context.window.session().patient();
        saved.figure.csv = atlas::csvOf(map(), patient.get(), m_standings);
        if (patient) {
            saved.figure.whose = m_context.whose();
            saved.about = {patient};
        }
        return saved;
    }

private:
    static constexpr std::size_t nearestShown = 6;

    [[nodiscard]] const std::vector<atlas::MappedDisease>& map() const { return m_context.data->map; }
    [[nodiscard]] DiseaseColour colour() const { return static_cast<DiseaseColour>(m_colour->currentIndex()); }
    [[nodiscard]] std::optional<int> dotOf(Category disease) const {
        const auto found = std::ranges::find(map(), disease, [](const auto& mapped) { return mapped.facts->category; });
        return found == map().end() ? std::nullopt : std::optional(static_cast<int>(found - map().begin()));
    }

    [[nodiscard]] QStringList notes() const {
        QStringList notes = diseaseMapNotes(*m_context.data->facts);
        QStringList missing;
        for (const auto& [disease, standing] : m_standings) {
            if (!dotOf(disease)) {
                missing << toQString(disease.text());
            }
        }
        if (constexpr int most = 20; missing.size() > most) {
            missing = missing.first(most) << "…";
        }
        if (!missing.isEmpty()) {
            notes << Text::tr("This patient's codes that are not on the map: %1.").arg(missing.join(", "));
        }
        if (const AssessmentPointer& assessment = m_context.window.session().assessment(); !m_standings.empty()) {
            const std::optional<Withheld> withheld = rankingOf(*assessment, m_context.data->facts->model).withheld;
            notes << (withheld ? Text::tr("Nothing is suggested.") + ' ' + textOf(*withheld) : rankingCaveat());
        }
        return notes;
    }

    std::vector<int> search(const QString& words) const override {
        std::vector<const CategoryFacts*> diseases;
        for (const atlas::MappedDisease& disease : map()) {
            diseases.push_back(disease.facts);
        }
        std::vector<int> found = m_context.data->search(diseases, words);
        // The patient's come first, then the commonest.
        std::ranges::stable_sort(found, {}, [this](int dot) {
            const auto standing = m_standings.find(map()[dot].facts->category);
            return std::pair(standing == m_standings.end() ? 2 : static_cast<int>(standing->second),
                             -map()[dot].patients.value_or(0));
        });
        return found;
    }

    std::vector<int> showDetails(std::optional<int> dot) override {
        m_nearest->setVisible(dot.has_value());
        m_activate->setVisible(dot.has_value());
        m_selection->setText(dot ? rowOf(*dot).front() : Text::tr("Choose a disease to see its nearest ones."));
        if (!dot) {
            return {};
        }
        const atlas::Likeness& likeness = m_context.data->likeness;
        const Category disease = map()[*dot].facts->category;
        Table table{Text::tr("Nearest diseases"), {{Text::tr("Nearest diseases"), 3}, {Text::tr("Likeness"), 1, true}}};
        std::vector<int> joined;
        for (const Category other : likeness.nearest(disease, nearestShown)) {
            joined.push_back(*dotOf(other));
            table.rows.push_back({rowOf(joined.back()).front(),
                                  valueText(atlas::Measure::EmbeddingCorrelation, likeness.between(disease, other))});
        }
        m_nearest->setTable(std::move(table));
        m_nearest->fitToRows();
        return joined;
    }

    void activate(int dot) override {
        std::vector<Category> diseases = m_context.data->likeness.nearest(map()[dot].facts->category, nearestShown);
        diseases.push_back(map()[dot].facts->category);
        m_compare(std::move(diseases));
    }

    const AtlasContext& m_context;
    Compare m_compare;
    QComboBox* m_colour;
    QCheckBox* m_marks;
    TableView* m_nearest;
    atlas::Standings m_standings;
};

} // namespace

AtlasTab* makeDiseasesTab(const AtlasContext& context, Compare compare) {
    return new DiseasesTab(context, std::move(compare));
}

} // namespace prodrome::ui

#include "ui/atlas/map_panel.h"
#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/atlas/pictures/maps.h"
#include "ui/atlas/tabs.h"
#include "ui/atlas/waiting.h"

#include <QComboBox>

namespace prodrome::ui {
namespace {

class PatientsTab : public MapPanel {
public:
    explicit PatientsTab(const AtlasContext& context)
        : MapPanel("cohort", patientMapTitle(), Text::tr("Find a name, an ID or a disease's code")),
          m_context(context),
          m_source(addChoice(m_tools, Text::tr("Map f&rom"), "cohortSource",
                             {Text::tr("The model (CLDD)"), Text::tr("The patient network")})),
          m_colour(addChoice(m_tools, Text::tr("Co&lour"), "cohortColour",
                             {titleOf(PatientColour::Diseases), titleOf(PatientColour::Age),
                              titleOf(PatientColour::Sex), titleOf(PatientColour::BodySystem)})),
          m_waiting(new Waiting(m_canvas, "cohort", [this] { redraw(); })) {
        m_stage->addWidget(m_waiting);
        m_activate->setText(Text::tr("Open this pa&tient"));
        m_details->addWidget(m_activate);
        connect(m_source, &QComboBox::currentIndexChanged, this, &PatientsTab::redraw);
        connect(m_colour, &QComboBox::currentIndexChanged, this, &PatientsTab::showMap);
    }

    void followData() override { forgetCohort(); }

    void forgetCohort() override {
        m_waiting->say({});
        m_map = {};
        m_listed.clear();
        m_due = true;
        showMap();
    }

    void catchUp() override {
        if (!std::exchange(m_due, false)) {
            return;
        }
        ListedCohort patients = m_context.listedCohort();
        if (patients.listed.empty()) {
            return m_waiting->say(Text::tr("Open records or a workspace to map its patients."));
        }
        m_listed = std::move(patients.listed);
        const bool fromModel = m_source->currentIndex() == 0;
        m_waiting->run(
            Text::tr("Mapping the patients"),
            [this, fromModel, data = m_context.data,
             cohort = std::move(patients.cohort)](const Progress& progress) -> Job::Ending {
                auto map = atlas::mapPatients(cohort, *data->terminology,
                                              {.model = fromModel ? data->model.get() : nullptr}, progress);
                if (!map) {
                    return {};
                }
                return [this, facts = fromModel ? data->facts : nullptr, asOf = cohort.asOf, map = std::move(*map)] {
                    m_map = map;
                    m_mapNotes = patientMapNotes(map, facts.get(), asOf);
                    showMap();
                    map.patients.empty() ? m_waiting->say(m_mapNotes.first(3).join(' ')) : m_waiting->showContent();
                };
            });
    }

    bool readsCohort() const override { return true; }
    bool showsOpenPatient() const override { return false; }

    std::optional<AtlasExport> exported(bool identifiers) const override {
        if (m_map.patients.empty()) {
            return std::nullopt;
        }
        // Without the search and the selection, which could single someone out.
        const ScatterView view{.zoom = m_canvas->view().zoom, .centre = m_canvas->view().centre};
        AtlasExport saved{figureOf(m_canvas->scatter(), view, patientMapTitle(), m_mapNotes), "patient-map"};
        saved.figure.csv = identifiers ? atlas::csvOf(m_map, m_listed) : atlas::csvOf(m_map);
        for (const atlas::MappedPatient& patient : m_map.patients) {
            saved.about.push_back(m_listed[patient.index]);
        }
        return saved;
    }

private:
    [[nodiscard]] const PatientPointer& patientOf(int dot) const { return m_listed[m_map.patients[dot].index]; }

    void redraw() {
        forgetCohort();
        if (m_context.data) {
            catchUp();
        }
    }

    void showMap() {
        const auto colour = static_cast<PatientColour>(m_colour->currentIndex());
        const bool numeric = colour == PatientColour::Diseases || colour == PatientColour::Age;
        Table table{patientMapTitle(), {{Text::tr("Patient"), 3}, {titleOf(colour), 1, numeric}}};
        for (const atlas::MappedPatient& patient : m_map.patients) {
            table.rows.push_back({nameText(*m_listed[patient.index]).left(100), colourText(patient, colour)});
        }
        setMap(scatterOf(m_map, colour), std::move(table), m_map.patients.empty() ? QStringList() : m_mapNotes);
    }

    std::vector<int> search(const QString& words) const override {
        const QString typed = words.trimmed().toUpper();
        const std::optional<Category> code = typed.size() == 3 ? Category::of(typed.toStdString()) : std::nullopt;
        std::vector<int> found;
        for (int dot = 0; dot < std::ssize(m_map.patients); ++dot) {
            if (typed.isEmpty() || (code && std::ranges::binary_search(m_map.patients[dot].diseases, *code)) ||
                hasEachWord(rowOf(dot).front() + ' ' + toQString(patientOf(dot)->id), words)) {
                found.push_back(dot);
            }
        }
        std::ranges::sort(found, {}, [this](int dot) { return m_map.patients[dot].index; });
        return found;
    }

    std::vector<int> showDetails(std::optional<int> dot) override {
        m_selection->setText(dot ? dotJoined({rowOf(*dot).front(), birthDateText(*patientOf(*dot)),
                                              textOf(patientOf(*dot)->sex), identifierText(*patientOf(*dot)).left(100)})
                                 : Text::tr("Each dot is a patient. Choose one to open the record."));
        return {};
    }

    void activate(int dot) override { m_context.window.showPatient(PatientPointer(patientOf(dot))); }

    const AtlasContext& m_context;
    QComboBox* m_source;
    QComboBox* m_colour;
    Waiting* m_waiting;
    atlas::PatientMap m_map;
    std::vector<PatientPointer> m_listed;
    QStringList m_mapNotes;
    bool m_due = true;
};

} // namespace

AtlasTab* makePatientsTab(const AtlasContext& context) {
    return new PatientsTab(context);
}

} // namespace prodrome::ui

// Picks the diseases to compare: the open patient's, the commonest, or any that are searched for.
#pragma once

#include "ui/atlas/atlas_context.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace prodrome::ui {

class DiseaseChooser : public QWidget {
public:
    /// `counts` gives those in use, which say what is common.
    DiseaseChooser(const AtlasContext& context, std::function<const atlas::CoOccurrence&()> counts,
                   std::function<void()> changed);

    /// In code order.
    [[nodiscard]] std::vector<Category> diseases() const { return {m_chosen.begin(), m_chosen.end()}; }
    /// They were taken from the open patient's record, though they may have been changed since.
    [[nodiscard]] bool areThePatients() const { return m_origin == Origin::Patient; }

    void choose(const std::vector<Category>& diseases);
    /// Takes up a change of the patient, the data or the counts. What the user picked stays, unless it came from
    /// another patient.
    void follow();

private:
    enum class Origin : std::uint8_t { Commonest, Patient, User };

    /// The commonest first.
    [[nodiscard]] std::vector<Category> patientsDiseases() const;
    void set(std::vector<Category> diseases, Origin origin);
    void toggle(Category disease, bool chosen);
    void fillList();
    void announce();

    const AtlasContext& m_context;
    std::function<const atlas::CoOccurrence&()> m_counts;
    std::function<void()> m_changed;
    QLineEdit* m_search;
    QListWidget* m_list;
    QPushButton* m_ofPatient;
    QLabel* m_summary;
    std::set<Category> m_chosen;
    Origin m_origin = Origin::Commonest;
    std::weak_ptr<const Assessment> m_followed;
};

} // namespace prodrome::ui

#include "ui/atlas/disease_chooser.h"

#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QListWidget>

namespace prodrome::ui {

DiseaseChooser::DiseaseChooser(const AtlasContext& context, std::function<const atlas::CoOccurrence&()> counts,
                               std::function<void()> changed)
    : m_context(context),
      m_counts(std::move(counts)),
      m_changed(std::move(changed)),
      m_search(makeSearchField(Text::tr("Add a disease by name or code"), "addCompared")),
      m_list(new QListWidget),
      m_ofPatient(makeButton(Text::tr("This pa&tient's"), "comparePatients")),
      m_summary(makeLabel({}, Tone::Muted)) {
    QPushButton* commonest = makeButton(Text::tr("&Commonest"), "compareCommonest");
    QPushButton* none = makeButton(Text::tr("None"), "compareNone");
    m_list->setObjectName("comparedDiseases");
    m_list->setAccessibleName(Text::tr("Diseases to compare"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto* sets = new QHBoxLayout;
    layout->addWidget(makeLabel(m_list->accessibleName(), Tone::Heading));
    layout->addLayout(sets);
    for (QPushButton* button : {m_ofPatient, commonest, none}) {
        sets->addWidget(button);
    }
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_summary);
    setFocusProxy(m_search);

    const auto categoryOf = [](const QListWidgetItem* item) {
        return Category::fromIndex(item->data(Qt::UserRole).toInt());
    };
    connect(m_ofPatient, &QPushButton::clicked, this, [this] { set(patientsDiseases(), Origin::Patient); });
    connect(commonest, &QPushButton::clicked, this, [this] { set({}, Origin::Commonest); });
    connect(none, &QPushButton::clicked, this, [this] { choose({}); });
    connect(m_search, &QLineEdit::textChanged, this, &DiseaseChooser::fillList);
    connect(m_search, &QLineEdit::returnPressed, this, [this, categoryOf] {
        if (!m_search->text().trimmed().isEmpty() && m_list->count() > 0) {
            toggle(categoryOf(m_list->item(0)), true);
            m_search->clear();
        }
    });
    connect(m_list, &QListWidget::itemChanged, this, [this, categoryOf](QListWidgetItem* item) {
        toggle(categoryOf(item), item->checkState() == Qt::Checked);
        // The set may be full.
        const QSignalBlocker quiet(m_list);
        item->setCheckState(m_chosen.contains(categoryOf(item)) ? Qt::Checked : Qt::Unchecked);
    });
}

std::vector<Category> DiseaseChooser::patientsDiseases() const {
    std::vector<Category> diseases;
    for (const auto& [category, standing] : m_context.standings()) {
        if (standing == atlas::Standing::Diagnosed && m_context.data->terminology->facts(category)->disease) {
            diseases.push_back(category);
        }
    }
    std::ranges::stable_sort(diseases, std::greater(),
                             [this](Category disease) { return m_counts().patientsWith(disease); });
    return diseases;
}

void DiseaseChooser::choose(const std::vector<Category>& diseases) {
    set(diseases, Origin::User);
}

void DiseaseChooser::follow() {
    const std::vector<Category> own = patientsDiseases();
    const AssessmentPointer assessment = m_context.data ? m_context.window.session().assessment() : nullptr;
    const bool isOther = std::exchange(m_followed, assessment).lock() != assessment || !assessment;
    m_ofPatient->setEnabled(!own.empty());
    if (m_origin == Origin::User || (m_origin == Origin::Patient && !isOther)) {
        set(diseases(), m_origin);
    } else if (isOther && own.size() >= 2) {
        set(own, Origin::Patient);
    } else {
        set({}, Origin::Commonest);
    }
}

void DiseaseChooser::set(std::vector<Category> diseases, Origin origin) {
    if (origin == Origin::Commonest && m_context.data) {
        diseases = m_counts().commonest(atlas::usuallyCompared, *m_context.data->terminology);
    }
    diseases.resize(std::min(diseases.size(), atlas::mostCompared));
    m_chosen = {diseases.begin(), diseases.end()};
    m_origin = origin;
    m_search->setText({});
    fillList();
    announce();
}

void DiseaseChooser::toggle(Category disease, bool chosen) {
    if (!chosen) {
        m_chosen.erase(disease);
    } else if (m_chosen.size() < atlas::mostCompared) {
        m_chosen.insert(disease);
    }
    m_origin = m_origin == Origin::Commonest ? Origin::User : m_origin;
    announce();
}

void DiseaseChooser::announce() {
    QString summary =
        Text::tr("Chosen: %1 of at most %2.").arg(countText(m_chosen.size()), countText(atlas::mostCompared));
    if (areThePatients()) {
        summary += ' ' + Text::tr("Diseases in this patient's record: %1.").arg(countText(patientsDiseases().size()));
    }
    m_summary->setText(summary);
    m_changed();
}

void DiseaseChooser::fillList() {
    constexpr std::size_t mostFound = 100;
    m_list->clear();
    if (!m_context.data) {
        return;
    }
    const Terminology& terminology = *m_context.data->terminology;
    std::vector<Category> listed = diseases();
    if (!m_search->text().trimmed().isEmpty()) {
        std::vector<const CategoryFacts*> all;
        for (const CategoryFacts& facts : terminology.categories()) {
            all.push_back(&facts);
        }
        listed.clear();
        for (const int index : m_context.data->search(all, m_search->text())) {
            listed.push_back(all[index]->category);
        }
        std::ranges::stable_sort(listed, std::greater(),
                                 [this](Category disease) { return m_counts().patientsWith(disease); });
        listed.resize(std::min(listed.size(), mostFound));
    }
    for (const Category disease : listed) {
        auto* item = new QListWidgetItem(diseaseText(*terminology.facts(disease)));
        item->setData(Qt::UserRole, disease.index());
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(m_chosen.contains(disease) ? Qt::Checked : Qt::Unchecked);
        m_list->addItem(item);
    }
}

} // namespace prodrome::ui

#include "ui/atlas/pictures/maps.h"

#include "ui/atlas/pictures/atlas_wording.h"

#include <QLocale>
#include <QPolygonF>
#include <cmath>
#include <set>

namespace prodrome::ui {
namespace {

Ink inkOf(std::optional<BodySystem> system) {
    return Ink::of([system](const Theme& theme) { return system ? theme.colourOf(*system) : theme.neutral; });
}

Ink inkOnRamp(double share) {
    return Ink::of([share](const Theme& theme) { return rampColour(share, theme); });
}

Scatter::Key keyOf(Sex sex) {
    return sex == Sex::Female ? Scatter::Key{textOf(sex), inkOf(BodySystem::Endocrine)}
                              : Scatter::Key{textOf(sex), inkOf(BodySystem::Respiratory), Shape::Square};
}

Scatter::Key keyOf(atlas::Standing standing) {
    return {textOf(standing), Ink::of(&Theme::surface),
            standing == atlas::Standing::Diagnosed ? Shape::Diamond : Shape::Triangle, true};
}

/// From 0 to `most`, and logarithmic where a few have very many.
struct CountScale {
    double most = 1;

    [[nodiscard]] bool isLinear() const { return most <= 20; }
    [[nodiscard]] Ink inkOf(double count) const {
        return inkOnRamp(isLinear() ? count / most : std::log1p(count) / std::log1p(most));
    }
    [[nodiscard]] QStringList ticks() const {
        return {countText(0),
                isLinear() ? QLocale().toString(most / 2) : countText(std::lround(std::sqrt(most + 1) - 1)),
                countText(std::lround(most))};
    }
};

/// t-SNE's axes have no unit, so each is stretched to fill the picture.
void stretch(Scatter& scatter) {
    QPolygonF places;
    for (const Scatter::Dot& dot : scatter.dots) {
        places << dot.at;
    }
    const QRectF bounds = places.boundingRect();
    const auto move = [&bounds](QPointF& at) {
        const QPointF offset = at - bounds.center();
        at = {0.5 + offset.x() / std::max(bounds.width(), 0.3), 0.5 + offset.y() / std::max(bounds.height(), 0.3)};
    };
    std::ranges::for_each(scatter.dots, move, &Scatter::Dot::at);
    std::ranges::for_each(scatter.captions, move, &Scatter::Caption::at);
}

} // namespace

QString titleOf(DiseaseColour colour) {
    return colour == DiseaseColour::BodySystem ? Text::tr("Body system") : Text::tr("Comorbidities");
}

QString titleOf(PatientColour colour) {
    return QStringList{Text::tr("Number of diseases"), Text::tr("Age"), Text::tr("Sex"), Text::tr("Main body system")}
        .at(static_cast<int>(colour));
}

QString colourText(const atlas::MappedDisease& disease, DiseaseColour colour) {
    if (colour == DiseaseColour::BodySystem) {
        return textOf(disease.facts->bodySystem);
    }
    return disease.comorbidities ? countText(*disease.comorbidities) : notAvailable();
}

QString colourText(const atlas::MappedPatient& patient, PatientColour colour) {
    switch (colour) {
    case PatientColour::Diseases:
        return countText(patient.diseases.size());
    case PatientColour::Age:
        return countText(patient.age);
    case PatientColour::Sex:
        return textOf(patient.sex);
    default:
        return patient.mainSystem ? textOf(*patient.mainSystem) : Text::tr("No single one");
    }
}

Scatter scatterOf(std::span<const atlas::MappedDisease> map, DiseaseColour colour, const atlas::Standings& standings) {
    CountScale scale;
    double mostPatients = 1;
    for (const atlas::MappedDisease& disease : map) {
        scale.most = std::max<double>(scale.most, disease.comorbidities.value_or(0));
        mostPatients = std::max<double>(mostPatients, disease.patients.value_or(0));
    }
    Scatter scatter;
    std::set<BodySystem> systems;
    for (const atlas::MappedDisease& disease : map) {
        Scatter::Dot dot{.at = {disease.at.x, disease.at.y},
                         .ink = inkOf(disease.facts->bodySystem),
                         .radius = 2.8 + 4.4 * std::cbrt(disease.patients.value_or(0) / mostPatients),
                         .label = diseaseText(*disease.facts)};
        if (colour == DiseaseColour::Comorbidity) {
            dot.ink = disease.comorbidities ? scale.inkOf(*disease.comorbidities) : inkOf(std::nullopt);
        }
        if (const auto standing = standings.find(disease.facts->category); standing != standings.end()) {
            dot.shape = keyOf(standing->second).shape;
            dot.marked = true;
        }
        scatter.dots.push_back(dot);
        systems.insert(disease.facts->bodySystem);
    }
    if (colour == DiseaseColour::BodySystem) {
        scatter.legendTitle = titleOf(colour);
        for (const BodySystem system : systems) {
            scatter.keys.push_back({textOf(system), inkOf(system)});
        }
    } else {
        scatter.legendTitle = Text::tr("Comorbidities, each in at least %1 training patients").arg(smallestCount);
        scatter.ticks = scale.ticks();
        scatter.keys.push_back({notAvailable(), inkOf(std::nullopt)});
    }
    if (!standings.empty()) {
        scatter.keys.insert(scatter.keys.end(), {keyOf(atlas::Standing::Diagnosed), keyOf(atlas::Standing::Suggested)});
    }
    stretch(scatter);
    return scatter;
}

Scatter scatterOf(const atlas::PatientMap& map, PatientColour colour) {
    constexpr int oldestOnScale = 90;
    CountScale scale;
    for (const atlas::MappedPatient& patient : map.patients) {
        scale.most = std::max(scale.most, static_cast<double>(patient.diseases.size()));
    }
    Scatter scatter{.legendTitle = titleOf(colour)};
    std::map<std::optional<BodySystem>, Scatter::Key> systems;
    const double radius = std::clamp(130 / std::sqrt(static_cast<double>(map.patients.size()) + 1), 1.5, 5.0);
    for (const atlas::MappedPatient& patient : map.patients) {
        Scatter::Dot& dot =
            scatter.dots.emplace_back(Scatter::Dot{.at = {patient.at.x, patient.at.y}, .radius = radius});
        if (colour == PatientColour::Diseases) {
            dot.ink = scale.inkOf(static_cast<double>(patient.diseases.size()));
        } else if (colour == PatientColour::Age) {
            dot.ink = inkOnRamp(static_cast<double>(patient.age) / oldestOnScale);
        } else if (colour == PatientColour::Sex) {
            const Scatter::Key key = keyOf(patient.sex);
            dot.ink = key.ink;
            dot.shape = key.shape;
        } else {
            dot.ink = inkOf(patient.mainSystem);
            systems[patient.mainSystem] = {colourText(patient, colour), dot.ink};
        }
    }
    if (colour == PatientColour::Diseases) {
        scatter.ticks = scale.ticks();
    } else if (colour == PatientColour::Age) {
        scatter.ticks = {countText(0), countText(oldestOnScale / 2), countText(oldestOnScale) + '+'};
    } else if (colour == PatientColour::Sex) {
        scatter.keys = {keyOf(Sex::Female), keyOf(Sex::Male)};
    }
    for (const auto& [system, key] : systems) {
        scatter.keys.push_back(key);
    }
    for (const atlas::Landmark& landmark : map.landmarks) {
        scatter.captions.push_back({{landmark.at.x, landmark.at.y}, diseaseText(*landmark.facts)});
    }
    stretch(scatter);
    return scatter;
}

AtlasFigure figureOf(Scatter scatter, ScatterView view, const QString& title, const QStringList& notes) {
    return {.title = title,
            .notes = notes,
            .size = {1200, 800},
            .paint = [scatter = std::move(scatter), view = std::move(view)](QPainter& painter, const QRectF& area) {
                ScatterPicture(scatter, view, area).paint(painter, lightTheme());
            }};
}

} // namespace prodrome::ui

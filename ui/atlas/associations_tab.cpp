#include "ui/atlas/disease_chooser.h"
#include "ui/atlas/heatmap_canvas.h"
#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/atlas/tabs.h"
#include "ui/atlas/waiting.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QTabBar>

namespace prodrome::ui {
namespace {

class AssociationsTab : public ComparingTab {
public:
    explicit AssociationsTab(const AtlasContext& context)
        : m_context(context),
          m_chooser(new DiseaseChooser(
              context, [this]() -> const atlas::CoOccurrence& { return counts(); }, [this] { showResult(); })),
          m_views(makeTabBar("associationViews", Text::tr("Views of the associations"),
                             {Text::tr("Heatmap"), Text::tr("Table"), Text::tr("Most discrepant pairs")})),
          m_meaning(makeLabel({})),
          m_cell(makeLabel({}, Tone::Strong)),
          m_notes(makeLabel({}, Tone::Muted)),
          m_canvas(new HeatmapCanvas([this](const QString& text) { m_cell->setText(text); })),
          m_table(new TableView),
          m_empty(makeLabel({})),
          m_result(new QStackedWidget),
          m_waiting(new Waiting(m_result, "counts", [this] { recount(); })) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        QVBoxLayout* side = addCard(layout);
        side->parentWidget()->setFixedWidth(320);
        side->addWidget(m_chooser);
        QVBoxLayout* card = addCard(layout, 1);
        addTools(card);
        card->addWidget(m_meaning);
        card->addWidget(m_waiting, 1);
        card->addWidget(m_cell);
        card->addWidget(m_notes);
        m_canvas->setObjectName("heatmap");
        m_canvas->setAccessibleName(Text::tr("Heatmap"));
        m_table->setObjectName("pairsTable");
        m_cell->setObjectName("heatmapCell");
        m_cell->setWordWrap(false);
        m_empty->setAlignment(Qt::AlignCenter);
        for (QWidget* view : std::initializer_list<QWidget*>{m_canvas, m_table, m_empty}) {
            m_result->addWidget(view);
        }
        m_waiting->showContent();
        setFocusProxy(m_chooser);
        connect(m_table, &QTableView::activated, this, [this](const QModelIndex& row) {
            if (view() == View::Discrepant) {
                compare({m_pairs[row.row()].a, m_pairs[row.row()].b});
            }
        });
    }

    void compare(std::vector<Category> diseases) override {
        m_views->setCurrentIndex(0);
        m_chooser->choose(diseases);
    }
    void followData() override { m_chooser->follow(); }
    void followPatient() override { m_chooser->follow(); }

    void forgetCohort() override {
        m_local.reset();
        m_due = true;
        readsCohort() ? m_waiting->say({}) : m_waiting->showContent();
        m_chooser->follow();
    }

    void catchUp() override {
        if (!readsCohort() || !std::exchange(m_due, false)) {
            return;
        }
        const atlas::LocalCohort cohort = m_context.listedCohort().cohort;
        if (cohort.size == 0) {
            return m_waiting->say(Text::tr("Open records or a workspace to count in your own patients."));
        }
        m_waiting->run(
            Text::tr("Counting"), [this, cohort, data = m_context.data](const Progress& progress) -> Job::Ending {
                auto found = atlas::CoOccurrence::in(cohort, *data->terminology, progress);
                if (!found) {
                    return {};
                }
                const auto local =
                    std::make_shared<const Local>(Local{std::move(*found), {.size = cohort.size, .asOf = cohort.asOf}});
                return [this, local] {
                    m_local = local;
                    m_waiting->showContent();
                    m_chooser->follow();
                };
            });
    }

    bool readsCohort() const override { return m_source->currentIndex() == 1; }

    std::optional<AtlasExport> exported(bool /*identifiers*/) const override {
        if (m_pairs.empty()) {
            return std::nullopt;
        }
        AtlasExport saved{.fileName = "discrepant-pairs"};
        if (view() != View::Discrepant) {
            saved = {m_canvas->heatmap().figure(), "associations"};
            saved.figure.notes = QStringList{meaningOf(measure())} + notes();
            if (m_chooser->areThePatients()) {
                saved.figure.whose = m_context.whose();
                saved.about = {m_context.window.session().patient()};
            }
        }
        saved.figure.csv = atlas::csvOf(m_pairs, *m_context.data->terminology);
        return saved;
    }

private:
    enum class View : std::uint8_t { Heatmap, Table, Discrepant };
    static constexpr std::size_t discrepantShown = 200;

    struct Local {
        atlas::CoOccurrence counts;
        /// Only its size and date.
        atlas::LocalCohort cohort;
    };

    [[nodiscard]] View view() const { return static_cast<View>(m_views->currentIndex()); }
    [[nodiscard]] atlas::Measure measure() const {
        return view() == View::Discrepant ? atlas::Measure::Discrepancy
                                          : atlas::allMeasures.at(m_measure->currentIndex());
    }
    [[nodiscard]] const atlas::CoOccurrence& counts() const {
        return m_local ? m_local->counts : m_context.data->counts;
    }
    [[nodiscard]] QStringList notes() const {
        return associationNotes(counts(), m_local ? &m_local->cohort : nullptr, *m_context.data->facts);
    }

    void addTools(QBoxLayout* card) {
        QStringList measures;
        for (const atlas::Measure each : atlas::allMeasures) {
            measures << titleOf(each);
        }
        auto* row = new QHBoxLayout;
        card->addLayout(row);
        row->addWidget(m_views);
        row->addStretch();
        auto* measureRow = new QHBoxLayout(new QWidget);
        measureRow->setContentsMargins({});
        row->addWidget(measureRow->parentWidget());
        m_measure = addChoice(measureRow, Text::tr("Meas&ure"), "measure", measures);
        m_source = addChoice(row, Text::tr("Count amon&g"), "countSource",
                             {Text::tr("Training patients"), Text::tr("Your patients")});
        connect(m_views, &QTabBar::currentChanged, this, &AssociationsTab::showResult);
        connect(m_measure, &QComboBox::currentIndexChanged, this, &AssociationsTab::showResult);
        connect(m_source, &QComboBox::currentIndexChanged, this, &AssociationsTab::recount);
    }

    void recount() {
        forgetCohort();
        if (m_context.data) {
            catchUp();
        }
        m_context.sourceChanged();
    }

    [[nodiscard]] Table tableOfPairs() const {
        using enum atlas::Measure;
        const auto shown = measure() == Discrepancy ? std::vector{ComorbidityRate, EmbeddingCorrelation, Discrepancy}
                                                    : std::vector{measure()};
        Table table{m_views->tabText(m_views->currentIndex()),
                    {{Text::tr("Disease A"), 3}, {Text::tr("Disease B"), 3}, {Text::tr("With both"), 1, true}}};
        for (const atlas::Measure each : shown) {
            table.columns.push_back({titleOf(each), 1, true});
        }
        const Terminology& terminology = *m_context.data->terminology;
        for (const atlas::DiseasePair& pair : m_pairs) {
            // Only one measure depends on which disease is A.
            if (pair.a < pair.b || measure() == AGivenB) {
                QStringList row{diseaseText(*terminology.facts(pair.a)), diseaseText(*terminology.facts(pair.b)),
                                pair.count ? countText(pair.count->withBoth) : notAvailable()};
                for (const atlas::Measure each : shown) {
                    row << valueText(each, pair.value(each));
                }
                table.rows.push_back(row);
            }
        }
        return table;
    }

    void showResult() {
        const bool ofAll = view() == View::Discrepant;
        m_pairs.clear();
        m_canvas->setHeatmap({});
        m_table->setTable({});
        m_notes->clear();
        m_measure->parentWidget()->setVisible(!ofAll);
        m_chooser->parentWidget()->setVisible(!ofAll);
        m_cell->setVisible(view() == View::Heatmap);
        m_meaning->setText(
            meaningOf(measure()) +
            (ofAll ? ' ' + Text::tr("Of all the model's diseases, these pairs have the widest gap.") : QString()));
        if (!m_context.data || (readsCohort() && !m_local)) {
            return;
        }
        const AtlasData& known = *m_context.data;
        const std::vector<Category> diseases = m_chooser->diseases();
        m_pairs = ofAll ? atlas::mostDiscrepant(known.likeness.diseases(), counts(), known.likeness, discrepantShown)
                        : atlas::pairsAmong(diseases, counts(), known.likeness);
        m_notes->setText(notes().join(' '));
        if (m_pairs.empty()) {
            const bool tooFew = ofAll || counts().commonest(2, *known.terminology).size() < 2;
            m_empty->setText(tooFew
                                 ? Text::tr("There are too few patients: a pair needs at least %1 with both diseases.")
                                       .arg(smallestCount)
                                 : Text::tr("Choose at least two diseases."));
            return m_result->setCurrentWidget(m_empty);
        }
        if (!ofAll) {
            m_canvas->setHeatmap({diseases, measure(), counts(), known.likeness, *known.terminology});
        }
        if (view() != View::Heatmap) {
            m_table->setTable(tableOfPairs());
        }
        m_result->setCurrentIndex(view() == View::Heatmap ? 0 : 1);
    }

    const AtlasContext& m_context;
    DiseaseChooser* m_chooser;
    QTabBar* m_views;
    QComboBox* m_measure = nullptr;
    QComboBox* m_source = nullptr;
    QLabel* m_meaning;
    QLabel* m_cell;
    QLabel* m_notes;
    HeatmapCanvas* m_canvas;
    TableView* m_table;
    QLabel* m_empty;
    QStackedWidget* m_result;
    Waiting* m_waiting;
    std::shared_ptr<const Local> m_local;
    std::vector<atlas::DiseasePair> m_pairs;
    bool m_due = true;
};

} // namespace

ComparingTab* makeAssociationsTab(const AtlasContext& context) {
    return new AssociationsTab(context);
}

} // namespace prodrome::ui

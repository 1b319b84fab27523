#include "tests/ui/support.h"

#include "ui/content/language.h"
#include "ui/content/wording.h"

#include <QDir>
#include <QPainter>
#include <QSettings>
#include <QStandardPaths>
#include <random>

namespace prodrome::ui::test {
namespace {

class NotingEngine : public QPaintEngine {
public:
    explicit NotingEngine(NotingPrinter& printer) : QPaintEngine(AllFeatures), m_printer(printer) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override { qFatal("The report must be vector."); }
    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const double capitals = item.font().pixelSize() * 0.7;
        const QRectF box(baseline - QPointF(0, capitals), QSizeF(item.width(), capitals));
        m_printer.pages.back().push_back({item.text(), painter()->transform().mapRect(box)});
    }

private:
    NotingPrinter& m_printer;
};

} // namespace

PrivateProfile::PrivateProfile() {
    if (!m_settings.isValid()) {
        qFatal("There is no temporary folder for the settings.");
    }
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
    QStandardPaths::setTestModeEnabled(true);
    // The data folder is named after the application.
    QCoreApplication::setApplicationName(QDir(m_settings.path()).dirName());
    m_dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

PrivateProfile::~PrivateProfile() {
    QDir().rmdir(m_dataFolder);
}

QDateTime testTime() {
    return {QDate(2026, 6, 30), QTime(9, 41)};
}

void speakEnglish() {
    installLanguage("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

EngineFuture bundledEngine() {
    static const EngineFuture engine = loadEngine({.resources = PRODROME_RESOURCES, .device = Device::Cpu});
    return engine;
}

Patient inventedPatient(int codes, int visits, unsigned seed) {
    std::vector<std::string> diseases;
    for (const CategoryFacts& facts : bundledEngine().result().terminology->categories()) {
        if (facts.disease && facts.onlySex != Sex::Male) {
            diseases.push_back(facts.category.text());
        }
    }
    std::mt19937 random(seed);
    std::ranges::shuffle(diseases, random);
    Patient patient{.id = "P-17", .familyName = "Lindqvist", .givenName = "Astrid", .sex = Sex::Female};
    patient.birthDate = *PartialDate::from(1945, 7, 14);
    for (int entry = 0; entry < std::max(codes, 4 * visits); ++entry) {
        patient.diagnoses.push_back({.code = diseases.at(entry < codes ? entry : random() % codes),
                                     .date = toPartialDate(testTime().date().addDays(-2 * (entry % visits))),
                                     .system = CodeSystem::Icd10});
    }
    return patient;
}

Assessment screened(Patient patient) {
    const PartialDate today = toPartialDate(testTime().date());
    return bundledEngine().result().screen(std::make_shared<const Patient>(std::move(patient)),
                                           fullScreening(today, today));
}

NotingPrinter::NotingPrinter(QPageSize::PageSizeId paper)
    : QPdfWriter(static_cast<QIODevice*>(nullptr)), m_engine(std::make_unique<NotingEngine>(*this)) {
    setResolution(96);
    setPageSize(QPageSize(paper));
    setPageMargins({});
}

bool NotingPrinter::newPage() {
    pages.emplace_back();
    return true;
}

QString NotingPrinter::textOn(std::size_t page) const {
    QString text;
    for (const Run& run : pages.at(page)) {
        text += run.text + ' ';
    }
    return text.simplified();
}

QString NotingPrinter::text() const {
    QString text;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        text += textOn(page) + '\n';
    }
    return text;
}

} // namespace prodrome::ui::test

// The atlas, through the real window.
#include "tests/ui/atlas/atlas_driver.h"

#include <QApplication>
#include <QListWidget>
#include <QSettings>
#include <QXmlStreamReader>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

namespace {

using Tab = AtlasDriver::Tab;

Patient patientWith(std::initializer_list<const char*> codes, const char* familyName) {
    Patient patient = practicePatient(2, 0);
    patient.familyName = familyName;
    for (const char* code : codes) {
        patient.diagnoses.push_back(
            {.code = code, .date = toPartialDate(testTime().date()), .system = CodeSystem::Icd10});
    }
    return patient;
}

QStringList codesShaped(const MapCanvas& map, Shape shape) {
    QStringList codes;
    for (const Scatter::Dot& dot : map.scatter().dots) {
        if (dot.shape == shape) {
            codes << dot.label.left(3);
        }
    }
    return codes;
}

QStringList compared(AtlasDriver& driver) {
    const auto* list = driver.window.findChild<QListWidget*>("comparedDiseases");
    QStringList codes;
    for (int row = 0; row < list->count(); ++row) {
        codes << list->item(row)->text().left(3);
    }
    return codes;
}

} // namespace

class AtlasViewTest : public QObject {
    Q_OBJECT

    PrivateProfile m_profile;

private Q_SLOTS:
    void initTestCase() { speakEnglish(); }
    void init() { QSettings().clear(); }

    void diseaseIsFoundByWordOrCodeAndShowsItsNearest() {
        AtlasDriver driver;
        QVERIFY(driver.openAtlas());
        for (const char* words : {"atrial fib", "i48", "427.31"}) {
            driver.enter("diseaseSearch", words);
            QVERIFY2(driver.find<QLabel>("diseaseSelection")->text().startsWith("I48"), words);
        }
        const QStringList nearest = driver.column("nearestDiseases", 0);
        QCOMPARE(nearest.size(), 6);
        QVERIFY(!nearest.filter(QRegularExpression("^I")).isEmpty());
        driver.click("diseaseActivate");
        QVERIFY(driver.find<QWidget>("heatmap"));
        QVERIFY(compared(driver).size() == 7 && compared(driver).contains("I48") &&
                compared(driver).contains(nearest[0].left(3)));
    }

    void mapIsWalkedByKeysAndMouseAndLabelsNeverOverlap() {
        AtlasDriver driver;
        QVERIFY(driver.screen(inventedPatient(60, 10)) && driver.openAtlas());
        MapCanvas& map = driver.map("diseaseMap");
        const auto selected = [&] { return map.scatter().dots.at(map.view().selected.value()).at; };
        QTest::keyClick(&map, Qt::Key_Right);
        const QPointF first = selected();
        QTest::keyClick(&map, Qt::Key_Right);
        QVERIFY(selected().x() > first.x());
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.picture().placeOf(first).toPoint());
        QCOMPARE(selected(), first);
        for (int step = 0; step < 4; ++step) {
            const auto labels = map.picture().labels();
            QVERIFY(labels.size() > 8);
            for (const auto& label : labels) {
                QCOMPARE(
                    std::ranges::count_if(labels, [&](const auto& other) { return other.box.intersects(label.box); }),
                    1);
            }
            const double zoom = map.view().zoom;
            driver.press(QKeySequence::ZoomIn);
            QTRY_VERIFY(map.view().zoom > zoom);
        }
        QVERIFY(map.view().zoom > 4);
        const QPointF before = map.picture().placeOf(first);
        QTest::mousePress(&map, Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(&map, {240, 170});
        QTest::mouseRelease(&map, Qt::LeftButton, {}, {240, 170});
        QCOMPARE((map.picture().placeOf(first) - before).toPoint(), QPoint(40, -30));
    }

    void marksFollowThePatientAndLeaveAtOnce() {
        AtlasDriver driver;
        QVERIFY(driver.screen(patientWith({"I10", "E119", "R51"}, "Okafor")) && driver.openAtlas());
        MapCanvas& map = driver.map("diseaseMap");
        QCOMPARE(codesShaped(map, Shape::Diamond), QStringList({"E11", "I10"}));
        QCOMPARE(codesShaped(map, Shape::Triangle).size(), 8);
        QCOMPARE(std::ranges::count(map.picture().labels(), true, &ScatterPicture::Label::strong), 10);
        QCOMPARE(compared(driver), QStringList({"E11", "I10"}));
        QVERIFY(driver.find<QLabel>("atlasPatient")->text().startsWith("OKAFOR"));
        QVERIFY(driver.find<QLabel>("diseaseNotes")->text().contains("not on the map: R51"));

        driver.window.session().setPatient(std::make_shared<const Patient>(patientWith({"J449"}, "Weiss")));
        QVERIFY(std::ranges::none_of(map.scatter().dots, &Scatter::Dot::marked));
        QCOMPARE(compared(driver).size(), 15);
        QVERIFY(driver.awaitResult());
        QCOMPARE(codesShaped(map, Shape::Diamond), QStringList{"J44"});
        QVERIFY(driver.find<QLabel>("atlasPatient")->text().startsWith("WEISS"));

        const std::size_t diseases = map.scatter().dots.size();
        driver.pick("atlasModel", 1);
        QVERIFY(driver.awaitShown("diseaseMap"));
        QVERIFY(map.scatter().dots.size() < diseases &&
                driver.find<QLabel>("diseaseNotes")->text().contains("next-year"));
    }

    void markedMapSaysWhoseItIsAsPlainText() {
        AtlasDriver driver;
        QVERIFY(driver.screen(patientWith({"I10"}, "<b>&\x01</text>")) && driver.openAtlas());
        QString text;
        QXmlStreamReader reader(driver.exported("exportAtlasSvg"));
        while (!reader.atEnd()) {
            text += reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() : QString();
        }
        QVERIFY(!reader.hasError() && text.contains("<B>& </TEXT>") && text.contains("I10 Hypertension"));
        QVERIFY(driver.exported("exportAtlasCsv").contains("MRN-2,urn:example:hilltop,diagnosed"));
        driver.window.findChild<QAbstractButton*>("markPatient")->click();
        QVERIFY(!driver.exported("exportAtlasCsv").contains("MRN"));
        QVERIFY(!QImage::fromData(driver.exported("exportAtlasPng")).isNull());

        driver.dialogs->savePath = driver.folder.filePath("missing/map.png");
        driver.trigger("exportAtlasPng");
        QTRY_COMPARE(driver.dialogs->errors.size(), 1);
    }

    void heatmapCountsInTheWorkspace() {
        AtlasDriver driver;
        std::vector<Patient> patients;
        for (int serial = 0; serial < 200; ++serial) {
            patients.push_back(serial < 30 ? patientWith({"I10", "E119"}, "A")
                                           : patientWith({serial < 80    ? "I10"
                                                          : serial < 100 ? "E119"
                                                                         : "J069"},
                                                         "B"));
            patients.back().id = std::to_string(serial);
        }
        QVERIFY(driver.create() && driver.save(patients) && driver.openAtlas(Tab::Associations));
        driver.click("compareNone");
        for (const char* words : {"hypertension", "type 2 diabetes", "J06"}) {
            driver.enter("addCompared", words);
        }
        QCOMPARE(compared(driver), QStringList({"E11", "I10", "J06"}));
        driver.pick("countSource", 1);
        QVERIFY(driver.awaitShown("heatmap"));
        QTest::keyClick(driver.find<QWidget>("heatmap"), Qt::Key_Down);
        QVERIFY(driver.find<QLabel>("heatmapCell")
                    ->text()
                    .contains("30%  ·  Patients with A: 80, with B: 50, with both: 30"));
        driver.find<QTabBar>("associationViews")->setCurrentIndex(1);
        const QStringList expected{"30%", "38%", "0.76", "0.53", "35%"};
        for (int measure = 0; measure < expected.size(); ++measure) {
            driver.pick("measure", measure);
            QCOMPARE(driver.column("pairsTable", 3).first(2), QStringList({expected[measure], "Not available"}));
        }
        driver.find<QTabBar>("associationViews")->setCurrentIndex(2);
        QCOMPARE(driver.column("pairsTable", 2), QStringList{"30"});
        driver.pick("countSource", 0);
        QCOMPARE(driver.exported("exportAtlasCsv").count('\n'), 201);
    }

    void patientMapOpensAPatientAuditsExportsAndEmptiesOnLock() {
        AtlasDriver driver;
        QVERIFY(driver.create() && driver.save(practicePatients(120, 12)) && driver.openAtlas(Tab::Patients));
        MapCanvas& map = driver.map("cohortMap");
        QCOMPARE(map.scatter().dots.size(), 120U);
        driver.enter("cohortSearch", "MRN-117");
        const QByteArray family = QByteArray::fromStdString(practicePatient(117).familyName).toUpper().left(3);
        for (const char* action : {"exportAtlasCsv", "exportAtlasSvg"}) {
            const std::size_t before = driver.logged(AuditAction::Exported);
            const QByteArray file = driver.exported(action);
            QVERIFY(!file.isEmpty() && !file.contains("MRN") && !file.contains(family));
            QCOMPARE(driver.logged(AuditAction::Exported), before + 120);
        }
        QVERIFY(driver.exported("exportAtlasIdentified").contains("MRN-117,"));
        driver.dialogs->savePath = driver.path;
        driver.trigger("exportAtlasCsv");
        QVERIFY(driver.dialogs->errors.value(0).contains("overwrite the open workspace"));

        QTest::keyClick(&map, Qt::Key_Return);
        QVERIFY(driver.awaitResult());
        QVERIFY(driver.window.session().patient()->id == "MRN-117");
        QCOMPARE(driver.window.patients().patients().size(), 120U);
        QVERIFY(driver.openAtlas(Tab::Patients));

        driver.practice.lock();
        QVERIFY(map.scatter().dots.empty() && !driver.allText().contains("MRN"));
        QVERIFY(std::ranges::none_of(driver.map("diseaseMap").scatter().dots, &Scatter::Dot::marked));
        QVERIFY(driver.window.findChild<QLineEdit*>("cohortSearch")->text().isEmpty());
        QCOMPARE(driver.window.findChild<QTableView*>("cohortTable")->model()->rowCount(), 0);
    }

    void patientMapCanBeCancelledAndStartedAgain() {
        AtlasDriver driver;
        driver.window.showRecords({listOf(practicePatients(2000))});
        QVERIFY(driver.openAtlas());
        driver.find<QTabBar>("atlasTabs")->setCurrentIndex(2);
        driver.window.findChild<QPushButton*>("cohortCancel")->click();
        QVERIFY(driver.awaitShown("cohortRetry"));
        QVERIFY(driver.map("cohortMap").scatter().dots.empty());
        driver.click("cohortRetry");
        QVERIFY(driver.awaitShown("cohortMap"));
        const std::size_t fromModel = driver.map("cohortMap").scatter().dots.size();
        driver.pick("cohortSource", 1);
        QVERIFY(driver.awaitShown("cohortMap"));
        QVERIFY(driver.map("cohortMap").scatter().dots.size() < fromModel);
        QVERIFY(driver.find<QLabel>("cohortNotes")->text().contains("no Elixhauser disease"));
    }

    void missingModelIsExplained() {
        AtlasDriver driver(
            loadEngine({.resources = PRODROME_RESOURCES, .device = Device::Cpu, .models = {ModelId::NextYear}}));
        driver.trigger("openAtlas");
        QVERIFY(driver.awaitShown("atlasRetry"));
        QVERIFY(driver.find<QLabel>("atlasMessage")->text().contains("model file is missing"));
        driver.pick("atlasModel", 1);
        QVERIFY(driver.awaitShown("diseaseMap"));
    }
};

QTEST_MAIN(AtlasViewTest)
#include "test_atlas_view.moc"

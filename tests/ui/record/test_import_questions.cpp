#include "tests/ui/record/editing_driver.h"
#include "ui/record/remembered_layouts.h"

#include <QComboBox>
#include <QRadioButton>
#include <QSettings>
#include <QSignalSpy>

using namespace prodrome;
using namespace prodrome::ui;
using namespace prodrome::ui::test;

class TestImportQuestions : public QObject {
    Q_OBJECT

    const QByteArray m_header = "patient_id,sex,birth_date,date,code\n";
    const QByteArray m_unclearColumns = "Chart,Alpha,Beta,Gamma,Delta\nK-4711,female,2026-03-01,1945-07-14,I10\n";

    static void startOpening(EditingDriver& user, const QByteArray& contents) {
        user.key(Qt::CTRL | Qt::Key_W);
        user.dialogs->files = {user.write(contents)};
        user.key(Qt::CTRL | Qt::Key_O);
    }
    static void pick(EditingDriver& user, int alternative) {
        QTest::keyClick(user.find<QDialog>()->findChildren<QRadioButton*>().at(alternative), Qt::Key_Space);
        user.key(Qt::Key_Return);
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void asksForColumnsOnceAndSaysWhenItRecallsThem() {
        EditingDriver user;
        startOpening(user, m_unclearColumns);
        QVERIFY(user.awaitDialog());
        QCOMPARE(user.find<QTableView>("tablePreview")->model()->index(1, 0).data(), "K-4711");
        const QStringList fields{"Patient ID", "Sex", "Date of death", "Birth date", "Diagnosis code"};
        for (int column = 0; column < fields.size(); ++column) {
            user.window.findChildren<QComboBox*>("field").at(column)->setCurrentText(fields[column]);
        }
        user.key(Qt::Key_Return);
        QVERIFY(user.await([&] { return user.window.session().patient() != nullptr; }));
        const Patient first = user.record();
        QCOMPARE(first.deathDate.iso(), "2026-03-01");
        QVERIFY(user.find<QLabel>("rememberedAnswer") == nullptr);
        QSettings settings;
        settings.sync();
        QFile stored(settings.fileName());
        QVERIFY(stored.open(QIODevice::ReadOnly));
        const QByteArray text = stored.readAll();
        QVERIFY(text.contains("death_date"));
        for (const char* secret : {"K-4711", "1945-07", "records", "Alpha"}) {
            QVERIFY2(!text.contains(secret), secret);
        }

        startOpening(user, m_unclearColumns);
        QVERIFY(user.await([&] { return user.find<QLabel>("rememberedAnswer") != nullptr; }));
        QVERIFY(user.record() == first);
        user.click("askAgain");
        QVERIFY(user.awaitDialog());
        QVERIFY(!anyAnswerIsRemembered() && !user.window.session().patient());
    }

    void neverRemembersATableWithoutAHeader() {
        EditingDriver user;
        startOpening(user, m_unclearColumns.sliced(m_unclearColumns.indexOf('\n') + 1));
        QVERIFY(user.awaitDialog());
        QVERIFY(user.find<QWidget>("remember") == nullptr);
        user.key(Qt::Key_Return);
        QVERIFY(user.awaitResult());
        QVERIFY(!anyAnswerIsRemembered());
    }

    void aRememberedDateOrderYieldsToATableThatProvesItsOwn() {
        EditingDriver user;
        const QByteArray unclear = m_header + "A,female,1945-07-14,01/02/2026,I10\n";
        startOpening(user, unclear);
        QVERIFY(user.awaitDialog());
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        QCOMPARE(user.find<QRadioButton>()->text(), "&Day first: 01-Feb-2026");
        pick(user, 0);
        QVERIFY(user.awaitResult());
        QCOMPARE(user.record().lastEntryDate().iso(), "2026-02-01");

        startOpening(user, m_header + "A,female,07/14/1945,01/02/2026,I10\n");
        QVERIFY(user.awaitResult());
        QCOMPARE(user.record().lastEntryDate().iso(), "2026-01-02");
        QVERIFY(user.find<QLabel>("rememberedAnswer") == nullptr);
        startOpening(user, unclear);
        QVERIFY(user.awaitResult());
        QVERIFY(user.find<QLabel>("rememberedAnswer")->text().contains("day first"));

        user.command("forgetAnswers");
        startOpening(user, unclear);
        QVERIFY(user.awaitDialog());
    }

    void remembersLostZerosButNotKeptOnes() {
        // One invented patient, with the codes 1882 and 4019 in numeric cells.
        QFile file(PRODROME_RESOURCES "/../tests/ui/record/invented-numeric-codes.ods");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray workbook = file.readAll();
        for (const bool lost : {false, true}) {
            EditingDriver user;
            startOpening(user, workbook);
            QVERIFY(user.awaitDialog());
            QVERIFY(user.allText().contains("018.82") && user.allText().contains("188.2"));
            pick(user, lost ? 0 : 1);
            QVERIFY(user.awaitResult());
            QCOMPARE(user.window.session().assessment()->incomplete, lost);
            QCOMPARE(anyAnswerIsRemembered(), lost);
        }
    }

    void asksForTheRevisionOfACodeThatBothHave() {
        EditingDriver user;
        startOpening(user, m_header + "A,female,1945-07-14,2010-03-01,E880\n");
        QVERIFY(user.awaitDialog());
        pick(user, 0);
        QVERIFY(user.await([&] { return user.record().diagnoses.at(0).system == CodeSystem::Icd9; }));
        QVERIFY(user.find<QDialog>() == nullptr && !anyAnswerIsRemembered());
    }

    void usesTheClinicsMapAlsoAfterARestartUntilItIsUnloaded() {
        const QByteArray record = "patient_id,sex,birth_date,date,code_system,code\n"
                                  "A,female,1945-07-14,2026-03-01,SNOMED,1000001\n";
        const QByteArray map = "id\teffectiveTime\tactive\treferencedComponentId\tmapGroup\tmapPriority\tmapRule\t"
                               "mapTarget\na\t20200101\t1\t1000001\t1\t1\tTRUE\tI10\n";
        const auto readingOf = [&](EditingDriver& user) {
            startOpening(user, record);
            return user.awaitResult() ? user.column(EntryModel::Source).value(0) : "no result";
        };
        {
            EditingDriver user;
            user.dialogs->files = {user.write(record)};
            user.command("loadSnomedMap");
            QTRY_COMPARE(user.dialogs->errors.size(), 1);
            user.dialogs->files = {user.write(map)};
            user.command("loadSnomedMap");
            QTRY_VERIFY(user.window.findChild<QAction*>("unloadSnomedMap")->isEnabled());
            QCOMPARE(readingOf(user), "Mapped from SNOMED");

            // A lock also ends an import that is waiting for the map.
            const QSignalSpy started(&user.window.opener(), &Opener::progressed);
            user.dialogs->files = {user.write(map)};
            user.command("loadSnomedMap");
            user.window.openPaths({PRODROME_RESOURCES "/demo"});
            user.window.forgetPatients();
            QTRY_VERIFY(user.window.findChild<QAction*>("unloadSnomedMap")->isEnabled());
            QCOMPARE(started.count(), 0);
        }
        EditingDriver user;
        // As on the command line, while the kept map is still being read.
        user.window.openPaths({user.write(record)});
        QVERIFY(user.awaitResult());
        QCOMPARE(user.column(EntryModel::Source).value(0), "Mapped from SNOMED");
        user.command("unloadSnomedMap");
        QCOMPARE(readingOf(user), "");
    }
};

int testImportQuestions(int count, char** arguments) {
    TestImportQuestions test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_import_questions.moc"

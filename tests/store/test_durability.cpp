// What was saved stays readable: in later releases, from backups, on a full disk and beside a second instance.
#include "invented.h"
#include "store/stored_format.h"

#include <QTest>
#include <sqlite3.h>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace prodrome;
using namespace prodrome::invented;

#ifdef Q_OS_LINUX
/// While it lives, the files that SQLite writes can grow by only so many bytes.
class NearlyFullDisk {
public:
    explicit NearlyFullDisk(qint64 room) {
        s_room = room;
        for (const char* call : {"pwrite", "pwrite64"}) {
            m_system->xSetSystemCall(m_system, call, reinterpret_cast<sqlite3_syscall_ptr>(&write));
        }
    }
    ~NearlyFullDisk() { m_system->xSetSystemCall(m_system, nullptr, nullptr); }

private:
    static ssize_t write(int file, const void* bytes, size_t count, off_t offset) {
        struct stat status{};
        fstat(file, &status);
        const qint64 growth = std::max<qint64>(0, offset + static_cast<qint64>(count) - status.st_size);
        if (growth > s_room) {
            errno = ENOSPC;
            return -1;
        }
        s_room -= growth;
        return pwrite(file, bytes, count, offset);
    }

    static inline qint64 s_room = 0;
    sqlite3_vfs* m_system = sqlite3_vfs_find(nullptr);
};
#endif

class TestDurability : public QObject {
    Q_OBJECT

    /// Every enumerator that has a name must be storable.
    template <typename Enum>
    static void checkEach(const auto& set) {
        for (int value = 0;; ++value) {
            try {
                static_cast<void>(nameOf(static_cast<Enum>(value)));
            } catch (const std::out_of_range&) {
                return;
            }
            Patient record = marigold();
            set(record, static_cast<Enum>(value));
            QVERIFY(attempt([&] { return stored::decode<Patient>(stored::encode(record)); }) == record);
        }
    }

private Q_SLOTS:
    void everyFieldIsStored() {
        Practice practice;
        const PatientNumber number = practice.add(withEveryField());
        practice.reopen();
        const Patient record = practice.record(number);
        QVERIFY(record == withEveryField());
        // These stop compiling when a field is added. Store it in stored_fields.h, merge it in merge.cpp, name it here.
        [[maybe_unused]] const auto& [id, issuer, family, given, sex, birth, age, deceased, death, from, to, left,
                                      partial, reviewed, visits, diagnoses, originalCodes] = record;
        [[maybe_unused]] const auto& [code, text, day, visit, system, status, setting, origin, original] = diagnoses[0];
        [[maybe_unused]] const auto& [visitId, start, end, visitSetting] = visits[0];

        checkEach<Sex>([](Patient& to, Sex value) { to.sex = value; });
        checkEach<CodeSystem>([](Patient& to, CodeSystem value) { to.diagnoses[0].system = value; });
        checkEach<CareSetting>([](Patient& to, CareSetting value) { to.diagnoses[0].setting = value; });
        checkEach<EntryStatus>([](Patient& to, EntryStatus value) { to.diagnoses[0].status = value; });
        checkEach<CodeOrigin>([](Patient& to, CodeOrigin value) { to.diagnoses[0].origin = value; });
    }

    void missingFieldsTakeDefaultsAndUnknownOnesAreRefused() {
        QVERIFY(stored::decode<Patient>("\x81\x41\x37") == Patient{.id = "7"});
        const QByteArray bytes = stored::encode(withEveryField());
        QCOMPARE(errorOf(attempt([&] { return stored::decode<Patient>(bytes.chopped(1) + "\x01\xff"); })),
                 StoreError::NewerVersion);
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            QVERIFY(!attempt([&] { return stored::decode<Patient>(bytes.first(length)); }));
        }
    }

    /// Never make this file again: it stands for the workspaces in use.
    void aVersion1FileOpens() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.prodrome");
        QVERIFY(QFile::copy(STORE_FIXTURES "/version-1.prodrome", path));
        const auto workspace = Workspace::open(path).value();
        QVERIFY(workspace->unlock({"2DQE-87PZ-PVNG-TB5R-WMJX-R843-JX84-JA56", Secret::Kind::RecoveryKey}));
        QVERIFY(workspace->unlock({passphrase}));
        const PatientFile file = workspace->view(workspace->headers().at(0).number).value();
        Patient expected = withEveryField();
        expected.diagnoses[1].status = EntryStatus::ExcludedByClinician;
        QVERIFY(*file.record == expected);
        QVERIFY((file.marks == std::vector<Mark>{{"N18", Mark::Kind::NotRelevant, "eGFR 88", "root", noon()}}));
        ScreeningSummary screening = summarise(assessment(file.record), terminology());
        screening.appVersion = "0.1.0";
        screening.time = noon();
        screening.recordRevision = 2;
        QVERIFY(file.screenings == std::vector{screening});
        QCOMPARE(workspace->import(std::array{withEveryField()})->unchanged.size(), 1U);
        QCOMPARE(workspace->auditLog({.patient = PatientNumber{2}})->front().action, AuditAction::Deleted);
        QCOMPARE(workspace->firstBrokenAuditEntry().value(), std::nullopt);
    }

    void aNewerFileIsRefusedUntouched() {
        Practice practice;
        practice.workspace.reset();
        Database(practice.path).run("PRAGMA user_version = 1000");
        const QByteArray before = practice.allBytes();
        QCOMPARE(errorOf(Workspace::open(practice.path)), StoreError::NewerVersion);
        QCOMPARE(errorOf(Workspace::restore(practice.path, practice.path + "2", {passphrase})),
                 StoreError::NewerVersion);
        QVERIFY(practice.allBytes() == before);
    }

    void otherFilesAreRefusedUntouched() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("other"));
        QCOMPARE(errorOf(Workspace::open(file.fileName())), StoreError::NotFound);
        QCOMPARE(errorOf(Workspace::open(folder.path())), StoreError::NotFound);
        QCOMPARE(errorOf(Workspace::create(file.fileName(), "short")), StoreError::PassphraseTooShort);
        QVERIFY(QDir(folder.path()).isEmpty());
        for (const QByteArray& contents : {QByteArray(), QByteArray("patient_id,code\n").repeated(99)}) {
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
            file.close();
            QCOMPARE(errorOf(Workspace::open(file.fileName())), StoreError::NotAWorkspace);
            QCOMPARE(errorOf(Workspace::create(file.fileName(), passphrase)), StoreError::AlreadyExists);
            QCOMPARE(contentsOf(file.fileName()), contents);
        }
    }

    void aSecondInstanceIsRefused() {
        Practice practice;
        QCOMPARE(errorOf(Workspace::open(practice.path)), StoreError::InUse);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(practice.path, practice.folder.filePath("link")));
        QCOMPARE(errorOf(Workspace::open(practice.folder.filePath("link"))), StoreError::InUse);
#endif
        QCOMPARE(errorOf(Practice()->backUp(practice.path)), StoreError::InUse);
        practice.add(marigold());
        practice.reopen();
        QCOMPARE(practice->patientCount(), 1U);
    }

    void aBackupRestoresToANewFile() {
        Practice practice;
        const PatientNumber number = practice.add(marigold());
        const QString backup = practice.folder.filePath("backup ü?#%20");
        const QString path = practice.folder.filePath("restored");
        QVERIFY(practice->backUp(backup) && practice->backUp(backup));
        QCOMPARE(errorOf(practice->backUp(practice.path)), StoreError::WouldReplaceWorkspace);
        QVERIFY(practice->deletePatient(number));
        QCOMPARE(errorOf(Workspace::restore(backup, practice.path, {passphrase})), StoreError::AlreadyExists);
        QCOMPARE(errorOf(Workspace::restore(backup, path, {"a wrong guess"})), StoreError::WrongSecret);
        const auto restored = Workspace::restore(backup, path, {passphrase}).value();
        QCOMPARE(restored->auditLog()->front().action, AuditAction::Restored);
        QVERIFY(*restored->view(number)->record == marigold());

        QVERIFY(QFile::resize(backup, QFileInfo(backup).size() - 4096));
        QCOMPARE(errorOf(Workspace::restore(backup, path + "2", {passphrase})), StoreError::Damaged);
        QVERIFY(!QFile::exists(path + "2"));
    }

    void aBackupGivesWayAndHoldsWhatWasSavedMeanwhile() {
        Practice practice;
        const QString backup = practice.folder.filePath("backup");
        QVERIFY(practice->import(patients(0, 3000)));
        const QStringList files = QDir(practice.folder.path()).entryList();
        QCOMPARE(errorOf(practice->backUp(backup, [](double share) { return share == 0; })), StoreError::Cancelled);
        QCOMPARE(errorOf(practice->firstBrokenAuditEntry([](double share) { return share == 0; })),
                 StoreError::Cancelled);
        QCOMPARE(QDir(practice.folder.path()).entryList(), files);

        std::optional<PatientNumber> added;
        QVERIFY(practice->backUp(backup, [&](double share) {
            if (share > 0 && !added) {
                added = practice.add(marigold());
                insist(practice->deletePatient(PatientNumber{1}));
            }
            return true;
        }));
        const auto restored = Workspace::restore(backup, backup + "-checked", {passphrase}).value();
        QVERIFY(*restored->view(added.value())->record == marigold() && !restored->header(PatientNumber{1}));
        QCOMPARE(restored->firstBrokenAuditEntry().value(), std::nullopt);
    }

    void aFullDiskLosesNothingSaved() {
#ifdef Q_OS_LINUX
        Practice practice;
        const PatientNumber number = practice.add(marigold());
        const QString backup = practice.folder.filePath("backup");
        QVERIFY(practice->backUp(backup));
        const QByteArray backedUp = contentsOf(backup);
        const std::vector<Patient> records = patients(0, 1500);
        for (const qint64 room : {0, 600, 5'000, 20'000, 40'000, 100'000, 300'000}) {
            const NearlyFullDisk disk(room);
            QCOMPARE(errorOf(practice->import(records)), StoreError::DiskFull);
            const std::size_t listed = practice->patientCount();
            const NearlyFullDisk noRoom(0);
            QCOMPARE(errorOf(practice->deletePatient(number)), StoreError::DiskFull);
            QCOMPARE(errorOf(practice->changePassphrase({passphrase}, "never saved")), StoreError::DiskFull);
            QCOMPARE(errorOf(practice->backUp(backup)), StoreError::DiskFull);
            practice.reopen();
            QCOMPARE(practice->patientCount(), listed);
        }
        QVERIFY(practice->patientCount() > 1 && contentsOf(backup) == backedUp);
        QVERIFY(practice.record(number) == marigold() && practice->import(records));
        QCOMPARE(practice->patientCount(), 1501U);
        QCOMPARE(practice->firstBrokenAuditEntry().value(), std::nullopt);
        QVERIFY(practice->backUp(backup) && Workspace::restore(backup, backup + "-checked", {passphrase}));
#else
        QSKIP("The full disk is simulated through Linux's system calls.");
#endif
    }
};

int testDurability(int count, char** arguments) {
    TestDurability test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_durability.moc"

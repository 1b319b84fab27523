// Owns the current patient, the screening date, the assessment and the clinician's marks. Every view follows it.
#pragma once

#include "ui/content/marks.h"
#include "ui/session/engine.h"

#include <QDateTime>
#include <QThreadPool>
#include <set>

namespace prodrome::ui {

using PatientPointer = std::shared_ptr<const Patient>;
using AssessmentPointer = std::shared_ptr<const Assessment>;
using Clock = std::function<QDateTime()>;

class Session : public QObject {
    Q_OBJECT

public:
    enum class AsOf : std::uint8_t { Today, RecordEnd, ChosenDate };
    enum class State : std::uint8_t {
        NoPatient,
        Working,
        Ready,
        /// Not screened as of today, because the record lies in the future, as it does when dates were shifted.
        RecordInFuture,
        /// Not screened as of today, because the patient has died.
        PatientDied,
        /// See `failure()`.
        Failed,
    };

    Session(EngineFuture engine, Clock clock, QObject* parent = nullptr);
    ~Session() override;

    [[nodiscard]] EngineFuture engine() const { return m_engine; }
    /// Null if it could not be read. Every engine shares it, so this waits only at start-up, and not for other models.
    [[nodiscard]] std::shared_ptr<const Terminology> terminology() const { return m_firstEngine.result().terminology; }
    [[nodiscard]] QDateTime now() const { return m_clock(); }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] const PatientPointer& patient() const { return m_patient; }
    /// Null unless the state is `Ready`, and always of `patient()`.
    [[nodiscard]] const AssessmentPointer& assessment() const { return m_assessment; }
    [[nodiscard]] AsOf asOfChoice() const { return m_asOf; }
    [[nodiscard]] PartialDate asOfDate() const;
    [[nodiscard]] Marks marks() const { return marksOf(m_patient); }
    [[nodiscard]] Marks marksOf(const PatientPointer& record) const;
    /// The records that were typed, edited or marked here, and that nobody has saved since.
    [[nodiscard]] const std::set<PatientPointer>& unsaved() const { return m_unsaved; }

    /// Clears every result at once, and screens the patient again.
    void setEngine(EngineFuture engine);
    /// Clears every result at once. Null closes the patient. A chosen date does not carry over.
    void setPatient(PatientPointer patient);
    /// The same person with an edited record: the marks and the date stay, and the record is screened again.
    void replaceRecord(PatientPointer record);
    void setAsOf(AsOf choice, PartialDate chosenDate = {});
    /// An empty mark removes it.
    void setMark(Category disease, const Mark& mark);
    void setMarks(Marks marks);
    /// Gives a record the marks that were kept for it elsewhere. This is no change, so nothing is emitted.
    void restoreMarks(const PatientPointer& record, Marks marks);
    void setUnsaved(const PatientPointer& record, bool unsaved);
    /// Closes the patient, forgets everyone's marks and unsaved work, and returns to today.
    void reset();

Q_SIGNALS:
    /// Another person, or nobody.
    void patientChanged();
    void recordReplaced(const PatientPointer& before, const PatientPointer& after);
    /// The state, the date or the assessment changed.
    void resultChanged();
    void marksChanged();
    /// Other models, or another device.
    void engineChanged();
    void screened(const AssessmentPointer& assessment);
    /// Emitted by whoever saved or printed a report.
    void exported(const AssessmentPointer& assessment);

private:
    /// Drops the result and starts the next. The caller emits `resultChanged`.
    void restart();

    EngineFuture m_firstEngine;
    EngineFuture m_engine;
    Clock m_clock;
    PatientPointer m_patient;
    AssessmentPointer m_assessment;
    State m_state = State::NoPatient;
    QString m_failure;
    AsOf m_asOf = AsOf::Today;
    PartialDate m_chosenDate;
    /// By record, not by identifier: an identifier may be missing or repeated.
    std::map<PatientPointer, Marks> m_marks;
    std::set<PatientPointer> m_unsaved;
    std::atomic<std::uint64_t> m_latestJob = 0;
    /// Last, so that it finishes its job before the members above go.
    QThreadPool m_worker;
};

} // namespace prodrome::ui

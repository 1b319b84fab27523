#include "ui/session/session.h"

#include "ui/content/wording.h"
#include "ui/report/report.h"

#include <algorithm>

namespace prodrome::ui {
namespace {

Session::State stateAsOfToday(const Patient& patient, PartialDate today) {
    const bool allInFuture =
        patient.lastEntryDate() > today && std::ranges::none_of(patient.diagnoses, [&](const Diagnosis& diagnosis) {
            return patient.dateOf(diagnosis).known() && patient.dateOf(diagnosis) <= today;
        });
    if (allInFuture || (patient.birthDate > today && patient.recordEnd() > today)) {
        return Session::State::RecordInFuture;
    }
    const bool dead = patient.deathDate.known() ? patient.deathDate <= today : patient.deceased;
    return dead ? Session::State::PatientDied : Session::State::Working;
}

} // namespace

Session::Session(EngineFuture engine, Clock clock, QObject* parent)
    : QObject(parent), m_firstEngine(engine), m_engine(std::move(engine)), m_clock(std::move(clock)) {
    // A screening cannot be stopped, and the next patient must not wait behind a very long record.
    m_worker.setMaxThreadCount(2);
}

Session::~Session() {
    ++m_latestJob;
}

PartialDate Session::asOfDate() const {
    if (m_assessment) {
        return m_assessment->asOf;
    }
    if (m_asOf == AsOf::ChosenDate) {
        return m_chosenDate;
    }
    const PartialDate end = m_patient && m_asOf == AsOf::RecordEnd ? m_patient->recordEnd() : PartialDate();
    return end.known() ? end : toPartialDate(now().date());
}

Marks Session::marksOf(const PatientPointer& record) const {
    const auto found = m_marks.find(record);
    return found == m_marks.end() ? Marks() : found->second;
}

void Session::setEngine(EngineFuture engine) {
    m_engine = std::move(engine);
    restart();
    Q_EMIT resultChanged();
    Q_EMIT engineChanged();
}

void Session::setPatient(PatientPointer patient) {
    if (patient == m_patient) {
        return;
    }
    m_patient = std::move(patient);
    if (m_asOf == AsOf::ChosenDate) {
        m_asOf = AsOf::Today;
    }
    restart();
    Q_EMIT patientChanged();
    Q_EMIT resultChanged();
}

void Session::replaceRecord(PatientPointer record) {
    if (!m_patient || !record) {
        return;
    }
    const PatientPointer before = std::exchange(m_patient, std::move(record));
    if (auto marks = m_marks.extract(before)) {
        m_marks[m_patient] = std::move(marks.mapped());
    }
    m_unsaved.erase(before);
    m_unsaved.insert(m_patient);
    restart();
    Q_EMIT recordReplaced(before, m_patient);
    Q_EMIT resultChanged();
}

void Session::setAsOf(AsOf choice, PartialDate chosenDate) {
    m_chosenDate = chosenDate.known() ? chosenDate : asOfDate();
    m_asOf = choice;
    restart();
    Q_EMIT resultChanged();
}

void Session::setMark(Category disease, const Mark& mark) {
    Marks changed = marks();
    changed[disease] = mark;
    setMarks(std::move(changed));
}

void Session::setMarks(Marks marks) {
    std::erase_if(marks, [](const auto& entry) { return entry.second.empty(); });
    if (m_patient && marks != this->marks()) {
        m_marks[m_patient] = std::move(marks);
        m_unsaved.insert(m_patient);
        Q_EMIT marksChanged();
    }
}

void Session::restoreMarks(const PatientPointer& record, Marks marks) {
    if (marks.empty()) {
        m_marks.erase(record);
    } else {
        m_marks[record] = std::move(marks);
    }
}

void Session::setUnsaved(const PatientPointer& record, bool unsaved) {
    if (unsaved) {
        m_unsaved.insert(record);
    } else {
        m_unsaved.erase(record);
    }
}

void Session::reset() {
    m_unsaved.clear();
    m_asOf = AsOf::Today;
    m_marks.clear();
    setPatient(nullptr);
}

void Session::restart() {
    const std::uint64_t job = ++m_latestJob;
    const PartialDate today = toPartialDate(now().date());
    m_assessment.reset();
    m_failure.clear();
    m_state = !m_patient              ? State::NoPatient
              : m_asOf == AsOf::Today ? stateAsOfToday(*m_patient, today)
                                      : State::Working;
    if (m_state != State::Working) {
        return;
    }
    m_worker.start([this, job, patient = m_patient, request = fullScreening(asOfDate(), today), future = m_engine] {
        const Engine engine = future.result();
        if (job != m_latestJob) {
            return;
        }
        AssessmentPointer assessment;
        QString failure = engine.failure;
        try {
            if (engine.screen) {
                assessment = std::make_shared<const Assessment>(engine.screen(patient, request));
            }
        } catch (const std::exception& error) {
            failure = toQString(error.what());
        }
        QMetaObject::invokeMethod(this, [this, job, assessment, failure] {
            if (job != m_latestJob) {
                return;
            }
            m_assessment = assessment;
            m_failure = failure;
            m_state = assessment ? State::Ready : State::Failed;
            Q_EMIT resultChanged();
            if (assessment) {
                Q_EMIT screened(assessment);
            }
        });
    });
}

} // namespace prodrome::ui

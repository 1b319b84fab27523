// Listing the stored patients, and saving opened ones to join them.
#include "ui/content/wording.h"
#include "ui/workspace/identity_dialog.h"
#include "ui/workspace/practice.h"
#include "ui/workspace/stored_marks.h"

#include <QStatusBar>

namespace prodrome::ui {

struct Practice::Saving {
    std::vector<PatientPointer> records;
    /// Empty for a first try; else whom the user said that each record joins.
    std::vector<std::optional<PatientNumber>> joins;

    Owners saved;
    std::size_t added = 0;
    std::size_t updated = 0;
    std::vector<IdentityQuestion> questions;
    /// One for each question.
    std::vector<PatientPointer> doubtful;
    std::optional<Error<StoreError>> error;
    bool cancelled = false;
    std::vector<ListedPatient> list;

    /// A few at a time, because the store takes copies.
    void run(Workspace& workspace, const Progress& progress) {
        constexpr std::size_t step = 250;
        for (std::size_t first = 0; first < records.size() && !error; first += step) {
            cancelled = !progress(static_cast<double>(first) / static_cast<double>(records.size()));
            if (cancelled) {
                return;
            }
            std::vector<Patient> fresh;
            std::vector<IdentityDecision> decided;
            for (std::size_t index = first; index < std::min(first + step, records.size()); ++index) {
                joins.empty() ? fresh.push_back(*records[index]) : decided.push_back({*records[index], joins[index]});
            }
            if (auto report = joins.empty() ? workspace.import(fresh) : workspace.confirm(decided)) {
                note(*report, first);
            } else {
                error = report.error();
            }
        }
    }

    void note(ImportReport& report, std::size_t index) {
        added += report.added.size();
        updated += report.updated.size();
        std::ranges::move(report.questions, std::back_inserter(questions));
        for (const std::optional<PatientNumber> owner : report.owners) {
            if (owner) {
                saved[records[index]] = *owner;
            } else {
                doubtful.push_back(records[index]);
            }
            ++index;
        }
    }
};

std::vector<ListedPatient> Practice::readList(const Workspace& workspace, int unlocking) {
    std::vector<PatientPointer> identities;
    for (PatientHeader& header : workspace.headers()) {
        const StoredEntry entry{header.number, unlocking};
        identities.emplace_back(new Patient(identityOf(std::move(header))), entry);
    }
    std::vector<ListedPatient> list = listOfShared(identities);
    for (ListedPatient& entry : list) {
        entry.stored = true;
    }
    return list;
}

void Practice::relist() {
    m_listing.start({}, [this, workspace = m_workspace, unlocking = m_unlocking,
                         engine = m_session.engine()](const Progress&) mutable {
        // So that opening a patient never waits for it on the GUI thread.
        engine.waitForFinished();
        return [this, list = std::make_shared<std::vector<ListedPatient>>(readList(*workspace, unlocking))] {
            showList(std::move(*list));
            m_window.showPage(nullptr);
        };
    });
}

void Practice::showList(std::vector<ListedPatient> stored, const Owners& saved) {
    std::vector<ListedPatient> unsaved;
    std::ranges::copy_if(m_window.patients().patients(), std::back_inserter(unsaved),
                         [&](const ListedPatient& entry) { return !entry.stored && !saved.contains(entry.patient); });
    const auto justSaved = saved.find(m_session.patient());
    const std::optional<PatientNumber> open =
        justSaved != saved.end() ? justSaved->second : numberOf(m_session.patient());
    const auto found = std::ranges::find_if(
        stored, [&](const ListedPatient& entry) { return open && numberOf(entry.patient) == open; });
    const PatientPointer reopen = found != stored.end() ? found->patient : nullptr;
    stored.insert(stored.begin(), std::move_iterator(unsaved.begin()), std::move_iterator(unsaved.end()));
    m_window.patients().setPatients(std::move(stored));
    Q_EMIT relisted();
    // The stored record may have gained entries.
    if (reopen) {
        m_window.showPatient(reopen);
    }
}

void Practice::saveOpened() {
    if (m_state != State::Unlocked || m_job.busy()) {
        return;
    }
    m_saveFailed = false;
    flush();
    auto saving = std::make_shared<Saving>();
    for (const ListedPatient& entry : m_window.patients().patients()) {
        if (!entry.stored) {
            saving->records.push_back(entry.patient);
        }
    }
    save(std::move(saving));
}

void Practice::save(std::shared_ptr<Saving> saving) {
    if (saving->records.empty()) {
        return;
    }
    m_job.start(Text::tr("Saving patients"),
                [this, saving, workspace = m_workspace, unlocking = m_unlocking](const Progress& progress) {
                    saving->run(*workspace, progress);
                    if (m_job.endingIsWanted()) {
                        saving->list = readList(*workspace, unlocking);
                    }
                    return [this, saving] { finishSaving(std::move(*saving)); };
                });
}

void Practice::finishSaving(Saving saving) {
    m_listing.abandon();
    const std::size_t unchanged = saving.saved.size() - saving.added - saving.updated;
    Owners& saved = saving.saved;
    std::optional<Error<StoreError>>& error = saving.error;
    for (const PatientPointer& record : std::set(m_session.unsaved())) {
        if (const auto owner = saved.find(record); owner != saved.end()) {
            const Marks marks = m_session.marksOf(record);
            if (const auto added = marks.empty() ? StoreResult<>() : addMarks(*m_workspace, owner->second, marks)) {
                m_session.setUnsaved(record, false);
                m_session.restoreMarks(record, {});
            } else {
                // It stays listed as not saved, with its marks.
                error = added.error();
                saved.erase(owner);
            }
        }
    }
    showList(std::move(saving.list), saved);
    freeInBackground(std::pair(std::move(saved), std::move(saving.records)));
    m_window.statusBar()->showMessage(Text::tr("New patients: %1. Updated: %2. Already there: %3. Not saved: %4.")
                                          .arg(countText(saving.added), countText(saving.updated), countText(unchanged),
                                               countText(m_window.patients().unstoredCount())),
                                      15'000);
    if (error) {
        complain(Text::tr("Not every patient was saved."), *error);
    } else if (!saving.cancelled && !saving.questions.empty()) {
        askIdentities(&m_window, saving.questions, [this, doubtful = saving.doubtful](const auto& answers) {
            auto answered = std::make_shared<Saving>();
            for (const IdentityAnswer& answer : answers) {
                answered->records.push_back(doubtful.at(answer.question));
                answered->joins.push_back(answer.join);
            }
            save(std::move(answered));
        });
    }
}

} // namespace prodrome::ui

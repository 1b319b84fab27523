// Deciding whose an imported record is, and storing it.
#include "store/workspace_parts.h"

#include <algorithm>

namespace prodrome {

namespace {

bool wasImported(const StoredRecord& stored, const QByteArray& digest) {
    return std::ranges::find(stored.imports, digest) != stored.imports.end();
}

bool fits(const PatientHeader& stored, const Patient& record) {
    return mayBeSameDay(stored.birthDate, record.birthDate) && mayBeSameSex(stored.sex, record.sex);
}

} // namespace

void requireConsistent(const Patient& record) {
    for (const Diagnosis& entry : record.diagnoses) {
        require(entry.visit >= Diagnosis::noVisit && entry.visit < std::ssize(record.visits) &&
                    entry.original >= Diagnosis::noOriginal && entry.original < std::ssize(record.originalCodes),
                StoreError::InvalidRecord);
    }
}

void Workspace::Parts::importOne(const Patient& record, ImportReport& report) {
    using Doubt = IdentityQuestion::Doubt;
    const QByteArray digest = unlocked->patients.digestOf(record);
    std::vector<PatientHeader> candidates = index.withIdentifier(record.id);
    std::erase_if(candidates, [&record](const PatientHeader& stored) {
        return !stored.issuer.empty() && !record.issuer.empty() && stored.issuer != record.issuer;
    });
    for (auto stored = candidates.begin(); stored != candidates.end();) {
        bool known = false;
        if (!intact([&] { known = wasImported(unlocked->patients.rowsOf(stored->number).record(), digest); })) {
            // Nothing can be merged into a damaged record, so the patient gets a sound one beside it.
            stored = candidates.erase(stored);
        } else if (known) {
            report.unchanged.push_back(stored->number);
            report.owners.emplace_back(stored->number);
            return;
        } else {
            ++stored;
        }
    }
    if (record.id.empty()) {
        report.questions.push_back({record, Doubt::NoIdentifier});
        report.owners.emplace_back();
        return;
    }
    if (candidates.empty()) {
        store(record, digest, std::nullopt, report);
        return;
    }

    const auto fitting = [&record](const PatientHeader& stored) { return fits(stored, record); };
    const auto certain = [&](const PatientHeader& stored) {
        return fitting(stored) && !record.issuer.empty() && stored.issuer == record.issuer;
    };
    if (std::ranges::count_if(candidates, certain) == 1) {
        store(record, digest, std::ranges::find_if(candidates, certain)->number, report);
        return;
    }
    const auto fitCount = std::ranges::stable_partition(candidates, fitting).begin() - candidates.begin();
    const Doubt doubt = fitCount == 0   ? Doubt::OtherBirthDateOrSex
                        : fitCount == 1 ? Doubt::NoIssuer
                                        : Doubt::SeveralPatients;
    report.questions.push_back({record, doubt, std::move(candidates)});
    report.owners.emplace_back();
}

void Workspace::Parts::store(const Patient& record, const QByteArray& digest, std::optional<PatientNumber> join,
                             ImportReport& report) {
    requireConsistent(record);
    if (!join) {
        const PatientRows rows = unlocked->patients.add();
        save(rows, {.patient = record, .imports = {digest}}, 1);
        log(AuditAction::Imported, rows.number());
        report.added.push_back(rows.number());
        report.owners.emplace_back(rows.number());
        return;
    }
    const PatientRows rows = unlocked->patients.rowsOf(*join);
    StoredRecord stored = rows.record();
    bool changed = false;
    if (!wasImported(stored, digest)) {
        const Patient before = stored.patient;
        merge(stored, record);
        changed = stored.patient != before;
        stored.imports.push_back(digest);
        save(rows, stored, headerOf(*join).revision + (changed ? 1 : 0));
        log(AuditAction::Imported, *join);
    }
    (changed ? report.updated : report.unchanged).push_back(*join);
    report.owners.push_back(join);
}

StoreResult<ImportReport> Workspace::Parts::inBatches(std::size_t count, const Progress& progress,
                                                      const std::function<void(std::size_t, ImportReport&)>& step) {
    ImportReport report;
    for (std::size_t first = 0; first < count; first += batchSize) {
        if (!carryOn(progress, static_cast<double>(first) / static_cast<double>(count))) {
            report.cancelled = true;
            break;
        }
        const StoreResult<> saved = transact([&] {
            for (std::size_t item = first; item < std::min(first + batchSize, count); ++item) {
                step(item, report);
            }
        });
        if (!saved) {
            return tl::unexpected(saved.error());
        }
    }
    return report;
}

StoreResult<ImportReport> Workspace::import(std::span<const Patient> records, const Progress& progress) {
    return m_parts->inBatches(records.size(), progress, [&](std::size_t item, ImportReport& report) {
        m_parts->importOne(records[item], report);
    });
}

StoreResult<ImportReport> Workspace::confirm(std::span<const IdentityDecision> decisions, const Progress& progress) {
    return m_parts->inBatches(decisions.size(), progress, [&](std::size_t item, ImportReport& report) {
        const auto& [record, join] = decisions[item];
        m_parts->store(record, m_parts->unlocked->patients.digestOf(record), join, report);
        m_parts->log(AuditAction::IdentityConfirmed, join ? *join : report.added.back());
    });
}

} // namespace prodrome

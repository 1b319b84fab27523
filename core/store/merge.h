// How a later import joins a stored record without undoing the clinician's work on it.
#pragma once

#include "record/patient.h"

#include <QByteArray>

namespace prodrome {

/// An entry that the clinician changed, as it was before, by which a later import still recognises it.
struct Correction {
    int entry = 0;
    Diagnosis before;

    bool operator==(const Correction&) const = default;
};

struct StoredRecord {
    Patient patient;
    std::vector<Correction> corrections;
    /// A digest of each record that was imported, so that an old file cannot undo a newer one.
    std::vector<QByteArray> imports;
};

/// Adds what is new in `incoming`. Stored entries and visits keep their indices.
void merge(StoredRecord& stored, const Patient& incoming);

/// Replaces the record by the clinician's version of it, which has the same entries at the same indices, or more.
void correct(StoredRecord& stored, Patient edited);

} // namespace prodrome

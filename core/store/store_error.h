// What can go wrong with a workspace, and how each case is put to the clinician.
#pragma once

#include "record/result.h"

#include <cstdint>

namespace prodrome {

enum class StoreError : std::uint8_t {
    NotFound,
    AlreadyExists,
    NotAWorkspace,
    NewerVersion,
    InUse,
    Damaged,
    DiskFull,
    /// Any other refusal by the file system.
    Inaccessible,
    OutOfMemory,
    Locked,
    WrongSecret,
    PassphraseTooShort,
    NoSuchPatient,
    /// An assessment of one patient was to be saved under another.
    WrongPatient,
    InvalidRecord,
    WouldReplaceWorkspace,
    Cancelled,
};

template <typename Value = void>
using StoreResult = Result<Value, StoreError>;

/// The error with its sentence in the user's language, which never holds patient data.
[[nodiscard]] Error<StoreError> describe(StoreError code);

/// Thrown inside the store, so that transactions unwind. `attempt` keeps it from leaving.
struct StoreFailure {
    StoreError code;
};

inline void require(bool holds, StoreError otherwise) {
    if (!holds) {
        throw StoreFailure{otherwise};
    }
}

template <typename Work>
[[nodiscard]] auto attempt(const Work& work) -> StoreResult<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const StoreFailure& failure) {
        return tl::unexpected(describe(failure.code));
    }
}

} // namespace prodrome

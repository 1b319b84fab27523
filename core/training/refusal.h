// Why a job was not done on a cohort, as data that the window and the command line put into words.
#pragma once

#include <cstdint>
#include <string>

namespace prodrome {

struct Refusal {
    enum class Cause : std::uint8_t {
        // These have `found` and `needed`.
        TooFewCases,
        TooFewEvents,
        TooFewWithoutEvent,
        TooFewPeopleWithEvent,
        TooFewInAFold,
        /// Categories, or diseases among them, that `smallestCount` people have.
        TooFewCommonDiagnoses,
        TooFewOftenNewDiseases,
        TooFewRankedDiagnoses,
        TooFewProfiles,

        NoProbabilities,
        NothingToLearn,
        DidNotSettle,
        UnusableModel,
    };

    Cause cause = Cause::TooFewCases;
    int found = 0;
    int needed = 0;
    /// What is wrong with an unusable model's file, in English.
    std::string detail;
};

} // namespace prodrome

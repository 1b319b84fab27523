// The sizes past which input is refused.
#pragma once

#include <cstddef>

namespace prodrome::limits {

inline constexpr std::size_t megabyte = 1'000'000;

/// The limits that depend on how much the import's files take on disk.
struct Room {
    /// One file, after unpacking. ICU counts in 32 bits.
    std::size_t fileBytes;
    /// Everything unpacked from one archive.
    std::size_t archiveBytes;
    /// Cells of the columns that are read, in all tables.
    std::size_t cells;
    /// Diagnoses and visits.
    std::size_t entries;
    /// What is kept of wording, identifiers and other text.
    std::size_t textBytes;
};

/// Keeps a small file that unpacks without end within 2 GB of memory and a few seconds.
inline constexpr Room usualRoom{256 * megabyte, 1000 * megabyte, 40'000'000, 6'000'000, 400 * megabyte};
/// For a whole practice: half a million patients with a hundred diagnoses and visits each.
inline constexpr Room largeRoom{1500 * megabyte, 8000 * megabyte, 300'000'000, 50'000'000, 4000 * megabyte};
/// Real records that fill the usual room take more than this on disk, however they are packed.
inline constexpr std::size_t largeFromBytes = 10 * megabyte;

inline constexpr std::size_t patients = 1'000'000;
/// One JSON, XML, HL7 or xls file, or one part of a workbook: these take many times their size in memory.
inline constexpr std::size_t documentBytes = 48 * megabyte;
inline constexpr int archiveDepth = 3;
inline constexpr std::size_t files = 100'000;
/// Levels of JSON or XML.
inline constexpr int nesting = 200;
inline constexpr std::size_t columns = 4'000;
/// Cells of one workbook, a long one counting as several.
inline constexpr std::size_t workbookCells = 5'000'000;
/// Longer cells and wording are cut.
inline constexpr std::size_t cellBytes = 4'000;
inline constexpr std::size_t wordingBytes = 1'000;

} // namespace prodrome::limits

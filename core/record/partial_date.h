// A calendar date that keeps the precision it was recorded with: a year, a month, a day, or nothing.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace prodrome {

class PartialDate {
public:
    enum class Precision : std::uint8_t { Unknown, Year, Month, Day };

    constexpr PartialDate() = default;

    /// A month or day of 0 means not recorded. Empty if the calendar has no such date.
    [[nodiscard]] static std::optional<PartialDate> from(int year, int month = 0, int day = 0);
    /// Reads exactly YYYY, YYYY-MM or YYYY-MM-DD.
    [[nodiscard]] static std::optional<PartialDate> fromIso(std::string_view text);

    [[nodiscard]] constexpr int year() const { return m_year; }
    [[nodiscard]] constexpr int month() const { return m_month; }
    [[nodiscard]] constexpr int day() const { return m_day; }
    [[nodiscard]] constexpr bool known() const { return m_year != 0; }
    [[nodiscard]] Precision precision() const;

    /// The first and the last day that this date may stand for. An unknown date stays unknown.
    [[nodiscard]] PartialDate earliest() const;
    [[nodiscard]] PartialDate latest() const;
    /// Days from 1970-01-01 to `earliest()`.
    [[nodiscard]] int dayNumber() const;
    /// The same date in another year; 29 February becomes the 28th where needed.
    [[nodiscard]] PartialDate plusYears(int years) const;
    /// Empty when unknown.
    [[nodiscard]] std::string iso() const;

    /// Unknown sorts first, and a year before its months.
    constexpr auto operator<=>(const PartialDate&) const = default;

private:
    constexpr PartialDate(int year, int month, int day)
        : m_year(static_cast<std::int16_t>(year)),
          m_month(static_cast<std::uint8_t>(month)),
          m_day(static_cast<std::uint8_t>(day)) {}

    std::int16_t m_year = 0;
    std::uint8_t m_month = 0;
    std::uint8_t m_day = 0;
};

/// False only if both dates are known and no day fits both.
[[nodiscard]] bool mayBeSameDay(PartialDate first, PartialDate second);

/// Completed years from the earliest day of one date to the earliest day of the other; negative if `to` is earlier.
[[nodiscard]] int yearsBetween(PartialDate from, PartialDate to);

} // namespace prodrome

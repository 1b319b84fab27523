#include "record/partial_date.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <format>

namespace prodrome {
namespace {

int daysInMonth(int year, int month) {
    const auto last = std::chrono::year(year) / month / std::chrono::last;
    return static_cast<int>(static_cast<unsigned>(last.day()));
}

/// -1 unless the whole text is a positive number.
int positiveNumber(std::string_view text) {
    int value = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, value).ptr == end && value > 0 ? value : -1;
}

} // namespace

std::optional<PartialDate> PartialDate::from(int year, int month, int day) {
    if (year < 1 || year > 9999 || month < 0 || month > 12 || day < 0 || (month == 0 && day != 0) ||
        (day > 28 && day > daysInMonth(year, month))) {
        return std::nullopt;
    }
    return PartialDate(year, month, day);
}

std::optional<PartialDate> PartialDate::fromIso(std::string_view text) {
    const bool hasDay = text.size() == 10 && text[7] == '-';
    const bool hasMonth = (hasDay || text.size() == 7) && text[4] == '-';
    if (!hasMonth && text.size() != 4) {
        return std::nullopt;
    }
    return from(positiveNumber(text.substr(0, 4)), hasMonth ? positiveNumber(text.substr(5, 2)) : 0,
                hasDay ? positiveNumber(text.substr(8, 2)) : 0);
}

PartialDate::Precision PartialDate::precision() const {
    if (m_month != 0) {
        return m_day != 0 ? Precision::Day : Precision::Month;
    }
    return known() ? Precision::Year : Precision::Unknown;
}

PartialDate PartialDate::earliest() const {
    return known() ? PartialDate(m_year, std::max(month(), 1), std::max(day(), 1)) : *this;
}

PartialDate PartialDate::latest() const {
    if (!known() || m_day != 0) {
        return *this;
    }
    const int lastMonth = m_month != 0 ? m_month : 12;
    return {m_year, lastMonth, daysInMonth(m_year, lastMonth)};
}

int PartialDate::dayNumber() const {
    const PartialDate first = earliest();
    const std::chrono::sys_days days(std::chrono::year(first.year()) / first.month() / first.day());
    return static_cast<int>(days.time_since_epoch().count());
}

PartialDate PartialDate::plusYears(int years) const {
    if (!known()) {
        return *this;
    }
    const int shifted = std::clamp(m_year + years, 1, 9999);
    return {shifted, m_month, m_day > 28 ? std::min(day(), daysInMonth(shifted, m_month)) : m_day};
}

std::string PartialDate::iso() const {
    switch (precision()) {
    case Precision::Year:
        return std::format("{:04}", year());
    case Precision::Month:
        return std::format("{:04}-{:02}", year(), month());
    case Precision::Day:
        return std::format("{:04}-{:02}-{:02}", year(), month(), day());
    case Precision::Unknown:
        break;
    }
    return {};
}

bool mayBeSameDay(PartialDate first, PartialDate second) {
    return !first.known() || !second.known() ||
           (first.earliest() <= second.latest() && second.earliest() <= first.latest());
}

int yearsBetween(PartialDate from, PartialDate to) {
    const PartialDate start = from.earliest();
    const PartialDate end = to.earliest();
    const bool beforeAnniversary = std::pair(end.month(), end.day()) < std::pair(start.month(), start.day());
    return end.year() - start.year() - (beforeAnniversary ? 1 : 0);
}

} // namespace prodrome

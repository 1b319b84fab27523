#include "terminology/code_groups.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

namespace prodrome {
namespace {

std::optional<int> icd9Category(std::string_view code) {
    int number = 0;
    const char* end = code.data() + std::min<std::size_t>(code.size(), 3);
    return std::from_chars(code.data(), end, number).ptr == end ? std::optional(number) : std::nullopt;
}

bool startsWithAny(std::string_view code, const std::vector<std::string>& prefixes) {
    return std::ranges::any_of(prefixes, [&](const std::string& prefix) { return code.starts_with(prefix); });
}

} // namespace

CodeList::CodeList(std::string_view text) {
    for (const auto word : std::views::split(text, ' ')) {
        const std::string_view item(word.begin(), word.end());
        const bool isRange = item.size() == 7 && item[3] == '-';
        const std::string_view last = isRange ? item.substr(4) : item;
        if (item.starts_with('-')) {
            m_leftOut.emplace_back(item.substr(1));
        } else if (const auto first = icd9Category(item)) {
            for (int number = *first; number <= icd9Category(last).value(); ++number) {
                m_icd9.set(number);
            }
        } else if (last.size() > 3) {
            m_partial.set(Category::of(item).value().index());
            m_prefixes.emplace_back(item);
        } else {
            for (int index = Category::of(item).value().index(); index <= Category::of(last).value().index(); ++index) {
                m_whole.set(index);
            }
        }
    }
}

bool CodeList::contains(const Equivalent& reading) const {
    const int index = reading.category.index();
    return m_whole[index] ? !startsWithAny(reading.code, m_leftOut)
                          : m_partial[index] && startsWithAny(reading.code, m_prefixes);
}

bool CodeList::contains(const Meaning& meaning) const {
    if (meaning.system == CodeSystem::Icd9 && m_icd9.any()) {
        const auto number = icd9Category(meaning.code);
        return number && m_icd9[*number];
    }
    return contains(meaning.equivalents.front());
}

RiskFactors riskFactorsOf(const Equivalent& reading) {
    // In the order of RiskFactor.
    static const std::array<CodeList, riskFactorCount> lists{
        CodeList("I60-I64 I69 G45 G46 Z8673"),
        CodeList("I65-I68"),
        CodeList("I10-I16 I1A"),
        CodeList("E08-E14"),
        CodeList("I48"),
        CodeList("I44 I45 I47 I49 Z950"),
        CodeList("I50 I42 I110 I130 I132 I0981 I255"),
        CodeList("I20-I25 Z951 Z955"),
        CodeList("I21 I22 I252"),
        CodeList("I05-I08 I34-I39 Z952 Z953"),
        CodeList("I51"),
        CodeList("I70 I71 I73 I74 E1051 E1052 E1151 E1152 -I730"),
        CodeList("N18 N19 I12 I13 E1022 E1122 Z992"),
        CodeList("F17 Z720"),
        CodeList("E78"),
        CodeList("E66"),
    };
    // Most categories are in no list, and every encoding asks several times for each entry.
    static const auto inSomeList = [] {
        std::bitset<Category::count> categories;
        for (const CodeList& list : lists) {
            categories |= list.categories();
        }
        return categories;
    }();
    RiskFactors factors;
    for (int factor = 0; factor < riskFactorCount && inSomeList[reading.category.index()]; ++factor) {
        factors[factor] = lists[factor].contains(reading);
    }
    return factors;
}

RiskFactors riskFactorsOf(const Meaning& meaning) {
    return riskFactorsOf(meaning.equivalents.front());
}

bool hasRiskFactor(const Meaning& meaning, RiskFactor factor) {
    return riskFactorsOf(meaning)[static_cast<std::size_t>(factor)];
}

namespace codes {

const CodeList& strokeOrTia() {
    static const CodeList list("430-432 434-436 I60-I64 G45");
    return list;
}

const CodeList& cardiovascular() {
    static const CodeList list("394-398 402 404 415-417 424-428 440 441 443 447 557 "
                               "I05-I09 I11 I13 I26-I28 I34-I39 I42-I45 I47-I50 I70 I71 I73 I77 K55");
    return list;
}

const CodeList& pulmonary() {
    static const CodeList list("491-496 500-505 J41-J47 J60-J67");
    return list;
}

const CodeList& acuteStroke() {
    static const CodeList list("I60 I61 I63 I64");
    return list;
}

const CodeList& strokeAftermath() {
    static const CodeList list("I60-I69 G40 G45 G46 G80-G89 G91-G93 H53 F05-F09 F48 I21 I46 J95 J96 E40-E46 D65 "
                               "O00-Z9Z");
    return list;
}

} // namespace codes

} // namespace prodrome

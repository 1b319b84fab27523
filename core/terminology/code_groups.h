// The groups of codes that stand for a risk factor or an outcome. The risk factors' lists are model-written.
#pragma once

#include "terminology/terminology.h"

#include <bitset>
#include <vector>

namespace prodrome {

/// A set of codes, written as "430-432 I60-I64 G45 Z8673 -I730": ranges, prefixes, and prefixes to leave out.
class CodeList {
public:
    explicit CodeList(std::string_view text);

    [[nodiscard]] bool contains(const Equivalent& reading) const;
    /// An ICD-9 code is looked up among the list's ICD-9 categories if it has any, else by its likeliest reading.
    [[nodiscard]] bool contains(const Meaning& meaning) const;
    /// By index, the ICD-10 categories of which it holds at least one code.
    [[nodiscard]] std::bitset<Category::count> categories() const { return m_whole | m_partial; }

private:
    std::bitset<1000> m_icd9;
    std::bitset<Category::count> m_whole;
    std::bitset<Category::count> m_partial;
    std::vector<std::string> m_prefixes;
    std::vector<std::string> m_leftOut;
};

/// The established cardiovascular risk factors. Each counts from any time in the past.
enum class RiskFactor : std::uint8_t {
    PastStroke,
    CerebralArteryDisease,
    Hypertension,
    Diabetes,
    AtrialFibrillation,
    OtherArrhythmia,
    HeartFailure,
    CoronaryDisease,
    Infarction,
    ValveDisease,
    OtherHeartDisease,
    PeripheralArteryDisease,
    KidneyDisease,
    Smoking,
    Hyperlipidaemia,
    Obesity,
};
inline constexpr int riskFactorCount = 16;
using RiskFactors = std::bitset<riskFactorCount>;

[[nodiscard]] RiskFactors riskFactorsOf(const Equivalent& reading);
/// By the code's likeliest reading.
[[nodiscard]] RiskFactors riskFactorsOf(const Meaning& meaning);
[[nodiscard]] bool hasRiskFactor(const Meaning& meaning, RiskFactor factor);

namespace codes {

/// The outcomes of the three one-year risks.
[[nodiscard]] const CodeList& strokeOrTia();
[[nodiscard]] const CodeList& cardiovascular();
[[nodiscard]] const CodeList& pulmonary();
/// A stroke as it happens: no TIA, subdural bleed or sequela.
[[nodiscard]] const CodeList& acuteStroke();
/// A stroke itself, its aftermath and the end of life: known only afterwards, so never a predictor of death.
[[nodiscard]] const CodeList& strokeAftermath();

} // namespace codes

} // namespace prodrome

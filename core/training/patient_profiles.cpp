#include "training/patient_profiles.h"

namespace prodrome {
namespace {

/// A combination gets a profile of its own if one patient in this many has it; that keeps attention cheap.
constexpr std::size_t ownProfileOneIn = 300;
constexpr int olderFrom = 60;
constexpr int smokingColumn = 2;

using Key = std::tuple<std::uint32_t, bool, bool>;

Key keyOf(const Encoding& encoding, std::uint32_t comorbidities) {
    return {comorbidities, encoding.female, encoding.age >= olderFrom};
}

} // namespace

PatientProfiles profilesOf(const Features& features, std::span<const Case* const> cases) {
    CaseList people;
    std::ranges::unique_copy(cases, std::back_inserter(people), {}, &Case::person);
    std::erase_if(people, [](const Case* one) { return one->encoding.otherComorbidities == 0; });
    std::map<Key, std::size_t> withCombination;
    std::array<int, Terminology::elixhauserGroups> withGroup{};
    for (const Case* one : people) {
        ++withCombination[keyOf(one->encoding, one->encoding.otherComorbidities)];
        for (std::size_t group = 0; group < withGroup.size(); ++group) {
            withGroup[group] += static_cast<int>(one->encoding.otherComorbidities >> group & 1U);
        }
    }

    std::map<Key, CaseList> members;
    for (const Case* one : people) {
        std::uint32_t comorbidities = one->encoding.otherComorbidities;
        if (withCombination[keyOf(one->encoding, comorbidities)] < people.size() / ownProfileOneIn + smallestCount) {
            int rarest = std::countr_zero(comorbidities);
            for (int group = rarest; group < Terminology::elixhauserGroups; ++group) {
                rarest = (comorbidities >> group & 1U) != 0 && withGroup[group] < withGroup[rarest] ? group : rarest;
            }
            comorbidities = 1U << rarest;
        }
        members[keyOf(one->encoding, comorbidities)].push_back(one);
    }
    std::erase_if(members, [](const auto& profile) { return std::ssize(profile.second) < smallestCount; });
    requireAtLeast(1, std::ssize(members), Refusal::Cause::TooFewProfiles);

    std::vector<at::Tensor> diseases;
    std::vector<at::Tensor> traits;
    std::vector<float> sizes;
    for (const auto& [key, list] : members) {
        const std::vector<const Encoding*> batch = encodingsOf(list);
        const patient_network::Nodes nodes = features.nodes(batch);
        const auto size = static_cast<float>(list.size());
        // A share times the size is a count, so shares that stand for a few members, or all but a few, are rounded.
        const auto shareOf = [&](const at::Tensor& flags) {
            const at::Tensor count = flags.sum(0);
            return at::where(at::minimum(count, size - count) < smallestCount, (count / size).round(), count / size);
        };
        const at::Tensor smokes = features.factors(batch).select(1, static_cast<int>(RiskFactor::Smoking)) >= 0.5;
        diseases.push_back(shareOf(nodes.diseases));
        traits.push_back(nodes.features.mean(0));
        traits.back()[smokingColumn] = shareOf(smokes);
        sizes.push_back(size);
    }
    return {{at::stack(diseases), at::stack(traits)}, tensorOf(sizes, features.device)};
}

} // namespace prodrome

#include "terminology/terminology.h"

#include "terminology/table_file.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace prodrome {

namespace {

constexpr std::size_t shortestCode = 3;
constexpr std::size_t longestCode = 7;

template <typename Number>
bool parse(std::string_view text, Number& number) {
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
}

/// QA0 (genetic neurodevelopmental disorders) is the one category with a second letter; it joins its neighbour.
std::optional<Category> categoryOf(std::string_view code) {
    return code.starts_with("QA0") ? Category("Q99") : Category::of(code);
}

BodySystem bodySystemOf(Category category) {
    using enum BodySystem;
    struct Chapter {
        Category first;
        BodySystem system;
    };
    static constexpr Chapter chapters[] = {
        {"A00", Infection},  {"C00", Neoplasm},        {"D50", Blood},         {"E00", Endocrine},   {"F00", Mental},
        {"G00", Nervous},    {"H00", EyeAndEar},       {"I00", Circulatory},   {"J00", Respiratory}, {"K00", Digestive},
        {"L00", Skin},       {"M00", Musculoskeletal}, {"N00", Genitourinary}, {"O00", Pregnancy},   {"P00", Perinatal},
        {"Q00", Congenital}, {"R00", Symptom},         {"S00", Injury},        {"U00", Infection},   {"U08", Status},
        {"U09", Infection},  {"U11", Status},          {"V00", Injury},        {"Z00", Status}};
    return std::prev(std::ranges::upper_bound(chapters, category, {}, &Chapter::first))->system;
}

/// The codes of one revision, in code order and in an open-addressed hash table.
class Revision {
public:
    /// Views into the vectors are handed out as they fill, so they must never grow past this.
    void reserve(std::size_t codes, std::size_t equivalents) {
        m_meanings.reserve(codes);
        m_equivalents.reserve(equivalents);
        m_slots.resize(std::bit_ceil(2 * codes + 1));
    }

    [[nodiscard]] bool addEquivalent(const Equivalent& equivalent) {
        if (m_equivalents.size() == m_equivalents.capacity()) {
            return false;
        }
        m_equivalents.push_back(equivalent);
        return true;
    }

    /// Adds the code of `row`, with the equivalents added since the last one. An empty title is its parent's.
    [[nodiscard]] bool add(CodeSystem system, const TableFile::Row& row) {
        const std::span equivalents = std::span(m_equivalents).subspan(m_equivalentsUsed);
        m_equivalentsUsed = m_equivalents.size();
        Meaning meaning{system, row[0], row[3], equivalents, row[1] == "1"};
        if (meaning.code.size() < shortestCode || meaning.code.size() > longestCode || equivalents.empty() ||
            !parse(row[2], meaning.elixhauser)) {
            return false;
        }
        float total = 0;
        for (const Equivalent& equivalent : equivalents) {
            total += equivalent.share;
        }
        for (Equivalent& equivalent : equivalents) {
            equivalent.share /= total;
        }
        if (const Meaning* parent = meaning.title.empty() ? find(meaning.code) : nullptr) {
            meaning.title = parent->title;
        }
        m_meanings.push_back(meaning);
        m_slots[slotOf(meaning.code)] = static_cast<std::uint32_t>(m_meanings.size());
        return true;
    }

    [[nodiscard]] const Meaning* find(std::string_view code) const {
        for (code = code.substr(0, longestCode); code.size() >= shortestCode; code.remove_suffix(1)) {
            if (const std::uint32_t number = m_slots[slotOf(code)]) {
                return &m_meanings[number - 1];
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::span<const Meaning> meanings() const { return m_meanings; }

private:
    /// The slot that holds `code`, or the empty one where it belongs.
    [[nodiscard]] std::size_t slotOf(std::string_view code) const {
        std::uint64_t key = 0;
        for (const char character : code) {
            key = key << 8U | static_cast<unsigned char>(character);
        }
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = (key * 0x9E3779B97F4A7C15U >> 40U) & mask; // Fibonacci hashing
        while (m_slots[slot] != 0 && m_meanings[m_slots[slot] - 1].code != code) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    std::vector<Meaning> m_meanings;
    std::vector<Equivalent> m_equivalents;
    std::size_t m_equivalentsUsed = 0;
    /// One more than an index into `m_meanings`; 0 is empty.
    std::vector<std::uint32_t> m_slots;
};

} // namespace

struct Terminology::Tables {
    std::vector<TableFile> files;
    std::vector<CategoryFacts> categories;
    std::array<const CategoryFacts*, Category::count> factsByIndex{};
    Revision icd9;
    Revision icd10;
    std::vector<std::string_view> elixhauserNames;

    [[nodiscard]] const Revision* revision(CodeSystem system) const {
        return system == CodeSystem::Icd10 ? &icd10 : system == CodeSystem::Icd9 ? &icd9 : nullptr;
    }

    bool addEquivalent(Revision& to, std::string_view code, int weight) const {
        const auto category = categoryOf(code);
        return category && factsByIndex[category->index()] && weight > 0 &&
               to.addEquivalent({code, *category, static_cast<float>(weight)});
    }

    bool readCategories(TableFile& file) {
        categories.reserve(file.rowCount());
        for (TableFile::Row row; file.next(row);) {
            const auto& [code, blockCode, ccsr, chronic, disease, sex, youngest, oldest, title] = row;
            const auto category = Category::of(code);
            const auto block = Category::of(blockCode);
            if (!category || !block) {
                return false;
            }
            const Sex onlySex = sex == "F" ? Sex::Female : sex == "M" ? Sex::Male : Sex::Unknown;
            CategoryFacts& facts = categories.emplace_back(CategoryFacts{
                *category, title, bodySystemOf(*category), *block, ccsr, chronic == "1", disease == "1", onlySex});
            factsByIndex[category->index()] = &facts;
            if (!parse(youngest, facts.youngest) || !parse(oldest, facts.oldest)) {
                return false;
            }
        }
        return true;
    }

    bool readIcd10(TableFile& file) {
        const std::size_t count = file.rowCount();
        icd10.reserve(count, count);
        for (TableFile::Row row; file.next(row);) {
            if (!addEquivalent(icd10, row[0], 1) || !icd10.add(CodeSystem::Icd10, row)) {
                return false;
            }
        }
        return true;
    }

    bool readIcd9(TableFile& file) {
        constexpr std::size_t equivalentsPerCode = 4; // on average, with room to spare
        const std::size_t count = file.rowCount();
        icd9.reserve(count, equivalentsPerCode * count);
        for (TableFile::Row row; file.next(row);) {
            for (std::string_view readings = row[4]; !readings.empty();) {
                std::string_view reading = takeUntil(readings, ' ');
                const std::string_view code = takeUntil(reading, ':');
                int weight = 0;
                if (!parse(reading, weight) || !addEquivalent(icd9, code, weight)) {
                    return false;
                }
            }
            if (!icd9.add(CodeSystem::Icd9, row)) {
                return false;
            }
        }
        return true;
    }

    bool readElixhauser(TableFile& file) {
        for (TableFile::Row row; file.next(row);) {
            elixhauserNames.push_back(row[0]);
        }
        return elixhauserNames.size() == elixhauserGroups;
    }
};

Terminology::Terminology(std::unique_ptr<const Tables> tables) : m_tables(std::move(tables)) {}

Terminology::~Terminology() = default;

Result<std::shared_ptr<const Terminology>, TerminologyError> Terminology::load(const std::filesystem::path& resources) {
    auto tables = std::make_unique<Tables>();
    for (const auto& [name, read] :
         {std::pair{"categories.tsv", &Tables::readCategories}, std::pair{"icd10.tsv", &Tables::readIcd10},
          std::pair{"icd9.tsv", &Tables::readIcd9}, std::pair{"elixhauser.tsv", &Tables::readElixhauser}}) {
        const std::filesystem::path path = resources / "terminology" / name;
        auto file = TableFile::read(path);
        if (!file) {
            return tl::unexpected(file.error());
        }
        if (!((*tables).*read)(*file)) {
            return damagedTable(path);
        }
        tables->files.push_back(std::move(*file));
    }
    return std::make_shared<const Terminology>(std::move(tables));
}

const Meaning* Terminology::find(CodeSystem system, std::string_view code) const {
    const Revision* revision = m_tables->revision(system);
    return revision ? revision->find(code) : nullptr;
}

const CategoryFacts* Terminology::facts(Category category) const {
    return category.index() < Category::count ? m_tables->factsByIndex[category.index()] : nullptr;
}

std::span<const CategoryFacts> Terminology::categories() const {
    return m_tables->categories;
}

std::span<const Meaning> Terminology::codes(CodeSystem system) const {
    const Revision* revision = m_tables->revision(system);
    return revision ? revision->meanings() : std::span<const Meaning>();
}

std::string_view Terminology::elixhauserName(int group) const {
    return group >= 0 && group < elixhauserGroups ? m_tables->elixhauserNames[group] : std::string_view();
}

std::string dotted(CodeSystem system, std::string_view code) {
    std::string text(code);
    const std::size_t dot = system == CodeSystem::Icd9 && code.starts_with('E') ? 4 : 3;
    // Hungary pads a category that has no subdivisions with H0, and writes no dot. W44.H0 is ICD-10-CM's own.
    const bool padded = text.size() > dot && code.substr(dot) == "H0" && code != "W44H0";
    if ((system == CodeSystem::Icd9 || system == CodeSystem::Icd10) && text.size() > dot && !padded) {
        text.insert(dot, 1, '.');
    }
    return text;
}

} // namespace prodrome

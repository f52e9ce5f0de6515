#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rowmend {

// A kind of damage. Only the names are stored and printed, so the order may change.
enum class Kind : std::uint8_t {
    SplitRecord,
    HardWrap,
    ContinuationRow,
    ExtraDelimiter,
    SurplusField,
    LostDelimiter,
    GluedRecords,
    OtherDelimiter,
    StrayQuote,
    WrappedLine,
    DoubledQuotes,
    WrongEncoding,
    Mojibake,
    NulBytes,
    FileMark,
    RepeatedHeader,
    ReorderedHeader,
    DamagedHeader,
    BlankLine,
    Title,
    Comment,
    Ruler,
    UnitsRow,
    Total,
    Footnote,
    Trailer,
    StackedHeader,
    TornWrite,
    MisplacedValues,
    CutShort,
    MissingField,
    TooManyFields,
    StrayText,
    LogMessage,
    OtherRecordType,
    SchemaDrift,
    TruncatedLine,
    InsertedText,
    UnusualBreak,
    AddedField,
    RemovedField,
    EditedRecord,
    DroppedLine,
    SetAside,
};

inline constexpr auto kindNames = std::to_array<std::string_view>({
    "split_record",     "hard_wrap",      "continuation_row",  "extra_delimiter",
    "surplus_field",    "lost_delimiter", "glued_records",     "other_delimiter",
    "stray_quote",      "wrapped_line",   "doubled_quotes",    "wrong_encoding",
    "mojibake",         "nul_bytes",      "file_mark",         "repeated_header",
    "reordered_header", "damaged_header", "blank_line",        "title",
    "comment",          "ruler",          "units_row",         "total",
    "footnote",         "trailer",        "stacked_header",    "torn_write",
    "misplaced_values", "cut_short",      "missing_field",     "too_many_fields",
    "stray_text",       "log_message",    "other_record_type", "schema_drift",
    "truncated_line",   "inserted_text",  "unusual_break",     "added_field",
    "removed_field",    "edited_record",  "dropped_line",      "set_aside",
});
inline constexpr std::size_t kindCount = kindNames.size();

constexpr std::size_t indexOf(Kind kind)
{
    return static_cast<std::size_t>(kind);
}
static_assert(indexOf(Kind::SetAside) + 1 == kindCount);

constexpr std::string_view nameOf(Kind kind)
{
    return kindNames[indexOf(kind)];
}

constexpr std::optional<Kind> kindNamed(std::string_view name)
{
    for (std::size_t index = 0; index < kindCount; ++index) {
        if (kindNames[index] == name)
            return static_cast<Kind>(index);
    }
    return std::nullopt;
}

// These kinds stand for one cause behind many records, which are decided together whatever their column.
constexpr bool isSharedCause(Kind kind)
{
    return kind >= Kind::TruncatedLine && kind <= Kind::RemovedField;
}

class KindSet {
public:
    constexpr KindSet() = default;
    constexpr KindSet(std::initializer_list<Kind> kinds)
    {
        for (const Kind kind : kinds)
            add(kind);
    }

    constexpr void add(Kind kind) { m_bits |= std::uint64_t{1} << indexOf(kind); }
    constexpr void add(KindSet other) { m_bits |= other.m_bits; }
    constexpr void remove(Kind kind) { m_bits &= ~KindSet{kind}.m_bits; }
    constexpr bool has(Kind kind) const { return intersects({kind}); }
    constexpr bool intersects(KindSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool operator==(const KindSet&) const = default;

    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (std::uint64_t rest = m_bits; rest != 0; rest &= rest - 1)
            visit(static_cast<Kind>(__builtin_ctzll(rest)));
    }

    // The set must not be empty.
    Kind first() const { return static_cast<Kind>(__builtin_ctzll(m_bits)); }

private:
    std::uint64_t m_bits = 0;
};

} // namespace rowmend

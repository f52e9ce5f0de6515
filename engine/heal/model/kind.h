#pragma once

#include "engine/base/sentence.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace rowmend {

// Raise this with any change that could read some file differently. Deliveries record it.
inline constexpr int healerVersion = 4;

// A kind of damage. Only its name is stored, and its position decides only where it comes in lists.
enum class Kind : std::uint8_t {
    SplitRecord,
    HardWrap,
    ContinuationRow,
    ExtraDelimiter,
    SurplusField,
    LostDelimiter,
    GluedRecords,
    OtherDelimiter,
    MisalignedLine,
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
    OtherSection,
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
    End // This is no kind, and stays last.
};

enum class Category : std::uint8_t {
    Repairable,
    NonRecord, // The line is dropped.
    Unrepairable,
    SharedCause, // One cause is behind many records, which are decided together whatever their column.
    Manual,      // The user has changed a sound record.
};
// An optional repair can be turned off in the window.
enum class Switch : std::uint8_t { Optional, AlwaysOn };
// The report tells the file's producer how to prevent the damage.
enum class Advice : std::uint8_t {
    None,
    QuoteValues,
    DoubleQuotes,
    FillFields,
    OneLine,
    LogElsewhere,
    OneType,
    OneHeaderRow,
    KeepOrder,
    EndRecords,
    OneEncoding,
    HeaderOnce,
    NoReportLines
};

struct KindInfo {
    Kind kind;
    std::string_view name;
    Category category;
    Switch setting;
    int priority; // Where several cleaners have changed a line, the highest names its finding.
    char16_t symbol;
    Advice advice;
    Sentence title;
    Sentence finding; // It is empty where findingText() builds the sentence from the decision.
};

// The table has one row for each Kind, in the order of the enumeration.
inline constexpr auto kindTable = [] {
    using enum Category;
    using enum Switch;
    using enum Advice;
    return std::to_array<KindInfo>({
        {Kind::SplitRecord, "split_record", Repairable, Optional, 0, u'↵', QuoteValues,
         Sentence::tr("Split records")},
        {Kind::HardWrap, "hard_wrap", Repairable, Optional, 9, u'¬', OneLine,
         Sentence::tr("Wrapped at one width")},
        {Kind::ContinuationRow, "continuation_row", Repairable, Optional, 0, u'↑', OneLine,
         Sentence::tr("Continuation rows")},
        {Kind::ExtraDelimiter, "extra_delimiter", Repairable, Optional, 0, u'|', QuoteValues,
         Sentence::tr("Extra delimiters")},
        {Kind::SurplusField, "surplus_field", Repairable, Optional, 0, u'+', FillFields,
         Sentence::tr("Surplus empty fields")},
        {Kind::LostDelimiter, "lost_delimiter", Repairable, Optional, 0, u'‹', FillFields,
         Sentence::tr("Lost delimiters")},
        {Kind::GluedRecords, "glued_records", Repairable, Optional, 0, u'&', EndRecords,
         Sentence::tr("Glued records"), Sentence::tr("Several records stand on one line")},
        {Kind::OtherDelimiter, "other_delimiter", Repairable, Optional, 0, u';', FillFields,
         Sentence::tr("Other delimiter"),
         Sentence::tr("The record is written with another delimiter than the rest")},
        {Kind::MisalignedLine, "misaligned_line", Repairable, Optional, 0, u'→', None,
         Sentence::tr("Misaligned lines"), Sentence::tr("The line's values do not stand in their columns")},
        {Kind::StrayQuote, "stray_quote", Repairable, Optional, 0, u'“', DoubleQuotes,
         Sentence::tr("Stray quotes")},
        {Kind::WrappedLine, "wrapped_line", Repairable, Optional, 8, u'«', DoubleQuotes,
         Sentence::tr("Lines in quotes"), Sentence::tr("The whole line is wrapped in quotes")},
        {Kind::DoubledQuotes, "doubled_quotes", Repairable, Optional, 7, u'”', DoubleQuotes,
         Sentence::tr("Doubled quotes"), Sentence::tr("Every quote mark on the line is written twice")},
        {Kind::WrongEncoding, "wrong_encoding", Repairable, Optional, 6, u'é', OneEncoding,
         Sentence::tr("Wrong encoding")},
        {Kind::Mojibake, "mojibake", Repairable, Optional, 5, u'Ã', OneEncoding, Sentence::tr("Mojibake"),
         Sentence::tr("The text was once misread as Windows-1252, so that “é” became “Ã©”")},
        {Kind::NulBytes, "nul_bytes", Repairable, Optional, 4, u'Ø', OneEncoding, Sentence::tr("NUL bytes"),
         Sentence::tr("The line holds NUL bytes")},
        {Kind::FileMark, "file_mark", Repairable, Optional, 3, u'¤', OneEncoding, Sentence::tr("File marks"),
         Sentence::tr("The line holds a byte order mark, a page break or an end-of-file mark")},
        {Kind::RepeatedHeader, "repeated_header", NonRecord, Optional, 2, u'H', HeaderOnce,
         Sentence::tr("Repeated headers"), Sentence::tr("The header is repeated here")},
        {Kind::ReorderedHeader, "reordered_header", Repairable, Optional, 0, u'↔', HeaderOnce,
         Sentence::tr("Reordered headers"),
         Sentence::tr(
             "The header comes again in another order, and the records below it are matched by name")},
        {Kind::DamagedHeader, "damaged_header", Repairable, Optional, 0, u'Ħ', FillFields,
         Sentence::tr("Damaged header")},
        {Kind::BlankLine, "blank_line", NonRecord, Optional, 0, u'¶', NoReportLines,
         Sentence::tr("Blank lines"), Sentence::tr("The line is blank")},
        {Kind::Title, "title", NonRecord, Optional, 0, u'T', NoReportLines, Sentence::tr("Titles"),
         Sentence::tr("The line is a title or page heading")},
        {Kind::Comment, "comment", NonRecord, Optional, 0, u'#', NoReportLines, Sentence::tr("Comments"),
         Sentence::tr("The line is a comment")},
        {Kind::Ruler, "ruler", NonRecord, Optional, 0, u'=', NoReportLines, Sentence::tr("Rulers"),
         Sentence::tr("The line is a ruler")},
        {Kind::UnitsRow, "units_row", NonRecord, Optional, 0, u'U', NoReportLines, Sentence::tr("Units rows"),
         Sentence::tr("The line gives units or types for the columns")},
        {Kind::Total, "total", NonRecord, Optional, 0, u'Σ', NoReportLines, Sentence::tr("Totals"),
         Sentence::tr("The line reads as a total")},
        {Kind::Footnote, "footnote", NonRecord, Optional, 0, u'†', NoReportLines, Sentence::tr("Footnotes"),
         Sentence::tr("The line is a note below the table")},
        {Kind::Trailer, "trailer", NonRecord, Optional, 0, u'§', NoReportLines, Sentence::tr("Trailers")},
        {Kind::OtherSection, "other_section", NonRecord, AlwaysOn, 0, u'□', None,
         Sentence::tr("Other sections"), Sentence::tr("The lines belong to another section of the file")},
        {Kind::StackedHeader, "stacked_header", Repairable, AlwaysOn, 0, u'Ξ', OneHeaderRow,
         Sentence::tr("Header on several rows"),
         Sentence::tr("No single row of the header names every column")},
        {Kind::TornWrite, "torn_write", Unrepairable, AlwaysOn, 0, u'¦', EndRecords,
         Sentence::tr("Interrupted writes"),
         Sentence::tr("The line has extra text that is no part of the record")},
        {Kind::MisplacedValues, "misplaced_values", Unrepairable, AlwaysOn, 0, u'↔', KeepOrder,
         Sentence::tr("Misplaced values")},
        {Kind::CutShort, "cut_short", Unrepairable, AlwaysOn, 0, u'…', EndRecords, Sentence::tr("Cut short")},
        {Kind::MissingField, "missing_field", Unrepairable, AlwaysOn, 0, u'<', FillFields,
         Sentence::tr("Missing fields")},
        {Kind::TooManyFields, "too_many_fields", Unrepairable, AlwaysOn, 0, u'>', QuoteValues,
         Sentence::tr("Too many fields")},
        {Kind::StrayText, "stray_text", Unrepairable, AlwaysOn, 0, u'~', QuoteValues,
         Sentence::tr("Stray text"),
         Sentence::tr("The line is no record, and fits neither of its neighbours")},
        {Kind::LogMessage, "log_message", Unrepairable, AlwaysOn, 0, u'!', LogElsewhere,
         Sentence::tr("Log messages"), Sentence::tr("The line is an error or log message, not a record")},
        {Kind::OtherRecordType, "other_record_type", Unrepairable, AlwaysOn, 0, u'R', OneType,
         Sentence::tr("Other record types"),
         Sentence::tr("The line starts with another record type than the rest")},
        {Kind::SchemaDrift, "schema_drift", Unrepairable, AlwaysOn, 0, u'≠', HeaderOnce,
         Sentence::tr("Schema drift")},
        {Kind::TruncatedLine, "truncated_line", SharedCause, AlwaysOn, 1, u']', OneLine,
         Sentence::tr("Cut at one width")},
        {Kind::InsertedText, "inserted_text", SharedCause, AlwaysOn, 0, u'^', LogElsewhere,
         Sentence::tr("Inserted text"),
         Sentence::tr("Like many others, the record breaks at text that another program may have written")},
        {Kind::UnusualBreak, "unusual_break", SharedCause, AlwaysOn, 0, u'/', OneLine,
         Sentence::tr("Unusual line breaks"),
         Sentence::tr("Like many others, the record is split where no person would have pressed Enter")},
        {Kind::AddedField, "added_field", SharedCause, AlwaysOn, 0, u'»', FillFields,
         Sentence::tr("Added field"),
         Sentence::tr("Like many others, the record has a field too many, which may be a value of its own")},
        {Kind::RemovedField, "removed_field", SharedCause, AlwaysOn, 0, u'_', FillFields,
         Sentence::tr("Removed field"),
         Sentence::tr("Like many others, the record lacks a field, which may have been left out")},
        {Kind::EditedRecord, "edited_record", Manual, AlwaysOn, 0, u'✎', None,
         Sentence::tr("Edited records")},
        {Kind::DroppedLine, "dropped_line", Manual, AlwaysOn, 0, u'−', None, Sentence::tr("Dropped lines")},
        {Kind::SetAside, "set_aside", Manual, AlwaysOn, 0, u'↓', None, Sentence::tr("Set aside")},
    });
}();
inline constexpr std::size_t kindCount = kindTable.size();

constexpr std::size_t indexOf(Kind kind)
{
    return static_cast<std::size_t>(kind);
}
constexpr const KindInfo& infoOf(Kind kind)
{
    return kindTable.at(indexOf(kind));
}
constexpr std::string_view nameOf(Kind kind)
{
    return infoOf(kind).name;
}

static_assert(kindCount == indexOf(Kind::End), "Each Kind needs its row in kindTable.");
static_assert(kindCount <= 64, "A KindSet has a bit for each kind.");
static_assert(std::ranges::all_of(kindTable, [](const KindInfo& row) { return &infoOf(row.kind) == &row; }));

inline constexpr auto kindNames = [] {
    std::array<std::string_view, kindCount> names;
    std::ranges::transform(kindTable, names.begin(), &KindInfo::name);
    return names;
}();

constexpr std::optional<Kind> kindNamed(std::string_view name)
{
    const auto* const row = std::ranges::find(kindTable, name, &KindInfo::name);
    return row == kindTable.end() ? std::nullopt : std::optional(row->kind);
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
            visit(static_cast<Kind>(std::countr_zero(rest)));
    }

    // The set must not be empty.
    Kind first() const { return static_cast<Kind>(std::countr_zero(m_bits)); }
    // Returns the kind that a line with all this damage is reported under. The set must not be empty.
    Kind foremost() const
    {
        Kind best = first();
        forEach([&](Kind kind) { best = infoOf(kind).priority > infoOf(best).priority ? kind : best; });
        return best;
    }

private:
    std::uint64_t m_bits = 0;
};

} // namespace rowmend

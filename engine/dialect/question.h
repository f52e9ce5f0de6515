#pragma once

#include "engine/dialect/dialect.h"
#include "engine/text/cell_table.h"

#include <array>
#include <string_view>

namespace rowmend {

// Names the reading option that a question is about.
enum class QuestionKind : std::uint8_t { Encoding, Delimiter, Columns, Header, Sheet, Section, Widths };

inline constexpr auto questionKindNames = std::to_array<std::string_view>(
    {"encoding", "delimiter", "columns", "header", "sheet", "section", "widths"});

enum class QuestionReason : std::uint8_t {
    CodePagesDiffer,
    TwoDelimitersFit,
    OneStructuredColumn,
    TooFewNames,
    TooManyNames,
    FirstRowIsLikeRecords,
    HeaderEndIsUnclear,
    NoNamesBelowTitles,
    SeveralSheets,
    SeveralSections,
    BoundariesAreUnclear,
};

constexpr QuestionKind kindOf(QuestionReason reason)
{
    switch (reason) {
    case QuestionReason::CodePagesDiffer: return QuestionKind::Encoding;
    case QuestionReason::TwoDelimitersFit:
    case QuestionReason::OneStructuredColumn: return QuestionKind::Delimiter;
    case QuestionReason::TooFewNames:
    case QuestionReason::TooManyNames: return QuestionKind::Columns;
    case QuestionReason::SeveralSheets: return QuestionKind::Sheet;
    case QuestionReason::SeveralSections: return QuestionKind::Section;
    case QuestionReason::BoundariesAreUnclear: return QuestionKind::Widths;
    default: return QuestionKind::Header;
    }
}

// Describes one reading of the file. It holds only the options that decide its question.
struct Answer {
    DialectChoices choices;
    std::string encoding;
    std::string example;              // It is a word of the file, decoded with `encoding`.
    std::vector<std::string> columns; // This reading yields them. They are empty for an encoding or a sheet.
    Sheet sheet;
    ColumnWidths widths;
};

// Describes an ambiguity in how the whole file is read, which the user must resolve before a push.
struct Question {
    QuestionReason reason = QuestionReason::HeaderEndIsUnclear;
    std::vector<Answer> answers; // The first applies until the user chooses.

    QuestionKind kind() const { return kindOf(reason); }
};

} // namespace rowmend

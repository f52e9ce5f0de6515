#pragma once

#include "engine/dialect/dialect.h"

#include <array>
#include <string_view>

namespace rowmend {

// The reading option that a question is about.
enum class QuestionKind : std::uint8_t { Encoding, Delimiter, Columns, Header };

inline constexpr auto questionKindNames =
    std::to_array<std::string_view>({"encoding", "delimiter", "columns", "header"});

enum class QuestionReason : std::uint8_t {
    CodePagesDiffer,
    TwoDelimitersFit,
    OneStructuredColumn,
    TooFewNames,
    TooManyNames,
    FirstRowIsLikeRecords,
    HeaderEndIsUnclear,
    NoNamesBelowTitles,
};

constexpr QuestionKind kindOf(QuestionReason reason)
{
    switch (reason) {
    case QuestionReason::CodePagesDiffer: return QuestionKind::Encoding;
    case QuestionReason::TwoDelimitersFit:
    case QuestionReason::OneStructuredColumn: return QuestionKind::Delimiter;
    case QuestionReason::TooFewNames:
    case QuestionReason::TooManyNames: return QuestionKind::Columns;
    default: return QuestionKind::Header;
    }
}

// One way to read the file. It holds only the options that settle its question.
struct Answer {
    DialectChoices choices;
    std::string encoding;
    std::string example;              // A value as that encoding reads it.
    std::vector<std::string> columns; // As the file then has them. Empty for an encoding.
};

// A doubt about how the whole file is read, which a person has to settle before it is pushed.
struct Question {
    QuestionReason reason = QuestionReason::HeaderEndIsUnclear;
    std::vector<Answer> answers; // The file is read by the first until then.

    QuestionKind kind() const { return kindOf(reason); }
};

} // namespace rowmend

#pragma once

#include "engine/dialect/survey.h"

namespace rowmend {

// These steps of detectDialect() guess the syntax, the columns and the line width from a sample. The repairs
// share their helpers.

struct DelimiterGuess {
    std::string delimiter; // It is empty for a file of one column.
    double score = 0;      // It ranges from 0 to 1.
    bool onFirstLine = false;
    std::string rival; // It is empty unless another delimiter could be right as well.
};

DelimiterGuess guessDelimiter(std::span<const std::string_view> pieces);

// Detects the quote, the escape and quote doubling for a known delimiter. The same bytes can mean opposite
// things, so each is decided by all the pieces together.
Syntax guessQuoting(std::span<const std::string_view> pieces, const std::string& delimiter,
                    const DialectChoices& choices);

// Some writers quote every field of a record, but only in the records that need it. The quotes inside such a
// record's values need not be doubled.
bool isQuotedThroughout(std::string_view row, const Syntax& syntax, std::size_t width);

// If the text was quoted a second time, so that every quote mark is doubled, halves them and returns true.
bool halveDoubledQuotes(std::vector<std::string>& pieces, const std::string& delimiter);
// Returns std::nullopt if a quote mark stands alone.
std::optional<std::string> withQuotesHalved(std::string_view text);

// Returns the syntax with `escape` and `keepsEscapes` set as the pieces use the backslash.
Syntax withBackslashRules(std::span<const std::string_view> pieces, const Syntax& syntax);

struct Layout {
    std::size_t width = 1; // It excludes the empty fields that framing delimiters make.
    bool opensWithDelimiter = false;
    bool closesWithDelimiter = false;
    bool omitsTrailingEmpties = false;
    bool hasSplitColumn = false; // The header has one name fewer, and two of the columns read as one value.
};

// Detects the number of columns. The header decides, unless a consistent body contradicts it.
Layout guessLayout(const Survey& survey, const DialectChoices& choices);

// Each of `rows` has one field too many. Returns the column whose values hold a bare delimiter, as in "Ivers,
// Finn" or "130,22", if exactly one column plainly does.
std::optional<std::size_t> findSplitColumn(std::span<const std::string_view> rows, const FieldParser& parser);

struct LineWidth {
    LineLimit wrappedAt;
    LineLimit cutAt;
    std::size_t columns = 0; // The wrapped records have this many fields.
};

// Detects whether a program wrapped or cut all the longer lines of a sample at one width.
LineWidth guessLineWidth(std::span<const std::string_view> pieces, const Syntax& syntax);

struct WrappedRecord {
    std::size_t end = 0;     // Its last line ends here. It is 0 if no wrapped record starts the text.
    bool reachesEnd = false; // More text could change the answer.
};

// Joins each line of full width to the next, as far as that makes one valid record of `columns` fields.
WrappedRecord findWrappedRecord(std::string_view text, const FieldParser& parser, std::size_t columns,
                                LineLimit limit);

// Returns the text without the line break after each line of full width.
std::string withoutWraps(std::string_view text, LineLimit limit);
// Removes the line break after a line of full width only where that makes a whole record.
std::string withRecordsUnwrapped(std::string_view text, const FieldParser& parser, const LineWidth& width);

} // namespace rowmend

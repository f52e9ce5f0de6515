#pragma once

#include "engine/dialect/dialect.h"

#include <span>
#include <string_view>

// These functions recognise the lines that database clients, reports and loggers write around their records.
namespace rowmend {

bool isBlankLine(std::string_view line);
// Matches lines such as "-----+-----", "=====" and "---,---".
bool isRuler(std::string_view line, std::string_view delimiter = {});
bool isComment(std::string_view line);
// Returns the delimiter that Excel's "sep=;" line names.
std::optional<std::string> separatorHint(std::string_view line);

// In the next three functions, `words` is a line's cells joined by single spaces.
// Returns the count in a trailer such as "(20 rows affected)", "TRL 000020" or "Record count: 20".
std::optional<Count> trailerCount(std::string_view words);
// Matches lines such as "End of report", "Completion time: …" and "Generated on …".
bool isFooter(std::string_view words);
bool isPageHeading(std::string_view words);

// Matches labels such as "Total", "Grand total:" and "Summe".
bool isTotalLabel(std::string_view cell);
// Matches labels such as "District Totals" and "Total for March".
bool isLongerTotalLabel(std::string_view cell);
// Returns the words, in lower case, that a total's label ends with.
std::span<const std::string_view> totalWords();
// Filters cheaply: every match of isLongerTotalLabel() passes this test.
bool hasTotalWord(std::string_view text);
// Matches cells such as "Source: …", "Notes", "* Provisional figure" and "(1) Estimated by …".
bool startsNote(std::string_view cell);
// Matches lines such as "ERROR: …", "2026-03-01 09:15:02 WARN …" and "ORA-01555 …".
bool isLogMessage(std::string_view line);
bool mentionsFailure(std::string_view line);
// Returns the words, in lower case, that trailers and totals start with.
std::span<const std::string_view> decorationWords();

// Normalises the line's digits and spacing, so that a title matches its repeat on a later page.
std::string foldTitle(std::string_view line);

// Returns the original line if a spreadsheet saved all of it as one quoted cell.
std::optional<std::string> unquoteLine(std::string_view line);

} // namespace rowmend

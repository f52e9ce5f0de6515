#pragma once

#include "engine/dialect/dialect.h"

#include <span>
#include <string_view>

// The lines that database clients, reports and loggers write around their records.
namespace rowmend {

bool isBlankLine(std::string_view line);
// "-----+-----", "=====", "---,---".
bool isRuler(std::string_view line, std::string_view delimiter = {});
bool isComment(std::string_view line);
// Excel's "sep=;".
std::optional<std::string> separatorHint(std::string_view line);

// These take a line's cells joined by single spaces.
// "(20 rows affected)", "TRL 000020", "Record count: 20". Gives the count.
std::optional<Count> trailerCount(std::string_view words);
// "End of report", "Completion time: …", "Generated on …".
bool isFooter(std::string_view words);
bool isPageHeading(std::string_view words);

// "Total", "Grand total:", "Summe".
bool isTotalLabel(std::string_view cell);
// "District Totals", "Total for March".
bool isLongerTotalLabel(std::string_view cell);
// The words, in lower case, that a total's label ends with.
std::span<const std::string_view> totalWords();
// A quick test that every longer label passes.
bool hasTotalWord(std::string_view text);
// "Source: …", "Notes", "* Provisional figure", "(1) Estimated by …".
bool startsNote(std::string_view cell);
// "ERROR: …", "2026-03-01 09:15:02 WARN …", "ORA-01555 …".
bool isLogMessage(std::string_view line);
// Whether some word in the line says that something went wrong.
bool mentionsFailure(std::string_view line);
// The words, in lower case, that trailers and totals start with.
std::span<const std::string_view> decorationWords();

// A line with its digits and spacing evened out, so that a title matches its repeat on a later page.
std::string foldTitle(std::string_view line);

// The line inside, where a spreadsheet saved a whole line as one quoted cell.
std::optional<std::string> unquoteLine(std::string_view line);

} // namespace rowmend

#pragma once

#include "engine/dialect/line_limit.h"
#include "engine/text/position.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace rowmend {

// How fields are written on a line.
struct Syntax {
    std::string delimiter = ","; // Empty in a file of one column.
    char quote = '"';            // 0 where quote marks are plain text.
    char escape = 0;
    bool doublesQuotes = true;
    bool opensWithDelimiter = false;
    bool closesWithDelimiter = false;
    // A mark that stands after each record's last field, before the line end. Usually empty.
    std::string terminator;
    // PHP's rule: the escape protects only a quote, and stays in the value.
    bool keepsEscapes = false;
    // A field such as ="00123" is one value, kept with its marks, even if it holds the delimiter.
    bool hasFormulaQuotes = false;
    // Spaces may stand between a delimiter and an opening quote.
    bool padsQuotes = false;

    bool operator==(const Syntax&) const = default;
};

enum class MarginRole : std::uint8_t {
    Header,
    Title,
    Comment,
    Ruler,
    Blank,
    Units,
    Footnote,
    Trailer,
    Error
};

// A line above the first record or below the last. A header may take several.
struct MarginLine {
    MarginRole role = MarginRole::Title;
    ByteRange range;
    LineNumber firstLine = 1; // Below the records, it counts from 0 at the end of the body.
    Count lines = 1;
    std::string text;
};

// How the column names were made from the header's lines.
enum class HeaderDamage : std::uint8_t { None, Mended, NamesGuessed, Stacked };

struct Dialect {
    Syntax syntax;
    std::vector<std::string> columns; // Made up where the file has no header.
    bool omitsTrailingEmpties = false;
    bool isQuotedTwice = false; // Every quote mark of the file was doubled once too often.
    LineLimit wrappedAt;
    LineLimit cutAt;
    LineNumber headerLine = 0; // 0 where there is none.
    HeaderDamage headerDamage = HeaderDamage::None;
    std::vector<MarginLine> top;
    LineStart body;
    std::vector<MarginLine> bottom;

    std::size_t width() const { return columns.size(); }
    // Returns null where the file has no header.
    const MarginLine* header() const
    {
        const auto found = std::ranges::find(top, MarginRole::Header, &MarginLine::role);
        return found == top.end() ? nullptr : &*found;
    }
    LineNumber lastHeaderLine() const { return header() == nullptr ? 0 : headerLine + header()->lines - 1; }
    // Where the lines below the last record begin, in a text of that size.
    ByteOffset bodyEnd(ByteOffset textSize) const
    {
        return bottom.empty() ? textSize : bottom.front().range.begin;
    }
};

// What a person says of a file. It beats what is detected.
struct DialectChoices {
    std::optional<std::string> delimiter;
    std::optional<char> quote;  // 0 for none.
    std::optional<char> escape; // 0 for none.
    std::optional<LineNumber> headerLine;
    std::optional<std::size_t> columns;
    std::optional<LineNumber> headerLastLine; // Set where the names are joined from several lines.
    std::optional<std::size_t> unnamedColumn; // The header has no name for this column, counted from 1.
    // These follow from other options.
    bool unquotesLines = true;
    bool detectsHardWrap = true;
    bool detectsMargins = true; // False where every line below the header is meant as a record.
};

} // namespace rowmend

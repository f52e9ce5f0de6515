#pragma once

#include "engine/base/ascii.h"
#include "engine/base/position.h"
#include "engine/text/utf8.h"

#include <optional>
#include <vector>

namespace rowmend {

// Holds the width at which a program wrapped or cut all longer lines.
struct LineLimit {
    std::size_t width = 0; // It is 0 if there is no limit.
    bool countsBytes = false;

    bool isSet() const { return width > 0; }
    std::size_t lengthOf(std::string_view line) const
    {
        return countsBytes ? line.size() : countCharacters(line);
    }
    bool isReachedBy(std::string_view line) const
    {
        if (!isSet() || line.empty())
            return false;
        if (!countsBytes)
            return line.size() >= width && line.size() <= 4 * width && countCharacters(line) == width;
        // A program that counts bytes may stop before a character that would not fit.
        return line.size() == width ||
               (line.size() < width && line.size() + 2 >= width && !isAscii(line.back()));
    }
};

// Describes how fields are written on a line.
struct Syntax {
    std::string delimiter = ","; // It is empty in a file of one column.
    char quote = '"';            // It is 0 if quote marks are plain text.
    char escape = 0;
    bool doublesQuotes = true;
    bool opensWithDelimiter = false;
    bool closesWithDelimiter = false;
    // This mark follows each record's last field, before the line end. It is usually empty.
    std::string terminator;
    // Under PHP's rule the escape protects only a quote, and stays in the value.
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
    Error,
    OtherSection // Its text is left empty.
};

// Describes a line above the first record or below the last. A header may span several lines.
struct MarginLine {
    MarginRole role = MarginRole::Title;
    ByteRange range;
    LineNumber firstLine = 1; // Below the records, it counts from 0 at the end of the body.
    Count lines = 1;
    std::string text;
};

// Says how the column names were made from the header's lines.
enum class HeaderDamage : std::uint8_t { None, Mended, NamesGuessed, Stacked };

// Describes one of several tables in a file, with the titles above it.
struct FileSection {
    LineStart begin;
    LineStart end;
    LineNumber headerLine = 0;
    std::vector<std::string> columns;
    std::size_t width = 0; // No row of it has a value beyond this many fields.
    Count rows = 0;
};

struct Dialect {
    Syntax syntax;
    std::vector<std::string> columns; // The names are generated if the file has no header.
    bool omitsTrailingEmpties = false;
    bool isQuotedTwice = false; // Every quote mark of the file was doubled once too often.
    LineLimit wrappedAt;
    LineLimit cutAt;
    LineNumber headerLine = 0; // It is 0 if the file has no header.
    HeaderDamage headerDamage = HeaderDamage::None;
    std::vector<MarginLine> top;
    LineStart body;
    std::vector<MarginLine> bottom;
    std::vector<FileSection> sections; // It is empty unless the file has several tables.
    std::size_t section = 0;           // Only this one is read, counted from 1. It is 0 if none was chosen.

    std::size_t width() const { return columns.size(); }
    bool hasTopLine(MarginRole role) const { return std::ranges::count(top, role, &MarginLine::role) > 0; }
    // Returns null if the file has no header.
    const MarginLine* header() const
    {
        const auto found = std::ranges::find(top, MarginRole::Header, &MarginLine::role);
        return found == top.end() ? nullptr : &*found;
    }
    LineNumber lastHeaderLine() const { return header() == nullptr ? 0 : headerLine + header()->lines - 1; }
    // Returns the offset at which the lines below the last record begin.
    ByteOffset bodyEnd(ByteOffset textSize) const
    {
        return bottom.empty() ? textSize : bottom.front().range.begin;
    }
};

// Holds the user's settings for a file, which override what is detected.
struct DialectChoices {
    std::optional<std::string> delimiter;
    std::optional<char> quote;  // 0 means none.
    std::optional<char> escape; // 0 means none.
    std::optional<LineNumber> headerLine;
    std::optional<std::size_t> columns;
    std::optional<LineNumber> headerLastLine; // It is set if the names are joined from several lines.
    std::optional<std::size_t> unnamedColumn; // The header has no name for this column, counted from 1.
    std::optional<std::size_t> section;       // It counts from 1. With 0, the whole file is one table.
    // The remaining members are derived from other options.
    bool unquotesLines = true;
    bool detectsHardWrap = true;
    bool detectsMargins = true; // If it is false, every line below the header is meant as a record.
};

} // namespace rowmend

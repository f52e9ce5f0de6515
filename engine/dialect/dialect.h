#pragma once

#include "engine/text/position.h"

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

    bool operator==(const Syntax&) const = default;
};

enum class TopRole : std::uint8_t { Header, Title, Comment, Ruler, Blank, Units };

// A line above the first record. A header may take several.
struct TopLine {
    TopRole role = TopRole::Title;
    ByteRange range;
    LineNumber firstLine = 1;
    Count lines = 1;
    std::string text;
};

enum class HeaderDamage : std::uint8_t { None, Mended, NamesGuessed };

struct Dialect {
    Syntax syntax;
    std::vector<std::string> columns; // Made up where the file has no header.
    bool omitsTrailingEmpties = false;
    LineNumber headerLine = 0; // 0 where there is none.
    HeaderDamage headerDamage = HeaderDamage::None;
    std::vector<TopLine> top;
    LineStart body;

    std::size_t width() const { return columns.size(); }
};

// What a person says of a file. It beats what is detected.
struct DialectChoices {
    std::optional<std::string> delimiter;
    std::optional<char> quote;  // 0 for none.
    std::optional<char> escape; // 0 for none.
    std::optional<LineNumber> headerLine;
    std::optional<std::size_t> columns;
    bool unwrapLines = true;
};

} // namespace rowmend

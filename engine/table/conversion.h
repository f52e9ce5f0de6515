#pragma once

#include "engine/heal/record_values.h"
#include "engine/table/column_type.h"
#include "engine/table/date_format.h"

#include <map>

namespace rowmend {

// Says how a column's values are written. In a recipe, whatever is unset is detected for each file.
struct ValueFormat {
    std::vector<DateFormat> dateFormats; // The first that fits a value reads it.
    char decimalMark = 0;
    std::optional<char> groupMark; // 0 means that there is none.
    std::optional<std::vector<std::string>> nullWords;
    std::optional<bool> trims;
    bool rejectsLeadingZeros = false; // A number with a leading zero is a code, and does not convert.
    std::map<std::string, std::string, std::less<>> replacements; // They replace whole values.

    std::vector<std::string> patterns() const;
    // Trims the value and applies the replacements. Returns NULL for a word for missing.
    Value cleaned(std::string_view value) const;
    // This fast check returns true only if cleaned() would change nothing.
    bool leavesAsItIs(std::string_view value) const
    {
        const auto isPrintable = [](char c) { return c > ' ' && isAscii(c); };
        return !value.empty() && isPrintable(value.front()) && isPrintable(value.back()) &&
               replacements.empty() && !nullWords;
    }
    bool operator==(const ValueFormat&) const = default;
};

// Returns nothing unless the word is such as "yes", "FALSCH" or "1".
std::optional<bool> booleanNamed(std::string_view word);

struct Converted {
    Value value; // A misfit keeps its raw value.
    bool fits = true;
};

// Turns one column's values into ISO 8601, plain decimals or clean text. Checking, writing and the window
// all call apply(), so they cannot disagree.
struct Conversion {
    ColumnType type;
    ValueFormat format;
    std::string unit;     // Numbers may have this currency, or must have "%".
    std::string language; // It decides what a month's name means.
    // Only the table asked for the conversion. A value that it takes as it is, or that does not convert, is
    // left for the table's own checks.
    bool isLenient = false;
    bool writesBooleansAsDigits = false; // Every database takes 1 and 0.
    bool needsOffset = false;
    bool movesToUtc = false;
    bool isKey = false;  // Each instant is then written in one way only, since SQLite compares them as text.
    bool isCode = false; // The column stays text, since a number would lose digits.
    bool isAmbiguous = false; // The format is a guess.

    // The result may point into `scratch`.
    Converted apply(const Value& value, std::string& scratch) const;
    bool operator==(const Conversion&) const = default;
};

// The index is a column of the file. A column without a conversion keeps its values as they came.
using Conversions = std::vector<std::optional<Conversion>>;

} // namespace rowmend

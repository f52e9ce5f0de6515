#pragma once

#include "engine/base/ascii.h"
#include "engine/dialect/dialect.h"
#include "engine/heal/scan/column_forms.h"

#include <bitset>
#include <memory>
#include <set>

namespace rowmend {

using SumRows = std::set<std::string, std::less<>>;

// Holds what nearly all of a file's records have in common.
struct RecordTraits {
    std::size_t numberColumns = 0;
    bool firstIsFilled = false;
    std::size_t firstLength = 0;   // It is the first field's length if that is fixed and distinctive, or 0.
    std::size_t totalLabels = 0;   // This many rows of the sample have a label such as "North total".
    bool quotesDelimiters = false; // Several values hold the delimiter inside quotes.
    SumRows sumRows;
    // It is set if some records have their values in the wrong columns.
    std::shared_ptr<const ColumnForms> forms;
};

// Returns whether a digit stands anywhere but inside a word.
bool holdsNumber(std::string_view text);
// Returns whether the line holds invalid UTF-8, NUL, Ctrl-Z or mojibake, which a field count does not reveal.
bool hasOddBytes(std::string_view line);

// Flags lines that have a record's field count but may not be records, such as headers, totals and rulers. It
// runs on every line, so it errs towards suspicion and leaves the verdict to the solver.
class LineWatch {
public:
    LineWatch(const Dialect& dialect, const RecordTraits& traits);

    const RecordTraits& traits() const { return m_traits; }

    // A header glued to a line without delimiters leaves the field count right.
    bool endsInHeader(std::string_view line) const
    {
        return !m_header.empty() && line.size() > m_header.size() && line.back() == m_header.back() &&
               line.ends_with(m_header);
    }

    bool isSuspect(std::string_view line) const
    {
        if (endsInHeader(line) || (m_needsFullCheck && isUnusual(line)) ||
            (m_traits.firstLength > 0 && line.size() > m_traits.firstLength &&
             line[m_traits.firstLength] != m_syntax.delimiter[0]))
            return true;
        const std::size_t skip = line.size() > 2 && (line[0] == '"' || line[0] == '\'') ? 1 : 0;
        if (line.size() < 2 || m_watchedStarts[key(line[skip], line[skip + 1])]) {
            if (startsOddly(line))
                return true;
        }
        return m_traits.numberColumns > 0 && !isDigit(line[skip]) && !holdsNumber(line);
    }

private:
    static std::size_t key(char first, char second)
    {
        return (std::size_t{static_cast<unsigned char>(first)} << 8U) | static_cast<unsigned char>(second);
    }

    void watchStart(std::string_view word);
    std::string_view firstCell(std::string_view line) const;
    bool startsOddly(std::string_view line) const;
    bool isUnusual(std::string_view line) const;

    Syntax m_syntax;
    RecordTraits m_traits;
    LineLimit m_limit; // Lines were wrapped or cut at this width.
    bool m_isQuotedTwice;
    bool m_needsFullCheck; // Few files need isUnusual().
    std::string m_header;  // It is empty if a record could end in so short a header by chance.
    std::bitset<65536> m_watchedStarts;
    std::set<std::string, std::less<>> m_firstCells;
    std::set<std::string, std::less<>> m_firstWords;
};

} // namespace rowmend

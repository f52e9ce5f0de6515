#pragma once

#include "engine/dialect/survey.h"

#include <map>
#include <set>

namespace rowmend {

std::size_t countFilled(std::span<const std::string> cells);

// Describes the columns of a file's records, just enough to tell a record from a row of names.
class BodyTypes {
public:
    BodyTypes(const Survey& survey, std::size_t width);

    // Counts a row's cells in columns of numbers or codes: `data` look like the values, and `names` do not.
    struct Votes {
        std::size_t data = 0;
        std::size_t names = 0;
        std::size_t years = 0; // Years in columns of other numbers count here, and in `data` or `names`.
    };
    Votes vote(std::span<const std::string> cells) const;

    std::size_t rows() const { return m_rows; }
    bool anyTyped() const { return std::ranges::any_of(m_columns, &Column::typed); }
    bool isTyped(std::size_t column) const { return m_columns[column].typed(); }
    bool isAlwaysFilled(std::size_t column) const
    {
        return m_rows >= 3 && m_columns[column].present * 20 >= m_rows * 19;
    }
    // Returns whether the column is filled often enough to need a name.
    bool isUsed(std::size_t column) const { return m_columns[column].present * 5 > m_rows; }
    // Returns whether several values of the column have the shape of `value`.
    bool hasShapeOf(std::size_t column, std::string_view value) const;
    bool isFreeText(std::size_t column) const;
    // Returns whether every record has a distinct value in the column.
    bool isKey(std::size_t column) const;
    // Returns whether most rows have only one filled cell.
    bool isMostlyLabels() const { return m_isMostlyLabels; }
    // Returns how many columns that are always filled are empty in the row.
    std::size_t gapsIn(std::span<const std::string> cells) const;
    // Returns whether the row matches each column that has one pattern, such as two capitals or an address.
    bool followsPatterns(std::span<const std::string> cells) const;
    // Returns how many of the cells are frequent values of their own columns.
    std::size_t recurring(std::span<const std::string> cells) const;
    // Returns whether the row has far fewer filled cells than a record, like a title padded with delimiters.
    bool isSparse(std::span<const std::string> cells) const;

private:
    struct Column {
        std::size_t present = 0;
        std::size_t filled = 0; // Null markers do not count here.
        std::size_t years = 0;
        std::size_t withSpaces = 0;
        std::size_t numbers = 0;
        std::size_t withDigits = 0;
        std::set<std::string> shapes;
        std::set<std::string> patterns; // At most two are kept.
        std::map<std::string, std::size_t, std::less<>> values;

        void add(std::string_view cell);
        bool holdsYears() const { return years * 10 >= filled * 3 && (years >= 2 || filled == 1); }
        bool numeric() const { return numbers > 0 && numbers * 10 >= filled * 7; }
        bool typed() const
        {
            return numeric() ||
                   (withDigits >= 2 && withDigits * 10 >= filled * 9 && shapes.size() * 2 <= filled);
        }
    };

    std::vector<Column> m_columns;
    std::size_t m_rows = 0;
    std::size_t m_usedColumns = 0;
    bool m_isMostlyLabels = false;
};

} // namespace rowmend

#pragma once

#include "engine/dialect/survey.h"

#include <map>
#include <set>

namespace rowmend {

std::size_t countFilled(std::span<const std::string> cells);

// What the columns of a file's records look like: just enough to tell a record from a row of names.
class BodyTypes {
public:
    BodyTypes(const Survey& survey, std::size_t width);

    // Cells in columns of numbers or codes that look like that column's values, and those that do not.
    struct Votes {
        std::size_t data = 0;
        std::size_t names = 0;
        std::size_t years = 0; // Years in columns of other numbers. They are counted in one of the above too.
    };
    Votes vote(std::span<const std::string> cells) const;

    std::size_t rows() const { return m_rows; }
    bool anyTyped() const;
    bool isTyped(std::size_t column) const { return m_columns[column].typed(); }
    bool isAlwaysFilled(std::size_t column) const
    {
        return m_rows >= 3 && m_columns[column].present * 20 >= m_rows * 19;
    }
    // Whether it is filled often enough to need a name.
    bool isUsed(std::size_t column) const { return m_columns[column].present * 5 > m_rows; }
    // Whether several values of the column are written as this one is.
    bool hasShapeOf(std::size_t column, std::string_view value) const;
    bool isFreeText(std::size_t column) const;
    // Whether every record has its own value there.
    bool isKey(std::size_t column) const;
    // Whether most rows have only one filled cell.
    bool isMostlyLabels() const { return m_isMostlyLabels; }
    // How many columns that are always filled are empty in the row.
    std::size_t gapsIn(std::span<const std::string> cells) const;
    // Whether the row shares the pattern of each column that has one, such as two capitals or a mail address.
    bool followsPatterns(std::span<const std::string> cells) const;
    // How many of the cells are frequent values of their own columns.
    std::size_t recurring(std::span<const std::string> cells) const;
    // Whether the row has far fewer filled cells than a record has, like a title padded with delimiters.
    bool isSparse(std::span<const std::string> cells) const;

private:
    struct Column {
        std::size_t present = 0;
        std::size_t filled = 0; // With a value other than a null marker.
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

#pragma once

#include "engine/dialect/survey.h"

#include <map>
#include <set>

namespace rowmend {

// What the columns of a file's records look like: just enough to tell a record from a row of names.
class BodyTypes {
public:
    BodyTypes(const Survey& survey, std::size_t width);

    // Cells in columns of numbers or codes that look like that column's values, and those that do not.
    struct Votes {
        std::size_t data = 0;
        std::size_t names = 0;
    };
    Votes vote(std::span<const std::string> cells) const;

    std::size_t rows() const { return m_rows; }
    bool anyTyped() const;
    bool isTyped(std::size_t column) const { return m_columns[column].typed(); }
    bool isAlwaysFilled(std::size_t column) const
    {
        return m_rows >= 3 && m_columns[column].filled == m_rows;
    }
    // How many of the cells are frequent values of their own columns.
    std::size_t recurring(std::span<const std::string> cells) const;
    // Whether the row has far fewer filled cells than a record has, like a title padded with delimiters.
    bool isSparse(std::span<const std::string> cells) const;

private:
    struct Column {
        std::size_t filled = 0;
        std::size_t numbers = 0;
        std::size_t withDigits = 0;
        std::set<std::string> shapes;
        std::map<std::string, std::size_t, std::less<>> values;

        bool numeric() const { return numbers > 0 && numbers * 10 >= filled * 7; }
        bool typed() const
        {
            return numeric() ||
                   (withDigits >= 2 && withDigits * 10 >= filled * 9 && shapes.size() * 2 <= filled);
        }
    };

    std::vector<Column> m_columns;
    std::size_t m_rows = 0;
};

} // namespace rowmend

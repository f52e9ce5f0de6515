#pragma once

#include "tests/support/healed.h"

namespace rowmend::test {

// An invented table of orders with its header: id, day, customer, qty, note, amount, status.
// No value holds a delimiter, a quote or a line break.
Table orders(std::size_t count, unsigned seed = 1);
inline constexpr std::size_t noteColumn = 4;

std::string joined(const Record& record, std::string_view delimiter = ",");
// One string for each record, without line ends, to be damaged and then put together.
std::vector<std::string> linesOf(const Table& table, std::string_view delimiter = ",");
std::string fileOf(const std::vector<std::string>& lines, std::string_view ending = "\n");
inline std::string fileOf(const Table& table, std::string_view delimiter = ",")
{
    return fileOf(linesOf(table, delimiter));
}

// Valid RFC 4180, with quotes where they are needed or everywhere.
std::string validCsv(const Table& table, char delimiter = ',', bool quoteAll = false,
                     std::string_view ending = "\n");

// Trims each value, and makes each run of white space one space.
Record withSingleSpaces(Record record);
Table without(Table table, std::size_t row);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string gzipped(std::string_view text);
std::string gunzipped(const std::string& path);

} // namespace rowmend::test

#pragma once

#include "engine/table/conversion.h"

#include <deque>

namespace rowmend {

// Converts the records of one piece at a time. Each thread needs its own.
class RecordConverter {
public:
    // `conversions` may be null, for none.
    RecordConverter(const Inspection& inspection, std::shared_ptr<const Conversions> conversions);

    // What the other methods return is valid until the next call.
    void convert(const Piece& piece);
    std::size_t recordCount() const { return m_recordCount; }
    Value raw(std::size_t record, std::size_t column) const { return m_records[record].raw[column]; }
    const Converted& at(std::size_t record, std::size_t column) const
    {
        return m_records[record].converted[column];
    }
    // Returns the value in a form that is the same for equal numbers, such as 1.5 and 1.50.
    Value comparable(std::size_t record, std::size_t column) const;

    // Appends the records as RFC 4180, each followed by `suffix` and LF. An empty `columns` means all. If
    // `emptyIsNull` is set for one of them, an empty value loses its quotes.
    void appendCsv(std::string& out, char delimiter, std::span<const std::size_t> columns = {},
                   const std::vector<bool>& emptyIsNull = {}, std::string_view suffix = {}) const;
    // Appends each value that a conversion has changed, with its place. Delivery ids depend on this text.
    void appendChanges(std::string& out, ByteOffset offset) const;

private:
    struct Record {
        std::vector<Value> raw;
        std::vector<Converted> converted;
        std::vector<std::string> scratch;
        std::vector<std::string> copies; // They hold the raw values of a record that another one follows.
    };

    void add(std::span<const Value> values, bool isLast);

    RecordValues m_values;
    std::shared_ptr<const Conversions> m_conversions;
    std::deque<Record> m_records;
    std::size_t m_recordCount = 0;
};

} // namespace rowmend

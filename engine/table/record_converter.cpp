#include "engine/table/record_converter.h"

#include "engine/heal/model/healed_form.h"
#include "engine/table/decimal.h"

namespace rowmend {

RecordConverter::RecordConverter(const Inspection& inspection, std::shared_ptr<const Conversions> conversions)
    : m_values(inspection),
      m_conversions(conversions ? std::move(conversions)
                                : std::make_shared<Conversions>(inspection.dialect().width()))
{
}

void RecordConverter::convert(const Piece& piece)
{
    m_recordCount = 0;
    m_values.forEachRecord(piece, [this, count = piece.records()](std::span<const Value> values) {
        add(values, std::cmp_equal(m_recordCount + 1, count));
    });
}

void RecordConverter::add(std::span<const Value> values, bool isLast)
{
    const Conversions& conversions = *m_conversions;
    if (m_recordCount == m_records.size())
        m_records.push_back({.converted = std::vector<Converted>(conversions.size()),
                             .scratch = std::vector<std::string>(conversions.size())});
    Record& record = m_records[m_recordCount++];
    record.raw.assign(values.begin(), values.end());
    record.raw.resize(conversions.size());
    record.copies.resize(isLast ? 0 : conversions.size());
    for (std::size_t column = 0; column < conversions.size(); ++column) {
        Value& raw = record.raw[column];
        if (raw && !isLast)
            raw = record.copies[column] = *raw;
        const std::optional<Conversion>& conversion = conversions[column];
        record.converted[column] =
            conversion ? conversion->apply(raw, record.scratch[column]) : Converted{raw};
    }
}

Value RecordConverter::comparable(std::size_t record, std::size_t column) const
{
    const std::optional<Conversion>& conversion = (*m_conversions)[column];
    const auto& [value, fits] = at(record, column);
    if (!value || !fits || !conversion)
        return value;
    // A value stays the same when its column is widened to more decimals, or from date to timestamp.
    constexpr std::string_view midnight = "T00:00:00";
    if (conversion->type.base == ColumnType::Base::Timestamp && !conversion->isLenient &&
        value->ends_with(midnight))
        return value->substr(0, value->size() - midnight.size());
    return conversion->type.isNumber() ? withoutTrailingZeros(*value) : value;
}

void RecordConverter::appendCsv(std::string& out, char delimiter, std::span<const std::size_t> columns,
                                const std::vector<bool>& emptyIsNull, std::string_view suffix) const
{
    const std::size_t width = columns.empty() ? m_conversions->size() : columns.size();
    // Most readers skip an empty line, so a lone empty value is written as two quotes.
    const bool isLone = width == 1 && suffix.empty();
    // A converted number or date has only these characters, and so needs no quotes.
    const bool isSafeDelimiter = !isDigit(delimiter) && !isLetter(delimiter) && !contains("+-.:", delimiter);
    for (std::size_t record = 0; record < m_recordCount; ++record) {
        const std::vector<Converted>& values = m_records[record].converted;
        for (std::size_t place = 0; place < width; ++place) {
            const std::size_t column = columns.empty() ? place : columns[place];
            const auto& [value, fits] = values[column];
            const std::optional<Conversion>& conversion = (*m_conversions)[column];
            const bool isEmptyText =
                (value ? value->empty() : isLone) && (emptyIsNull.empty() || !emptyIsNull[place]);
            if (value && fits && isSafeDelimiter && conversion && !conversion->isLenient &&
                conversion->type.base != ColumnType::Base::Text)
                out += *value;
            else
                appendCsvValue(out, value.value_or(""), delimiter, isEmptyText);
            out += delimiter;
        }
        out.pop_back();
        out.append(suffix) += '\n';
    }
}

void RecordConverter::appendChanges(std::string& out, ByteOffset offset) const
{
    for (std::size_t record = 0; record < m_recordCount; ++record) {
        for (std::size_t column = 0; column < m_conversions->size(); ++column) {
            if (const Value value = comparable(record, column); value != raw(record, column))
                out.append(std::to_string(offset) + ':' + std::to_string(column) + '=')
                    .append(value.value_or("")) += '\n';
        }
    }
}

} // namespace rowmend

#include "engine/table/record_converter.h"

#include "engine/heal/model/healed_form.h"
#include "engine/table/decimal.h"

namespace rowmend {
namespace {

// Appends the values, each with a delimiter after it. If one may need quotes, it appends nothing and returns
// false. Searching the whole line once is much quicker than searching each short value.
template <typename ValueAt>
bool appendUnquoted(std::string& out, std::size_t width, const ValueAt& valueAt, char delimiter,
                    const ByteSet<4>& special)
{
    const std::size_t start = out.size();
    std::size_t end = start + width;
    for (std::size_t place = 0; place < width; ++place) {
        const Value& value = valueAt(place);
        if (value && value->empty())
            return false;
        end += value ? value->size() : 0;
    }
    out.resize(end + special.maskBytes, delimiter == ' ' ? '_' : ' ');
    char* next = out.data() + start;
    for (std::size_t place = 0; place < width; ++place) {
        if (const Value& value = valueAt(place))
            next = std::ranges::copy(*value, next).out;
        *next++ = delimiter;
    }
    int found = 0;
    for (std::size_t at = start; at < end; at += special.maskBytes)
        found += std::popcount(special.maskAt(out.data() + at));
    const bool isPlain = std::cmp_equal(found, width);
    out.resize(isPlain ? end : start);
    return isPlain;
}

} // namespace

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
        // Building the result in place spares a copy, which would stall the processor.
        new (&record.converted[column])
            Converted(conversion ? conversion->apply(raw, record.scratch[column]) : Converted{raw});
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

[[gnu::flatten]] void RecordConverter::appendCsv(std::string& out, char delimiter,
                                                 std::span<const std::size_t> columns,
                                                 const std::vector<bool>& emptyIsNull,
                                                 std::string_view suffix) const
{
    const std::size_t width = columns.empty() ? m_conversions->size() : columns.size();
    // Most readers skip an empty line, so a lone empty value is written as two quotes.
    const bool isLone = width == 1 && suffix.empty();
    const ByteSet<4> special({delimiter, '"', '\n', '\r'});
    for (std::size_t record = 0; record < m_recordCount; ++record) {
        const std::vector<Converted>& values = m_records[record].converted;
        const auto valueAt = [&](std::size_t place) -> const Value& {
            return values[columns.empty() ? place : columns[place]].value;
        };
        if (isLone || !appendUnquoted(out, width, valueAt, delimiter, special)) {
            for (std::size_t place = 0; place < width; ++place) {
                const Value& value = valueAt(place);
                const bool isEmptyText =
                    (value ? value->empty() : isLone) && (emptyIsNull.empty() || !emptyIsNull[place]);
                appendCsvValue(out, value.value_or(""), delimiter, isEmptyText);
                out += delimiter;
            }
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

#include "engine/heal/recut.h"

#include "engine/heal/healed_form.h"
#include "engine/heal/record_values.h"
#include "engine/text/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/error.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

#include <algorithm>

namespace rowmend {
namespace {

bool isText(std::string_view bytes)
{
    return isValidUtf8(bytes) && !contains(bytes, '\0');
}

// Bytes that are not UTF-8 are read in the file's other encoding, and what is left shows as U+FFFD.
std::string asText(std::string bytes, const Origin& origin)
{
    if (!isValidUtf8(bytes) && !origin.encoding.strayEncoding.empty())
        bytes = Decoder(origin.encoding.strayEncoding).decode(bytes);
    std::string text;
    for (std::size_t at = 0; at < bytes.size();) {
        const int character = readCodePoint(bytes, at);
        appendCodePoint(text, character <= 0 ? U'\uFFFD' : static_cast<char32_t>(character));
    }
    return text;
}

// One record with all the fields that the text has.
Reading readAsOne(const Review& review, std::string_view text, LineNumber line, std::size_t& found)
{
    const Dialect& dialect = review.dialect();
    const FieldParser& parser = review.inspection().parser();
    std::vector<Field> fields;
    parser.split(text, fields);
    if (fields.empty() || (dialect.omitsTrailingEmpties && fields.size() < dialect.width()))
        fields.resize(dialect.width());
    found = fields.size();
    const Block block = review.blockAt(review.blockOfLine(line));
    if (const auto& order = block.section->order; order.size() == found) {
        const std::vector<Field> asWritten = fields;
        for (std::size_t position = 0; position < found; ++position)
            fields[order[position]] = asWritten[position];
    }
    Reading reading{.kind = Kind::EditedRecord, .recordCount = 1};
    appendHealedRecord(reading.records, fields, parser);
    return reading;
}

} // namespace

Decision recut(const Review& review, Stretch lines)
{
    const std::string raw = review.inspection().text().read(lines.range());
    std::size_t found = 0;
    Reading reading = readAsOne(review, withoutLineEnd(raw), lines.begin.line, found);
    const std::size_t width = review.dialect().width();
    Decision decision{.range = lines.range(),
                      .firstLine = lines.begin.line,
                      .lastLine = lines.end.line - 1,
                      .doubt = Doubt::Recut,
                      .fieldsFound = static_cast<Count>(found)};
    if (found != width && raw.find_first_not_of("\r\n") == std::string::npos) {
        decision.kind = Kind::BlankLine;
        decision.state = State::Applied;
        decision.readings = {{.kind = Kind::BlankLine}};
    } else if (found != width) {
        decision.kind = found < width ? Kind::MissingField : Kind::TooManyFields;
    } else if (!isText(raw)) {
        decision.kind = contains(raw, '\0') ? Kind::NulBytes : Kind::WrongEncoding;
    } else {
        decision.kind = Kind::EditedRecord;
        decision.state = State::Edited;
        decision.readings = {std::move(reading)};
    }
    decision.kinds = {decision.kind};
    return decision;
}

std::vector<Cell> cellsIn(const Review& review, ByteRange range, LineNumber line)
{
    const Text& source = review.inspection().text();
    const std::string text = asText(source.read(range), source.origin());
    std::size_t found = 0;
    std::vector<Cell> cells;
    RecordValues(review.inspection())
        .forEachRecord(readAsOne(review, withoutLineEnd(text), line, found),
                       [&](std::span<const Value> values) {
                           for (const Value& value : values)
                               cells.push_back({std::string(value.value_or("")), !value});
                       });
    return cells;
}

Reading editedReading(const CellRows& records, const Dialect& dialect)
{
    const auto fits = [&](const std::vector<Cell>& record) {
        return record.size() == dialect.width() && std::ranges::all_of(record, isText, &Cell::text);
    };
    if (records.empty() || !std::ranges::all_of(records, fits))
        throw Error(Problem::EditDoesNotFit, std::to_string(dialect.width()));
    Reading reading{.kind = Kind::EditedRecord, .recordCount = std::ssize(records)};
    for (const std::vector<Cell>& record : records) {
        for (const Cell& cell : record) {
            appendCsvValue(reading.records, cell.text, ',', cell.text.empty() && !cell.null);
            reading.records += ',';
        }
        reading.records.back() = '\n';
    }
    return reading;
}

} // namespace rowmend

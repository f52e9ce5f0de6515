#include "engine/heal/recut.h"

#include "engine/base/ascii.h"
#include "engine/heal/errors.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/record_values.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

#include <algorithm>

namespace rowmend {
namespace {

bool isText(std::string_view bytes)
{
    return isValidUtf8(bytes) && !contains(bytes, '\0');
}

// Decodes invalid UTF-8 with the file's stray encoding, and replaces what remains invalid by U+FFFD.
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

// Returns one record with all the fields that the text has, and sets `found` to their number.
RepairCandidate readAsOne(const Review& review, std::string_view text, LineNumber line, std::size_t& found)
{
    const Dialect& dialect = review.dialect();
    const FieldParser& parser = review.inspection().parser();
    std::vector<Field> fields;
    parser.split(text, fields);
    if (fields.empty() || (dialect.omitsTrailingEmpties && fields.size() < dialect.width()))
        fields.resize(dialect.width());
    found = fields.size();
    review.blockAt(review.blockOfLine(line)).section->reorder(fields);
    RepairCandidate candidate{.kind = Kind::EditedRecord, .recordCount = 1};
    appendHealedRecord(candidate.records, fields, parser);
    return candidate;
}

} // namespace

Decision recut(const Review& review, Stretch lines)
{
    const std::string raw = review.inspection().text().read(lines.range());
    std::size_t found = 0;
    RepairCandidate candidate = readAsOne(review, withoutLineEnd(raw), lines.begin.line, found);
    const std::size_t width = review.dialect().width();
    Decision decision{.range = lines.range(),
                      .firstLine = lines.begin.line,
                      .lastLine = lines.end.line - 1,
                      .holdReason = HoldReason::Recut,
                      .fieldsFound = static_cast<Count>(found)};
    if (found != width && raw.find_first_not_of("\r\n") == std::string::npos) {
        decision.kind = Kind::BlankLine;
        decision.state = State::Applied;
        decision.candidates = {{.kind = Kind::BlankLine}};
    } else if (found != width) {
        decision.kind = found < width ? Kind::MissingField : Kind::TooManyFields;
    } else if (!isText(raw)) {
        decision.kind = contains(raw, '\0') ? Kind::NulBytes : Kind::WrongEncoding;
    } else {
        decision.kind = Kind::EditedRecord;
        decision.state = State::Edited;
        decision.candidates = {std::move(candidate)};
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

RepairCandidate editedReading(const CellRows& records, const Dialect& dialect)
{
    const auto fits = [&](const std::vector<Cell>& record) {
        return record.size() == dialect.width() && std::ranges::all_of(record, isText, &Cell::text);
    };
    if (records.empty() || !std::ranges::all_of(records, fits))
        throw Error(HealError::EditDoesNotFit, std::to_string(dialect.width()));
    RepairCandidate candidate{.kind = Kind::EditedRecord, .recordCount = std::ssize(records)};
    for (const std::vector<Cell>& record : records) {
        for (const Cell& cell : record) {
            appendCsvValue(candidate.records, cell.text, ',', cell.text.empty() && !cell.null);
            candidate.records += ',';
        }
        candidate.records.back() = '\n';
    }
    return candidate;
}

} // namespace rowmend

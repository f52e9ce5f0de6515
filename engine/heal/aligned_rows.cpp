#include "engine/heal/aligned_rows.h"

#include "engine/base/ascii.h"
#include "engine/heal/model/healed_form.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t longestShown = 256 * kibibyte;

std::vector<Cell> toCells(std::span<const Field> fields, const FieldParser& parser)
{
    std::vector<Cell> cells;
    cells.reserve(fields.size());
    for (Field field : fields) {
        field.raw = field.raw.substr(0, longestShown);
        std::string value = parser.value(field);
        const bool null = value.empty() && !field.quoted;
        cells.push_back({std::move(value), null});
    }
    return cells;
}

} // namespace

std::vector<std::vector<Cell>> cellsOf(const Piece& piece, const Review& review)
{
    if (piece.fate == Fate::Header) {
        std::vector<Cell> names;
        for (const std::string& name : review.dialect().columns)
            names.push_back({name, false});
        return {names};
    }
    if (piece.decision == nullptr)
        return {toCells(piece.fields, review.inspection().parser())};
    return piece.fate == Fate::Quarantined ? std::vector<std::vector<Cell>>()
                                           : cellsOf(piece.decision->candidates.front());
}

int damagedColumnOf(const Decision& decision, std::string_view raw)
{
    if (decision.column() >= 0 || decision.candidates.empty() ||
        !decision.kinds.intersects({Kind::WrongEncoding, Kind::Mojibake}))
        return decision.column();
    for (const std::vector<Cell>& record : cellsOf(decision.candidates.front())) {
        const auto changed = std::ranges::find_if(record, [&](const Cell& cell) {
            return !std::ranges::all_of(cell.text, isAscii) && !contains(raw, cell.text);
        });
        if (changed != record.end())
            return static_cast<int>(changed - record.begin());
    }
    return -1;
}

std::vector<std::vector<Cell>> cellsOf(const RepairCandidate& candidate)
{
    std::vector<std::vector<Cell>> records;
    std::vector<Field> fields;
    forEachHealedRecord(candidate.records, fields, [&](std::span<const Field> record) {
        records.push_back(toCells(record, healedParser()));
    });
    return records;
}

std::vector<AlignedRow> alignedRows(const Review& review, LineNumber first, Count count)
{
    const LineNumber end = first + count;
    std::vector<AlignedRow> rows;
    TextBuffer buffer;
    for (std::size_t block = review.blockOfLine(first);
         block < review.blockCount() && review.blockAt(block).begin.line < end; ++block) {
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            if (piece.firstLine + piece.lines <= first)
                return true;
            AlignedRow row{.line = piece.firstLine,
                           .offset = piece.range.begin,
                           .fate = piece.fate,
                           .pieceRange = piece.range,
                           .pieceFirstLine = piece.firstLine,
                           .pieceLastLine = piece.firstLine + piece.lines - 1,
                           .decision = piece.decision != nullptr ? std::make_shared<Decision>(*piece.decision)
                                                                 : nullptr};
            forEachLine(piece.raw, [&](std::string_view line) {
                if (row.line >= first && row.line < end) {
                    AlignedRow& added = rows.emplace_back(row);
                    added.raw = withoutLineEnd(line).substr(0, longestShown);
                    added.cut = withoutLineEnd(line).size() > longestShown;
                    if (row.line == piece.firstLine)
                        added.records = cellsOf(piece, review);
                }
                ++row.line;
                row.offset += line.size();
            });
            return row.line < end;
        });
    }
    return rows;
}

} // namespace rowmend

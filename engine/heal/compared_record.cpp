#include "engine/heal/compared_record.h"

#include "engine/heal/review_search.h"
#include "engine/text/lines.h"

#include <algorithm>
#include <iterator>

namespace rowmend {
namespace {

struct WrittenField {
    std::string written;
    std::string value;
};

std::vector<WrittenField> writtenFieldsOf(const Review& review, const Piece& piece)
{
    const FieldParser& parser = review.inspection().parser();
    std::vector<Field> fields(piece.fields.begin(), piece.fields.end());
    if (piece.fate != Fate::Clean || piece.decision != nullptr) {
        parser.split(withoutLineEnd(piece.raw), fields);
        review.blockAt(review.blockOfLine(piece.firstLine)).section->reorder(fields);
    }
    std::vector<WrittenField> written;
    for (const Field& field : fields) {
        const std::string quote(field.quoted ? 1 : 0, parser.syntax().quote);
        written.push_back({std::string(quote).append(field.raw).append(quote), parser.value(field)});
    }
    return written;
}

std::vector<Cell> healedCellsOf(const Piece& piece, std::span<const WrittenField> written,
                                std::optional<std::size_t> candidate)
{
    std::vector<Cell> cells;
    if (piece.decision == nullptr) {
        for (const WrittenField& field : written)
            cells.push_back({field.value, field.written.empty()});
    } else if ((candidate || piece.fate != Fate::Quarantined) &&
               candidate.value_or(0) < piece.decision->candidates.size()) {
        for (std::vector<Cell>& record : cellsOf(piece.decision->candidates[candidate.value_or(0)]))
            std::ranges::move(record, std::back_inserter(cells));
    }
    return cells;
}

using FieldPair = std::pair<std::size_t, std::size_t>;

// Returns the longest common subsequence of the raw and the healed values.
std::vector<FieldPair> unchangedPairs(std::span<const WrittenField> raw, std::span<const Cell> healed)
{
    const auto same = [&](std::size_t left, std::size_t right) {
        return raw[left].value == healed[right].text;
    };
    std::vector<FieldPair> pairs;
    std::size_t start = 0;
    for (; start < std::min(raw.size(), healed.size()) && same(start, start); ++start)
        pairs.emplace_back(start, start);
    std::size_t left = raw.size();
    std::size_t right = healed.size();
    while (left > start && right > start && same(left - 1, right - 1))
        pairs.emplace_back(--left, --right);

    constexpr std::size_t mostCompared = 16'000'000; // The shorter side's length then fits 16 bits.
    const std::size_t stride = right - start + 1;
    if ((left - start + 1) * stride <= mostCompared) {
        std::vector<std::uint16_t> table((left - start + 1) * stride);
        const auto best = [&](std::size_t row, std::size_t column) -> std::uint16_t& {
            return table[((row - start) * stride) + column - start];
        };
        for (std::size_t row = start; row < left; ++row) {
            for (std::size_t column = start; column < right; ++column)
                best(row + 1, column + 1) = same(row, column)
                                                ? static_cast<std::uint16_t>(best(row, column) + 1)
                                                : std::max(best(row, column + 1), best(row + 1, column));
        }
        while (left > start && right > start) {
            if (same(left - 1, right - 1))
                pairs.emplace_back(--left, --right);
            else if (best(left - 1, right) >= best(left, right - 1))
                --left;
            else
                --right;
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<ComparedField> sideBySide(std::span<const WrittenField> raw, std::span<const Cell> healed,
                                      std::size_t width)
{
    std::vector<ComparedField> fields;
    std::size_t left = 0;
    std::size_t right = 0;
    // Pairs the fields before these ends. The last value takes all the remaining raw fields.
    const auto takeUntil = [&](std::size_t leftEnd, std::size_t rightEnd) {
        for (; right < rightEnd; ++right) {
            ComparedField field{.record = static_cast<int>(right / width),
                                .column = static_cast<int>(right % width),
                                .healed = healed[right]};
            while (left < leftEnd && (field.raw.empty() || right + 1 == rightEnd))
                field.raw.push_back(raw[left++].written);
            field.differs = field.raw.empty()
                                ? !field.healed->null
                                : field.raw.size() > 1 || raw[left - 1].value != field.healed->text;
            fields.push_back(std::move(field));
        }
        for (; left < leftEnd; ++left)
            fields.push_back({.record = fields.empty() ? 0 : fields.back().record,
                              .raw = {raw[left].written},
                              .differs = true});
    };
    for (const auto& [rawAt, healedAt] : unchangedPairs(raw, healed)) {
        takeUntil(rawAt, healedAt);
        takeUntil(rawAt + 1, healedAt + 1);
    }
    takeUntil(raw.size(), healed.size());
    return fields;
}

std::vector<ComparedField> rawAlone(std::span<const WrittenField> raw, std::size_t width)
{
    std::vector<ComparedField> fields(std::max(raw.size(), width));
    for (std::size_t index = 0; index < fields.size(); ++index) {
        fields[index].column = index < width ? static_cast<int>(index) : -1;
        fields[index].differs = index >= std::min(raw.size(), width);
        if (index < raw.size())
            fields[index].raw = {raw[index].written};
    }
    return fields;
}

} // namespace

std::vector<ComparedField> compareRecord(const Review& review, LineNumber line,
                                         std::optional<std::size_t> candidate)
{
    std::vector<ComparedField> fields;
    visitPieceAt(review, line, [&](const Piece& piece) {
        const std::vector<WrittenField> raw = writtenFieldsOf(review, piece);
        const std::vector<Cell> healed = healedCellsOf(piece, raw, candidate);
        const std::size_t width = review.dialect().width();
        fields = healed.empty() ? rawAlone(raw, width) : sideBySide(raw, healed, width);
    });
    return fields;
}

} // namespace rowmend

#include "engine/jobs/review/reading_reasons.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/dialect/value_shape.h"
#include "engine/heal/record_values.h"

#include <algorithm>
#include <map>
#include <set>

namespace rowmend {
namespace {

// A higher weight is stronger evidence. From Longer on, it counts against the candidate.
enum class Weight : std::uint8_t {
    None,
    UsualForm,
    OftenEmpty,
    SeenValue,
    Number,
    Longer,
    OddForm,
    NeverEmpty,
    NoNumber
};

struct Reason {
    Weight weight = Weight::None;
    QString text;
};

std::vector<Cell> ownedCells(std::span<const Value> values)
{
    std::vector<Cell> cells;
    for (const Value& value : values)
        cells.push_back({std::string(value.value_or("")), !value});
    return cells;
}

QString abbreviatedValue(std::string_view value)
{
    constexpr qsizetype longest = 22;
    const QString text = toQt(value.substr(0, 8 * longest)).simplified();
    return text.size() <= longest ? text : text.left(longest - 1) + u'…';
}

Reason reasonAbout(const std::string& value, std::size_t column, const CellRows& near, const Dialect& dialect)
{
    const QString name = abbreviatedValue(dialect.columns[column]);
    Count filled = 0;
    Count numbers = 0;
    Count same = 0;
    std::size_t longest = 0;
    std::set<std::string> shapes;
    for (const std::vector<Cell>& record : near) {
        const std::string& other = record[column].text;
        same += other == value ? 1 : 0;
        longest = std::max(longest, other.size());
        if (!other.empty()) {
            ++filled;
            numbers += isNumberLike(other) ? 1 : 0;
            shapes.insert(coarseShape(other));
        }
    }
    if (value.empty() && same == 0)
        return {Weight::NeverEmpty, Messages::tr("%1 would be empty, unlike the records nearby").arg(name)};
    if (value.empty())
        return {Weight::OftenEmpty, Messages::tr("%1 is then empty, as in %2 of %3 records nearby")
                                        .arg(name, numberText(same), numberText(std::ssize(near)))};
    if (filled == 0)
        return {Weight::OddForm,
                Messages::tr("%1 would be “%2”, but is empty nearby").arg(name, abbreviatedValue(value))};
    if (numbers == filled && !isNumberLike(value))
        return {Weight::NoNumber,
                Messages::tr("%1 would be “%2”, not a number or date").arg(name, abbreviatedValue(value))};
    const bool usualForm = shapes.contains(coarseShape(value));
    if (constexpr Count valuesPerShape = 8; !usualForm && std::ssize(shapes) * valuesPerShape <= filled &&
                                            !contains(value, dialect.syntax.delimiter))
        return {
            Weight::OddForm,
            Messages::tr("%1 would be “%2”, unlike its values nearby").arg(name, abbreviatedValue(value))};
    if (value.size() > 2 * longest)
        return {Weight::Longer, Messages::tr("%1 would be far longer than it is nearby").arg(name)};
    if (numbers == filled && usualForm)
        return {Weight::Number, Messages::tr("%1 is then a number or date, as it is nearby").arg(name)};
    if (same > 0)
        return {Weight::SeenValue,
                Messages::tr("%1 is then “%2”, as in other records").arg(name, abbreviatedValue(value))};
    return usualForm ? Reason{Weight::UsualForm, Messages::tr("%1 then has its usual form").arg(name)}
                     : Reason();
}

} // namespace

CellRows cleanRecordsNear(const Review& review, LineNumber line, std::size_t most)
{
    std::map<std::pair<Count, LineNumber>, std::vector<Cell>> byDistance;
    RecordValues values(review.inspection());
    TextBuffer buffer;
    const std::size_t middle = review.blockOfLine(line);
    const auto reach = static_cast<Count>(most) + 50;
    // Before the first block, the index wraps round below zero and is passed over.
    for (const std::size_t block : {middle, middle - 1, middle + 1}) {
        if (block >= review.blockCount() || byDistance.size() >= most)
            continue;
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            const Count distance = std::abs(piece.firstLine - line);
            if (piece.decision == nullptr && distance > 0 && distance <= reach)
                values.forEachRecord(piece, [&](std::span<const Value> record) {
                    byDistance[{distance, piece.firstLine}] = ownedCells(record);
                });
            return piece.firstLine < line + reach;
        });
    }
    CellRows records;
    for (auto next = byDistance.begin(); next != byDistance.end() && records.size() < most; ++next)
        records.push_back(std::move(next->second));
    return records;
}

QStringList readingReasons(const Review& review, const Decision& decision)
{
    constexpr std::size_t mostNear = 200;
    constexpr std::size_t fewestNear = 5;
    const CellRows near = cleanRecordsNear(review, decision.firstLine, mostNear);
    CellRows candidates; // Each row holds one candidate's records, end to end.
    for (const RepairCandidate& candidate : decision.candidates) {
        std::vector<Cell>& cells = candidates.emplace_back();
        RecordValues(review.inspection()).forEachRecord(candidate, [&](std::span<const Value> record) {
            std::ranges::move(ownedCells(record), std::back_inserter(cells));
        });
    }
    QStringList reasons;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const std::vector<Cell>& cells = candidates[index];
        Reason favour;
        Reason against;
        for (std::size_t at = 0; at < cells.size() && near.size() >= fewestNear; ++at) {
            const std::size_t column = at % review.dialect().width();
            const auto differs = [&](const std::vector<Cell>& other) {
                return at >= other.size() || other[at].text != cells[at].text;
            };
            const int mended = decision.candidates[index].column;
            const int reach = decision.kind == Kind::SplitRecord ? 0 : 1; // Joining lines moves no field.
            const bool besideRepair =
                candidates.size() == 1 && mended >= 0 && std::abs(static_cast<int>(column) - mended) <= reach;
            if (!besideRepair && std::ranges::none_of(candidates, differs))
                continue;
            Reason reason = reasonAbout(cells[at].text, column, near, review.dialect());
            if (Reason& best = reason.weight >= Weight::Longer ? against : favour;
                reason.weight > best.weight)
                best = std::move(reason);
        }
        if (index == 0 && !favour.text.isEmpty() && !against.text.isEmpty())
            reasons << Messages::tr("%1, but %2").arg(favour.text, against.text);
        else
            reasons << (against.text.isEmpty() ? favour : against).text;
    }
    return reasons;
}

} // namespace rowmend

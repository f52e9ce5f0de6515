#include "engine/table/control_totals.h"

#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/heal/record_values.h"
#include "engine/table/decimal.h"
#include "engine/table/number_format.h"
#include "engine/table/scanning.h"
#include "engine/text/lines.h"

#include <charconv>
#include <cmath>
#include <map>

namespace rowmend {
namespace {

using Result = ControlTotal::Result;

constexpr std::array decimalMarks{'.', ','};

// Percentages do not add up to a file's total, so they are not amounts.
bool readAmount(std::string_view text, char decimalMark, std::string& plain)
{
    const auto number = splitNumber(text);
    const auto digits = number && number->unit != "%" ? readDigits(number->body, decimalMark) : std::nullopt;
    if (number && digits)
        writePlainNumber(*number, *digits, plain);
    return digits.has_value();
}

double approximately(std::string_view decimal)
{
    double value = 0;
    std::from_chars(decimal.data(), decimal.data() + decimal.size(), value);
    return value;
}

// Returns the place value of the last digit that was written.
double lastPlaceOf(std::string_view decimal)
{
    const std::size_t point = decimal.find('.');
    return point == std::string_view::npos
               ? 1
               : std::pow(10, 1 + static_cast<double>(point) - static_cast<double>(decimal.size()));
}

// Adds a column up under one decimal mark.
struct ColumnSum {
    DecimalSum all;
    DecimalSum lastGroup; // It starts below the last subtotal.
    Count amounts = 0;
    Count others = 0;
    double largest = 0;

    void add(std::string_view text, char decimalMark, std::string& scratch)
    {
        if (!readAmount(text, decimalMark, scratch)) {
            others += hasDigit(text) ? 1 : 0;
            return;
        }
        all.add(scratch);
        lastGroup.add(scratch);
        ++amounts;
        largest = std::max(largest, std::abs(approximately(scratch)));
    }
};

struct TotalLine {
    LineNumber line = 0;
    std::vector<std::string> cells;
};

// Each value and the total may have been rounded by half of its last place. A whole total that ends in
// zeros may have been rounded to hundreds or thousands.
bool agreesIfRounded(const std::string& stated, const std::string& sum, Count amounts)
{
    const auto zeros =
        contains(stated, '.') || stated == "0" ? 0 : stated.size() - 1 - stated.find_last_not_of('0');
    const double place = zeros >= 2 ? std::pow(10, zeros) : lastPlaceOf(stated);
    // Errors of rounding cancel out, so they grow with the root of their number.
    const double slack = std::min(0.5 * static_cast<double>(amounts), std::sqrt(amounts)) * lastPlaceOf(sum);
    const double gap = std::abs(approximately(stated) - approximately(sum));
    return gap <= std::min(place / 2, std::max(0.5, std::abs(approximately(sum)) / 200)) + slack;
}

ControlTotal compare(const std::string& stated, const ColumnSum& column, Count records, bool isAllRead)
{
    ControlTotal total{.stated = stated, .sum = column.all.text().value_or("0")};
    for (const std::string& sum : {total.sum, column.lastGroup.text().value_or("0")}) {
        if (compareDecimals(stated, sum) == 0)
            return {.stated = stated, .sum = sum};
        if (!agreesIfRounded(stated, sum, column.amounts))
            continue;
        // Rounding that could hide a whole record proves nothing.
        const bool couldHideRecord =
            std::abs(approximately(stated) - approximately(sum)) * static_cast<double>(column.amounts) >=
            std::abs(approximately(sum));
        return {.stated = stated,
                .sum = sum,
                .result = couldHideRecord ? Result::Unproven : Result::AgreesIfRounded};
    }
    // An average or a closing balance is no larger than the largest value. A figure far below the sum is a
    // subtotal, or the table lists its parts on several levels.
    const double figure = approximately(stated);
    const double sum = approximately(total.sum);
    const bool isPlain = isAllRead && column.others == 0 && column.amounts >= 2 &&
                         std::abs(figure) > column.largest && stated != std::to_string(records) && sum != 0 &&
                         figure / sum >= threshold::leastShareOfSum;
    total.result = isPlain ? Result::Differs : Result::Unproven;
    return total;
}

class TotalsCheck {
public:
    explicit TotalsCheck(const Review& review) : m_review(review) {}

    // Returns whether total lines follow the last record.
    bool findClosingLines()
    {
        constexpr std::size_t mostLines = 20;
        const Ledger ledger = m_review.summary().ledger;
        LineNumber below = ledger.rawLines + 1;
        for (auto last = m_review.findFrom(below, false, {});
             last && last->lastLine + 1 == below && last->records() == 0 && m_lines.size() < mostLines;
             last = m_review.findFrom(below, false, {})) {
            below = last->firstLine;
            if (last->kind == Kind::Total && fateOf(*last) == Fate::Dropped)
                m_lines.insert(m_lines.begin(), {below, cellsOf(*last)});
        }
        for (const TotalLine& line : m_lines) {
            for (std::size_t column = 0; column < line.cells.size(); ++column) {
                if (splitNumber(line.cells[column]))
                    m_sums[column];
            }
        }
        return !m_sums.empty();
    }

    void addUp(const Control& control)
    {
        RecordValues values(m_review.inspection());
        TextBuffer buffer;
        std::string scratch;
        const RecordValues::Visit add = [&](std::span<const Value> record) {
            for (auto& [column, sums] : m_sums) {
                for (std::size_t mark = 0; mark < sums.size() && record[column]; ++mark)
                    sums.at(mark).add(withoutPadding(*record[column]), decimalMarks.at(mark), scratch);
            }
        };
        for (std::size_t block = 0; block < m_review.blockCount(); ++block) {
            control.report(Phase::Inspecting, block, m_review.blockCount());
            m_review.forEachPiece(m_review.load(block, buffer), [&](const Piece& piece) {
                if (piece.fate == Fate::Dropped && piece.decision->kind == Kind::Total &&
                    piece.firstLine < m_lines.front().line) {
                    for (auto& [column, sums] : m_sums)
                        sums[0].lastGroup = sums[1].lastGroup = {};
                }
                values.forEachRecord(piece, add);
                return true;
            });
        }
    }

    std::vector<ControlTotal> results() const
    {
        std::vector<ControlTotal> totals;
        for (const auto& [column, sums] : m_sums) {
            if (const auto total = bestFor(column, sums))
                totals.push_back(*total);
        }
        // Where one column proves the file whole, a count that differs is likely one of distinct things.
        if (std::ranges::count(totals, Result::Agrees, &ControlTotal::result) > 0) {
            for (ControlTotal& total : totals) {
                if (total.result == Result::Differs && !contains(total.sum, '.'))
                    total.result = Result::Unproven;
            }
        }
        return totals;
    }

private:
    std::vector<std::string> cellsOf(const Decision& decision) const
    {
        const FieldParser& parser = m_review.inspection().parser();
        const std::string text = m_review.inspection().text().read(decision.range);
        std::vector<Field> fields;
        parser.split(withoutLineEnd(text), fields);
        std::vector<std::string> cells;
        cells.reserve(fields.size());
        for (const Field& field : fields)
            cells.emplace_back(withoutPadding(parser.value(field)));
        cells.resize(std::min(cells.size(), m_review.dialect().width()));
        return cells;
    }

    // Several lines may close a table, such as net, tax and gross. One that agrees with the whole column is
    // enough, but one that agrees only with the last group is a subtotal, and says nothing of the rest.
    std::optional<ControlTotal> bestFor(std::size_t column, const std::array<ColumnSum, 2>& sums) const
    {
        const Ledger ledger = m_review.summary().ledger;
        std::optional<ControlTotal> best;
        std::pair<Result, bool> bestRank;
        for (const TotalLine& line : m_lines) {
            const bool isAligned = line.cells.size() == m_review.dialect().width();
            for (std::size_t mark = 0; mark < sums.size() && column < line.cells.size(); ++mark) {
                const ColumnSum& sum = sums.at(mark);
                std::string stated;
                if (sum.amounts <= sum.others || sum.others > sums.at(1 - mark).others || !sum.all.text() ||
                    !readAmount(line.cells[column], decimalMarks.at(mark), stated))
                    continue;
                ControlTotal total =
                    compare(stated, sum, ledger.allRecords(), isAligned && ledger.heldBack() == 0);
                total.line = line.line;
                total.column = column;
                const bool isSubtotal = total.result < Result::Differs && total.sum != sum.all.text();
                if (const std::pair rank(isSubtotal ? Result::Differs : total.result, isSubtotal);
                    !best || rank < bestRank) {
                    bestRank = rank;
                    best = std::move(total);
                }
            }
        }
        return best;
    }

    const Review& m_review;
    std::vector<TotalLine> m_lines;
    std::map<std::size_t, std::array<ColumnSum, 2>> m_sums; // Each column is added up under both marks.
};

} // namespace

std::vector<ControlTotal> checkControlTotals(const std::shared_ptr<const Inspection>& inspection,
                                             const Control& control)
{
    const Review review(inspection);
    TotalsCheck check(review);
    if (review.summary().ledger.findings[indexOf(Kind::Total)] == 0 || !check.findClosingLines())
        return {};
    check.addUp(control);
    return check.results();
}

} // namespace rowmend

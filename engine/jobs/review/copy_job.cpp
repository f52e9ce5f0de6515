#include "engine/jobs/review/copy_job.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/record_values.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

bool wouldPasteAsFormula(std::string_view value)
{
    value = trimmed(value);
    if (value.starts_with('+') || value.starts_with('-'))
        return value.find_first_not_of("0123456789.,eE%", 1) != std::string_view::npos;
    return value.starts_with('=') || value.starts_with('@');
}

class CopiedText {
public:
    CopiedText(const Review& review, const CopyRequest& request)
        : m_request(request), m_values(review.inspection())
    {
    }

    bool isTooLarge() const { return m_copied.rows > mostCopiedRows || m_text.size() > mostCopiedBytes; }

    void addLines(const Piece& piece)
    {
        LineNumber number = piece.firstLine;
        forEachLine(piece.raw, [&](std::string_view line) {
            if (number >= m_request.range.firstLine && number <= m_request.range.lastLine) {
                startRow();
                m_text += withoutLineEnd(line);
            }
            ++number;
        });
    }

    void addRecords(const Piece& piece)
    {
        const auto add = [this](std::span<const Value> values) { addRecord(values); };
        const bool suggested =
            piece.fate == Fate::ToReview || (m_request.candidate && piece.decision != nullptr);
        if (!suggested)
            m_values.forEachRecord(piece, add);
        else if (const std::size_t candidate = m_request.candidate.value_or(0);
                 candidate < piece.decision->candidates.size())
            m_values.forEachRecord(piece.decision->candidates[candidate], add);
    }

    Copied finish()
    {
        if (isTooLarge())
            return {.tooLarge = true};
        m_copied.text = toQt(m_text);
        return m_copied;
    }

private:
    void startRow()
    {
        if (m_copied.rows++ > 0)
            m_text += '\n';
    }

    void addRecord(std::span<const Value> values)
    {
        startRow();
        const CellRange& range = m_request.range;
        const Count first = std::max(range.firstColumn, 0);
        const Count end = std::min<Count>(range.lastColumn < 0 ? std::ssize(values) : range.lastColumn + 1,
                                          std::ssize(values));
        for (Count column = first; column < end; ++column) {
            std::string value(values[static_cast<std::size_t>(column)].value_or(""));
            if (wouldPasteAsFormula(value)) {
                value.insert(0, 1, '\'');
                m_copied.guarded = true;
            }
            if (column > first)
                m_text += '\t';
            // A spreadsheet heeds a quote mark only at the start of a value.
            if (value.starts_with('"') || value.find_first_of("\t\r\n") != std::string::npos)
                appendCsvValue(m_text, value, '\t');
            else
                m_text += value;
        }
    }

    const CopyRequest& m_request;
    RecordValues m_values;
    std::string m_text;
    Copied m_copied;
};

} // namespace

Copied copyRange(const Review& review, const CopyRequest& request, const Control& control)
{
    const CellRange& range = request.range;
    CopiedText text(review, request);
    TextBuffer buffer;
    for (std::size_t block = review.blockOfLine(range.firstLine);
         block < review.blockCount() && review.blockAt(block).begin.line <= range.lastLine &&
         !text.isTooLarge();
         ++block) {
        control.throwIfStopped();
        if (request.only && !review.mayHold(review.blockAt(block), *request.only))
            continue;
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            if (piece.firstLine > range.lastLine)
                return false;
            const bool shown =
                !request.only || (piece.decision != nullptr && request.only->matches(*piece.decision));
            if (!shown || piece.firstLine + piece.lines <= range.firstLine)
                return true;
            if (request.raw)
                text.addLines(piece);
            else
                text.addRecords(piece);
            return true;
        });
    }
    return text.finish();
}

} // namespace rowmend

#include "engine/jobs/review/find_job.h"

#include "engine/base/ascii.h"
#include "engine/base/parallel.h"
#include "engine/heal/record_values.h"
#include "engine/heal/review_search.h"
#include "engine/text/lines.h"

#include <algorithm>
#include <deque>
#include <future>

namespace rowmend {
namespace {

// A clean value is part of its raw line, unless an escape was undone or a pattern looks at its edges.
bool mayMatchOnlyAValue(const TextQuery& query, const Syntax& syntax)
{
    static const QRegularExpression edges(QStringLiteral(R"((?<!\[)\^|\$|\\[AzZnrRsv]|\(\?<?!)"));
    return syntax.escape != 0 || (syntax.quote != 0 && query.text.contains(QLatin1Char(syntax.quote))) ||
           (query.isPattern && query.text.contains(edges));
}

bool hasEscapes(std::string_view text, const Syntax& syntax)
{
    return (syntax.escape != 0 && contains(text, syntax.escape)) ||
           (syntax.quote != 0 && contains(text, std::string(2, syntax.quote)));
}

class TextSearch {
public:
    TextSearch(const Review& review, const TextQuery& query, bool forward, const Control& control)
        : m_review(review), m_control(control), m_matcher(query), m_values(review.inspection()),
          m_forward(forward), m_triesCleanValues(mayMatchOnlyAValue(query, review.dialect().syntax))
    {
    }

    // Returns the block's nearest hit beyond `from`, or without it the first in the direction of the search.
    std::optional<TextHit> inBlock(std::size_t block, std::optional<HitPlace> from)
    {
        m_from = from;
        m_found.reset();
        const LoadedBlock loaded = m_review.load(block, m_buffer);
        if ((m_triesCleanValues && hasEscapes(loaded.text, m_review.dialect().syntax)) ||
            m_matcher.mayMatch(loaded.text)) {
            m_review.forEachPiece(loaded, [&](const Piece& piece) {
                m_control.throwIfStopped();
                if (!inRawLines(piece) && (piece.decision != nullptr || m_triesCleanValues))
                    inValues(piece);
                return goesOn();
            });
        } else {
            for (const Decision& decision : loaded.decisions)
                inValues({.firstLine = decision.firstLine, .decision = &decision, .fate = fateOf(decision)});
        }
        return m_found;
    }

    // Returns the column of the matching value that is nearest to the hit's position among the raw fields.
    int columnOf(const TextHit& hit)
    {
        int column = -1;
        visitPieceAt(m_review, hit.line(), [&](const Piece& piece) {
            std::size_t at = 0;
            for (LineNumber line = piece.firstLine; line < hit.line(); ++line)
                at = nextLineStart(piece.raw, at);
            std::vector<Field> fields;
            m_review.inspection().parser().split(piece.raw.substr(0, at + hit.raw->begin), fields);
            const Count width = std::ssize(m_review.dialect().columns);
            const Count written = std::max<Count>(std::ssize(fields) - 1, 0);
            std::optional<Count> nearest;
            forEachMatchingValue(piece, [&](Count index) {
                if (!nearest || std::abs(index - written) < std::abs(*nearest - written))
                    nearest = index;
            });
            column = static_cast<int>(nearest ? *nearest % width : std::min(written, width - 1));
        });
        return column;
    }

private:
    bool goesOn() const { return !m_forward || !m_found; }

    void offer(const TextHit& hit)
    {
        if (goesOn() && (!m_from || (m_forward ? hit.place > *m_from : hit.place < *m_from)))
            m_found = hit;
    }

    bool inRawLines(const Piece& piece)
    {
        bool any = false;
        LineNumber number = piece.firstLine;
        forEachLine(piece.raw, [&](std::string_view line) {
            m_matcher.forEachHit(withoutLineEnd(line), [&](ByteRange range) {
                any = true;
                offer({.place = {number, static_cast<Count>(range.begin)}, .raw = range});
                return goesOn();
            });
            ++number;
        });
        return any;
    }

    void inValues(const Piece& piece)
    {
        const Count width = std::ssize(m_review.dialect().columns);
        forEachMatchingValue(piece, [&](Count index) {
            offer({.place = {piece.firstLine, index}, .column = static_cast<int>(index % width)});
        });
    }

    // The index runs on through all the piece's records.
    void forEachMatchingValue(const Piece& piece, const std::function<void(Count)>& visit)
    {
        Count index = 0;
        const auto search = [&](std::span<const Value> values) {
            m_joined.clear();
            for (const Value& value : values)
                m_joined.append(value.value_or("")) += '\n';
            const bool mayMatch = m_matcher.mayMatch(m_joined);
            for (const Value& value : values) {
                if (mayMatch && m_matcher.matches(value.value_or("")))
                    visit(index);
                ++index;
            }
        };
        if (piece.fate == Fate::ToReview)
            m_values.forEachRecord(piece.decision->candidates.front(), search);
        else
            m_values.forEachRecord(piece, search);
    }

    const Review& m_review;
    const Control& m_control;
    TextMatcher m_matcher;
    RecordValues m_values;
    TextBuffer m_buffer;
    std::string m_joined;
    bool m_forward;
    bool m_triesCleanValues;
    std::optional<HitPlace> m_from;
    std::optional<TextHit> m_found;
};

} // namespace

std::optional<TextHit> findText(const Review& review, const TextQuery& query, HitPlace from, bool forward,
                                const Control& control)
{
    const std::size_t count = review.blockCount();
    const std::size_t start = std::min(review.blockOfLine(from.first), count - 1);
    const unsigned threads = review.inspection().tuning().threads;
    std::deque<TextSearch> searches;
    for (unsigned worker = 0; worker < threads; ++worker)
        searches.emplace_back(review, query, forward, control);
    // A block's error must wait for its turn too, since an earlier block may have a hit.
    std::vector<std::future<std::optional<TextHit>>> hits(threads);
    std::optional<TextHit> hit;
    struct Found : std::exception {};
    try {
        // The first block comes again at the end, for what lies behind `from` in it.
        runInOrder(
            count == 0 ? 0 : count + 1, threads,
            [&](std::size_t step, unsigned worker) {
                const std::size_t block = (forward ? start + step : start + count - step) % count;
                hits[worker] = std::async(std::launch::deferred, &TextSearch::inBlock, &searches[worker],
                                          block, step == 0 ? std::optional(from) : std::nullopt);
                hits[worker].wait();
            },
            [&](std::size_t step, unsigned worker) {
                control.report(Phase::Inspecting, step, count);
                hit = hits[worker].get();
                if (hit)
                    throw Found();
            });
    } catch (const Found&) {
        hit->wentRound = forward ? hit->place <= from : hit->place >= from;
        if (hit->raw)
            hit->column = searches.front().columnOf(*hit);
    }
    return hit;
}

} // namespace rowmend

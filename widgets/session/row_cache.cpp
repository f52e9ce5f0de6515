#include "widgets/session/row_cache.h"

#include "engine/heal/review_search.h"

#include <algorithm>

namespace rowmend {
namespace {

constexpr Count pageLines = 64;
constexpr std::size_t mostPages = 12;

Count pageOf(LineNumber line)
{
    return (line - 1) / pageLines;
}

LineNumber firstLineOf(Count page)
{
    return (page * pageLines) + 1;
}

std::vector<ShownRow> shownRowsOf(std::vector<AlignedRow> aligned, const Syntax& syntax)
{
    std::vector<ShownRow> rows;
    for (AlignedRow& row : aligned) {
        const bool continues = row.line > row.pieceFirstLine && !rows.empty();
        RawLine raw = showRaw(row, syntax, continues ? &rows.back().rawLine : nullptr);
        rows.push_back({std::move(row), std::move(raw)});
    }
    return rows;
}

std::vector<ShownRow> readPage(const Review& review, Count page)
{
    // A line that continues a record needs the lines before it, to know which column it starts in.
    const LineNumber first = firstLineOf(page);
    const Count lead = std::min<Count>(first - 1, 16);
    std::vector<ShownRow> rows =
        shownRowsOf(alignedRows(review, first - lead, lead + pageLines), review.dialect().syntax);
    std::erase_if(rows, [&](const ShownRow& row) { return row.line < first; });
    return rows;
}

SharedRow sharedRowOf(const std::shared_ptr<const std::vector<ShownRow>>& rows, Count index)
{
    if (index < 0 || index >= std::ssize(*rows))
        return nullptr;
    return {rows, &(*rows)[static_cast<std::size_t>(index)]};
}

} // namespace

SharedRow withCandidate(ShownRow row, std::size_t candidate, const Syntax& syntax)
{
    auto decision = std::make_shared<Decision>(*row.decision);
    std::swap(decision->candidates.front(), decision->candidates[candidate]);
    row.records = cellsOf(decision->candidates.front());
    row.decision = decision;
    if (!row.continuesRecord())
        row.rawLine = showRaw(row, syntax, nullptr);
    return std::make_shared<const ShownRow>(std::move(row));
}

RowCache::RowCache()
{
    connect(&m_reader, &JobRunner::becameIdle, this, &RowCache::fetch);
    connect(&m_reader, &JobRunner::failed, this, [this](const QString& why) {
        m_failed = true;
        emit failed(why);
    });
}

void RowCache::setReview(const std::optional<Review>& review)
{
    if (!review || !m_review || &review->inspection() != &m_review->inspection()) {
        m_pages.clear();
        m_matches = {};
    }
    m_review = review;
    m_failed = false;
    ++m_generation;
    restartFetch();
}

void RowCache::showOnly(const std::optional<FindingFilter>& filter)
{
    if (filter == m_only)
        return;
    m_only = filter;
    m_matches = {};
    restartFetch();
}

// Supersedes the running fetch, because its result or failure concerns what was shown before.
void RowCache::restartFetch()
{
    if (m_reader.isBusy())
        m_reader.start([](const Control&) {}, [] {});
    fetch();
}

void RowCache::wantShown(LineNumber first, Count count)
{
    m_first = first;
    m_count = count;
    fetch();
}

void RowCache::wantLine(LineNumber line)
{
    m_line = line;
    // Commands wait for the selected line, so its page must not wait behind a search for matches.
    if (m_only && m_review && lacks(pageOf(line), *m_review))
        restartFetch();
    else
        fetch();
}

bool RowCache::lacks(Count page, const Review& review) const
{
    const Count available = std::min(pageLines, review.inspection().blocks().end().line - firstLineOf(page));
    const auto found = m_pages.find(page);
    return page >= 0 && available > 0 &&
           (found == m_pages.end() || found->second.generation != m_generation ||
            std::ssize(*found->second.rows) < available);
}

bool RowCache::lacksMatches(const Review& review) const
{
    if (!knowsAround(m_first) || m_matches.generation != m_generation)
        return true;
    const SharedRow selected = freshRow(m_line);
    const bool keepsOldSelection =
        m_matches.keptOther > 0 && selected &&
        (m_matches.keptOther < selected->pieceFirstLine || m_matches.keptOther > selected->pieceLastLine);
    const Count above = indexOfMatch(m_first);
    const bool moreBelow = m_matches.last < review.inspection().blocks().end().line - 1;
    return keepsOldSelection || (selected && knowsAround(m_line) && !shownRow(m_line)) ||
           (m_matches.first > 1 && above < m_count) ||
           (moreBelow && std::ssize(*m_matches.rows) - above < 2 * m_count);
}

void RowCache::fetch()
{
    if (!m_review || m_failed || m_reader.isBusy())
        return;
    std::vector<Count> wanted{pageOf(m_line)};
    if (!m_only) {
        for (Count page = pageOf(m_first);
             page <= pageOf(m_first + m_count) + 1 && wanted.size() + 2 < mostPages; ++page)
            wanted.push_back(page);
        wanted.push_back(pageOf(m_first) - 1);
    }
    const Review& review = *m_review;
    const auto next = std::ranges::find_if(wanted, [&](Count page) { return lacks(page, review); });
    if (next != wanted.end()) {
        m_reader.start(
            [review, page = *next, generation = m_generation](const Control&) {
                return Page{std::make_shared<const std::vector<ShownRow>>(readPage(review, page)),
                            generation};
            },
            [this, number = *next](const Page& page) { store(number, page); });
    } else if (m_only && m_first < review.inspection().blocks().end().line && lacksMatches(review)) {
        fetchMatches(review);
    }
}

void RowCache::fetchMatches(const Review& review)
{
    const ExcerptRequest request{*m_only, m_first, 2 * m_count, 3 * m_count, m_line};
    m_reader.start(
        [review, request, generation = m_generation](const Control& control) {
            Excerpt excerpt = excerptOf(review, request, control);
            return Matches{std::make_shared<const std::vector<ShownRow>>(
                               shownRowsOf(std::move(excerpt.rows), review.dialect().syntax)),
                           excerpt.first, excerpt.last, excerpt.keepsOther ? request.kept : 0, generation};
        },
        [this](const Matches& matches) {
            m_matches = matches;
            emit arrived(*matches.rows);
        });
}

void RowCache::store(Count number, const Page& page)
{
    m_pages[number] = page;
    if (m_pages.size() > mostPages) {
        const Count middle = pageOf(m_first + (m_count / 2));
        m_pages.erase(std::ranges::max_element(m_pages, {}, [&](const auto& each) {
            return each.first == pageOf(m_line) ? -1 : std::abs(each.first - middle);
        }));
    }
    emit arrived(*page.rows);
}

SharedRow RowCache::pagedRow(LineNumber line) const
{
    const auto found = m_pages.find(pageOf(line));
    return found == m_pages.end() ? nullptr
                                  : sharedRowOf(found->second.rows, line - firstLineOf(pageOf(line)));
}

SharedRow RowCache::shownRow(LineNumber line) const
{
    const SharedRow row = rowBelow(line, 0);
    return row && row->line == line ? row : nullptr;
}

SharedRow RowCache::freshRow(LineNumber line) const
{
    const SharedRow row = pagedRow(line);
    return row && m_pages.at(pageOf(line)).generation == m_generation ? row : nullptr;
}

SharedRow RowCache::rowBelow(LineNumber line, Count rows) const
{
    if (!m_only)
        return pagedRow(line + rows);
    return knowsAround(line) ? sharedRowOf(m_matches.rows, indexOfMatch(line) + rows) : nullptr;
}

bool RowCache::knowsAround(LineNumber line) const
{
    return !m_only || (m_matches.rows && line >= m_matches.first && line <= m_matches.last);
}

Count RowCache::indexOfMatch(LineNumber line) const
{
    return std::ranges::lower_bound(*m_matches.rows, line, {}, &ShownRow::line) - m_matches.rows->begin();
}

LineNumber RowCache::step(LineNumber from, Count rows) const
{
    if (!m_only) {
        const LineNumber last = m_review ? m_review->inspection().blocks().end().line - 1 : 1;
        return std::max<LineNumber>(1, std::min(from + rows, last));
    }
    if (!knowsAround(from) || m_matches.rows->empty())
        return from;
    return sharedRowOf(m_matches.rows,
                       std::clamp<Count>(indexOfMatch(from) + rows, 0, std::ssize(*m_matches.rows) - 1))
        ->line;
}

Count RowCache::rowsBetween(LineNumber from, LineNumber to) const
{
    return m_only && m_matches.rows ? indexOfMatch(to) - indexOfMatch(from) : to - from;
}

} // namespace rowmend

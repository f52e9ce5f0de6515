#include "widgets/review/row_cache.h"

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

std::vector<ShownRow> readPage(const Review& review, Count page)
{
    // A line that continues a record needs those before it, to know which column it starts in.
    const LineNumber first = firstLineOf(page);
    const Count lead = std::min<Count>(first - 1, 16);
    std::vector<ShownRow> rows;
    for (AlignedRow& row : alignedRows(review, first - lead, lead + pageLines)) {
        const bool continues = row.line > row.pieceFirstLine && !rows.empty();
        RawLine raw = showRaw(row, review.dialect().syntax, continues ? &rows.back().rawLine : nullptr);
        row.raw = {};
        rows.push_back({std::move(row), std::move(raw)});
    }
    std::erase_if(rows, [&](const ShownRow& row) { return row.line < first; });
    return rows;
}

} // namespace

RowCache::RowCache()
{
    connect(&m_reader, &Background::becameIdle, this, &RowCache::fetch);
    connect(&m_reader, &Background::failed, this, [this](const QString& why) {
        m_failed = true;
        emit failed(why);
    });
}

void RowCache::setReview(const std::optional<Review>& review)
{
    if (!review || !m_review || &review->inspection() != &m_review->inspection())
        m_pages.clear();
    m_review = review;
    m_failed = false;
    ++m_generation;
    if (m_reader.isBusy()) // Whatever comes of it, a failure too, is about the earlier review.
        m_reader.start([](const Control&) { return true; }, [](bool) {});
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
    m_line = std::max<LineNumber>(line, 1);
    fetch();
}

bool RowCache::lacks(Count page, const Review& review) const
{
    const Count settled = std::min(pageLines, review.inspection().blocks().end().line - firstLineOf(page));
    const auto found = m_pages.find(page);
    return page >= 0 && settled > 0 &&
           (found == m_pages.end() || found->second.generation != m_generation ||
            std::ssize(*found->second.rows) < settled);
}

void RowCache::fetch()
{
    if (!m_review || m_failed || m_reader.isBusy())
        return;
    std::vector<Count> wanted{pageOf(m_line)};
    for (Count page = pageOf(m_first); page <= pageOf(m_first + m_count) + 1 && wanted.size() + 2 < mostPages;
         ++page)
        wanted.push_back(page);
    wanted.push_back(pageOf(m_first) - 1);
    const Review& review = *m_review;
    const auto next = std::ranges::find_if(wanted, [&](Count page) { return lacks(page, review); });
    if (next == wanted.end())
        return;
    m_reader.start(
        [review, page = *next, generation = m_generation](const Control&) {
            return Page{std::make_shared<const std::vector<ShownRow>>(readPage(review, page)), generation};
        },
        [this, number = *next](const Page& page) { store(number, page); });
}

void RowCache::store(Count number, const Page& page)
{
    m_pages[number] = page;
    if (m_pages.size() > mostPages) {
        const Count middle = pageOf(m_first + (m_count / 2));
        m_pages.erase(std::ranges::max_element(m_pages, {}, [&](const auto& each) {
            return each.first == pageOf(m_line) ? 0 : std::abs(each.first - middle);
        }));
    }
    emit arrived(*page.rows);
}

SharedRow RowCache::shownRow(LineNumber line) const
{
    const auto found = m_pages.find(pageOf(line));
    const Count index = line - firstLineOf(pageOf(line));
    if (line < 1 || found == m_pages.end() || index >= std::ssize(*found->second.rows))
        return nullptr;
    const auto& rows = found->second.rows;
    return {rows, &(*rows)[static_cast<std::size_t>(index)]};
}

SharedRow RowCache::freshRow(LineNumber line) const
{
    const SharedRow row = shownRow(line);
    return row && m_pages.at(pageOf(line)).generation == m_generation ? row : nullptr;
}

} // namespace rowmend

#include "widgets/audit/feed_quality_table.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace rowmend {
namespace {

constexpr int historyColumn = 6;

// Draws a bar for the damage rate of each of a feed's latest files, on the feed's own scale.
class RateHistoryDelegate : public QStyledItemDelegate {
public:
    RateHistoryDelegate(const SharedAuditView& view, QObject* parent)
        : QStyledItemDelegate(parent), m_view(view)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int lane = 8;
        QStyledItemDelegate::paint(painter, option, index);
        const QRect room = option.rect.adjusted(8, 4, -8, -4);
        const std::span all(m_view->feeds[static_cast<std::size_t>(index.row())].files);
        const auto files =
            all.last(std::min(all.size(), static_cast<std::size_t>(std::max(1, room.width() / lane))));
        double highest = 0.01;
        for (const Run* run : files)
            highest = std::max(highest, damageRateOf(*run));
        int left = room.left();
        for (const Run* run : files) {
            const int height = std::max(1, qRound(room.height() * damageRateOf(*run) / highest));
            const Tone tone = m_view->history->jumpOfFile(*run) != nullptr ? Tone::Warning : Tone::Neutral;
            painter->fillRect(left, room.bottom() + 1 - height, lane - 2, height, colours()[tone].solid);
            left += lane;
        }
    }

private:
    const SharedAuditView& m_view;
};

} // namespace

FeedQualityTable::FeedQualityTable()
    : TextTable("feedQuality", tr("Feeds"),
                {tr("Trend"), tr("Feed"), tr("Files"), tr("Damage rate"), tr("Latest file"),
                 tr("Column to blame"), tr("Rate of each file")},
                {2, 3, 4})
{
    setItemDelegateForColumn(historyColumn, new RateHistoryDelegate(m_view, this));
    connect(this, &QTableView::activated, this, [this] { emit feedWanted(chosenIn(m_view->feeds)->name); });
}

void FeedQualityTable::setView(const SharedAuditView& view)
{
    constexpr int mostShown = 200;
    m_view = view;
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const FeedQuality& feed : view->feeds | std::views::take(mostShown)) {
        rows.append({feed.jump != nullptr ? tr("Getting worse") : tr("Steady"),
                     feed.name.simplified(),
                     numberText(std::ssize(feed.files)),
                     percentText(feed.damageRate()),
                     percentText(damageRateOf(*feed.files.back())),
                     feed.column.simplified(),
                     {}});
        tones += feed.jump != nullptr ? Tone::Warning : Tone::Neutral;
    }
    updateRows(rows, tones, 1);
    viewport()->update();
}

} // namespace rowmend

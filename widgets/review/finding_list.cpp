#include "widgets/review/finding_list.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

constexpr int symbolRole = Qt::UserRole;
constexpr int toneRole = Qt::UserRole + 1;
constexpr int countRole = Qt::AccessibleDescriptionRole;

class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            paintRounded(*painter, option.rect, 6, colours()[Tone::Neutral].wash);
        painter->setFont(strongFont(option.font));
        painter->setPen(colours()[static_cast<Tone>(index.data(toneRole).toInt())].ink);
        painter->drawText(QRect(option.rect.left() + 4, option.rect.top(), 22, option.rect.height()),
                          Qt::AlignCenter, index.data(symbolRole).toString());
        painter->setFont(selected ? strongFont(option.font) : option.font);
        painter->setPen(colours().text);
        const QRect room = option.rect.adjusted(30, 0, -8, 0);
        const QString count = index.data(countRole).toString();
        const int titleWidth = room.width() - painter->fontMetrics().horizontalAdvance(count) - 6;
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, count);
        painter->drawText(
            room, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, titleWidth));
        painter->restore();
    }
};

} // namespace

FindingList::FindingList(ReviewSession& session) : m_session(session)
{
    named(this, "findingList")->setAccessibleName(tr("Findings in this file"));
    setItemDelegate(new FindingDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto pick = [this](const QListWidgetItem* item) {
        FindingFilter filter = m_filters[static_cast<std::size_t>(row(item))];
        if (!filter.fate)
            filter.state = m_session.filter().state;
        m_session.setFilter(filter);
    };
    connect(this, &QListWidget::itemClicked, this, pick);
    connect(this, &QListWidget::itemActivated, this, [this, pick](const QListWidgetItem* item) {
        if (hasFocus()) // This is Enter, because itemClicked has already handled a click.
            pick(item);
    });
    connect(&session, &ReviewSession::filterChanged, this, &FindingList::refresh, Qt::QueuedConnection);
    connect(&session, &ReviewSession::restarted, this, &FindingList::refresh);
    connect(&session, &ReviewSession::summaryChanged, this, [this] {
        if (m_ledger != m_session.summary().ledger)
            refresh();
    });
}

QSize FindingList::sizeHint() const
{
    return {1, count() * sizeHintForRow(0)};
}

QSize FindingList::minimumSizeHint() const
{
    constexpr int rowsKept = 5; // These stay visible however many files are listed above.
    return sizeHint().boundedTo({1, rowsKept * sizeHintForRow(0)});
}

void FindingList::refresh()
{
    m_ledger = m_session.summary().ledger;
    clear();
    m_filters.clear();
    addEntry({}, {QStringLiteral("≡")}, tr("All findings"), m_ledger.allFindings());
    addEntry({.fate = Fate::ToReview}, {symbolOf(Fate::ToReview), Tone::Warning},
             stateTitle(rowmend::State::ToReview), m_ledger.toReview);
    addEntry({.fate = Fate::Quarantined}, {symbolOf(Fate::Quarantined), Tone::Bad},
             stateTitle(rowmend::State::Quarantined), m_ledger.quarantined);
    for (std::size_t index = 0; index < kindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        addEntry({.kinds = {kind}}, {symbolOf(kind), toneOf(kind)}, kindTitle(kind),
                 m_ledger.findings[index]);
    }
    updateGeometry();
}

void FindingList::addEntry(const FindingFilter& filter, const Badge& symbol, const QString& title,
                           Count count)
{
    const bool picked = filter.kinds == m_session.filter().kinds && filter.fate == m_session.filter().fate;
    if (count == 0 && !picked)
        return;
    auto* item = new QListWidgetItem(title, this);
    item->setData(symbolRole, symbol.text);
    item->setData(toneRole, static_cast<int>(symbol.tone));
    item->setData(countRole, numberText(count));
    m_filters.push_back(filter);
    if (picked)
        setCurrentItem(item);
}

} // namespace rowmend

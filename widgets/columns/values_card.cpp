#include "widgets/columns/column_cards.h"

#include "widgets/columns/column_chart.h"
#include "widgets/columns/column_messages.h"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>

namespace rowmend {
namespace {

class ElidingLabel : public QLabel {
public:
    ElidingLabel() { setTextFormat(Qt::PlainText); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

ValuesCard::ValuesCard(ColumnsSession& session)
    : ColumnCard(session), m_type(named(paragraph("muted"), "inferredText")), m_chart(new ColumnChart),
      m_longest(named(new ElidingLabel, "longestValue")), m_longestLine(pushButton("longestLine")),
      m_frequent(new QStandardItemModel(0, 3)), m_distinct(named(paragraph("caption"), "distinctValues"))
{
    m_frequent->setHorizontalHeaderLabels({tr("Frequent"), tr("Records"), tr("Share")});
    for (const int figure : {1, 2})
        m_frequent->horizontalHeaderItem(figure)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* table = new RowTable("frequentValues", tr("Frequent values"), m_frequent);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_longest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_longestLine->setToolTip(tr("Show the longest value in Review"));

    QVBoxLayout* left = columnIn(nullptr, {}, 6);
    m_body->removeWidget(m_title);
    left->addWidget(m_title);
    left->addWidget(m_type);
    left->addWidget(m_chart, 1);
    left->addWidget(sideBySide({m_longest, m_longestLine}));
    QVBoxLayout* right = columnIn(nullptr, {}, 4);
    right->addWidget(table, 1);
    right->addWidget(m_distinct);
    QHBoxLayout* halves = rowIn(nullptr, {}, 14);
    halves->addLayout(left, 1);
    halves->addLayout(right, 1);
    m_body->addLayout(halves, 1);

    connect(m_longestLine, &QPushButton::clicked, this, [this] {
        emit lineWanted(m_session.statsOf(m_column)->longestLine, static_cast<int>(m_column));
    });
}

void ValuesCard::refresh()
{
    const ColumnStats* known = m_session.statsOf(m_column);
    const ColumnStats stats = known != nullptr ? *known : ColumnStats();
    m_title->setText(oneLineOf(m_session.keys()[m_column]));
    if (known == nullptr || m_session.stats()->isEstimate)
        m_type->setText(known == nullptr
                            ? tr("Reading…")
                            : tr("These are the figures of a sample, until the whole file is read."));
    else
        m_type->setText(ColumnMessages::inferredText(stats, m_session.stats()->records));
    m_chart->setStats(stats);
    m_longest->setText(stats.longest > 0 ? tr("Longest: %1").arg(oneLineOf(stats.longestValue)) : QString());
    m_longest->setToolTip(plainToolTip(oneLineOf(stats.longestValue)));
    m_longestLine->setText(tr("Line %1").arg(numberText(stats.longestLine)));
    m_longestLine->setVisible(stats.longest > 0);
    showFrequent(stats);
    if (stats.distinct)
        m_distinct->setText(tr("%Ln different value(s)", nullptr, pluralOf(*stats.distinct)));
    else if (m_frequent->rowCount() > 0)
        m_distinct->setText(tr("Many different values. Which are the most frequent is an estimate."));
    else
        m_distinct->setText(known != nullptr ? tr("Many different values, and none seems to be frequent.")
                                             : QString());
}

void ValuesCard::showFrequent(const ColumnStats& stats)
{
    m_frequent->setRowCount(0);
    for (const auto& [value, count] : stats.frequent) {
        if (count == 1 && stats.distinct != std::ssize(stats.frequent)) // It is not frequent at all.
            break;
        const QList items{new QStandardItem(oneLineOf(value)), new QStandardItem(numberText(count)),
                          new QStandardItem(ColumnMessages::shareText(count, m_session.stats()->records))};
        items[0]->setToolTip(plainToolTip(items[0]->text()));
        for (QStandardItem* figure : items.mid(1))
            figure->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_frequent->appendRow(items);
    }
}

} // namespace rowmend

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
      m_frequent(new QStandardItemModel(0, 3)), m_distinct(named(paragraph("caption"), "distinctValues")),
      m_merge(pushButton("mergeSpellings", tr("Merge")))
{
    m_frequent->setHorizontalHeaderLabels({tr("As written"), tr("Converted"), tr("Records")});
    m_frequent->horizontalHeaderItem(2)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* table = new RowTable("frequentValues", tr("Frequent values"), m_frequent);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int text : {0, 1})
        table->horizontalHeader()->setSectionResizeMode(text, QHeaderView::Stretch);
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
    right->addWidget(sideBySide({m_distinct, m_merge}));
    QHBoxLayout* halves = rowIn(nullptr, {}, 14);
    halves->addLayout(left, 4);
    halves->addLayout(right, 5);
    m_body->addLayout(halves, 1);

    connect(m_merge, &QPushButton::clicked, this, &ValuesCard::mergeSpellings);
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
    else
        m_distinct->setText(known != nullptr
                                ? tr("Many different values. Which are the most frequent is an estimate.")
                                : QString());
    offerSpellings(stats);
}

void ValuesCard::offerSpellings(const ColumnStats& stats)
{
    m_merge->setVisible(!stats.spellings.empty());
    m_merge->setEnabled(m_session.canChoose() && !m_session.progress());
    setTone(m_distinct, stats.spellings.empty() ? Tone::Neutral : Tone::Warning);
    if (stats.spellings.empty())
        return;
    const std::vector<ValueCount>& group = stats.spellings.front();
    QStringList others;
    for (const ValueCount& each : std::span(group).subspan(1))
        others += tr("“%1”").arg(oneLineOf(each.value));
    const QString usual = oneLineOf(group.front().value);
    m_distinct->setText(tr("“%1” is also spelt %2")
                            .arg(usual, others.mid(0, 3).join(u", ") +
                                            (others.size() > 3 ? QStringLiteral(", …") : QString())));
    m_merge->setToolTip(plainToolTip(tr("Replace %1 by “%2”").arg(others.join(u", "), usual)));
}

void ValuesCard::mergeSpellings()
{
    const std::vector<ValueCount> group = m_session.statsOf(m_column)->spellings.front();
    ColumnChoice choice = m_session.choiceOf(m_column);
    for (const ValueCount& each : std::span(group).subspan(1))
        choice.format.replacements[each.value] = group.front().value;
    m_session.choose(m_column, choice);
}

void ValuesCard::showFrequent(const ColumnStats& stats)
{
    m_frequent->setRowCount(0);
    const Conversion* const planned = m_session.conversionOf(m_column);
    std::string scratch;
    for (const auto& [value, count] : stats.frequent) {
        const Converted converted = (planned != nullptr ? *planned : stats.conversion).apply(value, scratch);
        const QString result = converted.value ? oneLineOf(*converted.value) : tr("empty");
        const QList items{new QStandardItem(oneLineOf(value)),
                          new QStandardItem(converted.fits ? result : tr("does not fit")),
                          new QStandardItem(numberText(count))};
        for (QStandardItem* item : items.first(2))
            item->setToolTip(plainToolTip(item->text()));
        if (!converted.fits || !converted.value || planned == nullptr)
            items[1]->setForeground(converted.fits ? colours().muted : colours()[Tone::Bad].ink);
        items[2]->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_frequent->appendRow(items);
    }
}

} // namespace rowmend

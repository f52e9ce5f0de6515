#include "widgets/review/decision_card.h"

#include "engine/jobs/wording.h"
#include "widgets/common/marks.h"

#include <QPainter>

namespace rowmend {

// One reading: its key, what it does, and how likely it is.
class ReadingButton : public QAbstractButton {
public:
    explicit ReadingButton(QAction& choose) : m_key(choose.shortcut().toString())
    {
        setObjectName(QStringLiteral("reading") + m_key);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, &choose, &QAction::trigger);
    }

    void showReading(const QString& words, const QString& odds, bool chosen)
    {
        m_words = words;
        m_odds = odds;
        m_chosen = chosen;
        setAccessibleName(words);
        setAccessibleDescription(odds);
        setToolTip(plainToolTip(words));
        update();
    }

    QSize sizeHint() const override { return {1, fontMetrics().height() + 13}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours& set = colours();
        QPainter painter(this);
        const QColor plain = underMouse() || hasFocus() ? set[Tone::Neutral].wash : set.card;
        paintRounded(painter, rect(), 6, m_chosen ? set[Tone::Accent].wash : plain,
                     m_chosen ? set[Tone::Accent].solid : set.border);
        QRect room = rect().adjusted(paintKeyCap(painter, {10, height() / 2}, m_key, set.muted).right() + 10,
                                     0, -10, 0);
        painter.setPen(set.muted);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, m_odds);
        room.setRight(room.right() - fontMetrics().horizontalAdvance(m_odds) - 16);
        painter.setPen(set.text);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_words, Qt::ElideRight, room.width()));
    }

private:
    QString m_key;
    QString m_words;
    QString m_odds;
    bool m_chosen = false;
};

namespace {

// Never rounded to a certainty that the engine does not claim.
QString oddsText(double probability)
{
    if (probability <= 0)
        return {};
    if (probability > 0.99)
        return DecisionCard::tr("over 99% likely");
    return probability < 0.01 ? DecisionCard::tr("under 1% likely")
                              : DecisionCard::tr("%L1% likely").arg(qRound(probability * 100));
}

} // namespace

DecisionCard::DecisionCard(ReviewSession& session, ReviewActions& actions)
    : m_session(session), m_state(named(plainLabel("pill"), "decisionState")),
      m_why(named(paragraph("strong"), "decisionWhy")), m_remark(plainLabel("muted")),
      m_putBack(new ActionButton(&actions.putBack)), m_reset(new ActionButton(&actions.reset))
{
    named(withRole(this, "card"), "decisionCard");
    setAccessibleName(tr("Decision"));
    QVBoxLayout* column = columnIn(this, {14, 10, 14, 10}, 6);
    QHBoxLayout* heading = rowIn(nullptr, {0, 0, 0, 2}, 8);
    heading->addWidget(m_state, 0, Qt::AlignVCenter);
    heading->addWidget(m_why, 1);
    column->addLayout(heading);
    for (QAction& choose : actions.choose)
        column->addWidget(m_readings.emplace_back(new ReadingButton(choose)));

    QHBoxLayout* buttons = rowIn(nullptr, {0, 2, 0, 0}, 8);
    buttons->addWidget(withRole(new ActionButton(&actions.accept), "primary"));
    buttons->addWidget(new ActionButton(&actions.quarantine));
    buttons->addWidget(m_putBack);
    buttons->addWidget(m_reset);
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remark->setMinimumWidth(1);
    buttons->addWidget(m_remark, 1);
    buttons->addWidget(new ActionButton(&actions.previous));
    buttons->addWidget(new ActionButton(&actions.next));
    column->addLayout(buttons);

    connect(&session, &ReviewSession::selectionChanged, this, &DecisionCard::refresh);
    connect(&session, &ReviewSession::summaryChanged, this, &DecisionCard::refresh);
    refresh();
}

void DecisionCard::refresh()
{
    const SharedRow& row = m_session.selection();
    showBadge(m_state, badge());
    m_why->setText(explanation());
    m_remark->setText(remark());
    showReadings(row && row->decision && row->fate != Fate::Header ? row->decision->readings
                                                                   : std::vector<Reading>());
    m_putBack->setVisible(m_session.canPutBack());
    m_reset->setVisible(m_session.canReset());
}

void DecisionCard::showReadings(const std::vector<Reading>& readings)
{
    for (std::size_t index = 0; index < m_readings.size(); ++index) {
        m_readings[index]->setVisible(index < readings.size());
        if (index < readings.size())
            m_readings[index]->showReading(readingText(readings[index], m_session.review()->dialect()),
                                           oddsText(readings[index].probability),
                                           index == m_session.chosenReading());
    }
}

Badge DecisionCard::badge() const
{
    const SharedRow& row = m_session.selection();
    if (!row)
        return {};
    if (row->decision)
        return {stateTitle(row->decision->state), toneOf(row->fate)};
    return row->fate == Fate::Header ? Badge{tr("Header")} : Badge{tr("Clean"), Tone::Good};
}

QString DecisionCard::explanation() const
{
    const SharedRow& row = m_session.selection();
    if (!row)
        return adviceWithoutSelection();
    if (row->decision)
        return whyText(*row->decision, m_session.review()->dialect());
    return (row->fate == Fate::Header ? tr("Line %1 names the columns.")
                                      : tr("The record on line %1 loads as it came."))
        .arg(numberText(row->pieceFirstLine));
}

QString DecisionCard::adviceWithoutSelection() const
{
    const Summary& summary = m_session.summary();
    if (summary.ledger.allFindings() > 0)
        return tr("Select a line, or go to the next finding.");
    return summary.finished ? tr("Nothing is wrong with this file: every record loads as it came.")
                            : tr("Nothing is wrong so far.");
}

QString DecisionCard::remark() const
{
    const SharedRow& row = m_session.selection();
    if (!m_session.summary().finished)
        return tr("You can decide once the whole file is inspected");
    if (row && row->decision && !row->decision->decidedBy.empty())
        return tr("Decided by %1").arg(QString::fromStdString(row->decision->decidedBy));
    return {};
}

} // namespace rowmend

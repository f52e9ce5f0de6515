#include "widgets/review/decision_card.h"

#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/review/decide_job.h"
#include "engine/jobs/review/reading_reasons.h"
#include "widgets/common/marks.h"
#include "widgets/review/candidate_button.h"

#include <QMenu>

namespace rowmend {
namespace {

// The probability is never rounded to 0% or 100%.
QString oddsText(const Decision& decision, const RepairCandidate& candidate)
{
    // The odds are shared among the known repairs, so they mislead if the cause may be none of those.
    if (infoOf(decision.kind).category == Category::SharedCause)
        return {};
    if (candidate.probability <= 0 || candidate.kind == Kind::EditedRecord ||
        candidate.kind == Kind::DroppedLine)
        return {};
    if (candidate.probability > 0.99)
        return DecisionCard::tr("over 99% likely");
    return candidate.probability < 0.01
               ? DecisionCard::tr("under 1% likely")
               : DecisionCard::tr("%L1% likely").arg(qRound(candidate.probability * 100));
}

} // namespace

DecisionCard::DecisionCard(ReviewSession& session, ReviewActions& actions, QAction& readAs)
    : m_session(session), m_actions(actions), m_state(named(plainLabel("pill"), "decisionState")),
      m_why(named(paragraph("strong"), "decisionWhy")),
      m_remark(plainLabel("muted", tr("You can decide once the whole file is inspected"))),
      m_acceptAlike(new ActionButton(&actions.acceptAlike)), m_putBack(new ActionButton(&actions.putBack)),
      m_reset(new ActionButton(&actions.reset)),
      m_chooseHeader(pushButton("chooseHeader", tr("Choose the header’s lines…")))
{
    named(withRole(this, "card"), "decisionCard");
    setAccessibleName(tr("Decision"));
    QVBoxLayout* column = columnIn(this, {14, 9, 14, 10}, 4);
    QHBoxLayout* heading = rowIn(nullptr, {0, 0, 0, 3}, 8);
    heading->addWidget(m_state, 0, Qt::AlignVCenter);
    heading->addWidget(m_why, 1);
    heading->addWidget(new ActionButton(&actions.previous));
    heading->addWidget(new ActionButton(&actions.next));
    column->addLayout(heading);
    for (QAction& choose : actions.choose)
        column->addWidget(m_candidates.emplace_back(new CandidateButton(choose)));
    column->addLayout(makeButtons());

    m_chooseHeader->setFocusPolicy(Qt::TabFocus);
    m_chooseHeader->setToolTip(tr("Take the names from other lines, or put these back among the records"));
    connect(m_chooseHeader, &QPushButton::clicked, &readAs, &QAction::trigger);
    connect(&session, &ReviewSession::selectionChanged, this, &DecisionCard::refresh);
    connect(&session, &ReviewSession::summaryChanged, this, &DecisionCard::refresh);
    showAlike(0);
    refresh();
}

QLayout* DecisionCard::makeButtons()
{
    auto* lines = named(new QPushButton(tr("Join, split, drop") + QStringLiteral(" ▾")), "linesButton");
    lines->setFocusPolicy(Qt::TabFocus);
    lines->setAccessibleName(tr("Join, split, drop"));
    auto* menu = named(new QMenu(lines), "linesMenu");
    m_actions.addLineActionsTo(*menu);
    connect(lines, &QPushButton::clicked, menu,
            [lines, menu] { menu->popup(lines->mapToGlobal(QPoint(0, -menu->sizeHint().height() - 2))); });
    connect(&m_actions.edit, &QAction::enabledChanged, lines, &QWidget::setEnabled);
    lines->setEnabled(m_actions.edit.isEnabled());

    auto* recordView = new ActionButton(&m_actions.recordView);
    connect(&m_actions.recordView, &QAction::toggled, this, [this](bool shown) {
        m_actions.recordView.setIconText(shown ? tr("All lines") : tr("Record view"));
    });
    m_remark->setMinimumWidth(1);
    // The action is enabled during any command, for keys typed ahead, which would make the button flash.
    auto* accept = withRole(new ActionButton(&m_actions.accept), "primary");
    const auto steady = [this, accept] {
        accept->setEnabled(m_actions.accept.isEnabled() && m_actions.decider.canAccept());
    };
    connect(&m_actions.accept, &QAction::changed, accept, steady);
    connect(&m_session, &ReviewSession::selectionChanged, accept, steady);

    QHBoxLayout* buttons = rowIn(nullptr, {0, 4, 0, 0}, 8);
    addWidgets(*buttons, {accept, new ActionButton(&m_actions.edit), new ActionButton(&m_actions.quarantine),
                          lines, m_acceptAlike, m_putBack, m_reset, m_chooseHeader, m_remark});
    buttons->addStretch();
    buttons->addWidget(recordView);
    return buttons;
}

void DecisionCard::refresh()
{
    const SharedRow& row = m_session.selection();
    showBadge(m_state, badge());
    m_why->setText(explanation());
    m_remark->setVisible(!m_session.summary().finished);
    m_chooseHeader->setVisible(m_session.summary().finished && row && row->fate == Fate::Header);
    assess(row && row->fate != Fate::Header ? row->decision : nullptr);
    showCandidates();
    m_putBack->setVisible(m_actions.decider.canPutBack());
    m_reset->setVisible(m_actions.decider.canReset());
}

void DecisionCard::assess(const std::shared_ptr<const Decision>& decision)
{
    if (decision == m_decision)
        return;
    if (!decision || !m_decision || decision->candidates != m_decision->candidates)
        m_reasons.clear();
    m_decision = decision;
    showAlike(0);
    m_counter.cancel();
    if (!decision || decision->candidates.empty())
        return;
    const Review& review = *m_session.review();
    m_explainer.start([review, decision](const Control&) { return readingReasons(review, *decision); },
                      [this, decision](const QStringList& reasons) {
                          if (decision == m_decision) {
                              m_reasons = reasons;
                              showCandidates();
                          }
                      });
    if (m_actions.decider.canAcceptAlike())
        m_counter.start(
            [review, decision](const Control& control) { return countAlike(review, *decision, control); },
            [this, decision](Count count) {
                if (decision == m_decision)
                    showAlike(count);
            });
}

void DecisionCard::showAlike(Count count)
{
    m_acceptAlike->setVisible(count > 1);
    m_actions.acceptAlike.setIconText(tr("Accept all %1 like this").arg(numberText(count)));
}

void DecisionCard::showCandidates()
{
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        const bool exists = m_decision && index < m_decision->candidates.size();
        m_candidates[index]->setVisible(exists);
        if (exists)
            m_candidates[index]->showCandidate(
                {.words = candidateText(m_decision->candidates[index], m_session.review()->dialect()),
                 .reason = m_reasons.value(static_cast<qsizetype>(index)),
                 .odds = oddsText(*m_decision, m_decision->candidates[index]),
                 .chosen = index == m_session.chosenCandidate().value_or(0)});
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

} // namespace rowmend

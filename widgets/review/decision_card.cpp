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

// Returns the name of the first column whose value in the selected record does not convert.
std::optional<QString> misfitColumnOf(const ReviewSession& session)
{
    const SharedRow row = session.selectedRecord();
    const auto& conversions = session.file()->conversions;
    if (!row || !conversions || row->decision || row->fate == Fate::Header || row->records.empty() ||
        session.showsAnswerPreview())
        return std::nullopt;
    std::string scratch;
    const std::vector<Cell>& cells = row->records.front();
    for (std::size_t column = 0; column < std::min(cells.size(), conversions->size()); ++column) {
        if (const auto& conversion = (*conversions)[column];
            conversion && !conversion->apply(cells[column].null ? Value() : cells[column].text, scratch).fits)
            return showValue(session.review()->dialect().columns[column]).text;
    }
    return std::nullopt;
}

// The card is at the bottom of the window, so the menu opens upwards.
QMenu* addMenuAbove(QPushButton* button, const char* name)
{
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = named(new QMenu(button), name);
    QObject::connect(button, &QPushButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height() - 2)));
    });
    return menu;
}

} // namespace

DecisionCard::DecisionCard(ReviewSession& session, ReviewActions& actions, QAction& readAs)
    : m_session(session), m_actions(actions), m_state(named(plainLabel("pill"), "decisionState")),
      m_why(named(paragraph("strong"), "decisionWhy")),
      m_remark(named(plainLabel("muted"), "decisionRemark")),
      m_accept(withRole(new ActionButton(&actions.accept), "primary")),
      m_acceptAlike(new ActionButton(&actions.acceptAlike)), m_allHeldBack(pushButton("allHeldBack")),
      m_putBack(new ActionButton(&actions.putBack)), m_reset(new ActionButton(&actions.reset)),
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
    showAlike(0, 0);
    refresh();
}

QLayout* DecisionCard::makeButtons()
{
    auto* lines = named(new QPushButton(tr("Join, split, drop") + QStringLiteral(" ▾")), "linesButton");
    lines->setAccessibleName(tr("Join, split, drop"));
    m_actions.addLineActionsTo(*addMenuAbove(lines, "linesMenu"));
    m_actions.addHeldBackActionsTo(*addMenuAbove(m_allHeldBack, "heldBackMenu"));
    connect(&m_actions.edit, &QAction::enabledChanged, lines, &QWidget::setEnabled);
    lines->setEnabled(m_actions.edit.isEnabled());

    auto* recordView = new ActionButton(&m_actions.recordView);
    connect(&m_actions.recordView, &QAction::toggled, this, [this](bool shown) {
        m_actions.recordView.setIconText(shown ? tr("All lines") : tr("Record view"));
    });
    m_remark->setMinimumWidth(1);
    // The action is enabled during any command, for keys typed ahead, which would make the button flash.
    const auto steady = [this] {
        m_accept->setEnabled(m_actions.accept.isEnabled() && m_actions.decider.canAccept());
    };
    connect(&m_actions.accept, &QAction::changed, m_accept, steady);
    connect(&m_session, &ReviewSession::selectionChanged, m_accept, steady);

    QHBoxLayout* buttons = rowIn(nullptr, {0, 4, 0, 0}, 8);
    addWidgets(*buttons,
               {m_accept, new ActionButton(&m_actions.edit), new ActionButton(&m_actions.quarantine), lines,
                m_acceptAlike, m_allHeldBack, m_putBack, m_reset, m_chooseHeader, m_remark});
    buttons->addStretch();
    buttons->addWidget(recordView);
    return buttons;
}

void DecisionCard::refresh()
{
    const SharedRow& row = m_session.selection();
    showBadge(m_state, badge());
    m_why->setText(explanation());
    m_remark->setText(m_session.summary().finished ? tr("Nothing to do here, unless you disagree")
                                                   : tr("You can decide once the whole file is inspected"));
    m_remark->setVisible(!m_session.summary().finished ||
                         (needsNoDecision() && row->decision->decidedBy.empty()));
    m_accept->setVisible(!needsNoDecision());
    m_chooseHeader->setVisible(m_session.summary().finished && row && row->fate == Fate::Header);
    assess(row && row->fate != Fate::Header ? row->decision : nullptr);
    showCandidates();
    m_putBack->setVisible(m_actions.decider.canPutBack());
    m_reset->setVisible(m_actions.decider.canReset());
}

bool DecisionCard::needsNoDecision() const
{
    const SharedRow& row = m_session.selection();
    return row && row->decision && !row->decision->heldBack() && m_session.chosenCandidate().value_or(0) == 0;
}

void DecisionCard::assess(const std::shared_ptr<const Decision>& decision)
{
    if (decision == m_decision)
        return;
    if (!decision || !m_decision || decision->candidates != m_decision->candidates)
        m_reasons.clear();
    m_decision = decision;
    showAlike(0, 0);
    m_counter.cancel();
    if (!decision)
        return;
    const Review& review = *m_session.review();
    if (!decision->candidates.empty())
        m_explainer.start([review, decision](const Control&) { return readingReasons(review, *decision); },
                          [this, decision](const QStringList& reasons) {
                              if (decision == m_decision) {
                                  m_reasons = reasons;
                                  showCandidates();
                              }
                          });
    if (m_actions.decider.canDecideHeldBack())
        m_counter.start(
            [review, decision, hasAlike = m_actions.decider.canAcceptAlike()](const Control& control) {
                return std::pair(hasAlike ? countAlike(review, *decision, control) : 0,
                                 countHeldBack(review, decision->kind, control));
            },
            [this, decision](const std::pair<Count, Count>& counts) {
                if (decision == m_decision)
                    showAlike(counts.first, counts.second);
            });
}

void DecisionCard::showAlike(Count alike, Count heldBack)
{
    m_acceptAlike->setVisible(alike > 1);
    m_actions.acceptAlike.setIconText(tr("Accept all %1 like this").arg(numberText(alike)));
    m_allHeldBack->setVisible(heldBack > 1);
    m_allHeldBack->setText(tr("All %1 of this kind").arg(numberText(heldBack)) + QStringLiteral(" ▾"));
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
        return {stateTitleOf(*row->decision), toneOf(row->fate)};
    if (misfitColumnOf(m_session))
        return {tr("Rejected"), Tone::Bad};
    return row->fate == Fate::Header ? Badge{tr("Header")} : Badge{tr("Clean"), Tone::Good};
}

QString DecisionCard::explanation() const
{
    const SharedRow& row = m_session.selection();
    if (!row)
        return adviceWithoutSelection();
    if (row->decision)
        return whyText(*row->decision, m_session.review()->dialect());
    if (const std::optional<QString> column = misfitColumnOf(m_session))
        return tr("The value in %1 does not convert. Edit it, or change the column’s type.").arg(*column);
    return (row->fate == Fate::Header ? tr("Line %1 names the columns.")
                                      : tr("The record on line %1 loads as it came."))
        .arg(numberText(row->pieceFirstLine));
}

QString DecisionCard::adviceWithoutSelection() const
{
    const Summary& summary = m_session.summary();
    if (summary.ledger.allFindings() > 0)
        return tr("Select a line, or go to the next finding.");
    if (m_session.file() && m_session.file()->settings.origins)
        return tr("Select a row to edit it.");
    if (summary.finished && m_session.file()->incomplete)
        return tr("No line is damaged, but the file is incomplete.");
    if (summary.finished && m_session.file()->conversions)
        return tr("No line is damaged. The Columns page shows whether every value converts.");
    return summary.finished ? tr("Nothing is wrong with this file: every record loads as it came.")
                            : tr("Nothing is wrong so far.");
}

} // namespace rowmend

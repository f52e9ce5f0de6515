#include "widgets/review/input_bars.h"

#include "engine/base/qt/messages.h"

#include <QCheckBox>
#include <QLineEdit>

#include <limits>

namespace rowmend {

FindBar::FindBar(ReviewSession& session, ReviewActions& actions)
    : InputBar(QStringLiteral("find"), tr("Find")), m_session(session),
      m_matchCase(named(new QCheckBox(tr("Match case")), "matchCase")),
      m_pattern(named(new QCheckBox(tr("Regular expression")), "findPattern")),
      m_stop(pushButton("stopFind", tr("Stop")))
{
    for (QWidget* control :
         QWidgetList{new ActionButton(&actions.findPrevious), new ActionButton(&actions.findNext),
                     m_matchCase, m_pattern, m_stop}) {
        control->setFocusPolicy(Qt::TabFocus);
        addControl(control);
    }
    m_stop->hide();
    const auto forget = [this] {
        stop();
        showStatus({});
    };
    connect(&box(), &QLineEdit::textEdited, this, forget);
    connect(m_matchCase, &QCheckBox::toggled, this, forget);
    connect(m_pattern, &QCheckBox::toggled, this, forget);
    connect(&session, &ReviewSession::restarted, this, forget);
    connect(m_stop, &QPushButton::clicked, this, &FindBar::stop);
    connect(&actions.find, &QAction::triggered, this, &FindBar::open);
    connect(&actions.findNext, &QAction::triggered, this, [this] { search(true); });
    connect(&actions.findPrevious, &QAction::triggered, this, [this] { search(false); });
    connect(&session, &ReviewSession::commandProgressed, this, [this](double share) {
        if (m_isSearching && share > 0) {
            showStatus(tr("Searching… %L1%").arg(qRound(share * 100)));
            m_stop->show();
        }
    });
    connect(&session, &ReviewSession::commandEnded, this, [this] {
        if (std::exchange(m_isSearching, false))
            showStatus(tr("The search was stopped."));
        m_stop->hide();
    });
}

void FindBar::escape()
{
    if (m_isSearching)
        stop();
    else if (isVisible())
        dismiss();
}

void FindBar::stop()
{
    if (m_isSearching)
        m_session.interrupt();
}

void FindBar::search(bool forward)
{
    const TextQuery query{box().text(), m_pattern->isChecked(), m_matchCase->isChecked()};
    if (query.text.isEmpty()) {
        open();
        return;
    }
    show();
    try {
        const TextMatcher check(query);
    } catch (const Error& error) {
        showStatus(failureText(error), true);
        return;
    }
    m_session.keepPlace();
    m_session.enqueue([this, query, forward](Turn turn) { start(turn, query, forward); });
}

void FindBar::start(Turn turn, const TextQuery& query, bool forward)
{
    const HitPlace lineEdge(m_session.selectedLine(), forward ? -1 : std::numeric_limits<Count>::max());
    const HitPlace from = m_session.hit() ? m_session.hit()->place : lineEdge;
    m_isSearching = true;
    showStatus(tr("Searching…"));
    m_session.read(
        turn,
        [query, from, forward](const Review& review, const Control& control) {
            return findText(review, query, from, forward, control);
        },
        [this, turn, forward](const std::optional<TextHit>& hit) { showOutcome(turn, hit, forward); });
}

void FindBar::showOutcome(Turn turn, const std::optional<TextHit>& hit, bool forward)
{
    m_isSearching = false;
    if (!hit) {
        showStatus(m_session.isFinished() ? tr("Not found.") : tr("Not found in what is inspected so far."),
                   true);
        return;
    }
    QString place =
        (hit->raw ? tr("Line %1.") : tr("Line %1, in the healed value.")).arg(numberText(hit->line()));
    if (hit->wentRound)
        place += u' ' + (forward ? tr("Went on from the top.") : tr("Went on from the end."));
    showStatus(place);
    m_session.showHit(turn, *hit);
}

} // namespace rowmend

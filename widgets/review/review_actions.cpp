#include "widgets/review/review_actions.h"

#include <QMenuBar>

namespace rowmend {

ReviewActions::ReviewActions(ReviewSession& session) : m_session(session)
{
    const auto define = [&](QAction& action, const char* name, const QString& text, const QKeySequence& key,
                            auto command) { defineAction(action, name, text, key, &session, command); };
    define(next, "next", tr("&Next finding"), tr("N", "next"), [&session] { session.goToFinding(true); });
    define(previous, "previous", tr("&Previous finding"), tr("P", "previous"),
           [&session] { session.goToFinding(false); });
    define(accept, "accept", tr("&Accept"), tr("A", "accept"), &ReviewSession::accept);
    define(quarantine, "quarantine", tr("&Quarantine"), tr("Q", "quarantine"),
           &ReviewSession::quarantineSelected);
    define(putBack, "putBack", tr("Put &back"), tr("B", "put back"), &ReviewSession::putBack);
    define(reset, "reset", tr("&Reset"), tr("R", "reset"), &ReviewSession::reset);
    define(undo, "undo", tr("&Undo"), QKeySequence::Undo, &ReviewSession::undo);
    define(redo, "redo", tr("Re&do"), tr("Ctrl+Shift+Z"), &ReviewSession::redo);
    for (std::size_t reading = 0; reading < mostReadings; ++reading) {
        const QString key = QString::number(reading + 1);
        define(choose[reading], "choose", tr("Choose reading %1").arg(key), key,
               [&session, reading] { session.chooseReading(reading); });
    }
    next.setIconText(tr("Next"));
    previous.setIconText(tr("Previous"));
    accept.setStatusTip(tr("Load these lines as the chosen reading has them"));
    quarantine.setStatusTip(tr("Keep these lines out of the load"));
    putBack.setStatusTip(tr("Load this dropped line as a record"));
    reset.setStatusTip(tr("Take back your decision on these lines, and let Rowmend’s stand"));
    undo.setStatusTip(tr("Take back your latest decision in this file"));
    for (const auto change :
         {&ReviewSession::summaryChanged, &ReviewSession::selectionChanged, &ReviewSession::settledChanged})
        connect(&session, change, this, &ReviewActions::refresh);
    refresh();
}

void ReviewActions::addMenusTo(QMenuBar& bar)
{
    QMenu* review = bar.addMenu(tr("&Review"));
    review->addActions({&undo, &redo});
    review->addSeparator();
    review->addActions({&next, &previous});
    review->addSeparator();
    for (QAction& each : choose)
        review->addAction(&each);
    review->addSeparator();
    review->addActions({&accept, &quarantine, &putBack, &reset});
}

void ReviewActions::setActive(bool active)
{
    m_active = active;
    refresh();
}

void ReviewActions::refresh()
{
    const bool hasFindings = m_active && m_session.summary().ledger.allFindings() > 0;
    // A key pressed ahead of the selection must not be lost. The session checks it when its turn comes.
    const auto offer = [&](QAction& action, bool possible) {
        action.setEnabled(m_active && (possible || !m_session.isSettled()));
    };
    next.setEnabled(hasFindings);
    previous.setEnabled(hasFindings);
    offer(accept, m_session.canAccept());
    offer(quarantine, m_session.canQuarantine());
    offer(putBack, m_session.canPutBack());
    offer(reset, m_session.canReset());
    undo.setEnabled(m_active && m_session.canUndo());
    redo.setEnabled(m_active && m_session.canRedo());
    for (std::size_t reading = 0; reading < mostReadings; ++reading)
        offer(choose[reading], m_session.canChoose(reading));
}

} // namespace rowmend

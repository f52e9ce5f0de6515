#include "widgets/review/review_actions.h"

#include "widgets/review/copying.h"

#include <QMenuBar>
#include <QSettings>

namespace rowmend {
namespace {

constexpr const char* leastSureFirstKey = "leastSureFirst";

QSettings reviewSettingsIn(const Workspace& workspace)
{
    return {workspace.folder() + QStringLiteral("/window.ini"), QSettings::IniFormat};
}

} // namespace

ReviewActions::ReviewActions(ReviewSession& session) : decider(session), m_session(session)
{
    defineEditing();
    defineWalking();
    defineDeciding();
    for (const auto change :
         {&ReviewSession::summaryChanged, &ReviewSession::selectionChanged, &ReviewSession::idleChanged})
        connect(&session, change, this, &ReviewActions::refresh);
    connect(&session, &ReviewSession::filterChanged, this,
            [this] { onlyMatching.setChecked(m_session.showsOnlyMatching()); });
    refresh();
}

void ReviewActions::defineEditing()
{
    defineAction(undo, "undo", tr("&Undo"), QKeySequence::Undo, &m_session, &ReviewSession::undo);
    defineAction(redo, "redo", tr("&Redo"), {}, &m_session, &ReviewSession::redo);
    redo.setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    defineAction(copy, "copy", tr("&Copy"), QKeySequence::Copy, this,
                 [this] { copyToClipboard(m_session, CopyWhat::Selection); });
    defineAction(copyRecords, "copyRecords", tr("Copy &whole records"), tr("C", "copy records"), this,
                 [this] { copyToClipboard(m_session, CopyWhat::Records); });
    defineAction(copyRaw, "copyRaw", tr("Copy raw &lines"), tr("Shift+C", "copy raw lines"), this,
                 [this] { copyToClipboard(m_session, CopyWhat::RawLines); });
    nameAction(find, "find", tr("&Find…"), tr("Ctrl+F"));
    nameAction(findNext, "findNext", tr("Find &next"), tr("F3"));
    nameAction(findPrevious, "findPrevious", tr("Find &previous"), tr("Shift+F3"));
    nameAction(goToLine, "goToLine", tr("&Go to line…"), tr("Ctrl+G"));
    findNext.setIconText(tr("Next"));
    findPrevious.setIconText(tr("Previous"));
    undo.setStatusTip(tr("Take back your latest decision in this file"));
    redo.setStatusTip(tr("Make the decision again that you took back"));
}

void ReviewActions::defineWalking()
{
    defineAction(next, "next", tr("&Next finding"), tr("N", "next"), this,
                 [this] { m_session.goToFinding(true); });
    defineAction(previous, "previous", tr("&Previous finding"), tr("P", "previous"), this,
                 [this] { m_session.goToFinding(false); });
    defineAction(leastSureFirst, "leastSureFirst", tr("Least sure &first"), tr("F", "least sure first"), this,
                 &ReviewActions::rememberOrder);
    defineAction(onlyMatching, "onlyMatching", tr("Show &only these lines"), tr("O", "only these lines"),
                 &m_session, &ReviewSession::showOnlyMatching);
    defineAction(onlyValue, "onlyValue", tr("Show only records with t&his value"),
                 tr("Shift+O", "only this value"), &m_session, &ReviewSession::showOnlySelectedValue);
    nameAction(recordView, "recordView", tr("Record &view"), tr("V", "record view"));
    for (QAction* option : {&leastSureFirst, &onlyMatching, &recordView})
        option->setCheckable(true);
    leastSureFirst.setChecked(reviewSettingsIn(m_session.workspace()).value(leastSureFirstKey).toBool());
    m_session.setLeastSureFirst(leastSureFirst.isChecked());
    next.setIconText(tr("Next"));
    previous.setIconText(tr("Previous"));
    leastSureFirst.setStatusTip(tr("Visit the findings by how sure Rowmend is, not down the page"));
    onlyMatching.setStatusTip(tr("Hide all lines but those of the findings chosen in the side bar"));
    recordView.setStatusTip(tr("List the selected record down the page, raw against healed"));
}

void ReviewActions::defineDeciding()
{
    const auto define = [&](QAction& action, const char* name, const QString& text, const QKeySequence& key,
                            void (Decider::*step)(), const QString& tip) {
        defineAction(action, name, text, key, &decider, step);
        action.setStatusTip(tip);
    };
    define(accept, "accept", tr("&Accept"), tr("A", "accept"), &Decider::accept,
           tr("Load these lines as the chosen reading has them"));
    define(acceptAlike, "acceptAlike", tr("Accept all &like this…"), tr("L", "accept all like this"),
           &Decider::askAcceptAlike, tr("Accept every waiting suggestion of this kind in this column"));
    define(edit, "edit", tr("&Edit fields…"), tr("E", "edit"), &Decider::askEdit,
           tr("Change the values of this record"));
    define(quarantine, "quarantine", tr("&Quarantine"), tr("Q", "quarantine"), &Decider::quarantine,
           tr("Keep these lines out of the load"));
    define(joinAbove, "joinAbove", tr("Join &with the line above"), tr("U", "join upwards"),
           &Decider::joinAbove, tr("Read the line above and these lines as one record"));
    define(joinBelow, "joinBelow", tr("&Join with the line below"), tr("J", "join"), &Decider::joinBelow,
           tr("Read these lines and the line below as one record"));
    define(split, "split", tr("&Split here"), tr("S", "split"), &Decider::split,
           tr("Start a new record with this line, or inside it if it starts one already"));
    define(splitInside, "splitInside", tr("Split &inside the line…"), tr("I", "split inside"),
           &Decider::askSplitInside, tr("Pick the place in this line where a new record starts"));
    define(drop, "drop", tr("&Drop the line"), tr("D", "drop"), &Decider::drop,
           tr("Leave this one line out, since it is not a record"));
    define(putBack, "putBack", tr("Put &back"), tr("B", "put back"), &Decider::putBack,
           tr("Load this dropped line as a record"));
    define(reset, "reset", tr("&Reset"), tr("R", "reset"), &Decider::reset,
           tr("Take back your decision on these lines, and let Rowmend’s stand"));
    const auto defineBulk = [&](QAction& action, const char* name, const QString& text, BulkChoice choice) {
        defineAction(action, name, text, {}, this, [this, choice] { decider.decideHeldBack(choice); });
    };
    defineBulk(acceptHeldBack, "acceptHeldBack", tr("&Accept their likeliest readings"), BulkChoice::Accept);
    defineBulk(quarantineHeldBack, "quarantineHeldBack", tr("Keep them in &quarantine, as seen"),
               BulkChoice::Quarantine);
    defineBulk(dropHeldBack, "dropHeldBack", tr("&Drop them, since they are not records"), BulkChoice::Drop);
    for (std::size_t candidate = 0; candidate < mostCandidates; ++candidate) {
        const QString key = QString::number(candidate + 1);
        defineAction(choose[candidate], "choose", tr("Choose reading %1").arg(key), key, this,
                     [this, candidate] { decider.choose(candidate); });
    }
    edit.setIconText(tr("Edit"));
}

void ReviewActions::rememberOrder(bool leastSure)
{
    m_session.enqueue([this, leastSure](Turn turn) {
        m_session.setLeastSureFirst(leastSure);
        if (leastSure)
            m_session.goToFirstFinding(turn);
    });
    m_settingsWriter.start(
        [leastSure, workspace = m_session.workspace()](const Control&) {
            prepareForWriting(workspace);
            reviewSettingsIn(workspace).setValue(leastSureFirstKey, leastSure);
        },
        [] {});
}

void ReviewActions::addMenusTo(QMenuBar& bar)
{
    QMenu* editing = bar.addMenu(tr("&Edit"));
    editing->addActions({&undo, &redo});
    editing->addSeparator();
    editing->addActions({&copy, &copyRecords, &copyRaw});
    editing->addSeparator();
    editing->addActions({&find, &findNext, &findPrevious, &goToLine});

    QMenu* review = bar.addMenu(tr("&Review"));
    review->addActions({&next, &previous, &leastSureFirst, &onlyMatching, &onlyValue, &recordView});
    review->addSeparator();
    for (QAction& each : choose)
        review->addAction(&each);
    review->addSeparator();
    review->addActions({&accept, &acceptAlike, &edit, &quarantine, &reset});
    addHeldBackActionsTo(*review->addMenu(tr("All held-back records of this &kind")));
    review->addSeparator();
    addLineActionsTo(*review);
}

void ReviewActions::addLineActionsTo(QMenu& menu)
{
    menu.addActions({&joinAbove, &joinBelow, &split, &splitInside, &drop, &putBack});
}

void ReviewActions::addHeldBackActionsTo(QMenu& menu)
{
    menu.addActions({&acceptHeldBack, &quarantineHeldBack, &dropHeldBack});
}

void ReviewActions::setActive(bool active)
{
    m_active = active;
    refresh();
}

void ReviewActions::refresh()
{
    const bool showsFile = m_active && m_session.review() != nullptr;
    for (QAction* action : {&find, &findNext, &findPrevious, &goToLine, &recordView, &onlyMatching})
        action->setEnabled(showsFile);
    for (QAction* action : {&next, &previous, &leastSureFirst})
        action->setEnabled(showsFile && m_session.summary().ledger.allFindings() > 0);
    undo.setEnabled(showsFile && m_session.canUndo());
    redo.setEnabled(showsFile && m_session.canRedo());
    // A key pressed before the selection has arrived must not be lost. It is checked again in its turn.
    const auto offer = [&](std::initializer_list<QAction*> actions, bool possible) {
        for (QAction* action : actions)
            action->setEnabled(showsFile && (possible || !m_session.isIdle()));
    };
    offer({&copy, &copyRecords, &copyRaw}, m_session.selection() != nullptr);
    offer({&onlyValue}, m_session.selectedValue().has_value());
    offer({&acceptHeldBack}, decider.canDecideHeldBack() && decider.canChoose(0));
    offer({&quarantineHeldBack, &dropHeldBack}, decider.canDecideHeldBack());
    offer({&accept}, decider.canAccept());
    offer({&acceptAlike}, decider.canAcceptAlike());
    offer({&edit, &joinAbove, &split, &splitInside}, decider.canDecide());
    offer({&quarantine}, decider.canQuarantine());
    offer({&joinBelow}, decider.canJoinBelow());
    offer({&drop}, decider.canDrop());
    offer({&putBack}, decider.canPutBack());
    offer({&reset}, decider.canReset());
    for (std::size_t candidate = 0; candidate < mostCandidates; ++candidate)
        offer({&choose[candidate]}, decider.canChoose(candidate));
}

} // namespace rowmend

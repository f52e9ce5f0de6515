// This file has the commands of ReviewSession that walk through the findings and change the decisions.
#include "engine/jobs/review/decide_job.h"
#include "widgets/session/review_session.h"

namespace rowmend {

void ReviewSession::jumpTo(const Cursor& cursor)
{
    moveCursor(cursor);
    emit jumped();
}

void ReviewSession::goToLine(LineNumber line, int column)
{
    keepPlace();
    enqueue([this, line, column](Turn) { jumpTo({line, column}); });
}

void ReviewSession::showHit(Turn /*turn*/, const TextHit& hit)
{
    jumpTo({hit.line(), hit.column});
    m_hit = hit;
    if (m_selectionIsFresh)
        emit selectionArrived();
}

void ReviewSession::setFilter(const FindingFilter& filter)
{
    enqueue([this, filter](Turn turn) {
        m_place.filter = filter;
        applyFilter();
        walkTo(turn, {filter, m_leastSureFirst}, m_leastSureFirst ? WalkStart() : walkStart(), true);
    });
}

void ReviewSession::showOnlyMatching(bool only)
{
    enqueue([this, only](Turn turn) {
        m_place.onlyMatching = only;
        if (!only)
            m_place.filter.value.reset();
        applyFilter();
        if (only && !(m_selection && m_selection->decision && filter().matches(*m_selection->decision)))
            walkTo(turn, {filter(), m_leastSureFirst}, walkStart(), true);
        else if (m_selection)
            emit jumped();
    });
}

void ReviewSession::showOnlySelectedValue()
{
    enqueue([this](Turn) {
        if (const std::optional<CellValue> value = selectedValue()) {
            m_place.filter = {.value = value};
            m_place.onlyMatching = true;
            applyFilter();
            emit jumped();
        }
    });
}

void ReviewSession::goToFinding(bool forward)
{
    enqueue([this, forward](Turn turn) { walkTo(turn, {filter(), m_leastSureFirst}, walkStart(), forward); });
}

void ReviewSession::goToFirstFinding(Turn turn)
{
    const bool suggestionsFirst = filter() == FindingFilter{} && m_summary.ledger.toReview > 0;
    walkTo(turn, {suggestionsFirst ? FindingFilter{.fate = Fate::ToReview} : filter(), m_leastSureFirst}, {},
           true);
}

void ReviewSession::goToOutermostMatch(Turn turn, bool last)
{
    walkTo(turn, {filter()}, {}, !last);
}

WalkStart ReviewSession::walkStart() const
{
    return m_selection ? WalkStart{m_selection->pieceFirstLine, m_selection->decision} : WalkStart();
}

void ReviewSession::walkTo(Turn turn, const Walk& walk, const WalkStart& from, bool forward)
{
    read(
        turn,
        [walk, from, forward](const Review& review, const Control& control) {
            return nextFinding(review, walk, from, forward, control);
        },
        [this, forward](const WalkStop& stop) {
            if (stop.line == 0) {
                emit noticed(tr("There are no such findings."));
                return;
            }
            if (stop.wentRound)
                emit noticed(forward ? tr("That was the last one: back at the first.")
                                     : tr("That was the first one: on to the last."));
            jumpTo({stop.line});
        });
}

void ReviewSession::goOnFrom(Turn turn, const WalkStart& from, const Change& change)
{
    if (const LineNumber unmended = lineLeftToMend(change); unmended > 0) {
        jumpTo({unmended});
    } else if (from.decision) { // A user who changes a clean record is not walking the findings.
        read(
            turn,
            [walk = Walk{filter(), m_leastSureFirst}, from](const Review& review, const Control& control) {
                return nextToDecide(review, walk, from, control);
            },
            [this, done = changeText(change)](const WalkStop& stop) {
                if (stop.line > 0)
                    jumpTo({stop.line});
                else
                    emit reported(tr("%1. That was the last one to decide.").arg(done));
            });
    }
}

void ReviewSession::decide(Decide work)
{
    enqueue([this, work = std::move(work)](Turn turn) {
        if (canDecide())
            decideNow(turn, work, Afterwards::Stay);
    });
}

void ReviewSession::decideNow(Turn turn, const Decide& work, Afterwards afterwards)
{
    m_anchor.reset();
    save(
        work,
        [](SourceFile& file, const Change& change) {
            file.undoable.push_back(change);
            file.redoable.clear();
        },
        [this, turn, afterwards, from = walkStart()](const Change& change) {
            emit reported(changeText(change));
            if (afterwards == Afterwards::GoOn)
                m_commands.prepend(turn, [this, from, change](Turn next) { goOnFrom(next, from, change); });
        });
}

void ReviewSession::undo()
{
    enqueue([this](Turn) {
        if (canUndo())
            replay(true);
    });
}

void ReviewSession::redo()
{
    enqueue([this](Turn) {
        if (canRedo())
            replay(false);
    });
}

void ReviewSession::replay(bool backwards)
{
    const Change step = (backwards ? m_file->undoable : m_file->redoable).back();
    save([step, backwards](const Review&, LineNumber) { return backwards ? step.reversed() : step; },
         [backwards](SourceFile& file, const Change&) {
             std::vector<Change>& from = backwards ? file.undoable : file.redoable;
             (backwards ? file.redoable : file.undoable).push_back(std::move(from.back()));
             from.pop_back();
         },
         [this, backwards, line = step.line, done = changeText(step)](const Change&) {
             emit reported((backwards ? tr("Undone: %1") : tr("Redone: %1")).arg(done));
             jumpTo({line});
         });
}

void ReviewSession::save(const Decide& work, const std::function<void(SourceFile&, const Change&)>& saved,
                         const std::function<void(const Change&)>& shown)
{
    m_worker.start(
        [work, line = selectedLine(), before = *review(), workspace = m_files.workspace()](const Control&) {
            std::pair outcome(before, work(before, line));
            commit(outcome.first, outcome.second, workspace);
            return outcome;
        },
        [this, saved, shown, file = m_file, revision = m_file->revision,
         generation = m_generation](const std::pair<Review, Change>& outcome) {
            if (file->revision != revision) // The file was reloaded meanwhile.
                return;
            if (outcome.second.empty()) {
                emit reported(tr("That changes nothing here"));
                return;
            }
            saved(*file, outcome.second);
            m_files.setReview(file, outcome.first);
            if (generation == m_generation)
                shown(outcome.second);
        });
}

} // namespace rowmend

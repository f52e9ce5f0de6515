#include "widgets/review/review_session.h"

#include "engine/jobs/decide_job.h"

#include <limits>

namespace rowmend {

ReviewSession::ReviewSession(FileList& files) : m_files(files)
{
    connect(&files, &FileList::currentUpdated, this, &ReviewSession::follow);
    connect(&m_rows, &RowCache::arrived, this, &ReviewSession::resolveSelection);
    connect(&m_rows, &RowCache::failed, this,
            [this](const QString& why) { m_files.fail(m_files.current(), why); });
    connect(&m_worker, &Background::becameIdle, this, &ReviewSession::runCommands);
    connect(&m_worker, &Background::failed, this, [this](const QString& why) {
        m_commands.clear();
        emit decisionFailed(why);
    });
}

void ReviewSession::follow()
{
    const bool sameFile = std::exchange(m_file, m_files.current()) == m_files.current();
    const Review* shown = review();
    const Inspection* inspection = shown != nullptr ? &shown->inspection() : nullptr;
    m_summary = shown != nullptr ? shown->summary() : Summary{};
    m_lineCount = shown != nullptr ? inspection->blocks().end().line - 1 : 0;
    if (std::exchange(m_inspection, inspection) != inspection || !sameFile) {
        restart();
    } else if (m_file && m_revision != m_file->revision) {
        m_rows.setReview(m_file->review);
        m_selectionIsFresh = m_line == 0;
    }
    m_revision = m_file ? m_file->revision : 0;
    m_rows.fetch();
    emit summaryChanged();
    if (m_file && m_file->finishedReview() != nullptr && !std::exchange(m_ledToFirstFinding, true) &&
        m_line == 0 && m_summary.ledger.allFindings() > 0) {
        const auto fate = m_summary.ledger.toReview > 0 ? std::optional(Fate::ToReview) : std::nullopt;
        enqueue([this, fate] { find(true, {.fate = fate}); });
    }
}

void ReviewSession::restart()
{
    m_commands.clear();
    m_filter = {};
    m_line = 0;
    m_selection = nullptr;
    m_selectionIsFresh = true;
    m_ledToFirstFinding = false;
    m_rows.setReview(m_file ? m_file->review : std::nullopt);
    m_rows.wantLine(0);
    emit restarted();
    emit selectionChanged();
}

void ReviewSession::select(LineNumber line)
{
    place(line, -1);
}

void ReviewSession::goToLine(LineNumber line, int column)
{
    keepPlace();
    enqueue([this, line, column] { jumpTo(line, column); });
}

void ReviewSession::place(LineNumber line, int column)
{
    if (m_lineCount == 0)
        return;
    m_line = std::clamp<LineNumber>(line, 1, m_lineCount);
    m_column = column;
    m_selectionIsFresh = false;
    m_rows.wantLine(m_line);
    resolveSelection();
    emit settledChanged();
}

void ReviewSession::resolveSelection()
{
    const SharedRow row = m_rows.freshRow(m_line);
    if (m_selectionIsFresh || !row)
        return;
    m_selection = row;
    m_selectionIsFresh = true;
    m_reading = 0;
    emit selectionChanged();
    emit selectionArrived();
    QMetaObject::invokeMethod(this, &ReviewSession::runCommands, Qt::QueuedConnection);
}

void ReviewSession::enqueue(std::function<void()> command)
{
    m_commands.push_back(std::move(command));
    runCommands();
}

void ReviewSession::runCommands()
{
    if (review() == nullptr)
        m_commands.clear();
    while (!m_commands.empty() && !m_worker.isBusy() && m_selectionIsFresh) {
        const auto command = std::move(m_commands.front());
        m_commands.pop_front();
        command();
    }
    emit settledChanged();
}

void ReviewSession::setFilter(const FindingFilter& filter)
{
    m_filter = filter;
    goToFinding(true);
}

void ReviewSession::goToFinding(bool forward)
{
    enqueue([this, forward] { find(forward, m_filter); });
}

void ReviewSession::find(bool forward, const FindingFilter& filter)
{
    const LineNumber from = m_selection ? m_selection->pieceFirstLine : 0;
    m_worker.start(
        [searched = *review(), from, forward, filter](const Control&) {
            std::optional<Decision> found = searched.findFrom(from, forward, filter);
            if (!found)
                found =
                    searched.findFrom(forward ? 0 : std::numeric_limits<LineNumber>::max(), forward, filter);
            return found ? found->firstLine : 0;
        },
        [this, from, forward, inspection = m_inspection](LineNumber line) {
            if (inspection != m_inspection)
                return;
            if (line == 0) {
                emit noticed(tr("There are no such findings."));
                return;
            }
            if (from > 0 && (forward ? line <= from : line >= from))
                emit noticed(forward ? tr("That was the last one: back at the first.")
                                     : tr("That was the first one: on to the last."));
            jumpTo(line);
        });
}

void ReviewSession::jumpTo(LineNumber line, int column)
{
    place(line, column);
    emit jumped();
}

bool ReviewSession::canDecide() const
{
    return m_file && m_file->finishedReview() != nullptr && m_selection && m_selection->fate != Fate::Header;
}

bool ReviewSession::canChoose(std::size_t reading) const
{
    return canDecide() && m_selection->decision && reading < m_selection->decision->readings.size();
}

bool ReviewSession::canAccept() const
{
    return canChoose(m_reading) && (m_reading > 0 || m_selection->decision->state != State::Accepted);
}

bool ReviewSession::canQuarantine() const
{
    return canDecide() && m_selection->fate != Fate::Quarantined;
}

bool ReviewSession::canPutBack() const
{
    return canChoose(1) && m_selection->fate == Fate::Dropped &&
           m_selection->decision->readings[1].recordCount > 0;
}

bool ReviewSession::canReset() const
{
    return canDecide() && m_selection->decision && !m_selection->decision->decidedBy.empty();
}

bool ReviewSession::canUndo() const
{
    return m_file && m_file->finishedReview() != nullptr && !m_file->undoable.empty();
}

bool ReviewSession::canRedo() const
{
    return m_file && m_file->finishedReview() != nullptr && !m_file->redoable.empty();
}

void ReviewSession::chooseReading(std::size_t reading)
{
    enqueue([this, reading] {
        if (!canChoose(reading))
            return;
        m_reading = reading;
        emit selectionChanged();
    });
}

void ReviewSession::accept()
{
    enqueue([this] {
        if (canAccept())
            decideNow([reading = m_reading](const Review& review, LineNumber line) {
                return acceptReading(review, line, reading);
            });
    });
}

void ReviewSession::quarantineSelected()
{
    enqueue([this] {
        if (canQuarantine())
            decideNow([](const Review& review, LineNumber line) { return quarantine(review, line); });
    });
}

void ReviewSession::putBack()
{
    enqueue([this] {
        if (canPutBack())
            decideNow(rowmend::putBack);
    });
}

void ReviewSession::reset()
{
    enqueue([this] {
        if (canReset())
            decideNow(forgetDecision);
    });
}

void ReviewSession::undo()
{
    enqueue([this] {
        if (!canUndo())
            return;
        const Change last = m_file->undoable.back();
        save([last](const Review&, LineNumber) { return last.reversed(); },
             [](SourceFile& file, const Change&) {
                 file.redoable.push_back(std::move(file.undoable.back()));
                 file.undoable.pop_back();
             });
        jumpTo(last.line);
    });
}

void ReviewSession::redo()
{
    enqueue([this] {
        if (!canRedo())
            return;
        const Change last = m_file->redoable.back();
        save([last](const Review&, LineNumber) { return last; },
             [](SourceFile& file, const Change& change) {
                 file.undoable.push_back(change);
                 file.redoable.pop_back();
             });
        jumpTo(last.line);
    });
}

void ReviewSession::decide(Decide work)
{
    enqueue([this, work = std::move(work)] {
        if (m_file->finishedReview() != nullptr)
            decideNow(work);
    });
}

void ReviewSession::decideNow(const Decide& work)
{
    save(work, [](SourceFile& file, const Change& change) {
        if (change.empty())
            return;
        file.undoable.push_back(change);
        file.redoable.clear();
    });
}

void ReviewSession::save(const Decide& work, const std::function<void(SourceFile&, const Change&)>& saved)
{
    m_worker.start(
        [work, line = m_line, before = *review(), workspace = m_files.workspace()](const Control&) {
            std::pair outcome(before, work(before, line));
            commit(outcome.first, outcome.second, workspace);
            return outcome;
        },
        [this, saved, file = m_file, revision = m_file->revision](const std::pair<Review, Change>& outcome) {
            if (file->revision != revision) // It was reloaded meanwhile.
                return;
            saved(*file, outcome.second);
            m_files.setReview(file, outcome.first);
        });
}

} // namespace rowmend

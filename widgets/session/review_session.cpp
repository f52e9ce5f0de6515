// This file tracks the current file and the selection. review_steps.cpp has the commands.
#include "widgets/session/review_session.h"

#include <utility>

namespace rowmend {

ReviewSession::ReviewSession(FileList& files) : m_files(files)
{
    connect(&files, &FileList::currentUpdated, this, &ReviewSession::follow);
    connect(&m_rows, &RowCache::arrived, this, &ReviewSession::resolveSelection);
    connect(&m_rows, &RowCache::failed, this,
            [this](const QString& why) { m_files.fail(m_files.current(), why); });
    connect(&m_worker, &JobRunner::progressed, this,
            [this](Phase, double share) { emit commandProgressed(share); });
    connect(&m_worker, &JobRunner::becameIdle, this, [this] {
        emit commandEnded();
        runCommands();
    });
    connect(&m_worker, &JobRunner::failed, this, [this](const QString& why) {
        m_commands.clear();
        emit decisionFailed(why);
    });
}

const Review* ReviewSession::review() const
{
    if (m_answerPreview)
        return &*m_answerPreview;
    return m_file && m_file->review ? &*m_file->review : nullptr;
}

const Question* ReviewSession::question() const
{
    return isFinished() && m_file->waitsForAnswer() ? &m_file->review->inspection().questions().front()
                                                    : nullptr;
}

void ReviewSession::showAnswerPreview(const std::optional<Review>& preview)
{
    if (preview ? &preview->inspection() == m_inspection : !m_answerPreview)
        return;
    m_answerPreview = preview;
    m_toResume = Place{.cursor = m_place.cursor, .scroll = m_place.scroll};
    follow();
}

void ReviewSession::follow()
{
    const bool sameFile = m_file == m_files.current();
    if (!sameFile)
        rememberPlace();
    m_file = m_files.current();
    if (!sameFile || question() == nullptr || m_revision != m_file->revision)
        m_answerPreview.reset();
    const Review* shown = review();
    const Inspection* inspection = shown != nullptr ? &shown->inspection() : nullptr;
    m_summary = shown != nullptr ? shown->summary() : Summary{};
    m_lineCount = shown != nullptr ? inspection->blocks().end().line - 1 : 0;
    if (std::exchange(m_inspection, inspection) != inspection || !sameFile) {
        restart();
    } else if (m_file && m_revision != m_file->revision) {
        m_candidate.reset();
        m_preview = nullptr;
        m_rows.setReview(m_file->review);
        m_selectionIsFresh = selectedLine() == 0;
    }
    m_revision = m_file ? m_file->revision : 0;
    resume();
    m_rows.fetch();
    emit summaryChanged();
    if (canDecide() && !std::exchange(m_ledToFirstFinding, true) && selectedLine() == 0 &&
        m_summary.ledger.allFindings() > 0)
        enqueue([this](Turn turn) { goToFirstFinding(turn); });
}

void ReviewSession::rememberPlace()
{
    std::erase_if(m_otherPlaces, [](const auto& each) { return each.first.expired(); });
    if (m_file && (m_toResume || m_ledToFirstFinding || selectedLine() > 0))
        m_otherPlaces[m_file] = m_toResume.value_or(m_place);
    const auto kept = m_otherPlaces.extract(m_files.current());
    m_toResume = kept ? std::optional(kept.mapped()) : std::nullopt;
}

void ReviewSession::restart()
{
    interrupt();
    ++m_generation;
    m_place = {};
    m_anchor.reset();
    m_hit.reset();
    m_candidate.reset();
    m_selection = m_preview = nullptr;
    m_selectionIsFresh = true;
    m_ledToFirstFinding = false;
    m_rows.setReview(review() != nullptr ? std::optional(*review()) : std::nullopt);
    m_rows.wantLine(0);
    applyFilter();
    emit restarted();
    emit selectionChanged();
}

// Restores the remembered place, once a file that is being inspected again has been read that far.
void ReviewSession::resume()
{
    if (!m_toResume ||
        (!isFinished() && m_lineCount < std::max(m_toResume->cursor.line, m_toResume->scroll.topLine)))
        return;
    const Place place = *m_toResume;
    keepPlace();
    m_place = place;
    applyFilter();
    if (place.cursor.line > 0)
        moveCursor(place.cursor);
    m_place.scroll = place.scroll;
    emit resumed();
}

void ReviewSession::keepPlace()
{
    m_ledToFirstFinding = true;
    m_toResume.reset();
}

void ReviewSession::applyFilter()
{
    m_rows.showOnly(m_place.onlyMatching ? std::optional(m_place.filter) : std::nullopt);
    emit filterChanged();
}

void ReviewSession::moveCursor(const Cursor& cursor, bool extend)
{
    if (m_lineCount == 0)
        return;
    m_toResume.reset();
    m_anchor = extend && selectedLine() > 0 ? m_anchor.value_or(m_place.cursor) : std::optional<Cursor>();
    m_hit.reset();
    m_place.cursor = {std::clamp<LineNumber>(cursor.line, 1, m_lineCount),
                      std::min(cursor.column, static_cast<int>(review()->dialect().width()) - 1),
                      cursor.inRaw};
    m_selectionIsFresh = false;
    m_rows.wantLine(selectedLine());
    resolveSelection();
    emit idleChanged();
}

void ReviewSession::resolveSelection()
{
    const SharedRow row = m_rows.freshRow(selectedLine());
    if (m_selectionIsFresh || !row)
        return;
    if (!m_selection || m_selection->pieceRange != row->pieceRange) {
        m_candidate.reset();
        m_preview = nullptr;
    }
    m_selection = row;
    m_selectionIsFresh = true;
    emit selectionChanged();
    emit selectionArrived();
    QMetaObject::invokeMethod(this, &ReviewSession::runCommands, Qt::QueuedConnection);
}

void ReviewSession::preview(Turn /*turn*/, std::size_t candidate)
{
    m_preview = nullptr;
    m_preview = withCandidate(*selectedRecord(), candidate, review()->dialect().syntax);
    m_candidate = candidate;
    m_place.cursor.column = -1;
    m_anchor.reset();
    emit selectionChanged();
    emit selectionArrived();
}

SharedRow ReviewSession::selectedRecord() const
{
    if (m_preview || !m_selection)
        return m_preview;
    const SharedRow first = m_rows.freshRow(m_selection->pieceFirstLine);
    return first ? first : m_selection;
}

int ReviewSession::selectedColumn() const
{
    const SharedRow row = selectedRecord();
    if (cursor().column >= 0 || !row || !row->decision)
        return cursor().column;
    const int lastColumn = static_cast<int>(review()->dialect().width()) - 1;
    if (const int named = damagedColumnOf(*row->decision, row->raw); named >= 0)
        return named;
    const RawLine& raw = row->rawLine;
    if (row->decision->kind == Kind::CutShort)
        return std::min(raw.lastColumn(), lastColumn);
    if (row->fate == Fate::Dropped || row->fate == Fate::Header || raw.shown.damageEnd() == 0)
        return -1;
    const auto fields =
        std::ranges::lower_bound(raw.fieldStarts, raw.shown.damageEnd()) - raw.fieldStarts.begin();
    return std::min(raw.firstColumn + static_cast<int>(fields) - 1, lastColumn);
}

std::optional<CellValue> ReviewSession::selectedValue() const
{
    const SharedRow row = selectedRecord();
    const auto column = static_cast<std::size_t>(selectedColumn());
    if (!row || row->fate == Fate::Header || row->records.empty() || column >= row->records.front().size())
        return std::nullopt;
    return CellValue{column, row->records.front()[column].text};
}

std::optional<CellRange> ReviewSession::range() const
{
    if (!m_anchor || (m_anchor->line == cursor().line && m_anchor->column == cursor().column))
        return std::nullopt;
    CellRange range{std::min(m_anchor->line, cursor().line), std::max(m_anchor->line, cursor().line)};
    if (m_anchor->column >= 0 && cursor().column >= 0) {
        range.firstColumn = std::min(m_anchor->column, cursor().column);
        range.lastColumn = std::max(m_anchor->column, cursor().column);
    }
    return range;
}

void ReviewSession::enqueue(CommandQueue::Command command)
{
    m_commands.append(std::move(command));
    runCommands();
}

void ReviewSession::interrupt()
{
    m_commands.clear();
    m_worker.cancel();
}

void ReviewSession::runCommands()
{
    if (review() == nullptr)
        m_commands.clear();
    m_commands.runWhile([this] { return !m_worker.isBusy() && m_selectionIsFresh; });
    emit idleChanged();
}

} // namespace rowmend

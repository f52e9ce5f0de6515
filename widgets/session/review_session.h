#pragma once

#include "engine/jobs/review/copy_job.h"
#include "engine/jobs/review/find_job.h"
#include "engine/jobs/review/walk_job.h"
#include "widgets/files/file_list.h"
#include "widgets/session/command_queue.h"
#include "widgets/session/row_cache.h"

namespace rowmend {

// Both panes share this scroll position.
struct ScrollPlace {
    LineNumber topLine = 1;
    int firstColumn = 0;
};

struct Cursor {
    LineNumber line = 0;
    int column = -1;    // -1 selects the damaged column.
    bool inRaw = false; // The cursor was set in the raw pane.
};

// Holds the review of the current file: its rows, the selection, and the history of decisions.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    using Decide = std::function<Change(const Review&, LineNumber)>;
    enum class Afterwards : std::uint8_t { Stay, GoOn };

    explicit ReviewSession(FileList& files);

    const SharedFile& file() const { return m_file; }
    // Returns the review that is shown, which may be an answer's preview, or null before any line is ready.
    const Review* review() const;
    bool isFinished() const { return m_file && m_file->finishedReview() != nullptr; }
    // Returns null unless the file waits for an answer.
    const Question* question() const;
    bool showsAnswerPreview() const { return m_answerPreview.has_value(); }
    // A question comes before any decision, because its answer may change how every record is parsed.
    bool canDecide() const { return isFinished() && question() == nullptr; }
    const Workspace& workspace() const { return m_files.workspace(); }
    const Summary& summary() const { return m_summary; }
    Count lineCount() const { return m_lineCount; }
    RowCache& rows() { return m_rows; }
    ScrollPlace& scroll() { return m_place.scroll; }
    const FindingFilter& filter() const { return m_place.filter; }
    bool showsOnlyMatching() const { return m_place.onlyMatching; }

    // Returns 0 if nothing is selected.
    LineNumber selectedLine() const { return m_place.cursor.line; }
    const Cursor& cursor() const { return m_place.cursor; }
    // Returns the column that the user picked, or else the damaged one, or else -1.
    int selectedColumn() const;
    // It lags behind selectedLine() while that row is being fetched.
    const SharedRow& selection() const { return m_selection; }
    // Returns the first row of the selected record, with the chosen candidate applied.
    SharedRow selectedRecord() const;
    // Returns std::nullopt unless a cell of a record is selected.
    std::optional<CellValue> selectedValue() const;
    // Returns std::nullopt unless the selection extends beyond the cursor.
    std::optional<CellRange> range() const;
    // Returns std::nullopt until the user chooses a candidate.
    std::optional<std::size_t> chosenCandidate() const { return m_candidate; }
    const std::optional<TextHit>& hit() const { return m_hit; }

    bool canUndo() const { return canDecide() && !m_file->undoable.empty(); }
    bool canRedo() const { return canDecide() && !m_file->redoable.empty(); }
    // Returns whether the selection is up to date, and the file's review holds every decision made.
    bool isIdle() const { return !m_worker.isBusy() && m_commands.empty() && m_selectionIsFresh; }

    // Runs the command after the earlier ones have finished, unless another file is shown by then.
    void enqueue(CommandQueue::Command command);
    // Cancels the running command's job, and drops the waiting commands.
    void interrupt();
    // Prevents the jump to the first finding when the inspection ends, because the user is already browsing.
    void keepPlace();
    void setLeastSureFirst(bool leastSureFirst) { m_leastSureFirst = leastSureFirst; }
    // Shows the file as an answer would read it, at the same place. std::nullopt shows the file itself again.
    void showAnswerPreview(const std::optional<Review>& preview);

    // The methods of this group are queued behind earlier commands. goToLine() also scrolls to the selection.
    void goToLine(LineNumber line, int column = -1);
    // Wraps around at either end of the file.
    void goToFinding(bool forward);
    void setFilter(const FindingFilter& filter);
    void showOnlyMatching(bool only);
    // Shows only the records that have the selected cell's value in its column.
    void showOnlySelectedValue();
    void undo();
    void redo();
    // Calls `work` for the selected line on a worker thread, and commits its Change, which can be undone.
    void decide(Decide work);

    void select(Turn /*turn*/, const Cursor& cursor, bool extend = false) { moveCursor(cursor, extend); }
    void showHit(Turn turn, const TextHit& hit);
    void preview(Turn turn, std::size_t candidate);
    void goToFirstFinding(Turn turn);
    void goToOutermostMatch(Turn turn, bool last);
    void decideNow(Turn turn, const Decide& work, Afterwards afterwards);
    // Calls `work` with the review and a Control on a worker thread. Later commands wait for it.
    template <typename Work, typename Done>
    void read(Turn /*turn*/, Work work, Done done)
    {
        m_worker.start([work = std::move(work),
                        seen = *review()](const Control& control) { return work(seen, control); },
                       [this, done = std::move(done), generation = m_generation](const auto& result) {
                           if (generation == m_generation)
                               done(result);
                       });
    }

signals:
    // Another file, or another inspection of the same file, is shown.
    void restarted();
    void summaryChanged();
    void filterChanged();
    void selectionChanged();
    // A command has moved the selection, so the view should scroll to it.
    void jumped();
    // The selected row has been fetched.
    void selectionArrived();
    // The cursor and scroll position that the file last had are restored.
    void resumed();
    void idleChanged();
    void commandProgressed(double share);
    void commandEnded();
    // `remark` says that a walk through the findings wrapped around, or found nothing.
    void noticed(const QString& remark);
    // `outcome` says what a command did.
    void reported(const QString& outcome);
    void decisionFailed(const QString& why);

private:
    struct Place {
        Cursor cursor;
        ScrollPlace scroll;
        FindingFilter filter;
        bool onlyMatching = false;
    };

    void follow();
    void rememberPlace();
    void restart();
    void resume();
    void applyFilter();
    void moveCursor(const Cursor& cursor, bool extend = false);
    void resolveSelection();
    void runCommands();
    WalkStart walkStart() const;
    void walkTo(Turn turn, const Walk& walk, const WalkStart& from, bool forward);
    void goOnFrom(Turn turn, const WalkStart& from, const Change& change);
    void jumpTo(const Cursor& cursor);
    void replay(bool backwards);
    void save(const Decide& work, const std::function<void(SourceFile&, const Change&)>& saved,
              const std::function<void(const Change&)>& shown);

    FileList& m_files;
    SharedFile m_file;
    std::optional<Review> m_answerPreview;
    const Inspection* m_inspection = nullptr; // It is only compared, and may dangle.
    int m_revision = 0;
    int m_generation = 0; // It increases with each restart.
    Summary m_summary;
    Count m_lineCount = 0;
    Place m_place;
    std::optional<Place> m_toResume;
    std::map<std::weak_ptr<SourceFile>, Place, std::owner_less<>> m_otherPlaces;
    std::optional<Cursor> m_anchor;
    std::optional<TextHit> m_hit;
    SharedRow m_selection;
    SharedRow m_preview;
    std::optional<std::size_t> m_candidate;
    bool m_selectionIsFresh = true;
    bool m_ledToFirstFinding = false;
    bool m_leastSureFirst = false;
    CommandQueue m_commands;
    RowCache m_rows;
    JobRunner m_worker;
};

} // namespace rowmend

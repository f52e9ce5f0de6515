#pragma once

#include "engine/jobs/review/copy_job.h"
#include "engine/jobs/review/find_job.h"
#include "engine/jobs/review/walk_job.h"
#include "widgets/files/file_list.h"
#include "widgets/review/row_cache.h"

#include <deque>

namespace rowmend {

// The part of the file that both panes show.
struct ScrollPlace {
    LineNumber topLine = 1;
    int firstColumn = 0;
};

struct Cursor {
    LineNumber line = 0;
    int column = -1;    // Below nought it follows the damage.
    bool inRaw = false; // It was put in the raw pane.
};

// The review of the current file: its rows, the selection, and the history of decisions.
// Commands run strictly in turn, each on the selection that the one before left, so keys pressed faster than
// the disk answers never land on another record than they would have.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    using Decide = std::function<Change(const Review&, LineNumber)>;
    enum class Afterwards : std::uint8_t { Stay, GoOn };

    explicit ReviewSession(FileList& files);

    const SharedFile& file() const { return m_file; }
    // The one on show, which may be the preview of an answer. Null until the first lines are settled.
    const Review* review() const;
    bool isFinished() const { return m_file && m_file->finishedReview() != nullptr; }
    // Null unless the file waits for an answer.
    const Question* question() const;
    bool showsAnswerPreview() const { return m_answerPreview.has_value(); }
    // A question comes before any decision, since its answer may change how every record reads.
    bool canDecide() const { return isFinished() && question() == nullptr; }
    const Workspace& workspace() const { return m_files.workspace(); }
    const Summary& summary() const { return m_summary; }
    Count lineCount() const { return m_lineCount; }
    RowCache& rows() { return m_rows; }
    ScrollPlace& scroll() { return m_place.scroll; }
    const FindingFilter& filter() const { return m_place.filter; }
    bool showsOnlyMatching() const { return m_place.onlyMatching; }

    // Nought where nothing is selected.
    LineNumber selectedLine() const { return m_place.cursor.line; }
    const Cursor& cursor() const { return m_place.cursor; }
    // The one that was picked, or else the damaged one, or -1.
    int selectedColumn() const;
    // It lags behind selectedLine() while that is being fetched.
    const SharedRow& selection() const { return m_selection; }
    // The first line of the selected record, as the chosen reading has it.
    SharedRow selectedRecord() const;
    // Nothing where the cursor alone is selected.
    std::optional<CellRange> range() const;
    // Nothing until the person chooses one.
    std::optional<std::size_t> chosenReading() const { return m_reading; }
    const std::optional<TextHit>& hit() const { return m_hit; }

    bool canUndo() const { return canDecide() && !m_file->undoable.empty(); }
    bool canRedo() const { return canDecide() && !m_file->redoable.empty(); }
    // Nothing is under way: the selection is up to date, and the file's review holds every decision made.
    bool isSettled() const { return !m_worker.isBusy() && m_commands.empty() && m_selectionIsFresh; }

    // Runs it once the earlier commands are through, unless another file is shown by then.
    void enqueue(std::function<void()> command);
    // Stops what a command is reading, and forgets the commands that wait.
    void interrupt();
    // The person is looking round, and is not to be led to the first finding when the inspection ends.
    void keepPlace();
    // Shows the file as an answer would read it, at the same place. Without a preview, it shows the file
    // itself.
    void showAnswerPreview(const std::optional<Review>& preview);

    // These take their turn behind earlier commands.
    // Selects the line, and brings it and the column into view.
    void goToLine(LineNumber line, int column = -1);
    // Goes round at either end of the file.
    void goToFinding(bool forward);
    void setFilter(const FindingFilter& filter);
    void showOnlyMatching(bool only);
    void undo();
    void redo();
    // Commits the Change that `work` gives, on a worker, for the selected line. It can be undone.
    void decide(Decide work);

    // These are for a command whose turn it is.
    void select(const Cursor& cursor, bool extend = false);
    void showHit(const TextHit& hit);
    void preview(std::size_t reading);
    void setLeastSureFirst(bool leastSureFirst) { m_leastSureFirst = leastSureFirst; }
    void goToFirstFinding();
    void goToOutermostMatch(bool last);
    void decideNow(const Decide& work, Afterwards afterwards);
    // `work` takes the review and a Control, and later commands wait for it.
    template <typename Work, typename Done>
    void read(Work work, Done done)
    {
        m_worker.start([work = std::move(work),
                        seen = *review()](const Control& control) { return work(seen, control); },
                       [this, done = std::move(done), showing = m_showing](const auto& result) {
                           if (showing == m_showing)
                               done(result);
                       });
    }

signals:
    // Another file or another inspection of it is shown.
    void restarted();
    void summaryChanged();
    void filterChanged();
    void selectionChanged();
    // The selection was moved for the person, who has yet to see where.
    void jumped();
    // The row that was selected has come.
    void selectionArrived();
    // The place that the file had when it was last shown is back.
    void resumed();
    void settledChanged();
    void readingProgressed(double share);
    void readingEnded();
    // Of the way through the file.
    void noticed(const QString& remark);
    // What a command did.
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
    void resolveSelection();
    void runCommands();
    WalkStart walkStart() const;
    void walkTo(const Walk& walk, const WalkStart& from, bool forward);
    void goOnFrom(const WalkStart& from, const Change& change);
    void jumpTo(const Cursor& cursor);
    void replay(bool backwards);
    void save(const Decide& work, const std::function<void(SourceFile&, const Change&)>& saved,
              const std::function<void(const Change&)>& shown);

    FileList& m_files;
    SharedFile m_file;
    std::optional<Review> m_answerPreview;
    const Inspection* m_inspection = nullptr; // Only to compare.
    int m_revision = 0;
    int m_showing = 0; // Goes up with each restart.
    Summary m_summary;
    Count m_lineCount = 0;
    Place m_place;
    std::optional<Place> m_toResume;
    std::map<std::weak_ptr<SourceFile>, Place, std::owner_less<>> m_otherPlaces;
    std::optional<Cursor> m_anchor;
    std::optional<TextHit> m_hit;
    SharedRow m_selection;
    SharedRow m_preview;
    std::optional<std::size_t> m_reading;
    bool m_selectionIsFresh = true;
    bool m_ledToFirstFinding = false;
    bool m_leastSureFirst = false;
    std::deque<std::function<void()>> m_commands;
    RowCache m_rows;
    Background m_worker;
};

} // namespace rowmend

#pragma once

#include "widgets/files/file_list.h"
#include "widgets/review/row_cache.h"

#include <deque>

namespace rowmend {

// The review of the current file: its rows, the selected line, and what a person does with them.
// Commands run strictly in turn, each on the selection that the one before left, so keys pressed faster than
// the disk answers never land on another record than they would have.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    using Decide = std::function<Change(const Review&, LineNumber)>;

    explicit ReviewSession(FileList& files);

    // Null until the first lines are settled.
    const Review* review() const { return m_file && m_file->review ? &*m_file->review : nullptr; }
    const Summary& summary() const { return m_summary; }
    Count lineCount() const { return m_lineCount; }
    RowCache& rows() { return m_rows; }
    const FindingFilter& filter() const { return m_filter; }
    // Nought where nothing is selected.
    LineNumber selectedLine() const { return m_line; }
    // It lags behind selectedLine() while that is being fetched.
    const SharedRow& selection() const { return m_selection; }
    std::size_t chosenReading() const { return m_reading; }
    // The column that was asked for with the selected line, or -1.
    int wantedColumn() const { return m_column; }

    bool canChoose(std::size_t reading) const;
    bool canAccept() const;
    bool canQuarantine() const;
    bool canPutBack() const;
    bool canReset() const;
    bool canUndo() const;
    bool canRedo() const;
    // Nothing is under way: the selection is up to date, and the file's review holds every decision made.
    bool isSettled() const { return !m_worker.isBusy() && m_commands.empty() && m_selectionIsFresh; }

    // Runs it once the earlier commands are through, unless another file is shown by then.
    void enqueue(std::function<void()> command);
    void select(LineNumber line);
    // Selects the line, and brings it and the column into view.
    void goToLine(LineNumber line, int column = -1);
    // The person is looking round, and is not to be led to the first finding when the inspection ends.
    void keepPlace() { m_ledToFirstFinding = true; }
    void setFilter(const FindingFilter& filter);
    // Goes round at either end of the file.
    void goToFinding(bool forward);
    void chooseReading(std::size_t reading);
    void accept();
    void quarantineSelected();
    void putBack();
    // Lets the engine's decision stand again.
    void reset();
    void undo();
    void redo();
    // Commits the Change that `work` gives, on a worker, for the selected line. It can be undone.
    void decide(Decide work);

signals:
    // Another file or another inspection of it is shown.
    void restarted();
    void summaryChanged();
    void selectionChanged();
    // The selection was moved for the person, who has yet to see where.
    void jumped();
    // The row that was selected has come.
    void selectionArrived();
    void settledChanged();
    void noticed(const QString& remark);
    void decisionFailed(const QString& why);

private:
    void follow();
    void restart();
    void resolveSelection();
    void runCommands();
    void find(bool forward, const FindingFilter& filter);
    void jumpTo(LineNumber line, int column = -1);
    void place(LineNumber line, int column);
    bool canDecide() const;
    void decideNow(const Decide& work);
    void save(const Decide& work, const std::function<void(SourceFile&, const Change&)>& saved);

    FileList& m_files;
    SharedFile m_file;
    const Inspection* m_inspection = nullptr; // Only to compare.
    int m_revision = 0;
    Summary m_summary;
    Count m_lineCount = 0;
    FindingFilter m_filter;
    LineNumber m_line = 0;
    int m_column = -1;
    SharedRow m_selection;
    bool m_selectionIsFresh = true;
    bool m_ledToFirstFinding = false;
    std::size_t m_reading = 0;
    std::deque<std::function<void()>> m_commands;
    RowCache m_rows;
    Background m_worker;
};

} // namespace rowmend

#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/snowflake/pipe_job.h"
#include "engine/snowflake/channels.h"
#include "engine/snowflake/error_rows.h"
#include "widgets/forms/job_status.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/text_table.h"

#include <map>

namespace rowmend {

class PlainChart;
class RepairCard;

// This is the base of the views on the Tables page that query Snowflake themselves.
class SnowflakeView : public QWidget {
    Q_OBJECT

public:
    void showPlace(const TableRef& place);

signals:
    void filesWanted(const QStringList& paths);

protected:
    SnowflakeView(const char* statusName, Workspace workspace);

    // Puts `content` above the status, and disables it while a job runs.
    void setContent(QWidget* content);
    // Queries Snowflake, and then shows `remark`.
    virtual void read(const Badge& remark) = 0;
    // Clears the view, because another table has been chosen.
    virtual void forget() = 0;

    // change() runs a job that modifies something, then reads again and shows the remark that it returned.
    using Change = std::function<Badge(const TableRef&, const Workspace&, const Control&)>;
    void change(const QString& doing, const Change& work);

    Workspace m_workspace;
    TableRef m_place;
    JobStatus* m_status;

private:
    std::optional<TableRef> m_next; // This table was chosen while a change ran.
    bool m_isChanging = false;
};

// Shows a pipe's state, its files with the skipped ones first, and what it has cost.
class PipeView : public SnowflakeView {
    Q_OBJECT

public:
    explicit PipeView(Workspace workspace);

protected:
    void read(const Badge& remark) override;
    void forget() override;

private:
    struct Report;

    QWidget* makeStateCard();
    void showReport(const Report& report);
    void showUsage(const Report& report);
    void showChosen();
    void review();
    void fetchForReview(const std::string& file);

    PipeOverview m_overview;
    QLineEdit* m_pipe;
    QLabel* m_state;
    QLabel* m_stateText;
    QPushButton* m_pause;
    QPushButton* m_refresh;
    ListCard* m_filesCard;
    QPushButton* m_review;
    TextTable* m_files;
    ListCard* m_usageCard;
    PlainChart* m_usage;
};

// Lists a table's streaming channels, and the recovery that each needs.
class ChannelsView : public SnowflakeView {
    Q_OBJECT

public:
    explicit ChannelsView(Workspace workspace);

protected:
    void read(const Badge& remark) override;
    void forget() override;

private:
    void showChannels(const std::vector<ChannelReport>& channels);
    void showChosen();
    void recover();

    std::vector<ChannelReport> m_channels;
    ListCard* m_card;
    QLineEdit* m_other;
    QPushButton* m_recover;
    TextTable* m_table;
};

// Lists the rows of a table's error table by cause, and shows the selected row beside its repair.
class ErrorTableView : public SnowflakeView {
    Q_OBJECT

public:
    explicit ErrorTableView(Workspace workspace);

protected:
    void read(const Badge& remark) override;
    void forget() override;

private:
    void showErrors(const std::optional<ErrorRows>& rows);
    void showGroup();
    void showRow();
    const ErrorRow* chosenRow() const;
    std::string repairOf(const ErrorRow& row) const;
    // Returns the repairs in the selected group that the table should accept as they are.
    std::vector<RowRepair> validRepairs() const;
    void reinsert(const std::vector<RowRepair>& repairs);
    void askToReinsertGroup();
    void askToDismiss();
    void askToLog();
    void askToTruncate();

    ErrorRows m_errors;
    std::map<std::string, std::string> m_edits; // The keys are the rows' ids.
    ListCard* m_card;
    QPushButton* m_log;
    QPushButton* m_truncate;
    QPushButton* m_reinsertGroup;
    TextTable* m_groups;
    TextTable* m_rows;
    RepairCard* m_repair;
};

} // namespace rowmend

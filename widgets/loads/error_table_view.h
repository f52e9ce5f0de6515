#pragma once

#include "engine/jobs/snowpipe/error_rows_job.h"
#include "widgets/loads/snowflake_view.h"

#include <map>

namespace rowmend {

class ListCard;
class RepairCard;
class TextTable;

// A table's error table: its rows by cause, and the chosen one beside its repair.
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
    // Of the chosen group: those that the table should take as they stand.
    std::vector<RowRepair> soundRepairs() const;
    void reinsert(const std::vector<RowRepair>& repairs);
    void askToReinsertGroup();
    void askToDismiss();
    void askToLog();
    void askToTruncate();

    ErrorRows m_errors;
    std::map<std::string, std::string> m_edits; // By the rows' ids.
    ListCard* m_card;
    QPushButton* m_log;
    QPushButton* m_truncate;
    QPushButton* m_reinsertGroup;
    TextTable* m_groups;
    TextTable* m_rows;
    RepairCard* m_repair;
};

} // namespace rowmend

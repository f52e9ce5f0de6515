#pragma once

#include "engine/jobs/snowpipe/pipe_job.h"
#include "widgets/loads/snowflake_view.h"

class QLineEdit;

namespace rowmend {

class ListCard;
class PlainChart;
class TextTable;

// A pipe's state, its files with the skipped ones first, and what it has cost.
class PipeView : public SnowflakeView {
    Q_OBJECT

public:
    explicit PipeView(Workspace workspace);

protected:
    void read(const Badge& remark) override;
    void forget() override;

private:
    struct Seen;

    QWidget* makeStateCard();
    void showSeen(const Seen& seen);
    void showUsage(const Seen& seen);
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

} // namespace rowmend

#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/forms/list_card.h"

namespace rowmend {

class TextTable;

// A table's rejected rows by their cause, with examples of the chosen one.
class RejectedRowsCard : public ListCard {
    Q_OBJECT

public:
    RejectedRowsCard();

    void setLoads(const TableLoads& loads);

signals:
    // Without a group, all of them.
    void reviewWanted(const std::optional<rowmend::RejectGroup>& group);
    void fetchWanted();

private:
    void showExamples();
    void showWholeError();
    void reviewChosen();

    std::vector<RejectGroup> m_groups;
    QPushButton* m_fetch;
    QPushButton* m_reviewThese;
    QPushButton* m_reviewAll;
    TextTable* m_causes;
    TextTable* m_examples;
    QLabel* m_wholeError;
};

} // namespace rowmend

#pragma once

#include "engine/workspace/run_decision_store.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace rowmend {

// Lists the rules and decisions that were stored with a run.
class KeptDecisions : public QWidget {
    Q_OBJECT

public:
    KeptDecisions();

    void setDecisions(const std::optional<RunDecisions>& kept);

private:
    QLabel* m_summary;
    QTreeView* m_list;
    QLabel* m_detail;
};

} // namespace rowmend

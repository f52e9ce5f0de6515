#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/job_runner.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

class PlainChart;

// Compares the cost of Snowpipe and of a scheduled COPY, for the audit's volume or any other.
class CostDialog : public FormDialog {
    Q_OBJECT

public:
    CostDialog(const Workspace& workspace, QWidget* parent);

private:
    QLineEdit* addAmount(const char* name, const QString& title, double amount);
    void refresh();

    QFormLayout* m_form;
    QLineEdit* m_gigabytes;
    QLineEdit* m_runs;
    QLineEdit* m_runSeconds;
    QLineEdit* m_suspendSeconds;
    QLineEdit* m_hourly;
    QLineEdit* m_perGigabyte;
    QLabel* m_source;
    PlainChart* m_chart;
    JobRunner m_reader;
};

} // namespace rowmend

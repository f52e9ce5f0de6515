#pragma once

#include "widgets/audit/audit_view.h"

#include <QPicture>
#include <QPushButton>

#include <functional>

namespace rowmend {

class BarChart;

enum class AuditFormat : std::uint8_t { Png, Pdf, Csv, Report };

// Draws both charts on one light page, under the heading `subject`. Call it on the GUI thread.
QPicture pictureOfCharts(const BarChart& left, const BarChart& right, const QString& subject);

// Asks where to save the report, the charts or the runs, and writes them there.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    // The functions are called at the time of the export, and return what is shown then.
    ExportButton(std::function<QPicture()> charts, std::function<SharedAuditView()> view,
                 std::function<QStringList()> filters);

signals:
    // Reports the export's status. An empty `remark` clears it.
    void noticed(const QString& remark);

private:
    void ask(AuditFormat format, const QString& suffix, const QString& fileKind);
    void write(AuditFormat format, const QString& path);

    std::function<QPicture()> m_charts;
    std::function<SharedAuditView()> m_view;
    std::function<QStringList()> m_filters;
};

} // namespace rowmend

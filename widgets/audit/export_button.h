#pragma once

#include "widgets/audit/audit_export.h"
#include "widgets/common/background.h"

#include <QPushButton>

namespace rowmend {

// Asks where the charts or the runs should go, and writes them there.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    // They give what is on show at the time.
    ExportButton(std::function<QPicture()> charts, std::function<SharedAuditView()> view);

signals:
    // How the export stands. Empty for nothing to tell.
    void noticed(const QString& remark);

private:
    void ask(AuditFormat format, const QString& suffix, const QString& fileKind);
    void write(AuditFormat format, const QString& path);

    std::function<QPicture()> m_charts;
    std::function<SharedAuditView()> m_view;
};

} // namespace rowmend

#pragma once

#include "widgets/audit/audit_view.h"
#include "widgets/forms/text_table.h"

namespace rowmend {

// Lists the feeds with their damage rates over time. Those that are getting worse come first.
class FeedQualityTable : public TextTable {
    Q_OBJECT

public:
    FeedQualityTable();

    void setView(const SharedAuditView& view);

signals:
    void feedWanted(const QString& feed);

private:
    SharedAuditView m_view;
};

} // namespace rowmend

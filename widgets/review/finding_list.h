#pragma once

#include "widgets/session/review_session.h"

#include <QListWidget>

namespace rowmend {

// Lists a file's findings by kind, with their counts. Next and Previous look for the selected kind.
class FindingList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingList(ReviewSession& session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void refresh();
    void addEntry(const FindingFilter& filter, const Badge& symbol, const QString& title, Count count);

    ReviewSession& m_session;
    std::vector<FindingFilter> m_filters;
    Ledger m_ledger;
};

} // namespace rowmend

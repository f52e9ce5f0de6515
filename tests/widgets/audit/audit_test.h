#pragma once

#include <QObject>

namespace rowmend {

class AuditTests : public QObject {
    Q_OBJECT

private slots:
    void filtersByDaysFeedDestinationAndStatus();
    void aBarGivesFiguresAndFiltersTheRuns();
    void theChartsWorkByKeyboardAlone();
    void zoomsAndComesBack();
    void aRunShowsItsSumsPartsAndDecisions();
    void jumpsAndGapsAreCalledOut();
    void theWorseningFeedAndItsColumnAreFoundInTwoClicks();
    void runsSortAndMonthsFilter();
    void exportsChartsAndRuns();
    void aDamagedWorkspaceIsExplained();
};

} // namespace rowmend

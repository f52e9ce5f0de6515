#pragma once

#include <QObject>

namespace rowmend {

class HeldBackTests : public QObject {
    Q_OBJECT

private slots:
    void allOfAKindAreMarkedAsSeenInOneStep();
    void anAppliedRepairIsNoWorkToDo();
    void aCellsValueFiltersTheRecords();
    void anEncodingFindingBringsItsColumnIntoView();
};

} // namespace rowmend

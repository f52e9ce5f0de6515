#pragma once

#include <QObject>

namespace rowmend {

class TodoTests : public QObject {
    Q_OBJECT

private slots:
    void aHeldBackRecordIsListedUntilItHasBeenSeen();
    void rejectedRowsLeadToTheirTable();
    void aRowWithAKnownKeyCanBeRestagedAsAnUpdate();
    void aRenamedColumnLeadsOnToTheColumnsPage();
    void driftLeadsToThePush();
};

} // namespace rowmend

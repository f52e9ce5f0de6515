#pragma once

#include <QObject>

namespace rowmend {

class TablesTests : public QObject {
    Q_OBJECT

private slots:
    void rowsSortFilterAndAddUp();
    void aRowLeadsToItsRawLine();
    void aLongTableScrollsToItsEnd();
    void aQueryIsShownExportedAndChangesNothing();
    void anEndlessQueryCanBeCancelled();
};

} // namespace rowmend

#pragma once

#include <QObject>

namespace rowmend {

class LoadsTests : public QObject {
    Q_OBJECT

private slots:
    void rejectedRowsAreMendedRestagedAndWithdrawn_data();
    void rejectedRowsAreMendedRestagedAndWithdrawn();
    void aTableThatAWithdrawalEmptiesCanBeDropped();
    void headerRowsGoOnlyAfterAConfirmation();
    void anEmptyOrBrokenDestinationSaysSo();
    void healingInTheWarehouseNeedsARecipeAndItsKindOfDatabase();
    void theSharedLogShowsAnotherWorkspacesRuns();
};

} // namespace rowmend

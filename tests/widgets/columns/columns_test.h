#pragma once

#include <QObject>

namespace rowmend {

class ColumnsTests : public QObject {
    Q_OBJECT

private slots:
    void eachColumnHasItsFigures();
    void aRejectedValueIsFoundAndQuarantined();
    void aPushLeavesRejectedRecordsOutAndShowsThem();
    void renamingAndLeavingOutAreRememberedAndLoaded();
    void anExistingTableIsMappedAndChecked();
    void aNameThatIsStillBeingTypedIsPushed();
    void thePageFollowsTheCurrentFile();
};

} // namespace rowmend

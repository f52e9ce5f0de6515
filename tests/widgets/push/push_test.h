#pragma once

#include <QObject>

namespace rowmend {

class PushTests : public QObject {
    Q_OBJECT

private slots:
    void dropDecidePushAndAudit();
    void aSecondPushAddsNothingAndSaysSo();
    void aSourceThatChangedIsRefusedUntilReloaded();
    void aFailedRunIsInTheAuditWithItsError();
    void aTooBrokenFileNeedsAWord();
    void aResentFileNeedsAChoice();
    void aCorrectionChoosesAmongTheFilesOfItsName();
    void aFileWhoseRowsAreGoneCanBeSentAgain();
    void theTableCanBeNamed();
    void renamedColumnsAreShown();
    void anIncompleteFileIsFlaggedAndNeedsAWord();
    void aPushCanBeCancelled();
};

} // namespace rowmend

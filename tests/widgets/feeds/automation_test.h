#pragma once

#include <QObject>

namespace rowmend {

class AutomationTests : public QObject {
    Q_OBJECT

private slots:
    void aWatchedFolderPushesAndLeavesTheRestInTheFileList();
    void alertsAreSetUpAndTried();
    void aSkippedFileIsOneStepFromReview();
    void aCutOffStreamIsResumedAndItsErrorsAreRepaired();
    void theCostFollowsItsFields();
    void scriptsComeFromARecipeThatExpectsItsFeed();
    void aDestinationKeepsItsSnowpipeSettings();
};

} // namespace rowmend

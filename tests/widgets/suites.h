#pragma once

#include <QObject>

namespace rowmend {

class FileTests : public QObject {
    Q_OBJECT

private slots:
    void anEmptyWindowOffersTheSamples();
    void aFolderBringsItsDataFiles();
    void aThousandFilesAreAllInspected();
    void anInspectionCanBeCancelledAndTakenUpAgain();
    void closingStopsAnInspection();
    void anUnreadableFileSaysWhy();
    void aFileNameIsNeverMarkup();
    void recentFilesAndTheThemeSurviveARestart();
    void savingWritesTheHealedFile();
    void savingOverTheSourceIsRefused();
};

class ReviewTests : public QObject {
    Q_OBJECT

private slots:
    void keysWalkTheFindingsAndGoRound();
    void aKindFiltersTheWalk();
    void decisionsSurviveARestart();
    void keysTypedAheadLandOnTheirOwnRecords();
    void undoGoesBackOneDecisionAtATime();
    void aDroppedLineCanBePutBack();
    void aCleanRecordCanBeQuarantined();
    void noKeyDecidesBehindTheAuditPage();
    void column100Of150ComesIntoViewInBothPanes();
    void theEndOfALongFileIsAKeyOrAClickAway();
    void whatHasNoGlyphIsSpelledOut();
};

class PushTests : public QObject {
    Q_OBJECT

private slots:
    void dropDecidePushAndAudit();
    void aSecondPushAddsNothingAndSaysSo();
    void aSourceThatChangedIsRefusedUntilReloaded();
    void aFailedRunIsInTheAuditWithItsError();
    void aTooBrokenFileNeedsAWord();
    void aResentFileNeedsAChoice();
    void theTableCanBeNamed();
    void renamedColumnsAreShown();
    void anIncompleteFileIsFlaggedAndNeedsAWord();
    void aPushCanBeCancelled();
};

} // namespace rowmend

#pragma once

#include <QObject>

namespace rowmend {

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
    void eachFileKeepsItsPlace();
    void aScreenReaderHearsTheSelectedCell();
    void whatHasNoGlyphIsSpelledOut();
};

} // namespace rowmend

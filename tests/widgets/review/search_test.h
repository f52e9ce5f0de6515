#pragma once

#include <QObject>

namespace rowmend {

class SearchTests : public QObject {
    Q_OBJECT

private slots:
    void findWalksTheHitsAndGoesRound();
    void findSeesAValueThatOnlyExistsHealed();
    void aBadPatternSaysWhatIsWrong();
    void aHitFarToTheRightComesIntoView();
    void aSearchCanBeStopped();
    void onlyMatchingLinesAreShown();
    void manyMatchingLinesScrollToTheirEnd();
    void aStateNarrowsTheWalk();
    void goToRefusesALineThatIsNotThere();
    void cellsRecordsAndRawLinesAreCopied();
    void tooMuchIsNotCopied();
};

} // namespace rowmend

#pragma once

#include <QObject>

namespace rowmend {

class DecideTests : public QObject {
    Q_OBJECT

private slots:
    void aChosenReadingIsPreviewedAndThenAccepted();
    void aThousandSuggestionsTakeOneQuestion();
    void theLeastSureComesFirstAfterARestartToo();
    void aSplitStaysPutUntilTheLinesAreJoinedAgain();
    void aDroppedLineComesBack();
    void aLineIsSplitWhereThePersonSays();
    void aShortRecordIsSavedOnlyOnceItFits();
    void surplusFieldsAreMergedOrRemoved();
    void untouchedValuesComeBackByteForByte();
    void theEditorStartsAtTheDamageAmong2000Columns();
    void theRecordViewListsAllOfAGluedLine();
};

} // namespace rowmend

#pragma once

#include <QObject>

namespace rowmend {

class ReadingTests : public QObject {
    Q_OBJECT

private slots:
    void anOverrideIsPreviewedKeptAndTakenBack();
    void aMistakeIsExplainedAndCannotBeApplied();
    void noOptionIsLostOnTheWayThroughTheForm();
    void aTerminatorIsPreviewed();
    void theLinesAroundATableStayInSightAndCanBePutBack();
    void aRepairCanBeTurnedOff();
    void anEncodingCanBeChosen();
    void aRecipeWithABadHeaderLineCanBeOverridden();
};

} // namespace rowmend

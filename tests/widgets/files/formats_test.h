#pragma once

#include <QObject>

namespace rowmend {

class FormatsTests : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookWithTwoSheetsTakesThreeActions();
    void aPagedReportTakesThreeActions();
    void aZipOfThreeTakesThreeActions();
    void aBoundaryIsAddedMovedAndRemovedOnTheRuler();
    void eachSectionOfAFileCanBeChosen();
    void aPastedTableOpens();
    void selectedFilesAreSavedAsOneWorkbook();
};

} // namespace rowmend

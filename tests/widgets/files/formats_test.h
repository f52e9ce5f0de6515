#pragma once

#include <QObject>

namespace rowmend {

class FormatsTests : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookWithTwoSheetsTakesFourActions();
    void aPagedReportTakesThreeActions();
    void aZipOfThreeTakesFourActions();
    void aBoundaryIsAddedMovedAndRemovedOnTheRuler();
    void eachTableOfAFileCanBeChosen();
    void aPastedTableOpens();
    void selectedFilesAreSavedAsOneWorkbook();
};

} // namespace rowmend

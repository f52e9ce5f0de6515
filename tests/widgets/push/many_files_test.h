#pragma once

#include <QObject>

namespace rowmend {

class ManyFilesTests : public QObject {
    Q_OBJECT

private slots:
    void theMonthlyCloseTakesTwelveActions();
    void aFileWithANewColumnTakesThreeActions();
    void eachFileHasItsOutcomeFirstAndItsResultAfter();
    void aReplacementIsBlockedByAnyOfItsFiles();
    void aTableOfTextIsPointedOut();
    void openFilesComeBackAfterARestart();
    void theListOfFilesStaysInPlaceWhenARecipeAppears();
};

} // namespace rowmend

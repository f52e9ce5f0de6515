#pragma once

#include <QObject>

namespace rowmend {

class QuestionTests : public QObject {
    Q_OBJECT

private slots:
    void aSpreadsheetExportIsAnsweredPushedAndAudited();
    void anAnswerIsPreviewedByPointerAndKeyboard();
    void anEncodingIsPreviewedWhereItsLettersDiffer();
    void pushRecipeAndColumnsLeadToTheQuestion();
    void anAnswerGoesIntoTheRecipeThatIsSavedAfterwards();
    void aStackedHeaderIsKeptInTheRecipe();
    void anAnswerCanBeChanged();
    void changingAnAnswerTakesItOutOfTheRecipe();
    void aLargeFileIsPreviewedFromItsStart();
    void namesFromTheFileStayText();
    void aWatchedFileIsAnsweredForItsFeed();
};

} // namespace rowmend

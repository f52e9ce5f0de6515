#pragma once

#include <QObject>

namespace rowmend {

class RecipeTests : public QObject {
    Q_OBJECT

private slots:
    void aReviewedFileBecomesARecipeThatTheNextFileFollows();
    void anOpenFilePicksUpANewRecipe();
    void aRecipeIsOnlyReplacedAfterAWord();
    void severalRecipesWaitForAChoice();
    void driftIsShownAndHasToBeAccepted();
    void thePushFollowsTheRecipesOptions();
    void recipesCanBeReadUsedAndDeleted();
    void aStandingChoiceCanBeTakenOut();
};

} // namespace rowmend

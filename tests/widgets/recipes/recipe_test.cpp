#include "tests/widgets/recipes/recipe_test.h"

#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"

#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

QString shownToml(const WindowDriver& driver)
{
    return driver.get<QPlainTextEdit>("recipeToml").toPlainText();
}

} // namespace

void RecipeTests::aReviewedFileBecomesARecipeThatTheNextFileFollows()
{
    WindowDriver driver;
    driver.open(driver.write("claims_2026-03.psv", dirtyClaims()));
    driver.clickLine(10);
    driver.click("quarantineButton");
    showColumnsPage(driver);
    driver.click("adoptTypes");
    driver.clickItem("columnTable", u"insured"_s);
    enterInto(driver, "loadAs", "customer");
    driver.click("pushButton");
    typeInto(driver, "tableName", "losses");
    driver.approve();
    driver.closeDialog();
    driver.press(Qt::Key_R, Qt::ControlModifier);
    QCOMPARE(driver.get<QLineEdit>("recipePatterns").text(), u"claims_*.psv"_s);
    typeInto(driver, "limitAmount", "10");
    QVERIFY(shownToml(driver).contains(u"skip_file_10%"));
    closeWith(driver, "saveRecipeNow");
    QCOMPARE(driver.text("setupText"), u"Using recipe “claims”."_s);

    driver.restart();
    driver.open(driver.write("april.txt", dirtyClaims().replace("C-1", "C-2").replace("|107.50", "|1O7.50")));
    QCOMPARE(driver.text("setupText"), u"Using recipe “claims”."_s);
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("rejected"), u"1 record will not load"_s);
    QCOMPARE(driver.text("pushRecipe"), u"Using recipe “claims”."_s);
    QVERIFY(driver.text("errorLimit").contains(u"10%"));
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(customer) FROM losses").toInt(), 2 * (soundClaims - 1));
}

void RecipeTests::anOpenFilePicksUpANewRecipe()
{
    const WindowDriver driver;
    driver.open(driver.write("orders_2.csv", typedOrders(200)));
    driver.open(driver.write("orders_1.csv", typedOrders()));
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    driver.clickItem("fileList", u"orders_2.csv"_s);
    QTRY_COMPARE(driver.text("setupText"), u"Using recipe “orders”."_s);
}

void RecipeTests::aRecipeIsOnlyReplacedAfterAWord()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/taken.toml", "[push]\ntable = 'old'\n");
    driver.open(driver.write("orders.csv", typedOrders()));
    driver.click("saveRecipeButton");
    typeInto(driver, "recipeName", "../up");
    QVERIFY(!driver.shown("saveRecipeNow")->isEnabled());
    typeInto(driver, "recipeName", "taken");
    driver.click("saveRecipeNow");
    QTRY_VERIFY(driver.text("dialogMessage").startsWith(u"There is already a recipe"));
    QCOMPARE(loadRecipe(driver.workspace(), u"taken"_s).push.table, u"old"_s);
    closeWith(driver, "saveRecipeNow");
    QCOMPARE(loadRecipe(driver.workspace(), u"taken"_s).push.table, u"orders"_s);
}

void RecipeTests::severalRecipesWaitForAChoice()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/east.toml", "files = ['o*']\n[push]\ntable = 'east'\n");
    driver.write("workspace/recipes/west.toml", "files = ['*.csv']\n[push]\ntable = 'west'\n");
    driver.open(driver.write("orders.csv", typedOrders()));
    QCOMPARE(driver.fileStatus(0), u"Choose a recipe"_s);
    QVERIFY(driver.text("setupText").endsWith(u"Choose one before it is pushed."));
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("sending"), u"100 records, once the problem below is solved"_s);
    driver.closeDialog();
    pickIn(driver, "rivalRecipes", "west");
    driver.click("useRival");
    QTRY_COMPARE(driver.text("setupText"), u"Using recipe “west”."_s);
    pushAndClose(driver);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM west").toInt(), 100);
}

void RecipeTests::driftIsShownAndHasToBeAccepted()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/feed.toml", "files = ['n*']\ncolumns = ['name', 'id', 'fee']\n");
    driver.open(driver.write("numbers.csv", numberedRecords(20)));
    QCOMPARE(driver.fileStatus(0), u"Column drift"_s);
    QVERIFY(driver.text("setupText")
                .contains(u"new in the file: amount; missing from the file: fee; in another order"));
    showColumnsPage(driver);
    QCOMPARE(columnCell(driver, 2, ColumnModel::Remark), u"Not in the recipe"_s);
    driver.click("pushButton");
    QTRY_VERIFY(driver.text("pushDrift").contains(u"new in the file: amount"));
    QVERIFY(!driver.text("pushMessage").contains(u"--"));
    QVERIFY(!driver.shown("approve")->isEnabled());
    driver.click("acceptDrift");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM numbers").toInt(), 20);
}

void RecipeTests::thePushFollowsTheRecipesOptions()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/feed.toml",
                 "files = ['c*']\n[push]\ntable = 'snapshot'\non_error = 'skip_file'\nmode = 'replace'\n");
    driver.open(driver.write("c1.psv", dirtyClaims()));
    QCOMPARE(driver.fileStatus(0), u"Too broken"_s);
    driver.click("pushButton");
    driver.click("tolerate");
    driver.approve();
    driver.closeDialog();
    driver.open(driver.write("c2.psv", dirtyClaims().left(dirtyClaims().indexOf("C-1009"))));
    pushAndClose(driver);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM snapshot").toInt(), 9);
}

void RecipeTests::recipesCanBeReadUsedAndDeleted()
{
    const WindowDriver driver;
    driver.open(driver.write("orders.csv", typedOrders()));
    driver.write("workspace/recipes/broken.toml", "colour = 'red'\n");
    driver.write("workspace/recipes/other.toml", "# Ours.\n[push]\ntable = 'other'\n");
    driver.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    QTRY_VERIFY(driver.text("dialogMessage").contains(u"colour"));
    QVERIFY(!driver.shown("useRecipe")->isEnabled());
    driver.click("deleteRecipe");
    driver.click("confirm");
    QTRY_VERIFY(shownToml(driver).startsWith(u"# Ours."));
    closeWith(driver, "useRecipe");
    QTRY_COMPARE(driver.text("setupText"), u"Using recipe “other”."_s);

    driver.click("recipesButton");
    driver.click("deleteRecipe");
    driver.click("confirm");
    QTRY_VERIFY(!driver.shown("setupText"));
    QCOMPARE(recipeNames(driver.workspace()), QStringList());
}

void RecipeTests::aStandingChoiceCanBeTakenOut()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/claims.toml",
                 "files = ['claims*']\n[[accept]]\nkind = 'extra_delimiter'\ncolumn = 'insured'\n");
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    QCOMPARE(driver.text("toReviewCount"), u"0"_s);
    driver.click("saveRecipeButton");
    driver.clickItem("standingChoices", u"Extra delimiters in insured"_s);
    QTest::keyClick(driver.shown("standingChoices"), Qt::Key_Space);
    QVERIFY(!shownToml(driver).contains(u"accept"));
    driver.click("saveRecipeNow");
    QTRY_VERIFY(driver.shown("dialogMessage"));
    closeWith(driver, "saveRecipeNow");
    QTRY_COMPARE(driver.text("toReviewCount"), u"1"_s);
}

const Suite<RecipeTests> recipeSuite("recipe");

} // namespace rowmend

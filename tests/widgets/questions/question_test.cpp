#include "tests/widgets/questions/question_test.h"

#include "engine/workspace/watch_store.h"
#include "tests/widgets/support/exports.h"
#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/review/pane.h"

#include <QDir>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

QWidget& answerSaying(const WindowDriver& driver, QStringView words)
{
    for (QWidget* answer : driver.get<QWidget>("questionCard").findChildren<QWidget*>()) {
        if (answer->isVisible() && answer->accessibleName().contains(words))
            return *answer;
    }
    throw std::runtime_error("No answer says " + words.toString().toStdString());
}

void giveAnswer(const WindowDriver& driver, QStringView words)
{
    QTest::mouseClick(&answerSaying(driver, words), Qt::LeftButton);
    driver.get<QWidget>("decisionCard");
    driver.waitUntilInspected();
}

void pointAt(const WindowDriver& driver, const QWidget& widget)
{
    QTest::mouseMove(driver.window().windowHandle(), widget.mapTo(&driver.window(), widget.rect().center()));
}

QString shownValue(const WindowDriver& driver, LineNumber line, std::size_t column)
{
    const auto& pane = driver.get<Pane>("healedPane");
    const SharedRow row = pane.rowAt(pane.rectOfLine(line).center());
    const bool hasValue =
        row && row->line == line && !row->records.empty() && column < row->records[0].size();
    return hasValue ? QString::fromStdString(row->records[0][column].text) : QString();
}

// It was written a while ago, so that a watch takes it at once.
void dropInInbox(const WindowDriver& driver, const char* name, const QByteArray& bytes)
{
    const std::filesystem::path draft = driver.write("draft", bytes).toStdString();
    std::filesystem::last_write_time(draft,
                                     std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1));
    QDir().mkpath(driver.pathOf("inbox"));
    std::filesystem::rename(draft, driver.pathOf("inbox/").toStdString() + name);
}

} // namespace

void QuestionTests::aSpreadsheetExportIsAnsweredPushedAndAudited()
{
    const WindowDriver driver;
    driver.open(driver.write("survey.csv", sheetWithoutNames()));
    QCOMPARE(driver.text("questionTitle"), u"Which lines name the columns?"_s);
    QCOMPARE(driver.fileStatus(0), u"Waits for an answer"_s);
    QCOMPARE(driver.text("ledgerState"), u"Waits for an answer"_s);
    QVERIFY(driver.text("activity").startsWith(u"1 file waits for an answer"));
    QVERIFY(driver.shown("questionCard")->y() < driver.shown("alignedView")->parentWidget()->y());

    giveAnswer(driver, u"no column names");
    QVERIFY(!driver.shown("questionCard"));
    QCOMPARE(driver.fileStatus(0), u"Healed"_s);
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM survey").toInt(), exportedRecords);
    QCOMPARE(driver.askWarehouse("SELECT min(column_1) FROM survey").toString(), u"Alderby"_s);
    driver.click("showAudit");
    QTest::keyClick(&driver.get<QWidget>("runTable"), Qt::Key_Down);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Return);
    QTRY_COMPARE(driver.text("runFile"), u"survey.csv"_s);
    QCOMPARE(driver.text("runStatus"), u"Loaded"_s);
    QVERIFY(!driver.shown("reviewRunFile"));
}

void QuestionTests::anAnswerIsPreviewedByPointerAndKeyboard()
{
    const ReviewDriver driver(unnamedFirstColumn());
    QTRY_COMPARE(shownValue(driver, 1, 1), u"height"_s);
    const QRect place = driver.shown("answer2")->geometry();
    pointAt(driver, *driver.shown("answer2"));
    QTRY_COMPARE(driver.text("ledgerState"), u"Preview"_s);
    QTRY_COMPARE(shownValue(driver, 1, 0), u"height"_s);
    QCOMPARE(driver.shown("answer2")->geometry(), place);
    // The preview stays while one looks round in it, and is not saved as if it were the file.
    pointAt(driver, *driver.shown("alignedView"));
    QVERIFY(driver.shown("answer2")->hasFocus());
    driver.press(Qt::Key_S, Qt::ControlModifier);
    QTRY_VERIFY(driver.text("questionInsistence").contains(u"saved as you see it"));
    QCOMPARE(shownValue(driver, 1, 0), u"height"_s);

    driver.press(Qt::Key_Left);
    QTRY_COMPARE(shownValue(driver, 1, 1), u"height"_s);
    driver.press(Qt::Key_Right);
    QTRY_COMPARE(shownValue(driver, 1, 0), u"height"_s);
    // Nothing can be decided on a reading that may not stay.
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Q})
        driver.press(key);
    QTRY_VERIFY(driver.isOnLine(2));
    driver.press(Qt::Key_Left);
    QTRY_COMPARE(driver.text("ledgerState"), u"Waits for an answer"_s);
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(driver.text("ledgerState"), u"✓ Every line accounted for"_s);
    QCOMPARE(driver.text("recordsCount"), QString::number(exportedRecords));
    QVERIFY(driver.shown("alignedView")->hasFocus());
}

void QuestionTests::anEncodingIsPreviewedWhereItsLettersDiffer()
{
    const ReviewDriver driver(turkishTowns());
    QCOMPARE(driver.text("questionTitle"), u"Which spelling is right?"_s);
    QTRY_VERIFY(!shownValue(driver, 62, 1).isEmpty());
    pointAt(driver, answerSaying(driver, u"Western"));
    QTRY_COMPARE(shownValue(driver, 62, 1), u"Muðla"_s);
    pointAt(driver, answerSaying(driver, u"Turkish"));
    QTRY_COMPARE(shownValue(driver, 62, 1), u"Muğla"_s);
    giveAnswer(driver, u"Turkish");
    QCOMPARE(driver.savedRecords(62), "61|Muğla|520.50\n");
    driver.click("readAsButton");
    QCOMPARE(driver.get<QComboBox>("encoding").currentText(), u"windows-1254"_s);
}

void QuestionTests::pushRecipeAndColumnsLeadToTheQuestion()
{
    const ReviewDriver driver(unnamedFirstColumn());
    driver.click("saveRecipeButton");
    QTRY_VERIFY(driver.text("questionInsistence").contains(u"the recipe keeps your answer"));
    driver.click("showColumnsButton");
    QCOMPARE(driver.text("setupState"), u"Waits for an answer"_s);
    driver.click("showQuestion");
    QVERIFY(driver.get<QWidget>("answer1").hasFocus());
    driver.click("showColumnsButton");
    driver.click("pushButton");
    QTRY_VERIFY(driver.text("questionInsistence").contains(u"Nothing is pushed"));
    QVERIFY(driver.shown("answer1")->hasFocus());
    QVERIFY(QApplication::activeModalWidget() == nullptr);
    driver.click("otherAnswer");
    typeInto(driver, "unnamed_column", "4");
    closeWith(driver, "applyReading");
    driver.get<QWidget>("decisionCard");
    QVERIFY(!driver.shown("questionCard"));
}

void QuestionTests::anAnswerGoesIntoTheRecipeThatIsSavedAfterwards()
{
    const WindowDriver driver;
    driver.open(driver.write("people_1.csv", unnamedFirstColumn(1)));
    giveAnswer(driver, u"first column has no name");
    QVERIFY(driver.text("setupText").startsWith(u"The first column has no name. Save a recipe"));
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    QVERIFY(!driver.shown("changeAnswerButton"));
    driver.open(driver.write("people_2.csv", unnamedFirstColumn(2)));
    QCOMPARE(driver.text("setupState"), u"Recipe"_s);
    QVERIFY(!driver.shown("questionCard"));
    QVERIFY(driver.text("dialect").contains(u"4 columns"));
}

void QuestionTests::aStackedHeaderIsKeptInTheRecipe()
{
    const WindowDriver driver;
    driver.open(driver.write("visitors_1.csv", sheetWithStackedHeader()));
    driver.click("readAsButton");
    typeInto(driver, "header", "3-4");
    closeWith(driver, "applyReading");
    QTRY_VERIFY(driver.shown("setupText"));
    driver.waitUntilInspected();
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    QCOMPARE(loadRecipe(driver.workspace(), u"visitors"_s).reading.heal.dialect.headerLastLine.value_or(0),
             4);
}

void QuestionTests::anAnswerCanBeChanged()
{
    const ReviewDriver driver(unnamedFirstColumn());
    giveAnswer(driver, u"first column has no name");
    driver.click("changeAnswerButton");
    QVERIFY(driver.get<QWidget>("answer1").hasFocus());
    QVERIFY(!loadFileChoices(driver.workspace(), driver.pathOf("claims.psv").toStdString()));
    driver.click("answer2");
    QTRY_COMPARE(driver.text("setupState"), u"Answered"_s);
    QTRY_COMPARE(shownValue(driver, 2, 0), u"Alderby"_s);
    QCOMPARE(inspectFile(driver.pathOf("claims.psv").toStdString(), {}, driver.workspace(), {})
                 .review.dialect()
                 .columns.front(),
             "height");
}

void QuestionTests::changingAnAnswerTakesItOutOfTheRecipe()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/people.toml", "files = ['people_*.csv']\n[read]\nline_breaks = 'keep'\n");
    const auto recipeFlags = [&] { return flagsOf(loadRecipe(driver.workspace(), u"people"_s).reading); };
    const std::vector<std::string> before = recipeFlags();
    driver.open(driver.write("people_1.csv", unnamedFirstColumn(1)));
    driver.open(driver.write("people_2.csv", unnamedFirstColumn(2)));
    giveAnswer(driver, u"first column has no name");
    QTRY_COMPARE(driver.text("activity"), u"2 files open"_s);
    QVERIFY(recipeFlags() != before);
    driver.click("changeAnswerButton");
    QTRY_VERIFY(driver.text("activity").startsWith(u"2 files wait for an answer"));
    QCOMPARE(recipeFlags(), before);
}

void QuestionTests::aLargeFileIsPreviewedFromItsStart()
{
    const ReviewDriver driver(unnamedFirstColumn() + townFigures(1).repeated(12'000));
    QTRY_VERIFY(!shownValue(driver, 1, 0).isEmpty());
    const QString otherName = shownValue(driver, 1, 0) == u"height" ? u"column_1"_s : u"height"_s;
    driver.press(Qt::Key_Right);
    QTRY_COMPARE_WITH_TIMEOUT(driver.text("ledgerState"), u"Preview of the file’s start"_s, 60'000);
    QTRY_COMPARE(shownValue(driver, 1, 0), otherName);
    driver.click("showColumnsButton");
    driver.click("showQuestion");
    QCOMPARE(driver.text("recordsCount"), u"288,024"_s);
}

void QuestionTests::namesFromTheFileStayText()
{
    const ReviewDriver driver("<b>tall</b>,R&D,age\n" + townFigures(0));
    const QWidget& answer = answerSaying(driver, u"first column has no name");
    QVERIFY(answer.accessibleDescription().contains(u"<b>tall</b> · R&D"));
    QCOMPARE(driver.shown("questionCard")->accessibleName(), driver.text("questionTitle"));
}

void QuestionTests::aWatchedFileIsAnsweredForItsFeed()
{
    WindowDriver driver;
    driver.write("workspace/recipes/people.toml", "files = ['people_*.csv']\n[push]\ntable = 'people'\n");
    dropInInbox(driver, "people_1.csv", unnamedFirstColumn(1));
    saveWatch(driver.workspace(), {.place = driver.pathOf("inbox")});
    driver.restart();
    driver.click("showTodoButton");
    WindowDriver::waitUntil([&] { return cellIn(driver, "todoItems", 0, 0) == u"Waits for an answer"; },
                            "the waiting file");
    QVERIFY(!driver.text("todoSummaryNote").contains(u"--"));
    driver.click("takeStep");
    // The card can show before the step has led to it, which would leave the Audit page again.
    QTRY_VERIFY(driver.get<QWidget>("answer1").hasFocus());

    driver.click("showAuditButton");
    QTest::keyClick(&driver.get<QWidget>("runTable"), Qt::Key_Down);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Return);
    closeWith(driver, "reviewRunFile");
    driver.get<QWidget>("questionCard");
    driver.open(driver.write("people_0.csv", unnamedFirstColumn(0)));
    QTRY_VERIFY(driver.text("answerConsequence").contains(u"The recipe “people” keeps it"));
    giveAnswer(driver, u"first column has no name");
    QTRY_VERIFY(driver.fileStatus(0) != u"Waits for an answer");

    dropInInbox(driver, "people_2.csv", unnamedFirstColumn(2));
    driver.click("showFeedsButton");
    driver.click("lookNow");
    WindowDriver::waitUntil(
        [&] { return driver.askWarehouse("SELECT count(height) FROM people") == 2 * exportedRecords; },
        "both files");
    driver.click("showTodoButton");
    driver.get<QWidget>("nothingToDo");
}

const Suite<QuestionTests> questionSuite("question");

} // namespace rowmend

#include "tests/widgets/reading/reading_test.h"

#include "tests/widgets/support/exports.h"
#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"

#include <QListWidget>

namespace rowmend {

using namespace Qt::StringLiterals;

void ReadingTests::anOverrideIsPreviewedKeptAndTakenBack()
{
    WindowDriver driver;
    driver.open(driver.write("numbers.csv", numberedRecords(20)));
    driver.press(Qt::Key_D, Qt::ControlModifier);
    QTRY_COMPARE(driver.get<QComboBox>("delimiter").lineEdit()->placeholderText(), u"Detect: Comma"_s);
    QCOMPARE(driver.get<QComboBox>("header").lineEdit()->placeholderText(), u"Detect: 1"_s);
    pickIn(driver, "header", "None");
    QTRY_COMPARE(cellIn(driver, "previewTable", 0, 2), u"name"_s);
    typeInto(driver, "delimiter", ";");
    QTRY_COMPARE(cellIn(driver, "previewTable", 0, 1), u"id,name,amount"_s);
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("recordsCount"), u"21"_s);

    driver.restart();
    driver.waitUntilInspected();
    QCOMPARE(driver.text("recordsCount"), u"21"_s);
    driver.click("readAsButton");
    QCOMPARE(driver.get<QComboBox>("delimiter").currentText(), u"Semicolon"_s);
    driver.click("detectAll");
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("recordsCount"), u"20"_s);
    QVERIFY(!driver.shown("setupState"));
}

void ReadingTests::aMistakeIsExplainedAndCannotBeApplied()
{
    const WindowDriver driver;
    driver.open(driver.write("numbers.csv", numberedRecords(20)));
    driver.click("readAsButton");
    for (const auto& [field, typed, said] : {std::tuple("quote", "ab", u"one ASCII character"),
                                             {"encoding", "runes", u"not a known encoding"},
                                             {"columns", "0", u"from 1 to"},
                                             {"header", "500", u"No header starts on line 500"}}) {
        typeInto(driver, field, typed);
        QTRY_VERIFY(driver.text("dialogMessage").contains(QStringView(said)));
        QVERIFY(!driver.text("dialogMessage").contains(u"--"));
        QVERIFY(!driver.shown("applyReading")->isEnabled());
        driver.click("detectAll");
        QTRY_VERIFY(driver.shown("applyReading")->isEnabled());
    }
}

void ReadingTests::noOptionIsLostOnTheWayThroughTheForm()
{
    const WindowDriver driver;
    driver.write(
        "workspace/recipes/feed.toml",
        "files = ['t*.csv']\n[read]\ndelimiter = ','\nterminator = '~'\nquote = 'none'\nescape = 'none'\n"
        "encoding = 'windows-1254'\nheader = '1-2'\ncolumns = 4\nunnamed_column = 1\nline_breaks = 'join'\n");
    const QByteArray text = "body,body,life\nheight,weight,age\n" + townFigures(0);
    const QString path = driver.write("towns.csv", QByteArray(text).replace("\n", "~\n"));
    driver.open(path);
    driver.click("readAsButton");
    QCOMPARE(driver.get<QComboBox>("header").currentText(), u"1-2"_s);
    QCOMPARE(driver.get<QComboBox>("line_breaks").currentText(), u"Are taken out"_s);
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("setupText"), u"Using recipe “feed”, as changed for this file."_s);
    QCOMPARE(flagsOf(loadFileChoices(driver.workspace(), path.toStdString())->settings->reading),
             flagsOf(loadRecipe(driver.workspace(), u"feed"_s).reading));
}

void ReadingTests::aTerminatorIsPreviewed()
{
    const WindowDriver driver;
    driver.open(driver.write("numbers.csv", numberedRecords(20).replace("\n", "END")));
    driver.click("readAsButton");
    typeInto(driver, "terminator", "END");
    QTRY_COMPARE(cellIn(driver, "previewTable", 1, 3), u"2.25"_s);
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("recordsCount"), u"20"_s);
}

void ReadingTests::theLinesAroundATableStayInSightAndCanBePutBack()
{
    const ReviewDriver driver(sheetWithStackedHeader());
    QVERIFY(driver.text("dialect").endsWith(u"header on lines 3 to 4"));
    QCOMPARE(driver.text("recordsCount"), QString::number(exportedRecords));
    driver.goTo(4);
    QCOMPARE(ReviewDriver::copied(Qt::Key_C, Qt::ShiftModifier).trimmed(),
             u",Morning,,Evening,\nTown,Men,Women,Men,Women"_s);
    int records = exportedRecords;
    for (const int line : {1, 30}) {
        driver.goTo(line);
        driver.click("putBackButton");
        ++records;
        QTRY_COMPARE(driver.text("recordsCount"), QString::number(records));
    }
    QVERIFY(driver.savedRecords(30).starts_with("Figures are provisional"));

    driver.goTo(4);
    driver.click("chooseHeader");
    QTRY_COMPARE(driver.get<QComboBox>("header").lineEdit()->placeholderText(), u"Detect: 3-4"_s);
    typeInto(driver, "header", "3");
    closeWith(driver, "applyReading");
    QTRY_VERIFY(driver.text("dialect").endsWith(u"header on line 3"));
    driver.goTo(4);
    driver.click("putBackButton");
    QTRY_COMPARE(driver.savedRecords(4), "Town|Men|Women|Men|Women\n");
}

void ReadingTests::aRepairCanBeTurnedOff()
{
    const WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    driver.click("readAsButton");
    pickIn(driver, "line_breaks", "Are kept");
    QTRY_COMPARE(cellIn(driver, "previewTable", 10, 4), u"Called twice↵no answer"_s);
    driver.clickItem("repairs", u"Split records"_s);
    QTest::keyClick(driver.shown("repairs"), Qt::Key_Space);
    QTRY_VERIFY(driver.text("previewOutcome").contains(u"0 healed"));
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims - 1));
}

void ReadingTests::anEncodingCanBeChosen()
{
    const WindowDriver driver;
    driver.open(driver.write("towns.csv", numberedRecords(20).replace("item", "caf\xE9")));
    driver.click("readAsButton");
    pickIn(driver, "encoding", "windows-1251");
    QTRY_COMPARE(cellIn(driver, "previewTable", 0, 2), u"cafй"_s);
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("setupState"), u"Own settings"_s);
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT name FROM towns").toString(), u"cafй"_s);
}

void ReadingTests::aRecipeWithABadHeaderLineCanBeOverridden()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/feed.toml",
                 "files = ['n*.csv']\n[read]\nheader = 90\n[push]\ntable = 'kept'\n");
    driver.drop({driver.write("numbers.csv", numberedRecords(20))});
    driver.click("readFailedAs");
    QTRY_COMPARE(driver.get<QComboBox>("header").currentText(), u"90"_s);
    typeInto(driver, "header", "1");
    closeWith(driver, "applyReading");
    QTRY_COMPARE(driver.text("setupText"), u"Using recipe “feed”, as changed for this file."_s);
    driver.click("pushButton");
    QCOMPARE(driver.get<QLineEdit>("tableName").text(), u"kept"_s);
}

const Suite<ReadingTests> readingSuite("reading");

} // namespace rowmend

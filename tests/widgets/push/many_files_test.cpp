#include "tests/widgets/push/many_files_test.h"

#include "tests/support/monthly_close.h"
#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<ManyFilesTests> manyFilesSuite("many_files");

void waitForOutcomes(const WindowDriver& driver)
{
    WindowDriver::waitUntil([&] { return driver.get<QWidget>("approve").isEnabled(); }, "the outcomes");
}

} // namespace

void ManyFilesTests::theMonthlyCloseTakesTwelveActions()
{
    const WindowDriver driver;
    const test::MonthlyClose year(3);
    for (const auto& [name, bytes] : year.files)
        driver.write(("year/" + name).c_str(), QByteArray::fromStdString(bytes));
    // Each pick from a list counts as two actions.
    const std::array<std::function<void()>, 10> actions{
        [&] { driver.open(driver.pathOf("year")); },
        [&] { showColumnsPage(driver); },
        [&] { driver.click("adoptTypes"); },
        [&] { driver.click("useKey"); },
        [&] { driver.click("shareSettingsButton"); },
        [&] { driver.click("pushButton"); },
        [&] { pickIn(driver, "loadMode", "Add new keys, and update the rows of known ones"); },
        [&] { driver.click("approve"); },
        [&] { closeWith(driver, "showTable"); },
        [&] { pickByMouse(driver, "sumBy", "Month of Buchungsdatum"); }};
    for (const auto& action : actions)
        action();
    QTRY_COMPARE(cellIn(driver, "rowGrid", 11, 0), u"2025-12"_s);
    int row = 0;
    for (const auto& [month, cents] : year.centsByMonth) {
        QCOMPARE(cellIn(driver, "rowGrid", row, 0).toStdString(), month);
        QCOMPARE(cellIn(driver, "rowGrid", row++, 2).remove(u',').remove(u'.').toLongLong(), cents);
    }
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do"_s);
}

void ManyFilesTests::aFileWithANewColumnTakesThreeActions()
{
    const WindowDriver driver;
    driver.open(driver.write("sales_01.csv", "id,city\n1,Oslo\n2,Bern\n"));
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    pushAndClose(driver);

    driver.open(driver.write("sales_02.csv", "id,city,zip\n3,Graz,8010\n4,Linz,4020\n"));
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("approve"), u"Add 1 column and push"_s);
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(*) || '/' || count(zip) FROM sales"), u"4/2"_s);
}

void ManyFilesTests::eachFileHasItsOutcomeFirstAndItsResultAfter()
{
    const WindowDriver driver;
    driver.open(driver.write("in/orders_1.csv", checkedOrders()));
    pushAndClose(driver);
    driver.write("in/orders_2.csv", checkedOrders(200));
    driver.write("in/orders_3.csv", checkedOrders(400).replace("region", "area"));
    driver.write("in/orders_4.csv", checkedOrders(600).replace("O-1605,Summit", "O-1605,Sum\nmit"));
    driver.open(driver.pathOf("in"));
    driver.click("selectAllFiles");
    QCOMPARE(driver.text("pushButton"), u"Push 4 files…"_s);
    driver.click("pushButton");
    waitForOutcomes(driver);
    const auto outcomes = [&] {
        QStringList states;
        for (int row = 0; row < 4; ++row)
            states += cellIn(driver, "fileOutcomes", row, 0);
        return states.join(u'/');
    };
    QCOMPARE(outcomes(), u"Already delivered/Ready/Column drift/Ready"_s);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM orders").toInt(), 100);
    driver.click("approve");
    driver.get<QWidget>("showTable");
    QCOMPARE(outcomes(), u"Already delivered/Loaded/Failed/Loaded"_s);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM orders").toInt(), 300);
}

void ManyFilesTests::aReplacementIsBlockedByAnyOfItsFiles()
{
    const WindowDriver driver;
    driver.write("in/orders_1.csv", checkedOrders());
    driver.write("in/orders_2.csv", checkedOrders());
    driver.write("in/orders_3.csv", checkedOrders(400).replace("region", "area"));
    driver.open(driver.pathOf("in"));
    driver.click("selectAllFiles");
    driver.click("pushButton");
    waitForOutcomes(driver);
    QCOMPARE(cellIn(driver, "fileOutcomes", 1, 4), u"It has the same content as orders_1.csv."_s);
    pickIn(driver, "loadMode", "Replace all of the table’s rows");
    QTRY_VERIFY(driver.text("dialogMessage").startsWith(u"No file has anything to send."));
    QVERIFY(cellIn(driver, "fileOutcomes", 0, 4).startsWith(u"Another file cannot be loaded"));
}

void ManyFilesTests::aTableOfTextIsPointedOut()
{
    const WindowDriver driver;
    driver.write("in/orders_1.csv", checkedOrders());
    driver.write("in/orders_2.csv", checkedOrders(200));
    driver.open(driver.pathOf("in"));
    driver.click("selectAllFiles");
    driver.click("pushButton");
    QTRY_VERIFY(driver.text("dialogMessage").contains(u"only text"));
    driver.click("typedNow");
    waitForOutcomes(driver);
    QVERIFY(!driver.text("dialogMessage").contains(u"only text"));
    driver.click("approve");
    driver.get<QWidget>("showTable");
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM orders WHERE typeof(qty) = 'integer'").toInt(), 200);
}

void ManyFilesTests::openFilesComeBackAfterARestart()
{
    WindowDriver driver;
    for (int number = 10; number < 25; ++number)
        driver.open(driver.write(qPrintable(u"part_%1.csv"_s.arg(number)), numberedRecords(number)));
    const auto showsCurrent = [&] {
        const auto& list = driver.get<QAbstractItemView>("fileList");
        return list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center());
    };
    QTRY_VERIFY(showsCurrent());
    QFile::remove(driver.pathOf("part_10.csv"));
    driver.restart();
    QTRY_COMPARE(driver.text("recordsCount"), u"24"_s);
    QCOMPARE(driver.get<QAbstractItemView>("fileList").model()->rowCount(), 14);
    QTRY_VERIFY(showsCurrent());
}

void ManyFilesTests::theListOfFilesStaysInPlaceWhenARecipeAppears()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/feed.toml", "files = ['b*']\n");
    driver.open(driver.write("a.csv", numberedRecords(5)));
    const auto place = [&] { return driver.get<QWidget>("fileList").mapTo(&driver.window(), QPoint()); };
    const QPoint before = place();
    driver.open(driver.write("b.csv", numberedRecords(6)));
    QTRY_COMPARE(driver.text("setupState"), u"Recipe"_s);
    QCOMPARE(place(), before);
}

} // namespace rowmend

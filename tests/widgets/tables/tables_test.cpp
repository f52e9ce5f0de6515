#include "tests/widgets/tables/tables_test.h"

#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"

#include <QHeaderView>
#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<TablesTests> tablesSuite("tables");

// Loads 100 typed orders, and shows their rows.
class TablesDriver : public LoadsDriver {
public:
    TablesDriver()
    {
        write("workspace/recipes/orders.toml", "files = ['orders*']\ntyped = true\n");
        pushOrders("local");
        closeWith(*this, "showTable");
        waitForCell(0, 0, "O-1001");
    }

    QTableView& grid() const { return get<QTableView>("rowGrid"); }

    void waitForCell(int row, int column, const char* text) const
    {
        waitUntil([&] { return cellIn(*this, "rowGrid", row, column) == QLatin1String(text); }, text);
    }

    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers,
                          grid().visualRect(grid().model()->index(row, column)).center());
    }

    void clickHeading(int column) const
    {
        const QHeaderView& header = *grid().horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(column) + 20, 8});
    }

    void runQuery(const char* sql) const
    {
        click("showSql");
        get<QPlainTextEdit>("querySql").setPlainText(QLatin1String(sql));
        click("runQuery");
    }
};

} // namespace

void TablesTests::rowsSortFilterAndAddUp()
{
    const TablesDriver driver;
    QCOMPARE(driver.text("rowCount"), u"100 rows"_s);
    QVERIFY(!driver.shown("showRejectedRows"));
    driver.clickCell(0, 3);
    driver.clickCell(3, 3, Qt::ShiftModifier);
    QCOMPARE(driver.text("selectionTotals"), u"4 rows selected · Count: 4 · Sum: 10"_s);
    driver.clickHeading(3);
    driver.waitForCell(0, 3, "0");
    const QString sum = driver.ask("local", "SELECT sum(qty) FROM orders");
    QTRY_VERIFY(driver.text("selectionTotals").endsWith(u"Count: 100 · Sum: "_s + sum));
    driver.clickHeading(3);
    driver.waitForCell(0, 3, "9");

    driver.clickCell(0, 3);
    QContextMenuEvent menu(QContextMenuEvent::Mouse, {5, 5}, {});
    QApplication::sendEvent(driver.grid().viewport(), &menu);
    auto& choices = driver.get<QMenu>("rowMenu");
    choices.actions().first()->trigger();
    choices.close();
    QTRY_COMPARE(driver.text("rowCount"), u"10 of 100 rows"_s);
    driver.click("rowFilter");
    QTRY_COMPARE(driver.text("rowCount"), u"100 rows"_s);
}

void TablesTests::aRowLeadsToItsRawLine()
{
    const TablesDriver driver;
    driver.click("showReviewButton");
    driver.press(Qt::Key_W, Qt::ControlModifier);
    const auto followRow = [&] {
        driver.click("showTablesButton");
        driver.waitForCell(5, 0, "O-1006");
        driver.clickCell(5, 1);
        driver.click("showSource");
    };
    followRow();
    QTRY_VERIFY(driver.isOnLine(7));
    QCOMPARE(driver.window().windowTitle(), u"orders_2026-03.csv"_s);

    driver.write("orders_2026-03.csv", checkedOrders(700).chopped(1));
    followRow();
    QTRY_VERIFY(driver.window().findChild<QMessageBox*>());
    QVERIFY(driver.window().findChild<QMessageBox*>()->text().contains(u"not as it was"));
}

void TablesTests::aLongTableScrollsToItsEnd()
{
    const TablesDriver driver;
    driver.ask("local", "CREATE TABLE long AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c "
                        "WHERE n < 300000) SELECT n FROM c");
    enterInto(driver, "tableChoice", "long");
    driver.waitForCell(0, 0, "1");
    QTest::keyClick(&driver.grid(), Qt::Key_End);
    QTRY_COMPARE(driver.grid().currentIndex().data().toString(), u"300000"_s);
    QVERIFY(driver.grid().model()->rowCount() < 100);
    QVERIFY(!driver.shown("showDeliveries"));
}

void TablesTests::aQueryIsShownExportedAndChangesNothing()
{
    const TablesDriver driver;
    driver.runQuery("DELETE FROM orders");
    QTRY_VERIFY(driver.text("queryStatus").contains(u"Nothing was run"));
    driver.runQuery("SELECT region, count(*) AS n FROM orders GROUP BY region ORDER BY n, region");
    QTRY_COMPARE(driver.text("queryCount"), u"4 rows"_s);
    QCOMPARE(cellIn(driver, "queryGrid", 0, 0), u"XX"_s);
    driver.click("exportQuery");
    driver.get<QLineEdit>("fileNameEdit").setText(driver.pathOf("regions.csv"));
    QTest::keyClick(driver.shown("fileNameEdit"), Qt::Key_Return);
    QTRY_VERIFY(driver.text("queryExportStatus").startsWith(u"Exported 4 rows"));
    QFile exported(driver.pathOf("regions.csv"));
    QVERIFY(exported.open(QIODevice::ReadOnly));
    QVERIFY(exported.readAll().endsWith("region,n\nXX,1\nUS,32\nUK,33\nEU,34\n"));
}

void TablesTests::anEndlessQueryCanBeCancelled()
{
    const TablesDriver driver;
    driver.runQuery("WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT count(*) FROM c");
    QTRY_COMPARE(driver.text("queryStatus"), u"Running the query…"_s);
    driver.click("stopJob");
    QTRY_VERIFY(driver.text("queryStatus").startsWith(u"Stopped"));
    driver.runQuery("SELECT 1");
    QTRY_COMPARE(driver.text("queryCount"), u"1 row"_s);
}

} // namespace rowmend

#include "tests/widgets/columns/columns_test.h"

#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

void showColumnsOfOrders(const WindowDriver& driver, const QString& column)
{
    driver.open(driver.write("orders.csv", typedOrders()));
    showColumnsPage(driver);
    driver.clickItem("columnTable", column);
}

} // namespace

void ColumnsTests::eachColumnHasItsFigures()
{
    const WindowDriver driver;
    const QAbstractItemModelTester tester(driver.window().findChild<ColumnModel*>());
    showColumnsOfOrders(driver, u"note"_s);
    QStringList types;
    for (int row = 0; row < 6; ++row)
        types += columnCell(driver, row, ColumnModel::Inferred);
    QCOMPARE(types.join(u'|'), u"Integer|Text (codes)|Date|Integer|Decimal|Text"_s);
    QCOMPARE(columnCell(driver, 5, ColumnModel::Empty), u"25.0%"_s);
    QCOMPARE(columnCell(driver, 4, ColumnModel::SumOrRange), QLocale().toString(15175.0, 'f', 2));
    QCOMPARE(cellIn(driver, "frequentValues", 0, 0), u"rush"_s);
    QCOMPARE(driver.text("distinctValues"), u"2 different values"_s);
    QCOMPARE(driver.shown("columnChart")->accessibleDescription(),
             u"rush: 50 records; gift wrapped: 25 records"_s);

    driver.click("adoptTypes");
    QTRY_COMPARE(columnCell(driver, 4, ColumnModel::Remark), u"All fit"_s);
    QCOMPARE(columnCell(driver, 4, ColumnModel::LoadsAs), u"Decimal (18, 2)"_s);
    QCOMPARE(columnCell(driver, 1, ColumnModel::LoadsAs), u"Text"_s);
    driver.click("longestLine");
    QTRY_VERIFY(driver.text("place").startsWith(u"Line 4"));
}

void ColumnsTests::aRejectedValueIsFoundAndQuarantined()
{
    const WindowDriver driver;
    showColumnsOfOrders(driver, u"qty"_s);
    pickIn(driver, "columnType", "Integer");
    QTRY_COMPARE(driver.text("rejectedRecords"), u"1 record would be rejected"_s);
    QCOMPARE(cellIn(driver, "rejectedValues", 0, 1), u"lots"_s);
    QCOMPARE(cellIn(driver, "rejectedValues", 0, 2), u"not a whole number like 1234"_s);
    driver.click("showRejected");
    QTRY_VERIFY(driver.text("place").startsWith(u"Line 8"));

    showColumnsPage(driver);
    driver.click("quarantineRejected");
    QTRY_COMPARE(columnCell(driver, 3, ColumnModel::Remark), u"All fit"_s);
    QCOMPARE(driver.text("columnsSummary"), u"6 columns · 99 records"_s);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(columnCell(driver, 3, ColumnModel::Remark), u"1 rejected"_s);
    driver.click("redoButton");
    QTRY_COMPARE(columnCell(driver, 3, ColumnModel::Remark), u"All fit"_s);

    driver.clickItem("columnTable", u"note"_s);
    enterInto(driver, "typeSize", "5");
    QTRY_COMPARE(columnCell(driver, 5, ColumnModel::Remark), u"24 rejected"_s);
    driver.click("required");
    QTRY_COMPARE(columnCell(driver, 5, ColumnModel::Remark), u"49 rejected"_s);
}

void ColumnsTests::aPushLeavesRejectedRecordsOutAndShowsThem()
{
    const WindowDriver driver;
    showColumnsOfOrders(driver, u"qty"_s);
    pickIn(driver, "columnType", "Integer");
    driver.clickItem("columnTable", u"id"_s);
    driver.click("showReviewButton");
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("rejected"), u"1 record will not load"_s);
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM orders").toInt(), 99);
    driver.closeDialog();
    QCOMPARE(driver.fileStatus(0), u"Partly loaded"_s);
    driver.click("pushButton");
    closeWith(driver, "showRejects");
    QCOMPARE(cellIn(driver, "rejectedValues", 0, 1), u"lots"_s);
}

void ColumnsTests::renamingAndLeavingOutAreRememberedAndLoaded()
{
    WindowDriver driver;
    showColumnsOfOrders(driver, u"zip"_s);
    enterInto(driver, "loadAs", "day");
    QTRY_VERIFY(driver.text("columnsWarning").startsWith(u"Two columns would be loaded as “day”"));
    enterInto(driver, "loadAs", "postcode");
    driver.clickItem("columnTable", u"note"_s);
    driver.click("loadColumn");
    enterInto(driver, "targetTable", "sales");

    driver.restart();
    driver.click("showReviewButton");
    driver.waitUntilInspected();
    QCOMPARE(driver.text("setupState"), u"Own settings"_s);
    driver.click("pushButton");
    QCOMPARE(driver.get<QPlainTextEdit>("renamedColumns").toPlainText(),
             u"Column 2: “zip” → postcode\nColumn 6: “note” is left out"_s);
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT postcode FROM sales WHERE id = '1'").toString(), u"01001"_s);
    QCOMPARE(
        driver.askWarehouse("SELECT count(*) FROM pragma_table_info('sales') WHERE name = 'note'").toInt(),
        0);
    driver.closeDialog();
    driver.click("forgetSettingsButton");
    driver.click("confirm");
    QTRY_VERIFY(driver.shown("pushButton")->isEnabled() && !driver.shown("setupState"));
}

void ColumnsTests::anExistingTableIsMappedAndChecked()
{
    const WindowDriver driver;
    driver.workspace().create();
    driver.askWarehouse(
        "CREATE TABLE orders (id INTEGER NOT NULL, postcode VARCHAR(5), day DATE, qty INTEGER, "
        "price DECIMAL(8,2), note TEXT)");
    showColumnsOfOrders(driver, u"zip"_s);
    QCOMPARE(driver.text("targetState"), u"Existing table"_s);
    QVERIFY(driver.text("columnsDrift").contains(u"new in the file: zip; missing from the file: postcode"));
    QCOMPARE(columnCell(driver, 1, ColumnModel::Remark), u"Not in the table"_s);
    QTRY_COMPARE(columnCell(driver, 0, ColumnModel::LoadsAs), u"Integer, required"_s);
    pickIn(driver, "loadAs", "postcode");
    QTRY_VERIFY(!driver.shown("columnsDrift"));
    QTRY_COMPARE(columnCell(driver, 3, ColumnModel::Remark), u"1 rejected"_s);
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(postcode) FROM orders").toInt(), 99);
}

void ColumnsTests::aNameThatIsStillBeingTypedIsPushed()
{
    const WindowDriver driver;
    showColumnsOfOrders(driver, u"zip"_s);
    typeInto(driver, "loadAs", "postcode");
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(postcode) FROM orders").toInt(), 100);
}

void ColumnsTests::thePageFollowsTheCurrentFile()
{
    const WindowDriver driver;
    driver.open(driver.write("numbers.csv", numberedRecords(5)));
    showColumnsOfOrders(driver, u"note"_s);
    pickIn(driver, "fileChoice", "numbers.csv");
    QTRY_COMPARE(driver.text("columnsSummary"), u"3 columns · 5 records"_s);
    QCOMPARE(driver.get<QComboBox>("loadAs").currentText(), u"id"_s);
    driver.press(Qt::Key_W, Qt::ControlModifier);
    QTRY_COMPARE(columnCell(driver, 2, ColumnModel::Inferred), u"Date"_s);
    driver.press(Qt::Key_W, Qt::ControlModifier);
    QVERIFY(driver.shown("columnsNotice"));
}

const Suite<ColumnsTests> columnsSuite("columns");

} // namespace rowmend

#include "tests/widgets/columns/types_test.h"

#include "tests/support/monthly_close.h"
#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"

#include <QHelpEvent>
#include <QToolTip>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

// Returns the tool tips of the healed pane's first rows, which hold the values that it shows.
QString healedValues(const WindowDriver& driver)
{
    QWidget* viewport = driver.get<QAbstractScrollArea>("healedPane").viewport();
    QStringList values;
    for (int y = 40; y < 200; y += 20) {
        for (int x = 10; x < viewport->width(); x += 40) {
            QHelpEvent help(QEvent::ToolTip, {x, y}, viewport->mapToGlobal(QPoint(x, y)));
            QApplication::sendEvent(viewport, &help);
            values += QToolTip::text();
        }
    }
    QToolTip::hideText();
    return values.join(u' ');
}

} // namespace

void TypesTests::theMonthlyCloseIsDoneInTheWindow()
{
    const WindowDriver driver;
    const test::MonthlyClose year(1);
    const auto open = [&](const char* name) {
        driver.open(driver.write(name, QByteArray::fromStdString(year.files.at(name))));
    };
    open("umsatz_2025-08.csv");
    QVERIFY(driver.text("ledgerState").contains(u"the total agrees"));
    showColumnsPage(driver);
    QCOMPARE(columnCell(driver, 1, ColumnModel::Format), u"like 31.12.2025"_s);
    QCOMPARE(columnCell(driver, 5, ColumnModel::Inferred), u"Integer"_s);
    driver.click("adoptTypes");
    driver.click("useKey");
    QTRY_COMPARE(columnCell(driver, 4, ColumnModel::LoadsAs), u"Decimal (18, 2)"_s);
    driver.click("saveRecipeButton");
    pickIn(driver, "loadMode", "Add new keys, and update the rows of known ones");
    closeWith(driver, "saveRecipeNow");
    pushAndClose(driver);

    open("umsatz_2025-09.csv");
    QTRY_VERIFY(healedValues(driver).contains(u"2025-08-"));
    driver.click("addNewColumnsButton");
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("pushKey"), u"Belegnr · 3 keys in the table already"_s);
    QVERIFY(driver.approve().contains(u"inserted: 60, updated: 3"));
    driver.closeDialog();
    QCOMPARE(
        driver.askWarehouse("SELECT round(100 * sum(Betrag)) FROM umsatz WHERE Buchungsdatum >= '2025-09-01'")
            .toLongLong(),
        year.centsByMonth.at("2025-09"));
    open("umsatz_2025-10.csv");
    QCOMPARE(driver.text("setupState"), u"Recipe"_s);
}

void TypesTests::anAmbiguousFormatIsAsked()
{
    const WindowDriver driver;
    driver.open(driver.write("days.csv", "id,day\n1,03/04/2026\n2,05/06/2026\n"));
    showColumnsPage(driver);
    driver.click("adoptTypes");
    driver.click("pushButton");
    closeWith(driver, "answerFormat");
    QTRY_COMPARE(columnCell(driver, 1, ColumnModel::Remark), u"Needs an answer"_s);
    QCOMPARE(driver.get<QPushButton>("formatAnswer2").text(), u"03/04/2026 is 3 April 2026"_s);
    driver.click("formatAnswer2");
    QTRY_COMPARE(columnCell(driver, 1, ColumnModel::SumOrRange), u"2026-04-03 to 2026-06-05"_s);
    pushAndClose(driver);
    QCOMPARE(driver.askWarehouse("SELECT min(day) FROM days").toString(), u"2026-04-03"_s);
}

void TypesTests::spellingsAreMergedAndSettingsUndone()
{
    const WindowDriver driver;
    driver.open(driver.write(
        "firms.csv", "id,firm\n1,Müller GmbH\n2,Müller GmbH\n3,Mueller GmbH\n4,müller gmbh \n5,Weiß AG\n"));
    showColumnsPage(driver);
    typeInto(driver, "findColumn", "FIR");
    QVERIFY(driver.get<QTableView>("columnTable").isRowHidden(0));
    QCOMPARE(driver.text("distinctValues"), u"“Müller GmbH” is also spelt “Mueller GmbH”, “müller gmbh”"_s);
    driver.click("mergeSpellings");
    QTRY_VERIFY(!driver.shown("mergeSpellings"));
    driver.click("undoButton");
    QTRY_VERIFY(driver.shown("mergeSpellings"));
    QCOMPARE(driver.text("setupState"), u"No recipe"_s);
    driver.click("redoButton");
    pushAndClose(driver);
    QCOMPARE(driver.askWarehouse("SELECT count(DISTINCT firm) FROM firms").toInt(), 2);
}

void TypesTests::rulesAreSetAndBrokenOnesExplained()
{
    const WindowDriver driver;
    driver.open(driver.write("orders.csv", typedOrders()));
    showColumnsPage(driver);
    driver.clickItem("columnTable", u"price"_s);
    driver.click("editRules");
    typeInto(driver, "ruleMax", "297,25");
    QVERIFY(!driver.get<QPushButton>("applyRules").isEnabled());
    typeInto(driver, "ruleMax", "297.25");
    closeWith(driver, "applyRules");
    QTRY_COMPARE(cellIn(driver, "rejectedValues", 0, 2), u"above the maximum of 297.25"_s);

    driver.clickItem("columnTable", u"day"_s);
    pickIn(driver, "columnType", "Date");
    enterInto(driver, "dateFormat", "dd.mm.yyyy");
    QVERIFY(driver.text("inTable").contains(u"is not a format"));
    enterInto(driver, "dateFormat", "dd.MM.yyyy");
    QTRY_COMPARE(cellIn(driver, "rejectedValues", 0, 2), u"not a date like 31.12.2025"_s);
}

void TypesTests::aNarrowColumnIsWidened()
{
    const WindowDriver driver;
    driver.open(driver.write("stock_1.csv", "item,kg\nash,5\nelm,6\n"));
    showColumnsPage(driver);
    driver.click("adoptTypes");
    pushAndClose(driver);
    driver.open(driver.write("stock_2.csv", "item,kg\noak,7\nyew,2.25\n"));
    showColumnsPage(driver);
    driver.clickItem("columnTable", u"kg"_s);
    driver.click("widenColumn");
    QTRY_COMPARE(columnCell(driver, 1, ColumnModel::Remark), u"Will be widened"_s);
    QCOMPARE(columnCell(driver, 1, ColumnModel::SumOrRange), u"9.25"_s);
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("pushDrift"), u"kg is widened to decimal(21,2)"_s);
    driver.approve();
    driver.closeDialog();
    QCOMPARE(driver.askWarehouse("SELECT sum(kg) FROM stock").toDouble(), 20.25);
}

void TypesTests::theKeyOfTheTableIsShown()
{
    const WindowDriver driver;
    driver.open(driver.write("stock_1.csv", "Größe,kg\nS,5\nM,6\n"));
    showColumnsPage(driver);
    driver.click("useKey");
    pushAndClose(driver);
    driver.open(driver.write("stock_2.csv", "GRÖßE,kg\nM,6\nL,7\n"));
    showColumnsPage(driver);
    QTRY_VERIFY(driver.text("keyText").startsWith(u"The table’s key: "));
    QVERIFY(driver.get<QAbstractButton>("partOfKey").isChecked());
    QVERIFY(!driver.shown("partOfKey")->isEnabled());
    driver.click("pushButton");
    QTRY_VERIFY(driver.text("pushKey").endsWith(u" · 1 key in the table already"));
}

const Suite<TypesTests> typesSuite("types");

} // namespace rowmend

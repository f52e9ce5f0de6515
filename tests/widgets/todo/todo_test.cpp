#include "tests/widgets/todo/todo_test.h"

#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<TodoTests> todoSuite("todo");

void takeStepFor(const WindowDriver& driver, const char* title)
{
    driver.click("showTodoButton");
    WindowDriver::waitUntil([&] { return cellIn(driver, "todoItems", 0, 0) == QLatin1String(title); }, title);
    driver.click("takeStep");
}

} // namespace

void TodoTests::aHeldBackRecordIsListedUntilItHasBeenSeen()
{
    const ReviewDriver driver;
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do · 1"_s);
    takeStepFor(driver, "Records to review");
    QTRY_VERIFY(driver.isOnLine(34));
    driver.press(Qt::Key_Q);
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do"_s);
    pushAndClose(driver);
    driver.click("showTodoButton");
    QTest::qWait(300);
    QVERIFY(driver.shown("nothingToDo"));
}

void TodoTests::rejectedRowsLeadToTheirTable()
{
    const LoadsDriver driver;
    driver.createOrders("team");
    driver.pushOrders("team");
    driver.closeDialog();
    takeStepFor(driver, "Rejected rows");
    QTRY_VERIFY(driver.text("rejectsSummary").startsWith(u"4 row"));
    driver.click("showDeliveries");
    driver.click("withdraw");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do"_s);
}

void TodoTests::aRowWithAKnownKeyCanBeRestagedAsAnUpdate()
{
    const LoadsDriver driver;
    driver.write("workspace/recipes/orders.toml", "files = ['orders*']\n[push]\nkey = ['id']\n");
    for (const int first : {1, 100}) {
        driver.pushOrders("local", qPrintable(u"orders_%1.csv"_s.arg(first)), first);
        driver.closeDialog();
    }
    takeStepFor(driver, "Rejected rows");
    driver.click("reviewThese");
    QTRY_VERIFY(driver.text("setupText").contains(u"change the mode"));
    driver.click("pushButton");
    pickIn(driver, "loadMode", "Add new keys, and update the rows of known ones");
    driver.approve();
    QCOMPARE(driver.ask("local", "SELECT customer FROM orders WHERE id = 'O-1100'"), u"Harbor Foods"_s);
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do"_s);
}

void TodoTests::aRenamedColumnLeadsOnToTheColumnsPage()
{
    const LoadsDriver driver;
    driver.pushOrders("local");
    driver.closeDialog();
    driver.open(driver.write("orders_2026-04.csv", checkedOrders(200).replace("region", "area")));
    driver.click("pushButton");
    closeWith(driver, "mapColumns");
    QTRY_VERIFY(driver.text("columnsDrift").contains(u"new in the file: area"));
}

void TodoTests::driftLeadsToThePush()
{
    const WindowDriver driver;
    driver.write("workspace/recipes/feed.toml", "files = ['n*']\ncolumns = ['name', 'id', 'fee']\n");
    driver.open(driver.write("numbers.csv", numberedRecords(20)));
    takeStepFor(driver, "Column drift");
    driver.click("acceptDrift");
    driver.approve();
    QTRY_COMPARE(driver.text("showTodoButton"), u"To do"_s);
}

} // namespace rowmend

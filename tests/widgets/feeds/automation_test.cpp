#include "tests/widgets/feeds/automation_test.h"

#include "engine/workspace/watch_store.h"
#include "tests/widgets/support/automation_driver.h"
#include "tests/widgets/support/suites.h"

#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<AutomationTests> automationSuite("automation");

void waitForCell(const WindowDriver& driver, const char* table, int column, const char* text)
{
    WindowDriver::waitUntil([&] { return cellIn(driver, table, 0, column) == QLatin1String(text); }, text);
}

} // namespace

void AutomationTests::aWatchedFolderPushesAndLeavesTheRestInTheFileList()
{
    const AutomationDriver driver;
    driver.arrive("orders_1.csv", checkedOrders());
    driver.click("showFeedsButton");
    driver.click("addWatch");
    typeInto(driver, "watchPlace", qPrintable(driver.pathOf("nowhere")));
    driver.click("saveWatch");
    QTRY_VERIFY(driver.text("watchStatus").contains(u"nowhere"));
    typeInto(driver, "watchPlace", qPrintable(driver.pathOf("inbox")));
    pickIn(driver, "watchSchedule", "Weekdays");
    typeInto(driver, "watchScheduleTime", "early");
    QVERIFY(!driver.get<QWidget>("saveWatch").isEnabled());
    typeInto(driver, "watchScheduleTime", "6:30");
    typeInto(driver, "watchTable", "orders");
    closeWith(driver, "saveWatch");
    waitForCell(driver, "watches", 0, "Watching");
    QCOMPARE(loadWatches(driver.workspace()).at(0).schedule->words(), u"30 6 * * mon-fri"_s);

    driver.arrive("orders_2.csv", hopelessOrders());
    driver.click("lookNow");
    QTRY_VERIFY(cellIn(driver, "alerts", 0, 1).startsWith(u"Too broken"));
    QCOMPARE(cellIn(driver, "alerts", 0, 0), u"Still open"_s);
    QVERIFY(driver.get<QPlainTextEdit>("alertDetails").toPlainText().contains(u"First error: Line 5"));
    QCOMPARE(cellIn(driver, "feedFiles", 0, 1), u"orders_2.csv"_s);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM orders").toInt(), 100);
    driver.click("showReviewButton");
    QTRY_COMPARE(driver.fileStatus(0), u"Too broken"_s);

    driver.click("showTodoButton");
    waitForCell(driver, "todoItems", 1, "orders_2.csv");
    driver.click("dismissItem");
    driver.get<QWidget>("nothingToDo");
    driver.click("showFeedsButton");
    waitForCell(driver, "alerts", 0, "Dismissed");
    driver.click("pauseWatch");
    waitForCell(driver, "watches", 0, "Paused");
    driver.click("removeWatch");
    driver.answer(QMessageBox::DestructiveRole);
    driver.get<QWidget>("noWatches");
    QVERIFY(loadWatches(driver.workspace()).empty());
}

void AutomationTests::alertsAreSetUpAndTried()
{
    const AutomationDriver driver;
    const test::PythonServer mail("mail.py", {driver.pathOf(""), u"plain"_s});
    driver.chooseFromMenu("openAlertSettings");
    typeInto(driver, "alertSmtp", mail.url("smtp").c_str());
    typeInto(driver, "alertTo", "a@example.com, b@example.com");
    driver.click("saveAlerts");
    QTRY_VERIFY(driver.text("alertsStatus").contains(u"from = "));
    typeInto(driver, "alertFrom", "rowmend@example.com");
    driver.click("testAlerts");
    QTRY_COMPARE(driver.text("alertsStatus"), u"E-mail: sent."_s);
    closeWith(driver, "saveAlerts");
    QCOMPARE(loadAlertSettings(driver.workspace()).to.size(), 2U);
    QCOMPARE(loadDestinations(driver.workspace()).size(), 3U);
}

void AutomationTests::aSkippedFileIsOneStepFromReview()
{
    const AutomationDriver driver;
    driver.write("account/stages/PARTS/orders/a.csv", checkedOrders(200));
    driver.write("account/stages/PARTS/orders/theirs.csv",
                 checkedOrders().replace("O-1002,Alder Mills", "O-1002,Alder\nMills"));
    driver.askSnowflake("STANDIN INGEST ORDERS_PIPE");
    driver.showLoadsOf("pipe");
    waitForCell(driver, "pipeFiles", 0, "Skipped");
    driver.get<QWidget>("pipeUsage");
    driver.click("pausePipe");
    QTRY_COMPARE(driver.text("pipeState"), u"PAUSED"_s);
    driver.click("pausePipe");
    QTRY_COMPARE(driver.text("pipeState"), u"RUNNING"_s);
    driver.click("refreshPipe");
    QVERIFY(driver.answer(QMessageBox::DestructiveRole).contains(u"7 days"));
    QTRY_VERIFY(driver.text("pipeStatus").startsWith(u"Files queued: 0"));

    driver.click("reviewPipeFile");
    driver.click("pushButton");
    QVERIFY(driver.approve().startsWith(u"Queued for table orders"));
    driver.closeDialog();
    driver.askSnowflake("STANDIN INGEST ORDERS_PIPE");
    driver.click("showTablesButton");
    waitForCell(driver, "pipeFiles", 0, "Restaged");
    QCOMPARE(driver.ordersInSnowflake(), u"200"_s);
}

void AutomationTests::aCutOffStreamIsResumedAndItsErrorsAreRepaired()
{
    const AutomationDriver driver;
    driver.write("account/faults", "append invalid ERR_PIPE_DOES_NOT_EXIST_OR_NOT_AUTHORIZED\n");
    QCOMPARE(driver.pushBeside("stream", "orders.csv", checkedOrders().replace("EU,0", "EU,many")).status,
             RunStatus::Failed);
    driver.showLoadsOf("stream");
    waitForCell(driver, "channels", 0, "Invalid");
    QVERIFY(driver.text("channelsSummaryNote").contains(u"Mend first"));
    driver.click("showErrorTable");
    driver.click("logErrors");
    QVERIFY(driver.answer(QMessageBox::DestructiveRole).contains(u"no longer fail"));
    driver.get<QWidget>("truncateErrors");
    driver.click("showChannels");
    driver.click("recoverChannel");
    waitForCell(driver, "channels", 0, "Rows rejected");
    QCOMPARE(driver.ordersInSnowflake(), u"99"_s);

    driver.logError("json-invalid", "{'id': 'K1', qty: 2,}", "Invalid JSON");
    driver.logError("json", R"({"id": "K2"})", "Too large", true);
    driver.click("showErrorTable");
    QTRY_COMPARE(driver.text("repairVerdict"), u"May be rejected again"_s);
    QVERIFY(!driver.get<QWidget>("truncateErrors").isEnabled());
    auto& repair = driver.get<QPlainTextEdit>("repairedPayload");
    repair.setPlainText(repair.toPlainText().replace(u"\"many\""_s, u"4"_s));
    QCOMPARE(driver.text("repairVerdict"), u"Fits the table"_s);
    driver.click("reinsertRow");
    waitForCell(driver, "errorGroups", 3, "Invalid JSON");
    driver.click("reinsertGroup");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_COMPARE(driver.text("repairVerdict"), u"Cannot be reinserted"_s);
    driver.click("dismissRow");
    driver.answer(QMessageBox::DestructiveRole);
    driver.click("truncateErrors");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_VERIFY(driver.text("errorTableStatus").contains(u"error-tables"));
    QCOMPARE(driver.ordersInSnowflake(), u"101"_s);
}

void AutomationTests::theCostFollowsItsFields()
{
    const AutomationDriver driver;
    driver.chooseFromMenu("openCost");
    QTRY_COMPARE(driver.text("dialogMessage").remove(u','), u"Snowpipe is cheaper up to 1513.5 GB a day."_s);
    typeInto(driver, "costRuns", "24");
    typeInto(driver, "costGigabytes", "200");
    QCOMPARE(driver.text("dialogMessage"), u"COPY is cheaper, from 126.1 GB a day on."_s);
    typeInto(driver, "costRuns", "x");
    QVERIFY(driver.text("dialogMessage").startsWith(u"Give a number"));
}

void AutomationTests::scriptsComeFromARecipeThatExpectsItsFeed()
{
    const AutomationDriver driver;
    driver.open(driver.write("orders.csv", checkedOrders()));
    driver.click("saveRecipeButton");
    pickIn(driver, "recipeDue", "At least once in");
    typeInto(driver, "recipeDueAmount", "soon");
    QVERIFY(!driver.get<QWidget>("saveRecipeNow").isEnabled());
    typeInto(driver, "recipeDueAmount", "26");
    pickIn(driver, "recipeDueUnit", "hours");
    typeInto(driver, "recipeSize", "40");
    closeWith(driver, "saveRecipeNow");
    const Expectation expected = loadRecipe(driver.workspace(), u"orders"_s).expected;
    QCOMPARE(expected.every + '/' + std::to_string(expected.sizeWithin), "26h/40");
    driver.click("showFeedsButton");
    driver.click("setDue");
    QCOMPARE(driver.text("feedDueAmount"), u"26"_s);
    pickIn(driver, "feedDue", "Every month on day");
    pickIn(driver, "feedDueDay", "3");
    closeWith(driver, "saveDue");
    QTRY_VERIFY(cellIn(driver, "feeds", 0, 2).endsWith(u"Day 3 of each month at 06:00"));

    driver.chooseFromMenu("openSetup");
    driver.clickItem("setupScripts", u"5-tasks.sql"_s);
    typeInto(driver, "setupWarehouse", "small");
    QTRY_VERIFY(driver.get<QPlainTextEdit>("scriptText").toPlainText().contains(u"WAREHOUSE = \"SMALL\""));
    driver.click("copyScript");
    QVERIFY(QGuiApplication::clipboard()->text().contains(u"SYSTEM$STREAM_HAS_DATA"));
}

void AutomationTests::aDestinationKeepsItsSnowpipeSettings()
{
    const AutomationDriver driver;
    const Destination before = loadDestination(driver.workspace(), u"stream"_s);
    driver.command("destinations");
    driver.clickItem("destinationList", u"stream"_s);
    typeInto(driver, "keepDays", "30");
    typeInto(driver, "channelPrefix", "FEEDS");
    driver.click("testDestination");
    QTRY_VERIFY2(driver.text("destinationStatus").contains(u"accepts the key pair"),
                 qPrintable(driver.text("destinationStatus")));
    closeWith(driver, "saveDestinations");
    const Destination after = loadDestination(driver.workspace(), u"stream"_s);
    QVERIFY(after.load == LoadMethod::Stream && after.keepDays == 30 && after.channel == "FEEDS" &&
            after.rest.endpoint == before.rest.endpoint);
    QCOMPARE(loadDestination(driver.workspace(), u"pipe"_s).pipe, "DW.PUBLIC.ORDERS_PIPE");
}

} // namespace rowmend

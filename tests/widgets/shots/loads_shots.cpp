#include "tests/widgets/shots/loads_shots.h"

#include "tests/support/monthly_close.h"
#include "tests/widgets/shots/picture.h"
#include "tests/widgets/support/loads_driver.h"

#include <QDir>

namespace rowmend {
namespace {

void takeMonthlyCloseShots(const QDir& folder)
{
    const WindowDriver driver;
    const test::MonthlyClose year(1);
    for (const auto& [name, bytes] : year.files)
        driver.write(("year/" + name).c_str(), QByteArray::fromStdString(bytes));
    driver.open(driver.pathOf("year"));
    showColumnsPage(driver);
    for (const char* button : {"adoptTypes", "useKey", "shareSettingsButton", "pushButton"})
        driver.click(button);
    pickIn(driver, "loadMode", "Add new keys, and update the rows of known ones");
    WindowDriver::waitUntil([&] { return driver.shown("approve")->isEnabled(); }, "the outcomes");
    keepPicture(driver.get<QWidget>("pushFilesDialog"), folder, "push-files.png");
    driver.click("approve");
    closeWith(driver, "showTable");
    pickByMouse(driver, "sumBy", "Month of Buchungsdatum");
    WindowDriver::waitUntil([&] { return cellIn(driver, "rowGrid", 0, 0) == u"2025-01"; }, "the sums");
    keepPicture(driver.window(), folder, "tables.png");
}

} // namespace

void takeLoadsShots(const QDir& folder)
{
    takeMonthlyCloseShots(folder);
    const LoadsDriver driver;
    driver.createOrders("team");
    int first = 1;
    for (const char* name : {"orders_2026-01.csv", "orders_2026-02.csv", "orders_2026-03.csv"}) {
        driver.pushOrders("team", name, std::exchange(first, first + 100));
        driver.closeDialog();
    }
    driver.open(driver.write("claims_2026-03.psv", dirtyClaims()));
    driver.click("showTodoButton");
    WindowDriver::waitUntil([&] { return driver.text("todoSummary") == u"4"; }, "the list");
    keepPicture(driver.window(), folder, "to-do.png");
    driver.click("showTablesButton");
    driver.click("showRejectedRows");
    keepPicture(driver.window(), folder, "rejected-rows.png");

    driver.click("editDestinations");
    driver.click("addDestination");
    typeInto(driver, "destinationName", "snowflake");
    pickIn(driver, "stageKind", "Snowflake stage");
    typeInto(driver, "stageAddress", "@ANALYTICS.RAW.INBOUND/feeds/");
    typeInto(driver, "odbcText",
             "Driver={Snowflake ODBC};SERVER=org-account.snowflakecomputing.com;UID=loader;"
             "DATABASE=ANALYTICS;SCHEMA=RAW;WAREHOUSE=LOADING");
    pickIn(driver, "snowflakeLogin", "Access token");
    pickIn(driver, "secretPlace", "In the system keychain");
    keepPicture(driver.get<QWidget>("destinationsDialog"), folder, "destinations.png");
}

} // namespace rowmend

#include "tests/widgets/shots/loads_shots.h"

#include "tests/widgets/shots/picture.h"
#include "tests/widgets/support/loads_driver.h"

#include <QDir>

namespace rowmend {

void takeLoadsShots(const QDir& folder)
{
    const LoadsDriver driver;
    driver.createOrders("team");
    int first = 1;
    for (const char* name : {"orders_2026-01.csv", "orders_2026-02.csv", "orders_2026-03.csv"}) {
        driver.pushOrders("team", name, std::exchange(first, first + 100));
        driver.closeDialog();
    }
    driver.click("showLoadsButton");
    driver.get<QWidget>("rejectCauses");
    keepPicture(driver.window(), folder, "loads.png");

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

#include "tests/widgets/shots/loads_shots.h"

#include "tests/widgets/loads_driver.h"

#include <QDir>

namespace rowmend {

void takeLoadsShots(const QDir& folder)
{
    const auto keep = [&](QWidget& widget, const char* name) {
        constexpr int untilPainted = 400;
        QTest::qWait(untilPainted);
        if (!widget.grab().save(folder.filePath(QLatin1String(name))))
            throw std::runtime_error(std::string("Cannot write ") + name);
    };
    const LoadsDriver driver;
    driver.createOrders("team");
    int first = 1;
    for (const char* name : {"orders_2026-01.csv", "orders_2026-02.csv", "orders_2026-03.csv"}) {
        driver.pushOrders("team", name, std::exchange(first, first + 100));
        driver.closeDialog();
    }
    driver.click("showLoadsButton");
    driver.get<QWidget>("rejectCauses");
    keep(driver.window(), "loads.png");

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
    keep(driver.get<QWidget>("destinationsDialog"), "destinations.png");
}

} // namespace rowmend

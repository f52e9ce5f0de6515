#include "tests/widgets/shots/automation_shots.h"

#include "engine/workspace/watch_store.h"
#include "tests/widgets/shots/picture.h"
#include "tests/widgets/support/automation_driver.h"

#include <QStatusBar>

namespace rowmend {
namespace {

void takeFeedsShot(const AutomationDriver& driver, const QDir& folder)
{
    driver.write(
        "workspace/recipes/orders.toml",
        "files = ['orders_*.csv']\ncolumns = ['id', 'customer', 'region', 'qty']\n[read]\ndelimiter = ','\n");
    driver.arrive("orders_2026-03-01.csv", checkedOrders());
    driver.arrive("orders_2026-03-02.csv",
                  checkedOrders(101).replace("O-1120,Summit Dental,US,2", "O-1120,Sum"));
    driver.arrive("orders_2026-03-03.csv", checkedOrders(201).replace("region", "market"));
    driver.arrive("orders_2026-03-04.csv", hopelessOrders());
    saveWatch(driver.workspace(), {.place = driver.pathOf("inbox")});
    driver.click("showFeedsButton");
    WindowDriver::waitUntil(
        [&] { return driver.text("alertsSummary") == u"3" && !cellIn(driver, "watches", 0, 4).isEmpty(); },
        "the alerts");
    keepPicture(driver.window(), folder, "feeds.png");
}

void takePipeShot(const AutomationDriver& driver, const QDir& folder)
{
    for (int day = 1; day <= 12; ++day) {
        const QByteArray orders = checkedOrders(100 * day).left(900 + (day * day * 61 % 1500));
        driver.write("account/stages/PARTS/orders/" +
                         QStringLiteral("orders_%1.csv").arg(day, 2, 10, QChar(u'0')).toUtf8(),
                     orders.left(orders.lastIndexOf('\n') + 1)
                         .replace(day % 6 == 5 ? "Alder Mills,US" : "none", "Alder\nMills,US"));
    }
    driver.askSnowflake("STANDIN INGEST ORDERS_PIPE");
    driver.askSnowflake("UPDATE standin_history SET last_load_time = last_load_time - 86400 * (12 - "
                        "substr(file_name, 8, 2))");
    for (const auto& entry :
         std::filesystem::directory_iterator(driver.pathOf("account/stages/PARTS/orders").toStdString())) {
        if (entry.path().filename() != "orders_05.csv")
            std::filesystem::last_write_time(entry, std::filesystem::file_time_type::clock::now() -
                                                        std::chrono::days(13));
    }
    driver.showLoadsOf("pipe");
    driver.get<QWidget>("pipeUsage");
    keepPicture(driver.window(), folder, "pipe.png");
}

void takeErrorTableShot(const AutomationDriver& driver, const QDir& folder)
{
    driver.askSnowflake("DELETE FROM standin_errors");
    driver.askSnowflake("ALTER TABLE ORDERS SET ERROR_LOGGING = TRUE");
    driver.pushBeside("stream", "orders_13.csv", checkedOrders(1300).replace("EU,0", "EU,none"));
    for (const char* const customer : {"Caf\xE9 Lumi\xE8re", "M\xFCller & S\xF6hne"})
        driver.logError(
            "binary-base64",
            (R"({"id": "O-2207", "customer": ")" + QByteArray(customer) + R"(", "region": "EU", "qty": 3})")
                .toBase64()
                .toStdString(),
            "Invalid UTF8 detected");
    driver.logError("json-invalid", "{'id': 'O-2231', qty: 2,}", "Error parsing JSON");
    pickIn(driver, "tablesDestination", "stream");
    driver.get<QWidget>("channels");
    driver.click("showErrorTable");
    driver.get<QWidget>("repairedPayload");
    keepPicture(driver.window(), folder, "error-table.png");
}

} // namespace

void takeAutomationShots(const QDir& folder)
{
    const AutomationDriver driver;
    takeFeedsShot(driver, folder);
    driver.window().statusBar()->clearMessage();
    takePipeShot(driver, folder);
    takeErrorTableShot(driver, folder);
}

} // namespace rowmend

// Drives the Tables page over 50 million rows, and the window over 500 files. It prints how long each step
// takes and how long it stalls.
#include "tests/bench/stalls.h"
#include "tests/widgets/support/loads_driver.h"

#include <QHeaderView>
#include <QScrollBar>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

void measureRows()
{
    const LoadsDriver driver;
    driver.ask("local", "CREATE TABLE big (id BIGINT, qty BIGINT)");
    driver.ask("local", "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 50000000) "
                        "INSERT INTO big SELECT n, n % 97 FROM c");
    driver.window().resize(1920, 1080);
    QTest::qWait(200);
    const auto waitForTop = [&](const QString& id) {
        WindowDriver::waitUntil([&] { return cellIn(driver, "rowGrid", 0, 0) == id; }, "the rows");
    };
    reportStep("Tables: open 50 million rows", "opening a table", [&] {
        driver.click("showTablesButton");
        waitForTop(u"1"_s);
    });
    reportStep("Tables: jump to 20 places", "scrolling a table", [&] {
        for (int place = 1; place <= 20; ++place) {
            const int row = place * 17 % 21 * 2'400'000;
            driver.get<QScrollBar>("gridScrollBar").setValue(row);
            waitForTop(QString::number(row + 1));
        }
    });
    reportStep("Tables: sum a column", "summing a column", [&] {
        QTest::keyClick(driver.shown("rowGrid"), Qt::Key_Space);
        WindowDriver::waitUntil([&] { return driver.text("selectionTotals").contains(u"Sum"); }, "the sum");
    });
    reportStep("Tables: sort", "sorting a table", [&] {
        const QHeaderView& header = *driver.get<QTableView>("rowGrid").horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(1) + 20, 8});
        waitForTop(u"97"_s);
    });
}

void measureFiles()
{
    const WindowDriver driver;
    for (int file = 0; file < 500; ++file)
        driver.write(qPrintable(u"in/orders_%1.csv"_s.arg(1000 + file)), checkedOrders(100 * file));
    driver.window().resize(1920, 1080);
    QTest::qWait(200);
    driver.open(driver.pathOf("in"));
    reportStep("Files: preview 500", "previewing many files", [&] {
        driver.click("selectAllFiles");
        driver.click("pushButton");
        WindowDriver::waitUntil([&] { return driver.get<QWidget>("approve").isEnabled(); }, "the outcomes");
    });
    reportStep("Files: push 500", "pushing many files", [&] {
        driver.click("approve");
        driver.get<QWidget>("showTable");
    });
}

} // namespace
} // namespace rowmend

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        rowmend::WindowDriver::prepareApplication();
        rowmend::measureRows();
        rowmend::measureFiles();
        return 0;
    } catch (const std::exception& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

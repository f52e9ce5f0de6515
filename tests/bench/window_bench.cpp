// Drives the real window over one large file, and prints how soon it shows rows and how long it ever stalls.
#include "tests/bench/stalls.h"
#include "tests/widgets/support/review_driver.h"
#include "widgets/review/pane.h"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

namespace rowmend {
namespace {

void pressOften(const WindowDriver& driver, std::initializer_list<Qt::Key> keys)
{
    constexpr int rounds = 40;
    for (int round = 0; round < rounds; ++round) {
        for (const Qt::Key key : keys) {
            driver.press(key);
            QTest::qWait(10);
        }
    }
    ReviewDriver::copied(Qt::Key_C, Qt::ShiftModifier); // It takes its turn behind the other keys.
}

void reportSearch(const WindowDriver& driver, const char* what, std::string_view query)
{
    driver.press(Qt::Key_F, Qt::ControlModifier);
    ReviewDriver::type(query);
    QElapsedTimer clock;
    clock.start();
    driver.press(Qt::Key_Return);
    WindowDriver::waitUntil([&] { return driver.text("findStatus").startsWith(u"Not found"); }, "the search");
    std::cout << "Searching the whole file for " << what << '\t' << clock.elapsed() << " ms\n";
}

void measure(const QString& large, const QString& toPush)
{
    const WindowDriver driver;
    driver.window().resize(1920, 1080);
    QTest::qWait(200);
    reportStall("scanning", [&] {
        QElapsedTimer sinceDrop;
        sinceDrop.start();
        driver.drop({large});
        const auto& pane = driver.get<Pane>("rawPane");
        WindowDriver::waitUntil([&] { return pane.rowAt(pane.rectOfLine(3).center()) != nullptr; },
                                "the first rows");
        std::cout << "First rows\t" << sinceDrop.elapsed() << " ms\n";
        driver.waitUntilInspected();
    });
    reportStall("scrolling", [&] { pressOften(driver, {Qt::Key_PageDown, Qt::Key_Right}); });
    reportStall("jumping", [&] { pressOften(driver, {Qt::Key_End, Qt::Key_P, Qt::Key_Home, Qt::Key_N}); });
    reportStall("filtering", [&] {
        driver.clickItem("findingList", QStringLiteral("Split records"));
        pressOften(driver, {Qt::Key_N});
    });
    reportStall("showing only findings", [&] {
        driver.press(Qt::Key_O);
        pressOften(driver, {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_N});
        pressOften(driver, {Qt::Key_End, Qt::Key_Home});
        driver.press(Qt::Key_O);
    });
    reportStall("finding", [&] {
        driver.press(Qt::Key_F, Qt::ControlModifier);
        reportSearch(driver, "text", "in no line");
        driver.click("findPattern");
        reportSearch(driver, "a pattern", "in no [a-z]+ line");
    });
    driver.open(toPush);
    reportStall("pushing", [&] {
        driver.click("pushButton");
        driver.approve();
    });
}

} // namespace
} // namespace rowmend

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        const QStringList arguments = QApplication::arguments();
        if (arguments.size() != 3)
            throw std::runtime_error("Usage: window_bench LARGE_FILE FILE_TO_PUSH");
        rowmend::WindowDriver::prepareApplication();
        rowmend::measure(arguments[1], arguments[2]);
        return 0;
    } catch (const std::exception& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

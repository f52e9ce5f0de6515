// Drives the real window over the sample files, and writes the manual's pictures into the given folder.
#include "tests/widgets/window_driver.h"

#include <QApplication>
#include <QDir>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

void shoot(const WindowDriver& driver, const QString& path)
{
    constexpr int untilPainted = 300;
    QTest::qWait(untilPainted);
    if (!driver.window().grab().save(path))
        throw std::runtime_error("Cannot write " + path.toStdString());
}

void takeScreenshots(const QDir& folder)
{
    const WindowDriver driver;
    driver.window().resize(1520, 880);
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    shoot(driver, folder.filePath(u"review.png"_s));
    for (const QString& sample : {u"adlog_0311.tsv"_s, u"claims_2026-03.psv"_s}) {
        driver.clickItem("fileList", sample);
        driver.click("pushButton");
        driver.approve();
        driver.closeDialog();
    }
    driver.click("showAuditButton");
    QTest::keyClick(&driver.get<QWidget>("auditRange"), Qt::Key_Up);
    driver.get<QWidget>("runTable");
    shoot(driver, folder.filePath(u"audit.png"_s));
}

} // namespace
} // namespace rowmend

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        if (QApplication::arguments().size() != 2)
            throw std::runtime_error("Usage: rowmend_screenshots FOLDER");
        rowmend::WindowDriver::prepareApplication();
        rowmend::takeScreenshots(QApplication::arguments().last());
        return 0;
    } catch (const std::exception& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

// Drives the real window, and writes the manual's pictures into the given folder.
#include "tests/widgets/shots/audit_shots.h"
#include "tests/widgets/shots/automation_shots.h"
#include "tests/widgets/shots/columns_shots.h"
#include "tests/widgets/shots/loads_shots.h"
#include "tests/widgets/shots/review_shots.h"
#include "tests/widgets/support/window_driver.h"

#include <QApplication>
#include <QDir>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        if (QApplication::arguments().size() != 2)
            throw std::runtime_error("Usage: rowmend_screenshots FOLDER");
        rowmend::WindowDriver::prepareApplication();
        for (const auto take : {rowmend::takeReviewShots, rowmend::takeColumnsShots, rowmend::takeLoadsShots,
                                rowmend::takeAuditShots, rowmend::takeAutomationShots})
            take(QApplication::arguments().last());
        return 0;
    } catch (const std::exception& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

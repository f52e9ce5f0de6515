#include "app/window_main.h"

#include "app/main_window.h"
#include "app/window_translations.h"
#include "widgets/common/job_runner.h"
#include "widgets/common/system_scheme.h"

#include <QApplication>

namespace rowmend {

int runWindow(int& argc, char** argv, const Workspace& workspace, const QStringList& paths)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(QStringLiteral("Rowmend"));
    QApplication::setDesktopFileName(QStringLiteral("rowmend"));
    installTranslations();
    SystemScheme scheme;
    int exitCode = 0;
    {
        MainWindow window(workspace);
        window.show();
        window.openPaths(paths);
        exitCode = QApplication::exec();
    }
    // The window has cancelled its jobs, but they still have to roll back and clean up.
    JobRunner::waitForAll();
    return exitCode;
}

} // namespace rowmend

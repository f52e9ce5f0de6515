#include "tests/widgets/support/suites.h"
#include "tests/widgets/support/window_driver.h"

#include <QApplication>

// rowmend_window_tests SUITE [Qt Test's own arguments]
int main(int argc, char** argv)
{
    using namespace rowmend;
    const QApplication application(argc, argv);
    WindowDriver::prepareApplication();
    const QStringList arguments = QApplication::arguments().mid(1);
    if (const auto suite = windowSuites().find(arguments.value(0)); suite != windowSuites().end())
        return QTest::qExec(suite->second().get(), arguments);
    qCritical("Name a suite, such as review for review_test.cpp.");
    return 2;
}

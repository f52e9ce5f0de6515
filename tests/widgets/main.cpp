#include "tests/widgets/suites.h"
#include "tests/widgets/window_driver.h"

#include <QApplication>

// rowmend_window_tests SUITE [Qt Test's own arguments]
int main(int argc, char** argv)
{
    using namespace rowmend;
    const QApplication application(argc, argv);
    WindowDriver::prepareApplication();
    const QStringList arguments = QApplication::arguments().mid(1);
    FileTests files;
    ReviewTests review;
    PushTests push;
    for (QObject* suite : std::initializer_list<QObject*>{&files, &review, &push}) {
        if (QStringLiteral("rowmend::") + arguments.value(0) ==
            QLatin1String(suite->metaObject()->className()))
            return QTest::qExec(suite, arguments);
    }
    qCritical("Name a suite: FileTests, ReviewTests or PushTests.");
    return 2;
}

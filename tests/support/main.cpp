#include <QCoreApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    // The same cases on every run, unless RC_PARAMS asks for others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=300");
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}

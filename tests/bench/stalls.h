#pragma once

#include <QElapsedTimer>
#include <QTest>
#include <QTimer>

#include <iostream>

namespace rowmend {

// The longest gap between two turns of the event loop while `work` runs.
template <typename Work>
void reportStall(const char* during, Work work)
{
    qint64 longest = 0;
    QElapsedTimer gap;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] { longest = std::max(longest, gap.restart()); });
    gap.start();
    pulse.start(1);
    work();
    std::cout << "Longest stall while " << during << '\t' << std::max(longest, gap.elapsed()) << " ms\n";
}

// Also prints how long the work takes.
template <typename Work>
void reportStep(const char* step, const char* during, Work work)
{
    reportStall(during, [&] {
        QElapsedTimer taken;
        taken.start();
        work();
        std::cout << step << '\t' << taken.elapsed() << " ms\n";
        QTest::qWait(100);
    });
}

} // namespace rowmend

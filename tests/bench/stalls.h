#pragma once

#include <QElapsedTimer>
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

} // namespace rowmend

#pragma once

#include "engine/workspace/workspace.h"

#include <optional>

// What loading costs by Snowpipe, against a COPY on a schedule.
namespace rowmend {

struct Volume {
    double gigabytesPerDay = 0; // Uncompressed.
    double runsPerDay = 0;
};

struct CostRates {
    double runSeconds = 10;
    double suspendSeconds = 60;
    double creditsPerHour = 1;
    double creditsPerGigabyte = 0.0037;
};

struct Cost {
    double byPipe = 0; // Credits a day.
    double byCopy = 0;
    double breakEvenGigabytes = 0; // A day. Below it the pipe is cheaper.
    bool neverSuspends = false;    // So COPY costs less than the formula says.
};

Cost costOf(const Volume& volume, const CostRates& rates);

// Of the deliveries of the last 30 days, to all destinations unless one is named. Nothing where there were
// none.
std::optional<Volume> volumeInAudit(const Workspace& workspace, const QString& destination);

// To four digits, and never as a power of ten.
QString amountText(double amount);
QString creditsText(double credits);
// Which is cheaper, and up to which volume.
QString costText(const Cost& cost);

} // namespace rowmend

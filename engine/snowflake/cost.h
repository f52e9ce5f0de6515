#pragma once

#include "engine/workspace/workspace.h"

#include <optional>

// Compares the cost of loading by Snowpipe with that of a scheduled COPY.
namespace rowmend {

struct Volume {
    double gigabytesPerDay = 0; // The size is measured uncompressed.
    double runsPerDay = 0;
};

struct CostRates {
    double runSeconds = 10;
    double suspendSeconds = 60;
    double creditsPerHour = 1;
    double creditsPerGigabyte = 0.0037;
};

struct Cost {
    double byPipe = 0; // Both costs are in credits a day.
    double byCopy = 0;
    double breakEvenGigabytes = 0; // Below this daily volume the pipe is cheaper.
    bool neverSuspends = false;    // If set, COPY costs less than `byCopy`.
};

Cost costOf(const Volume& volume, const CostRates& rates);

// Averages the last 30 days' deliveries, to all destinations unless one is named. There may be none.
std::optional<Volume> volumeInAudit(const Workspace& workspace, const QString& destination);

// Rounds to four significant digits, and never uses an exponent.
QString amountText(double amount);
QString creditsText(double credits);
// Says which method is cheaper, and up to which volume.
QString costText(const Cost& cost);

} // namespace rowmend

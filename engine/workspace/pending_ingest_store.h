#pragma once

#include "engine/warehouse/load.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/push_lock.h"

#include <QDateTime>

namespace rowmend {

// Tracks a delivery that a pipe or a channel loads, outside any transaction of ours, until it is recorded in
// the warehouse's delivery log.
struct PendingIngest {
    enum class State : std::uint8_t {
        Sending, // The parts are in the workspace, and some rows may have been sent.
        Queued,  // Snowflake has all the data, and has not reported the outcome.
        Skipped, // The pipe would not take `skippedParts`.
        Arrived,
        Logged,
    };

    QString destination;
    std::string target; // It identifies the account and the table, whatever a destination calls them.
    Load load; // Only its delivery, columns, provenance, reject settings, folder and parts are stored.
    QualifiedName pipe;
    std::string channel;      // It is empty for a pipe.
    std::string pathInPipe;   // This path leads from the pipe's location to the parts.
    bool needsNotice = false; // The pipe must be notified of its files.
    State state = State::Sending;
    QDateTime startedAt; // It is set before any data is sent.
    QDateTime followedAt;
    bool cameEarlier = false;  // Another push had already sent the same delivery.
    bool isHalted = false;     // It was cancelled or needs a fix, so only a person may resume it.
    bool lacksRejects = false; // The pipe did not return all its rejected rows.
    bool wasOpened = false;
    bool channelIsDropped = false;
    Count unsent = 0;    // This counts the run's records that failed type checks and were not sent.
    Count committed = 0; // The channel is known to have committed this many rows.
    Count loaded = 0;
    std::vector<std::string> skippedParts;
    std::string firstError;

    bool isStream() const { return !channel.empty(); }
    bool isUnderWay() const { return state == State::Sending || state == State::Queued; }
    // A delivery that was skipped whole has put nothing into the table.
    bool isInEffect() const { return state != State::Skipped || loaded > 0; }
};

enum class Ingests : std::uint8_t { NotLogged, All };

// The ingest's delivery must already be stored.
void saveIngest(const PushLock& lock, const PendingIngest& ingest);

std::optional<PendingIngest> loadIngest(const Workspace& workspace, const QString& destination,
                                        const std::string& deliveryId);
// These two cover all destinations, and return the oldest first. `table` matches in any schema.
std::vector<PendingIngest> loadIngests(const Workspace& workspace, const QString& table,
                                       Ingests which = Ingests::NotLogged);
std::vector<PendingIngest> loadIngestsUnderWay(const Workspace& workspace);

} // namespace rowmend

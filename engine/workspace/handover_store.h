#pragma once

#include "engine/warehouse/snowflake/snowflake_dialect.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>

namespace rowmend {

// A delivery that is left to a pipe or a channel. No transaction of ours loads it, so the workspace keeps
// track of it until it has been entered in the warehouse's books.
struct Handover {
    enum class State : std::uint8_t {
        Sending, // Its parts wait in the workspace, and some rows may have gone.
        Queued,  // Snowflake has it all, and has not said how it ended.
        Skipped, // The pipe would not take `skippedParts`.
        Arrived,
        Booked,
    };

    QString destination;
    std::string target; // The account and the table, whatever a destination calls them.
    Load load;          // Its delivery, columns and reject settings, and for a pipe its folder and parts.
    ObjectName pipe;
    std::string channel;      // Empty for a pipe.
    std::string pathInPipe;   // From the pipe's location to the parts.
    bool needsNotice = false; // The pipe has to be told of its files.
    State state = State::Sending;
    QDateTime handedAt; // Set before anything leaves.
    QDateTime followedAt;
    bool cameEarlier = false;  // A colleague had handed the same delivery over.
    bool isHalted = false;     // It was cancelled or needs mending, so only a person goes on with it.
    bool lacksRejects = false; // Its pipe did not hand all its rejected rows back.
    bool wasOpened = false;
    bool channelIsDropped = false;
    Count unsent = 0;    // Records of the run that their types kept back.
    Count committed = 0; // Rows that the channel is known to have had.
    Count loaded = 0;
    std::vector<std::string> skippedParts;
    std::string firstError;

    bool isStream() const { return !channel.empty(); }
    bool isUnderWay() const { return state == State::Sending || state == State::Queued; }
    // A delivery that was skipped whole has put nothing into the table.
    bool stands() const { return state != State::Skipped || loaded > 0; }
};

// Its delivery must have been stored.
void saveHandover(const Workspace& workspace, const Handover& handover);

std::optional<Handover> loadHandover(const Workspace& workspace, const QString& destination,
                                     const std::string& deliveryId);
// These two give those of all destinations, oldest first. The table is of that name in any schema.
std::vector<Handover> loadHandovers(const Workspace& workspace, const QString& table,
                                    bool withBooked = false);
std::vector<Handover> loadHandoversUnderWay(const Workspace& workspace);

} // namespace rowmend

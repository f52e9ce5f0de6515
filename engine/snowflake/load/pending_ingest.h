#pragma once

#include "engine/snowflake/load/snowflake_session.h"
#include "engine/workspace/run.h"

// A delivery through a pipe or a channel keeps its parts in the workspace until Snowflake has them, so an
// interrupted one can be resumed. Part names and offset tokens keep a row from arriving twice. Writing it to
// the delivery log needs a running warehouse, so that waits until another operation starts one.
namespace rowmend {

// Returns the folder where the ingest's parts wait.
std::filesystem::path folderOf(const PendingIngest& ingest, const Workspace& workspace);
// Returns whether this destination has the key pair or the stage that the ingest needs.
bool canAdvance(const PendingIngest& ingest, const SnowflakeSession& session);
// Sends what is left to send, or else polls for the outcome, and updates the ingest's run.
void advanceIngest(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock,
                   const OnRowsMissing& onRowsMissing);
// Stores the ingest and updates its run. Deletes the local parts once they are no longer needed.
void storeIngest(const PendingIngest& ingest, const PushLock& lock);
void describeIngest(Run& run, const PendingIngest& ingest);

// advanceIngest() takes one of these steps.
void sendToPipe(PendingIngest& ingest, SnowflakeSession& session);
// Returns whether it had to use the warehouse.
bool followPipe(PendingIngest& ingest, SnowflakeSession& session);
void advanceStream(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock);

// Load first copies the parts that the pipe skipped, and keeps their bad rows for review.
enum class SkippedParts : std::uint8_t { Leave, Load };
// Records the delivery and its rejected rows in the warehouse.
void logIngest(PendingIngest& ingest, SkippedParts skippedParts, SnowflakeSession& session,
               const PushLock& lock);

// Complete logs all ended ingests. Recent logs them only once they are old or many.
enum class LogNeed : std::uint8_t { Recent, Complete };
// Records the pending deliveries that this load depends on, and returns whether there were any.
bool logIngestsBefore(const Load& load, LogNeed need, SnowflakeSession& session, const PushLock& lock);
// Makes sure that no more rows arrive, and logs the ingest, so that it can be withdrawn.
void abandonIngest(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock);

} // namespace rowmend

#pragma once

#include "engine/delivery/destination_session.h"
#include "engine/delivery/load_columns.h"
#include "engine/stage/parts.h"
#include "engine/workspace/opened_file.h"
#include "engine/workspace/run.h"

namespace rowmend {

struct LoadRequest {
    const OpenedFile& file;
    const ColumnPlan& columns;
    Load load;
    ErrorPolicy onError;
    Recipe heldRecordSettings; // The held-back records are stored with these settings.
    bool createsTable = false;
};

struct LoadPreview {
    QString stage;
    QString sql; // It covers only the first part.
};

// Describes an earlier delivery of the same file that was interrupted while it sent its rows.
struct InterruptedDelivery {
    Count records = 0;
    // Sends the remaining rows. If a run is given, the delivery becomes that run's.
    std::function<void(Run*)> finish;
};

// Carries out a planned load by one load method. The session that made it must outlive it.
class Loader {
public:
    explicit Loader(DestinationSession& session) : m_session(session) {}
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    virtual ~Loader() = default;

    // Advances the unfinished deliveries that affect the run's file. If this run may be the retry of one,
    // that one is returned instead.
    virtual std::optional<InterruptedDelivery>
    resumePending(const Run& /*run*/, const PushOptions& /*options*/, const PushLock& /*lock*/)
    {
        return std::nullopt;
    }
    // Changes nothing. Throws if the destination is not set up to take the load.
    virtual LoadPreview preview(Load load) = 0;
    // Records the outcome in the run. Throws ConcurrentModification if the load must be planned again.
    virtual void load(Run& run, LoadRequest& request, const PushLock& lock) = 0;

protected:
    DestinationSession& m_session;
};

// Leaves the parts on the stage, for another program to load.
class StageOnlyLoader : public Loader {
public:
    using Loader::Loader;

    LoadPreview preview(Load load) override { return {m_session.stageText(load.delivery.table)}; }
    void load(Run& run, LoadRequest& request, const PushLock& lock) override;
};

// Stages the parts, and loads their rows in one transaction. The parts are on the stage before it commits.
class TransactionLoader : public Loader {
public:
    using Loader::Loader;

    LoadPreview preview(Load load) override;
    void load(Run& run, LoadRequest& request, const PushLock& lock) override;

protected:
    virtual Stage& stage() { return m_session.stage(); }
};

// Writes the parts without publishing them, and stores the delivery and its held-back records.
StagedParts writeParts(const Run& run, const LoadRequest& request, const std::filesystem::path& folder,
                       const DestinationSession& session, const TextSink& onText = {});
// Throws if the table's rejects, with the `unsent` records that were rejected before, pass the error limit.
void requireWithinLimit(const Loaded& loaded, const Load& load, const WarehouseTable& table,
                        const ErrorPolicy& policy, const Ledger& ledger, Count unsent);
// Returns the folder where parts wait to be uploaded to a remote stage.
std::filesystem::path outboxOf(const DestinationSession& session);
// Puts placeholders where only a real push has values, and returns the name of the first part.
std::filesystem::path fillInPlaceholders(Load& load);
QString scriptText(const std::vector<std::string>& statements);

} // namespace rowmend

#pragma once

#include "engine/delivery/loader.h"
#include "engine/snowflake/load/pending_ingest.h"

namespace rowmend {

// Loads by COPY. Pipes and channels may feed the same table, so it first resolves their pending ingests.
class CopyLoader : public TransactionLoader {
public:
    CopyLoader(SnowflakeSession& session, OnRowsMissing onRowsMissing)
        : TransactionLoader(session), m_snowflake(session), m_onRowsMissing(std::move(onRowsMissing))
    {
    }

    std::optional<InterruptedDelivery> resumePending(const Run& run, const PushOptions& options,
                                                     const PushLock& lock) override;
    LoadPreview preview(Load load) override;
    void load(Run& run, LoadRequest& request, const PushLock& lock) override;

protected:
    Stage& stage() override { return m_snowflake.copyStage(); }
    SnowflakeSession& session() const { return m_snowflake; }
    // Finishes the ingest as this run's own.
    void adopt(Run& run, PendingIngest& ingest, const PushLock& lock);

private:
    std::string copyFolder(const std::string& table) const;

    SnowflakeSession& m_snowflake;
    OnRowsMissing m_onRowsMissing;
};

// Hands the rows to a pipe or a channel. A load that needs a transaction uses COPY instead.
class IngestLoader : public CopyLoader {
public:
    using CopyLoader::CopyLoader;

    LoadPreview preview(Load load) override;
    void load(Run& run, LoadRequest& request, const PushLock& lock) override;

protected:
    virtual bool canTake(const Load& /*load*/) const { return true; }
    // Fills in the ingest's pipe or channel settings. Throws if they would load the rows wrongly.
    virtual void plan(PendingIngest& ingest, const WarehouseTable& table) = 0;
    // Returns what the load would run, for display.
    virtual QString script(const PendingIngest& ingest, const WarehouseTable& table,
                           const std::filesystem::path& part) = 0;
    // Runs once the parts are written, and before the ingest is stored.
    virtual void prepare(PendingIngest& ingest, const PushLock& lock) = 0;

private:
    // Returns nothing for a load that needs a transaction.
    std::optional<PendingIngest> newIngest(const Load& load);
};

std::unique_ptr<Loader> pipeLoader(SnowflakeSession& session, const OnRowsMissing& onRowsMissing);
std::unique_ptr<Loader> streamLoader(SnowflakeSession& session, const OnRowsMissing& onRowsMissing);

} // namespace rowmend

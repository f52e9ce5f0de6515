#pragma once

#include "engine/delivery/destination_session.h"
#include "engine/snowflake/client/rest_client.h"
#include "engine/snowflake/client/snowflake_dialect.h"
#include "engine/workspace/pending_ingest_store.h"

namespace rowmend {

// Adds internal stages, the REST services, and the deliveries that pipes and channels load.
class SnowflakeSession : public DestinationSession {
public:
    // Throws NeedsSnowflake for any other destination.
    SnowflakeSession(const Destination& destination, const Workspace& workspace, Purpose purpose,
                     const Control& control, const std::optional<std::string>& secret = {});
    SnowflakeSession(const QString& destination, const Workspace& workspace, Purpose purpose,
                     const Control& control)
        : SnowflakeSession(loadDestination(workspace, destination), workspace, purpose, control)
    {
    }

    const SnowflakeDialect& sql() const;
    // Throws if the destination has no key pair.
    RestClient& rest();
    QualifiedName pipeInto(const std::string& table) const;
    QualifiedName streamingPipeInto(const std::string& table) const;
    // Returns the table's folder on the destination's stage, as Snowflake's SQL names it.
    std::string stageFolder(const std::string& table) const;
    // Returns false if a pipe reads the destination's stage. COPY then uses the user stage, so that the pipe
    // does not load its parts too.
    bool copiesFromOwnStage() const;
    Stage& copyStage();
    Count countRowsOf(const Delivery& delivery) const;
    // Identifies the table across all destinations of its account.
    std::string targetNamed(const std::string& table) const;
    // Returns the table's ingests through all destinations of the account, oldest first.
    std::vector<PendingIngest> ingestsInto(const std::string& table,
                                           Ingests which = Ingests::NotLogged) const;

    QString stageText(const std::string& table) const override;
    QStringList test() override;
    std::unique_ptr<Loader> makeLoader(const OnRowsMissing& onRowsMissing) override;
    std::vector<Delivery> unloggedDeliveries(const std::string& table) const override;
    bool hasEndedUnlogged(const std::string& table) const override;
    bool logEnded(const std::string& table, const PushLock& lock) override;
    void abandon(const std::string& table, const std::string& deliveryId, const PushLock& lock) override;
    bool removeParts(const StoredDelivery& stored, const PushLock& lock) override;

protected:
    std::unique_ptr<Stage> openStage() const override;

private:
    mutable std::optional<bool> m_copiesFromOwnStage; // It is cached, so it cannot change during a push.
    std::unique_ptr<Stage> m_userStage;
    std::unique_ptr<RestClient> m_rest;
};

} // namespace rowmend

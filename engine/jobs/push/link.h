#pragma once

#include "engine/stage/stage.h"
#include "engine/warehouse/snowflake/rest_client.h"
#include "engine/warehouse/warehouse.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

// A destination, connected. It belongs to the thread of one job.
class Link {
public:
    // Reading never creates the built-in warehouse, and for the stage alone nothing connects to one.
    enum class Purpose : std::uint8_t { Read, Write, StageOnly };

    // `secret` is used in place of the stored one, to try it out.
    Link(Destination destination, const Workspace& workspace, Purpose purpose, Control control,
         const std::optional<std::string>& secret = {});
    Link(const QString& destination, const Workspace& workspace, Purpose purpose, const Control& control)
        : Link(loadDestination(workspace, destination), workspace, purpose, control)
    {
    }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link();

    const Destination& destination() const { return m_destination; }
    const Workspace& workspace() const { return m_workspace; }
    // Null where it stages only.
    Warehouse* warehouse() const { return m_warehouse.get(); }
    Warehouse& requireWarehouse() const;
    Books booksOfExisting(const QString& table) const;
    // Null for any other database.
    const SnowflakeDialect* snowflake() const;
    const SnowflakeDialect& requireSnowflake() const;
    // Not where its pipe, or that of another destination, reads that stage and would load the parts too.
    bool copiesFromOwnStage() const;
    // For parts that a transaction of ours loads: the destination's own, or else the user's stage, which no
    // pipe can read.
    Stage& stage();
    // The destination's own.
    Stage& pipeStage();
    // Throws where it has no key pair.
    RestClient& rest();
    ObjectName pipeInto(const std::string& table) const;
    ObjectName streamingPipeInto(const std::string& table) const;

    // For a person to read.
    QString stageText(const std::string& table) const;
    QString warehouseText() const;
    // The table's folder on the stage, as Snowflake's SQL names it. Empty for any other database.
    std::string copyFolder(const std::string& table) const;
    static std::string userStageFolder(const std::string& table);
    std::string pipeFolder(const std::string& table) const;
    // Where parts wait to be sent to a stage elsewhere.
    std::filesystem::path outbox() const;

private:
    void connect(Purpose purpose, const std::optional<std::string>& secret);
    std::string stageRoot() const;

    Destination m_destination;
    Workspace m_workspace;
    Control m_control;
    std::string m_secret;
    std::string m_login;
    mutable std::optional<bool> m_copiesFromOwnStage; // Kept, so that it cannot change in mid-push.
    std::unique_ptr<Warehouse> m_warehouse;
    std::unique_ptr<Stage> m_stage;
    std::unique_ptr<Stage> m_userStage;
    std::unique_ptr<RestClient> m_rest;
};

} // namespace rowmend

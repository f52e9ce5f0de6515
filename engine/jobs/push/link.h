#pragma once

#include "engine/stage/stage.h"
#include "engine/warehouse/warehouse.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

// A destination, connected. It belongs to the thread of one job.
class Link {
public:
    enum class Purpose : std::uint8_t { Read, Write }; // Reading never creates the built-in warehouse.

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
    // Null where it stages only.
    Warehouse* warehouse() const { return m_warehouse.get(); }
    Warehouse& requireWarehouse() const;
    Books booksOfExisting(const QString& table) const;
    // Null for any other database.
    const SnowflakeDialect* snowflake() const;
    const SnowflakeDialect& requireSnowflake() const;
    Stage& stage();

    // For a person to read.
    QString stageText(const std::string& table) const;
    QString warehouseText() const;
    // The table's folder on the stage, as Snowflake's SQL names it. Empty for any other database.
    std::string copyFolder(const std::string& table) const;
    // Where parts wait to be sent to a stage elsewhere.
    std::filesystem::path outbox() const;

private:
    void connect(Purpose purpose, const std::optional<std::string>& secret);
    std::string stageRoot() const;

    Destination m_destination;
    Workspace m_workspace;
    Control m_control;
    std::string m_login;
    std::unique_ptr<Warehouse> m_warehouse;
    std::unique_ptr<Stage> m_stage;
};

} // namespace rowmend

#pragma once

#include "engine/stage/stage.h"
#include "engine/warehouse/warehouse.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

class Loader;
class PushLock;
struct Run;
struct StoredDelivery;

// This is called when an asynchronous delivery ends with rows missing. The call comes before the outcome is
// stored, so a crash cannot lose the alert.
using OnRowsMissing = std::function<void(const Run&)>;

// Holds a destination's open warehouse and stage, for the thread of one job. A subclass adds stages and
// loaders of its own, and may have deliveries that outlast their push.
class DestinationSession {
public:
    // Only Write creates the built-in warehouse. Query is for results of any size, and StageOnly connects to
    // no warehouse.
    enum Purpose : std::uint8_t { Read, Query, Write, StageOnly };

    // `secret` overrides the stored secret, to test it.
    DestinationSession(Destination destination, Workspace workspace, Purpose purpose, Control control,
                       const std::optional<std::string>& secret = {},
                       DialectFactory makeDialect = dialectFor);
    DestinationSession(const DestinationSession&) = delete;
    DestinationSession& operator=(const DestinationSession&) = delete;
    virtual ~DestinationSession();

    const Destination& destination() const { return m_destination; }
    const Workspace& workspace() const { return m_workspace; }
    const Control& control() const { return m_control; }
    // Returns null if the destination only stages.
    Warehouse* warehouse() const { return m_warehouse.get(); }
    Warehouse& requireWarehouse() const;
    DeliveryLog logOfExisting(const QString& table) const;
    // Returns the stage that the destination configures.
    Stage& stage();
    // Returns the table's folder on the stage, for display.
    virtual QString stageText(const std::string& table) const;
    // Connects to everything that the destination names, changes nothing, and returns a sentence for each.
    virtual QStringList test();

    virtual std::unique_ptr<Loader> makeLoader(const OnRowsMissing& onRowsMissing);
    // Returns the logged and the unlogged deliveries, oldest first.
    std::vector<Delivery> history(const std::string& table, const DeliveryLog& log) const;
    // Returns the asynchronous deliveries that are not in the delivery log yet.
    virtual std::vector<Delivery> unloggedDeliveries(const std::string& /*table*/) const { return {}; }
    virtual bool hasEndedUnlogged(const std::string& /*table*/) const { return false; }
    // Logs the asynchronous deliveries that have ended, and returns whether there were any.
    virtual bool logEnded(const std::string& /*table*/, const PushLock& /*lock*/) { return false; }
    // Stops an asynchronous delivery and logs it, so that it can be withdrawn.
    virtual void abandon(const std::string& /*table*/, const std::string& /*deliveryId*/,
                         const PushLock& /*lock*/)
    {
    }
    // Returns false, and removes nothing, while the delivery still needs its parts.
    virtual bool removeParts(const StoredDelivery& stored, const PushLock& lock);

protected:
    virtual std::unique_ptr<Stage> openStage() const;
    std::string stageRoot() const;
    const std::string& secret() const { return m_secret; }

private:
    Destination m_destination;
    Workspace m_workspace;
    Control m_control;
    std::string m_secret;
    std::string m_poolKey;
    std::unique_ptr<Warehouse> m_warehouse;
    std::unique_ptr<Stage> m_stage;
};

} // namespace rowmend

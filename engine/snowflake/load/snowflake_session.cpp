#include "engine/snowflake/load/snowflake_session.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/snowflake_stage.h"
#include "engine/snowflake/load/pending_ingest.h"
#include "engine/snowflake/load/snowflake_loaders.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/secrets.h"

namespace rowmend {
namespace {

Destination requireConnection(Destination destination)
{
    if (destination.odbc.empty())
        throw Error(SnowflakeError::NeedsSnowflake, destination.name.toStdString());
    return destination;
}

std::unique_ptr<SqlDialect> snowflakeDialect(OdbcConnection& connection)
{
    if (!isSnowflake(connection))
        throw Error(SnowflakeError::NeedsSnowflake, connection.label());
    return std::make_unique<SnowflakeDialect>(connection);
}

} // namespace

SnowflakeSession::SnowflakeSession(const Destination& destination, const Workspace& workspace,
                                   Purpose purpose, const Control& control,
                                   const std::optional<std::string>& secret)
    : DestinationSession(requireConnection(destination), workspace, purpose, control, secret,
                         snowflakeDialect)
{
    if (!destination.isOnSnowflake())
        throw Error(SnowflakeError::StageOutOfReach, destination.name.toStdString());
}

const SnowflakeDialect& SnowflakeSession::sql() const
{
    return static_cast<const SnowflakeDialect&>(requireWarehouse().sql());
}

RestClient& SnowflakeSession::rest()
{
    RestAccount account = destination().rest;
    if (!account.isSet())
        throw Error(SnowflakeError::NoKeyPair, destination().name.toStdString());
    account.keyFile = workspace().resolve(account.keyFile);
    // If the ODBC connection also logs in with a key, its secret is the passphrase.
    if (!m_rest) {
        const std::string& variable = account.passphraseVariable;
        m_rest = std::make_unique<RestClient>(
            account, variable.empty() ? secret() : secretInVariable(variable, "passphrase_env"),
            destination().name.toStdString(), control());
    }
    return *m_rest;
}

QualifiedName SnowflakeSession::pipeInto(const std::string& table) const
{
    const Destination& own = destination();
    if (own.load == LoadMethod::Stream && !table.empty())
        return streamingPipeInto(table);
    if (own.pipe.empty() || (table.empty() && own.pipeInto(table) != own.pipe))
        throw Error(SnowflakeError::NoPipe, own.name.toStdString());
    return sql().objectNamed(own.pipeInto(table));
}

QualifiedName SnowflakeSession::streamingPipeInto(const std::string& table) const
{
    if (destination().load == LoadMethod::Stream && !destination().pipe.empty())
        return sql().objectNamed(destination().pipeInto(table));
    // Snowflake makes the default pipe at its first use.
    QualifiedName pipe = sql().tableNamed(table);
    pipe.name += "-STREAMING";
    return pipe;
}

std::string SnowflakeSession::stageFolder(const std::string& table) const
{
    return destination().stageInSnowflake() + stageFolderOf(table) + '/';
}

bool SnowflakeSession::copiesFromOwnStage() const
{
    const auto placeOf = [](const Destination& each) {
        return lowered(each.stage.ends_with('/') ? each.stage : each.stage + '/');
    };
    const auto readsIt = [&](const Destination& other) {
        return other.load == LoadMethod::Pipe && other.name != destination().name &&
               placeOf(other) == placeOf(destination());
    };
    if (!m_copiesFromOwnStage)
        m_copiesFromOwnStage = destination().load == LoadMethod::Copy &&
                               std::ranges::none_of(loadDestinations(workspace()), readsIt);
    return *m_copiesFromOwnStage;
}

Stage& SnowflakeSession::copyStage()
{
    if (copiesFromOwnStage())
        return stage();
    if (!m_userStage)
        m_userStage = snowflakeStage(sql(), userStage, control());
    return *m_userStage;
}

std::unique_ptr<Stage> SnowflakeSession::openStage() const
{
    return stageRoot().starts_with('@') ? snowflakeStage(sql(), stageRoot(), control())
                                        : DestinationSession::openStage();
}

Count SnowflakeSession::countRowsOf(const Delivery& delivery) const
{
    return requireWarehouse().rowsIn(sql().find(delivery.table), delivery.id);
}

std::string SnowflakeSession::targetNamed(const std::string& table) const
{
    const std::vector<std::string> account =
        sql().connection().query("SELECT CURRENT_ACCOUNT(), CURRENT_REGION()").at(0);
    return account.at(0) + '.' + account.at(1) + '/' + sql().objectNamed(table).dotted();
}

std::vector<PendingIngest> SnowflakeSession::ingestsInto(const std::string& table, Ingests which) const
{
    std::vector<PendingIngest> ingests = loadIngests(workspace(), toQt(table), which);
    const std::string target = ingests.empty() ? "" : targetNamed(table);
    std::erase_if(ingests, [&](const PendingIngest& each) { return each.target != target; });
    return ingests;
}

QString SnowflakeSession::stageText(const std::string& table) const
{
    return destination().load == LoadMethod::Stream ? QStringLiteral("Snowpipe Streaming")
                                                    : DestinationSession::stageText(table);
}

QStringList SnowflakeSession::test()
{
    QStringList found = DestinationSession::test();
    if (destination().rest.isSet()) {
        rest().test();
        found += Messages::tr("Snowflake accepts the key pair.");
    }
    return found;
}

std::unique_ptr<Loader> SnowflakeSession::makeLoader(const OnRowsMissing& onRowsMissing)
{
    switch (destination().load) {
    case LoadMethod::Pipe: return pipeLoader(*this, onRowsMissing);
    case LoadMethod::Stream: return streamLoader(*this, onRowsMissing);
    case LoadMethod::Copy: break;
    }
    return std::make_unique<CopyLoader>(*this, onRowsMissing);
}

std::vector<Delivery> SnowflakeSession::unloggedDeliveries(const std::string& table) const
{
    std::vector<Delivery> deliveries;
    for (const PendingIngest& ingest : ingestsInto(table)) {
        if (!ingest.isInEffect())
            continue;
        Delivery& delivery = deliveries.emplace_back(ingest.load.delivery);
        delivery.isLogged = false;
        delivery.isUnderWay = ingest.isUnderWay();
        delivery.rejected = ingest.isUnderWay() ? 0 : delivery.records - ingest.loaded;
    }
    return deliveries;
}

bool SnowflakeSession::hasEndedUnlogged(const std::string& table) const
{
    return std::ranges::count(ingestsInto(table), PendingIngest::State::Arrived, &PendingIngest::state) > 0;
}

bool SnowflakeSession::logEnded(const std::string& table, const PushLock& lock)
{
    std::vector<PendingIngest> ingests = ingestsInto(table);
    const bool tableIsGone = !ingests.empty() && !sql().find(table).exists();
    std::erase_if(ingests, [&](const PendingIngest& each) {
        return each.state != PendingIngest::State::Arrived && !(tableIsGone && each.isInEffect());
    });
    for (PendingIngest& ingest : ingests)
        logIngest(ingest, SkippedParts::Leave, *this, lock);
    return !ingests.empty();
}

void SnowflakeSession::abandon(const std::string& table, const std::string& deliveryId, const PushLock& lock)
{
    for (PendingIngest& ingest : ingestsInto(table)) {
        if (ingest.load.delivery.id != deliveryId || !ingest.isInEffect())
            continue;
        if (!ingest.load.delivery.hasProvenance)
            throw Error(WarehouseError::CannotWithdraw, table);
        abandonIngest(ingest, *this, lock);
    }
}

bool SnowflakeSession::removeParts(const StoredDelivery& stored, const PushLock& lock)
{
    using enum PendingIngest::State;
    std::optional<PendingIngest> ingest = loadIngest(workspace(), destination().name, stored.delivery.id);
    // Until the ingest is logged, its parts are how a colleague's push knows of it.
    if (ingest && ingest->state == Arrived && warehouse() != nullptr && logEnded(stored.delivery.table, lock))
        ingest->state = Logged;
    const bool isOnOwnStage = ingest ? !ingest->isStream() : copiesFromOwnStage();
    const bool isInReach = warehouse() != nullptr || (isOnOwnStage && !destination().stage.starts_with('@'));
    if (!isInReach || (ingest && (ingest->lacksRejects || (ingest->state != Logged && ingest->isInEffect()))))
        return false;
    for (const std::string& part : stored.parts) {
        if (ingest && !ingest->isStream() && !destination().stage.empty())
            stage().remove(part);
        if (!ingest || !ingest->isInEffect())
            copyStage().remove(part);
    }
    return true;
}

} // namespace rowmend

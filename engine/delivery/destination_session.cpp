#include "engine/delivery/destination_session.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/loader.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/connection_defaults.h"
#include "engine/warehouse/connection_pool.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/secrets.h"

#include <QFileInfo>

namespace rowmend {

DestinationSession::DestinationSession(Destination destination, Workspace workspace, Purpose purpose,
                                       Control control, const std::optional<std::string>& secret,
                                       DialectFactory makeDialect)
    : m_destination(std::move(destination)), m_workspace(std::move(workspace)), m_control(std::move(control))
{
    if (m_destination.stagesOnly() || purpose == StageOnly)
        return;
    if (m_destination.isBuiltIn()) {
        const QString file = m_workspace.warehouseFile();
        if (purpose == Write)
            prepareForWriting(m_workspace);
        OdbcLogin login = sqliteLogin(purpose == Write || QFileInfo::exists(file) ? toPath(file) : "");
        login.streamsRows = purpose == Query;
        m_warehouse = std::make_unique<Warehouse>(withSafeDefaults(login), m_control);
        return;
    }
    m_secret = secret ? *secret : secretOf(m_destination, m_workspace, m_control);
    const TimeLimits& limits = m_destination.limits;
    OdbcLogin login = withSafeDefaults({.connectionString = m_destination.odbc,
                                        .label = m_destination.name.toStdString(),
                                        .secret = m_secret,
                                        .limits = limits,
                                        .streamsRows = purpose == Query});
    login.connectionString = withSecret(login.connectionString, m_secret);
    m_poolKey = digestOfAll({login.connectionString, std::to_string(limits.lock.count()),
                             std::to_string(limits.statement.count())},
                            32);
    m_warehouse = m_workspace.connections().take(m_poolKey, m_control);
    if (!m_warehouse)
        m_warehouse = std::make_unique<Warehouse>(login, m_control, makeDialect);
}

DestinationSession::~DestinationSession()
{
    if (m_warehouse && m_warehouse->sql().traits().hasCostlyLogin)
        m_workspace.connections().keep(m_poolKey, std::move(m_warehouse));
}

Warehouse& DestinationSession::requireWarehouse() const
{
    if (!m_warehouse)
        throw Error(DeliveryError::StagesOnly, m_destination.name.toStdString());
    return *m_warehouse;
}

DeliveryLog DestinationSession::logOfExisting(const QString& table) const
{
    DeliveryLog log = requireWarehouse().logOf(table.toStdString());
    if (!log.table().exists())
        throw Error(DeliveryError::NoSuchTable, table.toStdString(), m_destination.name.toStdString());
    return log;
}

std::string DestinationSession::stageRoot() const
{
    const std::string& given = m_destination.stage;
    const std::string root =
        given.starts_with('@') || S3Url::parse(given) ? given : m_workspace.resolve(given).string();
    return root.ends_with('/') ? root : root + '/';
}

std::unique_ptr<Stage> DestinationSession::openStage() const
{
    const auto url = S3Url::parse(stageRoot());
    return url ? s3Stage(*url, m_destination.s3, m_control) : folderStage(stageRoot());
}

Stage& DestinationSession::stage()
{
    if (!m_stage)
        m_stage = openStage();
    return *m_stage;
}

QString DestinationSession::stageText(const std::string& table) const
{
    return toQt(stageRoot() + (table.empty() ? "" : stageFolderOf(table)));
}

QStringList DestinationSession::test()
{
    QStringList found;
    if (m_warehouse)
        found += Messages::tr("Connected to %1.").arg(toQt(m_warehouse->description()));
    if (m_destination.load != LoadMethod::Stream) {
        stage().test();
        found += Messages::tr("The stage %1 can be reached.").arg(stageText({}));
    }
    return found;
}

std::unique_ptr<Loader> DestinationSession::makeLoader(const OnRowsMissing& /*onRowsMissing*/)
{
    if (m_warehouse)
        return std::make_unique<TransactionLoader>(*this);
    return std::make_unique<StageOnlyLoader>(*this);
}

std::vector<Delivery> DestinationSession::history(const std::string& table, const DeliveryLog& log) const
{
    // In this order, a delivery that is logged meanwhile is in at least one of the lists.
    std::vector<Delivery> unlogged = unloggedDeliveries(table);
    std::vector<Delivery> all = log.deliveries();
    for (Delivery& delivery : unlogged) {
        delivery.withdrawn = !log.table().exists();
        if (std::ranges::find(all, delivery.id, &Delivery::id) == all.end())
            all.push_back(std::move(delivery));
    }
    std::ranges::stable_sort(all, {}, &Delivery::stagedAt);
    return all;
}

bool DestinationSession::removeParts(const StoredDelivery& stored, const PushLock& /*lock*/)
{
    for (const std::string& part : stored.parts)
        stage().remove(part);
    return true;
}

} // namespace rowmend

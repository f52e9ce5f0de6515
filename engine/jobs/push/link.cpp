#include "engine/jobs/push/link.h"

#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/warehouse/connection_defaults.h"
#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/sqlite_dialect.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/secrets.h"

#include <QFileInfo>

#include <mutex>
#include <unistd.h>

namespace rowmend {
namespace {

// Signing in to Snowflake may take a browser or a second factor, so a session is kept for the next job.
class IdleSessions {
public:
    static IdleSessions& all()
    {
        static auto* const sessions = new IdleSessions; // Never destroyed: by then the driver may be gone.
        return *sessions;
    }

    std::unique_ptr<Warehouse> take(const std::string& login, const Control& control)
    {
        std::unique_lock lock(m_mutex);
        std::unique_ptr<Warehouse> warehouse = std::move(m_sessions[login]);
        lock.unlock();
        if (!warehouse)
            return nullptr;
        OdbcConnection& connection = warehouse->sql().connection();
        connection.setControl(control);
        return connection.isAlive() ? std::move(warehouse) : nullptr;
    }

    void keep(const std::string& login, std::unique_ptr<Warehouse> warehouse)
    {
        OdbcConnection& connection = warehouse->sql().connection();
        if (connection.isBroken() || connection.isInTransaction() || warehouse->isInGroup())
            return;
        connection.setControl({});
        const std::scoped_lock lock(m_mutex);
        m_sessions[login] = std::move(warehouse);
    }

private:
    std::mutex m_mutex;
    std::map<std::string, std::unique_ptr<Warehouse>> m_sessions; // By a digest of their login.
};

constexpr const char* userStage = "@~/rowmend/";

std::string withSlash(const std::string& path)
{
    return path.ends_with('/') ? path : path + '/';
}

} // namespace

Link::Link(Destination destination, const Workspace& workspace, Purpose purpose, Control control,
           const std::optional<std::string>& secret)
    : m_destination(std::move(destination)), m_workspace(workspace), m_control(std::move(control))
{
    if (m_destination.stagesOnly() || purpose == Purpose::StageOnly)
        return;
    connect(purpose, secret);
    const bool stageIsSnowflakes = m_destination.isOnSnowflake();
    if (stageIsSnowflakes != (snowflake() != nullptr))
        throw Error(stageIsSnowflakes ? Problem::NeedsSnowflake : Problem::StageOutOfReach,
                    m_destination.name.toStdString());
}

Link::~Link()
{
    if (snowflake() != nullptr)
        IdleSessions::all().keep(m_login, std::move(m_warehouse));
}

void Link::connect(Purpose purpose, const std::optional<std::string>& secret)
{
    if (m_destination.isBuiltIn()) {
        const QString file = m_workspace.warehouseFile();
        if (purpose == Purpose::Write)
            prepareForWriting(m_workspace);
        m_warehouse = std::make_unique<Warehouse>(
            SqliteDialect::loginTo(purpose == Purpose::Write || QFileInfo::exists(file) ? toPath(file) : ""),
            m_control);
        return;
    }
    m_secret = secret ? *secret : secretOf(m_destination, m_workspace, m_control);
    const TimeLimits& limits = m_destination.limits;
    OdbcLogin login =
        withSafeDefaults({m_destination.odbc, m_destination.name.toStdString(), m_secret, limits});
    login.connectionString = withSecret(login.connectionString, m_secret);
    m_login = digestOfAll({login.connectionString, std::to_string(limits.lock.count()),
                           std::to_string(limits.statement.count())},
                          32);
    m_warehouse = IdleSessions::all().take(m_login, m_control);
    if (!m_warehouse)
        m_warehouse = std::make_unique<Warehouse>(login, m_control);
}

Warehouse& Link::requireWarehouse() const
{
    if (!m_warehouse)
        throw Error(Problem::StagesOnly, m_destination.name.toStdString());
    return *m_warehouse;
}

const SnowflakeDialect* Link::snowflake() const
{
    return m_warehouse ? dynamic_cast<const SnowflakeDialect*>(&m_warehouse->sql()) : nullptr;
}

const SnowflakeDialect& Link::requireSnowflake() const
{
    if (snowflake() == nullptr)
        throw Error(Problem::NeedsSnowflake, m_destination.name.toStdString());
    return *snowflake();
}

Books Link::booksOfExisting(const QString& table) const
{
    Books books = requireWarehouse().booksOf(table.toStdString());
    if (!books.table().exists())
        throw Error(Problem::NoSuchTable, table.toStdString(), m_destination.name.toStdString());
    return books;
}

std::string Link::stageRoot() const
{
    const std::string& stage = m_destination.stage;
    if (stage.starts_with('@') || S3Url::parse(stage))
        return withSlash(stage);
    return withSlash(m_workspace.resolve(stage));
}

bool Link::copiesFromOwnStage() const
{
    const auto sharesIt = [this](const Destination& other) {
        return other.load == LoadWay::Pipe && other.name != m_destination.name &&
               lowered(withSlash(other.stage)) == lowered(withSlash(m_destination.stage));
    };
    if (!m_copiesFromOwnStage)
        m_copiesFromOwnStage =
            m_destination.load == LoadWay::Copy &&
            (!m_destination.isOnSnowflake() || std::ranges::none_of(loadDestinations(m_workspace), sharesIt));
    return *m_copiesFromOwnStage;
}

Stage& Link::stage()
{
    if (copiesFromOwnStage())
        return pipeStage();
    if (!m_userStage)
        m_userStage = snowflakeStage(requireSnowflake(), userStage, m_control);
    return *m_userStage;
}

RestClient& Link::rest()
{
    RestAccount account = m_destination.rest;
    if (!account.isSet())
        throw Error(Problem::NoKeyPair, m_destination.name.toStdString());
    account.keyFile = m_workspace.resolve(account.keyFile);
    // Where the connection logs in with a key too, its secret is the passphrase.
    if (!m_rest)
        m_rest =
            std::make_unique<RestClient>(account,
                                         account.passphraseVariable.empty()
                                             ? m_secret
                                             : secretInVariable(account.passphraseVariable, "passphrase_env"),
                                         m_destination.name.toStdString(), m_control);
    return *m_rest;
}

ObjectName Link::pipeInto(const std::string& table) const
{
    if (m_destination.load == LoadWay::Stream && !table.empty())
        return streamingPipeInto(table);
    const SnowflakeDialect& sql = requireSnowflake();
    if (m_destination.pipe.empty() || (table.empty() && m_destination.pipeInto(table) != m_destination.pipe))
        throw Error(Problem::NoPipe, m_destination.name.toStdString());
    return sql.objectNamed(m_destination.pipeInto(table));
}

ObjectName Link::streamingPipeInto(const std::string& table) const
{
    // Snowflake makes the default one at its first use.
    const bool hasOwn = m_destination.load == LoadWay::Stream && !m_destination.pipe.empty();
    if (hasOwn)
        return requireSnowflake().objectNamed(m_destination.pipeInto(table));
    ObjectName pipe = requireSnowflake().tableNamed(table);
    pipe.name += "-STREAMING";
    return pipe;
}

Stage& Link::pipeStage()
{
    if (m_stage)
        return *m_stage;
    const std::string root = stageRoot();
    if (const auto url = S3Url::parse(root))
        m_stage = s3Stage(*url, m_destination.s3, m_control);
    else
        m_stage = root.starts_with('@') ? snowflakeStage(*snowflake(), root, m_control) : folderStage(root);
    return *m_stage;
}

QString Link::stageText(const std::string& table) const
{
    if (m_destination.load == LoadWay::Stream)
        return QStringLiteral("Snowpipe Streaming");
    return toQt(stageRoot() + (table.empty() ? "" : stageFolderOf(table)));
}

QString Link::warehouseText() const
{
    if (m_destination.isBuiltIn())
        return m_workspace.warehouseFile();
    return m_warehouse ? toQt(m_warehouse->description()) : QString();
}

std::string Link::copyFolder(const std::string& table) const
{
    if (snowflake() == nullptr)
        return {};
    return copiesFromOwnStage() ? pipeFolder(table) : userStageFolder(table);
}

std::string Link::userStageFolder(const std::string& table)
{
    return userStage + stageFolderOf(table) + '/';
}

std::string Link::pipeFolder(const std::string& table) const
{
    return m_destination.stageInSnowflake() + stageFolderOf(table) + '/';
}

std::filesystem::path Link::outbox() const
{
    // Pushes to other destinations run side by side, and each empties its own.
    return toPath(m_workspace.folder()) / ("outbox-" + digestOfAll({m_destination.name.toStdString()}, 8));
}

} // namespace rowmend

#include "engine/jobs/push/link.h"

#include "engine/stage/parts.h"
#include "engine/text/fingerprint.h"
#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/sqlite_dialect.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/secrets.h"

#include <QDir>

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

    std::unique_ptr<Warehouse> take(const std::string& login)
    {
        std::unique_lock lock(m_mutex);
        std::unique_ptr<Warehouse> warehouse = std::move(m_sessions[login]);
        lock.unlock();
        try {
            if (warehouse)
                warehouse->sql().connection().query("SELECT 1");
            return warehouse;
        } catch (const OdbcError&) {
            return nullptr;
        }
    }

    void keep(const std::string& login, std::unique_ptr<Warehouse> warehouse)
    {
        const std::scoped_lock lock(m_mutex);
        m_sessions[login] = std::move(warehouse);
    }

private:
    std::mutex m_mutex;
    std::map<std::string, std::unique_ptr<Warehouse>> m_sessions;
};

std::string withSlash(const std::string& path)
{
    return path.ends_with('/') ? path : path + '/';
}

} // namespace

Link::Link(Destination destination, const Workspace& workspace, Purpose purpose, Control control,
           const std::optional<std::string>& secret)
    : m_destination(std::move(destination)), m_workspace(workspace), m_control(std::move(control))
{
    if (m_destination.stagesOnly())
        return;
    connect(purpose, secret);
    const bool stageIsSnowflakes =
        m_destination.stage.starts_with('@') || !m_destination.externalStage.empty();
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
            m_workspace.create();
        m_warehouse = std::make_unique<Warehouse>(
            SqliteDialect::loginTo(purpose == Purpose::Write || QFileInfo::exists(file) ? toPath(file) : ""));
        return;
    }
    const std::string password = secret ? *secret : secretOf(m_destination, m_control);
    const OdbcLogin login{withSecret(m_destination.odbc, password), m_destination.name.toStdString(),
                          password};
    m_login = login.connectionString;
    m_warehouse = IdleSessions::all().take(m_login);
    if (!m_warehouse)
        m_warehouse = std::make_unique<Warehouse>(login);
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
    // A relative folder counts from the workspace, where destinations.toml is.
    return withSlash(stage.starts_with("~/")
                         ? toPath(QDir::homePath()) / stage.substr(2)
                         : std::filesystem::absolute(m_destination.isBuiltIn()
                                                         ? std::filesystem::path(stage)
                                                         : toPath(m_workspace.folder()) / stage));
}

Stage& Link::stage()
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
    return withSlash(m_destination.externalStage.empty() ? m_destination.stage
                                                         : m_destination.externalStage) +
           stageFolderOf(table) + '/';
}

std::filesystem::path Link::outbox() const
{
    const std::filesystem::path inWorkspace =
        std::filesystem::absolute(toPath(m_workspace.folder())) / "outbox";
    if (snowflake() == nullptr || inWorkspace.string().find_first_of("*?[") == std::string::npos)
        return inWorkspace;
    throw Error(Problem::WildcardInPath, m_workspace.folder().toStdString());
}

} // namespace rowmend

#include "engine/snowflake/setup_scripts.h"

#include "engine/base/ascii.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/configure_load.h"
#include "engine/delivery/shared_log.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/setup_fragments.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/errors.h"
#include "engine/workspace/recipe_store.h"
#include "engine/workspace/schedule.h"

#include <QDir>

namespace rowmend {
namespace {

// Writes SQL without a connection, as if the account had no tables yet.
class OfflineDialect : public SnowflakeDialect {
protected:
    void describe(WarehouseTable& /*table*/) const override {}
};

std::string sqlPath(const std::string& dotted)
{
    QStringList parts = toQt(upperCased(dotted)).split(u'.');
    for (QString& part : parts)
        part = toQt(enclosed(part.toStdString(), '"'));
    return parts.join(u'.').toStdString();
}

std::string prefixWithSlash(const std::string& prefix)
{
    return prefix.empty() || prefix.ends_with('/') ? prefix : prefix + '/';
}

class SetupWriter {
public:
    SetupWriter(const SetupRequest& request, const Workspace& workspace)
        : m_request(request), m_recipe(loadRecipe(workspace, request.recipe)),
          m_options(withDefaults(m_recipe.name, {.destination = request.destination, .table = request.table},
                                 m_recipe)),
          m_destination(loadDestination(workspace, m_options.destination)),
          m_alerts(loadAlertSettings(workspace)), m_log(m_sql, m_sql.find(m_options.table.toStdString())),
          m_bucket(S3Url::parse(m_destination.stage))
    {
        if (!m_destination.isOnSnowflake())
            throw Error(SnowflakeError::NeedsSnowflake, m_destination.name.toStdString());
        const ColumnPlan columns =
            planColumns({.columns = m_recipe.columns}, m_recipe,
                        {.names = m_sql.nameRules(), .provenance = m_destination.provenance});
        requireLoadable(columns, m_options.table.toStdString(), m_sql.nameRules());
        m_load.delivery.table = m_options.table.toStdString();
        mapColumns(m_load, columns, {}, m_options, m_destination.provenance);
        for (const LoadColumn& column : columns.columns) {
            if (!m_options.isTyped || !column.chosenType)
                continue;
            const ValueFormat format = m_recipe.choiceFor(m_recipe.columns.at(column.source)).format;
            ColumnType& type = m_load.newTypes[column.name] = *column.chosenType;
            type.hasOffset = std::ranges::any_of(format.dateFormats, &DateFormat::hasOffset);
        }
    }

    SetupScripts write()
    {
        nameObjects();
        if (m_bucket || !m_request.inbox.isEmpty())
            addStorage();
        add("tables.sql");
        addStages();
        if (m_destination.load != LoadMethod::Stream)
            addPipe();
        addTasks();
        addGrants();
        return std::move(m_written);
    }

private:
    void add(const char* name)
    {
        const bool isSql = std::string_view(name).ends_with(".sql");
        const QString prefix = isSql ? QStringLiteral("%1-").arg(++m_number) : QString();
        m_written.scripts.push_back({prefix + QLatin1String(name),
                                     toQt(filledIn(resourceText(std::string("sql/") + name), m_words))});
    }

    // The feed's own objects are named after its table.
    std::string ownName(const char* suffix) const
    {
        return upperCased(stageFolderOf(m_log.table().name)) + suffix;
    }
    void define(const char* word, const std::string& name)
    {
        m_words[word] = sqlPath(name);
        m_words[word + std::string("_TEXT")] = m_sql.literal(sqlPath(name));
    }

    std::string stageName() const
    {
        const std::string& stage = m_bucket ? m_destination.externalStage : m_destination.stage;
        return stage.empty() ? "" : stage.substr(1, stage.find('/') - 1);
    }

    void nameObjects()
    {
        auto connection = parseConnectionString(m_destination.odbc);
        const QString qualifier =
            toQt(stageName().empty() ? m_destination.pipe : stageName()).section(u'.', 0, -2);
        const bool connectionSays = !connection["database"].empty() && !connection["schema"].empty();
        const std::string home =
            connectionSays ? connection["database"] + '.' + connection["schema"] : qualifier.toStdString();
        m_words["USE_SCHEMA"] = home.empty() ? "-- USE SCHEMA the one that Rowmend connects to."
                                             : "USE SCHEMA " + sqlPath(home) + ';';
        m_words["SCHEMA"] = home.empty() ? "<schema>" : sqlPath(home);
        m_words["DATABASE"] = contains(home, '.') ? sqlPath(home.substr(0, home.find('.'))) : "<database>";
        const std::string warehouse =
            m_request.warehouse.isEmpty() ? connection["warehouse"] : m_request.warehouse.toStdString();
        m_words["WAREHOUSE"] = warehouse.empty() ? "USER_TASK_MANAGED_INITIAL_WAREHOUSE_SIZE = 'XSMALL'"
                                                 : "WAREHOUSE = " + sqlPath(warehouse);
        m_words["TABLE"] = m_sql.sqlName(m_log.table());
        m_words["TABLE_CREATION"] = m_sql.tableCreation(m_log.table(), m_load);
        std::string& creation = m_words["BOOKS_CREATION"];
        for (const Statement& statement : m_log.creation())
            creation += (creation.empty() ? "" : ";\n\n") + statement.sql;
        m_words["AUDIT_CREATION"] = sharedLogCreation(m_sql);
        m_words["FORMAT_OPTIONS"] = SnowflakeDialect::losslessFormat;
        for (const auto& [word, suffix] : {std::pair("STORAGE", "_STORAGE"),
                                           {"INBOX", "_INBOX"},
                                           {"STREAM", "_ARRIVALS"},
                                           {"QUEUE", "_QUEUE"},
                                           {"HEAL_FILE", "_HEAL_FILE"},
                                           {"HEAL_ALL", "_HEAL_ALL"},
                                           {"LIST_INBOX", "_LIST_INBOX"},
                                           {"REFRESH_TASK", "_REFRESH"},
                                           {"HEAL_TASK", "_HEAL"}})
            define(word, ownName(suffix));
        define("FORMAT", "ROWMEND_PARTS");
    }

    S3Url inbox() const
    {
        const auto given = S3Url::parse(m_request.inbox.toStdString());
        if (!given && !m_request.inbox.isEmpty())
            throw Error(WorkspaceError::BadDestination, m_request.inbox.toStdString(), "s3://bucket/prefix/");
        return given ? S3Url{given->bucket, prefixWithSlash(given->key)}
                     : S3Url{m_bucket->bucket, "inbox/" + stageFolderOf(m_load.delivery.table) + '/'};
    }

    void addStorage()
    {
        std::vector places{inbox()};
        if (m_bucket)
            places.insert(places.begin(), {m_bucket->bucket, prefixWithSlash(m_bucket->key)});
        const auto urlOf = [this](const S3Url& place) {
            return m_sql.literal("s3://" + place.bucket + '/' + place.key);
        };
        m_words["LOCATIONS"] = commaList(places, urlOf);
        m_words["ROLE_ARN"] =
            m_sql.literal(m_request.roleArn.isEmpty() ? "<the role's ARN>" : m_request.roleArn.toStdString());
        const std::string access = " STORAGE_INTEGRATION = " + m_words["STORAGE"];
        m_words["INBOX_SOURCE"] = "URL = " + urlOf(places.back()) + access + ' ';
        m_words["STAGE_SOURCE"] = m_bucket ? " URL = " + urlOf(places.front()) + access : "";
        if (m_request.roleArn.isEmpty())
            m_written.notes +=
                translated(Sentence::tr("Fill in the ARN of the AWS role that Snowflake is to assume{1}.")
                               .withHints("--role-arn"));
        m_written.scripts.push_back({QStringLiteral("iam-permission-policy.json"),
                                     permissionPolicy(places, m_destination.s3.kmsKey)});
        add("storage-integration.sql");
        m_written.scripts.push_back({QStringLiteral("iam-trust-policy.json"), trustPolicy()});
    }

    void addStages()
    {
        m_words["INBOX_REFRESH"] = m_words["INBOX_SOURCE"].empty() ? "" : " REFRESH_ON_CREATE = FALSE";
        const bool hasStage = !stageName().empty() && !stageName().starts_with('~');
        m_words["STAGE_CREATION"] =
            hasStage ? "CREATE STAGE IF NOT EXISTS " + sqlPath(stageName()) + m_words["STAGE_SOURCE"] + ';'
                     : "-- This destination needs none.";
        add("stages.sql");
    }

    void addPipe()
    {
        const std::string& table = m_load.delivery.table;
        define("PIPE", m_destination.pipe.empty() ? ownName("_PIPE") : m_destination.pipeInto(table));
        const bool autoIngests = m_request.autoIngests || (m_bucket && !m_destination.rest.isSet());
        if (!autoIngests && !m_destination.rest.isSet() && m_destination.load == LoadMethod::Pipe)
            m_written.notes += Messages::tr("A pipe on an internal stage has to be told of each file. Give "
                                            "destination %1 a key pair (account, user and private_key_file).")
                                   .arg(m_destination.name);
        m_words["AUTO_INGEST"] = autoIngests ? "TRUE" : "FALSE";
        m_words["PIPE_SOURCE"] =
            m_sql.copySource(m_load, m_destination.stageInSnowflake() + stageFolderOf(table) + '/');
        m_words["PIPE_COLUMNS"] = m_load.provenance == Provenance::Metadata
                                      ? " (" + m_sql.sqlNames({}, m_load.tableColumns()) + ')'
                                      : "";
        m_words["ON_ERROR"] = m_load.onReject == OnReject::Continue ? "CONTINUE" : "SKIP_FILE";
        // While Rowmend loads by COPY, a pipe that takes the same parts by itself would double every row.
        const bool isUsed = m_destination.load == LoadMethod::Pipe;
        add("pipe.sql");
        if (!isUsed) {
            m_written.scripts.back().text.prepend(u'\n').replace(u'\n', QStringLiteral("\n-- ")).remove(0, 1);
            m_written.notes +=
                Messages::tr("The pipe is commented out, since destination %1 loads by COPY and both would "
                             "load each file. To use it, set load = \"pipe\" first.")
                    .arg(m_destination.name);
        }
    }

    void addTasks()
    {
        const std::string integration = m_alerts.integration.empty() ? "ROWMEND_EMAIL" : m_alerts.integration;
        const std::vector<std::string> recipients =
            m_alerts.to.empty() ? std::vector<std::string>{"<address>"} : m_alerts.to;
        if (m_alerts.to.empty())
            m_written.notes +=
                Messages::tr("Fill in the address to mail on failure, or name it in the alerts' settings. It "
                             "must be a verified user's in that account.");
        define("EMAIL", integration);
        m_words["RECIPIENTS"] =
            commaList(recipients, [this](const std::string& each) { return m_sql.literal(each); });
        m_words["MAIL_TO"] = m_sql.literal(upperCased(integration)) + ", " +
                             m_sql.literal(toQt(recipients).join(u',').toStdString());
        add("email.sql");

        const auto schedule = Schedule::parse(m_request.schedule);
        const QStringList fields = m_request.schedule.simplified().split(u' ');
        if (!schedule || fields.size() < 5)
            throw Error(WorkspaceError::BadSettingValue, m_request.schedule.toStdString(), "*/5 * * * * UTC");
        m_words["SCHEDULE"] = m_sql.literal("USING CRON " + withSundayAsZero(schedule->words()) +
                                            (fields.size() == 5 ? " UTC" : ""));
        try {
            if (m_options.mode == LoadMode::Replace || m_options.resent == Resent::Replace)
                throw Error(SnowflakeError::TasksOnlyAdd, m_recipe.name.toStdString());
            m_words.merge(healingPlaceholders(m_sql, m_log, m_load, m_recipe, m_options,
                                              '@' + ownName("_INBOX") + '/'));
        } catch (const Error& error) {
            m_written.notes += Messages::tr("The tasks are left out. %1").arg(failureText(error));
            return;
        }
        for (const auto& [word, name] : {std::pair("HEAL_FILE_BODY", "heal-file.sql"),
                                         {"HEAL_ALL_BODY", "heal-all.sql"},
                                         {"REFRESH_BODY", "refresh.sql"}}) {
            const std::string body = '\n' + filledIn(resourceText(std::string("sql/") + name), m_words);
            m_words[word] = contains(body, "$$") ? m_sql.literal(body) : "$$" + body + "$$";
        }
        add("tasks.sql");
    }

    void addGrants()
    {
        auto connection = parseConnectionString(m_destination.odbc);
        for (const auto& [word, key] :
             {std::pair("ROLE", "role"), {"USER", "uid"}, {"OWN_WAREHOUSE", "warehouse"}})
            m_words[word] = connection[key].empty() ? '<' + std::string(key) + '>' : sqlPath(connection[key]);
        m_words["TASK_PRIVILEGES"] = m_words["WAREHOUSE"].starts_with("WAREHOUSE")
                                         ? "EXECUTE TASK"
                                         : "EXECUTE TASK, EXECUTE MANAGED TASK";
        std::string& grants = m_words["OTHER_GRANTS"];
        const auto grant = [&](const std::string& what) {
            grants += (grants.empty() ? "GRANT " : "\nGRANT ") + what + " TO ROLE " + m_words["ROLE"] + ';';
        };
        for (const std::string& table :
             {m_log.deliveriesSql(), m_log.rejectsSql(), m_sql.lockTableSql(m_log.table()),
              m_sql.sqlName(m_sql.ownTable({}, sharedLogName))})
            grant("SELECT, INSERT, UPDATE, DELETE ON TABLE " + table);
        if (!stageName().empty() && !stageName().starts_with('~'))
            grant((m_bucket ? "USAGE ON STAGE " : "READ, WRITE ON STAGE ") + sqlPath(stageName()));
        if (m_destination.load == LoadMethod::Pipe)
            grant("OPERATE, MONITOR ON PIPE " + m_words["PIPE"]);
        add("grants.sql");
    }

    const SetupRequest& m_request;
    OfflineDialect m_sql;
    Recipe m_recipe;
    PushOptions m_options;
    Destination m_destination;
    AlertSettings m_alerts;
    DeliveryLog m_log;
    std::optional<S3Url> m_bucket;
    Load m_load;
    SqlFragments m_words;
    SetupScripts m_written;
    int m_number = 0;
};

} // namespace

SetupScripts setupScripts(const SetupRequest& request, const Workspace& workspace)
{
    return SetupWriter(request, workspace).write();
}

void saveScripts(const SetupScripts& scripts, const std::filesystem::path& folder)
{
    QDir().mkpath(QFile::decodeName(folder.c_str()));
    for (const SetupScript& script : scripts.scripts) {
        OutputFile file(folder / toPath(script.name));
        file.write(script.text.toStdString());
        file.commit();
    }
}

} // namespace rowmend

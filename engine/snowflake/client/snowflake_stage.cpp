#include "engine/snowflake/client/snowflake_stage.h"

#include "engine/snowflake/client/errors.h"
#include "engine/stage/parts.h"

namespace rowmend {
namespace {

class SnowflakeStage : public Stage {
public:
    SnowflakeStage(const SnowflakeDialect& sql, std::string location, Control control)
        : m_sql(sql), m_location(std::move(location)), m_control(std::move(control))
    {
    }

    std::vector<std::string> list(const std::string& prefix) override
    {
        std::vector<std::string> names;
        for (const auto& row : m_sql.connection().run({"LIST " + m_sql.location(m_location + prefix)}).rows)
            names.push_back(folderOf(prefix) + std::filesystem::path(row.front()).filename().string());
        return names;
    }

    void send(const std::filesystem::path& file, const std::string& name) override
    {
        if (file.native().find_first_of("*?[") != std::string::npos)
            throw Error(SnowflakeError::WildcardInPath, file.parent_path().parent_path().parent_path());
        m_control.report(Phase::Uploading, 0, 1);
        const SqlResult result = m_sql.connection().run({sendSql(file, name)});
        const std::string status = result.rows.size() == 1 ? result.at(0, "status") : "";
        if ((status != "UPLOADED" && status != "SKIPPED") || result.at(0, "target") != file.filename())
            throw Error(SnowflakeError::PartNotLoaded, name,
                        "PUT: " + status + (status.empty() ? "" : ' ' + result.at(0, "message")));
    }

    std::string sendSql(const std::filesystem::path& file, const std::string& name) const override
    {
        return "PUT " + m_sql.literal("file://" + file.string()) + ' ' +
               m_sql.location(m_location + folderOf(name)) +
               " AUTO_COMPRESS = FALSE SOURCE_COMPRESSION = GZIP OVERWRITE = FALSE";
    }

    void remove(const std::string& name) override
    {
        m_sql.connection().run({"REMOVE " + m_sql.location(m_location + name)});
    }

    void test() override { list("rowmend-test"); }

private:
    static std::string folderOf(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

    const SnowflakeDialect& m_sql;
    std::string m_location;
    Control m_control;
};

} // namespace

std::unique_ptr<Stage> snowflakeStage(const SnowflakeDialect& sql, std::string location,
                                      const Control& control)
{
    return std::make_unique<SnowflakeStage>(sql, std::move(location), control);
}

std::string userStageFolder(const std::string& table)
{
    return userStage + stageFolderOf(table) + '/';
}

void getStagedFile(const SnowflakeDialect& sql, const std::string& location,
                   const std::filesystem::path& folder)
{
    sql.connection().run(
        {"GET " + sql.location(location) + ' ' + sql.literal("file://" + folder.string() + '/')});
}

} // namespace rowmend

#include "engine/stage/stage.h"

#include "engine/text/ascii.h"
#include "engine/text/output_file.h"

namespace rowmend {
namespace {

class FolderStage : public Stage {
public:
    explicit FolderStage(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    std::filesystem::path folder() const override { return m_folder; }

    std::vector<std::string> list(const std::string& prefix) override
    {
        const std::filesystem::path parent = std::filesystem::path(prefix).parent_path();
        std::vector<std::string> names;
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(m_folder / parent, absent)) {
            if (std::string name = parent / entry.path().filename(); name.starts_with(prefix))
                names.push_back(std::move(name));
        }
        return names;
    }

    // Parts are written in their place.
    void send(const std::filesystem::path& /*file*/, const std::string& /*name*/) override {}

    void remove(const std::string& name) override
    {
        if (std::error_code failure; !std::filesystem::remove(m_folder / name, failure) && failure)
            throw Error(Problem::Unwritable, m_folder / name, failure.message());
    }

    void test() override
    {
        std::filesystem::path nearest = m_folder;
        for (std::error_code ignored;
             nearest.has_relative_path() && !std::filesystem::exists(nearest, ignored);)
            nearest = nearest.parent_path();
        const OutputFile neverCommitted(nearest / "rowmend-test");
    }

private:
    std::filesystem::path m_folder;
};

class S3Stage : public Stage {
public:
    S3Stage(const S3Url& url, const S3Settings& settings, const Control& control)
        : m_bucket(url.bucket, settings, control), m_prefix(url.key)
    {
    }

    std::vector<std::string> list(const std::string& prefix) override
    {
        std::vector<std::string> names = m_bucket.list(m_prefix + prefix);
        for (std::string& name : names)
            name.erase(0, m_prefix.size());
        return names;
    }

    void send(const std::filesystem::path& file, const std::string& name) override
    {
        m_bucket.upload(m_prefix + name, File::openForReading(file));
    }

    void remove(const std::string& name) override { m_bucket.remove(m_prefix + name); }

    void test() override { m_bucket.list(m_prefix, true); }

private:
    S3Bucket m_bucket;
    std::string m_prefix;
};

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
            throw Error(Problem::WildcardInPath, file.parent_path().parent_path().parent_path());
        m_control.report(Phase::Uploading, 0, 1);
        const SqlResult result = m_sql.connection().run({sendSql(file, name)});
        const std::string status = result.rows.size() == 1 ? result.at(0, "status") : "";
        if ((status != "UPLOADED" && status != "SKIPPED") || result.at(0, "target") != file.filename())
            throw Error(Problem::PartNotLoaded, name,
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

std::unique_ptr<Stage> folderStage(std::filesystem::path folder)
{
    return std::make_unique<FolderStage>(std::move(folder));
}

std::unique_ptr<Stage> s3Stage(const S3Url& url, const S3Settings& settings, const Control& control)
{
    return std::make_unique<S3Stage>(url, settings, control);
}

std::unique_ptr<Stage> snowflakeStage(const SnowflakeDialect& sql, std::string location,
                                      const Control& control)
{
    return std::make_unique<SnowflakeStage>(sql, std::move(location), control);
}

} // namespace rowmend

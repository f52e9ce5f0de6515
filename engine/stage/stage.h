#pragma once

#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/snowflake/snowflake_dialect.h"

#include <filesystem>

namespace rowmend {

// Where parts go. Names are relative to it, and start with their table's folder.
class Stage {
public:
    Stage() = default;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    virtual ~Stage() = default;

    // Empty for a stage elsewhere, whose parts are written to a folder of the caller's and then sent.
    virtual std::filesystem::path folder() const { return {}; }
    // The names that start so.
    virtual std::vector<std::string> list(const std::string& prefix) = 0;
    // Leaves a part alone that is there already.
    virtual void send(const std::filesystem::path& file, const std::string& name) = 0;
    // Does nothing where it is gone already.
    virtual void remove(const std::string& name) = 0;
    // What send() runs, if that is SQL.
    virtual std::string sendSql(const std::filesystem::path& /*file*/, const std::string& /*name*/) const
    {
        return {};
    }
    // Throws unless it can be reached.
    virtual void test() = 0;
};

std::unique_ptr<Stage> folderStage(std::filesystem::path folder);
std::unique_ptr<Stage> s3Stage(const S3Url& url, const S3Settings& settings, const Control& control);
// `location` is "@stage/path/".
std::unique_ptr<Stage> snowflakeStage(const SnowflakeDialect& sql, std::string location,
                                      const Control& control);

} // namespace rowmend

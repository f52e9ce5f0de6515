#pragma once

#include "engine/stage/s3_bucket.h"

#include <filesystem>

namespace rowmend {

// Stores parts. Their names are relative to the stage, and start with their table's folder.
class Stage {
public:
    Stage() = default;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    virtual ~Stage() = default;

    // Returns an empty path for a remote stage, whose parts the caller writes locally and passes to send().
    virtual std::filesystem::path folder() const { return {}; }
    virtual std::vector<std::string> list(const std::string& prefix) = 0;
    // Does nothing if the part is already there.
    virtual void send(const std::filesystem::path& file, const std::string& name) = 0;
    // Does nothing if the part is already gone.
    virtual void remove(const std::string& name) = 0;
    // Returns the SQL that send() runs, if any.
    virtual std::string sendSql(const std::filesystem::path& /*file*/, const std::string& /*name*/) const
    {
        return {};
    }
    // Throws unless the stage can be reached.
    virtual void test() = 0;
};

std::unique_ptr<Stage> folderStage(std::filesystem::path folder);
std::unique_ptr<Stage> s3Stage(const S3Url& url, const S3Settings& settings, const Control& control);

} // namespace rowmend

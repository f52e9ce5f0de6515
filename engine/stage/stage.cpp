#include "engine/stage/stage.h"

#include "engine/base/errors.h"
#include "engine/base/output_file.h"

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

    // Parts are written directly into the folder, so there is nothing to send.
    void send(const std::filesystem::path& /*file*/, const std::string& /*name*/) override {}

    void remove(const std::string& name) override
    {
        if (std::error_code failure; !std::filesystem::remove(m_folder / name, failure) && failure)
            throw Error(SystemError::Unwritable, m_folder / name, failure.message());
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

    void test() override { m_bucket.objects(m_prefix, S3Bucket::Pages::First); }

private:
    S3Bucket m_bucket;
    std::string m_prefix;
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

} // namespace rowmend

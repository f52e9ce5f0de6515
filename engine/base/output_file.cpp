#include "engine/base/output_file.h"

#include <atomic>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rowmend {
namespace {

constexpr mode_t privateMode = S_IRUSR | S_IWUSR;
mode_t originalUmask = S_IWGRP | S_IWOTH;

// Copies the permissions of `source` to the file, limited to the bits of `most`.
void copyPermissions(int descriptor, const FileStamp& source, mode_t most)
{
    mode_t mode = source.regular ? source.mode & DEFFILEMODE : 0;
    const mode_t groupAsOthers = (mode & S_IRWXO) << 3U;
    // If the source's group cannot be set, the file's group gets only what everyone has.
    if ((mode & S_IRWXG) != groupAsOthers && ::fchown(descriptor, static_cast<uid_t>(-1), source.group) != 0)
        mode = (mode & groupAsOthers) | ((mode & groupAsOthers) >> 3U);
    ::fchmod(descriptor, (mode | privateMode) & most);
}

std::filesystem::path draftBeside(const std::filesystem::path& target)
{
    static std::atomic<unsigned> serial;
    return target.parent_path() / (".rowmend-" + std::to_string(::getpid()) + "-" + std::to_string(++serial));
}

} // namespace

void keepNewFilesPrivate()
{
    originalUmask = ::umask(S_IRWXG | S_IRWXO);
}

void createSharedFolders(const std::filesystem::path& path)
{
    if (stampOf(path) || !path.has_relative_path())
        return;
    createSharedFolders(path.parent_path());
    if (::mkdir(path.c_str(), S_IRWXU) != 0) {
        if (errno != EEXIST)
            throwWriteError(path);
        return;
    }
    std::error_code ignored;
    std::filesystem::permissions(path, static_cast<std::filesystem::perms>(ACCESSPERMS & ~originalUmask),
                                 std::filesystem::perm_options::add, ignored);
}

OutputFile::OutputFile(const std::filesystem::path& path, const FileStamp& source)
    : m_file(open(path, source))
{
}

OutputFile::~OutputFile()
{
    if (!m_draft.empty())
        ::unlink(m_draft.c_str());
}

File OutputFile::open(const std::filesystem::path& path, const FileStamp& source)
{
    struct stat existing{};
    const bool exists = path != "-" && ::stat(path.c_str(), &existing) == 0;
    int descriptor = -1;
    if (path == "-" || path == "/dev/stdout") {
        descriptor = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (path == "/dev/stderr") {
        descriptor = ::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (exists && !S_ISREG(existing.st_mode)) {
        descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        std::error_code failure;
        m_target = std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
        if (failure)
            m_target = path;
        if (::access("/proc/self/fd", X_OK) == 0)
            descriptor =
                ::open(m_target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, privateMode);
        if (descriptor < 0) { // Network shares do not support O_TMPFILE.
            m_draft = draftBeside(m_target);
            descriptor = ::open(m_draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, privateMode);
        }
        if (descriptor >= 0)
            copyPermissions(descriptor, source, exists ? existing.st_mode : ~originalUmask);
    }
    if (descriptor < 0)
        throwWriteError(path);
    return {descriptor, path};
}

void OutputFile::sync()
{
    if (!m_target.empty() && ::fdatasync(m_file.descriptor()) != 0)
        throwWriteError(m_file.name());
}

void OutputFile::commit()
{
    if (m_target.empty())
        return;
    if (m_draft.empty()) {
        m_draft = draftBeside(m_target);
        const std::string self = "/proc/self/fd/" + std::to_string(m_file.descriptor());
        if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, m_draft.c_str(), AT_SYMLINK_FOLLOW) != 0)
            throwWriteError(m_file.name());
    } else {
        sync(); // A network share reports a full disk only now.
    }
    if (::rename(m_draft.c_str(), m_target.c_str()) != 0)
        throwWriteError(m_file.name());
    m_draft.clear();
}

} // namespace rowmend

#include "engine/base/file.h"

#include "engine/base/errors.h"

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <system_error>
#include <unistd.h>

namespace rowmend {
namespace {

constexpr const char* aclAttribute = "system.posix_acl_access";

// With an ACL the group's bits are a mask, and do not say what the group may do.
FileStamp toStamp(const struct stat& status, bool hasAcl)
{
    const auto nanoseconds = [](const timespec& time) {
        return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
    };
    return {.device = status.st_dev,
            .inode = status.st_ino,
            .size = static_cast<std::uint64_t>(status.st_size),
            .modified = nanoseconds(status.st_mtim),
            .changed = nanoseconds(status.st_ctim),
            .regular = S_ISREG(status.st_mode),
            .mode = hasAcl ? status.st_mode & ~mode_t{S_IRWXG} : status.st_mode,
            .group = status.st_gid};
}

[[noreturn]] void throwReadError(const std::string& name)
{
    const int code = errno;
    if (code == ENOENT || code == ENOTDIR)
        throw Error(SystemError::Missing, name);
    throw Error(code == EISDIR ? SystemError::IsFolder : SystemError::Unreadable, name,
                std::generic_category().message(code));
}

} // namespace

std::optional<FileStamp> stampOf(const std::filesystem::path& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return toStamp(status, ::getxattr(path.c_str(), aclAttribute, nullptr, 0) > 0);
}

void throwWriteError(const std::string& name)
{
    const int code = errno;
    const bool full = code == ENOSPC || code == EDQUOT || code == EFBIG;
    throw Error(full ? SystemError::DiskFull : SystemError::Unwritable, name,
                std::generic_category().message(code));
}

File::File(int descriptor, std::string name) : m_descriptor(descriptor), m_name(std::move(name)) {}

File::File(File&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1)), m_name(std::move(other.m_name))
{
}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_name, other.m_name);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

File File::openForReading(const std::filesystem::path& path)
{
    const int descriptor =
        path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        throwReadError(path);
    File file(descriptor, path);
    struct stat status{};
    if (::fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode))
        throw Error(SystemError::IsFolder, path);
    return file;
}

File File::temporary()
{
    const char* const chosen = std::getenv("TMPDIR");
    const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = folder + "/rowmend-XXXXXX";
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0)
        throwWriteError(folder);
    ::unlink(name.c_str());
    return {descriptor, folder};
}

File File::duplicate() const
{
    const int descriptor = ::fcntl(m_descriptor, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        throwReadError(m_name);
    return {descriptor, m_name};
}

FileStamp File::stamp() const
{
    struct stat status{};
    if (::fstat(m_descriptor, &status) != 0)
        throwReadError(m_name);
    return toStamp(status, ::fgetxattr(m_descriptor, aclAttribute, nullptr, 0) > 0);
}

std::size_t File::readAt(ByteOffset offset, char* into, std::size_t size) const
{
    std::size_t done = 0;
    while (done < size) {
        const ssize_t got =
            ::pread(m_descriptor, into + done, size - done, static_cast<off_t>(offset + done));
        if (got == 0)
            break;
        if (got > 0)
            done += static_cast<std::size_t>(got);
        else if (errno != EINTR)
            throwReadError(m_name);
    }
    return done;
}

std::string File::readAt(ByteOffset offset, std::size_t size) const
{
    std::string bytes(size, '\0');
    bytes.resize(readAt(offset, bytes.data(), size));
    return bytes;
}

std::optional<std::size_t> File::readSome(char* into, std::size_t size) const
{
    constexpr int timeoutMilliseconds = 100;
    pollfd waiting{.fd = m_descriptor, .events = POLLIN, .revents = 0};
    if (::poll(&waiting, 1, timeoutMilliseconds) <= 0)
        return std::nullopt;
    const ssize_t got = ::read(m_descriptor, into, size);
    if (got >= 0)
        return static_cast<std::size_t>(got);
    if (errno != EINTR && errno != EAGAIN)
        throwReadError(m_name);
    return std::nullopt;
}

void File::append(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            throwWriteError(m_name);
    }
}

} // namespace rowmend

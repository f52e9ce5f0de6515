#include "engine/workspace/workspace.h"

#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/connection_pool.h"
#include "engine/workspace/errors.h"

#include <QDir>
#include <QStandardPaths>

#include <array>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace rowmend {

Workspace::Workspace(const QString& folder, Control control)
    : m_folder(folder.isEmpty() ? qEnvironmentVariable("ROWMEND_WORKSPACE") : folder),
      m_control(std::move(control)), m_connections(std::make_shared<ConnectionPool>())
{
    if (m_folder.isEmpty())
        m_folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   QStringLiteral("/rowmend");
    m_folder = QDir(m_folder).absolutePath();
}

std::filesystem::path Workspace::resolve(const std::string& path) const
{
    return path.starts_with("~/") ? toPath(QDir::homePath()) / path.substr(2) : toPath(m_folder) / path;
}

void Workspace::create() const
{
    namespace fs = std::filesystem;
    const fs::path folder = toPath(m_folder);
    std::error_code failure;
    if (fs::create_directories(folder, failure); failure) {
        errno = failure.value();
        throwWriteError(folder);
    }
    const fs::perms mode = fs::status(folder, failure).permissions();
    const fs::perms others = fs::perms::group_all | fs::perms::others_all;
    if ((mode & others) == fs::perms::none)
        return;
    // A shared folder such as /tmp must stay open, even if root could restrict it.
    const bool isCommon = (mode & fs::perms::sticky_bit) != fs::perms::none;
    if (!isCommon)
        fs::permissions(folder, others, fs::perm_options::remove, failure);
    // Some file systems accept a mode and ignore it.
    if (isCommon || failure || (fs::status(folder, failure).permissions() & others) != fs::perms::none)
        throw Error(WorkspaceError::IsShared, folder);
}

std::filesystem::path Workspace::lockPath(const std::string& name) const
{
    return toPath(m_folder) / (name + ".lock");
}

File Workspace::openLock(const std::string& name) const
{
    create();
    File file(::open(lockPath(name).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR),
              lockPath(name));
    if (file.descriptor() < 0)
        throwWriteError(file.name());
    return file;
}

File Workspace::lock(const std::string& name, const Control& control) const
{
    File file = openLock(name);
    const auto start = std::chrono::steady_clock::now();
    while (::flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        control.throwIfStopped();
        if (std::chrono::steady_clock::now() - start > noticeableWait)
            control.reportWait(Phase::WaitingForWorkspace);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return file;
}

QString currentUser()
{
    std::array<char, 4096> strings{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwuid_r(::geteuid(), &entry, strings.data(), strings.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QString::number(::geteuid());
}

} // namespace rowmend

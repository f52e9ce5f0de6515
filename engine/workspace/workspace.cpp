#include "engine/workspace/workspace.h"

#include "engine/text/file.h"
#include "engine/workspace/qt_text.h"

#include <QDir>
#include <QStandardPaths>

#include <array>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace rowmend {

Workspace::Workspace(const QString& folder)
    : m_folder(folder.isEmpty() ? qEnvironmentVariable("ROWMEND_WORKSPACE") : folder)
{
    if (m_folder.isEmpty())
        m_folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   QStringLiteral("/rowmend");
    m_folder = QDir(m_folder).absolutePath();
}

void Workspace::create() const
{
    std::error_code failure;
    // It holds copies of held-back records, so it is the user's alone.
    if (std::filesystem::create_directories(toPath(m_folder), failure))
        std::filesystem::permissions(toPath(m_folder), std::filesystem::perms::owner_all, failure);
    if (failure) {
        errno = failure.value();
        throwWriteError(m_folder.toStdString());
    }
}

File Workspace::lock(const std::string& name, const Control& control) const
{
    create();
    const std::filesystem::path path = toPath(m_folder) / (name + ".lock");
    File file(::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666), path);
    if (file.descriptor() < 0)
        throwWriteError(path);
    while (::flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        control.throwIfStopped();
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

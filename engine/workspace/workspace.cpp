#include "engine/workspace/workspace.h"

#include "engine/text/file.h"
#include "engine/workspace/qt_text.h"

#include <QDir>
#include <QStandardPaths>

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

} // namespace rowmend

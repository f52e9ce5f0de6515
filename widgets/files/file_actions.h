#pragma once

#include "widgets/common/job_runner.h"
#include "widgets/files/file_list.h"

#include <QAction>
#include <QMenu>

class QMimeData;

namespace rowmend {

QStringList localPathsIn(const QMimeData& data);

// Holds the actions that open files and manage the file list.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(FileList& files, QWidget& window);

    // Opens the paths, and adds them to the recent ones.
    void openPaths(const QStringList& paths);
    const QStringList& recentPaths() const { return m_recent; }
    void setRecentPaths(const QStringList& paths);

    QAction open;
    QAction openFolder;
    QAction openS3;
    QAction paste;
    QAction openSamples;
    QAction reload;
    QAction cancel;
    QAction cancelAll;
    QAction selectAll;
    QAction remove;
    QAction removeAll;
    QMenu recentMenu;

signals:
    void opening();

private:
    void askForPaths(bool folder);
    void askForAddress();
    void openClipboard();
    void fillRecentMenu();
    void refresh();

    FileList& m_files;
    QWidget& m_window;
    QStringList m_recent;
    JobRunner m_copier;
};

} // namespace rowmend

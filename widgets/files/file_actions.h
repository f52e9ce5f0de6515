#pragma once

#include "widgets/common/background.h"
#include "widgets/files/file_list.h"

#include <QAction>
#include <QMenu>

namespace rowmend {

// The ways to open files and to deal with those in the list, for menus and buttons alike.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(FileList& files, QWidget& window);

    // Opens them, and remembers them as recent.
    void openPaths(const QStringList& paths);
    const QStringList& recentPaths() const { return m_recent; }
    void setRecentPaths(const QStringList& paths);

    QAction open;
    QAction openFolder;
    QAction openS3;
    QAction openSamples;
    QAction reload;
    QAction cancel;
    QAction cancelAll;
    QAction remove;
    QAction removeAll;
    QMenu recentMenu;

signals:
    void opening();

private:
    void askForPaths(bool folder);
    void askForAddress();
    void fillRecentMenu();
    void refresh();

    FileList& m_files;
    QWidget& m_window;
    QStringList m_recent;
    Background m_sampleCopier;
};

} // namespace rowmend

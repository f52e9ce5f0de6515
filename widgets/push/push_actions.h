#pragma once

#include "engine/workspace/destinations.h"
#include "widgets/files/file_settings_store.h"

#include <QAction>

namespace rowmend {

class ReviewSession;

// Holds the actions that push the current file or several, and passes their outcomes to the file list.
class PushActions : public QObject {
    Q_OBJECT

public:
    PushActions(FileList& files, FileSettingsStore& fileSettings, ReviewSession& session, QWidget& window);

    // The actions are disabled on the pages that show no file.
    void setActive(bool active);

    QAction push;
    QAction pushAll;

signals:
    void pushed(const rowmend::Run& run);
    // The file cannot be pushed until its question is answered.
    void answerNeeded(const QString& why);
    void tableWanted();
    void auditWanted();
    void columnsWanted();
    void reviewWanted();

private:
    void openDialogFor(const std::vector<SharedFile>& files);
    void openDialogFor(const SharedFile& file);
    void refresh();

    FileList& m_files;
    FileSettingsStore& m_fileSettings;
    ReviewSession& m_session;
    QWidget& m_window;
    bool m_active = true;
};

} // namespace rowmend

#pragma once

#include "engine/workspace/open_file_store.h"
#include "widgets/common/job_runner.h"
#include "widgets/files/file_list.h"

#include <QTimer>
#include <atomic>
#include <mutex>

namespace rowmend {

// Keeps the open files in the workspace, with what each of them needs, and brings them back at the start.
class FileListStore : public QObject {
    Q_OBJECT

public:
    explicit FileListStore(FileList& files);

    // Stores any change at once. The write may outlive this object.
    void save();

signals:
    void saved();

private:
    std::vector<OpenFileEntry> filesToStore() const;

    FileList& m_files;
    std::optional<std::vector<OpenFileEntry>> m_stored; // It is unset until the earlier files are back.
    std::shared_ptr<std::mutex> m_writing = std::make_shared<std::mutex>();
    std::shared_ptr<std::atomic<int>> m_newestWrite = std::make_shared<std::atomic<int>>();
    QTimer m_pause;
    JobRunner m_reader;
};

} // namespace rowmend

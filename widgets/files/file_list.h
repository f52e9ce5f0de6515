#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/parts.h"
#include "widgets/files/source_file.h"

#include <QAbstractListModel>

#include <map>
#include <set>

namespace rowmend {

class Background;

// The open files, and the queue that inspects them: one at a time, and the current one at once.
class FileList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit FileList(Workspace workspace, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const Workspace& workspace() const { return m_workspace; }
    const SharedFile& at(int row) const { return m_files[static_cast<std::size_t>(row)]; }
    QModelIndex indexOf(const SharedFile& file) const;
    // Null while the list is empty.
    const SharedFile& current() const { return m_current; }
    int pendingCount() const;
    std::set<std::filesystem::path> waitingForAnswers() const;
    static Badge badgeOf(const SourceFile& file);

    // Adds files, and the data files of folders, and makes the first of them current.
    void open(const QStringList& paths);
    // All that watches have left for a person. Each is added once, and the current file stays.
    void offer(const std::vector<std::filesystem::path>& paths);
    void setCurrent(const SharedFile& file);
    void cancel(const SharedFile& file);
    void cancelAll();
    // For a file that turns out to be unreadable after it was inspected.
    void fail(const SharedFile& file, const QString& why);
    void reload(const SharedFile& file);
    void remove(const SharedFile& file);
    void clear();

    void setReview(const SharedFile& file, const Review& review);
    void setLastRun(const SharedFile& file, const std::optional<Run>& run);
    // After it was withdrawn, its file no longer counts as loaded.
    void forgetDelivery(const QString& deliveryId);
    // For settings that do not change how the file reads.
    void setSetup(const SharedFile& file, const Setup& setup);

signals:
    // Another file is current, or the current one has changed.
    void currentUpdated();
    void openFailed(const QString& why);

private:
    void add(const std::vector<SourceFile>& found);
    void append(const std::vector<SharedFile>& added);
    void startDue();
    void inspect(const SharedFile& file);
    void grow(const SharedFile& file, const std::shared_ptr<const Inspection>& inspection);
    void settle(const SharedFile& file, SourceFile::Stage stage);
    void stopInspecting(const SharedFile& file);
    void releaseSpareReview();
    void announce(const SharedFile& file);

    Workspace m_workspace;
    std::vector<SharedFile> m_files;
    SharedFile m_current;
    std::set<std::filesystem::path> m_offered;
    std::map<SharedFile, Background*> m_inspecting;
};

} // namespace rowmend

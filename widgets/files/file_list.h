#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/controls.h"
#include "widgets/files/source_file.h"

#include <QAbstractListModel>
#include <QItemSelectionModel>

#include <map>
#include <set>

namespace rowmend {

class JobRunner;

// Describes a file that has not been inspected. It asks the file system for the size.
SourceFile sourceAt(const std::filesystem::path& path);

// Lists the open files and inspects them one at a time. The current file never waits in that queue.
class FileList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit FileList(Workspace workspace);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const Workspace& workspace() const { return m_workspace; }
    const SharedFile& at(int row) const { return m_files[static_cast<std::size_t>(row)]; }
    QModelIndex indexOf(const SharedFile& file) const;
    // Returns null while the list is empty.
    const SharedFile& current() const { return m_current; }
    const std::vector<SharedFile>& all() const { return m_files; }
    // The selection always holds the current file. Its files are returned in the list's order.
    std::vector<SharedFile> selected() const;
    QItemSelectionModel& selection() { return m_selection; }
    int pendingCount() const;
    std::set<std::filesystem::path> waitingForAnswers() const;
    static Badge badgeOf(const SourceFile& file);

    // Adds the files, and the data files in the folders, and makes the first of them current.
    void open(const QStringList& paths);
    // `paths` are all the watched files that wait for the user. Each is added once. The current file stays.
    void offer(const std::vector<std::filesystem::path>& paths);
    // Adds the files of an earlier session. `current` becomes current unless another file is already.
    void restore(const std::vector<SourceFile>& files, const std::filesystem::path& current);
    // Makes the file current, and opens it if need be. `then` is called once it is ready, if it is still
    // current.
    void show(const std::filesystem::path& path, std::function<void(const SharedFile&)> then);
    void setCurrent(const SharedFile& file);
    void select(const std::vector<SharedFile>& files);
    void cancel(const SharedFile& file);
    void cancelAll();
    // Marks a file as unreadable, even if it has already been inspected.
    void fail(const SharedFile& file, const QString& why);
    void reload(const SharedFile& file);
    // Drops the file's review while its new settings are being stored. Call reload() afterwards.
    void holdForReload(const SharedFile& file, const FileSettings& settings);
    void remove(const std::set<SharedFile>& files);
    void clear();

    void setReview(const SharedFile& file, const Review& review);
    void setLastRun(const SharedFile& file, const std::optional<Run>& run);
    // Clears the last run of the file whose delivery was withdrawn, so that it no longer counts as loaded.
    void forgetDelivery(const QString& deliveryId);
    // The new settings must not change how the file is parsed.
    void setSettings(const SharedFile& file, const FileSettings& settings);
    void setConversions(const SharedFile& file, std::shared_ptr<const Conversions> conversions);

signals:
    // Another file became current, or the current one has changed.
    void currentUpdated();
    void selectionChanged();
    void openFailed(const QString& why);

private:
    void add(const std::vector<SourceFile>& found);
    void append(const std::vector<SharedFile>& added);
    void followSelection(const QItemSelection& added);
    void callWhenReady();
    void startQueued();
    void inspect(const SharedFile& file);
    void grow(const SharedFile& file, const std::shared_ptr<const Inspection>& inspection);
    void setStage(const SharedFile& file, SourceFile::Stage stage);
    void stopInspecting(const SharedFile& file);
    void releaseSpareReview();
    void notifyChanged(const SharedFile& file);

    Workspace m_workspace;
    std::vector<SharedFile> m_files;
    SharedFile m_current;
    QItemSelectionModel m_selection{this};
    bool m_isRemoving = false;
    std::pair<std::weak_ptr<SourceFile>, std::function<void(const SharedFile&)>> m_awaited;
    std::set<std::filesystem::path> m_offered;
    std::map<SharedFile, JobRunner*> m_inspecting;
};

} // namespace rowmend

#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/controls.h"
#include "widgets/files/source_file.h"

#include <QAbstractListModel>

#include <map>
#include <set>

namespace rowmend {

class JobRunner;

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
    int pendingCount() const;
    std::set<std::filesystem::path> waitingForAnswers() const;
    static Badge badgeOf(const SourceFile& file);

    // Adds the files, and the data files in the folders, and makes the first of them current.
    void open(const QStringList& paths);
    // `paths` are all the watched files that wait for the user. Each is added once. The current file stays.
    void offer(const std::vector<std::filesystem::path>& paths);
    void setCurrent(const SharedFile& file);
    void cancel(const SharedFile& file);
    void cancelAll();
    // Marks a file as unreadable, even if it has already been inspected.
    void fail(const SharedFile& file, const QString& why);
    void reload(const SharedFile& file);
    void remove(const SharedFile& file);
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
    void openFailed(const QString& why);

private:
    void add(const std::vector<SourceFile>& found);
    void append(const std::vector<SharedFile>& added);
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
    std::set<std::filesystem::path> m_offered;
    std::map<SharedFile, JobRunner*> m_inspecting;
};

} // namespace rowmend

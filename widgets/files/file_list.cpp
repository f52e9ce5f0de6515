#include "widgets/files/file_list.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/open_source.h"
#include "engine/jobs/source_list.h"
#include "widgets/common/job_runner.h"
#include "widgets/common/marks.h"

#include <QFileInfo>

namespace rowmend {
namespace {

struct FoundSources {
    std::vector<SourceFile> files;
    std::vector<Error> failures;
    std::set<std::filesystem::path> belongTogether; // They are the tables of the one file that was opened.
};

FoundSources sourcesIn(const QStringList& paths, const Workspace& workspace, const Control& control)
{
    FoundSources found;
    for (const QString& each : paths) {
        const QFileInfo info(each);
        FolderContents contents{{toPath(info.absoluteFilePath())}};
        if (isS3Address(toPath(each)))
            contents.files = s3FilesAt(each.toStdString(), workspace, control);
        else if (info.isDir())
            contents = dataFilesIn(contents.files.front(), control);
        for (const std::filesystem::path& file : contents.files) {
            const SourceList sources = listSources(file, {}, SheetsWanted::All, workspace, control);
            for (const std::filesystem::path& path : sources.paths) {
                SourceFile& source = found.files.emplace_back(sourceAt(path));
                if (std::ranges::count(sources.hiddenSheets, path) > 0)
                    source.name = sheetTitle({source.name.toStdString(), true});
                else if (paths.size() == 1 && contents.files.size() == 1)
                    found.belongTogether.insert(path);
            }
        }
        std::ranges::copy(contents.failures, std::back_inserter(found.failures));
    }
    return found;
}

} // namespace

SourceFile sourceAt(const std::filesystem::path& path)
{
    std::error_code unknown;
    const auto bytes = static_cast<qint64>(std::filesystem::file_size(path, unknown));
    // The folders of an archive may hold files of one name.
    const Address address = unknown ? splitAddress(path) : Address();
    const std::string name = address.member.empty() ? path.filename().native()
                                                    : path.native().substr(address.file.native().size() + 1);
    return {.path = path, .name = toQt(name), .bytes = unknown ? -1 : bytes};
}

FileList::FileList(Workspace workspace) : m_workspace(std::move(workspace))
{
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, &FileList::followSelection);
    connect(this, &FileList::currentUpdated, this, &FileList::callWhenReady, Qt::QueuedConnection);
}

int FileList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_files.size());
}

QVariant FileList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SourceFile& file = *at(index.row());
    switch (role) {
    case Qt::DisplayRole: return file.name;
    case Qt::ToolTipRole: return plainToolTip(toQt(file.path.native()));
    case Qt::AccessibleDescriptionRole: return badgeOf(file).text;
    default: return {};
    }
}

QModelIndex FileList::indexOf(const SharedFile& file) const
{
    const auto found = std::ranges::find(m_files, file);
    return found == m_files.end() ? QModelIndex() : index(static_cast<int>(found - m_files.begin()));
}

std::vector<SharedFile> FileList::selected() const
{
    std::set<int> rows;
    for (const QModelIndex& each : m_selection.selectedIndexes())
        rows.insert(each.row());
    std::vector<SharedFile> files;
    std::ranges::transform(rows, std::back_inserter(files), [this](int row) { return at(row); });
    return files;
}

void FileList::select(const std::vector<SharedFile>& files)
{
    const std::set<SharedFile> wanted(files.begin(), files.end());
    QItemSelection rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (!wanted.contains(at(row)))
            continue;
        // Qt's selection gets slow with many ranges, so neighbours share one.
        const bool extends = !rows.isEmpty() && rows.last().bottom() == row - 1;
        rows.select(extends ? QModelIndex(rows.takeLast().topLeft()) : index(row), index(row));
    }
    m_selection.select(rows, QItemSelectionModel::ClearAndSelect);
}

void FileList::followSelection(const QItemSelection& added)
{
    if (m_isRemoving)
        return;
    if (m_current && !m_selection.isSelected(indexOf(m_current)))
        setCurrent(m_selection.hasSelection()
                       ? at((added.isEmpty() ? m_selection.selection() : added).first().top())
                       : m_current);
    emit selectionChanged();
}

int FileList::pendingCount() const
{
    return static_cast<int>(std::ranges::count_if(m_files, &SourceFile::isPending));
}

std::set<std::filesystem::path> FileList::waitingForAnswers() const
{
    std::set<std::filesystem::path> paths;
    for (const SharedFile& file : m_files) {
        if (file->waitsForAnswer())
            paths.insert(file->path);
    }
    return paths;
}

Badge FileList::badgeOf(const SourceFile& file)
{
    switch (file.stage) {
    case SourceFile::Stage::Queued: return {tr("Queued")};
    case SourceFile::Stage::Inspecting: return {phaseTitle(file.phase)};
    case SourceFile::Stage::Failed: return {tr("Cannot be read"), Tone::Bad};
    case SourceFile::Stage::Cancelled: return {tr("Cancelled")};
    case SourceFile::Stage::Ready: break;
    }
    if (file.waitsForAnswer())
        return {tr("Waits for an answer"), Tone::Warning};
    if (const auto& run = file.lastRun; file.isDelivered()) {
        if (run->status == RunStatus::Staged || run->status == RunStatus::Queued)
            return rowmend::badgeOf(Run{.status = run->status});
        if (run->heldBack() > 0 && file.isFromWatch)
            return {tr("%1 held back").arg(numberText(run->heldBack())), Tone::Warning};
        return rowmend::badgeOf(
            Run{.status = run->rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded});
    }
    if (!file.settings.ambiguousRecipes.isEmpty())
        return {tr("Choose a recipe"), Tone::Warning};
    if (file.drift.any())
        return {tr("Column drift"), Tone::Warning};
    if (file.incomplete)
        return {statusTitle(RunStatus::Incomplete), Tone::Bad};
    if (file.isFromWatch && file.lastRun &&
        (file.lastRun->status == RunStatus::Waiting || file.lastRun->status == RunStatus::Failed))
        return rowmend::badgeOf(*file.lastRun);
    const FileStatus status = file.status;
    if (status != FileStatus::NeedsReview) {
        const Tone sound = status == FileStatus::Clean ? Tone::Good : Tone::Accent;
        return {statusTitle(status), status == FileStatus::TooBroken ? Tone::Bad : sound};
    }
    if (file.ledger.toReview > 0)
        return {tr("%1 to review").arg(numberText(file.ledger.toReview)), Tone::Warning};
    if (file.seen == file.ledger.quarantined)
        return {tr("%1 seen, kept out").arg(numberText(file.seen))};
    return {tr("%1 quarantined").arg(numberText(file.ledger.quarantined)), Tone::Warning};
}

void FileList::open(const QStringList& paths)
{
    auto* search = new JobRunner(this);
    connect(search, &JobRunner::failed, this, &FileList::openFailed);
    connect(search, &JobRunner::becameIdle, search, &QObject::deleteLater);
    search->start([paths, workspace = m_workspace](
                      const Control& control) { return sourcesIn(paths, workspace, control); },
                  [this](const FoundSources& found) {
                      add(found.files);
                      std::vector<SharedFile> together;
                      std::ranges::copy_if(
                          m_files, std::back_inserter(together),
                          [&](const SharedFile& file) { return found.belongTogether.contains(file->path); });
                      if (together.size() > 1)
                          select(together);
                      if (!found.failures.empty())
                          emit openFailed(failureText(found.failures.front()));
                  });
}

void FileList::offer(const std::vector<std::filesystem::path>& paths)
{
    std::vector<SharedFile> added;
    for (const std::filesystem::path& path : paths) {
        if (m_offered.insert(path).second &&
            std::ranges::find(m_files, path, &SourceFile::path) == m_files.end())
            added.push_back(std::make_shared<SourceFile>(
                SourceFile{.path = path, .name = toQt(path.filename().native()), .isFromWatch = true}));
    }
    // A file that stops waiting is forgotten, so that it is offered again if it waits again.
    m_offered = {paths.begin(), paths.end()};
    append(added);
    if (!added.empty())
        setCurrent(m_current ? m_current : added.front());
}

void FileList::restore(const std::vector<SourceFile>& files, const std::filesystem::path& current)
{
    std::set<std::filesystem::path> known;
    std::ranges::transform(m_files, std::inserter(known, known.end()), &SourceFile::path);
    std::vector<SharedFile> added;
    for (const SourceFile& file : files) {
        if (known.insert(file.path).second)
            added.push_back(std::make_shared<SourceFile>(file));
    }
    append(added);
    const auto last = std::ranges::find(added, current, &SourceFile::path);
    if (m_current && !m_current->isFromWatch)
        startQueued();
    else if (!added.empty())
        setCurrent(last != added.end() ? *last : added.front());
}

void FileList::show(const std::filesystem::path& path, std::function<void(const SharedFile&)> then)
{
    if (std::ranges::find(m_files, path, &SourceFile::path) == m_files.end())
        append(
            {std::make_shared<SourceFile>(SourceFile{.path = path, .name = toQt(path.filename().native())})});
    const SharedFile file = *std::ranges::find(m_files, path, &SourceFile::path);
    const Review* const review = file->finishedReview();
    const bool hasChanged = review != nullptr && !isS3Address(path) &&
                            stampOfSource(path) != review->inspection().text().origin().stamp;
    if (hasChanged || file->stage == SourceFile::Stage::Failed || file->stage == SourceFile::Stage::Cancelled)
        setStage(file, SourceFile::Stage::Queued);
    m_awaited = {file, std::move(then)};
    setCurrent(file);
    select({file});
}

void FileList::callWhenReady()
{
    const SharedFile file = m_awaited.first.lock();
    if (!file || (file == m_current && file->isPending()))
        return;
    if (const auto then = std::exchange(m_awaited, {}).second;
        file == m_current && file->finishedReview() != nullptr)
        then(file);
}

void FileList::append(const std::vector<SharedFile>& added)
{
    if (added.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    m_files.insert(m_files.end(), added.begin(), added.end());
    endInsertRows();
}

void FileList::add(const std::vector<SourceFile>& found)
{
    if (found.empty()) {
        emit openFailed(tr("There are no data files in that folder. To try a file of another type, open "
                           "it by itself."));
        return;
    }
    std::map<std::filesystem::path, SharedFile> known;
    for (const SharedFile& file : m_files)
        known[file->path] = file;
    std::vector<SharedFile> added;
    for (const SourceFile& source : found) {
        if (SharedFile& file = known[source.path]; !file)
            file = added.emplace_back(std::make_shared<SourceFile>(source));
        else if (!file->isPending()) // Opening a file again reloads it.
            setStage(file, SourceFile::Stage::Queued);
    }
    append(added);
    setCurrent(known[found.front().path]);
}

void FileList::setCurrent(const SharedFile& file)
{
    m_current = file;
    if (file && !m_selection.isSelected(indexOf(file)))
        m_selection.setCurrentIndex(indexOf(file), QItemSelectionModel::ClearAndSelect);
    if (file && file->stage == SourceFile::Stage::Ready && !file->review)
        setStage(file, SourceFile::Stage::Queued);
    startQueued();
    emit currentUpdated();
}

void FileList::cancel(const SharedFile& file)
{
    if (file->isPending())
        setStage(file, SourceFile::Stage::Cancelled);
    startQueued();
}

void FileList::cancelAll()
{
    for (const SharedFile& file : m_files) {
        if (file->isPending())
            setStage(file, SourceFile::Stage::Cancelled);
    }
}

void FileList::fail(const SharedFile& file, const QString& why)
{
    file->failure = why;
    setStage(file, SourceFile::Stage::Failed);
    startQueued();
}

void FileList::reload(const SharedFile& file)
{
    setStage(file, SourceFile::Stage::Queued);
    startQueued();
}

void FileList::holdForReload(const SharedFile& file, const FileSettings& settings)
{
    file->settings = settings;
    setStage(file, SourceFile::Stage::Inspecting);
}

void FileList::remove(const std::set<SharedFile>& files)
{
    int currentRow = indexOf(m_current).row();
    m_isRemoving = true;
    for (int end = rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && files.contains(at(first - 1)))
            stopInspecting(at(--first));
        if (first == end)
            continue;
        beginRemoveRows({}, first, end - 1);
        m_files.erase(m_files.begin() + first, m_files.begin() + end);
        endRemoveRows();
        currentRow -= std::clamp(currentRow - first, 0, end - first);
        end = first + 1;
    }
    m_isRemoving = false;
    m_current = m_files.empty() ? nullptr : at(std::clamp(currentRow, 0, rowCount() - 1));
    setCurrent(m_current);
    emit selectionChanged();
}

void FileList::clear()
{
    std::ranges::for_each(m_files, [this](const SharedFile& file) { stopInspecting(file); });
    beginResetModel();
    m_files.clear();
    endResetModel();
    setCurrent(nullptr);
}

void FileList::setReview(const SharedFile& file, const Review& review)
{
    file->review = review;
    file->ledger = review.summary().ledger;
    file->fingerprint = toQt(review.summary().fingerprint);
    file->seen = review.seenCount();
    file->incomplete = isIncomplete(review);
    file->hasQuestion = !review.inspection().questions().empty();
    file->status = statusOf(OpenedFile{review, file->settings});
    ++file->revision;
    notifyChanged(file);
}

void FileList::setSettings(const SharedFile& file, const FileSettings& settings)
{
    file->settings = settings;
    if (const Review* review = file->finishedReview()) {
        file->drift = recipeDrift(review->dialect(), settings.recipe);
        file->status = statusOf(OpenedFile{*review, settings});
    }
    notifyChanged(file);
}

void FileList::setConversions(const SharedFile& file, std::shared_ptr<const Conversions> conversions)
{
    if (file->conversions == conversions)
        return;
    file->conversions = std::move(conversions);
    notifyChanged(file);
}

void FileList::setLastRun(const SharedFile& file, const std::optional<Run>& run)
{
    file->lastRun = run;
    notifyChanged(file);
}

void FileList::forgetDelivery(const QString& deliveryId)
{
    for (const SharedFile& file : m_files) {
        if (file->lastRun && file->lastRun->deliveryId == deliveryId)
            setLastRun(file, std::nullopt);
    }
}

void FileList::notifyChanged(const SharedFile& file)
{
    if (const QModelIndex changed = indexOf(file); changed.isValid())
        emit dataChanged(changed, changed);
    if (file == m_current)
        emit currentUpdated();
}

} // namespace rowmend

#include "widgets/files/file_list_store.h"

#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/stage/s3_bucket.h"

namespace rowmend {
namespace {

// Once a file is delivered, its run says what is left. Rejected rows are listed under their table.
std::optional<std::pair<TodoKind, QString>> needOf(const SourceFile& file)
{
    const Review* const review = file.finishedReview();
    if (file.stage == SourceFile::Stage::Failed)
        return std::pair(TodoKind::Failed, file.failure);
    if (file.stage != SourceFile::Stage::Ready || file.settings.origins)
        return std::nullopt;
    if (file.waitsForAnswer())
        return std::pair(TodoKind::Question, review != nullptr
                                                 ? questionTitle(review->inspection().questions().front())
                                                 : FileList::badgeOf(file).text);
    if (file.isDelivered())
        return std::nullopt;
    if (!file.settings.ambiguousRecipes.isEmpty())
        return std::pair(TodoKind::Waiting, settingsText(file.settings));
    if (file.drift.any())
        return std::pair(
            TodoKind::Drift,
            FileListStore::tr("Its columns are not the expected ones (%1).").arg(driftText(file.drift)));
    if (file.incomplete)
        return std::pair(TodoKind::Waiting,
                         review != nullptr ? incompleteText(*review) : FileList::badgeOf(file).text);
    if (const Count waiting = file.ledger.heldBack() - file.seen; waiting > 0)
        return std::pair(
            TodoKind::ToReview,
            FileListStore::tr("%Ln record(s) are held back until you decide.", nullptr, pluralOf(waiting)) +
                u' ' + damageKindsText(file.ledger.findings));
    return std::nullopt;
}

} // namespace

FileListStore::FileListStore(FileList& files) : m_files(files)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &FileListStore::save);
    const auto saveSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&files, &FileList::currentUpdated, this, saveSoon);
    connect(&files, &FileList::dataChanged, this, saveSoon);
    m_reader.start(
        [workspace = files.workspace()](const Control&) {
            std::pair<std::vector<OpenFileEntry>, std::vector<SourceFile>> found{loadOpenFiles(workspace),
                                                                                 {}};
            for (OpenFileEntry& file : found.first) {
                file.notedAt = {};
                if (const auto stamp = stampOfSource(file.path);
                    isS3Address(file.path) || (stamp && stamp->regular))
                    found.second.push_back(sourceAt(file.path));
            }
            return found;
        },
        [this, saveSoon](const auto& found) {
            const auto current = std::ranges::find(found.first, true, &OpenFileEntry::isCurrent);
            m_files.restore(found.second,
                            current != found.first.end() ? current->path : std::filesystem::path());
            m_stored = found.first;
            saveSoon();
        });
}

std::vector<OpenFileEntry> FileListStore::filesToStore() const
{
    std::map<std::filesystem::path, const OpenFileEntry*> stored;
    for (const OpenFileEntry& file : *m_stored)
        stored[file.path] = &file;
    std::vector<OpenFileEntry> listed;
    for (const SharedFile& file : m_files.all()) {
        if (file->isFromWatch)
            continue;
        // A file that is being read again keeps its need, so that the list of things to do stays still.
        const bool isKnown = file->isPending() && stored.contains(file->path);
        OpenFileEntry& entry = listed.emplace_back(
            isKnown ? *stored[file->path]
                    : OpenFileEntry{.path = file->path, .fingerprint = file->fingerprint});
        entry.isCurrent = file == m_files.current();
        if (const auto need = needOf(*file))
            std::tie(entry.need, entry.reason) = *need;
    }
    return listed;
}

void FileListStore::save()
{
    if (!m_stored)
        return;
    std::vector<OpenFileEntry> listed = filesToStore();
    if (listed == *m_stored)
        return;
    m_stored = listed;
    JobRunner::startInPool([this, listed = std::move(listed), workspace = m_files.workspace(),
                            writing = m_writing, newest = m_newestWrite, number = ++*m_newestWrite,
                            post = m_reader.poster()] {
        try {
            if (const std::scoped_lock lock(*writing); number == *newest)
                saveOpenFiles(workspace, listed);
            post([this] { emit saved(); });
        } catch (const Error& error) {
            qWarning("%s", qUtf8Printable(failureText(error)));
        }
    });
}

} // namespace rowmend

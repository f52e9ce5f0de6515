// This file has the parts of FileList that inspect its files, one at a time.
#include "engine/jobs/audit/audit_job.h"
#include "widgets/common/job_runner.h"
#include "widgets/files/file_list.h"

namespace rowmend {
namespace {

struct Inspected {
    OpenedFile opened;
    std::optional<Run> lastRun;
    qint64 bytes = 0;
};

} // namespace

void FileList::startQueued()
{
    constexpr std::size_t mostAtOnce = 2;
    if (m_current && m_current->stage == SourceFile::Stage::Queued) {
        if (m_inspecting.size() >= mostAtOnce)
            setStage(SharedFile(std::ranges::min_element(
                                    m_inspecting, {}, [](const auto& each) { return each.first->progress; })
                                    ->first),
                     SourceFile::Stage::Queued);
        inspect(m_current);
    }
    const auto next = std::ranges::find(m_files, SourceFile::Stage::Queued, &SourceFile::stage);
    if (m_inspecting.empty() && next != m_files.end())
        inspect(*next);
}

void FileList::inspect(const SharedFile& file)
{
    setStage(file, SourceFile::Stage::Inspecting);
    auto* job = m_inspecting[file] = new JobRunner(this);
    connect(job, &JobRunner::progressed, this, [this, file](Phase phase, double share) {
        file->phase = phase;
        file->progress = share;
        notifyChanged(file);
    });
    connect(job, &JobRunner::failed, this, [this, file](const QString& why) { fail(file, why); });
    connect(job, &JobRunner::becameIdle, this, &FileList::startQueued);
    const OnGrowth onGrowth = [this, file,
                               post = job->poster()](const std::shared_ptr<const Inspection>& inspection) {
        post([this, file, inspection] { grow(file, inspection); });
    };
    job->start(
        [path = file->path, workspace = m_workspace, onGrowth](const Control& control) {
            const OpenedFile opened = inspectFile(path, {}, workspace, control, onGrowth);
            const qint64 bytes = sourceAt(path).bytes;
            return Inspected{opened, latestRunOf(workspace, opened.review),
                             bytes < 0 ? static_cast<qint64>(opened.review.inspection().text().size())
                                       : bytes};
        },
        [this, file](const Inspected& inspected) {
            file->bytes = inspected.bytes;
            file->lastRun = inspected.lastRun;
            file->settings = inspected.opened.settings;
            file->drift = recipeDrift(inspected.opened.review.dialect(), file->settings.recipe);
            setReview(file, inspected.opened.review);
            setStage(file, SourceFile::Stage::Ready);
            releaseSpareReview();
        });
}

void FileList::grow(const SharedFile& file, const std::shared_ptr<const Inspection>& inspection)
{
    if (!file->review || &file->review->inspection() != inspection.get()) {
        file->review.emplace(inspection);
        ++file->revision;
    }
    notifyChanged(file);
}

void FileList::setStage(const SharedFile& file, SourceFile::Stage stage)
{
    stopInspecting(file);
    file->stage = stage;
    file->progress = 0;
    if (stage != SourceFile::Stage::Ready) {
        file->review.reset();
        file->undoable.clear();
        file->redoable.clear();
        file->earlierSettings.clear();
        file->laterSettings.clear();
        file->conversions.reset();
        ++file->revision;
    }
    notifyChanged(file);
}

void FileList::stopInspecting(const SharedFile& file)
{
    const auto running = m_inspecting.find(file);
    if (running == m_inspecting.end())
        return;
    JobRunner* job = running->second;
    m_inspecting.erase(running);
    // A runner that is not busy is delivering its outcome right now, so it cannot be deleted yet.
    if (job->isBusy())
        delete job;
    else
        job->deleteLater();
}

// A review keeps its file open, and descriptors are limited. The smallest file is the quickest to reinspect.
void FileList::releaseSpareReview()
{
    constexpr std::size_t mostKept = 48;
    std::vector<SharedFile> spare;
    std::ranges::copy_if(m_files, std::back_inserter(spare), [this](const SharedFile& file) {
        return file != m_current && file->finishedReview() != nullptr && file->undoable.empty() &&
               file->redoable.empty();
    });
    if (spare.size() > mostKept)
        std::ranges::min(spare, {}, &SourceFile::bytes)->review.reset();
}

} // namespace rowmend

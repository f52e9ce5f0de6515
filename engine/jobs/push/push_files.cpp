#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/run_progress.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/open_destination.h"
#include "engine/jobs/push/push_steps.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// Replaces a table with all the files, or changes nothing. Each run stays open until the later ones end.
class Replacement {
public:
    Replacement(std::span<const OpenedFile> files, const PushOptions& asked, const Workspace& workspace,
                const Control& control)
        : m_files(files), m_asked(asked), m_workspace(workspace), m_control(control)
    {
    }

    std::vector<Run> run()
    {
        if (pushFrom(0))
            reconcileAfterCommit(m_runs.front().table.toStdString(), *m_session);
        std::ranges::reverse(m_runs);
        return std::move(m_runs);
    }

private:
    // Returns whether the replacement was committed.
    bool pushFrom(std::size_t index)
    {
        if (index == m_files.size()) {
            m_wasCommitTried = true;
            m_session->warehouse()->commitGroup();
            return true;
        }
        const OpenedFile& file = m_files[index];
        PushOptions options = optionsFor(file, m_asked, m_workspace);
        // The first file empties the table, and the others are appended, whatever their names.
        options.again = index == 0;
        options.isFurtherPart = index > 0;
        options.mode = index == 0 ? LoadMode::Replace : LoadMode::Append;
        options.resent = Resent::Append;
        options.replaces.clear();
        bool isCommitted = false;
        const auto work = [&](Run& run) {
            const auto undo = qScopeGuard([this] {
                if (m_session && m_session->warehouse() != nullptr)
                    m_session->warehouse()->rollBackGroup();
            });
            describeFile(run, file, options, m_workspace);
            connect(options);
            deliver(run, file, options, *m_session, *m_lock);
            isCommitted = run.delivered() && pushFrom(index + 1);
            if (run.delivered() && !isCommitted)
                abandon(run);
        };
        m_runs.push_back(recordRun(toQt(sourceNameOf(file.review)), options, m_workspace, m_control, work));
        return isCommitted;
    }

    void connect(const PushOptions& options)
    {
        if (m_session)
            return;
        m_lock.emplace(options.destination, m_workspace, m_control);
        m_session = openDestination(options.destination, m_workspace, DestinationSession::Write, m_control);
        m_session->requireWarehouse().beginGroup();
    }

    void abandon(Run& run) const
    {
        run.status = RunStatus::Failed;
        run.sent = run.loaded = run.rejected = run.alreadyDelivered = run.removed = 0;
        run.updated = run.unchanged = run.duplicates = 0;
        run.notes.clear();
        // The run of the last file says how the commit ended.
        if (m_wasCommitTried) {
            run.status = m_runs.front().status;
            run.errorCode = m_runs.front().errorCode;
            run.setError(m_runs.front().error, m_runs.front().sharedError());
            return;
        }
        run.error = Messages::tr("Another file of this replacement was not loaded, so table %1 is as it was.")
                        .arg(run.table);
    }

    std::span<const OpenedFile> m_files;
    const PushOptions& m_asked;
    const Workspace& m_workspace;
    const Control& m_control;
    std::optional<PushLock> m_lock;
    std::unique_ptr<DestinationSession> m_session;
    std::vector<Run> m_runs;
    bool m_wasCommitTried = false;
};

} // namespace

OpenedFile openedFileOf(const FileToPush& file, const ReadRequest& reading, const Workspace& workspace,
                        const Control& control)
{
    return file.opened ? *file.opened : inspectFile(file.path, reading, workspace, control);
}

void pushFiles(const std::vector<FileToPush>& files, const ReadRequest& reading, PushOptions options,
               const std::function<bool(const Run&)>& report, const Workspace& workspace,
               const Control& control)
{
    std::map<std::pair<QString, QString>, std::vector<OpenedFile>> replacements;
    if (!options.logIndexes)
        options.logIndexes = std::make_shared<LogIndexes>();
    bool areAllRead = true;
    std::shared_ptr<const Archive> archive; // It stays open from one member to the next.
    for (const FileToPush& each : files) {
        std::optional<OpenedFile> file;
        try {
            file.emplace(openedFileOf(each, reading, workspace, control));
            archive = file->review.inspection().text().origin().archive;
        } catch (const std::exception&) {
            areAllRead = false;
            if (!report(recordFailedPush(each.path, options, workspace, control)))
                return;
            continue;
        }
        if (const PushOptions complete = optionsFor(*file, options, workspace);
            complete.mode == LoadMode::Replace)
            replacements[{complete.destination, complete.table.toLower()}].push_back(std::move(*file));
        else if (report(push(*file, options, workspace, control)))
            options.earlierInCommand += toQt(file->review.summary().fingerprint);
        else
            return;
    }
    for (auto& [place, parts] : replacements) {
        // A file without records must not be the one that empties the table.
        std::ranges::stable_partition(
            parts, [](const OpenedFile& file) { return file.review.summary().ledger.records > 0; });
        std::vector<Run> runs;
        if (!areAllRead) {
            const QString why = Messages::tr("Another file could not be read, and may be part of this "
                                             "replacement. Mend it or leave it out, and push again.");
            for (const OpenedFile& file : parts)
                runs.push_back(recordWaitingPush(file, options, why, workspace, control));
        } else if (parts.size() == 1) {
            runs.push_back(push(parts.front(), options, workspace, control));
        } else {
            runs = Replacement(parts, options, workspace, control).run();
        }
        if (std::ranges::count_if(runs, std::not_fn(report)) > 0)
            return;
    }
}

} // namespace rowmend

#include "engine/jobs/watch/watch_job.h"

#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/open_source.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/watch/listing.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/text/fingerprint.h"
#include "engine/text/lines.h"
#include "engine/warehouse/http.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {
namespace {

using FileState = WatchedFile::State;

// In times `settle`: how long a file must be left alone if its last line has no end, or if it breaks off.
constexpr int patienceWithOpenLine = 3;
constexpr int patienceWithBrokenEnd = 120;

constexpr int mostFailuresTold = 20;

FileState stateAfter(const Run& run)
{
    if (run.delivered())
        return run.heldBack() + run.conflicts + run.rejected > 0 ? FileState::HeldBack : FileState::Done;
    return run.status == RunStatus::Failed && !(run.problem && isLasting(*run.problem)) ? FileState::Retrying
                                                                                        : FileState::Waiting;
}

int patienceWith(const Review& review)
{
    const Text& text = review.inspection().text();
    if (isIncomplete(review))
        return patienceWithBrokenEnd;
    const auto last = review.findFrom(review.summary().ledger.rawLines + 1, false, {});
    const bool endsOddly = last && last->range.end == text.size() && fateOf(*last) != Fate::Dropped;
    if (text.size() > 0 && isLineEnd(text.read({text.size() - 1, text.size()}).front()))
        return endsOddly ? patienceWithOpenLine : 1;
    return endsOddly || review.summary().ledger.allRecords() == 0 ? patienceWithBrokenEnd
                                                                  : patienceWithOpenLine;
}

class Look {
public:
    Look(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
         const Control& control)
        : m_watch(watch), m_rules(rules), m_news(news), m_workspace(workspace), m_control(control),
          m_isLocal(!isS3Address(toPath(watch.place)))
    {
    }

    void take()
    {
        // A window and a service may watch the same place.
        const File lock =
            m_workspace.lock("watch-" + digestOfAll({m_watch.place.toStdString()}, 12), m_control);
        const PlaceListing listing = listPlace(m_watch.place, m_workspace, m_control);
        processAll(dueFiles(listing.files));
        if (listing.failures.empty())
            return;
        for (const Error& failure : listing.failures | std::views::drop(1) |
                                        std::views::take(m_rules.retriesAtOnce ? mostFailuresTold : 0))
            m_news.noticed(failureText(failure));
        throw Error(listing.failures.front());
    }

private:
    void processAll(std::vector<WatchedFile> due)
    {
        if (due.empty())
            return;
        // One look cannot tell, since the file's clock may not be ours.
        if (m_isLocal && std::ranges::any_of(due, [](const WatchedFile& file) {
                return file.state == FileState::Unfinished;
            }))
            sleepFor(std::min<std::chrono::milliseconds>(m_rules.settle, std::chrono::milliseconds(500)),
                     m_control);
        const std::set<std::filesystem::path> open =
            m_isLocal ? filesBeingWritten() : std::set<std::filesystem::path>();
        for (WatchedFile& file : due) {
            std::error_code gone;
            if ((!open.empty() && open.contains(std::filesystem::canonical(file.path, gone))) ||
                !process(file))
                tellUnfinished(file);
        }
    }

    // Changes when a recipe or a destination does, or what the watch is told.
    QString settingsDigest() const
    {
        std::vector parts{recipeToml({.reading = m_rules.reading.options, .push = m_watch.push}),
                          m_rules.reading.recipe.toStdString(),
                          std::to_string(int{m_watch.push.allowIncomplete}) +
                              std::to_string(int{m_watch.push.acceptDrift})};
        QStringList files{m_workspace.destinationsFile()};
        for (const QString& name : recipeNames(m_workspace))
            files += recipePath(m_workspace, name);
        for (const QString& file : std::as_const(files))
            parts.push_back(listLocalFile(toPath(file)).value_or(Listed()).stamp.toStdString());
        return toQt(digestOfAll(parts, 12));
    }

    bool isDue(const WatchedFile& file) const
    {
        if (file.isUnfinished())
            return true;
        const bool hasWaited = m_rules.retriesAtOnce || file.seenAt.secsTo(QDateTime::currentDateTimeUtc()) >=
                                                            retryDelay(file.attempts).count();
        return m_unsettled.contains(file.runId) && file.state != FileState::HeldBack &&
               (file.settings != m_settings || (file.state == FileState::Retrying && hasWaited));
    }

    std::vector<WatchedFile> dueFiles(const std::vector<Listed>& listing)
    {
        const auto known = loadWatchedFiles(m_workspace, m_watch);
        m_settings = settingsDigest();
        for (const WatchedFile& file : loadFilesNeedingAPerson(m_workspace))
            m_unsettled.insert(file.runId);
        std::vector<WatchedFile> due;
        std::vector<WatchedFile> arrived;
        for (const Listed& listed : listing) {
            const auto earlier = known.find(listed.path);
            if (m_rules.onlyRetries &&
                (earlier == known.end() ||
                 !(earlier->second.isUnfinished() || earlier->second.state == FileState::Retrying)))
                continue;
            if (earlier == known.end() || earlier->second.stamp != listed.stamp)
                due.push_back(arrived.emplace_back(
                    WatchedFile{.path = listed.path,
                                .stamp = listed.stamp,
                                .modified = listed.modified,
                                .seenAt = QDateTime::currentDateTimeUtc(),
                                .runId = earlier == known.end() ? QString() : earlier->second.runId}));
            else if (isDue(earlier->second))
                due.push_back(earlier->second);
            if (earlier == known.end() || !earlier->second.isUnfinished())
                m_fresh.insert(listed.path);
        }
        saveWatchedFiles(m_workspace, m_watch, arrived);
        return due;
    }

    // Waits for a short rest to be over, and gives whether the file has had it undisturbed. An object is
    // always whole.
    bool hasRested(WatchedFile& file, int patience) const
    {
        if (!m_isLocal)
            return true;
        const qint64 rested =
            file.isUnfinished()
                ? std::min(file.modified, file.seenAt).msecsTo(QDateTime::currentDateTimeUtc())
                : 0;
        const auto rest =
            ((file.isUnfinished() ? patience : 0) * m_rules.settle) - std::chrono::milliseconds(rested);
        if (rest > patienceWithOpenLine * m_rules.settle) {
            if (std::exchange(file.state, FileState::BreaksOff) != FileState::BreaksOff)
                saveWatchedFiles(m_workspace, m_watch, {&file, 1});
            return false;
        }
        sleepFor(rest, m_control);
        return listLocalFile(file.path).value_or(Listed()).stamp == file.stamp;
    }

    void tellUnfinished(const WatchedFile& file) const
    {
        if (m_rules.retriesAtOnce || m_fresh.contains(file.path))
            m_news.noticed(Words::tr("%1 seems not to be fully written, and is left for a later look.")
                               .arg(toQt(file.path.filename().string())));
    }

    // Why it has to wait for a person, or nothing.
    QString reasonToWait(const OpenedFile& opened, const WatchedFile& file) const
    {
        const PushOptions options = optionsFor(opened, m_watch.push, m_workspace);
        if (opened.setup.origins || !opened.setup.rivals.isEmpty())
            return setupText(opened.setup);
        const QString content = toQt(opened.review.summary().fingerprint);
        std::vector<Run> earlier = loadRunsOf(m_workspace, content);
        std::erase_if(earlier, [&](const Run& run) {
            return run.destination != options.destination ||
                   run.table.compare(options.table, Qt::CaseInsensitive) != 0 ||
                   !(run.delivered() || run.status == RunStatus::Withdrawn);
        });
        const bool wasTakenOut = std::ranges::count(earlier, RunStatus::Withdrawn, &Run::status) > 0 &&
                                 std::ranges::none_of(earlier, [](const Run& run) {
                                     return run.delivered() && run.status != RunStatus::AlreadyDelivered;
                                 });
        if (wasTakenOut && options.mode != LoadMode::Replace)
            return withdrawnContentText(options.table);
        if (options.mode == LoadMode::Replace &&
            hasHadNewerFile(m_workspace, options, content, file.modified))
            return newerSnapshotText(options.table);
        return {};
    }

    // False where the file may still be being written.
    bool process(WatchedFile& file)
    {
        if (!hasRested(file, file.state == FileState::BreaksOff ? patienceWithBrokenEnd : 1))
            return false;
        std::optional<OpenedFile> opened;
        try {
            opened.emplace(inspectFile(file.path, m_rules.reading, m_workspace, m_control));
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& failure) {
            const auto* const error = dynamic_cast<const Error*>(&failure);
            const bool mayFill = error != nullptr && (error->problem() == Problem::Empty ||
                                                      error->problem() == Problem::DamagedArchive);
            return hasRested(file, mayFill ? patienceWithBrokenEnd : 1) &&
                   conclude(file, recordFailedPush(file.path, m_watch.push, m_workspace, m_control), true);
        }
        if (!hasRested(file, patienceWith(opened->review)))
            return false;
        // It was only touched, or copied over itself. Its rows may have been replaced or withdrawn on
        // purpose.
        if (const auto last = loadRun(m_workspace, file.runId);
            last && (last->delivered() || last->status == RunStatus::Withdrawn) &&
            last->fingerprint == toQt(opened->review.summary().fingerprint)) {
            file.state = last->delivered() ? stateAfter(*last) : FileState::Done;
            saveWatchedFiles(m_workspace, m_watch, {&file, 1});
            return true;
        }
        const bool isExpected = !opened->setup.recipe.name.isEmpty() || !opened->setup.rivals.isEmpty() ||
                                !m_watch.push.table.isEmpty();
        const QString why = isExpected ? reasonToWait(*opened, file)
                                       : Words::tr("No recipe matches this file, so it waits for a person. "
                                                   "Review it and save a recipe, or name a table (--table).");
        PushOptions options = m_watch.push;
        options.isAutomatic = true;
        options.watchRoot = m_watch.place;
        options.modified = file.modified;
        return conclude(file,
                        why.isEmpty() ? push(*opened, options, m_workspace, m_control)
                                      : recordWaitingPush(*opened, options, why, m_workspace, m_control),
                        isExpected);
    }

    bool conclude(WatchedFile& file, const Run& run, bool mayAlert)
    {
        m_news.ran(run);
        if (run.status == RunStatus::Cancelled)
            throw Cancelled();
        if (run.problem == Problem::SourceChanged)
            return false;
        // Before the file counts as seen, so that no crash loses its alert.
        if (mayAlert)
            alertOfRun(run, m_workspace);
        file = {file.path,       file.stamp,        file.modified, QDateTime::currentDateTimeUtc(),
                stateAfter(run), file.attempts + 1, m_settings,    run.runId};
        saveWatchedFiles(m_workspace, m_watch, {&file, 1});
        // At once, since the remaining files may take hours.
        m_news.alerted();
        return true;
    }

    const Watch& m_watch;
    const WatchRules& m_rules;
    const WatchNews& m_news;
    const Workspace& m_workspace;
    const Control& m_control;
    bool m_isLocal;
    QString m_settings;
    std::set<QString> m_unsettled; // The runs of the files that no person has delivered or dismissed.
    std::set<std::filesystem::path> m_fresh; // They were not unfinished at the last look.
};

} // namespace

void lookOnce(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
              const Control& control)
{
    Look(watch, rules, news, workspace, control).take();
}

} // namespace rowmend

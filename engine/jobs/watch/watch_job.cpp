#include "engine/jobs/watch/watch_job.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/http.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/watch/place_scan.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {
namespace {

using FileState = WatchedFile::State;

// A file with an unended last line, or one that breaks off, must stay unchanged for this many times `settle`.
constexpr int patienceWithOpenLine = 3;
constexpr int patienceWithBrokenEnd = 120;

constexpr int mostFailuresReported = 20;

FileState stateAfter(const Run& run)
{
    if (run.delivered())
        return run.heldBack() + run.conflicts + run.rejected > 0 ? FileState::HeldBack : FileState::Done;
    return run.status == RunStatus::Failed && !(run.errorCode && run.errorCode->isPermanent())
               ? FileState::Retrying
               : FileState::Waiting;
}

int patienceWith(const Review& review)
{
    const Text& text = review.inspection().text();
    // A workbook or an archive that opens has been written to its end.
    const Origin& origin = text.origin();
    if (origin.isInArchive || (origin.cells && origin.cells->format == CellFormat::Workbook))
        return 1;
    if (isIncomplete(review))
        return patienceWithBrokenEnd;
    const auto last = review.findFrom(review.summary().ledger.rawLines + 1, false, {});
    const bool endsOddly = last && last->range.end == text.size() && fateOf(*last) != Fate::Dropped;
    if (text.size() > 0 && isLineEnd(text.read({text.size() - 1, text.size()}).front()))
        return endsOddly ? patienceWithOpenLine : 1;
    return endsOddly || review.summary().ledger.allRecords() == 0 ? patienceWithBrokenEnd
                                                                  : patienceWithOpenLine;
}

} // namespace

void PlaceScan::take()
{
    // A window and a service may watch the same place.
    const File lock = m_workspace.lock("watch-" + digestOfAll({m_watch.place.toStdString()}, 12), m_control);
    const PlaceListing listing = listPlace(m_watch.place, m_workspace, m_control);
    processAll(dueFiles(listing.files));
    if (listing.failures.empty())
        return;
    for (const Error& failure : listing.failures | std::views::drop(1) |
                                    std::views::take(m_rules.retriesAtOnce ? mostFailuresReported : 0))
        m_news.noticed(failureText(failure));
    throw Error(listing.failures.front());
}

void PlaceScan::processAll(std::vector<WatchedFile> due)
{
    if (due.empty())
        return;
    // The file's clock may differ from ours, so a single listing cannot show that it is stable.
    if (m_isLocal && std::ranges::count(due, FileState::Unfinished, &WatchedFile::state) > 0)
        sleepFor(std::min<std::chrono::milliseconds>(m_rules.settle, std::chrono::milliseconds(500)),
                 m_control);
    const std::set<std::filesystem::path> open =
        m_isLocal ? filesBeingWritten() : std::set<std::filesystem::path>();
    for (WatchedFile& file : due) {
        std::error_code gone;
        const bool isOpen =
            !open.empty() && open.contains(std::filesystem::canonical(splitAddress(file.path).file, gone));
        if ((isOpen || !process(file)) && (m_rules.retriesAtOnce || m_fresh.contains(file.path)))
            m_news.noticed(Messages::tr("%1 seems not to be fully written, and is left for a later look.")
                               .arg(toQt(file.path.filename().string())));
    }
}

QString PlaceScan::settingsDigest() const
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

bool PlaceScan::isDue(const WatchedFile& file) const
{
    if (file.isUnfinished())
        return true;
    const bool hasWaited = m_rules.retriesAtOnce || file.seenAt.secsTo(QDateTime::currentDateTimeUtc()) >=
                                                        retryDelay(file.attempts).count();
    return m_openRuns.contains(file.runId) && file.state != FileState::HeldBack &&
           (file.settings != m_settings || (file.state == FileState::Retrying && hasWaited));
}

bool PlaceScan::isToRetry(const WatchedFile& file)
{
    return file.isUnfinished() || file.state == FileState::Retrying;
}

PushOptions PlaceScan::optionsOf(const WatchedFile& file) const
{
    PushOptions options = m_watch.push;
    options.isAutomatic = true;
    options.watchRoot = m_watch.place;
    options.modified = file.modified;
    options.logIndexes = m_logIndexes;
    return options;
}

std::vector<WatchedFile> PlaceScan::dueFiles(const std::vector<Listed>& listing)
{
    const auto& known = m_known = loadWatchedFiles(m_workspace, m_watch);
    m_settings = settingsDigest();
    for (const WatchedFile& file : loadFilesNeedingAPerson(m_workspace))
        m_openRuns.insert(file.runId);
    std::vector<WatchedFile> due;
    std::vector<WatchedFile> arrived;
    std::ranges::transform(listing, std::inserter(m_listed, m_listed.end()), &Listed::path);
    for (const Listed& listed : listing) {
        const auto earlier = known.find(listed.path);
        const bool hasChanged = earlier == known.end() || earlier->second.stamp != listed.stamp;
        if (m_rules.onlyRetries && hasChanged && (earlier == known.end() || !isToRetry(earlier->second)))
            continue;
        if (hasChanged)
            due.push_back(arrived.emplace_back(
                WatchedFile{.path = listed.path,
                            .stamp = listed.stamp,
                            .modified = listed.modified,
                            .seenAt = QDateTime::currentDateTimeUtc(),
                            .runId = earlier == known.end() ? QString() : earlier->second.runId}));
        else if (isDueNow(earlier->second) || hasDueParts(earlier->second))
            due.push_back(earlier->second);
        if (earlier == known.end() || !earlier->second.isUnfinished())
            m_fresh.insert(listed.path);
    }
    saveWatchedFiles(m_workspace, m_watch, arrived);
    return due;
}

bool PlaceScan::waitUntilStable(WatchedFile& file, int patience) const
{
    if (!m_isLocal)
        return true;
    const qint64 rested = file.isUnfinished()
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

bool PlaceScan::isExpected(const OpenedFile& opened) const
{
    return !opened.settings.recipe.name.isEmpty() || !opened.settings.ambiguousRecipes.isEmpty() ||
           !m_watch.push.table.isEmpty();
}

QString PlaceScan::reasonToWait(const OpenedFile& opened, const WatchedFile& file) const
{
    if (!isExpected(opened))
        return translated(Sentence::tr("No recipe matches this file, so it waits for a person. "
                                       "Review it and save a recipe, or name a table{1}.")
                              .withHints("--table"));
    const PushOptions options = optionsFor(opened, optionsOf(file), m_workspace);
    if (opened.settings.origins || !opened.settings.ambiguousRecipes.isEmpty())
        return settingsText(opened.settings);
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
    if (options.mode == LoadMode::Replace && hasHadNewerFile(m_workspace, options, content, file.modified))
        return newerSnapshotText(options.table);
    return {};
}

bool PlaceScan::process(WatchedFile& file)
{
    if (!waitUntilStable(file, file.state == FileState::BreaksOff ? patienceWithBrokenEnd : 1))
        return false;
    const SourceList sources =
        listSources(file.path, m_rules.reading, SheetsWanted::OfRecipes, m_workspace, m_control);
    const bool hadParts = !knownPartsOf(file).empty();
    if (hadParts)
        forgetPartsNotIn(sources, file);
    if (sources.paths.front() != file.path)
        return processParts(file, sources);
    if (hadParts || isDue(file))
        return processTable(file, nullptr);
    file.settings = m_settings;
    saveWatchedFiles(m_workspace, m_watch, {&file, 1});
    return true;
}

bool PlaceScan::processTable(WatchedFile& file, TableSet* replaced)
{
    std::optional<OpenedFile> opened;
    try {
        opened.emplace(inspectFile(file.path, m_rules.reading, m_workspace, m_control));
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        const auto* const error = dynamic_cast<const Error*>(&failure);
        constexpr auto ofUnfinishedFiles =
            std::to_array<ErrorCode>({TextError::Empty, TextError::DamagedArchive, TextError::DamagedWorkbook,
                                      TextError::MarkupCutShort, TextError::UnevenRecords});
        const bool mayFill = error != nullptr &&
                             std::ranges::count(ofUnfinishedFiles, error->errorCode()) > 0 &&
                             splitAddress(file.path).member.empty();
        return waitUntilStable(file, mayFill ? patienceWithBrokenEnd : 1) &&
               conclude(file, recordFailedPush(file.path, m_watch.push, m_workspace, m_control), true);
    }
    if (!waitUntilStable(file, patienceWith(opened->review)))
        return false;
    // A file that was only touched is not pushed again, since its rows may have been removed on purpose.
    if (const auto last = loadRun(m_workspace, file.runId);
        last && (last->delivered() || last->status == RunStatus::Withdrawn) &&
        last->fingerprint == toQt(opened->review.summary().fingerprint)) {
        file.state = last->delivered() ? stateAfter(*last) : FileState::Done;
        saveWatchedFiles(m_workspace, m_watch, {&file, 1});
        return true;
    }
    const QString why = reasonToWait(*opened, file);
    const PushOptions options = optionsOf(file);
    if (const PushOptions complete =
            replaced != nullptr && why.isEmpty() ? optionsFor(*opened, options, m_workspace) : PushOptions();
        replaced != nullptr && complete.mode == LoadMode::Replace) {
        replaced->emplace(complete.destination, complete.table.toLower());
        return true;
    }
    return conclude(file,
                    why.isEmpty() ? push(*opened, options, m_workspace, m_control)
                                  : recordWaitingPush(*opened, options, why, m_workspace, m_control),
                    isExpected(*opened));
}

bool PlaceScan::conclude(WatchedFile& file, const Run& run, bool mayAlert)
{
    m_news.ran(run);
    if (run.status == RunStatus::Cancelled)
        throw Cancelled();
    if (run.errorCode == TextError::SourceChanged)
        return false;
    // The alert is stored before the file counts as seen, so that a crash cannot lose it.
    if (mayAlert)
        raiseRunAlerts(run, m_workspace);
    file = {file.path,       file.stamp,        file.modified, QDateTime::currentDateTimeUtc(),
            stateAfter(run), file.attempts + 1, m_settings,    run.runId};
    saveWatchedFiles(m_workspace, m_watch, {&file, 1});
    // Alerts are sent at once, since the remaining files may take hours.
    m_news.alerted();
    return true;
}

void scanOnce(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
              const Control& control)
{
    PlaceScan(watch, rules, news, workspace, control).take();
}

} // namespace rowmend

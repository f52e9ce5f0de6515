// This file has the functions of PlaceScan for an archive's members and a workbook's sheets, its parts.
#include "engine/jobs/watch/place_scan.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/push/push_steps.h"
#include "engine/text/address.h"

namespace rowmend {

std::vector<WatchedFile> PlaceScan::knownPartsOf(const WatchedFile& whole) const
{
    std::vector<WatchedFile> parts;
    for (const char mark : {'/', '['}) {
        const std::string prefix = whole.path.native() + mark;
        for (auto part = m_known.lower_bound(prefix);
             part != m_known.end() && part->first.native().starts_with(prefix); ++part) {
            if (!part->second.stamp.isEmpty() && (mark == '/' || !m_listed.contains(part->first)))
                parts.push_back(part->second);
        }
    }
    return parts;
}

bool PlaceScan::hasDueParts(const WatchedFile& whole) const
{
    const bool mayHaveMore = m_isLocal && hasWorkbookExtension(whole.path) && whole.settings != m_settings;
    return (mayHaveMore && !m_rules.onlyRetries) ||
           std::ranges::any_of(knownPartsOf(whole), [&](const WatchedFile& part) { return isDueNow(part); });
}

void PlaceScan::forgetPartsNotIn(const SourceList& sources, const WatchedFile& whole) const
{
    const std::set<std::filesystem::path> listed(sources.paths.begin(), sources.paths.end());
    std::vector<WatchedFile> gone = knownPartsOf(whole);
    std::erase_if(gone, [&](const WatchedFile& part) { return listed.contains(part.path); });
    for (WatchedFile& part : gone) {
        part.state = FileState::Done;
        part.stamp = QStringLiteral("");
    }
    saveWatchedFiles(m_workspace, m_watch, gone);
}

bool PlaceScan::processParts(WatchedFile& whole, const SourceList& sources)
{
    if (!sources.leftOut.empty() && whole.isUnfinished())
        m_news.noticed(leftOutText(whole.path, sources.leftOut));
    std::vector<WatchedFile> due;
    std::vector<WatchedFile> settled;
    for (const std::filesystem::path& path : sources.paths) {
        const auto earlier = m_known.find(path);
        if (earlier != m_known.end() && earlier->second.stamp == whole.stamp)
            (isDueNow(earlier->second) ? due : settled).push_back(earlier->second);
        else
            due.push_back({.path = path,
                           .stamp = whole.stamp,
                           .modified = whole.modified,
                           .seenAt = whole.seenAt,
                           .runId = earlier == m_known.end() ? QString() : earlier->second.runId});
    }
    whole.state = FileState::Done;
    whole.settings = m_settings;
    due.push_back(whole);
    saveWatchedFiles(m_workspace, m_watch, due);
    due.pop_back();
    TableSet replaced;
    bool areWhole = true;
    for (WatchedFile& part : due)
        areWhole &= processTable(part, &replaced);
    std::ranges::copy(due, std::back_inserter(settled));
    return (replaced.empty() || replaceTogether(replaced, settled)) && areWhole;
}

bool PlaceScan::replaceTogether(const TableSet& tables, std::vector<WatchedFile>& parts)
{
    std::vector<FileToPush> files;
    std::map<std::string, WatchedFile*> byPath;
    std::optional<std::filesystem::path> obstacle;
    for (WatchedFile& part : parts) {
        try {
            OpenedFile opened = inspectFile(part.path, m_rules.reading, m_workspace, m_control);
            const PushOptions options = optionsFor(opened, optionsOf(part), m_workspace);
            const bool belongs = options.mode == LoadMode::Replace &&
                                 tables.contains({options.destination, options.table.toLower()});
            if (!opened.settings.ambiguousRecipes.isEmpty() ||
                (belongs && !reasonToWait(opened, part).isEmpty()))
                obstacle = part.path;
            else if (belongs)
                files.push_back({part.path, std::move(opened)});
        } catch (const Error&) {
            obstacle = part.path;
        }
        byPath[wholePath(part.path)] = &part;
    }
    bool areWhole = true;
    const auto report = [&](const Run& run) {
        const auto part = byPath.find(run.sourcePath);
        areWhole &= part == byPath.end() || conclude(*part->second, run, true);
        return true;
    };
    const PushOptions options = optionsOf(parts.front());
    if (!obstacle) {
        pushFiles(files, m_rules.reading, options, report, m_workspace, m_control);
        return areWhole;
    }
    const QString why =
        Messages::tr("%1 may be part of this replacement, and cannot be loaded yet. Settle that file first.")
            .arg(toQt(obstacle->filename().string()));
    for (const FileToPush& file : files)
        report(recordWaitingPush(openedFileOf(file, m_rules.reading, m_workspace, m_control), options, why,
                                 m_workspace, m_control));
    return areWhole;
}

} // namespace rowmend

#pragma once

#include "engine/base/qt/qt_text.h"
#include "engine/delivery/log_index.h"
#include "engine/jobs/source_list.h"
#include "engine/jobs/watch/listing.h"
#include "engine/jobs/watch/watch_job.h"
#include "engine/stage/s3_bucket.h"

namespace rowmend {

// Lists a watched place once, and pushes the files that are due.
class PlaceScan {
public:
    PlaceScan(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
              const Control& control)
        : m_watch(watch), m_rules(rules), m_news(news), m_workspace(workspace), m_control(control),
          m_isLocal(!isS3Address(toPath(watch.place)))
    {
    }

    void take();

private:
    using FileState = WatchedFile::State;
    using TableSet = std::set<std::pair<QString, QString>>; // Each is a destination and a table.

    void processAll(std::vector<WatchedFile> due);
    // The digest changes whenever a recipe, a destination or the watch's options change.
    QString settingsDigest() const;
    bool isDue(const WatchedFile& file) const;
    static bool isToRetry(const WatchedFile& file);
    bool isDueNow(const WatchedFile& file) const
    {
        return isDue(file) && (!m_rules.onlyRetries || isToRetry(file));
    }

    // The members and sheets of a file are watched like files, and have its stamp.
    std::vector<WatchedFile> knownPartsOf(const WatchedFile& whole) const;
    // A new recipe may name another sheet.
    bool hasDueParts(const WatchedFile& whole) const;
    // A part that is no longer listed needs nobody, and counts as new if it is listed again.
    void forgetPartsNotIn(const SourceList& sources, const WatchedFile& whole) const;
    // The file itself counts as done once each of its parts is stored, so a crash loses none.
    bool processParts(WatchedFile& whole, const SourceList& sources);
    // All the parts for one table replace it together, also those that have not changed. If a part that may
    // be one of them waits or cannot be read, they all wait.
    bool replaceTogether(const TableSet& tables, std::vector<WatchedFile>& parts);
    PushOptions optionsOf(const WatchedFile& file) const;
    std::vector<WatchedFile> dueFiles(const std::vector<Listed>& listing);
    // Returns whether the file stays unchanged for `patience` times `settle`, and sleeps if little of that
    // time is left. An S3 object is always complete.
    bool waitUntilStable(WatchedFile& file, int patience) const;
    bool isExpected(const OpenedFile& opened) const;
    // Returns why the file must wait for a user, or empty text.
    QString reasonToWait(const OpenedFile& opened, const WatchedFile& file) const;
    // Returns false if the file may still be being written.
    bool process(WatchedFile& file);
    // A part that would replace its table is not pushed. Its destination and table are added to `replaced`.
    bool processTable(WatchedFile& file, TableSet* replaced);
    bool conclude(WatchedFile& file, const Run& run, bool mayAlert);

    const Watch& m_watch;
    const WatchRules& m_rules;
    const WatchNews& m_news;
    const Workspace& m_workspace;
    const Control& m_control;
    bool m_isLocal;
    std::shared_ptr<LogIndexes> m_logIndexes = std::make_shared<LogIndexes>();
    QString m_settings;
    std::map<std::filesystem::path, WatchedFile> m_known;
    std::set<std::filesystem::path> m_listed;
    std::set<QString> m_openRuns;            // No user has delivered or dismissed the files of these runs.
    std::set<std::filesystem::path> m_fresh; // These files were not unfinished at the last scan.
};

} // namespace rowmend

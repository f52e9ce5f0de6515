#include "engine/jobs/snowpipe/pipe_job.h"

#include "engine/jobs/open_source.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/follow_job.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/jobs/snowpipe/staged_copy.h"
#include "engine/jobs/wording/words.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

ObjectName pipeAt(const PipePlace& place, const Link& link)
{
    return place.pipe.isEmpty() ? link.pipeInto(place.place.table.toStdString())
                                : link.requireSnowflake().objectNamed(place.pipe.toStdString());
}

// As this workspace spells it, where that is known.
QString tableOfPipe(const PipePlace& place, const PipeDefinition& pipe, const SnowflakeDialect& sql)
{
    if (!place.place.table.isEmpty()) {
        requirePipeInto(sql, pipe, place.place.table.toStdString());
        return place.place.table;
    }
    return toQt(sql.objectNamed(pipe.table.name) == pipe.table ? lowered(pipe.table.name)
                                                               : pipe.table.dotted());
}

// What is known of one pipe's files, from Snowflake and from the workspace.
class PipeSurvey {
public:
    PipeSurvey(const PipePlace& place, Link& link, const Workspace& workspace)
        : pipe(describePipe(link.requireSnowflake(), pipeAt(place, link))),
          table(tableOfPipe(place, pipe, link.requireSnowflake())),
          handovers(handoversTo(link, table.toStdString(), workspace, true)),
          m_history(historyOf(link.warehouse()->booksOf(table.toStdString()), handovers))
    {
        for (const StagedFile& file :
             pipe.location.empty() ? std::vector<StagedFile>() : filesAt(*link.snowflake(), pipe.location))
            m_staged.emplace(std::filesystem::path(file.name).filename(), file);
        // A COPY of the same file, by whomever, comes later and has the last word.
        for (FileLoad& load : copyHistory(*link.snowflake(), pipe.table)) {
            const std::string path = load.path();
            if (load.isByPipe && (load.pipe.empty() || load.pipe == pipe.pipe.name)) {
                m_latest[path] = std::move(load);
            } else if (const auto earlier = m_latest.find(path); earlier != m_latest.end()) {
                load.file = earlier->second.file;
                earlier->second = std::move(load);
            }
        }
    }

    std::vector<PipeFile> files() const
    {
        std::map<std::string, const Handover*> owners;
        for (const Handover& handover : handovers) {
            for (const std::string& part :
                 handover.isStream() ? std::vector<std::string>() : handover.load.parts)
                owners[part] = &handover;
        }
        std::vector<PipeFile> all;
        for (const auto& [name, load] : m_latest) {
            const auto owner = owners.extract(std::filesystem::path(name).filename());
            all.push_back({load, stateOf(load, owner ? owner.mapped() : nullptr),
                           owner ? owner.mapped()->load.delivery.id : ""});
        }
        for (const auto& [part, owner] : owners) {
            const FileLoad unheardOf{.file = owner->pathInPipe + part,
                                     .status = FileLoad::Status::Skipped,
                                     .time = owner->handedAt,
                                     .firstError = owner->firstError};
            if (owner->isUnderWay() || (owner->state == Handover::State::Skipped &&
                                        std::ranges::count(owner->skippedParts, part) > 0))
                all.push_back({unheardOf,
                               owner->isUnderWay() ? PipeFile::State::Queued : stateOf(unheardOf, owner),
                               owner->load.delivery.id});
        }
        std::ranges::stable_sort(all, [](const PipeFile& a, const PipeFile& b) {
            return std::tie(a.state, b.load.time) < std::tie(b.state, a.load.time);
        });
        return all;
    }

    // Null where it has left the stage.
    const StagedFile* stagedAs(const std::string& file) const
    {
        const auto [first, last] = m_staged.equal_range(std::filesystem::path(file).filename());
        const StagedFile* nearest = nullptr;
        for (auto each = first; each != last; ++each) {
            if (isFileNamed(each->second.name, file) &&
                (nearest == nullptr || each->second.name.size() < nearest->name.size()))
                nearest = &each->second;
        }
        return nearest;
    }

    PipeDefinition pipe;
    QString table;
    std::vector<Handover> handovers;

private:
    bool wasDeliveredSince(const Delivery& source, const QDateTime& time) const
    {
        return std::ranges::any_of(m_history, [&](const Delivery& later) {
            const bool isRelated = later.fingerprint == source.fingerprint || haveOneName(later, source);
            return !later.withdrawn && isRelated &&
                   (later.id == source.id ? later.inBooks : timeStored(toQt(later.stagedAt)) >= time);
        });
    }

    PipeFile::State stateOf(const FileLoad& load, const Handover* owner) const
    {
        using enum PipeFile::State;
        const StagedFile* const staged = stagedAs(load.file);
        const bool isReplaced = owner == nullptr && staged != nullptr &&
                                load.status != FileLoad::Status::Loading && staged->modified > load.time;
        if (!isReplaced && load.status != FileLoad::Status::Skipped)
            return load.status == FileLoad::Status::Loading
                       ? Queued
                       : (load.status == FileLoad::Status::Loaded ? Loaded : PartlyLoaded);
        if (owner != nullptr && owner->stands())
            return owner->state == Handover::State::Booked ? Restaged : Skipped;
        if (owner != nullptr && wasDeliveredSince({.id = owner->load.delivery.id,
                                                   .fingerprint = owner->load.delivery.fingerprint},
                                                  owner->handedAt))
            return Restaged;
        if (owner != nullptr)
            return wasDeliveredSince(owner->load.delivery, owner->handedAt) ? Superseded : Skipped;
        const bool isSettled = wasDeliveredSince({.sourceName = std::filesystem::path(load.file).filename()},
                                                 isReplaced ? staged->modified : load.time);
        return isSettled ? Restaged : (isReplaced ? Ignored : Skipped);
    }

    std::vector<Delivery> m_history;
    std::multimap<std::string, StagedFile> m_staged; // By the last step of their names.
    std::map<std::string, FileLoad> m_latest;        // By their whole paths.
};

} // namespace

PipeOverview pipeOverview(const PipePlace& place, const Workspace& workspace, const Control& control)
{
    PipePlace settled = place;
    if (place.place.table.isEmpty()) {
        const Link link(place.place.destination, workspace, Link::Purpose::Read, control);
        settled.place.table =
            tableOfPipe(place, describePipe(link.requireSnowflake(), pipeAt(place, link)), *link.snowflake());
    }
    followTable(settled.place, Following::Queued, workspace, control);
    Link link(place.place.destination, workspace, Link::Purpose::Read, control);
    const PipeSurvey survey(settled, link, workspace);
    return {survey.pipe, pipeStatus(*link.snowflake(), survey.pipe.pipe), survey.files()};
}

std::vector<PipeDay> usageOfPipe(const PipePlace& place, const Workspace& workspace, const Control& control)
{
    const Link link(place.place.destination, workspace, Link::Purpose::Read, control);
    return pipeUsage(link.requireSnowflake(), pipeAt(place, link));
}

void pausePipe(const PipePlace& place, bool paused, const Workspace& workspace, const Control& control)
{
    const Link link(place.place.destination, workspace, Link::Purpose::Write, control);
    setPipePaused(link.requireSnowflake(), pipeAt(place, link), paused);
}

QString refreshPipe(const PipePlace& place, const Workspace& workspace, const Control& control)
{
    const Link link(place.place.destination, workspace, Link::Purpose::Write, control);
    const SnowflakeDialect& sql = link.requireSnowflake();
    const PipeDefinition pipe = describePipe(sql, pipeAt(place, link));
    const std::vector<StagedFile> staged = filesAt(sql, pipe.location);
    // COPY and pipes keep separate memories, so the pipe would load such a file again.
    QDateTime since;
    for (const FileLoad& load : copyHistory(sql, pipe.table)) {
        const auto file = load.isByPipe || load.loaded == 0
                              ? staged.end()
                              : std::ranges::find_if(staged, [&](const StagedFile& each) {
                                    return isFileNamed(each.name, load.file);
                                });
        if (file != staged.end() && file->modified.daysTo(QDateTime::currentDateTimeUtc()) <= 7)
            since = std::max(since, file->modified.addSecs(1));
    }
    const QString queued = numberText(refreshPipe(sql, pipe.pipe, since));
    if (since.isValid())
        return Words::tr("Files queued: %1. Those staged before %2 were left out, since a COPY has loaded "
                         "some of them.")
            .arg(queued, since.toUTC().toString(Qt::ISODate));
    return Words::tr("Files queued: %1. A refresh reaches back 7 days only, and passes over names that the "
                     "pipe has seen.")
        .arg(queued);
}

std::vector<std::filesystem::path> reviewPipeFile(const PipePlace& place, const std::string& file,
                                                  const Workspace& workspace, const Control& control)
{
    TablePlace table = place.place;
    {
        const File lock = lockPushes(table.destination, workspace, control);
        Link link(table.destination, workspace, Link::Purpose::Write, control);
        PipeSurvey survey(place, link, workspace);
        table.table = survey.table;
        const std::vector<PipeFile> files = survey.files();
        const auto found = std::ranges::find_if(files, [&](const PipeFile& each) {
            return each.needsAPerson() && isFileNamed(each.load.file, file);
        });
        const StagedFile* const staged = found == files.end() ? nullptr : survey.stagedAs(found->load.file);
        const auto owner = std::ranges::find_if(survey.handovers, [&](const Handover& each) {
            return staged != nullptr && each.load.delivery.id == found->deliveryId &&
                   each.state == Handover::State::Skipped;
        });
        // A colleague's part is theirs to rescue: as a file of its own it would not count as that delivery.
        if (staged == nullptr || (owner == survey.handovers.end() && isPartName(staged->name)))
            throw Error(Problem::NoSuchPipeFile, file, survey.pipe.pipe.dotted());
        if (owner == survey.handovers.end())
            return {fetchStagedFile(*staged, survey.pipe.location + found->load.file, table, link, workspace,
                                    control)};
        rescueHandover(*owner, link, workspace, control);
    }
    return saveRejects(table, std::nullopt, {}, workspace, control);
}

} // namespace rowmend

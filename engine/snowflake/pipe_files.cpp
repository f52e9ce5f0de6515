#include "engine/snowflake/pipe_files.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {

PipeSurvey::PipeSurvey(const PipeDefinition& pipe, const std::string& table, const SnowflakeSession& session)
    : m_ingests(session.ingestsInto(table, Ingests::All)),
      m_history(session.history(table, session.warehouse()->logOf(table)))
{
    for (const StagedFile& file :
         pipe.location.empty() ? std::vector<StagedFile>() : filesAt(session.sql(), pipe.location))
        m_staged.emplace(std::filesystem::path(file.name).filename(), file);
    // A later COPY of the same file, by any user, overrides the pipe's result.
    for (FileLoad& load : copyHistory(session.sql(), pipe.table)) {
        const std::string path = load.path();
        if (load.isByPipe && (load.pipe.empty() || load.pipe == pipe.pipe.name)) {
            m_latest[path] = std::move(load);
        } else if (const auto earlier = m_latest.find(path); earlier != m_latest.end()) {
            load.file = earlier->second.file;
            earlier->second = std::move(load);
        }
    }
}

std::vector<PipeFile> PipeSurvey::files() const
{
    std::map<std::string, const PendingIngest*> owners;
    for (const PendingIngest& ingest : m_ingests) {
        for (const std::string& part : ingest.isStream() ? std::vector<std::string>() : ingest.load.parts)
            owners[part] = &ingest;
    }
    std::vector<PipeFile> all;
    for (const auto& [name, load] : m_latest) {
        const auto owner = owners.extract(std::filesystem::path(name).filename());
        all.push_back({load, stateOf(load, owner ? owner.mapped() : nullptr),
                       owner ? owner.mapped()->load.delivery.id : ""});
    }
    for (const auto& [part, owner] : owners) {
        const FileLoad unreported{.file = owner->pathInPipe + part,
                                  .status = FileLoad::Status::Skipped,
                                  .time = owner->startedAt,
                                  .firstError = owner->firstError};
        if (owner->isUnderWay() || (owner->state == PendingIngest::State::Skipped &&
                                    std::ranges::count(owner->skippedParts, part) > 0))
            all.push_back({unreported,
                           owner->isUnderWay() ? PipeFile::State::Queued : stateOf(unreported, owner),
                           owner->load.delivery.id});
    }
    std::ranges::stable_sort(all, [](const PipeFile& a, const PipeFile& b) {
        return std::tie(a.state, b.load.time) < std::tie(b.state, a.load.time);
    });
    return all;
}

const StagedFile* PipeSurvey::stagedAs(const std::string& file) const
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

bool PipeSurvey::wasDeliveredSince(const Delivery& source, const QDateTime& time) const
{
    return std::ranges::any_of(m_history, [&](const Delivery& later) {
        const bool isRelated = later.fingerprint == source.fingerprint || haveOneName(later, source);
        return !later.withdrawn && isRelated &&
               (later.id == source.id ? later.isLogged : timeStored(toQt(later.stagedAt)) >= time);
    });
}

PipeFile::State PipeSurvey::stateOf(const FileLoad& load, const PendingIngest* owner) const
{
    using enum PipeFile::State;
    const StagedFile* const staged = stagedAs(load.file);
    const bool isReplaced = owner == nullptr && staged != nullptr &&
                            load.status != FileLoad::Status::Loading && staged->modified > load.time;
    if (!isReplaced && load.status != FileLoad::Status::Skipped)
        return load.status == FileLoad::Status::Loading
                   ? Queued
                   : (load.status == FileLoad::Status::Loaded ? Loaded : PartlyLoaded);
    if (owner != nullptr && owner->isInEffect())
        return owner->state == PendingIngest::State::Logged ? Restaged : Skipped;
    if (owner != nullptr &&
        wasDeliveredSince({.id = owner->load.delivery.id, .fingerprint = owner->load.delivery.fingerprint},
                          owner->startedAt))
        return Restaged;
    if (owner != nullptr)
        return wasDeliveredSince(owner->load.delivery, owner->startedAt) ? Superseded : Skipped;
    const bool wasDelivered = wasDeliveredSince({.sourceName = std::filesystem::path(load.file).filename()},
                                                isReplaced ? staged->modified : load.time);
    return wasDelivered ? Restaged : (isReplaced ? Ignored : Skipped);
}

} // namespace rowmend

#pragma once

#include "engine/delivery/load_columns.h"
#include "engine/jobs/inspect_job.h"
#include "engine/workspace/run.h"

#include <filesystem>

namespace rowmend {

struct GivenAnswer {
    Answer answer;
    QString title;
};

// Holds a file's settings on the other side of a change, for undo or redo.
struct SettingsStep {
    FileSettings settings;
    std::size_t decisions = 0; // This many decisions were made before the change.
};

// Describes a file in the FileList. Only the GUI thread touches it; jobs get copies of its review.
struct SourceFile {
    enum class Stage : std::uint8_t { Queued, Inspecting, Ready, Failed, Cancelled };

    std::filesystem::path path;
    QString name;
    bool isFromWatch = false; // A watch left the file for the user, so its badge says why.
    qint64 bytes = -1;        // -1 means that the size is unknown.
    Stage stage = Stage::Queued;
    Phase phase = Phase::Inspecting;
    double progress = 0;
    QString failure;

    // The review grows during the inspection. A ready file that is not current may have released it.
    std::optional<Review> review;
    int revision = 0; // It increases whenever lines that were shown may have changed.
    Ledger ledger;
    QString fingerprint;
    Count seen = 0; // A person has seen this many of the quarantined records.
    bool incomplete = false;
    bool hasQuestion = false;
    std::vector<GivenAnswer> answers; // They can be taken back until the settings are replaced.
    std::optional<Run> lastRun;
    FileSettings settings; // They are known once the file is ready.
    Drift drift;           // It compares the file's columns with its recipe's.
    FileStatus status = FileStatus::Clean;
    std::vector<Change> undoable;
    std::vector<Change> redoable;
    std::vector<SettingsStep> earlierSettings;
    std::vector<SettingsStep> laterSettings;
    std::shared_ptr<const Conversions> conversions; // It is null until they are known, or if there are none.

    bool isPending() const { return stage == Stage::Queued || stage == Stage::Inspecting; }
    // Choosing among recipes comes first, because the chosen one may hold the answer.
    bool waitsForAnswer() const
    {
        return stage == Stage::Ready && hasQuestion && settings.ambiguousRecipes.isEmpty();
    }
    // Returns whether the last run delivered the records as they are now.
    bool isDelivered() const { return lastRun && lastRun->delivered() && lastRun->records == ledger.records; }
    // Returns null until the file can be decided on, saved and pushed.
    const Review* finishedReview() const { return stage == Stage::Ready && review ? &*review : nullptr; }
};

using SharedFile = std::shared_ptr<SourceFile>;

} // namespace rowmend

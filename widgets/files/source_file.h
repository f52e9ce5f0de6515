#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/push/load_columns.h"
#include "engine/workspace/run.h"

#include <filesystem>

namespace rowmend {

struct GivenAnswer {
    Answer answer;
    QString title;
};

// A file in the window's list. Only the window's thread touches it; jobs get copies of its review.
struct SourceFile {
    enum class Stage : std::uint8_t { Queued, Inspecting, Ready, Failed, Cancelled };

    std::filesystem::path path;
    QString name;
    bool isFromWatch = false; // A watch left it for a person, so its status tells why.
    qint64 bytes = -1;        // Below nought where it is not known.
    Stage stage = Stage::Queued;
    Phase phase = Phase::Inspecting;
    double progress = 0;
    QString failure;

    // It grows while the file is inspected. A ready file that is not shown may have given its review up.
    std::optional<Review> review;
    int revision = 0; // Goes up whenever lines that were shown may read otherwise.
    Ledger ledger;
    bool incomplete = false;
    bool hasQuestion = false;
    std::vector<GivenAnswer> answers; // These can be taken back, until its settings are replaced.
    std::optional<Run> lastRun;
    Setup setup; // Known once it is ready.
    Drift drift; // From its recipe's columns.
    FileStatus status = FileStatus::Clean;
    std::vector<Change> undoable;
    std::vector<Change> redoable;

    bool isPending() const { return stage == Stage::Queued || stage == Stage::Inspecting; }
    // A choice among recipes comes first, since the chosen one may hold the answer.
    bool waitsForAnswer() const { return stage == Stage::Ready && hasQuestion && setup.rivals.isEmpty(); }
    // Null until it can be decided on, saved and pushed.
    const Review* finishedReview() const { return stage == Stage::Ready && review ? &*review : nullptr; }
};

using SharedFile = std::shared_ptr<SourceFile>;

} // namespace rowmend

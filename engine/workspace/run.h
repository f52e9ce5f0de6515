#pragma once

#include "engine/base/error.h"
#include "engine/heal/ledger.h"

#include <QDateTime>
#include <QStringList>

namespace rowmend {

enum class RunStatus : std::uint8_t {
    Loaded,
    PartlyLoaded, // The table rejected some records.
    Staged,       // The destination has no warehouse.
    Queued,       // A pipe or a channel has the data, and has not reported the outcome.
    AlreadyDelivered,
    Waiting,
    TooBroken,
    Incomplete,
    Failed,
    Cancelled,
    Withdrawn
};

inline constexpr auto runStatusNames = std::to_array<std::string_view>(
    {"loaded", "partly_loaded", "staged", "queued", "already_delivered", "waiting", "too_broken",
     "incomplete", "failed", "cancelled", "withdrawn"});

// Says what a run that did not deliver is waiting for, where its status alone does not.
enum class WaitReason : std::uint8_t { None, Question, Drift };
inline constexpr auto waitReasonNames = std::to_array<std::string_view>({"", "question", "drift"});

struct ColumnDamage {
    QString column;
    Count findings = 0;
};

// Records one attempt to push one file.
struct Run {
    QString runId;
    QString deliveryId; // It is empty if the run made no delivery.
    QDateTime time;     // It is in UTC.
    QString fileName;
    QString location;    // It has the format of Delivery::sourceLocation.
    QString fingerprint; // It is empty if the file could not be read.
    RunStatus status = RunStatus::Failed;
    QString destination;
    QString table;
    QString recipe;
    QString approvedBy;
    QString withdrawnBy;
    QDateTime withdrawnAt; // It is invalid if the time is unknown.
    Count rawLines = 0;
    Count records = 0;
    Count healed = 0;
    Count toReview = 0;
    Count quarantined = 0;
    Count alreadyDelivered = 0; // Earlier runs delivered this many of the records.
    Count sent = 0;             // This counts both loaded and rejected records.
    Count loaded = 0;
    Count rejected = 0;
    Count conflicts = 0; // These records now read differently than when they were delivered.
    Count removed = 0;   // The run replaced this many of the table's rows.
    Count updated = 0;   // `loaded` includes the rows that a merge updated or found unchanged.
    Count unchanged = 0;
    Count duplicates = 0; // These records were skipped, since another with their key stands for them.
    std::array<Count, kindCount> findings{};
    std::array<Count, fateNames.size()> lines{}; // It counts the raw lines by Fate.
    QString error;                               // This message is for the user, and is empty on success.
    // Pairs each sentence of `error` that may quote values with its redacted form.
    std::vector<std::pair<QString, QString>> redactions;
    std::string sourcePath; // It is empty for standard input, and for the runs of a shared log.
    WaitReason waitReason = WaitReason::None;
    Count seen = 0; // A person has seen this many of the quarantined records, and left them out.
    // It says how many held-back and rejected records were left when their table was last read.
    std::optional<Count> waitingRows;
    std::vector<ColumnDamage> damagedColumns; // The most damaged comes first.
    // The members below are not stored.
    QStringList notes; // They tell the user of things such as renamed columns.
    bool isByKey = false;
    bool stopsLaterFiles = false;       // The error limit stops later files if this one fails.
    bool mayHaveSent = false;           // A pipe or a channel may have rows, which cancelling cannot undo.
    std::optional<ErrorCode> errorCode; // It is set if an Error or drift stopped the run.

    void take(const Ledger& ledger)
    {
        rawLines = ledger.rawLines;
        records = ledger.records;
        healed = ledger.healed;
        toReview = ledger.toReview;
        quarantined = ledger.quarantined;
        findings = ledger.findings;
        lines = ledger.lines;
    }
    void setError(const QString& whole, const QString& withoutValues)
    {
        error = whole;
        if (whole != withoutValues)
            redactions.emplace_back(whole, withoutValues);
    }
    // Returns the error without data values, for alerts and the shared log.
    QString sharedError() const
    {
        QString text = error;
        for (const auto& [whole, withoutValues] : redactions)
            text.replace(whole, withoutValues);
        return text;
    }
    Count inserted() const { return loaded - updated - unchanged; }
    Count heldBack() const { return toReview + quarantined; }
    Count allRecords() const { return records + heldBack(); }
    // A healed record that is then rejected counts twice, so the sum is capped.
    Count damaged() const { return std::min(allRecords(), healed + heldBack() + rejected); }
    // Returns whether the file is one that saveRejects() wrote.
    bool isRestage() const
    {
        constexpr qsizetype idAndExtension = 12;
        return fileName.chopped(std::min(idAndExtension, fileName.size())).endsWith(u".rejects.");
    }
    bool didLoad() const { return status == RunStatus::Loaded || status == RunStatus::PartlyLoaded; }
    bool delivered() const
    {
        return didLoad() || status == RunStatus::Staged || status == RunStatus::Queued ||
               status == RunStatus::AlreadyDelivered;
    }
};

inline const QString& feedOf(const Run& run)
{
    return run.recipe.isEmpty() ? run.table : run.recipe;
}

} // namespace rowmend

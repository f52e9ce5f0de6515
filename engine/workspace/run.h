#pragma once

#include "engine/heal/ledger.h"
#include "engine/text/error.h"

#include <QDateTime>
#include <QStringList>

namespace rowmend {

enum class RunStatus : std::uint8_t {
    Loaded,
    PartlyLoaded, // The table would not take some records.
    Staged,       // There is no warehouse.
    Queued,       // A pipe or a channel has it, and has not said how it ended.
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

// One attempt to push one file.
struct Run {
    QString runId;
    QString deliveryId; // Empty where it never came to a delivery.
    QDateTime time;     // UTC.
    QString fileName;
    QString location;    // As Delivery::sourceLocation.
    QString fingerprint; // Empty where the file could not be read.
    RunStatus status = RunStatus::Failed;
    QString destination;
    QString table;
    QString recipe; // Empty for none.
    QString approvedBy;
    QString withdrawnBy;
    QDateTime withdrawnAt; // Not valid where that is not known.
    Count rawLines = 0;
    Count records = 0;
    Count healed = 0;
    Count toReview = 0;
    Count quarantined = 0;
    Count alreadyDelivered = 0; // Of its records, by earlier runs.
    Count sent = 0;             // Loaded and rejected.
    Count loaded = 0;
    Count rejected = 0;
    Count conflicts = 0; // Records that now read otherwise than when they were delivered.
    Count removed = 0;   // The rows of the table that it replaced.
    std::array<Count, kindCount> findings{};
    std::array<Count, fateNames.size()> lines{}; // Raw lines by Fate.
    QString error;                               // A sentence for the user; empty where all went well.
    // The sentences of `error` that may quote values, each with the one that others get in its place.
    std::vector<std::pair<QString, QString>> redactions;
    QStringList notes; // For whoever pushed, such as columns that were renamed. They are not stored.
    bool stopsLaterFiles = false;   // If it fails, by its error limit. Not stored either.
    bool mayHaveSent = false;       // Through a pipe or a channel, which no cancelling undoes. Nor is this.
    std::optional<Problem> problem; // What stopped it, if that was an Error or drift. Nor is this.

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
    // For alerts and the shared log.
    QString sharedError() const
    {
        QString text = error;
        for (const auto& [whole, withoutValues] : redactions)
            text.replace(whole, withoutValues);
        return text;
    }
    Count heldBack() const { return toReview + quarantined; }
    bool didLoad() const { return status == RunStatus::Loaded || status == RunStatus::PartlyLoaded; }
    bool delivered() const
    {
        return didLoad() || status == RunStatus::Staged || status == RunStatus::Queued ||
               status == RunStatus::AlreadyDelivered;
    }
};

} // namespace rowmend

#pragma once

#include "engine/warehouse/byte_ranges.h"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace rowmend {

// The last four columns of every part, and of every table that Rowmend creates.
inline constexpr auto provenanceColumns =
    std::to_array<std::string_view>({"_source_file", "_source_line", "_delivery_id", "_staged_at"});

// In place of a digest of readings: they were read in a copy of the held-back records.
inline constexpr std::string_view readInCopy = "held";

// The whole name of each column whose name in the table had to be cut, by that shorter name.
using ShortenedColumns = std::map<std::string, std::string>;

inline constexpr std::string_view watchRootEnd = "/./";

// Byte ranges of one source, bound for one table.
struct Delivery {
    std::string id;
    std::string table;
    std::string sourceName;
    // The watched folder, "/./", the folder below it and the archive's name, as in "/in/./north/march.zip".
    // The folders or the archive may be missing.
    std::string sourceLocation;
    std::string fingerprint;
    ByteOffset textBytes = 0;
    std::string grewFrom; // The fingerprints of earlier, shorter forms of the source, with spaces between.
    ByteRanges ranges;
    std::string readings; // A digest of how those ranges were read.
    Count records = 0;    // Sent, so the rejected ones too.
    Count rejected = 0;
    Count held = 0;       // Lines that the SQL healer left for the desktop.
    std::string stagedAt; // ISO 8601, in UTC.
    std::string runId;
    bool withdrawn = false;
    std::string withdrawnAt; // Empty where the table was dropped.
    std::string withdrawnBy;
    ShortenedColumns shortenedColumns;
    bool hasProvenance = true; // Its rows carry its id.
    bool inBooks = true;       // False until a pipe's or a channel's is entered, and under a renamed table.
    bool isUnderWay = false;   // Such a one may not have arrived yet.

    Count rows() const { return records - rejected; }
};

// Returns a path such as "north/march.zip/orders.csv".
std::string sourcePath(std::string_view location, const std::string& name);

// Neither compressing a file nor a mark such as "(1)", "copy", "_v2" or "final" gives it a new name.
// Another archive does, and so does another folder of the same watch.
bool haveOneName(const Delivery& a, const Delivery& b);
// Whether both are known to come from one folder.
bool haveOneFolder(const Delivery& a, const Delivery& b);

} // namespace rowmend

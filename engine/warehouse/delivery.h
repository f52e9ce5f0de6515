#pragma once

#include "engine/warehouse/byte_ranges.h"

#include <array>
#include <map>
#include <string>

namespace rowmend {

// These columns end every table that Rowmend creates, and every part, under Provenance::Columns.
inline constexpr auto provenanceColumns =
    std::to_array<std::string_view>({"_source_file", "_source_line", "_delivery_id", "_staged_at"});

// Delivery::readDigest has this value if the records were loaded from a copy of held-back records.
inline constexpr std::string_view readInCopy = "held";

// Maps each column name that had to be truncated to its full name.
using ShortenedColumns = std::map<std::string, std::string>;

inline constexpr std::string_view watchRootEnd = "/./";

// A delivery is a set of byte ranges of one source file, sent to one table.
struct Delivery {
    std::string id;
    std::string table;
    std::string sourceName;
    // The format is the watched folder, "/./", the subfolder and the archive's name, as in
    // "/in/./north/march.zip". The folders or the archive may be missing.
    std::string sourceLocation;
    std::string fingerprint;
    ByteOffset textBytes = 0;
    std::string grewFrom; // It lists the fingerprints of shorter versions of the file, separated by spaces.
    ByteRanges ranges;
    std::string readDigest; // It changes if the same ranges are parsed or repaired differently.
    Count records = 0;      // This counts all records sent, including rejected ones.
    Count rejected = 0;
    Count held = 0;       // This counts the lines that the SQL healer held for review.
    std::string stagedAt; // The format is ISO 8601, in UTC.
    std::string runId;
    bool withdrawn = false;
    std::string withdrawnAt; // It is empty if the table was dropped.
    std::string withdrawnBy;
    ShortenedColumns shortenedColumns;
    bool hasProvenance = true; // The table's rows carry this delivery's id.
    bool isLogged = true;    // It is false for a pending ingest, and for a delivery found in a renamed table.
    bool isUnderWay = false; // A pipe or a channel may not have loaded it yet.

    Count rows() const { return records - rejected; }
};

// Returns a path such as "north/march.zip/orders.csv".
std::string sourcePath(std::string_view location, const std::string& name);

// Returns whether two sources count as the same file name. It ignores .gz and suffixes such as "(1)", "copy",
// "_v2" or "final". Files in different archives, or in different folders of one watch, do not match.
bool haveOneName(const Delivery& a, const Delivery& b);
// Returns whether both sources are known to come from the same folder.
bool haveOneFolder(const Delivery& a, const Delivery& b);

} // namespace rowmend

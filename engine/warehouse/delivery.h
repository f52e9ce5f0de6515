#pragma once

#include "engine/warehouse/byte_ranges.h"

#include <array>
#include <map>
#include <set>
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

// Describes the columns that Rowmend made with a type, or added to a table. The names are in lower case.
struct OwnColumns {
    std::map<std::string, std::string> types; // Each is in the words of ColumnType.
    std::set<std::string> added;
    std::map<std::string, std::string> units; // Each is a currency, "%", or empty for bare numbers.
    std::set<std::string> key;
    // It pairs a column with each type that it had before it was widened. Only the delivery log fills it in.
    std::set<std::pair<std::string, std::string>> formerTypes;
};

struct Delivery;

// Says how a load by key met the table's rows.
struct MergeOutcome {
    Count ownRows = 0; // This many rows carried the delivery's id after the load.
    Count updated = 0;
    Count unchanged = 0;
    Count skipped = 0; // These records differed from the table's rows, which were kept.
    std::map<std::string, Count> overwritten; // It counts the updated rows by their earlier delivery.
    std::set<std::string> reliesOn;           // The unchanged rows belong to these deliveries.
    std::set<std::string> formerIds;          // The same records were merged before under these ids.

    // Inherits the rows and the ties of an earlier delivery of the same records.
    void takeOver(const Delivery& former);
};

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
    OwnColumns ownColumns;   // This delivery made or widened them.
    std::optional<MergeOutcome> merge;
    Count overwrittenRows = 0; // Later merges have updated this many of its rows.

    // Returns how many of the table's rows should carry this delivery's id.
    Count rows() const { return (merge ? merge->ownRows : records - rejected) - overwrittenRows; }
};

// Returns a path such as "north/march.zip/orders.csv".
std::string sourcePath(std::string_view location, const std::string& name);

// Tells whether two sources count as the same file name. It ignores .gz and suffixes such as "(1)", "copy",
// "_v2" or "final". Files in different archives, or in different folders of one watch, do not match.
// Neither do different sheets or sections. A name without one matches any.
class ComparableName {
public:
    explicit ComparableName(const Delivery& source);

    bool matches(const ComparableName& other) const;
    // Names that match have the same key.
    const std::string& key() const { return m_file; }

private:
    std::string m_file;
    std::string m_folderInArchive;
    std::string m_sheet;
    std::size_t m_section = 0;
    std::string m_root;
    std::string m_folder;
    std::string m_archive;
};

inline bool haveOneName(const Delivery& a, const Delivery& b)
{
    return ComparableName(a).matches(ComparableName(b));
}
// Returns whether both sources are known to come from the same folder.
bool haveOneFolder(const Delivery& a, const Delivery& b);

} // namespace rowmend

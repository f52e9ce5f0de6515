#pragma once

#include "engine/base/output_file.h"
#include "engine/text/text.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/recipe.h"

// Rejected rows are exported as an ordinary delimited file with a header. Beside it, FILE.origins.json maps
// each line to its rejected row and to that row's source.
namespace rowmend {

struct RejectOrigin {
    std::string id;
    std::string file;
    LineNumber line = 0;  // This is the line number in `file`.
    LineNumber first = 0; // This is the first line in the file of rejected rows.
    Count lines = 1;
    std::string digest;
    bool wasHeldBack = false;

    // `raw` holds the row's current lines.
    bool isEdited(std::string_view raw) const;
};

struct RejectOrigins {
    Recipe settings; // It includes the destination and the table that the rows go back to.
    std::vector<RejectOrigin> rejects;
    Count lines = 0;
    // It is set if the lines were held back from this source, and never sent. Their ids are then byte ranges.
    std::optional<Delivery> source;

    // Returns null for a header line.
    const RejectOrigin* at(LineNumber line) const;
};

// Writes a file of rejected rows and its origins, row by row. Neither appears before commit().
class RejectFileWriter {
public:
    // All the rejects must share `settings`.
    RejectFileWriter(const std::filesystem::path& path, const Recipe& settings,
                     const std::optional<Delivery>& source);

    void add(const Reject& reject);
    void commit();

private:
    void flush();

    OutputFile m_rowsFile;
    OutputFile m_originsFile;
    std::string m_header;
    std::string m_rows;
    char m_delimiter;
    bool m_wasWhole = false; // The last row was one line with a field for each column.
    std::string m_origins;
    Count m_lines = 1;
    // This is the source file and line that would follow the last row.
    std::optional<std::pair<std::string, LineNumber>> m_nextInSource;
};

bool hasRejectOrigins(const std::filesystem::path& path);
// Returns null unless the path is a file of rejected rows.
std::shared_ptr<const RejectOrigins> loadRejectOrigins(const std::filesystem::path& path);

// Throws if lines were added, removed or moved. Editing a line in place is allowed.
void requireLinesInPlace(const RejectOrigins& origins, const Text& text);

} // namespace rowmend

#pragma once

#include "engine/text/output_file.h"
#include "engine/text/text.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/recipe.h"

// Rejected rows as a file that opens like any other: a header, and the rows as they were. Beside it,
// FILE.origins.json says which rejected row each line is, and where that came from.
namespace rowmend {

struct RejectOrigin {
    std::string id;
    std::string file;
    LineNumber line = 0;  // In that file.
    LineNumber first = 0; // In this one.
    Count lines = 1;
    std::string digest;
    bool wasHeldBack = false;

    // `raw` is its lines as they are now.
    bool isEdited(std::string_view raw) const;
};

struct RejectOrigins {
    Recipe settings; // With the destination and the table that they go back to.
    std::vector<RejectOrigin> rejects;
    Count lines = 0;
    // Set where the lines were never sent, but held back from this source. Their ids are their ranges in it.
    std::optional<Delivery> source;

    // Null for the header.
    const RejectOrigin* at(LineNumber line) const;
};

// Writes a file of rejected rows and its origins, row by row. Neither appears before commit().
class RejectFileWriter {
public:
    // The rejects all have these settings.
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
    std::string m_origins;
    Count m_lines = 1;
    std::optional<std::pair<std::string, LineNumber>>
        m_nextInSource; // The file and the line that would follow the last row.
};

bool hasRejectOrigins(const std::filesystem::path& path);
// Null for any other file.
std::shared_ptr<const RejectOrigins> loadRejectOrigins(const std::filesystem::path& path);

// Its lines may have been edited, but not added, removed or moved.
void requireLinesInPlace(const RejectOrigins& origins, const Text& text);

} // namespace rowmend

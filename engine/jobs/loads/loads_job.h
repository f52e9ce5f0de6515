#pragma once

#include "engine/warehouse/header_rows.h"
#include "engine/workspace/destinations.h"

#include <filesystem>

// What has been loaded into a destination, and the ways back from there.
namespace rowmend {

// Connects to its warehouse and its stage, changes nothing, and says what it found. `secret` stands in for
// the stored one.
QString testDestination(const Destination& destination, const Workspace& workspace, const Control& control,
                        const std::optional<std::string>& secret = {});

struct TablePlace {
    QString destination;
    QString table;
};

// Those that have had deliveries or rejects, from anyone where the warehouse knows.
QStringList loadedTables(const QString& destination, const Workspace& workspace, const Control& control);

// So that errors which differ only in a value read alike.
std::string withoutQuotedValues(const std::string& error);

// Rejected rows with one cause.
struct RejectGroup {
    std::string code;
    std::string error; // Less the values that it quotes.
    std::string column;
    Count count = 0;
    std::vector<Reject> examples;
};

struct TableLoads {
    std::vector<Delivery> deliveries; // Oldest first.
    std::vector<RejectGroup> rejects; // Still open or held back, the most frequent first.
    bool isSnowflake = false;
    bool stagesOnly = false;
    bool canDropTable = false; // Its deliveries are all withdrawn, and it is empty and as Rowmend made it.
    LoadWay way = LoadWay::Copy;
};

// It also corrects the audit by what the warehouse says.
TableLoads loadsOf(const TablePlace& place, const Workspace& workspace, const Control& control);

// Deletes the delivery's rows, and those restaged from it, so that its file can be pushed again. Ask first.
// Gives their number.
Count withdrawDelivery(const TablePlace& place, const QString& deliveryId, const Workspace& workspace,
                       const Control& control);

// Drops a table that is empty and as Rowmend made it, and throws for any other. Ask first.
void dropEmptyTable(const TablePlace& place, const Workspace& workspace, const Control& control);

// Someone else's load into Snowflake.
struct ForeignLoad {
    enum class Source : std::uint8_t { Copy, Pipe, ErrorTable };

    Source source = Source::Copy;
    QString name;          // The COPY's query id, or the pipe.
    std::string delimiter; // Of its files. Empty to detect it.
};

// `twin` counts the same record in the same file, from 1.
std::string foreignRejectId(const std::string& table, const std::string& file, const std::string& record,
                            int twin);

// Adds its rejected rows to the table's, each once however often they are fetched. Gives the number of new
// ones.
Count fetchForeignRejects(const TablePlace& place, const ForeignLoad& load, const Workspace& workspace,
                          const Control& control);

// Writes the open rejects, or those of one group, as files to review; pushing such a file restages it. There
// are several where the rows have different columns. An empty folder is the workspace's own.
std::vector<std::filesystem::path> saveRejects(const TablePlace& place,
                                               const std::optional<RejectGroup>& only,
                                               const std::filesystem::path& folder,
                                               const Workspace& workspace, const Control& control);

// Finds them and, if asked to, deletes them.
HeaderRows headerRowsIn(const TablePlace& place, bool remove, const Workspace& workspace,
                        const Control& control);

} // namespace rowmend

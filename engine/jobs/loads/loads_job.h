#pragma once

#include "engine/warehouse/header_rows.h"
#include "engine/workspace/destinations.h"

#include <filesystem>

// Shows what has been loaded into a destination, and undoes or repairs loads.
namespace rowmend {

class DestinationSession;

struct DestinationTables {
    QStringList all;
    // These have deliveries or rejected rows, including other users' if the warehouse logs them.
    QStringList loaded;
};

// Both lists are sorted.
DestinationTables tablesOf(const QString& destination, const Workspace& workspace, const Control& control);

// Groups the rejected rows that have one cause.
struct RejectGroup {
    std::string code;
    std::string error; // The quoted values are removed from it.
    std::string column;
    Count count = 0;
    std::vector<Reject> examples;
};

struct TableLoads {
    std::vector<Delivery> deliveries; // The oldest comes first.
    std::vector<RejectGroup> rejects; // These are open or held back. The most frequent comes first.
    QString sqlName;                  // It names the table in SQL, and is empty if there is no such table.
    bool isSnowflake = false;
    bool stagesOnly = false;
    bool canDropTable = false; // All deliveries are withdrawn, and the table is empty and unaltered.
    LoadMethod method = LoadMethod::Copy;
};

// Also updates the stored runs from the delivery log.
TableLoads loadsOf(const TableRef& ref, const Workspace& workspace, const Control& control);

// Says where a row of a table came from.
struct RowOrigin {
    QString fileName;
    QString fingerprint;        // It is empty if no delivery is known for the row.
    std::filesystem::path path; // It is empty if this workspace has not pushed the file, or it is gone.
};

// `deliveryId` and `fileName` are the row's provenance.
RowOrigin originOfRow(const std::vector<Delivery>& deliveries, const std::string& deliveryId,
                      const std::string& fileName, const Workspace& workspace);

// Deletes the delivery's rows, including restaged ones, and returns their number. Ask the user first.
Count withdrawDelivery(const TableRef& ref, const QString& deliveryId, const Workspace& workspace,
                       const Control& control);

// Throws unless the table is empty and as Rowmend created it. Ask the user first.
void dropEmptyTable(const TableRef& ref, const Workspace& workspace, const Control& control);

// Writes the open rejected rows, or one group of them, to files for review; pushing such a file restages it.
// Rows with different columns go to different files. An empty `folder` means the workspace's own.
std::vector<std::filesystem::path> saveRejects(const TableRef& ref, const std::optional<RejectGroup>& only,
                                               const std::filesystem::path& folder,
                                               const Workspace& workspace, const Control& control);

enum class HeaderRowAction : std::uint8_t { Find, Remove };
// Finds the table's rows that are copies of a header, and deletes them if `remove` is set.
HeaderRows headerRowsIn(const TableRef& ref, HeaderRowAction action, const Workspace& workspace,
                        const Control& control);

} // namespace rowmend

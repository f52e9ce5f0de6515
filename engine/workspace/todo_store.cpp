#include "engine/workspace/todo_store.h"

#include "engine/workspace/database.h"

namespace rowmend {

std::set<QString> loadDismissedItems(const Workspace& workspace)
{
    std::set<QString> ids;
    forEachRow(workspace, "SELECT item_id FROM dismissed_items", {},
               [&](const QSqlQuery& row) { ids.insert(row.value(0).toString()); });
    return ids;
}

void saveDismissedItem(const Workspace& workspace, const QString& id)
{
    Database(workspace, Database::Access::Write)
        .run("INSERT OR IGNORE INTO dismissed_items VALUES (?)", {id});
}

} // namespace rowmend

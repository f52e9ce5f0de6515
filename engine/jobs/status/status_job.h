#pragma once

#include "engine/jobs/watch/feeds_job.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/todo_store.h"

// Lists all that waits for a person. It reads only the workspace, and connects to nothing.
namespace rowmend {

struct TodoItem {
    QString id;
    TodoKind kind = TodoKind::Failed;
    QString title;   // It names the state in a few words.
    QString subject; // It names a file or a feed.
    QString reason;
    QDateTime time;
    std::filesystem::path path; // It is empty unless the file can be opened.
    TableRef place;
    std::optional<AlertKind> alert;
};

enum class AlertState : std::uint8_t { Open, Resolved, Dismissed, FileGone };
inline constexpr auto alertStateNames =
    std::to_array<std::string_view>({"open", "resolved", "dismissed", "file_gone"});

struct Status {
    std::vector<TodoItem> items;               // The newest comes first.
    std::map<QString, AlertState> alertStates; // The keys are the ids of Feeds::alerts.
};

Status readStatus(const Feeds& feeds, const Workspace& workspace);

// Takes the item off the list for good. A watch leaves its file alone until that changes.
void dismiss(const TodoItem& item, const Workspace& workspace);

QString todoKindTitle(TodoKind kind);
QString alertStateTitle(AlertState state);

} // namespace rowmend

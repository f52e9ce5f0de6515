#pragma once

#include "engine/workspace/workspace.h"

#include <array>
#include <set>

// Stores which items the user has taken off the to-do list.
namespace rowmend {

enum class TodoKind : std::uint8_t { Question, ToReview, Drift, Waiting, RejectedRows, Failed, Alert };
inline constexpr auto todoKindNames = std::to_array<std::string_view>(
    {"question", "to_review", "drift", "waiting", "rejected_rows", "failed", "alert"});

std::set<QString> loadDismissedItems(const Workspace& workspace);
void saveDismissedItem(const Workspace& workspace, const QString& id);

} // namespace rowmend

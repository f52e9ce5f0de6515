#pragma once

#include "engine/warehouse/load.h"

namespace rowmend {

// Inserts a batch through the database's own bulk interface, and returns the number of rows that it took. If
// the database refuses anything, it leaves the table as it was and returns std::nullopt.
using InsertBatch = std::function<std::optional<Count>(const std::shared_ptr<const RowBatch>&)>;

// Inserts the rows in batches, and returns how many the database took. The first batch
// that is refused, and every row after it, goes to `fallback`, which can tell which rows are at fault.
Count insertInBulk(const RowSource& rows, const InsertBatch& insert, const RowSink& fallback);

} // namespace rowmend

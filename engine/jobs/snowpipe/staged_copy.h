#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/push/link.h"
#include "engine/warehouse/snowflake/pipe.h"

namespace rowmend {

// Copies a staged file into the workspace under its own name, set up to be pushed to that table. `location`
// is the file as Snowflake's SQL names it.
std::filesystem::path fetchStagedFile(const StagedFile& file, const std::string& location,
                                      const TablePlace& table, const Link& link, const Workspace& workspace,
                                      const Control& control);

} // namespace rowmend

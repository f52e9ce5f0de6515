#pragma once

#include "engine/snowflake/client/snowflake_dialect.h"
#include "engine/stage/stage.h"

namespace rowmend {

// `location` is "@stage/path/".
std::unique_ptr<Stage> snowflakeStage(const SnowflakeDialect& sql, std::string location,
                                      const Control& control);

// No pipe can read the user's own stage.
inline constexpr const char* userStage = "@~/rowmend/";
std::string userStageFolder(const std::string& table);

void getStagedFile(const SnowflakeDialect& sql, const std::string& location,
                   const std::filesystem::path& folder);

} // namespace rowmend

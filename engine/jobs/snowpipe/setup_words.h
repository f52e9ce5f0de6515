#pragma once

#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/books.h"
#include "engine/warehouse/snowflake/snowflake_dialect.h"
#include "engine/workspace/recipe.h"

// The parts of the set-up scripts that are more than a name.
namespace rowmend {

// What the role may do: read and list these places, and nothing else.
QString permissionPolicy(const std::vector<S3Url>& places, const std::string& kmsKey);
// Who may assume it: Snowflake's own IAM user, with the integration's external id.
QString trustPolicy();
// Snowflake's weekdays are 0 to 6, where cron also has 7 for Sunday.
std::string withSundayAsZero(const QString& cron);

// For heal-file.sql. Throws where SQL cannot follow the recipe.
SqlWords healingWords(const SnowflakeDialect& sql, const Books& books, const Load& load, const Recipe& recipe,
                      const PushOptions& options, const std::string& inbox);

} // namespace rowmend

#pragma once

#include "engine/snowflake/client/snowflake_dialect.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/delivery_log.h"
#include "engine/workspace/recipe.h"

// Builds the policies and SQL fragments that go into the set-up scripts.
namespace rowmend {

// Returns the IAM policy that lets the role read and list these places, and nothing else.
QString permissionPolicy(const std::vector<S3Url>& places, const std::string& kmsKey);
// Returns the IAM policy that lets Snowflake's user assume the role, with the integration's external id.
QString trustPolicy();
// Snowflake's weekdays are 0 to 6, but cron also has 7 for Sunday.
std::string withSundayAsZero(const QString& cron);

// Returns the placeholder values for heal-file.sql. Throws if the SQL healer does not support the recipe.
SqlFragments healingPlaceholders(const SnowflakeDialect& sql, const DeliveryLog& log, const Load& load,
                                 const Recipe& recipe, const PushOptions& options, const std::string& inbox);

} // namespace rowmend

#pragma once

#include "engine/warehouse/odbc.h"

namespace rowmend {

// Adds TLS and the time limits, where neither the connection string nor its data source sets them.
OdbcLogin withSafeDefaults(OdbcLogin login);

} // namespace rowmend

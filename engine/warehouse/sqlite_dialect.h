#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What SQLite and its ODBC driver ask of names and connections.
namespace rowmend::sqlite {

inline constexpr std::size_t mostColumns = 2000;

// Throws DriverMissing where no SQLite 3 driver is installed.
std::string connectionString(const std::filesystem::path& database);

std::string quoted(std::string_view name);
bool isLegalTableName(std::string_view name);
// Legal, unique names for a file's columns, changed as little as can be.
std::vector<std::string> columnNames(const std::vector<std::string>& names);

} // namespace rowmend::sqlite

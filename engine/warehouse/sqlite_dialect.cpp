#include "engine/warehouse/sqlite_dialect.h"

#include "engine/dialect/header_names.h"
#include "engine/text/ascii.h"
#include "engine/text/error.h"
#include "engine/warehouse/delivery.h"
#include "engine/warehouse/odbc.h"

#include <QByteArray>

#include <set>

namespace rowmend::sqlite {
namespace {

bool isControl(char c)
{
    return static_cast<unsigned char>(c) < ' ';
}

} // namespace

std::string connectionString(const std::filesystem::path& database)
{
    const std::vector<std::string> drivers = installedOdbcDrivers();
    const auto driver = std::ranges::find_if(
        drivers, [](const std::string& name) { return contains(lowered(name), "sqlite3"); });
    if (driver == drivers.end())
        throw Error(Problem::DriverMissing, database);
    // The driver knows no quoting, so a semicolon in the path can only be written as part of a URI.
    const std::string path = std::filesystem::absolute(database);
    const std::string name =
        contains(path, ';') ? "file:" + QByteArray::fromStdString(path).toPercentEncoding("/").toStdString()
                            : path;
    return "Driver=" + *driver + ";Database=" + name + ";Timeout=30000;SyncPragma=FULL;BigInt=1";
}

std::string quoted(std::string_view name)
{
    std::string result = "\"";
    for (const char c : name)
        result.append(c == '"' ? 2 : 1, c);
    return result + '"';
}

bool isLegalTableName(std::string_view name)
{
    constexpr std::size_t longest = 200;
    const std::string folded = lowered(name);
    return !trimmed(name).empty() && name.size() <= longest && std::ranges::none_of(name, isControl) &&
           !folded.starts_with("sqlite_") && !folded.starts_with("_rowmend");
}

std::vector<std::string> columnNames(const std::vector<std::string>& names)
{
    std::vector<std::string> result;
    std::set<std::string> wanted;
    for (std::string name : names) {
        std::ranges::replace_if(name, isControl, ' ');
        result.emplace_back(trimmed(name).empty() ? madeUpName(result.size()) : std::string(trimmed(name)));
        wanted.insert(lowered(result.back()));
    }
    std::set<std::string> taken(provenanceColumns.begin(), provenanceColumns.end());
    for (std::string& name : result) {
        const std::string base = name;
        for (int number = 2;
             taken.contains(lowered(name)) || (name != base && wanted.contains(lowered(name))); ++number)
            name = base + "_" + std::to_string(number);
        taken.insert(lowered(name));
    }
    return result;
}

} // namespace rowmend::sqlite

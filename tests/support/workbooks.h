#pragma once

#include <map>
#include <string>

// Builds archives and workbooks in memory, without any of the engine's code.
namespace rowmend::test {

std::string zipped(const std::map<std::string, std::string>& members);

struct WorkbookParts {
    std::map<std::string, std::string> sheets; // Each has the XML inside <worksheet>.
    std::string strings;                       // This is the XML inside <sst>.
    std::string styles;                        // This is the XML inside <styleSheet>.
    std::string properties;                    // This XML goes before <sheets>.
};

std::map<std::string, std::string> xlsxMembers(const WorkbookParts& parts);
inline std::string xlsx(const WorkbookParts& parts)
{
    return zipped(xlsxMembers(parts));
}
// Returns <sheetData> with a text cell for each value between commas.
std::string sheetOfCsv(const std::string& csv);

// Returns a compound file with that one stream.
std::string compoundFile(const std::string& name, std::string_view stream);

} // namespace rowmend::test

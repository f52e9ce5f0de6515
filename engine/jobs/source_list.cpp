#include "engine/jobs/source_list.h"

#include "engine/jobs/open_source.h"
#include "engine/jobs/recipe_job.h"

#include <set>

namespace rowmend {
namespace {

namespace fs = std::filesystem;

// Returns the members or sheets that the flags or the file's recipes name.
std::set<std::string> namesInSettings(std::string OpenOptions::* option, const fs::path& path,
                                      const ReadRequest& request, const Workspace& workspace)
{
    if (!(request.options.open.*option).empty())
        return {request.options.open.*option};
    std::set<std::string> names;
    for (const Recipe& recipe : recipesByName(path, request, workspace))
        names.insert(recipe.reading.open.*option);
    names.erase("");
    return names;
}

std::vector<fs::path> sheetsOf(const fs::path& path, const std::vector<Sheet>& sheets,
                               const ReadRequest& request, SheetsWanted wanted, const Workspace& workspace)
{
    std::vector<fs::path> paths;
    const std::set<std::string> named = namesInSettings(&OpenOptions::sheet, path, request, workspace);
    for (const std::string& name : named)
        paths.emplace_back(withSheet(path, name));
    for (const Sheet& sheet : sheets) {
        if (named.empty() && wanted == SheetsWanted::All && !sheet.isHidden)
            paths.emplace_back(withSheet(path, sheet.name));
    }
    return paths;
}

std::vector<fs::path> membersOf(const fs::path& path, const std::vector<std::string>& members,
                                const ReadRequest& request, SheetsWanted wanted, const Workspace& workspace,
                                const Control& control)
{
    const std::set<std::string> named = namesInSettings(&OpenOptions::member, path, request, workspace);
    if (named.size() == 1)
        return {};
    std::vector<fs::path> paths;
    for (const std::string& name : named.empty() ? members : std::vector(named.begin(), named.end())) {
        const fs::path member = path.native() + '/' + name;
        if (hasWorkbookExtension(member))
            std::ranges::move(listSources(member, request, wanted, workspace, control).paths,
                              std::back_inserter(paths));
        else
            paths.push_back(member);
    }
    return paths;
}

} // namespace

SourceList listSources(const fs::path& path, const ReadRequest& request, SheetsWanted wanted,
                       const Workspace& workspace, const Control& control)
{
    if (!splitAddress(path).sheet.empty())
        return {{path}};
    try {
        const Contents contents = contentsOf(path, workspace, control);
        std::vector<fs::path> paths;
        if (!contents.sheets.empty())
            paths = sheetsOf(path, contents.sheets, request, wanted, workspace);
        else if (!contents.members.empty())
            paths = membersOf(path, contents.members, request, wanted, workspace, control);
        return {paths.size() > 1 ? std::move(paths) : std::vector{path}, contents.archive};
    } catch (const Error&) {
        return {{path}}; // Opening it will report the error.
    }
}

} // namespace rowmend

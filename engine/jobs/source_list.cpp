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

SourceList sheetsOf(const fs::path& path, const std::vector<Sheet>& sheets, const ReadRequest& request,
                    SheetsWanted wanted, const Workspace& workspace)
{
    const std::set<std::string> named = namesInSettings(&OpenOptions::sheet, path, request, workspace);
    if (named.size() == 1 || sheets.size() == 1)
        return named.size() > 1 ? SourceList{{withSheet(path, sheets.front().name)}} : SourceList();
    SourceList list;
    for (const Sheet& sheet : sheets) {
        const auto isIt = [&](const std::string& name) {
            return equalIgnoringCase(trimmed(name), trimmed(sheet.name));
        };
        if (wanted == SheetsWanted::OfRecipes && std::ranges::none_of(named, isIt))
            list.leftOut.push_back(sheet.name);
        else
            list.paths.emplace_back(withSheet(path, sheet.name));
        if (wanted == SheetsWanted::All && sheet.isHidden)
            list.hiddenSheets.push_back(list.paths.back());
    }
    return list;
}

SourceList membersOf(const fs::path& path, const Contents& contents, const ReadRequest& request,
                     SheetsWanted wanted, const Workspace& workspace, const Control& control)
{
    std::set<std::string> names = namesInSettings(&OpenOptions::member, path, request, workspace);
    if (names.size() == 1)
        return {};
    if (names.empty())
        names.insert(contents.members.begin(), contents.members.end());
    SourceList list;
    for (const std::string& name : names) {
        const fs::path member = path.native() + '/' + name;
        const SourceList inner = hasWorkbookExtension(member)
                                     ? listSources(member, request, wanted, workspace, control)
                                     : SourceList{{member}};
        std::ranges::copy(inner.paths, std::back_inserter(list.paths));
        std::ranges::copy(inner.hiddenSheets, std::back_inserter(list.hiddenSheets));
        for (const std::string& sheet : inner.leftOut)
            list.leftOut.push_back(withSheet(name, sheet));
    }
    for (const Member& member : contents.archive->members()) {
        if (!names.contains(member.name))
            list.leftOut.push_back(member.name);
    }
    // An archive's only table is read under the archive's own path.
    return list.paths.size() > 1 || (list.paths.size() == 1 && !splitSheet(list.paths.front()).second.empty())
               ? list
               : SourceList();
}

} // namespace

SourceList listSources(const fs::path& path, const ReadRequest& request, SheetsWanted wanted,
                       const Workspace& workspace, const Control& control)
{
    if (!splitAddress(path).sheet.empty())
        return {{path}};
    try {
        const Contents contents = contentsOf(path, workspace, control);
        SourceList list;
        if (!contents.sheets.empty())
            list = sheetsOf(path, contents.sheets, request, wanted, workspace);
        else if (!contents.members.empty())
            list = membersOf(path, contents, request, wanted, workspace, control);
        if (list.paths.empty())
            list = {{path}};
        list.archive = contents.archive;
        return list;
    } catch (const Error&) {
        return {{path}}; // Opening it will report the error.
    }
}

} // namespace rowmend

#include "engine/text/address.h"

#include "engine/base/ascii.h"

#include <array>

namespace rowmend {

bool hasArchiveExtension(const std::filesystem::path& path)
{
    constexpr std::array endings{".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"};
    return std::ranges::any_of(
        endings, [name = lowered(path.native())](const char* ending) { return name.ends_with(ending); });
}

bool hasWorkbookExtension(const std::filesystem::path& path)
{
    return lowered(path.extension().native()).starts_with(".xls");
}

std::string withoutCompression(const std::string& name)
{
    constexpr std::array extensions{".gz", ".bz2", ".xz", ".zst"};
    const std::string extension = lowered(std::filesystem::path(name).extension().native());
    return std::ranges::count(extensions, extension) > 0 ? name.substr(0, name.size() - extension.size())
                                                         : name;
}

std::string withSheet(const std::string& name, const std::string& sheet)
{
    return name + '[' + sheet + ']';
}

std::pair<std::string, std::string> splitSheet(const std::string& name)
{
    const std::size_t open = name.find_last_of("[/");
    if (!name.ends_with(']') || open == std::string::npos || open == 0 || name[open] != '[')
        return {name, {}};
    return {name.substr(0, open), name.substr(open + 1, name.size() - open - 2)};
}

std::string withSection(const std::string& name, std::size_t section)
{
    return section == 0 ? name : withSheet(name, "section" + std::to_string(section));
}

std::pair<std::string, std::size_t> splitSection(const std::string& name)
{
    const auto [rest, mark] = splitSheet(name);
    const std::size_t section = std::strtoul(std::string(afterLast(mark, "section")).c_str(), nullptr, 10);
    return section != 0 && withSection(rest, section) == name ? std::pair(rest, section)
                                                              : std::pair(name, std::size_t{0});
}

Address splitAddress(const std::filesystem::path& path)
{
    const bool isUrl = contains(path.native(), "://");
    if (path == "-" || (!isUrl && stampOf(path)))
        return {path};
    const auto [whole, sheet] = splitSheet(path);
    const auto isFile = [&](const std::filesystem::path& each) {
        return isUrl ? hasArchiveExtension(each) : stampOf(each).value_or(FileStamp()).regular;
    };
    for (std::size_t end = whole.find('/', 1); end < whole.size() - 1; end = whole.find('/', end + 1)) {
        if (isFile(whole.substr(0, end)))
            return {whole.substr(0, end), whole.substr(end + 1), sheet};
    }
    return isUrl || isFile(whole) ? Address{whole, {}, sheet} : Address{path};
}

std::optional<FileStamp> stampOfSource(const std::filesystem::path& path)
{
    return stampOf(splitAddress(path).file);
}

} // namespace rowmend

#pragma once

#include "engine/base/file.h"

// A path may go on into an archive or a workbook, as in march.zip/north/sales.xlsx[Orders]. A member or a
// sheet can then be listed, watched and remembered like any file.
namespace rowmend {

struct Address {
    std::filesystem::path file;
    std::string member;
    std::string sheet;
};

// A path that exists, or that leads into no file, is all `file`. A URL is split by its extensions alone.
Address splitAddress(const std::filesystem::path& path);

bool hasArchiveExtension(const std::filesystem::path& path);
bool hasWorkbookExtension(const std::filesystem::path& path);

// Returns the stamp of the file that the path lies in.
std::optional<FileStamp> stampOfSource(const std::filesystem::path& path);

// Returns the name without an extension such as .gz.
std::string withoutCompression(const std::string& name);

// Appends a mark such as [section2], unless the section is 0.
std::string withSection(const std::string& name, std::size_t section);
// Reverses withSection().
std::pair<std::string, std::size_t> splitSection(const std::string& name);
std::string withSheet(const std::string& name, const std::string& sheet);
// Reverses withSheet(). The second part is empty if the name has no sheet.
std::pair<std::string, std::string> splitSheet(const std::string& name);

} // namespace rowmend

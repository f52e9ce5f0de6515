#pragma once

#include "engine/base/file.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace rowmend {

// A compound file is the container of an xls workbook, and of an encrypted xlsx one.
enum class Packing : std::uint8_t { None, Gzip, OtherCompression, Zip, Tar, CompoundFile };
inline constexpr std::size_t packingHeadBytes = 512;
Packing packingOf(std::string_view head);

enum class Markup : std::uint8_t { None, Html, XmlSpreadsheet };
// `head` is the start of the decoded text. Any other XML counts as HTML, in which no table will be found.
Markup markupOf(std::string_view head);
Markup markupOfFile(const File& file);

// Returns whether the extension is that of a known other format, such as a picture or a Rowmend report.
bool isOtherFormat(const std::filesystem::path& file);

// Throws if the first bytes show a known format that holds no table that Rowmend can read.
void refuseOtherFormats(std::string_view head, const std::string& name);
// Throws if the first bytes are not text in any superset of ASCII.
void refuseBinary(std::string_view head, const std::string& name);

} // namespace rowmend

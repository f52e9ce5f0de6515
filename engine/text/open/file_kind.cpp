#include "engine/text/open/file_kind.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/utf8.h"

#include <array>
#include <numeric>

namespace rowmend {
namespace {

using namespace std::string_view_literals;

struct MagicNumber {
    std::string_view bytes;
    ErrorCode errorCode;
    const char* format;
};

constexpr std::array magicNumbers{
    MagicNumber{"7z\xBC\xAF", TextError::UnsupportedCompression, "7z"},
    MagicNumber{"Rar!\x1A", TextError::UnsupportedCompression, "rar"},
    MagicNumber{"%PDF-", TextError::Binary, "PDF"},
    MagicNumber{"\x89PNG", TextError::Binary, "PNG"},
    MagicNumber{"\xFF\xD8\xFF", TextError::Binary, "JPEG"},
    MagicNumber{"PAR1\x15", TextError::Binary, "Parquet"},
    MagicNumber{"SQLite format 3\0"sv, TextError::Binary, "SQLite"},
    MagicNumber{"\177ELF", TextError::Binary, "ELF"},
};

} // namespace

Packing packingOf(std::string_view head)
{
    const auto hasAt = [&](std::size_t offset, std::string_view bytes) {
        return head.size() > offset && head.substr(offset).starts_with(bytes);
    };
    if (hasAt(257, "ustar\0"sv) || hasAt(257, "ustar  \0"sv))
        return Packing::Tar;
    if (hasAt(0, "\x1F\x8B"))
        return Packing::Gzip;
    if (hasAt(0, "PK\x03\x04") || hasAt(0, "PK\x05\x06"))
        return Packing::Zip;
    if (hasAt(0, "\xD0\xCF\x11\xE0"))
        return Packing::CompoundFile;
    const bool isBzip2 = hasAt(0, "BZh") && (hasAt(4, "1AY&SY") || hasAt(4, "\x17rE8P\x90"));
    // pzstd starts with a frame that decoders skip.
    const bool isZstd = hasAt(0, "\x28\xB5\x2F\xFD") || hasAt(0, "P*M\x18");
    return isBzip2 || isZstd || hasAt(0, "\xFD\x37zXZ") ? Packing::OtherCompression : Packing::None;
}

Markup markupOf(std::string_view head)
{
    // A table's first column name may stand in angle brackets, as in "<DATE>,<OPEN>".
    constexpr std::array openings{"<?xml", "<!doctype", "<html",  "<head",    "<body",
                                  "<meta", "<style",    "<table", "<workbook"};
    const std::string start = lowered(trimmed(head));
    const std::size_t end = start.find_first_of(" \t\r\n>");
    const std::string_view tag = std::string_view(start).substr(0, end);
    const std::size_t close = start.find('>');
    if (!tag.starts_with('<') || close == std::string::npos || contains(",;|\t", start[close + 1]))
        return Markup::None;
    const bool hasTable = contains(start, "<table") && contains(start, "<tr") &&
                          trimmed(start.substr(0, start.find("<table"))).ends_with('>');
    const bool closesItsTag = contains(start, "</" + std::string(tag.substr(1)) + '>');
    const std::string_view afterTag = trimmed(std::string_view(start).substr(close + 1));
    if (std::ranges::find(openings, tag) == openings.end() && !hasTable &&
        !((closesItsTag || tag.starts_with("<!--")) && afterTag.starts_with('<') &&
          isSpace(start[close + 1])))
        return Markup::None;
    const bool isSpreadsheet =
        contains(start, "urn:schemas-microsoft-com:office:spreadsheet") && !contains(start, "<html");
    return isSpreadsheet ? Markup::XmlSpreadsheet : Markup::Html;
}

Markup markupOfFile(const File& file)
{
    const std::string head = file.readAt(0, 8 * kibibyte);
    return markupOf(
        std::string_view(head).substr(head.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
}

bool isOtherFormat(const std::filesystem::path& file)
{
    constexpr std::array extensions{".json", ".jsonl", ".xml", ".html", ".md",   ".pdf",     ".png", ".jpg",
                                    ".jpeg", ".gif",   ".svg", ".doc",  ".docx", ".sqlite",  ".db",  ".toml",
                                    ".ini",  ".yaml",  ".yml", ".py",   ".sh",   ".parquet", ".sql", ".exe"};
    return std::ranges::find(extensions, lowered(file.extension().string())) != extensions.end();
}

void refuseOtherFormats(std::string_view head, const std::string& name)
{
    for (const MagicNumber& magic : magicNumbers) {
        if (head.starts_with(magic.bytes))
            throw Error(magic.errorCode, name, magic.format);
    }
}

void refuseBinary(std::string_view head, const std::string& name)
{
    // In EBCDIC, 40 is the space and F0 to F9 are the digits. ASCII's space and digits are control
    // characters.
    const auto countIn = [&](unsigned char first, unsigned char last) {
        return static_cast<std::size_t>(std::ranges::count_if(head, [&](char c) {
            return static_cast<unsigned char>(c) >= first && static_cast<unsigned char>(c) <= last;
        }));
    };
    if (countIn(0x40, 0x40) * 20 > head.size() && countIn(0xF0, 0xF9) * 20 > head.size() &&
        (countIn(' ', ' ') + countIn('0', '9') + countIn('\n', '\n')) * 200 < head.size())
        throw Error(TextError::Ebcdic, name);
    std::array<std::size_t, ' '> controls{};
    for (const char c : head) {
        if (static_cast<unsigned char>(c) < controls.size() && !isSpace(c))
            ++controls[static_cast<unsigned char>(c)];
    }
    // NUL is padding, and the two most frequent control characters may be the delimiter and the terminator.
    const std::size_t content = head.size() - std::exchange(controls[0], 0);
    std::ranges::sort(controls);
    const std::size_t odd = std::accumulate(controls.begin(), controls.end() - 2, std::size_t{0});
    const bool utf8 = isValidUtf8(head.substr(0, head.size() - std::min<std::size_t>(head.size(), 3)));
    if (content == 0 || (odd >= 3 && odd * (utf8 ? 3 : 40) > content))
        throw Error(TextError::Binary, name);
}

} // namespace rowmend

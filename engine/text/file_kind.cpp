#include "engine/text/file_kind.h"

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
    std::size_t offset = 0;
};

constexpr std::array magicNumbers{
    MagicNumber{"\xD0\xCF\x11\xE0", TextError::Workbook, "xls"},
    MagicNumber{"1AY&SY", TextError::UnsupportedCompression, "bzip2", 4},
    MagicNumber{"\xFD\x37zXZ", TextError::UnsupportedCompression, "xz"},
    MagicNumber{"\x28\xB5\x2F\xFD", TextError::UnsupportedCompression, "zstd"},
    MagicNumber{"7z\xBC\xAF", TextError::UnsupportedCompression, "7z"},
    MagicNumber{"Rar!\x1A", TextError::UnsupportedCompression, "rar"},
    MagicNumber{"ustar\0"sv, TextError::UnsupportedCompression, "tar", 257},
    MagicNumber{"ustar  \0"sv, TextError::UnsupportedCompression, "tar", 257},
    MagicNumber{"%PDF-", TextError::Binary, "PDF"},
    MagicNumber{"\x89PNG", TextError::Binary, "PNG"},
    MagicNumber{"\xFF\xD8\xFF", TextError::Binary, "JPEG"},
    MagicNumber{"PAR1\x15", TextError::Binary, "Parquet"},
    MagicNumber{"SQLite format 3\0"sv, TextError::Binary, "SQLite"},
    MagicNumber{"\177ELF", TextError::Binary, "ELF"},
};

} // namespace

bool isGzip(std::string_view head)
{
    return head.starts_with("\x1F\x8B");
}

bool isZip(std::string_view head)
{
    return head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06");
}

void refuseOtherFormats(std::string_view head, const std::string& name)
{
    for (const MagicNumber& magic : magicNumbers) {
        if (head.size() > magic.offset && head.substr(magic.offset).starts_with(magic.bytes))
            throw Error(magic.errorCode, name, magic.format);
    }
}

void refuseMarkup(std::string_view head, const std::string& name)
{
    // A table's first column name may stand in angle brackets, as in "<DATE>,<OPEN>".
    constexpr std::array openings{"<?xml", "<!doctype", "<html",  "<head",
                                  "<body", "<meta",     "<style", "<table"};
    const std::string start = lowered(trimmed(head));
    const std::size_t end = start.find_first_of(" \t\r\n>");
    const std::string_view tag = std::string_view(start).substr(0, end);
    const std::size_t close = start.find('>');
    if (close == std::string::npos || contains(",;|\t", start[close + 1]))
        return;
    const bool closesItsTag =
        tag.starts_with('<') && contains(start, "</" + std::string(tag.substr(1)) + '>');
    const std::string_view afterTag = trimmed(std::string_view(start).substr(close + 1));
    if (std::ranges::find(openings, tag) != openings.end() ||
        ((closesItsTag || tag.starts_with("<!--")) && afterTag.starts_with('<') && isSpace(start[close + 1])))
        throw Error(TextError::Markup, name);
}

void refuseBinary(std::string_view head, const std::string& name)
{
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

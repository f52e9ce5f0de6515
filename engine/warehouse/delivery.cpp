#include "engine/warehouse/delivery.h"

#include "engine/text/error.h"
#include <QRegularExpression>

#include <charconv>

namespace rowmend {

namespace {

QString withoutCopyMarks(const std::string& name)
{
    static const QRegularExpression marks(
        QStringLiteral(
            R"(^copy of |(\s*\(\d{1,2}\)|[ _-]+(copy|kopie|copia|final|corrected|revised|korrigiert|corregido|v\d{1,2})( ?\d)?)+(?=\.[^.]*(\.gz)?$)|\.gz$)"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).remove(marks);
}

// Returns the folder and the archive.
std::pair<std::string, std::string> partsOfLocation(const std::string& location)
{
    const std::size_t folderEnd = location.rfind('/') + 1;
    return {location.substr(0, folderEnd), location.substr(folderEnd)};
}

} // namespace

std::string sourcePath(std::string_view location, const std::string& name)
{
    location.remove_prefix(location.starts_with("./") ? 2 : 0);
    return std::string(location) + (location.empty() || location.ends_with('/') ? "" : "/") + name;
}

bool haveOneName(const Delivery& a, const Delivery& b)
{
    const auto [folder, archive] = partsOfLocation(a.sourceLocation);
    const auto [otherFolder, otherArchive] = partsOfLocation(b.sourceLocation);
    return withoutCopyMarks(a.sourceName) == withoutCopyMarks(b.sourceName) &&
           (folder.empty() || otherFolder.empty() || folder == otherFolder) &&
           (archive.empty() || otherArchive.empty() ||
            withoutCopyMarks(archive) == withoutCopyMarks(otherArchive));
}

std::string rangesText(const std::vector<ByteRange>& ranges)
{
    std::string text;
    for (const ByteRange& range : ranges)
        text.append(text.empty() ? "" : ",")
            .append(std::to_string(range.begin))
            .append("-")
            .append(std::to_string(range.end));
    return text;
}

std::vector<ByteRange> parseRanges(std::string_view text)
{
    const auto take = [&text] {
        ByteOffset number = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (failure != std::errc())
            throw Error(Problem::Warehouse, "_rowmend_deliveries", "unreadable byte ranges");
        text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1));
        return number;
    };
    std::vector<ByteRange> ranges;
    while (!text.empty())
        ranges.push_back({take(), take()});
    return ranges;
}

} // namespace rowmend

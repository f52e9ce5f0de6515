#include "engine/warehouse/delivery.h"

#include <QRegularExpression>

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

} // namespace rowmend

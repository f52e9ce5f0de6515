#include "engine/warehouse/delivery.h"

#include "engine/text/address.h"

#include <QRegularExpression>

namespace rowmend {

namespace {

std::string withoutCopyMarks(const std::string& name)
{
    static const QRegularExpression marks(
        QStringLiteral(
            R"(^copy of |(\s*\(\d{1,2}\)|[ _-]+(copy|kopie|copia|final|fixed|resend|rev\d{1,2}|corrected|revised|korrigiert|corregido|v\d{1,2})( ?\d)?)+(?=(\.tar)?\.[^.]*$)|\.bak$)"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(withoutCompression(name)).remove(marks).toCaseFolded().toStdString();
}

template <typename Part>
bool agreeOrOneLacks(const Part& a, const Part& b)
{
    return a == b || a == Part() || b == Part();
}

struct Location {
    explicit Location(const std::string& text) : archive(text.substr(text.rfind('/') + 1))
    {
        if (const std::size_t end = text.find(watchRootEnd); end != std::string::npos) {
            root = text.substr(0, end + 1);
            folder = root + text.substr(end + watchRootEnd.size(),
                                        text.size() - archive.size() - end - watchRootEnd.size());
        }
    }

    std::string root;
    std::string folder; // It starts with the root.
    std::string archive;
};

} // namespace

void MergeOutcome::takeOver(const Delivery& former)
{
    ownRows += former.rows();
    formerIds.insert(former.id);
    if (!former.merge)
        return;
    formerIds.insert(former.merge->formerIds.begin(), former.merge->formerIds.end());
    for (const auto& [id, rows] : former.merge->overwritten)
        overwritten[id] += rows;
}

std::string sourcePath(std::string_view location, const std::string& name)
{
    if (const std::size_t end = location.find(watchRootEnd); end != std::string_view::npos)
        location.remove_prefix(end + watchRootEnd.size());
    return std::string(location) + (location.empty() || location.ends_with('/') ? "" : "/") + name;
}

ComparableName::ComparableName(const Delivery& source)
{
    std::tie(m_file, m_section) = splitSection(source.sourceName);
    std::tie(m_file, m_sheet) = splitSheet(m_file);
    const std::size_t nameBegin = m_file.rfind('/') + 1;
    m_folderInArchive = withoutCopyMarks(m_file.substr(0, nameBegin));
    m_file = withoutCopyMarks(m_file.substr(nameBegin));
    Location location(source.sourceLocation);
    m_root = std::move(location.root);
    m_folder = std::move(location.folder);
    m_archive = withoutCopyMarks(location.archive);
}

bool ComparableName::matches(const ComparableName& other) const
{
    return m_file == other.m_file && agreeOrOneLacks(m_folderInArchive, other.m_folderInArchive) &&
           agreeOrOneLacks(m_sheet, other.m_sheet) && agreeOrOneLacks(m_section, other.m_section) &&
           (m_root != other.m_root || m_folder == other.m_folder) &&
           agreeOrOneLacks(m_archive, other.m_archive);
}

bool haveOneFolder(const Delivery& a, const Delivery& b)
{
    const std::string folder = Location(a.sourceLocation).folder;
    return !folder.empty() && folder == Location(b.sourceLocation).folder;
}

} // namespace rowmend

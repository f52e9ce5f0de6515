#include "engine/warehouse/delivery.h"

#include "engine/text/address.h"

#include <QRegularExpression>

namespace rowmend {

namespace {

QString withoutCopyMarks(const std::string& name)
{
    static const QRegularExpression marks(
        QStringLiteral(
            R"(^copy of |(\s*\(\d{1,2}\)|[ _-]+(copy|kopie|copia|final|fixed|resend|rev\d{1,2}|corrected|revised|korrigiert|corregido|v\d{1,2})( ?\d)?)+(?=(\.tar)?\.[^.]*$)|\.bak$)"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(withoutCompression(name)).remove(marks).toCaseFolded();
}

struct NameParts {
    explicit NameParts(const std::string& name)
    {
        std::tie(file, section) = splitSection(name);
        std::tie(file, sheet) = splitSheet(file);
        folder = file.substr(0, file.rfind('/') + 1);
        file.erase(0, folder.size());
    }

    std::string folder; // It lies in an archive.
    std::string file;
    std::string sheet;
    std::size_t section = 0;
};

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

bool haveOneName(const Delivery& a, const Delivery& b)
{
    const Location first(a.sourceLocation);
    const Location second(b.sourceLocation);
    const NameParts firstName(a.sourceName);
    const NameParts secondName(b.sourceName);
    return withoutCopyMarks(firstName.file) == withoutCopyMarks(secondName.file) &&
           agreeOrOneLacks(withoutCopyMarks(firstName.folder), withoutCopyMarks(secondName.folder)) &&
           agreeOrOneLacks(firstName.sheet, secondName.sheet) &&
           agreeOrOneLacks(firstName.section, secondName.section) &&
           (first.root != second.root || first.folder == second.folder) &&
           agreeOrOneLacks(withoutCopyMarks(first.archive), withoutCopyMarks(second.archive));
}

bool haveOneFolder(const Delivery& a, const Delivery& b)
{
    const std::string folder = Location(a.sourceLocation).folder;
    return !folder.empty() && folder == Location(b.sourceLocation).folder;
}

} // namespace rowmend

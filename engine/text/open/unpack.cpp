#include "engine/text/open/unpack.h"

#include "engine/base/ascii.h"
#include "engine/base/errors.h"
#include "engine/base/short_list.h"
#include "engine/text/archives/gzip_reader.h"
#include "engine/text/errors.h"
#include "engine/text/open/file_kind.h"
#include "engine/text/sheets/workbook.h"
#include "engine/text/size_limits.h"
#include "engine/text/spool.h"

namespace rowmend {
namespace {

// Shares the archives that are in use, so that a tar.gz is not unpacked once for each member.
class OpenArchives {
public:
    std::shared_ptr<const Archive> find(Origin& origin)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_open.find(origin.file);
        if (found == m_open.end() || found->second.stamp != origin.stamp)
            return nullptr;
        origin.bytes = found->second.bytes;
        return found->second.archive.lock();
    }

    void add(const Origin& origin, const std::shared_ptr<const Archive>& archive)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_open, [](const auto& each) { return each.second.archive.expired(); });
        m_open[origin.file] = {origin.stamp, origin.bytes, archive};
    }

private:
    struct Entry {
        FileStamp stamp;
        std::uint64_t bytes = 0;
        std::weak_ptr<const Archive> archive;
    };

    std::mutex m_mutex;
    std::map<std::filesystem::path, Entry> m_open;
};

Packing packingOfFile(const File& file)
{
    return packingOf(file.readAt(0, packingHeadBytes));
}

// Runs `unpack` into a temporary file. A preview stops early, unless the bytes are packed once more, or are
// markup.
File spooled(Origin& origin, const std::function<void(Spool&, const ByteSink&)>& unpack)
{
    Spool spool(origin.path, maxUnpackedBytes(origin.bytes));
    std::optional<Packing> inner;
    if (!origin.options.widths.empty())
        spool.allowLongLines();
    try {
        unpack(spool, [&](std::string_view bytes) {
            spool.append(bytes);
            if (!inner && spool.size() >= packingHeadBytes)
                inner = packingOfFile(spool.file());
            if (inner.value_or(Packing::None) != Packing::None)
                spool.allowLongLines();
            if (inner == Packing::None && spool.size() > origin.options.mostBytes.value_or(spool.size()) &&
                markupOfFile(spool.file()) == Markup::None)
                throw StopReading();
        });
    } catch (const StopReading&) {
        origin.isOnlyStart = true;
    }
    return spool.finish();
}

File decompressed(const File& packed, Packing packing, Origin& origin, const Control& control)
{
    const std::uint64_t packedBytes = packed.stamp().size;
    return spooled(origin, [&](Spool& spool, const ByteSink& sink) {
        const auto take = [&](std::string_view bytes, ByteOffset reached) {
            control.report(Phase::Unpacking, reached, packedBytes);
            sink(bytes);
        };
        if (packing != Packing::Gzip) {
            decompressFile(packed, origin.path, take);
        } else if (const GzipResult result = inflateFile(packed, take); result.ending != GzipEnding::Whole) {
            if (result.soundBytes == 0)
                throw Error(TextError::DamagedArchive, origin.path,
                            result.ending == GzipEnding::Corrupt ? "corrupt gzip data" : "gzip cut short");
            spool.truncate(result.soundBytes);
            origin.brokenOff = true;
        }
    });
}

// `depth` counts the layers that have been removed.
Unpacked unpackLayers(File file, Origin& origin, int& depth, const Control& control)
{
    for (Packing packing = packingOfFile(file); packing != Packing::None && packing != Packing::CompoundFile;
         packing = packingOfFile(file)) {
        if (++depth > maxPackingDepth)
            throw Error(TextError::PackedTooDeeply, origin.path);
        if (packing == Packing::Zip || packing == Packing::Tar) {
            if (origin.brokenOff)
                throw Error(TextError::DamagedArchive, origin.file, "gzip cut short");
            return {(packing == Packing::Zip ? openZip : openTar)(file, origin.file,
                                                                  maxUnpackedBytes(origin.bytes))};
        }
        file = decompressed(file, packing, origin, control);
    }
    return {nullptr, std::move(file)};
}

bool isNotATable(const std::string& name)
{
    const std::filesystem::path path(lowered(name));
    const std::string file = path.filename();
    return path.stem() == "readme" || path.stem() == "license" || path.extension() == ".md5" ||
           path.extension() == ".sha256" || file.starts_with('.') || file.starts_with("~$") ||
           file == "_success" || file == "thumbs.db" || isOtherFormat(path);
}

std::vector<std::string> namesOf(const Archive& archive)
{
    std::vector<std::string> names;
    std::ranges::transform(archive.members(), std::back_inserter(names), &Member::name);
    return names;
}

// Takes a member's name off the start of `wanted`. The rest names a member of that member.
const Member& chooseMember(const Archive& archive, std::string& wanted, const Origin& origin)
{
    if (archive.members().empty())
        throw Error(TextError::Empty, origin.file);
    if (wanted.empty()) {
        const std::vector<std::string> names = dataMembersOf(archive);
        if (names.size() > 1)
            throw Error(TextError::SeveralMembers, origin.path, shortListOf(names));
        return *archive.find(names.front());
    }
    for (std::size_t end = wanted.size(); end != std::string::npos && end > 0;
         end = wanted.rfind('/', end - 1)) {
        if (const Member* const member = archive.find(std::string_view(wanted).substr(0, end))) {
            wanted.erase(0, end + 1);
            return *member;
        }
    }
    throw Error(TextError::NoSuchMember, origin.isInArchive ? origin.path : origin.file,
                shortListOf(namesOf(archive)));
}

} // namespace

std::vector<std::string> dataMembersOf(const Archive& archive)
{
    std::vector<std::string> names = namesOf(archive);
    if (!std::ranges::all_of(names, isNotATable))
        std::erase_if(names, isNotATable);
    std::ranges::sort(names);
    return names;
}

Unpacked unpackOuter(const Fetch& fetch, Origin& origin, const Control& control)
{
    static OpenArchives open;
    if (auto archive = open.find(origin))
        return {std::move(archive)};
    File file = fetch();
    origin.bytes = file.stamp().size;
    int depth = 0;
    Unpacked unpacked = unpackLayers(std::move(file), origin, depth, control);
    if (unpacked.archive)
        open.add(origin, unpacked.archive);
    return unpacked;
}

Unpacked unpackMember(Unpacked outer, const std::string& addressed, Origin& origin, const Control& control)
{
    std::string wanted = addressed.empty() ? origin.options.member : addressed;
    // A download is not kept, since nothing would tell that the object has changed.
    if (!addressed.empty() && origin.stamp.regular)
        origin.archive = outer.archive;
    for (int depth = 1; outer.archive && !isOfficeDocument(*outer.archive);) {
        const Archive& archive = *outer.archive;
        const Member& member = chooseMember(archive, wanted, origin);
        const std::string fileName(afterLast(member.name, "/"));
        origin.name = addressed.empty() ? fileName : member.name;
        origin.shortName = archive.sharesFileName(member) ? origin.name : fileName;
        origin.isInArchive = true;
        if (addressed.empty())
            std::ranges::remove_copy(namesOf(archive), std::back_inserter(origin.unreadMembers), member.name);
        File file = spooled(origin, [&](Spool& spool, const ByteSink& sink) {
            archive.extract(member, [&](std::string_view bytes) {
                control.report(Phase::Unpacking, spool.size(), member.size);
                sink(bytes);
            });
        });
        outer = unpackLayers(std::move(file), origin, depth, control);
    }
    if (!addressed.empty() && !wanted.empty())
        throw Error(SystemError::Missing, origin.path);
    return outer;
}

} // namespace rowmend

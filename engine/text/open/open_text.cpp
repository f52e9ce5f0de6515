#include "engine/text/open/open_text.h"

#include "engine/base/ascii.h"
#include "engine/base/errors.h"
#include "engine/base/short_list.h"
#include "engine/text/errors.h"
#include "engine/text/open/decode_text.h"
#include "engine/text/open/file_kind.h"
#include "engine/text/sheets/workbook.h"
#include "engine/text/size_limits.h"
#include "engine/text/spool.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

File spoolPipe(const File& pipe, const OpenOptions& options, const Control& control)
{
    Spool spool(pipe.name());
    if (!options.widths.empty())
        spool.allowLongLines();
    std::string buffer(512 * kibibyte, '\0');
    while (true) {
        control.throwIfStopped();
        const auto got = pipe.readSome(buffer.data(), buffer.size());
        if (got == 0U)
            return spool.finish();
        spool.append({buffer.data(), got.value_or(0)});
    }
}

Unpacked openOuter(const InputSource& source, Origin& origin, const Control& control)
{
    origin.path = source.path;
    origin.file = source.address.file;
    origin.name = origin.shortName = source.path == "-" ? "stdin" : origin.file.filename();
    if (source.fetch)
        return unpackOuter(source.fetch, origin, control);
    File file = File::openForReading(origin.file);
    origin.stamp = file.stamp();
    const bool isPipe = source.path == "-" || !origin.stamp.regular;
    return unpackOuter([&] { return isPipe ? spoolPipe(file, origin.options, control) : std::move(file); },
                       origin, control);
}

// Returns null for anything but an xlsx or xls workbook.
std::unique_ptr<Workbook> workbookIn(const Unpacked& unpacked, const Origin& origin, const Control& control)
{
    const std::string name = splitSheet(origin.path).first;
    if (unpacked.archive)
        return isOfficeDocument(*unpacked.archive) ? openXlsx(unpacked.archive, name, control) : nullptr;
    const bool isCompound = packingOf(unpacked.file->readAt(0, packingHeadBytes)) == Packing::CompoundFile;
    return isCompound ? openXls(*unpacked.file, name, control) : nullptr;
}

std::size_t chooseSheet(const std::vector<Sheet>& sheets, const std::string& wanted, const Origin& origin)
{
    if (sheets.empty())
        throw Error(TextError::Empty, origin.path);
    auto found = wanted.empty() ? std::ranges::min_element(sheets, {}, &Sheet::isHidden)
                                : std::ranges::find(sheets, wanted, &Sheet::name);
    if (found == sheets.end())
        found = std::ranges::find_if(sheets, [&](const Sheet& sheet) {
            return equalIgnoringCase(trimmed(sheet.name), trimmed(wanted));
        });
    if (found != sheets.end())
        return static_cast<std::size_t>(found - sheets.begin());
    std::vector<std::string> names;
    std::ranges::transform(sheets, std::back_inserter(names), &Sheet::name);
    throw Error(TextError::NoSuchSheet, splitSheet(origin.path).first, shortListOf(names));
}

std::shared_ptr<const Text> textOfCells(const std::function<void(CellGrid&)>& read, CellTable table,
                                        Origin origin, const Control& control)
{
    CellGrid grid(origin.path, maxUnpackedBytes(origin.bytes), origin.options.mostBytes);
    read(grid);
    origin.isOnlyStart |= grid.isFull();
    File file = grid.finish(table, control);
    origin.cells = std::move(table);
    origin.undecoded.reset();
    const ByteRange extent{0, file.stamp().size};
    return std::make_shared<Text>(std::move(file), extent, std::move(origin));
}

std::shared_ptr<const Text> textOfSheet(Workbook& book, const std::string& addressed, Origin origin,
                                        const Control& control)
{
    const std::string wanted = addressed.empty() ? origin.options.sheet : addressed;
    const std::size_t index = chooseSheet(book.sheets(), wanted, origin);
    CellTable table{
        .sheet = book.sheets()[index].name, .sheets = book.sheets(), .isSheetChosen = !wanted.empty()};
    std::ranges::stable_sort(table.sheets, {}, &Sheet::isHidden);
    origin.name = withSheet(origin.name, table.sheet);
    if (table.sheets.size() > 1)
        origin.shortName = withSheet(origin.shortName, table.sheet);
    return textOfCells([&](CellGrid& grid) { book.read(index, grid, control); }, std::move(table),
                       std::move(origin), control);
}

// Markup is never cut, since its readers stop by themselves.
File startForPreview(File file, Origin& origin)
{
    const auto mostBytes = origin.options.mostBytes;
    if (!mostBytes || file.stamp().size <= *mostBytes || markupOfFile(file) != Markup::None)
        return file;
    std::string start = file.readAt(0, *mostBytes);
    if (const std::size_t end = start.find_last_of("\r\n");
        end != std::string::npos && guessWideEncoding(start).empty())
        start.resize(end + 1);
    origin.isOnlyStart = true;
    file = File::temporary();
    file.append(start);
    return file;
}

} // namespace

std::shared_ptr<const Text> openText(const InputSource& source, const OpenOptions& options,
                                     const Control& control)
{
    Origin origin{.options = options};
    const Address& address = source.address;
    Unpacked unpacked = unpackMember(openOuter(source, origin, control), address.member, origin, control);
    if (const auto book = workbookIn(unpacked, origin, control)) {
        origin.encoding.strayEncoding.clear();
        return textOfSheet(*book, address.sheet, std::move(origin), control);
    }
    if (unpacked.file->stamp().size == 0)
        throw Error(TextError::Empty, source.path);

    File file = decodedText(startForPreview(std::move(*unpacked.file), origin), origin, control);
    const ByteOffset begin = file.readAt(0, byteOrderMark.size()) == byteOrderMark ? byteOrderMark.size() : 0;
    const std::string head = file.readAt(begin, 64 * kibibyte);
    if (head.empty())
        throw Error(TextError::Empty, source.path);
    const Markup markup = markupOf(head);
    if (markup == Markup::XmlSpreadsheet) {
        const auto book = openXmlSpreadsheet(file, splitSheet(source.path).first, control);
        return textOfSheet(*book, address.sheet, std::move(origin), control);
    }
    if (!address.sheet.empty())
        throw Error(SystemError::Missing, source.path);
    if (markup == Markup::Html)
        return textOfCells([&](CellGrid& grid) { readHtmlTables(file, source.path, grid, control); },
                           {.format = CellFormat::Html}, std::move(origin), control);

    file = withRecordsOnLines(std::move(file), begin, origin, control);
    const ByteRange extent{begin, file.stamp().size};
    return std::make_shared<Text>(std::move(file), extent, std::move(origin));
}

Contents listContents(const InputSource& source, const Control& control)
{
    if (!source.fetch && (source.path == "-" || !stampOf(source.address.file).value_or(FileStamp()).regular))
        return {};
    Origin origin{.options = {.mostBytes = packingHeadBytes}};
    Unpacked unpacked = openOuter(source, origin, control);
    if (!source.address.member.empty())
        unpacked = unpackMember(std::move(unpacked), source.address.member, origin, control);
    if (const auto book = workbookIn(unpacked, origin, control))
        return {{}, book->sheets(), unpacked.archive};
    if (unpacked.archive)
        return {dataMembersOf(*unpacked.archive), {}, unpacked.archive};
    if (markupOfFile(*unpacked.file) != Markup::XmlSpreadsheet)
        return {};
    origin.options.mostBytes.reset();
    return {{},
            openXmlSpreadsheet(decodedText(std::move(*unpacked.file), origin, control), source.path, control)
                ->sheets()};
}

void requireUnchanged(const Text& text, const std::string& fingerprint, Compare compare,
                      const Control& control)
{
    const Origin& origin = text.origin();
    if (origin.cells && origin.cells->uncut) {
        requireUnchanged(*origin.cells->uncut, origin.cells->uncutFingerprint, compare, control);
        return;
    }
    if (origin.path == "-" || !origin.stamp.regular)
        return;
    const auto holdsIt = [&](const Text& other) {
        return other.size() == text.size() && other.fingerprintOfFirst(other.size(), control) == fingerprint;
    };
    const auto stamp = stampOf(origin.file);
    if (!stamp)
        throw Error(SystemError::Missing, origin.file);
    const bool untouched = *stamp == origin.stamp;
    if (untouched && compare == Compare::Stamp)
        return;
    if (!holdsIt(text) ||
        (!untouched && (stamp->size == 0 || !holdsIt(*openText({origin.path}, origin.options, control)))))
        throw Error(TextError::SourceChanged, origin.path);
}

} // namespace rowmend

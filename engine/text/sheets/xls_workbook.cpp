// This reads the workbooks of Excel 5 to 2003. FreeXL, Debian's library for them, reports each formula's cell
// as empty, and knows nothing of hidden sheets or merged cells.
#include "engine/text/sheets/workbook.h"

#include "engine/text/errors.h"
#include "engine/text/sheets/biff_stream.h"
#include "engine/text/sheets/cell_format.h"
#include "engine/text/sheets/shared_strings.h"
#include "engine/text/size_limits.h"

#include <array>
#include <bit>

namespace rowmend {
namespace {

namespace biff {
constexpr unsigned formula = 0x06;
constexpr unsigned endOfPart = 0x0A;
constexpr unsigned dateSystem = 0x22;
constexpr unsigned password = 0x2F;
constexpr unsigned codePage = 0x42;
constexpr unsigned sheet = 0x85;
constexpr unsigned shortNumbers = 0xBD;
constexpr unsigned richLabel = 0xD6;
constexpr unsigned cellStyle = 0xE0;
constexpr unsigned mergedCells = 0xE5;
constexpr unsigned sharedStrings = 0xFC;
constexpr unsigned sharedLabel = 0xFD;
constexpr unsigned number = 0x203;
constexpr unsigned label = 0x204;
constexpr unsigned booleanOrError = 0x205;
constexpr unsigned formulaText = 0x207;
constexpr unsigned rkNumber = 0x27E;
constexpr unsigned numberFormat = 0x41E;
constexpr unsigned startOfPart = 0x809;

constexpr unsigned excel97 = 0x600;
constexpr std::array cellTypes{formula, shortNumbers, richLabel,      sharedLabel,
                               number,  label,        booleanOrError, rkNumber};
} // namespace biff

double fromShortNumber(std::uint64_t bits)
{
    const double number = (bits & 2U) != 0 ? static_cast<std::int32_t>(bits & ~std::uint64_t{3}) / 4.0
                                           : std::bit_cast<double>((bits & ~std::uint64_t{3}) << 32U);
    return (bits & 1U) != 0 ? number / 100 : number;
}

std::string_view booleanOrErrorText(std::uint64_t value, bool isError)
{
    static const std::map<std::uint64_t, std::string_view> errors{{0x00, "#NULL!"},  {0x07, "#DIV/0!"},
                                                                  {0x0F, "#VALUE!"}, {0x17, "#REF!"},
                                                                  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
    if (isError)
        return errors.contains(value) ? errors.at(value) : "#N/A";
    return value == 0 ? "FALSE" : "TRUE";
}

std::string encodingOfCodePage(std::uint64_t page)
{
    constexpr std::uint64_t macRoman = 10'000;
    const std::string name = page == macRoman ? "macintosh" : "cp" + std::to_string(page);
    return Decoder::knows(name) && page != 1200 ? name : "windows-1252";
}

class Xls final : public Workbook {
public:
    Xls(const File& file, std::string name, const Control& control)
        : m_name(std::move(name)), m_bytes(readWorkbookStream(file, m_name)), m_stream(m_bytes, m_name)
    {
        std::size_t reached = 0;
        auto listed = readGlobals();
        std::vector<std::size_t> starts;
        std::ranges::transform(listed, std::back_inserter(starts), &Listed::start);
        std::ranges::sort(starts);
        std::map<std::size_t, bool> hasData;
        for (const std::size_t start : starts) {
            control.throwIfStopped();
            if (start < reached)
                m_stream.fail("sheets overlap");
            forEachRecord(start, [&](unsigned type) { hasData[start] |= isCell(type); });
            reached = m_stream.position();
        }
        for (Listed& each : listed) {
            if (!hasData[each.start])
                continue;
            m_sheets.push_back(std::move(each.sheet));
            m_starts.push_back(each.start);
        }
    }

    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    void read(std::size_t sheet, CellGrid& grid, const Control& control) override
    {
        // Some writers store rows in the order in which they were filled.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> cells;
        forEachRecord(m_starts.at(sheet), [&](unsigned type) {
            if (isCell(type))
                cells.emplace_back(std::rotl(static_cast<std::uint32_t>(m_stream.number(4)), 16),
                                   static_cast<std::uint32_t>(m_stream.position()));
            else if (type == biff::mergedCells)
                readMerges(grid);
        });
        std::ranges::sort(cells);
        for (std::size_t index = 0; index < cells.size() && !grid.isFull(); ++index) {
            if (index % kibibyte == 0)
                control.report(Phase::Unpacking, index, cells.size());
            // A cell that was written twice has its last value.
            if (index + 1 == cells.size() || cells[index + 1].first != cells[index].first)
                readCell(m_stream.seek(cells[index].second), grid);
        }
    }

private:
    struct Listed {
        Sheet sheet;
        std::size_t start = 0;
    };

    static bool isCell(unsigned type) { return std::ranges::count(biff::cellTypes, type) > 0; }

    // It leaves out the records of a chart inside the sheet.
    template <typename Visit>
    void forEachRecord(std::size_t start, Visit visit)
    {
        if (m_stream.seek(start) != biff::startOfPart)
            m_stream.fail("a sheet is missing");
        for (std::size_t depth = 1; depth > 0;) {
            const unsigned type = m_stream.next();
            if (type == biff::startOfPart)
                ++depth;
            else if (type == biff::endOfPart)
                --depth;
            else if (depth == 1)
                visit(type);
        }
    }

    std::vector<Listed> readGlobals()
    {
        const bool isOld = m_stream.seek(0) != biff::startOfPart || m_stream.number(2) < biff::excel97;
        if (isOld)
            m_stream.useCodePage("windows-1252");
        std::vector<Listed> listed;
        std::map<std::uint64_t, NumberStyle> formats;
        std::vector<std::uint64_t> formatIds;
        forEachRecord(0, [&](unsigned type) {
            if (type == biff::password)
                throw Error(TextError::EncryptedWorkbook, m_name);
            if (type == biff::dateSystem && m_stream.number(2) == 1) {
                m_dates = DateSystem::From1904;
            } else if (type == biff::codePage && isOld) {
                m_stream.useCodePage(encodingOfCodePage(m_stream.number(2)));
            } else if (type == biff::numberFormat) {
                const std::uint64_t id = m_stream.number(2);
                formats[id] = NumberStyle(m_stream.text(isOld ? 1 : 2));
            } else if (type == biff::cellStyle && formatIds.size() <= UINT16_MAX) {
                formatIds.push_back(m_stream.number(4) >> 16U);
            } else if (type == biff::sharedStrings) {
                m_stream.skip(4);
                for (std::uint64_t left = m_stream.number(4); left > 0 && m_stream.hasMore(); --left)
                    m_strings.add(m_stream.text(2), m_name);
            } else if (type == biff::sheet) {
                listSheet(listed);
            }
        });
        for (const std::uint64_t id : formatIds)
            m_styles.push_back(formats.contains(id) ? formats[id]
                                                    : NumberStyle::builtIn(static_cast<unsigned>(id)));
        return listed;
    }

    void listSheet(std::vector<Listed>& listed)
    {
        if (listed.size() == maxSheets)
            throw Error(TextError::TooManySheets, m_name);
        const std::size_t start = m_stream.number(4);
        const bool isHidden = (m_stream.number(1) & 3U) != 0;
        if (m_stream.number(1) == 0) // Charts and macros have other types.
            listed.push_back({{legalSheetName(m_stream.text(1)), isHidden}, start});
    }

    LineNumber readRow() { return static_cast<LineNumber>(m_stream.number(2)) + 1; }

    void readMerges(CellGrid& grid)
    {
        for (std::uint64_t left = m_stream.number(2); left > 0 && m_stream.hasMore(); --left)
            grid.merge({readRow(), readRow(), m_stream.number(2), m_stream.number(2)});
    }

    void addNumber(CellGrid& grid, CellPlace place, std::size_t style, double number) const
    {
        grid.addNumber(place,
                       (style < m_styles.size() ? m_styles[style] : NumberStyle()).text(number, m_dates));
    }

    void readCell(unsigned type, CellGrid& grid)
    {
        constexpr std::size_t shortNumberBytes = 6;
        CellPlace place{readRow(), m_stream.number(2)};
        if (type == biff::rkNumber || type == biff::shortNumbers) {
            for (; m_stream.bytesLeft() >= shortNumberBytes; ++place.column) {
                const std::size_t style = m_stream.number(2);
                addNumber(grid, place, style, fromShortNumber(m_stream.number(4)));
            }
            return;
        }
        const std::size_t style = m_stream.number(2);
        if (type == biff::number) {
            addNumber(grid, place, style, std::bit_cast<double>(m_stream.number(8)));
        } else if (type == biff::sharedLabel) {
            grid.addText(place, m_strings.at(m_stream.number(4), m_name));
        } else if (type == biff::booleanOrError) {
            const std::uint64_t value = m_stream.number(1);
            grid.addText(place, booleanOrErrorText(value, m_stream.number(1) != 0));
        } else if (type == biff::formula) {
            readResult(grid, place, style);
        } else {
            grid.addText(place, m_stream.text(2));
        }
    }

    void readResult(CellGrid& grid, CellPlace place, std::size_t style)
    {
        enum Result : std::uint8_t { IsText, IsBoolean, IsError };
        const std::uint64_t result = m_stream.number(8);
        const std::uint64_t kind = result & 0xFFU;
        if (result >> 48U != 0xFFFF) {
            addNumber(grid, place, style, std::bit_cast<double>(result));
        } else if (kind == IsBoolean || kind == IsError) {
            grid.addText(place, booleanOrErrorText((result >> 16U) & 0xFFU, kind == IsError));
        } else if (kind == IsText) {
            // The formula's own definition may stand before its text.
            unsigned type = m_stream.next();
            while (type != biff::formulaText && type != biff::endOfPart && !isCell(type))
                type = m_stream.next();
            type == biff::formulaText ? grid.addText(place, m_stream.text(2))
                                      : grid.addFormulaWithoutResult(place);
        }
    }

    std::string m_name;
    std::string m_bytes;
    BiffStream m_stream;
    std::vector<Sheet> m_sheets;
    std::vector<std::size_t> m_starts;
    SharedStrings m_strings;
    std::vector<NumberStyle> m_styles;
    DateSystem m_dates = DateSystem::From1900;
};

} // namespace

std::unique_ptr<Workbook> openXls(const File& file, const std::string& name, const Control& control)
{
    return std::make_unique<Xls>(file, name, control);
}

} // namespace rowmend

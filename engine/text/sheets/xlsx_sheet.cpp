#include "engine/text/sheets/xlsx_parts.h"

#include "engine/base/ascii.h"
#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

// Ends the unpacking of a sheet before its end.
struct EnoughOfSheet : std::exception {};

// Parses a reference such as AB12.
std::optional<CellPlace> placeOfReference(std::string_view reference)
{
    constexpr std::size_t letters = 26;
    std::size_t column = 0;
    for (; !reference.empty() && isUpper(reference.front()) && column <= maxColumns;
         reference.remove_prefix(1))
        column = (column * letters) + static_cast<std::size_t>(reference.front() - 'A') + 1;
    const auto row = parseIndex(reference);
    return column > 0 && row ? std::optional(CellPlace{*row, column - 1}) : std::nullopt;
}

class FirstValueReader final : public XmlReader {
public:
    using XmlReader::XmlReader;

private:
    void start(std::string_view name, const XmlAttributes& /*attributes*/) override
    {
        if (name == "f" && m_isInCell)
            throw EnoughOfSheet();
        m_isInCell |= name == "c";
        collectInto(m_isInCell && (name == "v" || name == "t") ? &m_value : nullptr);
    }

    void end(std::string_view name) override
    {
        collectInto(nullptr);
        m_isInCell &= name != "c";
        if (!m_value.empty())
            throw EnoughOfSheet();
    }

    bool m_isInCell = false;
    std::string m_value;
};

class SheetReader final : public XmlReader {
public:
    SheetReader(const std::string& name, const XlsxContext& context, CellGrid& grid)
        : XmlReader(name), m_context(context), m_grid(grid)
    {
    }

private:
    void start(std::string_view name, const XmlAttributes& attributes) override
    {
        if (name == "c") {
            startCell(attributes);
        } else if (name == "v" || (name == "t" && !m_isPhonetic)) {
            m_hasValue = true;
            collectInto(&m_value);
        } else if (name == "row") {
            if (m_grid.isFull())
                throw EnoughOfSheet();
            m_next = {attributes.number("r").value_or(m_next.row + 1), 0};
        } else if (name == "mergeCell") {
            addMerge(attributes.text("ref"));
        }
        m_hasFormula |= name == "f";
        m_isPhonetic |= name == "rPh";
    }

    void end(std::string_view name) override
    {
        collectInto(nullptr);
        m_isPhonetic &= name != "rPh";
        if (name == "c")
            endCell();
    }

    void startCell(const XmlAttributes& attributes)
    {
        const std::string_view reference = attributes.text("r");
        const auto place = reference.empty() ? m_next : placeOfReference(reference);
        if (!place)
            fail("a cell without a valid reference");
        m_place = *place;
        m_next = {m_place.row, m_place.column + 1};
        m_type = attributes.text("t");
        m_style = attributes.number("s").value_or(0);
        m_value.clear();
        m_hasValue = m_hasFormula = false;
    }

    void endCell()
    {
        const std::string_view type = m_type;
        const bool isNumber = type.empty() || type == "n";
        const bool isEmptyText = type == "str" && m_hasValue;
        if (m_hasFormula &&
            ((m_value.empty() && !isEmptyText) || (m_context.recalculatesOnLoad && m_value == "0")))
            m_grid.addFormulaWithoutResult(m_place);
        if (m_value.empty())
            return;
        static const NumberStyle general;
        const NumberStyle& style = m_style < m_context.styles.size() ? m_context.styles[m_style] : general;
        if (isNumber) {
            addNumber(style);
        } else if (type == "s") {
            m_grid.addText(m_place,
                           m_context.strings.at(parseIndex(trimmed(m_value)).value_or(UINT32_MAX), source()));
        } else if (type == "b") {
            m_grid.addText(m_place, m_value == "0" || m_value == "false" ? "FALSE" : "TRUE");
        } else if (type == "d") {
            m_grid.addText(m_place, style.textOfIsoTime(m_value));
        } else {
            decodeXlsxEscapes(m_value);
            m_grid.addText(m_place, m_value);
        }
    }

    void addNumber(const NumberStyle& style)
    {
        // Programs other than spreadsheets store long ids with all their digits, which a double would change.
        constexpr std::size_t exactDigits = 15;
        const bool isLongId =
            m_value.size() > exactDigits && m_value.front() != '0' && std::ranges::all_of(m_value, isDigit);
        if (isLongId || (style.isPlain() && isShortestDecimal(m_value)))
            m_grid.addNumber(m_place, m_value);
        else if (const auto number = parseStoredNumber(m_value))
            m_grid.addNumber(m_place, style.text(*number, m_context.dates));
        else
            m_grid.addText(m_place, m_value);
    }

    void addMerge(std::string_view range)
    {
        const auto first = placeOfReference(range.substr(0, range.find(':')));
        if (const auto last = placeOfReference(afterLast(range, ":")); first && last)
            m_grid.merge({first->row, last->row, first->column, last->column});
    }

    const XlsxContext& m_context;
    CellGrid& m_grid;
    CellPlace m_place;
    CellPlace m_next{0, 0}; // A cell without a reference stands here.
    std::string m_type;
    std::size_t m_style = 0;
    std::string m_value;
    bool m_hasValue = false;
    bool m_hasFormula = false;
    bool m_isPhonetic = false; // A Japanese cell may add how its text is pronounced.
};

// Returns false if the reader had enough before the end.
bool streamSheet(const Archive& archive, const Member& sheet, XmlReader& reader, const Control& control)
{
    std::uint64_t done = 0;
    try {
        archive.extract(sheet, [&](std::string_view bytes) {
            control.report(Phase::Unpacking, done += bytes.size(), sheet.size);
            reader.feed(bytes);
        });
        reader.finish();
    } catch (const EnoughOfSheet&) {
        return false;
    }
    return true;
}

} // namespace

bool sheetHasData(const Archive& archive, const Member& sheet, const std::string& name,
                  const Control& control)
{
    FirstValueReader reader(name);
    return !streamSheet(archive, sheet, reader, {control.stop});
}

void readXlsxSheet(const Archive& archive, const Member& sheet, const XlsxContext& context,
                   const std::string& name, CellGrid& grid, const Control& control)
{
    SheetReader reader(name, context, grid);
    streamSheet(archive, sheet, reader, control);
}

} // namespace rowmend

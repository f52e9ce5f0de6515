#include "engine/text/sheets/xlsx_parts.h"

#include "engine/base/ascii.h"
#include "engine/base/parallel.h"
#include "engine/text/errors.h"
#include "engine/text/sheets/cell_batch.h"
#include "engine/text/size_limits.h"

#include <utility>

namespace rowmend {
namespace {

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
            throw StopReading();
        m_isInCell |= name == "c";
        collectInto(m_isInCell && (name == "v" || name == "t") ? &m_value : nullptr);
    }

    void end(std::string_view name) override
    {
        collectInto(nullptr);
        m_isInCell &= name != "c";
        if (!m_value.empty())
            throw StopReading();
    }

    bool m_isInCell = false;
    std::string m_value;
};

// `Cells` is a CellGrid or a CellBatch.
template <typename Cells>
class SheetReader final : public XmlReader {
public:
    // Rows without a number count on from `lastRow`. If that is unset, they are an error.
    SheetReader(const std::string& name, const XlsxContext& context, Cells& cells,
                std::optional<LineNumber> lastRow)
        : XmlReader(name), m_context(context), m_cells(cells), m_lastRow(lastRow)
    {
    }

    std::optional<LineNumber> lastRow() const { return m_lastRow; }
    void skipToRow(std::optional<LineNumber> row) { m_lastRow = row ? row : m_lastRow; }

private:
    void start(std::string_view name, const XmlAttributes& attributes) override
    {
        if (name == "c") {
            startCell(attributes);
        } else if (name == "v" || (name == "t" && !m_isPhonetic)) {
            m_hasValue = true;
            collectInto(&m_value);
        } else if (name == "row") {
            const auto number = attributes.number("r");
            if (!number && !m_lastRow)
                fail("a row without a number");
            m_lastRow = number ? *number : *m_lastRow + 1;
            m_next = {*m_lastRow, 0};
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
            m_cells.addFormulaWithoutResult(m_place);
        if (m_value.empty())
            return;
        static const NumberStyle general;
        const NumberStyle& style = m_style < m_context.styles.size() ? m_context.styles[m_style] : general;
        if (isNumber) {
            addNumber(style);
        } else if (type == "s") {
            m_cells.addText(
                m_place, m_context.strings.at(parseIndex(trimmed(m_value)).value_or(UINT32_MAX), source()));
        } else if (type == "b") {
            m_cells.addText(m_place, m_value == "0" || m_value == "false" ? "FALSE" : "TRUE");
        } else if (type == "d") {
            m_cells.addText(m_place, style.textOfIsoTime(m_value));
        } else {
            decodeXlsxEscapes(m_value);
            m_cells.addText(m_place, m_value);
        }
    }

    void addNumber(const NumberStyle& style)
    {
        // Programs other than spreadsheets store long ids with all their digits, which a double would change.
        const bool isLongId = m_value.size() > spreadsheetDigits && m_value.front() != '0' &&
                              std::ranges::all_of(m_value, isDigit);
        if (isLongId || (style.isPlain() && isShortestDecimal(m_value)))
            m_cells.addNumber(m_place, m_value);
        else if (const auto number = parseStoredNumber(m_value))
            m_cells.addNumber(m_place, style.text(*number, m_context.dates));
        else
            m_cells.addText(m_place, m_value);
    }

    void addMerge(std::string_view range)
    {
        const auto first = placeOfReference(range.substr(0, range.find(':')));
        if (const auto last = placeOfReference(afterLast(range, ":")); first && last)
            m_cells.merge({first->row, last->row, first->column, last->column});
    }

    const XlsxContext& m_context;
    Cells& m_cells;
    std::optional<LineNumber> m_lastRow;
    CellPlace m_place;
    CellPlace m_next{0, 0}; // A cell without a reference stands here.
    std::string m_type;
    std::size_t m_style = 0;
    std::string m_value;
    bool m_hasValue = false;
    bool m_hasFormula = false;
    bool m_isPhonetic = false; // A Japanese cell may add how its text is pronounced.
};

// Parsing takes most of the time, so runs of whole rows are parsed on all cores. If a run is not XML by
// itself, as with a "</row>" inside a comment, one reader takes it and all the rest, and reports any error.
class SheetParser {
public:
    SheetParser(const std::string& name, const XlsxContext& context, CellGrid& grid)
        : m_name(name), m_context(context), m_grid(grid), m_reader(name, context, grid, 0),
          m_workers(usableCores())
    {
    }

    void feed(std::string_view bytes)
    {
        // The first row is read with the start of the document, which also says whether it is UTF-8.
        if (!m_hasStarted) {
            m_hasStarted = true;
            const std::string_view declaration = bytes.substr(0, bytes.find('>'));
            const std::size_t first = bytes.find(rowEnd);
            m_isSerial = first == std::string_view::npos || contains(bytes.substr(0, first), "<!") ||
                         (contains(declaration, "encoding") && !contains(lowered(declaration), "utf-8"));
            const std::size_t taken = m_isSerial ? 0 : first + rowEnd.size();
            m_reader.feed(bytes.substr(0, taken));
            bytes.remove_prefix(taken);
        }
        if (m_isSerial)
            m_reader.feed(bytes);
        else if (m_unread.append(bytes).size() >= runsPerBatch * runBytes)
            parseRuns();
    }

    void finish()
    {
        m_reader.feed(m_unread);
        m_reader.finish();
    }

private:
    static constexpr std::string_view rowEnd = "</row>";
    static constexpr std::size_t runBytes = 128 * kibibyte;
    static constexpr std::size_t runsPerBatch = 32;

    struct Worker {
        CellBatch cells;
        std::optional<LineNumber> lastRow;
        bool hasFailed = false;
    };

    void parseRun(std::string_view run, Worker& worker) const
    {
        worker.cells.clear();
        try {
            SheetReader reader(m_name, m_context, worker.cells, std::nullopt);
            for (const std::string_view part : {std::string_view("<rows>"), run, std::string_view("</rows>")})
                reader.feed(part);
            reader.finish();
            worker.lastRow = reader.lastRow();
        } catch (const Error&) {
            worker.hasFailed = true;
        }
    }

    void parseRuns()
    {
        std::vector<std::string_view> runs;
        std::string_view rest = m_unread;
        for (std::size_t end = 0; (end = rest.find(rowEnd, runBytes)) != std::string_view::npos;) {
            runs.push_back(rest.substr(0, end + rowEnd.size()));
            rest.remove_prefix(runs.back().size());
        }
        runInOrder(
            runs.size(), static_cast<unsigned>(m_workers.size()),
            [&](std::size_t run, unsigned index) { parseRun(runs[run], m_workers[index]); },
            [&](std::size_t run, unsigned index) {
                Worker& worker = m_workers[index];
                m_isSerial |= worker.hasFailed;
                if (m_isSerial) {
                    m_reader.feed(runs[run]);
                } else {
                    worker.cells.moveTo(m_grid);
                    m_reader.skipToRow(worker.lastRow);
                }
            });
        m_isSerial |= runs.empty();
        if (m_isSerial)
            m_reader.feed(std::exchange(rest, {}));
        m_unread.erase(0, m_unread.size() - rest.size());
    }

    const std::string& m_name;
    const XlsxContext& m_context;
    CellGrid& m_grid;
    SheetReader<CellGrid> m_reader;
    std::vector<Worker> m_workers;
    std::string m_unread;
    bool m_hasStarted = false;
    bool m_isSerial = false;
};

} // namespace

bool sheetHasData(const Archive& archive, const Member& sheet, const std::string& name,
                  const Control& control)
{
    FirstValueReader reader(name);
    try {
        archive.extract(sheet, [&](std::string_view bytes) {
            control.throwIfStopped();
            reader.feed(bytes);
        });
        reader.finish();
    } catch (const StopReading&) {
        return true;
    }
    return false;
}

void readXlsxSheet(const Archive& archive, const Member& sheet, const XlsxContext& context,
                   const std::string& name, CellGrid& grid, const Control& control)
{
    SheetParser parser(name, context, grid);
    std::uint64_t done = 0;
    try {
        archive.extract(sheet, [&](std::string_view bytes) {
            control.report(Phase::Unpacking, done += bytes.size(), sheet.size);
            if (grid.isFull())
                throw StopReading();
            parser.feed(bytes);
        });
    } catch (const StopReading&) {
        return;
    }
    parser.finish();
}

} // namespace rowmend

// A cell's text is read as a browser shows it. Text outside the tables is no data, and is left out.
#include "engine/text/sheets/workbook.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/sheets/xml_reader.h"
#include "engine/text/size_limits.h"

#include <libxml/HTMLparser.h>
#include <mutex>
#include <span>
#include <utility>

namespace rowmend {
namespace {

constexpr std::string_view noBreakSpace = "\xC2\xA0";

std::string_view asChars(const xmlChar* text)
{
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::size_t spanIn(const xmlChar** attributes, std::string_view name)
{
    for (const xmlChar** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
        if (asChars(*pair) == name)
            return std::max(1U, parseIndex(trimmed(asChars(pair[1]))).value_or(1));
    }
    return 1;
}

bool hidesElement(const xmlChar** attributes)
{
    for (const xmlChar** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
        std::string style = asChars(*pair) == "style" ? lowered(asChars(pair[1])) : "";
        std::erase_if(style, isSpace);
        if (asChars(*pair) == "hidden" || contains(style, "display:none"))
            return true;
    }
    return false;
}

bool isBlock(std::string_view tag)
{
    constexpr auto blocks = std::to_array<std::string_view>(
        {"p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "pre", "blockquote", "hr"});
    return std::ranges::count(blocks, tag) > 0;
}

// Pages put a no-break space into each empty cell.
std::string_view withoutPadding(std::string_view text)
{
    for (std::size_t size = 0; std::exchange(size, text.size()) != text.size();) {
        text = trimmed(text);
        text.remove_prefix(text.starts_with(noBreakSpace) ? noBreakSpace.size() : 0);
        text.remove_suffix(text.ends_with(noBreakSpace) ? noBreakSpace.size() : 0);
    }
    return text;
}

class TableReader {
public:
    TableReader(const std::string& name, CellGrid& grid) : m_name(name), m_grid(grid) {}

    void start(std::string_view tag, const xmlChar** attributes)
    {
        if (++m_depth > maxMarkupDepth)
            throw Error(TextError::MarkupTooDeep, m_name);
        m_tables += tag == "table" ? 1 : 0;
        // Hidden rows and cells are read, as a workbook's are. Hidden parts of a cell's text are not.
        const bool isInText = m_isInCell && tag != "td" && tag != "th" && tag != "tr" && tag != "table";
        if (m_hiddenFrom == 0 &&
            (tag == "script" || tag == "style" || (isInText && hidesElement(attributes))))
            m_hiddenFrom = m_depth;
        if (m_hiddenFrom > 0)
            return;
        // A table inside a record is part of its cell. Any other outer table only lays out the page.
        if (tag == "table" && (m_tablesInCell > 0 || (m_isInCell && (m_hasRecords || m_filledCells > 1))))
            ++m_tablesInCell;
        if (tag == "br")
            m_text += m_isInCell ? "\n" : "";
        else if (isBlock(tag) || (m_tablesInCell > 0 && tag == "tr"))
            endLine();
        else if (m_tablesInCell > 0)
            addText(tag == "td" || tag == "th" ? " " : "");
        else if (tag == "table")
            endTable();
        else if (tag == "tr")
            endRow();
        else if (tag == "td" || tag == "th")
            startCell(spanIn(attributes, "rowspan"), spanIn(attributes, "colspan"));
    }

    void end(std::string_view tag)
    {
        m_depth -= m_depth > 0 ? 1 : 0;
        if (m_hiddenFrom > 0)
            m_hiddenFrom = m_depth < m_hiddenFrom ? 0 : m_hiddenFrom;
        else if (isBlock(tag))
            endLine();
        else if (m_tablesInCell > 0)
            m_tablesInCell -= tag == "table" ? 1 : 0;
        else if (tag == "table")
            endTable();
        else if (tag == "tr")
            endRow();
        else if (tag == "td" || tag == "th")
            endCell();
    }

    void addText(std::string_view text)
    {
        for (const char c : m_isInCell&& m_hiddenFrom == 0 ? text : "") {
            if (!isSpace(c))
                m_text += c;
            else if (!m_text.empty() && !isSpace(m_text.back()))
                m_text += ' ';
        }
        if (m_text.size() > maxRecordBytes)
            throw Error(TextError::RecordTooLarge, m_name);
    }

    void endTable()
    {
        endRow();
        m_place.row += std::exchange(m_hasRows, false) ? 1 : 0;
        m_hasRecords = false;
        m_takenUpTo.clear();
    }

    Count filledRows() const { return m_filledRows; }
    std::size_t tables() const { return m_tables; }

private:
    void endLine() { m_text += m_isInCell && !m_text.empty() && !m_text.ends_with('\n') ? "\n" : ""; }

    void startCell(std::size_t rows, std::size_t columns)
    {
        constexpr std::size_t widestCell = 1000; // This is HTML's own limit.
        endCell();
        while (m_place.column < m_takenUpTo.size() && m_takenUpTo[m_place.column] >= m_place.row)
            ++m_place.column;
        const MergedRange range{m_place.row, m_place.row + static_cast<LineNumber>(rows) - 1, m_place.column,
                                m_place.column + std::min(columns, widestCell) - 1};
        if (range.lastColumn >= maxColumns)
            throw Error(TextError::SheetTooLarge, m_name);
        m_takenUpTo.resize(std::max(m_takenUpTo.size(), range.lastColumn + 1));
        std::ranges::fill(
            std::span(m_takenUpTo).subspan(range.firstColumn, range.lastColumn + 1 - range.firstColumn),
            range.lastRow);
        if (rows > 1 || columns > 1)
            m_grid.merge(range);
        m_isInCell = m_isInRow = true;
    }

    void endCell()
    {
        if (!std::exchange(m_isInCell, false))
            return;
        const std::string_view text = withoutPadding(m_text);
        m_grid.addText(m_place, text);
        m_filledCells += text.empty() ? 0 : 1;
        m_text.clear();
    }

    void endRow()
    {
        endCell();
        m_hasRows |= m_filledCells > 0;
        m_hasRecords |= m_filledCells > 1;
        m_filledRows += std::exchange(m_filledCells, 0) > 0 ? 1 : 0;
        m_place = {m_place.row + (std::exchange(m_isInRow, false) ? 1 : 0), 0};
    }

    const std::string& m_name;
    CellGrid& m_grid;
    CellPlace m_place;
    std::vector<LineNumber> m_takenUpTo; // Each column is covered by a cell down to this row.
    std::string m_text;
    std::size_t m_depth = 0;
    std::size_t m_hiddenFrom = 0; // It is the depth of the hidden element that is open, or 0.
    std::size_t m_tables = 0;
    std::size_t m_tablesInCell = 0;
    std::size_t m_filledCells = 0;
    Count m_filledRows = 0;
    bool m_isInRow = false;
    bool m_isInCell = false;
    bool m_hasRows = false;
    bool m_hasRecords = false;
};

// Connects a TableReader to libxml2, through which no exception may pass.
struct HtmlInput {
    const File& file;
    const CellGrid& grid;
    const Control& control;
    TableReader tables;
    ByteOffset size = file.stamp().size;
    ByteOffset offset = 0;
    std::string buffer;
    std::string_view unread;
    std::exception_ptr failure;

    template <typename Work>
    static void guarded(void* data, Work work)
    {
        auto& input = *static_cast<HtmlInput*>(data);
        try {
            if (!input.failure)
                work(input);
        } catch (const std::exception&) {
            input.failure = std::current_exception();
        }
    }

    static int read(void* data, char* into, int wanted)
    {
        std::size_t got = 0;
        guarded(data, [&](HtmlInput& input) {
            if (input.unread.empty() && !input.grid.isFull()) {
                input.control.report(Phase::Unpacking, input.offset, input.size);
                input.unread = input.buffer = input.file.readAt(input.offset, 64 * kibibyte);
                input.offset += input.buffer.size();
                // libxml2 would take a NUL byte for the end of the page.
                std::ranges::replace(input.buffer, '\0', ' ');
            }
            got = input.unread.copy(into, static_cast<std::size_t>(wanted));
            input.unread.remove_prefix(got);
        });
        return static_cast<int>(got);
    }
};

// The bytes must show this, since the parser closes every open tag at the end.
bool breaksOffInTable(const File& file, std::size_t tables, const Control& control)
{
    constexpr std::string_view endTag = "</table";
    const ByteOffset size = file.stamp().size;
    const std::string tail = lowered(file.readAt(size - std::min<ByteOffset>(size, mebibyte), mebibyte));
    const std::string_view end = afterLast(tail, "<td");
    if (end.size() == tail.size() || contains(end, "</body") || contains(end, "</html"))
        return false;
    std::size_t closed = 0;
    for (ByteOffset at = 0; at < size; at += mebibyte) {
        control.throwIfStopped();
        closed += countOf(lowered(file.readAt(at, mebibyte + endTag.size() - 1)), endTag);
    }
    return closed < tables || !contains(end, endTag);
}

} // namespace

void readHtmlTables(const File& file, const std::string& name, CellGrid& grid, const Control& control)
{
    HtmlInput input{file, grid, control, {name, grid}};
    static std::once_flag isInitialised;
    std::call_once(isInitialised, xmlInitParser);
    const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(htmlNewParserCtxt(),
                                                                          htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    parser->_private = &input;
    xmlSAXHandler& handler = *parser->sax = {};
    static constexpr auto inputOf = [](void* context) {
        return static_cast<xmlParserCtxt*>(context)->_private;
    };
    handler.startElement = [](void* context, const xmlChar* tag, const xmlChar** attributes) {
        HtmlInput::guarded(inputOf(context),
                           [&](HtmlInput& each) { each.tables.start(asChars(tag), attributes); });
    };
    handler.endElement = [](void* context, const xmlChar* tag) {
        HtmlInput::guarded(inputOf(context), [&](HtmlInput& each) { each.tables.end(asChars(tag)); });
    };
    handler.characters = handler.ignorableWhitespace = [](void* context, const xmlChar* text, int size) {
        HtmlInput::guarded(inputOf(context), [&](HtmlInput& each) {
            each.tables.addText({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
        });
    };
    xmlFreeDoc(htmlCtxtReadIO(parser.get(), HtmlInput::read, nullptr, &input, nullptr, "UTF-8",
                              HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                  HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC));
    if (input.failure)
        std::rethrow_exception(input.failure);
    input.tables.endTable();
    if (input.tables.filledRows() < 2)
        throw Error(TextError::Markup, name);
    if (!grid.isFull() &&
        (input.offset < input.size || breaksOffInTable(file, input.tables.tables(), control)))
        throw Error(TextError::MarkupCutShort, name);
}

} // namespace rowmend

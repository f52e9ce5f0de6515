// Many programs export Excel 2003's XML format, and name the file .xls.
#include "engine/text/sheets/workbook.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/sheets/cell_format.h"
#include "engine/text/sheets/xml_reader.h"
#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

// Lists the sheets. With a grid, it also reads the cells of the one at index `wanted`.
class SpreadsheetReader final : public XmlReader {
public:
    struct Listed {
        Sheet sheet;
        bool hasData = false;
    };

    explicit SpreadsheetReader(const std::string& name, CellGrid* grid = nullptr, std::size_t wanted = 0)
        : XmlReader(name, "UTF-8"), m_grid(grid), m_wanted(wanted)
    {
    }

    std::vector<Listed> readAll(const File& file, const Control& control)
    {
        constexpr std::size_t step = 256 * kibibyte;
        const ByteOffset size = file.stamp().size;
        // Exporters often write an empty line first, which XML forbids.
        for (ByteOffset at = file.readAt(0, step).find('<'); at < size; at += step) {
            control.report(Phase::Unpacking, at, size);
            feed(file.readAt(at, step));
            if (m_grid != nullptr && (m_grid->isFull() || m_sheets.size() > m_wanted + 1))
                return m_sheets;
        }
        finish();
        return m_sheets;
    }

private:
    bool isWanted() const { return m_grid != nullptr && m_sheets.size() == m_wanted + 1; }

    void start(std::string_view name, const XmlAttributes& attributes) override
    {
        if (name == "Style") {
            m_styleId = attributes.text("ID");
        } else if (name == "NumberFormat" && m_styles.size() < maxColumns) {
            const std::string_view format = attributes.text("Format");
            m_styles[m_styleId] = NumberStyle(format == "General Date" ? "yyyy hh" : format);
        } else if (name == "Worksheet") {
            if (m_sheets.size() == maxSheets)
                throw Error(TextError::TooManySheets, source());
            m_sheets.push_back({{legalSheetName(std::string(attributes.text("Name")))}});
            m_nextRow = 1;
        } else if (name == "Row") {
            m_place.row = attributes.number("Index").value_or(m_nextRow);
            m_nextRow = m_place.row + 1 + attributes.number("Span").value_or(0);
            m_nextColumn = 0;
        } else if (name == "Cell") {
            startCell(attributes);
        } else if ((name == "Data" && !m_isInComment) || name == "Visible") {
            m_type = attributes.text("Type");
            m_value.clear();
            collectInto(&m_value);
        }
        m_isInComment |= name == "Comment";
    }

    void startCell(const XmlAttributes& attributes)
    {
        m_place.column = attributes.number("Index").value_or(m_nextColumn + 1) - 1;
        const MergedRange range{m_place.row, m_place.row + attributes.number("MergeDown").value_or(0),
                                m_place.column,
                                m_place.column + attributes.number("MergeAcross").value_or(0)};
        m_nextColumn = range.lastColumn + 1;
        m_styleId = attributes.text("StyleID");
        m_lacksResult = !attributes.text("Formula").empty();
        if (isWanted() && (range.lastRow > range.firstRow || range.lastColumn > range.firstColumn))
            m_grid->merge(range);
    }

    void end(std::string_view name) override
    {
        m_isInComment &= name != "Comment";
        if (name == "Cell" && m_lacksResult && isWanted())
            m_grid->addFormulaWithoutResult(m_place);
        if ((name != "Data" && name != "Visible") || m_isInComment)
            return;
        collectInto(nullptr);
        if (m_sheets.empty())
            return;
        if (name == "Visible") {
            m_sheets.back().sheet.isHidden = contains(m_value, "Hidden");
            return;
        }
        m_lacksResult = false;
        m_sheets.back().hasData |= !m_value.empty();
        if (isWanted())
            addValue();
    }

    void addValue()
    {
        const auto found = m_styles.find(m_styleId);
        const NumberStyle style = found == m_styles.end() ? NumberStyle() : found->second;
        // A date has a type of its own here, and a format's name, such as "Fixed", would read as a date's.
        if (const auto number = m_type == "Number" ? parseStoredNumber(m_value) : std::nullopt)
            m_grid->addNumber(m_place, (style.isCode() ? style : NumberStyle()).text(*number, {}));
        else if (m_type == "DateTime")
            m_grid->addText(m_place, style.textOfIsoTime(trimmed(m_value)));
        else if (m_type == "Boolean" && !m_value.empty())
            m_grid->addText(m_place, m_value == "0" ? "FALSE" : "TRUE");
        else
            m_grid->addText(m_place, m_value);
    }

    CellGrid* m_grid;
    std::size_t m_wanted;
    std::vector<Listed> m_sheets;
    std::map<std::string, NumberStyle> m_styles;
    std::string m_styleId;
    CellPlace m_place;
    LineNumber m_nextRow = 1;
    std::size_t m_nextColumn = 0;
    std::string m_type;
    std::string m_value;
    bool m_isInComment = false;
    bool m_lacksResult = false;
};

class XmlSpreadsheet final : public Workbook {
public:
    XmlSpreadsheet(const File& file, std::string name, const Control& control)
        : m_file(file.duplicate()), m_name(std::move(name))
    {
        const auto listed = SpreadsheetReader(m_name).readAll(m_file, control);
        for (std::size_t index = 0; index < listed.size(); ++index) {
            if (!listed[index].hasData)
                continue;
            m_sheets.push_back(listed[index].sheet);
            m_indexes.push_back(index);
        }
    }

    const std::vector<Sheet>& sheets() const override { return m_sheets; }

    void read(std::size_t sheet, CellGrid& grid, const Control& control) override
    {
        SpreadsheetReader(m_name, &grid, m_indexes.at(sheet)).readAll(m_file, control);
    }

private:
    File m_file;
    std::string m_name;
    std::vector<Sheet> m_sheets;
    std::vector<std::size_t> m_indexes;
};

} // namespace

std::unique_ptr<Workbook> openXmlSpreadsheet(const File& file, const std::string& name,
                                             const Control& control)
{
    return std::make_unique<XmlSpreadsheet>(file, name, control);
}

} // namespace rowmend

#include "tests/support/reader_checks.h"

#include "engine/heal/errors.h"
#include "engine/heal/inspect_text.h"
#include "engine/text/errors.h"
#include "tests/support/healed.h"
#include "tests/support/workbooks.h"

namespace rowmend::test {
namespace {

std::string inContainer(char reader, const std::string& bytes)
{
    const std::string strings = "<si><t>one</t></si><si><r><t>t</t></r><r><t>wo</t></r></si>";
    const std::string styles = "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='46'/></cellXfs>";
    switch (reader) {
    case 'x': return xlsx({{{"S", bytes}}, strings, styles});
    case 's':
        return xlsx(
            {{{"S", "<sheetData><row><c s='1'><v>45000.75</v></c><c s='1'><v>42</v></c></row></sheetData>"}},
             "",
             bytes});
    case 'b': return compoundFile("Workbook", bytes);
    case 'm':
        return "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'>" +
               bytes + "</Workbook>";
    case 'h': return "<html>" + bytes + "</html>";
    default: return bytes;
    }
}

} // namespace

std::string readerFault(std::string_view bytes)
{
    if (bytes.empty())
        return {};
    try {
        const auto text = textOf(inContainer(bytes.front(), std::string(bytes.substr(1))),
                                 {.widths = bytes.front() == 'w' ? ColumnWidths{4, 9, 6} : ColumnWidths()});
        // A few bytes can place a cell a million rows down, which is slow to heal and shows nothing new.
        if (text->size() > 100'000)
            return {};
        const Healed healed = written(Review(inspectText(text, {}, {})));
        std::string fault = faultIn(healed);
        for (std::size_t section = 1; fault.empty() && section <= healed.review.dialect().sections.size();
             ++section)
            fault = faultIn(written(Review(inspectText(text, {.dialect = {.section = section}}, {}))));
        return fault;
    } catch (const Error& error) {
        const bool isOurFault =
            error.errorCode() == HealError::LedgerBroken || error.errorCode() == TextError::SourceChanged;
        return isOurFault ? error.errorCode().info().message.source : "";
    }
}

} // namespace rowmend::test

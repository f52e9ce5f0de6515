#include "engine/jobs/spreadsheet_text.h"

namespace rowmend {

// Spreadsheets skip leading spaces and quotes, and in many languages start a new cell at a semicolon.
QString withoutFormulas(const QString& text)
{
    constexpr QStringView formulaStarts = u"=+-@\uFF1D\uFF0B\uFF0D\uFF20";
    constexpr QStringView cellEnds = u";\t\r\n";
    QString safe = text.startsWith(u'\t') || text.startsWith(u'\r') ? QStringLiteral("'") : QString();
    bool atStart = true;
    for (const QChar letter : text) {
        if (atStart && formulaStarts.contains(letter))
            safe += u'\'';
        atStart = cellEnds.contains(letter) || (atStart && (letter.isSpace() || letter == u'"'));
        safe += letter;
    }
    return safe;
}

} // namespace rowmend

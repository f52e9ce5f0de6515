#include "engine/jobs/audit/runs_csv.h"

#include "engine/heal/model/healed_form.h"
#include "engine/jobs/report.h"

namespace rowmend {
namespace {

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

} // namespace

void writeRunsCsv(std::span<const Run* const> runs, const std::function<void(std::string_view)>& write,
                  const Control& control)
{
    constexpr std::size_t pieceBytes = 1U << 16U;
    std::string csv = runKeys().join(u',').toStdString() + '\n';
    for (const Run* run : runs) {
        const QJsonObject object = runJson(*run);
        for (const QString& key : runKeys()) {
            if (const QJsonValue value = object[key]; value.isDouble())
                csv += std::to_string(value.toInteger());
            else
                appendCsvValue(csv, withoutFormulas(value.toString()).toStdString(), ',');
            csv += ',';
        }
        csv.back() = '\n';
        if (csv.size() >= pieceBytes) {
            control.throwIfStopped();
            write(csv);
            csv.clear();
        }
    }
    write(csv);
}

} // namespace rowmend

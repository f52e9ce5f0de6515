#include "engine/jobs/audit/runs_csv.h"

#include "engine/heal/model/healed_form.h"
#include "engine/jobs/report.h"
#include "engine/jobs/spreadsheet_text.h"

namespace rowmend {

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

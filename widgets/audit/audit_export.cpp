#include "widgets/audit/audit_export.h"

#include "engine/jobs/audit/runs_csv.h"
#include "engine/text/output_file.h"
#include "widgets/audit/days_chart.h"
#include "widgets/audit/kinds_chart.h"
#include "widgets/common/palettes.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace rowmend {
namespace {

constexpr QSize chartsPage(1200, 480);

void printChart(QPainter& painter, const QRect& box, const QString& title, const std::vector<Badge>& legend,
                const BarChart& chart)
{
    const Colours& set = lightColours();
    const int baseline = box.top() + 24;
    paintRounded(painter, box, 7, set.card, set.border);
    painter.setFont(strongFont(QApplication::font()));
    painter.setPen(set.text);
    painter.drawText(box.left() + 12, baseline, title);
    int left = box.left() + 28 + painter.fontMetrics().horizontalAdvance(title);
    painter.setFont(smallFont(QApplication::font()));
    painter.setPen(set.muted);
    for (const Badge& entry : legend) {
        painter.fillRect(left, baseline - 9, 9, 9, set[entry.tone].solid);
        painter.drawText(left + 14, baseline, entry.text);
        left += 28 + painter.fontMetrics().horizontalAdvance(entry.text);
    }
    const QRect plot = box.adjusted(8, 38, -8, -8);
    BarPlot::print(painter, plot, chart.barsFor(plot.size()));
}

} // namespace

QPicture pictureOfCharts(const DaysChart& days, const KindsChart& kinds, const QString& subject)
{
    constexpr int margin = 20;
    constexpr int daysWidth = 720;
    QPicture picture;
    QPainter painter(&picture);
    painter.fillRect(QRect({}, chartsPage), lightColours().card);
    painter.setFont(strongFont(QApplication::font()));
    painter.setPen(lightColours().text);
    const QRect room = QRect({}, chartsPage).adjusted(margin, 48, -margin, -margin);
    painter.drawText(margin, 32, painter.fontMetrics().elidedText(subject, Qt::ElideRight, room.width()));
    printChart(painter, {room.topLeft(), QSize(daysWidth, room.height())}, DaysChart::title(),
               DaysChart::legend(), days);
    printChart(painter, room.adjusted(daysWidth + 12, 0, 0, 0), KindsChart::title(), {}, kinds);
    painter.end();
    return picture;
}

void saveCharts(const QPicture& charts, AuditFormat format, const std::filesystem::path& path)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == AuditFormat::Pdf) {
        QPdfWriter pdf(&bytes);
        pdf.setCreator(QStringLiteral("Rowmend"));
        pdf.setResolution(charts.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(chartsPage) / charts.logicalDpiX(), QPageSize::Inch));
        pdf.setPageMargins({});
        QPainter(&pdf).drawPicture(0, 0, charts);
    } else {
        constexpr int scale = 2;
        QImage image(chartsPage * scale, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(scale, scale);
        painter.drawPicture(0, 0, charts);
        painter.end();
        image.save(&bytes, "PNG");
    }
    OutputFile file(path);
    file.write(bytes.data().toStdString());
    file.commit();
}

void saveRuns(const AuditView& view, const std::filesystem::path& path, const Control& control)
{
    OutputFile file(path);
    writeRunsCsv(view.runs, [&](std::string_view piece) { file.write(piece); }, control);
    file.commit();
}

} // namespace rowmend

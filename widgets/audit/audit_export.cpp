#include "widgets/audit/audit_export.h"

#include "engine/base/output_file.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_report.h"
#include "engine/jobs/audit/runs_csv.h"
#include "widgets/audit/report_file.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_runner.h"
#include "widgets/common/palettes.h"
#include "widgets/forms/form_controls.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr QSize chartsPage(1200, 480);

void printChart(QPainter& painter, const QRect& box, const BarChart& chart)
{
    const QString title = chart.accessibleName();
    const Colours& set = lightColours();
    const int baseline = box.top() + 24;
    paintRounded(painter, box, 7, set.card, set.border);
    painter.setFont(strongFont(QApplication::font()));
    painter.setPen(set.text);
    painter.drawText(box.left() + 12, baseline, title);
    int left = box.left() + 28 + painter.fontMetrics().horizontalAdvance(title);
    painter.setFont(smallFont(QApplication::font()));
    painter.setPen(set.muted);
    for (const Badge& entry : chart.legend()) {
        painter.fillRect(left, baseline - 9, 9, 9, set[entry.tone].solid);
        painter.drawText(left + 14, baseline, entry.text);
        left += 28 + painter.fontMetrics().horizontalAdvance(entry.text);
    }
    const QRect plot = box.adjusted(8, 38, -8, -8);
    BarPlot::print(painter, plot, chart.barsFor(plot.size()));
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

} // namespace

QPicture pictureOfCharts(const BarChart& left, const BarChart& right, const QString& subject)
{
    constexpr int margin = 20;
    constexpr int leftWidth = 720;
    QPicture picture;
    QPainter painter(&picture);
    painter.fillRect(QRect({}, chartsPage), lightColours().card);
    painter.setFont(strongFont(QApplication::font()));
    painter.setPen(lightColours().text);
    const QRect room = QRect({}, chartsPage).adjusted(margin, 48, -margin, -margin);
    painter.drawText(margin, 32, painter.fontMetrics().elidedText(subject, Qt::ElideRight, room.width()));
    printChart(painter, {room.topLeft(), QSize(leftWidth, room.height())}, left);
    printChart(painter, room.adjusted(leftWidth + 12, 0, 0, 0), right);
    painter.end();
    return picture;
}

ExportButton::ExportButton(std::function<QPicture()> charts, std::function<SharedAuditView()> view,
                           std::function<QStringList()> filters)
    : QPushButton(iconNamed("export"), tr("Export")), m_charts(std::move(charts)), m_view(std::move(view)),
      m_filters(std::move(filters))
{
    named(this, "auditExport")->setMenu(named(new QMenu(this), "auditExportMenu"));
    menu()->addAction(tr("One-page &report as PDF…"), this,
                      [this] { ask(AuditFormat::Report, u"pdf"_s, tr("PDF documents")); });
    menu()->addAction(tr("One-page report as &HTML…"), this,
                      [this] { ask(AuditFormat::Report, u"html"_s, tr("Web pages")); });
    menu()->addSeparator();
    menu()->addAction(tr("Charts as &PNG…"), this,
                      [this] { ask(AuditFormat::Png, u"png"_s, tr("PNG images")); });
    menu()->addAction(tr("Charts as P&DF…"), this,
                      [this] { ask(AuditFormat::Pdf, u"pdf"_s, tr("PDF documents")); });
    menu()->addAction(tr("Runs as &CSV…"), this,
                      [this] { ask(AuditFormat::Csv, u"csv"_s, tr("CSV files")); });
}

void ExportButton::ask(AuditFormat format, const QString& suffix, const QString& fileKind)
{
    chooseFileToSave(window(), tr("Export"),
                     u"audit-%1.%2"_s.arg(QDate::currentDate().toString(Qt::ISODate), suffix), fileKind,
                     [this, format](const QString& path) { write(format, path); });
}

void ExportButton::write(AuditFormat format, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const QPicture charts =
        format == AuditFormat::Png || format == AuditFormat::Pdf ? m_charts() : QPicture();
    // Each export has its own runner, so that a second one does not cancel the first.
    auto* writer = new JobRunner(this);
    connect(writer, &JobRunner::becameIdle, writer, &QObject::deleteLater);
    connect(writer, &JobRunner::failed, this, [this](const QString& why) {
        emit noticed({});
        showProblem(window(), tr("Nothing was exported"), why);
    });
    emit noticed(tr("Exporting %1…").arg(name));
    writer->start(
        [format, charts, view = m_view(), filters = m_filters(),
         target = toPath(path)](const Control& control) {
            if (format == AuditFormat::Csv)
                saveRuns(*view, target, control);
            else if (format == AuditFormat::Report)
                saveAuditReport(auditReportHtml(*view->history, view->runs, filters), target);
            else
                saveCharts(charts, format, target);
        },
        [this, name] { emit noticed(tr("Exported %1").arg(name)); });
}

} // namespace rowmend

#include "widgets/audit/report_file.h"

#include "engine/base/ascii.h"
#include "engine/base/output_file.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace rowmend {
namespace {

// A report that is too long for the page is scaled down.
QByteArray pdfOf(const QString& html)
{
    constexpr int pageWidth = 720;
    QTextDocument document;
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(html);
    document.setTextWidth(pageWidth);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setCreator(QStringLiteral("Rowmend"));
    pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    const double scale =
        std::min(pdf.width() / document.size().width(), pdf.height() / document.size().height());
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    // The application's palette may be dark.
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    document.documentLayout()->draw(&painter, context);
    painter.end();
    return bytes.data();
}

} // namespace

std::optional<ReportFormat> reportFormatOf(const std::filesystem::path& path)
{
    const std::string extension = lowered(path.extension().string());
    if (extension == ".pdf")
        return ReportFormat::Pdf;
    return extension == ".html" || extension == ".htm" || path == "-" ? std::optional(ReportFormat::Html)
                                                                      : std::nullopt;
}

void saveAuditReport(const QString& html, const std::filesystem::path& path)
{
    OutputFile file(path);
    file.write((reportFormatOf(path) == ReportFormat::Pdf ? pdfOf(html) : html.toUtf8()).toStdString());
    file.commit();
}

} // namespace rowmend

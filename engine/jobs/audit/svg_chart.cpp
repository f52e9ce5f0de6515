#include "engine/jobs/audit/svg_chart.h"

#include <QRectF>

#include <cmath>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QString svgBox(const QRectF& box, const char* colour)
{
    return uR"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)"_s.arg(box.x())
        .arg(box.y())
        .arg(box.width())
        .arg(box.height())
        .arg(QLatin1String(colour));
}

QString svgText(QPointF baseline, const char* anchor, QString text, qsizetype longest)
{
    // XML cannot hold control characters.
    text.removeIf([](QChar letter) { return !letter.isPrint() && !letter.isSurrogate(); });
    if (text.size() > longest)
        text = text.left(longest - 1) + u'…';
    return uR"(<text x="%1" y="%2" text-anchor="%3">%4</text>)"_s.arg(
        QString::number(baseline.x()), QString::number(baseline.y()), QLatin1String(anchor),
        text.toHtmlEscaped());
}

// A PDF gets the image as pixels, so it is drawn larger than it is shown.
QString svgImage(const QString& shapes, QSize size, const QString& title)
{
    constexpr int scale = 3;
    const QString width = QString::number(size.width());
    const QString height = QString::number(size.height());
    const QString svg =
        uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %3 %4">)"
        R"(<g font-family="sans-serif" font-size="10" fill="#5c6576">%5</g></svg>)"_s.arg(
            QString::number(scale * size.width()), QString::number(scale * size.height()), width, height,
            shapes);
    return uR"(<div><img width="%1" height="%2" alt="%3" src="data:image/svg+xml;base64,%4"></div>)"_s.arg(
        width, height, title.toHtmlEscaped(), QLatin1String(svg.toUtf8().toBase64()));
}

double highestStackOf(const std::vector<SvgBar>& bars)
{
    double highest = 0;
    for (const SvgBar& bar : bars) {
        for (const auto& stack : bar.stacks) {
            double sum = 0;
            for (const auto& [amount, colour] : stack)
                sum += amount;
            highest = std::max(highest, sum);
        }
    }
    return highest > 0 ? highest : 1;
}

// Returns the least number from `amount` on that has one digit, so that the axis has round marks.
double roundedUp(double amount)
{
    const double power = std::pow(10, std::floor(std::log10(amount)));
    return std::ceil(amount / power) * power;
}

} // namespace

QString columnChartHtml(const std::vector<SvgBar>& bars, QSize size, const QString& title,
                        const AmountText& amountText)
{
    constexpr qsizetype longestLabel = 12;
    const QRectF plot = QRectF({}, size).marginsRemoved(amountText ? QMarginsF(60, 6, 14, 16) : QMarginsF());
    const double top = amountText ? roundedUp(highestStackOf(bars)) : highestStackOf(bars);
    QString shapes = svgBox({plot.left(), plot.bottom() - 0.5, plot.width(), 0.5}, "#a9b1c1");
    if (amountText)
        shapes += svgBox({plot.left(), plot.top(), plot.width(), 0.5}, "#dce0e6") +
                  svgText({plot.left() - 5, plot.top() + 3}, "end", amountText(top), longestLabel) +
                  svgText({plot.left() - 5, plot.bottom()}, "end", amountText(0), longestLabel);
    const double lane = plot.width() / static_cast<double>(std::max<std::size_t>(bars.size(), 4));
    const auto labelEvery = static_cast<std::size_t>(std::ceil(70 / lane));
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const double middle = plot.left() + (lane * (static_cast<double>(index) + 0.5));
        const double width = 0.76 * lane / static_cast<double>(bars[index].stacks.size());
        double left = middle - (0.38 * lane);
        for (const auto& stack : bars[index].stacks) {
            double bottom = plot.bottom();
            for (const auto& [amount, colour] : stack) {
                const double height = plot.height() * amount / top;
                bottom -= height;
                shapes += svgBox({left, bottom, width, height}, colour);
            }
            left += width;
        }
        if (amountText && index % labelEvery == 0)
            shapes += svgText({middle, plot.bottom() + 12}, "middle", bars[index].label, longestLabel);
    }
    return svgImage(shapes, size, title);
}

QString rowChartHtml(const std::vector<SvgBar>& bars, int width, const QString& title,
                     const AmountText& amountText)
{
    constexpr int rowHeight = 15;
    constexpr double labels = 140;
    const double room = (width - labels - 60) / highestStackOf(bars);
    QString shapes;
    int bottom = 0;
    for (const SvgBar& bar : bars) {
        const auto& [amount, colour] = bar.stacks.front().front();
        const double length = std::max(1.0, room * amount);
        bottom += rowHeight;
        shapes += svgText({labels - 6, bottom - 4.0}, "end", bar.label, 24) +
                  svgBox({labels, bottom - 12.0, length, 9}, colour) +
                  svgText({labels + length + 5, bottom - 4.0}, "start", amountText(amount), 12);
    }
    return svgImage(shapes, {width, bottom}, title);
}

} // namespace rowmend

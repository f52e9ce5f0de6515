#pragma once

#include <QSize>
#include <QStringList>

#include <functional>
#include <vector>

// Draws the audit report's charts. Each function returns an HTML image that holds its own SVG.
namespace rowmend {

struct SvgBar {
    QString label;
    // The stacks stand side by side. Each segment is an amount and a colour.
    std::vector<std::vector<std::pair<double, const char*>>> stacks;
};

using AmountText = std::function<QString(double)>;

// Without `amountText`, the chart has no axis and no labels.
QString columnChartHtml(const std::vector<SvgBar>& bars, QSize size, const QString& title,
                        const AmountText& amountText = {});
// Each bar has one segment.
QString rowChartHtml(const std::vector<SvgBar>& bars, int width, const QString& title,
                     const AmountText& amountText);

} // namespace rowmend

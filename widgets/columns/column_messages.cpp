#include "widgets/columns/column_messages.h"

#include "widgets/forms/form_controls.h"

#include <QDate>

namespace rowmend {

QString ColumnMessages::baseTitle(ColumnType::Base base)
{
    using Base = ColumnType::Base;
    switch (base) {
    case Base::Integer: return tr("Integer");
    case Base::Decimal: return tr("Decimal");
    case Base::Float: return tr("Float");
    case Base::Boolean: return tr("Boolean");
    case Base::Date: return tr("Date");
    case Base::Time: return tr("Time");
    case Base::Timestamp: return tr("Timestamp");
    case Base::Text: break;
    }
    return tr("Text");
}

QString ColumnMessages::typeTitle(const ColumnType& type)
{
    QString title = baseTitle(type.base);
    if (type.size > 0)
        title += type.base == ColumnType::Base::Decimal
                     ? QStringLiteral(" (%1, %2)").arg(type.size).arg(type.scale)
                     : QStringLiteral(" (%1)").arg(type.size);
    //: %1 is a type, such as "Date".
    return type.required ? tr("%1, required").arg(title) : title;
}

QString ColumnMessages::inferredTitle(const ColumnStats& stats)
{
    return stats.conversion.isCode ? tr("Text (codes)") : baseTitle(stats.conversion.type.base);
}

QString ColumnMessages::inferredText(const ColumnStats& stats, Count records)
{
    const Conversion& conversion = stats.conversion;
    if (stats.empty == records)
        return tr("It has no values.");
    if (conversion.isCode)
        return tr("Text: as numbers, these codes could lose digits.");
    if (conversion.type.base == ColumnType::Base::Text)
        return tr("Text.");
    if (conversion.isAmbiguous)
        return tr("Its values can be read in two ways.");
    if (stats.misfits > 0)
        return tr("All but %Ln value(s) fit the type %1.", nullptr, pluralOf(stats.misfits))
            .arg(typeTitle(conversion.type));
    return tr("Every value fits the type %1.").arg(typeTitle(conversion.type));
}

QString ColumnMessages::shareText(Count some, Count all)
{
    const double percent = all == 0 ? 0 : 100 * static_cast<double>(some) / static_cast<double>(all);
    if (some == 0 || some == all)
        return tr("%1%").arg(numberText(qRound(percent)));
    const QString share = tr("%1%").arg(QLocale().toString(std::clamp(percent, 0.1, 99.9), 'f', 1));
    return percent < 0.1 ? u'<' + share : (percent > 99.9 ? u'>' + share : share);
}

QString ColumnMessages::placeText(Histogram::Axis axis, double place)
{
    constexpr int significantDigits = 15;
    if (axis == Histogram::Axis::Day)
        return QDate(1970, 1, 1).addDays(static_cast<qint64>(place)).toString(Qt::ISODate);
    return QLocale().toString(place, 'g', significantDigits);
}

QString ColumnMessages::chartTitle(const ColumnStats& stats)
{
    if (stats.isCategory())
        return tr("By value");
    switch (stats.histogram.axis) {
    case Histogram::Axis::Number: return tr("By size");
    case Histogram::Axis::Day: return tr("By date");
    case Histogram::Axis::Length: break;
    }
    return tr("By length in characters");
}

QString ColumnMessages::barText(const ColumnStats& stats, std::size_t bar)
{
    if (stats.isCategory())
        return oneLineOf(stats.frequent.at(bar).value);
    const Histogram& histogram = stats.histogram;
    const auto edge = [&](std::size_t index) {
        return placeText(histogram.axis, histogram.start + (static_cast<double>(index) * histogram.step));
    };
    const QString from = bar == 0 ? placeText(histogram.axis, histogram.least) : edge(bar);
    if (bar + 1 < histogram.bars.size())
        return histogram.step == 1 && histogram.axis != Histogram::Axis::Number && from == edge(bar)
                   ? from
                   : tr("%1 to below %2").arg(from, edge(bar + 1));
    const QString to = placeText(histogram.axis, histogram.most);
    return from == to ? from : tr("%1 to %2").arg(from, to);
}

} // namespace rowmend

#include "engine/jobs/audit/audit_report.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/audit/svg_chart.h"
#include "engine/jobs/html.h"
#include "engine/jobs/messages/file_messages.h"

#include <cmath>
#include <ranges>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// The colours mean what they do in the window.
constexpr const char* rawColour = "#a9b1c1";
constexpr const char* cleanColour = "#1fa672";
constexpr const char* healedColour = "#2a5fdf";
constexpr const char* heldBackColour = "#f0a800";
constexpr const char* rejectedColour = "#d92d20";
constexpr int chartWidth = 345;
// These limits keep the report on one page.
constexpr std::size_t mostReportRows = 8;
constexpr qsizetype longestReason = 190;

QString countText(double amount)
{
    return numberText(std::llround(amount));
}

QString dayText(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime().date(), Messages::tr("d MMM yyyy"));
}

QString periodText(std::span<const Run* const> runs)
{
    const QString first = dayText(runs.front()->time);
    const QString last = dayText(runs.back()->time);
    return first == last ? first : Messages::tr("%1 to %2").arg(first, last);
}

QString wideTable(const QString& rows, const char* attributes = "")
{
    return uR"(<table width="100%" )"_s + QLatin1String(attributes) + u'>' + rows + u"</table>\n"_s;
}

QString cellsHtml(const QString& tag, const QStringList& texts)
{
    QString cells;
    for (const QString& text : texts)
        cells += textElement(tag, text);
    return cells;
}

QString moreHtml(std::size_t count)
{
    return count <= mostReportRows
               ? QString()
               : textElement(
                     u"p"_s,
                     Messages::tr("And %1 more.").arg(numberText(static_cast<Count>(count - mostReportRows))),
                     u"muted"_s);
}

QString tilesHtml(const AuditTotals& totals)
{
    const AuditCounts& counts = totals.counts;
    QString tiles;
    for (const auto& [label, count] : {std::pair(Messages::tr("Files"), counts.files),
                                       {Messages::tr("Raw lines"), counts.rawLines},
                                       {Messages::tr("Records out"), counts.records},
                                       {Messages::tr("Healed"), counts.healed},
                                       {Messages::tr("Held back"), counts.toReview + counts.quarantined},
                                       {Messages::tr("Files with a problem"), totals.needAttention}})
        tiles += element(u"td"_s,
                         textElement(u"span"_s, numberText(count), u"figure"_s) + u"<br>"_s +
                             label.toHtmlEscaped(),
                         u"tile"_s);
    return wideTable(element(u"tr"_s, tiles), R"(style="margin-top: 10px")");
}

// Returns the counts by day, by month or by year, whichever is the finest that fits.
std::vector<std::pair<QString, AuditCounts>> periodsOf(const std::vector<AuditDay>& days)
{
    const qint64 length = days.front().day.daysTo(days.back().day);
    const QString format =
        length <= 45 ? Messages::tr("d MMM") : (length <= 1200 ? Messages::tr("MMM yyyy") : u"yyyy"_s);
    std::vector<std::pair<QString, AuditCounts>> periods;
    auto next = days.begin();
    for (QDate day = days.front().day; day.isValid() && next != days.end(); day = day.addDays(1)) {
        if (const QString label = QLocale().toString(day, format);
            periods.empty() || periods.back().first != label)
            periods.emplace_back(label, AuditCounts());
        if (next->day == day)
            periods.back().second += (next++)->counts;
    }
    return periods;
}

SvgBar volumeBar(const QString& label, const AuditCounts& counts)
{
    return {label,
            {{{counts.rawLines, rawColour}},
             {{counts.healed, healedColour}, {counts.records - counts.healed, cleanColour}}}};
}

std::vector<SvgBar> rateBars(std::span<const Run* const> files)
{
    constexpr std::size_t mostFiles = 40;
    std::vector<SvgBar> bars;
    for (const Run* run : files.last(std::min(files.size(), mostFiles))) {
        const auto records = static_cast<double>(std::max<Count>(run->allRecords(), 1));
        bars.push_back({QLocale().toString(run->time.toLocalTime().date(), Messages::tr("d MMM")),
                        {{{static_cast<double>(run->healed) / records, healedColour},
                          {static_cast<double>(run->heldBack()) / records, heldBackColour},
                          {static_cast<double>(run->rejected) / records, rejectedColour}}}});
    }
    return bars;
}

QString legendHtml(std::initializer_list<std::pair<const char*, QString>> entries)
{
    QString html;
    for (const auto& [colour, text] : entries)
        html += uR"(<span style="color: %1">■</span> %2 &nbsp;)"_s.arg(QLatin1String(colour),
                                                                       text.toHtmlEscaped());
    return element(u"p"_s, html, u"muted"_s);
}

QString chartCell(const QString& title, const QString& html)
{
    return uR"(<td width="50%">)"_s + textElement(u"h2"_s, title) + html + u"</td>"_s;
}

QString volumeChartsHtml(const AuditTotals& totals)
{
    constexpr QSize size(chartWidth, 130);
    std::vector<SvgBar> volumes;
    for (const auto& [label, counts] : periodsOf(totals.days))
        volumes.push_back(volumeBar(label, counts));
    const QString volume = Messages::tr("Raw versus healed");
    const QString rate = Messages::tr("Damage rate of the latest files");
    return chartCell(volume, legendHtml({{rawColour, Messages::tr("Raw lines")},
                                         {cleanColour, Messages::tr("Clean")},
                                         {healedColour, Messages::tr("Healed")}}) +
                                 columnChartHtml(volumes, size, volume, countText)) +
           chartCell(rate, legendHtml({{healedColour, Messages::tr("Healed")},
                                       {heldBackColour, Messages::tr("Held back")},
                                       {rejectedColour, Messages::tr("Rejected")}}) +
                               columnChartHtml(rateBars(totals.sourceFiles), size, rate, percentText));
}

QString rankingCell(const QString& title, std::vector<ColumnDamage> entries)
{
    std::ranges::stable_sort(entries, std::greater(), &ColumnDamage::findings);
    std::vector<SvgBar> bars;
    for (const auto& [label, findings] : entries | std::views::take(mostReportRows)) {
        if (findings > 0)
            bars.push_back({label, {{{findings, rawColour}}}});
    }
    return chartCell(title, bars.empty() ? textElement(u"p"_s, Messages::tr("None was recorded."), u"muted"_s)
                                         : rowChartHtml(bars, chartWidth, title, countText));
}

QString damageChartsHtml(const AuditTotals& totals)
{
    std::vector<ColumnDamage> kinds;
    kinds.reserve(kindCount);
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        kinds.push_back({kindTitle(static_cast<Kind>(kind)), totals.findings[kind]});
    return rankingCell(Messages::tr("Damage by kind"), kinds) +
           rankingCell(Messages::tr("Damage by column"), totals.columns);
}

QString feedsHtml(const std::vector<FeedQuality>& feeds)
{
    QString rows = element(u"tr"_s, cellsHtml(u"th"_s, {Messages::tr("Feed"),
                                                        Messages::tr("Files"),
                                                        Messages::tr("Records"),
                                                        Messages::tr("Damaged"),
                                                        Messages::tr("Last file"),
                                                        Messages::tr("Column to blame"),
                                                        Messages::tr("File by file"),
                                                        {}}));
    for (const FeedQuality& feed : feeds | std::views::take(mostReportRows))
        rows += element(
            u"tr"_s,
            cellsHtml(u"td"_s, {feed.name, numberText(std::ssize(feed.files)), numberText(feed.records),
                                percentText(feed.damageRate()), percentText(damageRateOf(*feed.files.back())),
                                feed.column}) +
                element(u"td"_s,
                        columnChartHtml(rateBars(feed.files), {90, 14}, Messages::tr("File by file"))) +
                textElement(u"td"_s,
                            feed.jump != nullptr ? u"▲ "_s + Messages::tr("Getting worse") : QString(),
                            u"worse"_s));
    return textElement(u"h2"_s, Messages::tr("Feeds")) + wideTable(rows, R"(class="list")") +
           moreHtml(feeds.size());
}

QString problemText(const Run& run)
{
    QStringList sentences;
    if (!reconciles(run))
        sentences += Messages::tr("Its counts do not add up.");
    if (run.delivered() && needsAttention(run))
        sentences += Messages::tr("Records that did not reach table %1: %2.")
                         .arg(run.table, numberText(run.waitingRows.value_or(run.heldBack() + run.rejected) +
                                                    run.conflicts));
    else if (!run.delivered())
        sentences += withoutFlagHints(run.sharedError());
    const QString text = sentences.join(u' ').simplified();
    return text.size() > longestReason ? text.left(longestReason) + u'…' : text;
}

QString problemsHtml(const AuditTotals& totals, const std::vector<FeedQuality>& feeds)
{
    QString html = textElement(u"h2"_s, Messages::tr("What went wrong"));
    const qsizetype bare = html.size();
    for (const FeedQuality& feed : feeds | std::views::take(mostReportRows / 2)) {
        if (feed.jump != nullptr)
            html += textElement(u"p"_s, u"▲ "_s + damageJumpText(*feed.jump));
    }
    std::vector<const Run*> problems;
    std::ranges::copy_if(totals.files | std::views::reverse, std::back_inserter(problems),
                         [](const Run* run) { return needsAttention(*run) || !reconciles(*run); });
    std::ranges::stable_partition(problems, [](const Run* run) { return !run->delivered(); });
    QString rows;
    for (const Run* run : problems | std::views::take(mostReportRows))
        rows += element(u"tr"_s,
                        uR"(<td width="12%">)"_s + dayText(run->time).toHtmlEscaped() + u"</td>"_s +
                            cellsHtml(u"td"_s, {pathOf(*run), statusTitle(run->status), problemText(*run)}));
    if (!problems.empty())
        html += wideTable(rows, R"(class="list")") + moreHtml(problems.size());
    return html.size() > bare
               ? html
               : html + textElement(u"p"_s, Messages::tr("Nothing. Every file was delivered."));
}

} // namespace

QString auditReportHtml(const AuditHistory& history, std::span<const Run* const> runs,
                        const QStringList& filters)
{
    const QString title = Messages::tr("Data quality report");
    const QStringList period{runs.empty() ? Messages::tr("No run matches.") : periodText(runs)};
    QString body =
        textElement(u"h1"_s, title) + textElement(u"p"_s, (period + filters).join(u" · "), u"muted"_s);
    if (!runs.empty()) {
        const AuditTotals totals = totalsOf(runs);
        const std::vector<FeedQuality> feeds = qualityByFeed(history, totals);
        body += tilesHtml(totals) +
                wideTable(element(u"tr"_s, volumeChartsHtml(totals)) +
                          element(u"tr"_s, damageChartsHtml(totals))) +
                feedsHtml(feeds) + problemsHtml(totals, feeds);
    }
    return htmlPage("audit_report.html", title, body);
}

QStringList filterTexts(const AuditFilter& filter)
{
    QStringList texts;
    for (const auto& [name, value] :
         {std::pair(Messages::tr("Feed"), filter.feed),
          {Messages::tr("Destination"), filter.destination},
          {Messages::tr("Status"), filter.status ? statusTitle(*filter.status) : QString()}}) {
        if (!value.isEmpty())
            texts += Messages::tr("%1: %2").arg(name, value);
    }
    return texts;
}

} // namespace rowmend

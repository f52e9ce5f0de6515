#include "engine/jobs/report.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/aligned_rows.h"
#include "engine/jobs/html.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/text/utf8.h"

#include <QDate>

#include <algorithm>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// Invisible characters and bad bytes are spelt out.
QString visibleHtml(std::string_view bytes)
{
    QString text;
    for (std::size_t at = 0; at < bytes.size();) {
        const auto byte = static_cast<unsigned char>(bytes[at]);
        const int code = readCodePoint(bytes, at);
        const auto character = static_cast<char32_t>(code);
        if (code < 0)
            text += u"‹%1›"_s.arg(byte, 2, 16).toUpper();
        else if (code == '\t')
            text += u'→';
        else if (QChar::category(character) == QChar::Other_Control ||
                 QChar::category(character) == QChar::Other_Format)
            text += u"‹U+%1›"_s.arg(code, 4, 16, QChar(u'0')).toUpper();
        else
            text += QString::fromUcs4(&character, 1);
    }
    return text.toHtmlEscaped();
}

// The damaged field is marked, and a long line is cut down to what stands around it.
QString excerptHtml(const AlignedRow& row, ByteRange focus)
{
    constexpr std::size_t around = 110;
    const std::string_view raw = row.raw;
    const auto place = [&](ByteOffset offset) {
        std::size_t at = std::min<std::size_t>(offset - std::min(offset, row.offset), raw.size());
        while (at > 0 && at < raw.size() && isContinuation(raw[at]))
            --at;
        return at;
    };
    const std::size_t begin = place(focus.begin);
    const std::size_t end = place(std::min(focus.end, row.offset + begin + (2 * around)));
    const std::size_t from = place(row.offset + begin - std::min(begin, around));
    const std::size_t to = place(row.offset + std::max(end + around, from + (2 * around)));
    return (from > 0 ? u"…"_s : QString()) + visibleHtml(raw.substr(from, begin - from)) +
           (end > begin ? u"<mark>"_s + visibleHtml(raw.substr(begin, end - begin)) + u"</mark>"_s
                        : QString()) +
           visibleHtml(raw.substr(end, to - end)) + (to < raw.size() ? u"…"_s : QString());
}

QString exampleHtml(const Review& review, const Decision& decision)
{
    constexpr Count mostLines = 6;
    const ByteRange focus = decision.candidates.empty() ? ByteRange() : decision.candidates.front().focus;
    QString rows;
    for (const AlignedRow& row :
         alignedRows(review, decision.firstLine, std::min(decision.lines(), mostLines)))
        rows += element(u"tr"_s, textElement(u"td"_s, numberText(row.line), u"number"_s) +
                                     element(u"td"_s, excerptHtml(row, focus)));
    if (decision.lines() > mostLines)
        rows += u"<tr><td></td><td>…</td></tr>"_s;
    const QString where = decision.lines() == 1
                              ? Messages::tr("Line %1").arg(numberText(decision.firstLine))
                              : Messages::tr("Lines %1 to %2")
                                    .arg(numberText(decision.firstLine), numberText(decision.lastLine));
    return element(
        u"div"_s,
        element(u"p"_s, textElement(u"b"_s, where) + whyText(decision, review.dialect()).toHtmlEscaped()) +
            element(u"table"_s, rows, u"lines"_s),
        u"example"_s);
}

QString adviceText(Advice advice)
{
    switch (advice) {
    case Advice::QuoteValues:
        return Messages::tr("Put double quotes around each value that holds the delimiter or a line break.");
    case Advice::DoubleQuotes:
        return Messages::tr(
            "Quote single values, not whole lines, and write each quote mark inside a value twice.");
    case Advice::FillFields:
        return Messages::tr("Write one field for each column on every line, empty ones too, with the same "
                            "delimiter throughout.");
    case Advice::OneLine:
        return Messages::tr("Write each record on one line, and remove any limit on the length of a line.");
    case Advice::LogElsewhere:
        return Messages::tr(
            "Send messages and warnings elsewhere than the records, and check that the export finished.");
    case Advice::OneType: return Messages::tr("Write each type of record to a file of its own.");
    case Advice::OneHeaderRow:
        return Messages::tr("Write the header as one row, with a name for each column.");
    case Advice::KeepOrder:
        return Messages::tr("Write every column for every record, in the order of the header.");
    case Advice::EndRecords:
        return Messages::tr(
            "End every record with a line break, and let only one program write to the file at a time.");
    case Advice::OneEncoding:
        return Messages::tr(
            "Write the whole file as UTF-8, and decode each source once, in its own encoding.");
    case Advice::HeaderOnce:
        return Messages::tr(
            "Write the header once, at the top, and start a new file when the columns change.");
    case Advice::NoReportLines:
        return Messages::tr(
            "Export the header and the records alone, without the lines of a printed report.");
    case Advice::None: break;
    }
    return {};
}

struct KindReport {
    Kind kind = Kind::SplitRecord;
    Count found = 0;
    Count heldBack = 0;
    std::vector<Decision> examples;
    QStringList firstLines;
};

std::vector<KindReport> reportsByKind(const Review& review, const Control& control)
{
    constexpr std::size_t mostExamples = 5;
    constexpr qsizetype mostListed = 50;
    std::vector<KindReport> reports(kindCount);
    review.forEachDecision([&](const Decision& decision) {
        control.throwIfStopped();
        decision.kinds.forEach([&](Kind kind) {
            KindReport& report = reports[indexOf(kind)];
            report.kind = kind;
            ++report.found;
            report.heldBack += decision.heldBack() ? 1 : 0;
            // Held-back records matter most, so the first two are shown however late they come.
            if (report.examples.size() < mostExamples || (decision.heldBack() && report.heldBack <= 2))
                report.examples.push_back(decision);
            if (report.firstLines.size() < mostListed)
                report.firstLines += QString::number(decision.firstLine);
        });
        return true;
    });
    std::erase_if(reports, [](const KindReport& report) { return report.found == 0; });
    std::ranges::stable_sort(reports, std::greater(), &KindReport::found);
    return reports;
}

QString overviewHtml(const std::vector<KindReport>& reports)
{
    QString rows =
        element(u"tr"_s, textElement(u"th"_s, Messages::tr("What is wrong")) +
                             textElement(u"th"_s, Messages::tr("How often"), u"number"_s) +
                             textElement(u"th"_s, Messages::tr("Held back"), u"number"_s) + u"<td></td>"_s);
    for (const KindReport& report : reports) {
        const QString link = u"<a href=\"#%1\">%2</a>"_s.arg(toQt(nameOf(report.kind)),
                                                             kindTitle(report.kind).toHtmlEscaped());
        rows += element(
            u"tr"_s, element(u"td"_s, link) + textElement(u"td"_s, numberText(report.found), u"number"_s) +
                         textElement(u"td"_s, numberText(report.heldBack), u"number"_s) +
                         u"<td style=\"width:35%\"><div class=\"bar\" style=\"width:"_s +
                         QString::number(100 * report.found / reports.front().found) + u"%\"></div></td>"_s);
    }
    return element(u"table"_s, rows);
}

QString kindHtml(const Review& review, const KindReport& report)
{
    QString html = u"<h2 id=\"%1\">%2</h2>\n"_s.arg(
        toQt(nameOf(report.kind)),
        Messages::tr("%1: %2").arg(kindTitle(report.kind), numberText(report.found)).toHtmlEscaped());
    for (const Cause& cause : review.summary().causes) {
        if (cause.kind == report.kind)
            html += textElement(u"p"_s, causeText(cause, report.found));
    }
    if (const QString advice = adviceText(infoOf(report.kind).advice); !advice.isEmpty())
        html += textElement(u"p"_s, Messages::tr("To prevent this: %1").arg(advice), u"muted"_s);
    for (const Decision& example : report.examples)
        html += exampleHtml(review, example);
    if (report.found > std::ssize(report.examples)) {
        const QString lines = report.firstLines.join(u", "_s) +
                              (report.found > report.firstLines.size() ? u", …"_s : QString());
        html += textElement(u"p"_s, Messages::tr("Found on lines %1").arg(lines), u"muted"_s);
    }
    return html;
}

QString headingHtml(const Review& review, const QString& title)
{
    const Ledger ledger = review.summary().ledger;
    QString tiles;
    for (const auto& [label, count] :
         {std::pair(Messages::tr("Raw lines"), ledger.rawLines),
          std::pair(Messages::tr("Records out"), ledger.records),
          std::pair(Messages::tr("Healed"), ledger.healed),
          std::pair(Messages::tr("Held back"), ledger.heldBack()),
          std::pair(Messages::tr("Dropped lines"), ledger.linesOf(Fate::Dropped))})
        tiles += element(u"div"_s, textElement(u"b"_s, numberText(count)) + label.toHtmlEscaped());
    const QString date = QLocale().toString(QDate::currentDate(), QLocale::LongFormat);
    const QString totals = totalsText(review).join(u' ');
    return textElement(u"h1"_s, title) +
           textElement(u"p"_s, dialectText(review.inspection()) + u" · "_s + date, u"muted"_s) +
           (isIncomplete(review) ? textElement(u"p"_s, incompleteText(review), u"alarm"_s) : QString()) +
           (totals.isEmpty() ? QString() : textElement(u"p"_s, totals)) +
           element(u"div"_s, tiles, u"tiles"_s);
}

} // namespace

void writeHtmlReport(const Review& review, OutputFile& output, const Control& control)
{
    const QString title = Messages::tr("Findings in %1").arg(toQt(review.inspection().text().origin().name));
    const std::vector<KindReport> reports = reportsByKind(review, control);
    QString body = headingHtml(review, title);
    const std::vector<Question>& questions = review.inspection().questions();
    for (const Question& question : questions)
        body += textElement(u"p"_s, questionTitle(question) + u' ' + questionText(question), u"alarm"_s);
    if (const QString unread = unreadContentsText(review); !unread.isEmpty())
        body += textElement(u"p"_s, unread);
    if (!reports.empty())
        body += overviewHtml(reports);
    else if (questions.empty())
        body += textElement(u"p"_s, Messages::tr("Nothing is wrong with this file."));
    for (const KindReport& report : reports)
        body += kindHtml(review, report);
    output.write(htmlPage("report.html", title, body).toStdString());
}

} // namespace rowmend

#include "engine/jobs/html_report.h"

#include "engine/heal/aligned_rows.h"
#include "engine/jobs/wording/question_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/text/utf8.h"
#include "engine/workspace/qt_text.h"

#include <QDate>

#include <algorithm>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr QStringView styleSheet = uR"(
:root { color-scheme: light dark; --ink: #1c2330; --muted: #5a6474; --line: #d9dde4; --soft: #f4f6f9;
  --page: #fff; --bar: #2f6fdb; --mark: #ffe3a3; --alarm: #b3261e; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ef; --muted: #a0a9b8; --line: #363d4a; --soft: #232934;
  --page: #171b22; --bar: #6ea3ff; --mark: #6b5216; --alarm: #ff8a80; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); max-width: 60rem;
  margin: 2.5rem auto; padding: 0 1.25rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin: 0; } h2 { font-size: 1.15rem; margin: 2.25rem 0 .25rem; }
p { margin: .4rem 0; } a { color: var(--bar); } .muted, th { color: var(--muted); }
.alarm { color: var(--alarm); font-weight: 600; }
.tiles { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.25rem 0; }
.tiles div { flex: 1 0 7rem; background: var(--soft); border-radius: 8px; padding: .6rem .9rem; }
.tiles b { display: block; font-size: 1.4rem; }
table { border-collapse: collapse; width: 100%; } th { font-weight: 500; text-align: start; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); }
.number { text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }
.bar { height: .6rem; min-width: 2px; border-radius: 3px; background: var(--bar); }
.example { margin: .9rem 0; break-inside: avoid; }
.lines { background: var(--soft); border-radius: 8px; font: 13px/1.5 ui-monospace, monospace; }
.lines td { border: 0; padding: .15rem .6rem; white-space: pre-wrap; vertical-align: top; unicode-bidi: isolate; }
.lines .number { width: 1%; color: var(--muted); white-space: nowrap; }
mark { background: var(--mark); color: inherit; border-radius: 3px; }
)";

QString element(const QString& name, const QString& html, const QString& style = {})
{
    return u'<' + name + (style.isEmpty() ? QString() : u" class=\""_s + style + u'"') + u'>' + html +
           u"</"_s + name + u">\n"_s;
}

QString textElement(const QString& name, const QString& text, const QString& style = {})
{
    return element(name, text.toHtmlEscaped(), style);
}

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
    const ByteRange focus = decision.readings.empty() ? ByteRange() : decision.readings.front().focus;
    QString rows;
    for (const AlignedRow& row :
         alignedRows(review, decision.firstLine, std::min(decision.lines(), mostLines)))
        rows += element(u"tr"_s, textElement(u"td"_s, numberText(row.line), u"number"_s) +
                                     element(u"td"_s, excerptHtml(row, focus)));
    if (decision.lines() > mostLines)
        rows += u"<tr><td></td><td>…</td></tr>"_s;
    const QString where =
        decision.lines() == 1
            ? Words::tr("Line %1").arg(numberText(decision.firstLine))
            : Words::tr("Lines %1 to %2").arg(numberText(decision.firstLine), numberText(decision.lastLine));
    return element(
        u"div"_s,
        element(u"p"_s, textElement(u"b"_s, where) + whyText(decision, review.dialect()).toHtmlEscaped()) +
            element(u"table"_s, rows, u"lines"_s),
        u"example"_s);
}

// What the producer can change.
QString adviceFor(Kind kind)
{
    switch (kind) {
    case Kind::SplitRecord:
    case Kind::ExtraDelimiter:
    case Kind::TooManyFields:
    case Kind::StrayText:
        return Words::tr("Put double quotes around each value that holds the delimiter or a line break.");
    case Kind::StrayQuote:
    case Kind::DoubledQuotes:
    case Kind::WrappedLine:
        return Words::tr(
            "Quote single values, not whole lines, and write each quote mark inside a value twice.");
    case Kind::SurplusField:
    case Kind::LostDelimiter:
    case Kind::MissingField:
    case Kind::OtherDelimiter:
    case Kind::DamagedHeader:
    case Kind::AddedField:
    case Kind::RemovedField:
        return Words::tr("Write one field for each column on every line, empty ones too, with the same "
                         "delimiter throughout.");
    case Kind::HardWrap:
    case Kind::ContinuationRow:
    case Kind::TruncatedLine:
    case Kind::UnusualBreak:
        return Words::tr("Write each record on one line, and remove any limit on the length of a line.");
    case Kind::LogMessage:
    case Kind::InsertedText:
        return Words::tr(
            "Send messages and warnings elsewhere than the records, and check that the export finished.");
    case Kind::OtherRecordType: return Words::tr("Write each type of record to a file of its own.");
    case Kind::StackedHeader: return Words::tr("Write the header as one row, with a name for each column.");
    case Kind::MisplacedValues:
        return Words::tr("Write every column for every record, in the order of the header.");
    case Kind::TornWrite:
    case Kind::GluedRecords:
    case Kind::CutShort:
        return Words::tr(
            "End every record with a line break, and let only one program write to the file at a time.");
    case Kind::WrongEncoding:
    case Kind::Mojibake:
    case Kind::NulBytes:
    case Kind::FileMark:
        return Words::tr("Write the whole file as UTF-8, and decode each source once, in its own encoding.");
    case Kind::RepeatedHeader:
    case Kind::ReorderedHeader:
    case Kind::SchemaDrift:
        return Words::tr("Write the header once, at the top, and start a new file when the columns change.");
    case Kind::BlankLine:
    case Kind::Title:
    case Kind::Comment:
    case Kind::Ruler:
    case Kind::UnitsRow:
    case Kind::Total:
    case Kind::Footnote:
    case Kind::Trailer:
        return Words::tr("Export the header and the records alone, without the lines of a printed report.");
    case Kind::EditedRecord:
    case Kind::DroppedLine:
    case Kind::SetAside: break;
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
        element(u"tr"_s, textElement(u"th"_s, Words::tr("What is wrong")) +
                             textElement(u"th"_s, Words::tr("How often"), u"number"_s) +
                             textElement(u"th"_s, Words::tr("Held back"), u"number"_s) + u"<td></td>"_s);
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
        Words::tr("%1: %2").arg(kindTitle(report.kind), numberText(report.found)).toHtmlEscaped());
    for (const Cause& cause : review.summary().causes) {
        if (cause.kind == report.kind)
            html += textElement(u"p"_s, causeText(cause, report.found));
    }
    if (const QString advice = adviceFor(report.kind); !advice.isEmpty())
        html += textElement(u"p"_s, Words::tr("To prevent this: %1").arg(advice), u"muted"_s);
    for (const Decision& example : report.examples)
        html += exampleHtml(review, example);
    if (report.found > std::ssize(report.examples)) {
        const QString lines = report.firstLines.join(u", "_s) +
                              (report.found > report.firstLines.size() ? u", …"_s : QString());
        html += textElement(u"p"_s, Words::tr("Found on lines %1").arg(lines), u"muted"_s);
    }
    return html;
}

QString headingHtml(const Review& review, const QString& title)
{
    const Ledger ledger = review.summary().ledger;
    QString tiles;
    for (const auto& [label, count] :
         {std::pair(Words::tr("Raw lines"), ledger.rawLines),
          std::pair(Words::tr("Records out"), ledger.records), std::pair(Words::tr("Healed"), ledger.healed),
          std::pair(Words::tr("Held back"), ledger.heldBack()),
          std::pair(Words::tr("Dropped lines"), ledger.linesOf(Fate::Dropped))})
        tiles += element(u"div"_s, textElement(u"b"_s, numberText(count)) + label.toHtmlEscaped());
    const QString date = QLocale().toString(QDate::currentDate(), QLocale::LongFormat);
    return textElement(u"h1"_s, title) +
           textElement(u"p"_s, dialectText(review.inspection()) + u" · "_s + date, u"muted"_s) +
           (isIncomplete(review) ? textElement(u"p"_s, incompleteText(review), u"alarm"_s) : QString()) +
           element(u"div"_s, tiles, u"tiles"_s);
}

} // namespace

void writeHtmlReport(const Review& review, OutputFile& output, const Control& control)
{
    const QString title = Words::tr("Findings in %1").arg(toQt(review.inspection().text().origin().name));
    const std::vector<KindReport> reports = reportsByKind(review, control);
    QString body = headingHtml(review, title);
    const std::vector<Question>& questions = review.inspection().questions();
    for (const Question& question : questions)
        body += textElement(u"p"_s, questionTitle(question) + u' ' + questionText(question), u"alarm"_s);
    if (const QString unread = unreadMembersText(review); !unread.isEmpty())
        body += textElement(u"p"_s, unread);
    if (!reports.empty())
        body += overviewHtml(reports);
    else if (questions.empty())
        body += textElement(u"p"_s, Words::tr("Nothing is wrong with this file."));
    for (const KindReport& report : reports)
        body += kindHtml(review, report);
    //: The code of the language that this catalogue is in.
    const QString language = Words::tr("en", "language code");
    const QString head = uR"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)"_s + textElement(u"title"_s, title) +
                         element(u"style"_s, styleSheet.toString());
    output.write((u"<!DOCTYPE html>\n<html lang=\""_s + language + u"\">\n"_s + element(u"head"_s, head) +
                  element(u"body"_s, body) + u"</html>\n"_s)
                     .toStdString());
}

} // namespace rowmend

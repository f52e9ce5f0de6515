#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"

namespace rowmend {

QString delimiterTitle(const std::string& delimiter)
{
    if (delimiter.size() != 1)
        return delimiter.empty() ? Messages::tr("No delimiter")
                                 : Messages::tr("Delimiter “%1”").arg(toQt(delimiter));
    switch (delimiter.front()) {
    case ',': return Messages::tr("Comma");
    case ';': return Messages::tr("Semicolon");
    case '\t': return Messages::tr("Tab");
    case '|': return Messages::tr("Pipe");
    case ' ': return Messages::tr("Space");
    default: break;
    }
    const auto code = static_cast<unsigned char>(delimiter.front());
    return code < ' ' ? Messages::tr("Ctrl-%1").arg(QChar(u'@' + code))
                      : Messages::tr("Delimiter “%1”").arg(toQt(delimiter));
}

QString kindTitle(Kind kind)
{
    return translated(infoOf(kind).title);
}

QString causeText(const Cause& cause, Count records)
{
    const QString count = numberText(records);
    const QString width = numberText(static_cast<Count>(cause.width));
    const QString line = numberText(cause.fromLine);
    switch (cause.kind) {
    case Kind::HardWrap: return Messages::tr("%1 records were wrapped at %2 characters.").arg(count, width);
    case Kind::TruncatedLine:
        return Messages::tr("%1 lines were cut at %2 characters, and the rest of each is lost.")
            .arg(count, width);
    case Kind::InsertedText:
        // In `cause.words`, a 9 stands for any number.
        return Messages::tr("%1 records break at the same text, “%2”, which may not belong to them.")
            .arg(count, toQt(cause.words).replace(u'9', u'#'));
    case Kind::UnusualBreak:
        return cause.width > 0
                   ? Messages::tr("%1 records break after exactly %2 characters.").arg(count, width)
                   : Messages::tr("%1 records are split over lines, many of them inside a number or a word.")
                         .arg(count);
    case Kind::AddedField:
        if (cause.fromLine > 0)
            return Messages::tr("From line %1 on, %2 records have a field too many.").arg(line, count);
        return cause.words.empty()
                   ? Messages::tr("%1 records have a field too many, which may be a value of its own.")
                         .arg(count)
                   : Messages::tr("%1 records have a field too many, and it is mostly “%2”.")
                         .arg(count, toQt(cause.words));
    default: break;
    }
    return cause.fromLine > 0
               ? Messages::tr("From line %1 on, %2 records lack a field.").arg(line, count)
               : Messages::tr("%1 records lack a field, which may have been left out.").arg(count);
}

QString damageKindsText(const std::array<Count, kindCount>& findings)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<Kind> kinds;
    for (std::size_t index = 0; index < kindCount; ++index) {
        if (const auto kind = static_cast<Kind>(index);
            findings[index] > 0 && infoOf(kind).category != Category::NonRecord)
            kinds.push_back(kind);
    }
    std::ranges::stable_sort(kinds, std::greater(), [&](Kind kind) { return findings[indexOf(kind)]; });
    kinds.resize(std::min(kinds.size(), mostNamed));
    QStringList titles;
    std::ranges::transform(kinds, std::back_inserter(titles), kindTitle);
    return titles.isEmpty() ? QString() : Messages::tr("The file’s damage: %1.").arg(titles.join(u"; "));
}

QString stateTitle(State state)
{
    switch (state) {
    case State::Applied: return Messages::tr("Applied");
    case State::ToReview: return Messages::tr("To review");
    case State::Accepted: return Messages::tr("Accepted");
    case State::Edited: return Messages::tr("Edited");
    case State::Quarantined: return Messages::tr("Quarantined");
    case State::Noted: break;
    }
    return Messages::tr("Noted");
}

QString statusTitle(RunStatus status)
{
    switch (status) {
    case RunStatus::Loaded: return Messages::tr("Loaded");
    case RunStatus::PartlyLoaded: return Messages::tr("Partly loaded");
    case RunStatus::Staged: return Messages::tr("Staged");
    case RunStatus::Queued: return Messages::tr("Queued");
    case RunStatus::AlreadyDelivered: return Messages::tr("Already delivered");
    case RunStatus::Waiting: return Messages::tr("Waiting");
    case RunStatus::TooBroken: return Messages::tr("Too broken");
    case RunStatus::Incomplete: return Messages::tr("Incomplete");
    case RunStatus::Failed: return Messages::tr("Failed");
    case RunStatus::Cancelled: return Messages::tr("Cancelled");
    case RunStatus::Withdrawn: break;
    }
    return Messages::tr("Withdrawn");
}

QString statusTitle(FileStatus status)
{
    switch (status) {
    case FileStatus::Clean: return Messages::tr("Clean");
    case FileStatus::Healed: return Messages::tr("Healed");
    case FileStatus::NeedsReview: return Messages::tr("Needs review");
    case FileStatus::TooBroken: break;
    }
    return Messages::tr("Too broken");
}

QString phaseTitle(Phase phase)
{
    switch (phase) {
    case Phase::Unpacking: return Messages::tr("Unpacking");
    case Phase::Inspecting: return Messages::tr("Inspecting");
    case Phase::Writing: return Messages::tr("Writing");
    case Phase::Staging: return Messages::tr("Staging");
    case Phase::Uploading: return Messages::tr("Uploading");
    case Phase::Downloading: return Messages::tr("Downloading");
    case Phase::WaitingForLogin: return Messages::tr("Waiting for the database to answer the login");
    case Phase::WaitingForDatabase: return Messages::tr("Waiting for the database");
    case Phase::WaitingForServer: return Messages::tr("Waiting for the server to answer");
    case Phase::WaitingForWorkspace:
        return Messages::tr("Waiting for another job or program that is using this workspace");
    case Phase::Loading: break;
    }
    return Messages::tr("Loading");
}

QString dialectText(const Inspection& inspection)
{
    const Dialect& dialect = inspection.dialect();
    const auto width = static_cast<Count>(dialect.width());
    const Origin& origin = inspection.text().origin();
    const auto format = origin.cells ? std::optional(origin.cells->format) : std::nullopt;
    const bool hasRows = format == CellFormat::Workbook;
    QString header = Messages::tr("no header");
    if (dialect.headerDamage == HeaderDamage::Stacked)
        header =
            (hasRows ? Messages::tr("header on rows %1 to %2") : Messages::tr("header on lines %1 to %2"))
                .arg(numberText(dialect.headerLine), numberText(dialect.lastHeaderLine()));
    else if (dialect.headerLine != 0)
        header = (hasRows ? Messages::tr("header on row %1") : Messages::tr("header on line %1"))
                     .arg(numberText(dialect.headerLine));
    QStringList parts{delimiterTitle(dialect.syntax.delimiter),
                      width == 1 ? Messages::tr("one column")
                                 : Messages::tr("%1 columns").arg(numberText(width))};
    if (format)
        parts.front() =
            hasRows ? Messages::tr("Sheet %1").arg(toQt(origin.cells->sheet))
                    : (format == CellFormat::Html ? Messages::tr("HTML table") : Messages::tr("Fixed width"));
    if (!hasRows)
        parts += toQt(origin.encoding.encoding);
    return (parts << header).join(QStringLiteral(" · "));
}

} // namespace rowmend

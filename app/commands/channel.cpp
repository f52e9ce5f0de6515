#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/report.h"
#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/repair_file.h"
#include "engine/snowflake/snowflake_messages.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

ExitCode showChannels(const ChannelCommand& command, const Context& context)
{
    const std::vector<ChannelReport> channels =
        channelReports(command.place, command.channel, context.workspace, context.control);
    Listing listing;
    for (const ChannelReport& channel : channels) {
        const ChannelStatus& status = channel.status;
        const char* const ownRecovery = channel.delivery ? "resume" : "reopen";
        const char* const recovery =
            !status.code.empty() && status.recovery() == Recovery::MendFirst ? "mend_first" : ownRecovery;
        listing.add(
            {{u"channel"_s, toQt(status.name)},
             {u"status"_s, textOrNull(toQt(status.code))},
             {u"committed_offset"_s, textOrNull(toQt(status.committed))},
             {u"parsed"_s, qint64{status.parsed}},
             {u"inserted"_s, qint64{status.inserted}},
             {u"errors"_s, qint64{status.errors}},
             {u"last_error"_s, textOrNull(toQt(status.lastError))},
             {u"last_error_offset"_s, textOrNull(toQt(status.lastErrorOffset))},
             {u"delivery_id"_s, textOrNull(toQt(channel.delivery.value_or(Delivery()).id))},
             {u"recovery"_s, textOrNull(channel.needsRecovery() ? toQt(recovery) : QString())}},
            {toQt(status.name), toQt(status.code), toQt(channel.delivery.value_or(Delivery()).sourceName)});
        for (const QString& line : {channelCountsText(channel), recoveryText(channel)}) {
            if (!line.isEmpty())
                listing.addLine({QString(), line});
        }
    }
    listing.print(command.json,
                  Messages::tr("This workspace has streamed nothing to table %1.").arg(command.place.table));
    return std::ranges::any_of(channels, &ChannelReport::needsRecovery) ? HeldBack : Success;
}

ExitCode showErrorRows(const ChannelCommand& command, const Context& context)
{
    const ErrorRows rows = errorRowsOf(command.place, context.workspace, context.control);
    if (!rows.isLogging)
        throw Error(SnowflakeError::NoErrorTable, command.place.table.toStdString());
    Listing listing({Messages::tr("Rows"), Messages::tr("Code"), Messages::tr("Error")});
    for (const ErrorGroup& group : rows.open) {
        QJsonArray ids;
        for (const ErrorRow& row : group.rows)
            ids += toQt(row.error.id);
        listing.add({{u"count"_s, ids.size()},
                     {u"code"_s, toQt(group.code)},
                     {u"error"_s, toQt(group.message)},
                     {u"ids"_s, ids}},
                    {numberText(ids.size()), toQt(group.code), toQt(group.message)});
        listing.addLine(
            {QString(), ids.first().toString(), toQt(group.rows.front().error.payload).left(160)});
    }
    listing.print(
        command.json,
        Messages::tr("The error table has no open rows. Dealt with: %1.").arg(numberText(rows.dealtWith)));
    if (!command.file.empty()) {
        writeRepairFile(rows, command.file);
        tell(Messages::tr(
                 "Wrote %1. Check and correct each “row” in it, and then run rowmend channel reinsert on it.")
                 .arg(toQt(command.file.string())));
    }
    return rows.open.empty() ? Success : HeldBack;
}

ExitCode reinsertFromFile(const ChannelCommand& command, const Context& context)
{
    const Reinsertion outcome =
        reinsertRows(command.place, readRepairFile(command.file), context.workspace, context.control);
    std::ranges::for_each(outcome.refusals, tell);
    tell(reinsertionText(outcome));
    return outcome.rejectedAgain > 0 || !outcome.refusals.isEmpty() ? HeldBack : Success;
}

ExitCode changeAfterAsking(const ChannelCommand& command, const Context& context)
{
    using enum ChannelCommand::Action;
    const TableRef& place = command.place;
    const auto& [workspace, reading, control] = context;
    if (command.action == Reopen && isConfirmed(reopeningWarning(command.channel), command.confirmed)) {
        tell(reopenedText(reopenChannel(place, command.channel, workspace, control)));
    } else if (command.action == LogErrors &&
               isConfirmed(errorLoggingWarning(place.table), command.confirmed)) {
        startErrorLogging(place, workspace, control);
        if (command.confirmed)
            tell(errorLoggingWarning(place.table));
        tell(Messages::tr("Error logging is on."));
    } else if (command.action == Dismiss &&
               isConfirmed(Messages::tr("Dismissed rows never reach the table."), command.confirmed)) {
        const Count dismissed = dismissRows(place, command.ids, workspace, control);
        tell(Messages::tr("Rows dismissed: %1.").arg(numberText(dismissed)));
        if (dismissed < std::ssize(command.ids)) {
            tell(Messages::tr("Not every id is that of an open row. List them with rowmend channel errors."));
            return HeldBack;
        }
    } else if (command.action == Truncate && isConfirmed(truncationWarning(place.table), command.confirmed)) {
        tell(truncatedText(truncateErrors(place, workspace, control)));
    } else {
        return HeldBack;
    }
    return Success;
}

} // namespace

ExitCode run(const ChannelCommand& command, const Context& context)
{
    using enum ChannelCommand::Action;
    switch (command.action) {
    case Status: return showChannels(command, context);
    case Resume:
        return concludeFollowing(
            followTable(command.place, Following::All, context.workspace, context.control), command.json,
            context);
    case Errors: return showErrorRows(command, context);
    case Reinsert: return reinsertFromFile(command, context);
    default: return changeAfterAsking(command, context);
    }
}

} // namespace rowmend

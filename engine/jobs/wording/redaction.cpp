#include "engine/jobs/wording/redaction.h"

#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/text/ascii.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

// `code` is an SQLSTATE, or Snowflake's own number.
QString kindOfError(const std::string& code)
{
    const auto isOneOf = [&](std::string_view codes) {
        return !code.empty() && contains(codes, ' ' + code + ' ');
    };
    if (isOneOf(" 22001 100074 "))
        return Words::tr("a value that is too long");
    if (isOneOf(" 23502 100088 100072 "))
        return Words::tr("an empty value where one is required");
    if (isOneOf(" 23505 "))
        return Words::tr("a duplicate key");
    if (code.starts_with("22") || isOneOf(" 01000 100038 100040 "))
        return Words::tr("a value that does not fit its type");
    if (code.starts_with("23") || isOneOf(" 44000 "))
        return Words::tr("a constraint of the table");
    return isOneOf(" 42501 ") ? Words::tr("a missing permission") : withheldErrorText();
}

QString kindWithCode(const std::string& code)
{
    return code.empty() ? withheldErrorText() : QStringLiteral("%1 [%2]").arg(kindOfError(code), toQt(code));
}

bool mayQuoteValues(Problem problem)
{
    using enum Problem;
    constexpr std::array quoting{Warehouse,         RowRejected,         OverErrorLimit, TooManyRejects,
                                 RejectsOutOfReach, TransactionEnded,    PartNotLoaded,  RestRefused,
                                 ChannelUnsettled,  ChannelNeedsMending, Internal};
    return std::ranges::count(quoting, problem) > 0;
}

} // namespace

QString withheldErrorText()
{
    return Words::tr("details only in Rowmend's own audit");
}

QString rejectWithoutValues(const Reject& reject)
{
    QStringList place;
    if (reject.line > 0)
        place += Words::tr("line %1").arg(numberText(reject.line));
    if (!reject.column.empty())
        place += Words::tr("column %1").arg(toQt(reject.column));
    return place.isEmpty() ? kindWithCode(reject.code)
                           : Words::tr("%1: %2").arg(place.join(u", "), kindWithCode(reject.code));
}

QString failureWithoutValues(const Error& error)
{
    if (!mayQuoteValues(error.problem()))
        return failureText(error);
    const auto* const rejected = dynamic_cast<const RejectError*>(&error);
    const auto* const refused = dynamic_cast<const OdbcError*>(&error);
    const QString detail = rejected != nullptr ? rejectWithoutValues(rejected->reject())
                                               : kindWithCode(refused != nullptr ? refused->state() : "");
    return failureText(Error(error.problem(), error.subject(), detail.toStdString()));
}

} // namespace rowmend

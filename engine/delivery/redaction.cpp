#include "engine/delivery/redaction.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

// `code` is an SQLSTATE, or Snowflake's own number.
QString kindOfError(const std::string& code)
{
    const auto isOneOf = [&](std::string_view codes) {
        return !code.empty() && contains(codes, ' ' + code + ' ');
    };
    if (isOneOf(" 22001 100074 "))
        return Messages::tr("a value that is too long");
    if (isOneOf(" 23502 100088 100072 "))
        return Messages::tr("an empty value where one is required");
    if (isOneOf(" 23505 "))
        return Messages::tr("a duplicate key");
    if (code.starts_with("22") || isOneOf(" 01000 100038 100040 "))
        return Messages::tr("a value that does not fit its type");
    if (code.starts_with("23") || isOneOf(" 44000 "))
        return Messages::tr("a constraint of the table");
    return isOneOf(" 42501 ") ? Messages::tr("a missing permission") : withheldErrorText();
}

QString kindWithCode(const std::string& code)
{
    return code.empty() ? withheldErrorText() : QStringLiteral("%1 [%2]").arg(kindOfError(code), toQt(code));
}

} // namespace

QString withheldErrorText()
{
    return Messages::tr("details only in Rowmend's own audit");
}

QString rejectWithoutValues(const Reject& reject)
{
    QStringList place;
    if (reject.line > 0)
        place += Messages::tr("line %1").arg(numberText(reject.line));
    if (!reject.column.empty())
        place += Messages::tr("column %1").arg(toQt(reject.column));
    return place.isEmpty() ? kindWithCode(reject.code)
                           : Messages::tr("%1: %2").arg(place.join(u", "), kindWithCode(reject.code));
}

QString failureWithoutValues(const Error& error)
{
    if (error.errorCode().info().detail == Detail::Harmless)
        return failureText(error);
    const auto* const rejected = dynamic_cast<const RejectError*>(&error);
    const auto* const refused = dynamic_cast<const OdbcError*>(&error);
    const QString detail = rejected != nullptr ? rejectWithoutValues(rejected->reject())
                                               : kindWithCode(refused != nullptr ? refused->state() : "");
    return failureText(Error(error.errorCode(), error.subject(), detail.toStdString()));
}

std::string withoutQuotedValues(const std::string& error)
{
    static const QRegularExpression value(
        QStringLiteral(
            R"re((?<=: |value )".*"|(?<=value |value: |string |Date |Time |Timestamp |character )'.*?'(?= |$))re"),
        QRegularExpression::DotMatchesEverythingOption);
    return toQt(error).replace(value, QStringLiteral("…")).toStdString();
}

} // namespace rowmend

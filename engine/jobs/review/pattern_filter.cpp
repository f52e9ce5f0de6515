#include "engine/jobs/review/pattern_filter.h"

#include "engine/text/utf8.h"

#include <QRegularExpression>

#include <re2/re2.h>

namespace rowmend {
namespace {

// Drops the anchors, and lets each class also match what RE2 and Perl class differently.
QString widened(const QString& pattern)
{
    static const QRegularExpression tokens(
        QStringLiteral(
            R"((?<anchor>[\^$]|\\[AzZbB])|(?<class>\\[dws]|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\])|)"
            R"(\\[pPx]\{[^}]*\}|\\.|.)"),
        QRegularExpression::DotMatchesEverythingOption);
    QString result;
    for (const QRegularExpressionMatch& token : tokens.globalMatch(pattern)) {
        if (token.hasCaptured(u"class"))
            result += QStringLiteral(R"((?:%1|[^\x00-\x7f]|[\v\x1c-\x1f]))").arg(token.captured());
        else
            result += token.hasCaptured(u"anchor") ? QStringLiteral("(?:)") : token.captured();
    }
    return result;
}

} // namespace

PatternFilter::PatternFilter(const QString& pattern, bool matchCase)
{
    // Tokens mean nothing between \Q and \E, and \v is one character to RE2 but a class to Perl.
    if (pattern.contains(QStringLiteral("\\Q")) || pattern.contains(QStringLiteral("\\v")))
        return;
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(matchCase);
    options.set_never_capture(true);
    m_widened = std::make_shared<const RE2>(widened(pattern).toStdString(), options);
}

bool PatternFilter::mayMatch(std::string_view text) const
{
    return !m_widened || !m_widened->ok() || !isValidUtf8(text) || RE2::PartialMatch(text, *m_widened);
}

} // namespace rowmend

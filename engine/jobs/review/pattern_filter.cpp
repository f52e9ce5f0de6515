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
            R"(\\(?<plain>[^\x00-\x7f])|\\.|.)"),
        QRegularExpression::DotMatchesEverythingOption);
    QString result;
    for (const QRegularExpressionMatch& token : tokens.globalMatch(pattern)) {
        if (token.hasCaptured(u"class"))
            result += QStringLiteral(R"((?:%1|[^\x00-\x7f]|[\v\x1c-\x1f]))").arg(token.captured());
        else if (token.hasCaptured(u"plain")) // RE2 allows a backslash only before ASCII.
            result += token.captured(u"plain");
        else
            result += token.hasCaptured(u"anchor") ? QStringLiteral("(?:)") : token.captured();
    }
    return result;
}

} // namespace

PatternFilter::PatternFilter(const QString& pattern, bool matchCase)
{
    // Tokens mean nothing between \Q and \E. RE2 takes \v for one character, and ignores case in \p{Lu}.
    static const QRegularExpression readDifferently(QStringLiteral(R"(\\[QvpP])"));
    if (pattern.contains(readDifferently))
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

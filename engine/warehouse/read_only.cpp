#include "engine/warehouse/read_only.h"

#include "engine/warehouse/errors.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

QRegularExpression sqlPattern(const char* pattern)
{
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption |
                                                          QRegularExpression::DotMatchesEverythingOption |
                                                          QRegularExpression::UseUnicodePropertiesOption);
}

// Turns each comment into spaces, and other quoted text into quote marks. All places stay the same.
QString withoutQuotedText(QString text, const QuerySyntax& syntax)
{
    for (const QRegularExpressionMatch& match : sqlPattern(syntax.quotedText).globalMatch(text)) {
        const bool isComment = QStringView(u"-/#").contains(match.capturedView().front());
        std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), isComment ? u' ' : u'\'');
    }
    return text;
}

QString withBackticks(const QString& query, const QuerySyntax& syntax)
{
    QString changed = query;
    for (const QRegularExpressionMatch& match : sqlPattern(syntax.quotedText).globalMatch(query)) {
        const QStringView name = match.capturedView();
        const bool hasOwnQuote = name.contains(u'`') || query.mid(match.capturedStart() - 1, 1) == u"\"" ||
                                 query.mid(match.capturedEnd(), 1) == u"\"";
        if (name.startsWith(u'"') && !hasOwnQuote)
            changed[match.capturedStart()] = changed[match.capturedEnd() - 1] = u'`';
    }
    return changed;
}

void refuseMatch(const char* pattern, const QString& text)
{
    if (const QRegularExpressionMatch match = sqlPattern(pattern).match(text); match.hasMatch())
        throw Error(WarehouseError::QueryCouldChange, match.captured().simplified().toStdString());
}

} // namespace

std::string checkedQuery(const std::string& text, const QuerySyntax& syntax)
{
    // A driver would stop reading at a NUL.
    const QString whole = QString::fromStdString(text).replace(u'\0', u' ');
    QString bare = withoutQuotedText(whole, syntax);
    while (!bare.isEmpty() && (bare.back().isSpace() || bare.back() == u';'))
        bare.chop(1);
    const QRegularExpressionMatch start = sqlPattern(R"(\A\s*([(\s]*(select|with)\b))").match(bare);
    if (!start.hasMatch())
        throw Error(WarehouseError::NotAQuery);
    if (bare.contains(u';'))
        throw Error(WarehouseError::SeveralStatements);
    // Comments are not sent, so a driver cannot misread one.
    QString query = whole.first(bare.size());
    for (qsizetype at = 0; at < query.size(); ++at) {
        if (bare[at] == u' ')
            query[at] = u' ';
    }
    query.remove(0, start.capturedStart(1));
    refuseMatch(syntax.refusedWords, bare);
    refuseMatch(syntax.refusedCalls, query);
    return (syntax.needsBackticks ? withBackticks(query, syntax) : query).toStdString();
}

} // namespace rowmend

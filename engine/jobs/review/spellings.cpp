#include "engine/jobs/review/spellings.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {
namespace {

// Signs such as + and # stay, and so do marks beside digits: C++ is not C#, and 1.5 is not 15.
QString foldedSpelling(const std::string& value)
{
    const QString text = toQt(value)
                             .toCaseFolded()
                             .replace(u'ß', QStringLiteral("ss"))
                             .normalized(QString::NormalizationForm_KD);
    const auto isDigitAt = [&](qsizetype at) { return at >= 0 && at < text.size() && text[at].isDigit(); };
    QString folded;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const bool isAccent = c >= u'\u0300' && c <= u'\u036F';
        const bool isUmlautsE = c == u'e' && at > 0 && QStringView(u"aou").contains(text[at - 1]);
        const bool isSeparator = c.isSpace() || QStringView(u".,-_'’").contains(c);
        const bool matters =
            (isDigitAt(at + 1) && (at == 0 || isDigitAt(at - 1))) || (c == u'-' && at + 1 == text.size());
        if (!isAccent && !isUmlautsE && (!isSeparator || matters))
            folded += c;
    }
    return folded;
}

} // namespace

std::vector<std::vector<ValueCount>> similarSpellings(const std::vector<ValueCount>& values)
{
    constexpr qsizetype shortest = 3;
    std::map<QString, std::vector<ValueCount>> byFolded;
    for (const ValueCount& each : values) {
        if (const QString folded = foldedSpelling(each.value); folded.size() >= shortest)
            byFolded[folded].push_back(each);
    }
    std::vector<std::vector<ValueCount>> groups;
    for (auto& [folded, group] : byFolded) {
        std::ranges::sort(group, isMoreFrequent);
        if (group.size() > 1)
            groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.front().count; });
    return groups;
}

} // namespace rowmend

#include "engine/jobs/review/text_matcher.h"

#include "engine/base/ascii.h"
#include "engine/base/error.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/errors.h"
#include "engine/text/utf8.h"

#include <cstring>
#include <vector>

namespace rowmend {
namespace {

std::size_t findBytes(std::string_view text, std::string_view part, std::size_t from)
{
    const void* found = from < text.size()
                            ? ::memmem(text.data() + from, text.size() - from, part.data(), part.size())
                            : nullptr;
    return found == nullptr ? std::string_view::npos
                            : static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

// Fills `starts` with the byte offset of each UTF-16 unit, or leaves it empty for ASCII text.
QString decodedWithStarts(std::string_view text, std::vector<std::size_t>& starts)
{
    if (isAllAscii(text))
        return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
    QString decoded;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const int character = readCodePoint(text, at);
        decoded += QStringView(QChar::fromUcs4(character < 0 ? U'\uFFFD' : static_cast<char32_t>(character)));
        starts.resize(static_cast<std::size_t>(decoded.size()), start);
    }
    starts.push_back(text.size());
    return decoded;
}

} // namespace

TextMatcher::TextMatcher(const TextQuery& query) : m_query(query)
{
    const std::string bytes = query.text.toStdString();
    if (!query.isPattern && (query.matchCase || isAllAscii(bytes))) {
        m_bytes = query.matchCase ? bytes : lowered(bytes);
        return;
    }
    m_pattern.setPattern(query.isPattern ? query.text : QRegularExpression::escape(query.text));
    m_pattern.setPatternOptions(
        QRegularExpression::UseUnicodePropertiesOption |
        (query.matchCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
    if (!m_pattern.isValid())
        throw Error(JobError::BadPattern, bytes, m_pattern.errorString().toStdString());
    m_filter.emplace(m_pattern.pattern(), query.matchCase);
}

std::string_view TextMatcher::folded(std::string_view text)
{
    if (m_query.matchCase)
        return text;
    // This lowers eight bytes at a time. The top bit of each byte in `capitals` marks a capital.
    constexpr std::uint64_t each = 0x0101010101010101U;
    m_folded.assign(text).append(sizeof each, ' ');
    for (std::size_t at = 0; at < text.size(); at += sizeof each) {
        std::uint64_t word = 0;
        std::memcpy(&word, &m_folded[at], sizeof word);
        const std::uint64_t low = word & (each * 0x7F);
        const std::uint64_t capitals = (low + (each * (0x80 - 'A'))) & ~(low + (each * (0x7F - 'Z'))) & ~word;
        word |= (capitals & (each * 0x80)) >> 2U;
        std::memcpy(&m_folded[at], &word, sizeof word);
    }
    return {m_folded.data(), text.size()};
}

bool TextMatcher::mayMatch(std::string_view text)
{
    return m_filter ? m_filter->mayMatch(text) : matches(text);
}

bool TextMatcher::matches(std::string_view text)
{
    bool found = false;
    forEachHit(text, [&](ByteRange) { return !(found = true); });
    return found;
}

void TextMatcher::forEachHit(std::string_view text, const std::function<bool(ByteRange)>& visit)
{
    if (m_bytes.empty()) {
        forEachPatternHit(text, visit);
        return;
    }
    const std::string_view searched = folded(text);
    std::size_t at = findBytes(searched, m_bytes, 0);
    while (at != std::string_view::npos && visit({at, at + m_bytes.size()}))
        at = findBytes(searched, m_bytes, at + m_bytes.size());
}

void TextMatcher::forEachPatternHit(std::string_view text, const std::function<bool(ByteRange)>& visit) const
{
    std::vector<std::size_t> starts;
    const QString subject = decodedWithStarts(text, starts);
    const auto byteOf = [&](qsizetype unit) {
        return starts.empty() ? static_cast<std::size_t>(unit) : starts[static_cast<std::size_t>(unit)];
    };
    for (qsizetype from = 0; from == 0 || from < subject.size();) {
        const QRegularExpressionMatch match =
            m_pattern.match(subject, from, QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.isValid())
            throw Error(JobError::BadPattern, m_query.text.toStdString(),
                        Messages::tr("it takes too long to try").toStdString());
        if (!match.hasMatch())
            return;
        if ((match.capturedLength() > 0 || text.empty()) &&
            !visit({byteOf(match.capturedStart()), byteOf(match.capturedEnd())}))
            return;
        from = std::max(match.capturedEnd(), match.capturedStart() + 1);
        if (from < subject.size() && subject[from].isLowSurrogate())
            ++from;
    }
}

} // namespace rowmend

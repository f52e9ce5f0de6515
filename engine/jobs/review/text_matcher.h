#pragma once

#include "engine/text/position.h"

#include <QRegularExpression>

#include <functional>
#include <string>

namespace rowmend {

struct TextQuery {
    QString text; // Not empty.
    bool isPattern = false;
    bool matchCase = false;

    bool operator==(const TextQuery&) const = default;
};

// Finds a query in bytes that need not be UTF-8. Each thread has its own.
class TextMatcher {
public:
    // Throws BadPattern.
    explicit TextMatcher(const TextQuery& query);

    // False where no part of the text can match. It is quick on many lines at once.
    bool mayMatch(std::string_view text);
    // Stops where `visit` gives false. Only an empty text has an empty hit. Throws BadPattern where a
    // pattern tries too many ways.
    void forEachHit(std::string_view text, const std::function<bool(ByteRange)>& visit);
    bool matches(std::string_view text);

private:
    std::string_view folded(std::string_view text);
    void forEachPatternHit(std::string_view text, const std::function<bool(ByteRange)>& visit) const;

    TextQuery m_query;
    std::string m_bytes; // The query, where bytes can be compared.
    QRegularExpression m_pattern;
    std::string m_folded;
};

} // namespace rowmend

#pragma once

#include "engine/base/position.h"
#include "engine/jobs/review/pattern_filter.h"

#include <QRegularExpression>

#include <functional>
#include <optional>
#include <string>

namespace rowmend {

struct TextQuery {
    QString text; // It must not be empty.
    bool isPattern = false;
    bool matchCase = false;

    bool operator==(const TextQuery&) const = default;
};

// Finds a query in bytes that need not be UTF-8. Each thread needs its own matcher.
class TextMatcher {
public:
    // Throws BadPattern.
    explicit TextMatcher(const TextQuery& query);

    // Returns false if no part of the text can match. It is fast on many lines at once.
    bool mayMatch(std::string_view text);
    // Stops when `visit` returns false. Only an empty text has an empty hit. Throws BadPattern if a pattern
    // backtracks too much.
    void forEachHit(std::string_view text, const std::function<bool(ByteRange)>& visit);
    bool matches(std::string_view text);

private:
    std::string_view folded(std::string_view text);
    void forEachPatternHit(std::string_view text, const std::function<bool(ByteRange)>& visit) const;

    TextQuery m_query;
    std::string m_bytes; // It holds the query if a byte comparison is enough.
    QRegularExpression m_pattern;
    std::optional<PatternFilter> m_filter;
    std::string m_folded;
};

} // namespace rowmend

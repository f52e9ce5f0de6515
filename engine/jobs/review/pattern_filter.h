#pragma once

#include <QString>

#include <memory>
#include <string_view>

namespace re2 {
class RE2;
}

namespace rowmend {

// Rules out text in which a Perl-compatible pattern can match no line and no value. It runs RE2, which takes
// many lines at once and never backtracks, but knows neither look-arounds nor words beyond ASCII.
class PatternFilter {
public:
    PatternFilter(const QString& pattern, bool matchCase);

    // Returns true for any text if RE2 does not know the pattern.
    bool mayMatch(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_widened;
};

} // namespace rowmend

#pragma once

#include <QString>

#include <memory>
#include <string_view>

namespace re2 {
class RE2;
}

namespace rowmend {

// Rules out text in which a Perl-compatible pattern can match no line and no value. RE2 searches a whole
// block at once. It has no look-arounds, and its \w is ASCII only.
class PatternFilter {
public:
    PatternFilter(const QString& pattern, bool matchCase);

    // Returns true for any text if RE2 does not know the pattern.
    bool mayMatch(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_widened;
};

} // namespace rowmend

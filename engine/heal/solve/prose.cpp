#include "engine/heal/solve/prose.h"

#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

// Only a table with numbers or codes in its first or last column shows where its records start or end.
bool lacksEdgeOfRecord(const LineGroup& group, const Span& span)
{
    const std::string& delimiter = span.syntax().delimiter;
    const std::string_view text = span.textOf(group);
    const bool startsWithNumber = span.profileAt(0).isNumbered();
    const bool endsWithNumber = span.profileAt(span.width() - 1).isNumbered();
    const auto isCode = [](std::string_view field) { return hasDigit(field) && countWords(field) <= 3; };
    return (startsWithNumber || endsWithNumber) && !delimiter.empty() && !group.scannedWhole &&
           !group.isHeader && !(startsWithNumber && isCode(text.substr(0, text.find(delimiter)))) &&
           !(endsWithNumber && isCode(afterLast(text, delimiter)));
}

} // namespace

std::vector<bool> findProse(const Window& window, const Span& span)
{
    constexpr std::size_t shortestRun = 64;
    constexpr std::size_t margin = 8; // These lines may still belong to the record beside the run.
    const std::vector<LineGroup>& groups = window.groups();
    std::vector<bool> isProse(groups.size());
    for (std::size_t first = 0, end = 0; first + shortestRun <= groups.size(); first = end + 1) {
        for (end = first; end < groups.size() && lacksEdgeOfRecord(groups[end], span);)
            ++end;
        if (end - first < shortestRun)
            continue;
        const std::size_t last = end == groups.size() ? end : end - margin;
        for (std::size_t group = first == 0 ? 0 : first + margin; group < last; ++group)
            isProse[group] = true;
    }
    return isProse;
}

} // namespace rowmend

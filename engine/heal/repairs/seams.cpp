#include "engine/heal/repairs/helpers.h"

#include "engine/text/utf8.h"

namespace rowmend {

std::vector<Seam> bestSeams(Scorer& scorer, const Field& field, std::size_t leftPosition,
                            std::size_t rightPosition)
{
    constexpr std::size_t reach = 48; // Between two long texts no cut could be sure anyway.
    constexpr std::size_t longest = 4096;
    constexpr std::size_t kept = 4;
    std::vector<Seam> seams;
    const auto add = [&](const Field& left, const Field& right) {
        seams.push_back(
            {left, right, scorer.fit(left, leftPosition).cost + scorer.fit(right, rightPosition).cost});
    };
    const std::string_view raw = field.raw;
    add(field, {});
    if (!raw.empty() || field.quoted)
        add({}, field);
    const char quote = scorer.evidence().syntax().quote;
    for (std::size_t at = field.quoted ? 0 : 1; at < raw.size() && raw.size() <= longest; ++at) {
        if (field.quoted && raw[at] == quote && at + 1 < raw.size() && raw[at + 1] == quote) {
            add({raw.substr(0, at), true, field.escaped}, {raw.substr(at + 2), true, field.escaped});
            ++at;
        } else if (!field.quoted && !isContinuation(raw[at]) && (at <= reach || raw.size() - at <= reach)) {
            add({raw.substr(0, at), false, field.escaped}, {raw.substr(at), false, field.escaped});
        }
    }
    std::ranges::stable_sort(seams, {}, &Seam::cost);
    seams.resize(std::min(seams.size(), kept));
    return seams;
}

std::vector<Resplit> resplitsAtQuotes(Span& span, std::size_t count)
{
    constexpr int mostTries = 64;
    const FieldParser& parser = span.parser();
    const Syntax& syntax = parser.syntax();
    const std::string_view text = span.text();
    std::vector<Resplit> found;
    if (span.faults().strayQuotes + span.faults().brokenQuotes == 0 || text.size() > 64 * kibibyte ||
        countOf(text, syntax.delimiter) + 2 < count)
        return found;
    int tries = 0;
    for (std::size_t at = 1; at < text.size() && tries < mostTries; ++at) {
        const bool beside = text[at] == syntax.quote || text[at - 1] == syntax.quote;
        if (!beside || parser.isDelimiterAt(text, at) || text.substr(0, at).ends_with(syntax.delimiter))
            continue;
        ++tries;
        std::string mended = std::string(text).insert(at, syntax.delimiter);
        if (const StrictRecord record = parser.parse(mended);
            !record.valid() || record.fields != count || record.end != mended.size())
            continue;
        const std::string_view kept = span.scorer().keep(std::move(mended));
        Resplit& resplit = found.emplace_back();
        parser.parse(kept, &resplit.fields);
        resplit.seam =
            static_cast<std::size_t>(std::ranges::count_if(
                resplit.fields, [&](const Field& field) { return field.raw.data() <= kept.data() + at; })) -
            1;
        resplit.focus = text.substr(at - 1, 2);
    }
    return found;
}

double costOfRecords(Scorer& scorer, std::span<const Field> fields)
{
    double cost = 0;
    for (std::size_t index = 0; index < fields.size(); ++index)
        cost += scorer.fit(fields[index], index % scorer.width()).cost;
    return cost;
}

} // namespace rowmend

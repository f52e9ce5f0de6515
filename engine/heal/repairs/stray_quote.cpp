// A quote is not doubled inside a value, opens and never closes, or is only text.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/guesses.h"

namespace rowmend {
namespace {

constexpr double mostPassed = 24;
constexpr double quoteCost = 2;
constexpr double missingQuoteCost = 8; // It is rare even in a file that never doubles its quotes.

class QuoteSteps {
public:
    QuoteSteps(Span& span, std::string_view text)
        : m_scorer(span.scorer()), m_syntax(span.syntax()), m_text(text),
          m_prior(m_scorer.prior(Kind::StrayQuote, prior::quoteInQuotedValue))
    {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (span.parser().escapesAt(text, at)) {
                ++at;
            } else if (span.parser().isDelimiterAt(text, at)) {
                m_ends.push_back(at);
                at += m_syntax.delimiter.size() - 1;
            }
        }
        m_ends.push_back(text.size());
        m_isQuotedThroughout = isQuotedThroughout(text, m_syntax, m_scorer.width());
    }

    std::size_t pieces() const { return m_ends.size(); }

    void operator()(std::size_t at, std::size_t position, std::vector<Step>& steps) const
    {
        const std::size_t fieldsAfter = m_scorer.width() - position - 1;
        if (at + fieldsAfter >= m_ends.size())
            return;
        const std::size_t lastEnd = m_ends.size() - 1 - fieldsAfter;
        const std::size_t begin = beginOf(at);
        const auto upTo = [&](std::size_t end) {
            return unpadded(m_text.substr(begin, m_ends[end] - begin));
        };
        const auto add = [&](std::string_view raw, bool quoted, std::size_t end, double damage) {
            const Field field{raw, quoted,
                              contains(raw, m_syntax.quote) ||
                                  (m_syntax.escape != 0 && contains(raw, m_syntax.escape))};
            if (fieldsAfter > 0 || end == lastEnd)
                steps.push_back({field, end + 1, fitOfValue(field, position).plus(damage), damage > 0});
        };

        const std::string_view bare = upTo(at);
        const bool opens = bare.starts_with(m_syntax.quote);
        add(bare, false, at,
            contains(bare, m_syntax.quote) ? (isUsuallyQuoted(position) ? missingQuoteCost : m_prior) : 0);

        std::size_t closings = 0;
        std::size_t unclosed = 0;
        double passedCost = 0;
        for (std::size_t end = at; end <= lastEnd && passedCost < mostPassed; ++end) {
            const std::string_view text = upTo(end);
            if (text.size() > (opens ? 1U : 0U) && text.ends_with(m_syntax.quote)) {
                const std::string_view inner = text.substr(opens ? 1 : 0, text.size() - (opens ? 2 : 1));
                const std::size_t stray = strayQuotes(inner);
                // A quote before a delimiter nearly always closes its value, above all if another opens.
                const double passed =
                    std::exchange(passedCost, passedCost + (end < lastEnd && opensAfter(end) ? 6 : 0.7));
                ++closings;
                if (opens)
                    add(inner, true, end, stray > 0 ? m_prior + passed + (stray % 2 == 1 ? 1 : 0) : 0);
                else if (stray == 0 && passed == 0 && isUsuallyQuoted(position))
                    add(inner, true, end, missingQuoteCost + 2);
            } else if (opens && closings == 0 && !contains(text.substr(1), m_syntax.quote) &&
                       (++unclosed <= 2 || end == lastEnd || opensAfter(end))) {
                if (end > at || isUsuallyQuoted(position)) // Otherwise the quote had nothing to enclose.
                    add(text.substr(1), true, end, missingQuoteCost);
            }
            if (!opens && (closings > 0 || !isUsuallyQuoted(position)))
                break;
        }
    }

private:
    std::size_t beginOf(std::size_t piece) const
    {
        return piece == 0 ? 0 : m_ends[piece - 1] + m_syntax.delimiter.size();
    }

    std::string_view unpadded(std::string_view field) const
    {
        return m_syntax.padsQuotes && trimmed(field).starts_with(m_syntax.quote) ? trimmed(field) : field;
    }

    bool isUsuallyQuoted(std::size_t position) const
    {
        return m_isQuotedThroughout || m_scorer.profileAt(position).quotingCost(false, true) < 0.5;
    }

    // The quotes of a record that has them on every field say nothing against any one of its values.
    Fit fitOfValue(const Field& field, std::size_t position) const
    {
        const Fit fit = fitAsWritten(field, position);
        return m_isQuotedThroughout && field.quoted
                   ? eitherFit(fit, fitAsWritten({field.raw, false, field.escaped}, position))
                   : fit;
    }

    // The profiles come from sound records, and may never have seen a quote mark in a value.
    Fit fitAsWritten(const Field& field, std::size_t position) const
    {
        const Fit asItIs = m_scorer.fit(field, position);
        if (!contains(field.raw, m_syntax.quote))
            return asItIs;
        std::string bare = m_scorer.evidence().parser().value(field);
        const auto quotes = static_cast<double>(std::erase(bare, m_syntax.quote));
        Fit without = m_scorer.fitOnce({bare, field.quoted, false}, position);
        without.cost += quoteCost * quotes;
        return eitherFit(asItIs, without);
    }

    bool opensAfter(std::size_t end) const
    {
        return unpadded(m_text.substr(m_ends[end] + m_syntax.delimiter.size())).starts_with(m_syntax.quote);
    }

    std::size_t strayQuotes(std::string_view inner) const
    {
        std::size_t stray = 0;
        for (std::size_t at = 0; at < inner.size(); ++at) {
            const bool doubled = m_syntax.doublesQuotes && inner[at] == m_syntax.quote &&
                                 at + 1 < inner.size() && inner[at + 1] == m_syntax.quote;
            if (doubled || m_scorer.evidence().parser().escapesAt(inner, at))
                ++at;
            else
                stray += inner[at] == m_syntax.quote ? 1 : 0;
        }
        return stray;
    }

    Scorer& m_scorer;
    const Syntax& m_syntax;
    std::string_view m_text;
    double m_prior;
    bool m_isQuotedThroughout = false;
    std::vector<std::size_t> m_ends;
};

// A value that never closes, and is as long as any in its column, was more likely clipped to a buffer's size.
bool looksClipped(const Field& field, std::size_t position, const Span& span)
{
    const char quote = span.syntax().quote;
    const std::string_view text = span.text();
    const auto end = static_cast<std::size_t>(field.raw.data() + field.raw.size() - text.data());
    const bool isUnclosed = field.quoted ? !text.substr(end).starts_with(quote)
                                         : field.raw.starts_with(quote) && !field.raw.ends_with(quote);
    const ColumnProfile& profile = span.profileAt(position);
    return isUnclosed && countCharacters(field.raw) + 1 >= profile.rules().longest() &&
           !profile.hasSeen(field.raw);
}

} // namespace

void proposeStrayQuote(Span& span, Proposals& proposals)
{
    const Syntax& syntax = span.syntax();
    const Faults& faults = span.faults();
    std::string_view text = span.text();
    const bool faulty = faults.brokenQuotes > 0 || (faults.strayQuotes > 0 && !span.hasBareBreaks());
    const bool mayHideDelimiters = span.isOneGroup() && span.fields().size() < span.width();
    if (syntax.quote == 0 || faults.unframed ||
        !(faulty || (mayHideDelimiters && contains(text, syntax.quote))) || text.size() > 4 * mebibyte)
        return;
    text.remove_suffix(syntax.terminator.size());
    text.remove_prefix(syntax.opensWithDelimiter ? syntax.delimiter.size() : 0);
    text.remove_suffix(syntax.closesWithDelimiter ? std::min(syntax.delimiter.size(), text.size()) : 0);

    const QuoteSteps steps(span, text);
    const std::size_t before = proposals.size();
    proposeAlignments(span, {steps.pieces(), std::cref(steps), [](std::size_t, std::size_t) { return 0.0; }},
                      Kind::StrayQuote, 0, proposals);
    for (Proposal& proposal : std::span(proposals).subspan(before)) {
        // A last value that never closes may have lost more than its quote.
        const Field& last = proposal.fields.back();
        proposal.needsReview = last.quoted && !text.ends_with(syntax.quote) && span.onlyBlanksFollow();
        for (std::size_t position = 0; position < span.width(); ++position)
            proposal.needsReview |= looksClipped(proposal.fields[position], position, span);
    }
}

} // namespace rowmend

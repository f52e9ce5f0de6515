// The end of a record is lost. Nothing can restore it, but recognising it keeps it out of its neighbours.
#include "engine/dialect/decoration.h"
#include "engine/heal/repairs/repairs.h"

namespace rowmend {

void proposeCutShort(Span& span, Proposals& proposals)
{
    const LineGroup& first = span.groups().front();
    if (span.isSound() || first.blank || span.hasBareBreaks() || (span.isOneGroup() && !span.standsAlone()) ||
        isRuler(span.text()))
        return;
    const std::vector<Field>& fields = span.fields();
    std::size_t last = fields.size() - 1;
    Field cut = fields.back();
    if (span.isOneGroup() && first.fromOutside.endsInQuotes && first.fromOutside.delimiters <= last) {
        last = first.fromOutside.delimiters;
        const std::string_view rest =
            span.text().substr(static_cast<std::size_t>(fields[last].raw.data() - span.text().data()));
        cut = {rest.substr(std::min<std::size_t>(1, rest.size())), true, false};
    } else if (fields.size() >= span.width() && !span.faults().unframed) {
        return;
    }
    if (last >= span.width())
        return;
    Scorer& scorer = span.scorer();
    const double before = span.left(last);
    if (before >= impossible)
        return;
    // The cut falls on any byte, or else neatly between two fields.
    const double perField = static_cast<double>(span.text().size() + 1) / static_cast<double>(last + 1);
    const double anywhere = std::log(std::clamp(perField * static_cast<double>(span.width()), 20.0, 1000.0));
    const double neatly = std::log(static_cast<double>(span.width())) + 1;
    const double ending =
        eitherCost(scorer.prefixCost(cut, last) + anywhere, scorer.fit(cut, last).cost + neatly);
    const double damage =
        scorer.prior(Kind::CutShort, span.onlyBlanksFollow() ? prior::cutShortAtEnd : prior::cutShort) +
        (last == 0 ? 6 : 0) + span.noSampleCost();
    proposals.push_back({.kind = Kind::CutShort,
                         .outcome = Outcome::Held,
                         .cost = damage + before + ending,
                         .position = static_cast<int>(last)});
}

// The file ends, with no line end, in a value that is only the start of one.
void proposeCutInLastValue(Span& span, Proposals& proposals)
{
    const LineGroup& group = span.groups().back();
    const std::size_t last = span.width() - 1;
    if (!span.isSound() || group.next != group.end || span.syntax().closesWithDelimiter ||
        !span.syntax().terminator.empty() || span.evidence().isOff(Kind::CutShort))
        return;
    const Field& field = span.fields().back();
    if (field.quoted || !span.profileAt(last).rules().looksCutShort(field.raw))
        return;
    proposals.push_back({.kind = Kind::CutShort,
                         .outcome = Outcome::Held,
                         .cost = span.left(span.width()) - prior::outweighsWholeRecord,
                         .position = static_cast<int>(last),
                         .fitsWell = true});
}

} // namespace rowmend

// The second pass knows the file's causes. A decision that matches one takes its kind and is held back. If
// the cause can be undone, the text is parsed without it, and that record is suggested if it passes the gate.
#include "engine/heal/solve/verdict.h"

#include "engine/heal/proposal/gate.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

void holdAs(Decision& decision, Kind kind, const Span& span)
{
    // The cause is the one finding, unless the repair that it stands for is turned off.
    if (!span.evidence().isOff(decision.kind))
        decision.kinds.remove(decision.kind);
    decision.kind = kind;
    decision.kinds.add(kind);
    if (decision.state != State::Quarantined)
        decision.state = State::ToReview;
}

void suggest(Decision& decision, std::string_view text, Kind kind, const Span& span)
{
    std::vector<Field> fields;
    const StrictRecord record = span.parser().parse(text, &fields);
    if (!record.valid() || record.end != text.size() || fields.size() != span.width() ||
        !passesGate(fields, span, LineBreaks::Join))
        return;
    RepairCandidate candidate = candidateOf(fields, kind, span);
    candidate.column = decision.column();
    decision.candidates.insert(decision.candidates.begin(), std::move(candidate));
    decision.state = State::ToReview;
}

// The line break that follows the inserted text came with it.
std::string withoutInsertedText(std::string_view text, const Evidence& evidence)
{
    std::string kept;
    forEachLine(text, [&](std::string_view line) {
        kept += line.substr(
            0, evidence.patterns
                   .findInsertedText(withoutLineEnd(line), !contains(line, evidence.syntax().delimiter))
                   .value_or(line.size()));
    });
    return std::string(withoutLineEnd(kept));
}

// The span's first line may as well be the rest of the line above.
bool followsWrappedLine(const Span& span)
{
    const Cause* const wrap = span.evidence().patterns.find(Kind::UnusualBreak);
    return wrap != nullptr && wrap->width > 0 && span.groups().front().isPlainText &&
           span.groupAbove() != nullptr && countCharacters(span.textOf(*span.groupAbove())) == wrap->width;
}

} // namespace

void suggestJoinWithoutSpaces(Decision& decision, const Span& span)
{
    if (!span.hasBareBreaks() || span.evidence().options.breaks() == LineBreaks::Join)
        return;
    std::string joined;
    for (const LineGroup& group : span.groups())
        joined += span.textOf(group);
    suggest(decision, joined, Kind::HardWrap, span);
}

void holdForSharedCause(Decision& decision, const Span& span, const std::optional<Signature>& signature)
{
    const Evidence& evidence = span.evidence();
    const RepairPatterns& patterns = evidence.patterns;
    if (decision.kinds.has(Kind::TruncatedLine)) {
        decision.detail = std::to_string(evidence.dialect.cutAt.width);
        decision.state = span.isSound() ? decision.state : State::Quarantined;
        holdAs(decision, Kind::TruncatedLine, span);
    } else if (std::ranges::any_of(span.groups(), &LineGroup::hasInsertedText)) {
        holdAs(decision, Kind::InsertedText, span);
        suggest(decision, withoutInsertedText(span.text(), evidence), Kind::InsertedText, span);
    } else if (const Cause* const cause = signature ? patterns.causeOf(*signature) : nullptr) {
        if (cause->kind == Kind::UnusualBreak && decision.candidates.front().kind != Kind::HardWrap)
            suggestJoinWithoutSpaces(decision, span);
        holdAs(decision, cause->kind, span);
    } else if (signature && signature->hasRecord && followsWrappedLine(span)) {
        holdAs(decision, Kind::UnusualBreak, span);
    } else if (decision.lastLine == patterns.loneRepair && decision.state == State::Applied) {
        decision.state = State::ToReview;
        decision.holdReason = HoldReason::LoneRepair;
    }
}

} // namespace rowmend

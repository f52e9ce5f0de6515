#include "engine/heal/solve/verdict.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/repairs/helpers.h"

namespace rowmend {
namespace {

Kind kindOf(MarginRole role, HeaderDamage damage)
{
    switch (role) {
    case MarginRole::Header:
        return damage == HeaderDamage::Stacked ? Kind::StackedHeader : Kind::DamagedHeader;
    case MarginRole::Comment: return Kind::Comment;
    case MarginRole::Ruler: return Kind::Ruler;
    case MarginRole::Blank: return Kind::BlankLine;
    case MarginRole::Units: return Kind::UnitsRow;
    case MarginRole::Footnote: return Kind::Footnote;
    case MarginRole::Trailer: return Kind::Trailer;
    case MarginRole::Error: return Kind::LogMessage;
    case MarginRole::OtherSection: return Kind::OtherSection;
    case MarginRole::Title: break;
    }
    return Kind::Title;
}

} // namespace

std::optional<Decision> decideMarginLine(const MarginLine& line, const Evidence& evidence)
{
    const HeaderDamage damage = evidence.dialect.headerDamage;
    if (line.role == MarginRole::Header && damage == HeaderDamage::None)
        return std::nullopt;
    std::vector<Field> fields;
    evidence.parser().split(line.text, fields);
    const Kind kind = kindOf(line.role, damage);
    Decision decision = decisionToDrop(kind, line.range, line.firstLine, line.lines);
    if (line.role == MarginRole::OtherSection)
        return decision;
    decision.fieldsFound = std::ssize(fields);
    if (line.role == MarginRole::Header) {
        if (damage == HeaderDamage::NamesGuessed) {
            decision.holdReason = HoldReason::NamesGuessed;
            decision.confidence = 0.5;
        }
        return decision;
    }
    if (line.role == MarginRole::Error) {
        decision.state = State::Quarantined;
        decision.candidates.clear();
        return decision;
    }
    if (line.role == MarginRole::Trailer)
        decision.statedCount = trailerCount(wordsOf(fields)).value_or(-1);
    const bool fits = fields.size() == evidence.width();
    if (auto kept = line.role == MarginRole::Blank && !fits ? std::nullopt : asRecord(fields, kind, evidence))
        decision.candidates.push_back(std::move(*kept));
    if (!applyOptions(decision, evidence.options, fits && decision.candidates.size() == 2)) {
        decision.candidates.erase(decision.candidates.begin());
        decision.state = State::Noted;
        decision.holdReason = HoldReason::RepairIsOff;
    }
    return decision;
}

} // namespace rowmend

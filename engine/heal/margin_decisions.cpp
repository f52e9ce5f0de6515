#include "engine/heal/margin_decisions.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/repairs/non_record.h"
#include "engine/heal/solve/verdict.h"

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
    Decision decision{.range = line.range,
                      .firstLine = line.firstLine,
                      .lastLine = line.firstLine + line.lines - 1,
                      .kind = kind,
                      .kinds = {kind},
                      .state = State::Applied,
                      .fieldsFound = static_cast<Count>(fields.size()),
                      .readings = {{.kind = kind}}};
    if (line.role == MarginRole::Header) {
        if (damage == HeaderDamage::NamesGuessed) {
            decision.doubt = Doubt::NamesGuessed;
            decision.confidence = 0.5;
        }
        return decision;
    }
    if (line.role == MarginRole::Error) {
        decision.state = State::Quarantined;
        decision.readings.clear();
        return decision;
    }
    if (line.role == MarginRole::Trailer)
        decision.statedCount = trailerCount(wordsOf(fields)).value_or(-1);
    const bool fits = fields.size() == evidence.width();
    if (auto kept = line.role == MarginRole::Blank && !fits ? std::nullopt : asRecord(fields, kind, evidence))
        decision.readings.push_back(std::move(*kept));
    if (!applyOptions(decision, evidence.options, fits && decision.readings.size() == 2)) {
        decision.readings.erase(decision.readings.begin());
        decision.state = State::Noted;
        decision.doubt = Doubt::RepairIsOff;
    }
    return decision;
}

} // namespace rowmend

// A long text runs on in the same column of the next row, whose other fields are empty.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {

bool isContinuationRow(std::string_view line, const Evidence& evidence)
{
    std::vector<Field> fields;
    evidence.parser().split(line, fields);
    if (fields.size() != evidence.width() || !trimmed(fields.front().raw).empty() ||
        evidence.isOff(Kind::ContinuationRow))
        return false;
    std::size_t texts = 0;
    std::size_t gaps = 0;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const ColumnProfile& profile = evidence.columns[column];
        const bool isEmpty = trimmed(fields[column].raw).empty();
        if (!isEmpty && (!profile.isFreeText() || profile.isNumbered()))
            return false;
        texts += isEmpty ? 0 : 1;
        gaps += isEmpty && profile.isAlwaysFilled() ? 1 : 0;
    }
    return texts > 0 && gaps > texts;
}

void proposeContinuationRows(Span& span, Proposals& proposals)
{
    const FieldParser& parser = span.parser();
    Proposal proposal{.kind = Kind::ContinuationRow, .fitsWell = true};
    parser.split(span.textOf(span.groups().front()), proposal.fields);
    std::vector<Field> row;
    for (const LineGroup& group : span.groups().subspan(1)) {
        parser.split(span.textOf(group), row);
        proposal.cost += span.scorer().prior(Kind::ContinuationRow, prior::continuationRow);
        for (std::size_t position = 0; position < span.width(); ++position) {
            const std::string rest = parser.value(row[position]);
            if (trimmed(rest).empty())
                continue;
            Field& field = proposal.fields[position];
            const std::string start = parser.value(field);
            // A capital may as well start a heading for the records below.
            proposal.needsReview |= start.empty() || !isLower(trimmed(rest).front());
            const std::string_view space =
                start.empty() || start.ends_with(' ') || rest.starts_with(' ') ? "" : " ";
            field = {span.scorer().keep(std::string(start).append(space).append(rest)),
                     field.quoted || row[position].quoted};
            proposal.position = static_cast<int>(position);
            proposal.focus = row[position].raw;
        }
    }
    proposal.cost += costOfRecords(span.scorer(), proposal.fields);
    proposals.push_back(std::move(proposal));
}

} // namespace rowmend

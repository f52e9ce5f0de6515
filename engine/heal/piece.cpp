#include "engine/heal/piece.h"

#include "engine/text/errors.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

// Parses the clean record that `rest` starts with.
void readClean(std::string_view rest, const Inspection& inspection, const Section& section, Piece& piece,
               std::vector<Field>* fields, std::vector<Field>& ordered)
{
    const StrictRecord record = inspection.parser().parse(rest, fields);
    const Dialect& dialect = inspection.dialect();
    if (!record.valid() || record.fields > dialect.width() ||
        (record.fields < dialect.width() && !dialect.omitsTrailingEmpties))
        throw Error(TextError::SourceChanged, inspection.text().origin().path);
    piece.raw = rest.substr(0, skipLineEnd(rest, record.end));
    piece.lines = record.hasBreaks ? countLines(piece.raw) : 1;
    if (fields == nullptr)
        return;
    fields->resize(dialect.width());
    piece.fields = *fields;
    if (!section.order.empty()) {
        ordered.resize(fields->size());
        for (std::size_t position = 0; position < fields->size(); ++position)
            ordered[section.order[position]] = (*fields)[position];
        piece.fields = ordered;
    }
}

} // namespace

void forEachPieceOf(const Inspection& inspection, const LoadedBlock& loaded,
                    const std::function<bool(const Piece&)>& visit, WithFields withFields)
{
    const MarginLine* const header = inspection.dialect().header();
    auto decision = loaded.decisions.begin();
    std::vector<Field> fields;
    std::vector<Field> ordered;
    for (LineStart at = loaded.block.begin; at.offset < loaded.block.end.offset;) {
        const std::string_view rest = loaded.text.substr(at.offset - loaded.block.begin.offset);
        Piece piece{.firstLine = at.line};
        if (decision != loaded.decisions.end() && decision->range.begin == at.offset) {
            piece.decision = &*decision++;
            piece.raw = rest.substr(0, piece.decision->range.size());
            piece.lines = piece.decision->lines();
            piece.fate = fateOf(*piece.decision);
        } else if (header != nullptr && header->range.begin == at.offset) {
            piece.raw = rest.substr(0, header->range.size());
            piece.lines = header->lines;
            piece.fate = Fate::Header;
        } else {
            readClean(rest, inspection, *loaded.block.section, piece,
                      withFields == WithFields::Yes ? &fields : nullptr, ordered);
        }
        piece.range = {at.offset, at.offset + piece.raw.size()};
        if (decision != loaded.decisions.end() && decision->range.begin < piece.range.end)
            throw Error(TextError::SourceChanged, inspection.text().origin().path);
        at = {piece.range.end, at.line + piece.lines};
        if (!visit(piece))
            return;
    }
}

} // namespace rowmend

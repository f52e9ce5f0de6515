#include "engine/heal/record_writer.h"

#include "engine/base/ascii.h"
#include "engine/heal/model/healed_form.h"

namespace rowmend {

char defaultOutputDelimiter(const Dialect& dialect)
{
    const std::string& delimiter = dialect.syntax.delimiter;
    const bool usable = delimiter.size() == 1 && delimiter != "\"" &&
                        (delimiter == "\t" || (delimiter[0] >= ' ' && delimiter[0] <= '~'));
    return usable ? delimiter[0] : ',';
}

RecordWriter::RecordWriter(const Review& review, char delimiter, std::vector<std::size_t> columns,
                           std::vector<bool> emptyIsNull)
    : m_review(review), m_delimiter(delimiter), m_columns(std::move(columns)),
      m_emptyIsNull(std::move(emptyIsNull))
{
}

void RecordWriter::appendNames(std::string& out, std::span<const std::string> names) const
{
    for (const std::string& name : names) {
        appendCsvValue(out, name, m_delimiter, name.empty() && names.size() == 1);
        out += m_delimiter;
    }
    out.back() = '\n';
}

void RecordWriter::appendRecord(std::string& out, std::span<const Field> fields, const FieldParser& parser,
                                std::string_view suffix)
{
    if (!m_columns.empty()) {
        m_chosen.clear();
        for (const std::size_t column : m_columns)
            m_chosen.push_back(fields[column]);
        fields = m_chosen;
    }
    const bool healed = &parser == &healedParser();
    // Most readers skip an empty line, so a lone empty value is written as two quotes.
    const bool lone = fields.size() == 1 && suffix.empty();
    appendValues(out, fields, m_delimiter, [&](std::size_t index) {
        const Field& field = fields[index];
        std::string_view value = parser.value(field, m_unescaped);
        if (healed && field.quoted)
            value = replaceBreaks(value, m_review.inspection().options().breaks(), m_breaksReplaced);
        const bool needsQuotes =
            value.empty() && (field.quoted || lone) && (m_emptyIsNull.empty() || !m_emptyIsNull[index]);
        appendCsvValue(out, value, m_delimiter, needsQuotes);
    });
    out.pop_back();
    out.append(suffix) += '\n';
}

void RecordWriter::appendDecided(std::string& out, const Decision& decision, std::string_view suffix)
{
    if (decision.records() > 0)
        forEachHealedRecord(
            decision.candidates.front().records, m_fields,
            [&](std::span<const Field> record) { appendRecord(out, record, healedParser(), suffix); });
}

void RecordWriter::appendPiece(std::string& out, const Piece& piece, std::string_view suffix)
{
    if (piece.decision != nullptr)
        appendDecided(out, *piece.decision, suffix);
    else if (piece.fate != Fate::Header)
        appendRecord(out, piece.fields, m_review.inspection().parser(), suffix);
}

bool RecordWriter::canCopy(const LoadedBlock& loaded) const
{
    const Dialect& dialect = m_review.dialect();
    const Syntax& syntax = dialect.syntax;
    const auto absent = [&](char c) { return c == 0 || !contains(loaded.text, c); };
    // A block without quotes is the same copied or rewritten, so block boundaries do not affect the output.
    const bool quotesAsOurs =
        (syntax.quote == '"' && syntax.escape == 0) || (absent(syntax.quote) && absent('"'));
    return syntax.delimiter == std::string_view(&m_delimiter, 1) && dialect.width() > 1 &&
           !syntax.opensWithDelimiter && !syntax.closesWithDelimiter && !dialect.omitsTrailingEmpties &&
           syntax.terminator.empty() && !syntax.hasFormulaQuotes && !syntax.padsQuotes &&
           loaded.block.section->order.empty() && loaded.block.begin.offset >= dialect.body.offset &&
           quotesAsOurs && absent(syntax.escape);
}

// Only the line ends between records change.
void RecordWriter::appendCleanRun(std::string& out, std::string_view run) const
{
    const bool hasQuotes = contains(run, '\r') && contains(run, '"');
    bool inQuotes = false;
    for (auto at = run.find('\r'); at != std::string_view::npos; at = run.find('\r')) {
        inQuotes ^= hasQuotes && countOf(run.substr(0, at), "\"") % 2 == 1;
        out += run.substr(0, inQuotes ? at + 1 : at);
        if (!inQuotes && !run.substr(at).starts_with("\r\n"))
            out += '\n';
        run.remove_prefix(at + 1);
    }
    out += run;
    if (!run.empty() && !run.ends_with('\n'))
        out += '\n';
}

std::string_view RecordWriter::render(const LoadedBlock& loaded, std::string& out)
{
    out.clear();
    if (!canCopy(loaded)) {
        m_review.forEachPiece(loaded, [&](const Piece& piece) {
            appendPiece(out, piece);
            return true;
        });
        return out;
    }
    if (loaded.decisions.empty() && loaded.text.ends_with('\n') && !contains(loaded.text, '\r'))
        return loaded.text;
    std::size_t at = 0;
    for (const Decision& decision : loaded.decisions) {
        appendCleanRun(out, loaded.text.substr(at, decision.range.begin - loaded.block.begin.offset - at));
        appendDecided(out, decision, {});
        at = decision.range.end - loaded.block.begin.offset;
    }
    appendCleanRun(out, loaded.text.substr(at));
    return out;
}

} // namespace rowmend

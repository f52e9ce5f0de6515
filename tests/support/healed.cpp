#include "tests/support/healed.h"

#include "engine/base/ascii.h"
#include "engine/heal/inspect_text.h"
#include "engine/heal/record_writer.h"
#include "engine/heal/write_healed.h"
#include "engine/text/errors.h"
#include "engine/text/utf8.h"

namespace rowmend::test {
namespace {

std::string pathOf(const File& file)
{
    return "/proc/self/fd/" + std::to_string(file.descriptor());
}

Count rawLinesOf(std::string_view text)
{
    Count lines = text.ends_with('\n') || text.ends_with('\r') ? 0 : 1;
    for (std::size_t at = 0; at < text.size(); ++at)
        lines += text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")) ? 1 : 0;
    return lines;
}

std::string readQuoted(std::string_view csv, std::size_t& at)
{
    std::string value;
    for (++at;; ++at) {
        const bool quote = csv.at(at) == '"';
        at += quote ? 1 : 0;
        if (quote && csv.at(at) != '"')
            return value;
        value += csv[at];
    }
}

// Counts again, piece by piece, what the ledger says.
Ledger recount(const Review& review)
{
    Ledger ledger;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.inspection().blocks().size(); ++block) {
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            if (piece.firstLine != ledger.rawLines + 1 || piece.lines != rawLinesOf(piece.raw))
                throw std::runtime_error("misnumbered line " + std::to_string(piece.firstLine));
            ledger.rawLines += piece.lines;
            if (piece.decision != nullptr)
                ledger.enter(*piece.decision);
            else if (piece.fate == Fate::Header)
                ledger.linesOf(Fate::Header) += piece.lines;
            else
                ledger.enterClean(piece.lines, 1);
            return true;
        });
    }
    return ledger;
}

// A refusal keeps the promises only where the bytes show its cause.
bool deservesRefusal(std::string_view bytes, ErrorCode errorCode)
{
    const auto isControl = [](char c) { return c >= 0 && c < ' ' && !contains("\t\r\n", c); };
    const bool isPlainText = isValidUtf8(bytes) && std::ranges::none_of(bytes, isControl);
    if (errorCode == TextError::Empty)
        return !isPlainText || std::ranges::none_of(bytes, [](char c) { return c > ' '; });
    constexpr auto ofMarkup =
        std::to_array<ErrorCode>({TextError::Markup, TextError::MarkupCutShort, TextError::MarkupTooDeep,
                                  TextError::DamagedWorkbook, TextError::SheetTooLarge});
    if (std::ranges::count(ofMarkup, errorCode) > 0 && contains(bytes, '<'))
        return true;
    if (errorCode == TextError::Binary || errorCode == TextError::Ebcdic)
        return !isPlainText || bytes.starts_with("%PDF-") || bytes.starts_with("\177ELF");
    if (errorCode == TextError::DamagedArchive && bytes.starts_with("BZh"))
        return true;
    constexpr auto ofArchives = std::to_array<ErrorCode>(
        {TextError::OfficeDocument, TextError::DamagedWorkbook, TextError::DamagedArchive,
         TextError::SeveralMembers, TextError::NoSuchMember, TextError::TextTooLarge,
         TextError::UnsupportedCompression});
    return !isPlainText && std::ranges::count(ofArchives, errorCode) > 0;
}

} // namespace

std::string faultIn(const Healed& healed)
{
    const Text& text = healed.review.inspection().text();
    const Dialect& dialect = healed.review.dialect();
    if (!healed.ledger.balances() || healed.ledger.rawLines != rawLinesOf(text.read({0, text.size()})))
        return "the lines do not add up";
    if (recount(healed.review) != healed.ledger)
        return "the ledger differs from the pieces";
    if (std::ssize(healed.rows) != healed.ledger.records + (dialect.headerLine == 0 ? 0 : 1))
        return "the output has other records than the ledger";
    if (std::ranges::any_of(healed.rows, [&](const Record& row) { return row.size() != dialect.width(); }))
        return "a record has the wrong width";
    return isValidUtf8(healed.csv) ? "" : "the output is not UTF-8";
}

Table readCsv(std::string_view csv, char delimiter)
{
    const std::string special{delimiter, '\n', '\r', '"'};
    Table table;
    Record record;
    for (std::size_t at = 0; at < csv.size(); ++at) {
        if (csv[at] == '"') {
            record.push_back(readQuoted(csv, at));
        } else {
            const std::size_t end = csv.find_first_of(special, at);
            record.emplace_back(csv.substr(at, end - at));
            at = end;
        }
        if (csv.at(at) == '\n')
            table.push_back(std::exchange(record, {}));
        else if (csv[at] != delimiter)
            throw std::runtime_error("not RFC 4180 with LF at byte " + std::to_string(at));
    }
    return table;
}

std::shared_ptr<const Text> textOf(std::string_view bytes, const OpenOptions& options)
{
    const File file = File::temporary();
    file.append(bytes);
    return openText({pathOf(file)}, options, {});
}

std::optional<ErrorCode> problemOf(std::string_view bytes, const OpenOptions& options)
{
    try {
        inspectText(textOf(bytes, options), {}, {});
    } catch (const Error& error) {
        return error.errorCode();
    }
    return std::nullopt;
}

Healed healOpened(std::string_view bytes, const OpenOptions& options)
{
    return written(Review(inspectText(textOf(bytes, options), {}, {})));
}

Healed written(const Review& review)
{
    Healed healed{.review = review, .ledger = review.summary().ledger};
    review.forEachDecision([&](const Decision& decision) {
        healed.decisions.push_back(decision);
        return true;
    });
    requireBalanced(review);
    const char delimiter = defaultOutputDelimiter(review.dialect());
    RecordWriter writer(review, delimiter);
    if (review.dialect().headerLine != 0)
        writer.appendNames(healed.csv, review.dialect().columns);
    TextBuffer buffer;
    std::string scratch;
    for (std::size_t block = 0; block < review.inspection().blocks().size(); ++block)
        healed.csv += writer.render(review.load(block, buffer), scratch);
    healed.rows = readCsv(healed.csv, delimiter);
    return healed;
}

Healed heal(std::string_view bytes, const HealOptions& options, const Tuning& tuning)
{
    return written(Review(inspectText(textOf(bytes), options, {}, {}, tuning)));
}

std::string brokenPromise(std::string_view bytes, const HealOptions& options)
{
    try {
        const Healed usual = heal(bytes, options, {.threads = 1});
        if (std::string fault = faultIn(usual); !fault.empty())
            return fault;
        const Healed chopped =
            heal(bytes, options, {.chunkBytes = 5 + (bytes.size() / 7), .threads = 1, .vectorScan = false});
        return chopped.rows == usual.rows && chopped.decisions == usual.decisions
                   ? faultIn(chopped)
                   : "the result depends on the scanner or the chunk size";
    } catch (const Error& error) {
        return deservesRefusal(bytes, error.errorCode())
                   ? ""
                   : std::string("refused: ") + error.errorCode().info().message.source;
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace rowmend::test

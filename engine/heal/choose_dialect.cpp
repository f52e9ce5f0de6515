// Most files have one reading, and are detected once. If detection leaves a question, it runs again under
// each answer, so that the user can compare the columns, and the best answer is followed. If a recipe lists
// its feed's columns, the reading that yields them is taken without a question.
#include "engine/heal/choose_dialect.h"

#include "engine/dialect/detect_dialect.h"
#include "engine/dialect/errors.h"
#include "engine/dialect/fixed_width/fixed_width.h"
#include "engine/dialect/sections.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

namespace rowmend {
namespace {

constexpr int mostAnswers = 4;

using Detect = std::function<Detection(const DialectChoices&)>;

DialectChoices answered(DialectChoices choices, const DialectChoices& answer)
{
    const auto take = [](auto& choice, const auto& given) { choice = given ? given : choice; };
    take(choices.delimiter, answer.delimiter);
    take(choices.columns, answer.columns);
    take(choices.unnamedColumn, answer.unnamedColumn);
    take(choices.headerLine, answer.headerLine);
    take(choices.headerLastLine, answer.headerLastLine);
    return choices;
}

Question askAboutEncoding(const EncodingGuess& guess)
{
    Question question{.reason = QuestionReason::CodePagesDiffer};
    for (const CodePage& page : guess.candidates)
        question.answers.push_back({.encoding = page.encoding, .example = page.example});
    return question;
}

// Returns choices that take each line above the records as the header. A recipe may have saved any of them.
std::vector<DialectChoices> otherHeaders(const Dialect& dialect, const DialectChoices& choices, bool mayMove)
{
    constexpr LineNumber mostLines = 30;
    const LineNumber given = choices.headerLine.value_or(0);
    const LineNumber last = !choices.headerLine ? dialect.body.line : (mayMove && given > 0 ? mostLines : 0);
    std::vector<DialectChoices> others;
    for (LineNumber line = 1; line <= std::min(last, mostLines); ++line) {
        DialectChoices& other = others.emplace_back(answered(choices, {.headerLine = line}));
        if (other.headerLastLine)
            *other.headerLastLine += line - given;
    }
    return others;
}

std::optional<Dialect> findFeedDialect(const Detection& first, const DialectChoices& choices,
                                       const Detect& detect, const HealOptions& options)
{
    const auto isFeed = [&](const Dialect& dialect) { return options.isFeedHeader(dialect.columns); };
    if (isFeed(first.dialect))
        return first.dialect;
    std::vector<DialectChoices> others = otherHeaders(first.dialect, choices, options.headerMayMove);
    const bool asksAboutColumns = first.question && first.question->kind() == QuestionKind::Columns;
    for (const Answer& answer : first.question ? first.question->answers : std::vector<Answer>()) {
        // The header always has the feed's names when it is taken at its word, whatever the records hold.
        if (!asksAboutColumns || answer.choices.unnamedColumn)
            others.insert(others.begin(), answered(choices, answer.choices));
    }
    for (const DialectChoices& other : others) {
        try {
            if (Detection detection = detect(other); isFeed(detection.dialect))
                return std::move(detection.dialect);
        } catch (const Error& error) {
            if (error.errorCode() != DialectError::NoSuchHeaderLine)
                throw;
        }
    }
    return std::nullopt;
}

Question askAboutSheets(const CellTable& cells)
{
    Question question{.reason = QuestionReason::SeveralSheets};
    for (const Sheet& sheet : cells.sheets | std::views::take(mostAnswers))
        question.answers.push_back({.sheet = sheet});
    return question;
}

Question askAboutWidths(const CellTable& cells, const DialectChoices& choices)
{
    // The names are all that an answer shows before it is previewed, so the start of the file is enough.
    const Text& uncut = *cells.uncut;
    const ByteRange start = uncut.sampleRanges().front();
    Question question{.reason = QuestionReason::BoundariesAreUnclear};
    for (const ColumnWidths& widths : cells.possibleWidths) {
        Origin origin = uncut.origin();
        origin.options.widths = widths;
        const auto text = cutIntoCells(uncut.slice(start, std::move(origin)), choices, {});
        question.answers.push_back(
            {.columns = detectDialect(*text, text->sample(), choices).dialect.columns, .widths = widths});
    }
    question.answers.push_back({.choices = {.columns = 1}});
    return question;
}

// These questions are about how the text itself was made.
std::vector<Question> askAboutOrigin(const Origin& origin, const DialectChoices& choices, bool isKnownFeed)
{
    std::vector<Question> questions;
    if (origin.cells && origin.cells->sheets.size() > 1 && !origin.cells->isSheetChosen)
        questions.push_back(askAboutSheets(*origin.cells));
    if (!origin.encoding.candidates.empty())
        questions.push_back(askAboutEncoding(origin.encoding));
    if (origin.cells && !origin.cells->possibleWidths.empty() && !isKnownFeed)
        questions.push_back(askAboutWidths(*origin.cells, choices));
    return questions;
}

ChosenDialect chooseForTable(const std::shared_ptr<const Text>& text, const HealOptions& options,
                             std::string_view oddLines)
{
    const std::vector<std::string> sample = text->sample();
    const Detect detect = [&](const DialectChoices& choices) {
        return detectDialect(*text, sample, choices, oddLines);
    };
    DialectChoices choices = options.dialect;
    choices.unquotesLines = !options.repairsOff.has(Kind::WrappedLine);
    choices.detectsHardWrap = choices.detectsHardWrap && !options.repairsOff.has(Kind::HardWrap) &&
                              options.lineBreaks.value_or(LineBreaks::Join) == LineBreaks::Join;

    Detection detection = detect(choices);
    auto feed = options.isFeedHeader ? findFeedDialect(detection, choices, detect, options) : std::nullopt;
    std::vector<Question> questions = askAboutOrigin(text->origin(), choices, feed && feed->headerLine != 0);
    if (feed)
        detection = {std::move(*feed)};
    // Each answer sets the choice that its question is about, so no question comes twice.
    while (detection.question && choices.detectsMargins) {
        Question& question = questions.emplace_back(std::move(*detection.question));
        for (Answer& answer : std::span(question.answers).subspan(1))
            answer.columns = detect(answered(choices, answer.choices)).dialect.columns;
        choices = answered(choices, question.answers.front().choices);
        detection = detect(choices);
        question.answers.front().columns = detection.dialect.columns;
    }
    if (options.acceptSuggestions)
        questions.clear();
    return {text, std::move(detection.dialect), std::move(questions)};
}

void moveHeader(DialectChoices& choices, LineNumber lines)
{
    if (choices.headerLine.value_or(0) == 0)
        return;
    if (*choices.headerLine + lines < 1)
        throw Error(DialectError::NoSuchHeaderLine, std::to_string(*choices.headerLine));
    *choices.headerLine += lines;
    if (choices.headerLastLine)
        *choices.headerLastLine += lines;
}

ChosenDialect chooseForSection(std::shared_ptr<const Text> text, HealOptions options,
                               std::string_view oddLines, const Control& control)
{
    const std::size_t number = *options.dialect.section;
    const Syntax syntax = detectDialect(*text, text->sample(),
                                        {.delimiter = options.dialect.delimiter,
                                         .quote = options.dialect.quote,
                                         .escape = options.dialect.escape})
                              .dialect.syntax;
    std::vector<FileSection> sections = findSections(*text, syntax, control);
    if (number > std::max<std::size_t>(sections.size(), 1))
        throw Error(DialectError::NoSuchSection, text->origin().path,
                    std::to_string(std::max<std::size_t>(sections.size(), 1)));
    if (sections.empty())
        return chooseForTable(text, options, oddLines);
    if (text->origin().cells && sections[number - 1].width < text->origin().cells->width) {
        text = withSectionTrimmed(*text, sections[number - 1], control);
        sections = findSections(*text, syntax, control);
    }
    const FileSection& section = sections.at(number - 1);
    const LineNumber linesAbove = section.begin.line - 1;
    moveHeader(options.dialect, -linesAbove);
    options.dialect.delimiter = syntax.delimiter;
    ChosenDialect chosen = chooseForTable(textOfSection(*text, section), options, oddLines);
    for (Question& question : chosen.questions) {
        for (Answer& answer : question.answers)
            moveHeader(answer.choices, linesAbove);
    }
    chosen.text = text;
    chosen.dialect = placedInText(std::move(chosen.dialect), *text, section);
    chosen.dialect.sections = std::move(sections);
    chosen.dialect.section = number;
    return chosen;
}

} // namespace

ChosenDialect chooseDialect(const std::shared_ptr<const Text>& text, const HealOptions& options,
                            const Control& control)
{
    const std::optional<CellTable>& cells = text->origin().cells;
    ChosenDialect chosen{cells && cells->uncut ? cells->uncut : text};
    const auto cut = chosen.text->origin().cells || !options.dialect.detectsMargins
                         ? nullptr
                         : cutIntoCells(chosen.text, options.dialect, control);
    // A feed that has been loaded as one column stays so.
    const bool staysUncut = cut && options.isFeedHeader && text->origin().options.widths.empty() &&
                            options.isFeedHeader(chooseForTable(chosen.text, options, {}).dialect.columns);
    if (cut && !staysUncut)
        chosen.text = cut;
    return reviseDialect(chosen, options, {}, control);
}

ChosenDialect reviseDialect(const ChosenDialect& chosen, const HealOptions& options,
                            std::string_view oddLines, const Control& control)
{
    return options.dialect.section.value_or(0) > 0 ? chooseForSection(chosen.text, options, oddLines, control)
                                                   : chooseForTable(chosen.text, options, oddLines);
}

bool offerSections(ChosenDialect& chosen, const HealOptions& options, const Control& control)
{
    const std::vector<FileSection> sections = findSections(*chosen.text, chosen.dialect.syntax, control);
    chosen.dialect.sections = sections;
    const bool isKnownFeed = options.isFeedHeader && options.isFeedHeader(chosen.dialect.columns);
    // The rows of a sheet all have one width, so its other tables would pass for records.
    const bool hasCells = chosen.text->origin().cells.has_value();
    if (sections.empty() || (!hasCells && (isKnownFeed || !needsChoice(sections))))
        return !sections.empty();
    std::vector<std::size_t> order(sections.size());
    std::iota(order.begin(), order.end(), 0);
    const LineNumber headerLine = std::max<LineNumber>(chosen.dialect.headerLine, 1);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        const FileSection& section = sections[index];
        return std::pair(section.begin.line <= headerLine && headerLine < section.end.line, section.rows);
    });
    Question question{.reason = QuestionReason::SeveralSections};
    for (const std::size_t index : order | std::views::take(mostAnswers - 1))
        question.answers.push_back({.choices = {.section = index + 1}, .columns = sections[index].columns});
    question.answers.push_back({.choices = {.section = 0}, .columns = chosen.dialect.columns});
    if (hasCells) {
        HealOptions first = options;
        first.dialect.section = order.front() + 1;
        chosen = reviseDialect(chosen, first, {}, control);
    }
    const auto isAboutOrigin = [](const Question& each) {
        return each.kind() == QuestionKind::Sheet || each.kind() == QuestionKind::Encoding;
    };
    if (!options.acceptSuggestions)
        chosen.questions.insert(std::ranges::find_if_not(chosen.questions, isAboutOrigin),
                                std::move(question));
    return true;
}

} // namespace rowmend

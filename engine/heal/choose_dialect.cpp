// Most files have one reading, and are detected once. If detection leaves a question, it runs again under
// each answer, so that the user can compare the columns, and the best answer is followed. If a recipe lists
// its feed's columns, the reading that yields them is taken without a question.
#include "engine/heal/choose_dialect.h"

#include "engine/dialect/detect_dialect.h"
#include "engine/dialect/errors.h"

#include <algorithm>
#include <span>

namespace rowmend {
namespace {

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

} // namespace

ChosenDialect chooseDialect(const Text& text, const std::vector<std::string>& sample,
                            const HealOptions& options, std::string_view oddLines)
{
    const Detect detect = [&](const DialectChoices& choices) {
        return detectDialect(text, sample, choices, oddLines);
    };
    DialectChoices choices = options.dialect;
    choices.unquotesLines = !options.repairsOff.has(Kind::WrappedLine);
    choices.detectsHardWrap = choices.detectsHardWrap && !options.repairsOff.has(Kind::HardWrap) &&
                              options.lineBreaks.value_or(LineBreaks::Join) == LineBreaks::Join;

    std::vector<Question> questions;
    if (!text.origin().encoding.candidates.empty())
        questions.push_back(askAboutEncoding(text.origin().encoding));
    Detection detection = detect(choices);
    if (auto feed =
            options.isFeedHeader ? findFeedDialect(detection, choices, detect, options) : std::nullopt)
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
    return {std::move(detection.dialect), std::move(questions)};
}

} // namespace rowmend

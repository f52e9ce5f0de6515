#include "engine/heal/repairs/helpers.h"

namespace rowmend {
namespace {

constexpr std::size_t beamWidth = 16;
constexpr double beamDepth = 25;
constexpr std::size_t mostProposals = 4;

struct Node {
    Step step;
    double cost = 0;
    double strain = 0; // Paths that have come unequally far can be compared only by this.
    double rank = 0;
    std::size_t parent = 0;
};

using Layer = std::vector<Node>;

void prune(Layer& layer)
{
    std::ranges::stable_sort(layer, {}, &Node::rank);
    layer.resize(std::min(layer.size(), beamWidth));
    while (!layer.empty() && layer.back().rank > layer.front().rank + beamDepth)
        layer.pop_back();
}

// Holds a value with its delimiters replaced by what they likely mean, for a model that has never seen one.
struct Respelled {
    std::string text;
    double cost = 0;
};

Respelled respell(std::span<const Field> pieces, std::string_view delimiter)
{
    Respelled value{std::string(pieces.front().raw), 0};
    for (const Field& piece : pieces.subspan(1)) {
        const std::string_view next = piece.raw;
        const bool betweenDigits = delimiter == "," && !value.text.empty() && isDigit(value.text.back()) &&
                                   !next.empty() && isDigit(next.front());
        const auto digits = std::ranges::find_if_not(next, isDigit) - next.begin();
        if (value.text.empty() || next.empty()) {
            value.cost += 7;
        } else if (isSpace(next.front())) {
            value.cost += 1.5;
        } else if (betweenDigits) {
            value.text += digits == 3 ? "" : ".";
            value.cost += digits == 3 ? 1.5 : 4;
        } else {
            value.text += ' ';
            value.cost += 5.5;
        }
        value.text += next;
    }
    return value;
}

// Matches the pieces of a number such as "1,204,500.25".
bool isGroupedNumber(std::span<const Field> pieces, std::string_view delimiter)
{
    const auto digitsOf = [](std::string_view text) {
        return static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    };
    std::string_view first = pieces.front().raw;
    first.remove_prefix(std::min(first.find_first_not_of("$+-"), first.size()));
    const auto isGroup = [&](const Field& piece) {
        return digitsOf(piece.raw) == 3 && (piece.raw.size() == 3 || &piece == &pieces.back());
    };
    return delimiter == "," && !first.empty() && first.size() <= 3 && digitsOf(first) == first.size() &&
           first.front() != '0' && std::ranges::all_of(pieces.subspan(1), isGroup);
}

Step mergeStep(Scorer& scorer, std::span<const Field> pieces, std::string_view delimiter,
               std::size_t position, Kind kind)
{
    const Field merged{{pieces.front().raw.data(), pieces.back().raw.data() + pieces.back().raw.size()},
                       false,
                       std::ranges::any_of(pieces, &Field::escaped)};
    Fit fit = scorer.fit(merged, position);
    if (delimiter != " ") {
        const Respelled plain = respell(pieces, delimiter);
        Fit respelled = scorer.fitOnce({plain.text, false, merged.escaped}, position);
        respelled.cost += plain.cost;
        fit = eitherFit(fit, respelled);
    }
    if (isGroupedNumber(pieces, delimiter) && scorer.profileAt(position).isNumbered()) {
        // The column may hold no other number this large: all that are have lost their quotes too.
        const std::string_view first = pieces.front().raw;
        const std::string lastGroup =
            std::string(first.substr(0, first.find_first_not_of("$+-"))).append(pieces.back().raw);
        Fit grouped = scorer.fitOnce({lastGroup}, position);
        const auto digitsBefore = std::count_if(merged.raw.data(), pieces.back().raw.data(), isDigit);
        grouped.cost += (2.3 * static_cast<double>(digitsBefore)) - 1.5;
        fit = eitherFit(fit, grouped);
    }
    const double usual =
        scorer.profileAt(position).hasSomeText() ? prior::delimiterInText : prior::delimiterInCode;
    return {merged, 0, fit.plus(kind == Kind::ExtraDelimiter ? scorer.priorAt(kind, usual, position) : 1),
            true};
}

} // namespace

void proposeAlignments(Span& span, const Search& search, Kind kind, double extraCost, Proposals& proposals)
{
    const std::size_t width = span.width();
    std::vector<Layer> layers{Layer(1)};
    std::vector<Step> steps;
    const double hopeless = 80 + (2 * static_cast<double>(search.pieces));
    for (std::size_t position = 0; position < width; ++position) {
        Layer layer;
        const Layer& above = layers.back();
        for (std::size_t parent = 0; parent < above.size(); ++parent) {
            steps.clear();
            search.stepsFrom(above[parent].step.next, position, steps);
            for (const Step& step : steps) {
                if ((step.next == search.pieces) != (position + 1 == width))
                    continue;
                const double cost = above[parent].cost + step.fit.cost;
                const double strain = above[parent].strain + step.fit.strain;
                const double rank =
                    position + 1 == width ? cost : strain + search.remainingCost(step.next, position + 1);
                layer.push_back({step, cost, strain, rank, parent});
            }
        }
        prune(layer);
        if (layer.empty() || layer.front().strain > hopeless)
            return;
        layers.push_back(std::move(layer));
    }
    for (std::size_t end = 0; end < std::min(layers.back().size(), mostProposals); ++end) {
        Proposal proposal{
            .kind = kind, .cost = layers.back()[end].cost + extraCost, .fields = std::vector<Field>(width)};
        for (std::size_t position = width, index = end; position-- > 0;) {
            const Node& node = layers[position + 1][index];
            proposal.fields[position] = node.step.field;
            if (node.step.mended) {
                proposal.position = static_cast<int>(position);
                proposal.focus = node.step.field.raw;
            }
            index = node.parent;
        }
        if (proposal.position >= 0)
            proposals.push_back(std::move(proposal));
    }
}

void proposeMerges(Span& span, const std::vector<Field>& fields, std::string_view delimiter, Kind kind,
                   double extraCost, Proposals& proposals)
{
    constexpr std::size_t few = 3;
    constexpr std::size_t mostSurplus = 2000;
    if (fields.size() > span.width() + mostSurplus)
        return;
    Scorer& scorer = span.scorer();
    const auto surplusAt = [&](std::size_t at, std::size_t position) {
        return (fields.size() - at) - (span.width() - position);
    };
    const auto stepsFrom = [&](std::size_t at, std::size_t position, std::vector<Step>& steps) {
        const std::size_t surplus = surplusAt(at, position);
        const bool last = position + 1 == span.width();
        const bool text = scorer.profileAt(position).hasSomeText();
        if (!last || surplus == 0)
            steps.push_back({fields[at], at + 1, scorer.fit(fields[at], position), false});
        std::size_t tried = 0;
        for (std::size_t kept = 1; kept <= surplus && !fields[at].quoted && !fields[at + kept].quoted;
             ++kept) {
            // A value does not end where the sentence plainly goes on.
            const bool goesOn = kept < surplus && fields[at + kept + 1].raw.starts_with(' ');
            if (kept < surplus && (last || (kept > few && (!text || goesOn || ++tried > 2 * few))))
                continue;
            steps.push_back(
                mergeStep(scorer, std::span(fields).subspan(at, kept + 1), delimiter, position, kind));
            steps.back().next = at + kept + 1;
        }
    };
    const auto remainingCost = [&](std::size_t at, std::size_t position) {
        return surplusAt(at, position) > 0 ? 6.0 : 0.0;
    };
    proposeAlignments(span, {fields.size(), stepsFrom, remainingCost}, kind, extraCost, proposals);
}

} // namespace rowmend

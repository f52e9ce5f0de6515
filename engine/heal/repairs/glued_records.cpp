// A line end was lost, or became a delimiter, so that several records share a line.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {
namespace {

// The last value of each record runs straight into the first of the next.
void proposeRunTogether(Span& span, double damage, Proposals& proposals)
{
    const std::vector<Field>& fields = span.fields();
    const std::size_t stride = span.width() - 1;
    Scorer& scorer = span.scorer();
    Proposal best{
        .kind = Kind::GluedRecords, .position = static_cast<int>(stride), .focus = fields[stride].raw};
    struct Rival {
        std::size_t at;
        Seam seam;
    };
    std::vector<Rival> rivals;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (index == 0 || index % stride != 0 || index + 1 == fields.size()) {
            best.cost += scorer.fit(fields[index], best.fields.size() % span.width()).cost;
            best.fields.push_back(fields[index]);
            continue;
        }
        const std::vector<Seam> seams = bestSeams(scorer, fields[index], stride, 0);
        for (Seam other : std::span(seams).subspan(1)) {
            other.cost -= seams.front().cost;
            rivals.push_back({best.fields.size(), other});
        }
        best.cost += seams.front().cost + (index == stride ? damage : damage / 2);
        best.fields.insert(best.fields.end(), {seams.front().left, seams.front().right});
        constexpr double hopeless = 100;
        if (best.cost > span.generic(0, index + 1) + hopeless)
            return;
    }
    std::ranges::stable_sort(rivals, {}, [](const Rival& rival) { return rival.seam.cost; });
    for (const Rival& rival : std::span(rivals).first(std::min<std::size_t>(rivals.size(), 3))) {
        Proposal& other = proposals.emplace_back(best);
        other.cost += rival.seam.cost;
        other.fields[rival.at] = rival.seam.left;
        other.fields[rival.at + 1] = rival.seam.right;
    }
    proposals.push_back(std::move(best));
}

} // namespace

void proposeGluedRecords(Span& span, Proposals& proposals)
{
    const std::size_t width = span.width();
    if (width < 2 || span.isSound() || !span.isOneGroup() || findRetry(span.text(), span.evidence()))
        return;
    const double damage = span.scorer().prior(Kind::GluedRecords, prior::gluedRecords);
    const auto propose = [&](std::vector<Field> fields, double glue, std::string_view focus) {
        const double cost = glue + costOfRecords(span.scorer(), fields);
        proposals.push_back({.kind = Kind::GluedRecords,
                             .cost = cost,
                             .fields = std::move(fields),
                             .position = static_cast<int>(width - 1),
                             .focus = focus});
    };
    for (Resplit& resplit : resplitsAtQuotes(span, 2 * width)) {
        if (resplit.seam + 1 == width)
            propose(std::move(resplit.fields), damage, resplit.focus);
    }
    const std::size_t count = span.fields().size();
    if (span.faults().any() || count <= width || span.left(width - 1) >= impossible)
        return;
    if ((count - 1) % (width - 1) == 0)
        proposeRunTogether(span, damage, proposals);
    if (count % width == 0)
        propose(span.fields(), damage + 2, {});
}

} // namespace rowmend

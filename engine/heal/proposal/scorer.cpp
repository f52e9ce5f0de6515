#include "engine/heal/proposal/scorer.h"

#include "engine/text/lines.h"

namespace rowmend {

std::size_t Scorer::KeyHash::operator()(const Key& key) const
{
    return MixingHash()(reinterpret_cast<std::uintptr_t>(key.text) + (key.size << 20U) +
                        (key.position * 0x10001003U));
}

void Scorer::reset(const Section& section)
{
    m_section = &section;
    constexpr std::size_t worthKeeping = 1024;
    if (m_cache.bucket_count() > worthKeeping && m_cache.size() * 16 < m_cache.bucket_count())
        m_cache = {};
    else if (!m_cache.empty())
        m_cache.clear();
    m_kept.clear();
}

double Scorer::priorAt(Kind kind, double usual, std::size_t position) const
{
    return m_evidence.priors.cost(kind, usual, columnAt(position));
}

template <typename Compute>
Fit Scorer::cached(const Field& field, std::size_t position, Compute compute)
{
    constexpr std::size_t worthCaching = 4;
    if (field.raw.size() < worthCaching)
        return compute();
    const Key key{field.raw.data(), field.raw.size(), (position * 2) + (field.quoted ? 1 : 0)};
    if (const auto found = m_cache.find(key); found != m_cache.end())
        return found->second;
    return m_cache.emplace(key, compute()).first->second;
}

Fit Scorer::fitBroken(std::string_view value, std::size_t position)
{
    const ColumnProfile& profile = profileAt(position);
    const NgramModel& spelling = m_evidence.spelling;
    // Someone pressed Enter where a space would stand, or at either end of the value.
    const bool addsSpaces = m_evidence.options.breaks() != LineBreaks::Join;
    m_joined.clear();
    std::size_t firstPiece = 0;
    std::size_t lastPiece = 0;
    double pieces = 0;
    double blanks = 0;
    forEachLine(value, [&](std::string_view line) {
        const std::string_view piece = trimmed(line);
        blanks += piece.empty() ? 1 : 0;
        if (piece.empty())
            return;
        firstPiece = pieces++ == 0 ? piece.size() : firstPiece;
        lastPiece = piece.size();
        m_joined.append(m_joined.empty() || !addsSpaces ? "" : " ").append(piece);
    });
    Fit fit = profile.fit(m_joined, spelling);
    double usual = prior::breakAtEdge;
    if (pieces > 1 && addsSpaces) {
        usual = std::min(prior::maxBreakCost, costOf(prior::breakInText * profile.roomForBreaks()));
        // Inside a record the field count supports a join. At its edge only the column itself can.
        usual += (position == 0 || position + 1 == width()) && profile.wordiness() < 0.1 ? 2 : 0;
        const std::string_view joined = m_joined;
        const std::size_t seam =
            profile.hasSeen(joined.substr(0, firstPiece)) ? firstPiece : joined.size() - lastPiece - 1;
        const bool hasKnownPart =
            profile.hasSeen(joined.substr(0, seam)) || profile.hasSeen(joined.substr(seam + 1));
        if (profile.isFreeText() && !profile.isClosed() &&
            (hasKnownPart || contains(".!?", joined[seam - 1]))) {
            // The value may be a stock phrase or a whole sentence, with a remark below or above it.
            const double added = profile.fit(joined.substr(0, seam), spelling).cost +
                                 profile.fit(joined.substr(seam + 1), spelling).cost;
            fit.cost = eitherCost(fit.cost, added);
        } else if (fit.misfit() && pieces == 2 && position > 0 && position + 1 < width()) {
            // A writer that wraps its lines breaks inside words too. The gate holds such a join back.
            const Fit unspaced = profile.fit(m_joined.erase(firstPiece, 1), spelling);
            fit = eitherFit(fit, unspaced.plus(2));
        }
    }
    fit.cost += priorAt(Kind::SplitRecord, usual, position) + (furtherLineCost * std::max(0.0, pieces - 1)) +
                (0.5 * blanks);
    return fit;
}

Fit Scorer::fitOnce(const Field& field, std::size_t position)
{
    const std::string_view value = m_evidence.parser().value(field, m_scratch);
    const ColumnProfile& profile = profileAt(position);
    const bool breaks = std::ranges::any_of(value, isLineEnd);
    Fit fit = breaks && !field.quoted ? fitBroken(value, position) : profile.fit(value, m_evidence.spelling);
    const Syntax& syntax = m_evidence.syntax();
    if (syntax.quote != 0 &&
        !(field.quoted && (breaks || field.escaped || contains(value, syntax.delimiter))))
        fit = fit.plus(profile.quotingCost(value.empty(), field.quoted));
    return fit;
}

Fit Scorer::fit(const Field& field, std::size_t position)
{
    return cached(field, position, [&] { return fitOnce(field, position); });
}

double Scorer::prefixCost(const Field& field, std::size_t position)
{
    return profileAt(position).prefixCost(m_evidence.parser().value(field, m_scratch), m_evidence.spelling);
}

double Scorer::generic(const Field& field)
{
    return cached(
               field, width(),
               [&] { return Fit{m_evidence.spelling.cost(m_evidence.parser().value(field, m_scratch)), 0}; })
        .cost;
}

} // namespace rowmend

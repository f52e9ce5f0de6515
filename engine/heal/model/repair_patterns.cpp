// The solver weighs only the repairs that it knows, so if the true cause is none of them, the least bad one
// looks certain. Such a cause shows when the repairs are compared, because independent errors are scattered.
// Joins have one cause if they break after the same words in several columns, or at one width, or often
// inside a number. Records with a field too many or too few have one if the surplus is the same, if they
// stand in an unbroken run, or if the repair that suits some fails for many others.
#include "engine/heal/model/repair_patterns.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/utf8.h"

#include <cmath>
#include <map>
#include <span>

namespace rowmend {
namespace {

using Signatures = std::span<const Signature>;

bool reachesShare(std::size_t count, std::size_t all, double share)
{
    return count >= threshold::repairsForPattern &&
           static_cast<double>(count) >= share * static_cast<double>(all);
}

template <typename Key, typename Member>
std::vector<Member> largestGroup(std::map<Key, std::vector<Member>> groups)
{
    const auto largest =
        std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.size(); });
    return largest == groups.end() ? std::vector<Member>() : std::move(largest->second);
}

// Returns the last few letters of a line, or the continuation mark of mail and scripts, or an empty string.
std::string_view endingOf(std::string_view words)
{
    constexpr std::size_t telling = 6;
    const std::size_t length =
        words.ends_with('=') || words.ends_with('\\') ? 1 : std::min(telling, words.size());
    const std::string_view ending = words.substr(words.size() - length);
    return (length == 1 && contains("=\\", ending)) || std::ranges::count_if(ending, isLetter) >= 2 ? ending
                                                                                                    : "";
}

struct Inserted {
    const Signature* signature;
    std::string_view words;
};

// Returns the longest ending that nearly all members of the group share.
std::string sharedEnding(std::vector<Inserted> group)
{
    const std::size_t all = group.size();
    std::string_view shared;
    for (std::size_t length = 1;; ++length) {
        std::map<char, std::vector<Inserted>> byCharacter;
        for (const Inserted& member : group) {
            if (member.words.size() >= length)
                byCharacter[member.words[member.words.size() - length]].push_back(member);
        }
        group = largestGroup(std::move(byCharacter));
        if (!reachesShare(group.size(), all, threshold::sharedTextShare))
            break;
        shared = group.front().words.substr(group.front().words.size() - length);
    }
    return {std::ranges::find_if_not(shared, isContinuation), shared.end()};
}

std::optional<Cause> findSharedEnding(Signatures joins)
{
    std::map<std::string_view, std::vector<Inserted>> groups;
    for (const Signature& join : joins) {
        const std::string_view before = join.isCorroborated ? "" : endingOf(join.words);
        const std::string_view loose = join.isCorroborated ? "" : endingOf(join.looseLine);
        if (!before.empty())
            groups[before].push_back({&join, join.words});
        if (!loose.empty() && loose != before)
            groups[loose].push_back({&join, join.looseLine});
    }
    const std::vector<Inserted> group = largestGroup(std::move(groups));
    const auto isRepair = [](const Inserted& member) { return member.signature->hasRecord; };
    if (!reachesShare(group.size(), joins.size(), threshold::patternShare) ||
        std::ranges::none_of(group, isRepair))
        return std::nullopt;
    const std::string words = sharedEnding(group);
    std::set<int> columns;
    std::size_t wholeLines = 0;
    std::size_t insideValues = 0;
    for (const Inserted& member : group) {
        columns.insert(member.signature->column);
        insideValues += member.words.size() > words.size() ? 1 : 0;
        wholeLines += member.signature->looseLine == words ? 1 : 0;
    }
    // A form's template also breaks after the same words, but always in one column, and they start the value.
    const bool isForeign =
        columns.size() > 1 || endingOf(words).size() == 1 || wholeLines * 2 > group.size() ||
        (countWords(words) >= threshold::wordsInSentence && insideValues * 2 > group.size());
    return isForeign ? std::optional(Cause{.kind = Kind::InsertedText, .words = words}) : std::nullopt;
}

// Returns where the folded words begin, if the line ends with them.
std::optional<std::size_t> findFoldedEnding(std::string_view line, std::string_view words)
{
    for (; !words.empty(); words.remove_suffix(1)) {
        const bool isNumber = words.back() == '9';
        if (line.empty() || (isNumber ? !isDigit(line.back()) : line.back() != words.back()))
            return std::nullopt;
        line.remove_suffix(isNumber ? line.size() - (line.find_last_not_of("0123456789") + 1) : 1);
    }
    return line.size();
}

std::string_view openingOfLine(std::string_view folded)
{
    constexpr std::size_t telling = 7;
    // A line that starts with a small letter goes on from the one above.
    return folded.size() < telling || isLower(folded.front()) ? "" : folded.substr(0, telling);
}

// Headings and messages differ, but start in one of a few ways. The cause's `words` is one such line.
std::optional<Cause> findSharedOpenings(Signatures joins, RepairPatterns& patterns)
{
    std::map<std::string_view, std::vector<const Signature*>> groups;
    for (const Signature& join : joins) {
        if (!join.isCorroborated && !openingOfLine(join.looseLine).empty())
            groups[openingOfLine(join.looseLine)].push_back(&join);
    }
    // Among thousands of lines, many start alike by chance.
    constexpr std::size_t mostOpenings = 10;
    const std::size_t least = std::max(threshold::repairsForPattern, joins.size() / (2 * mostOpenings));
    std::erase_if(groups, [&](const auto& group) { return group.second.size() < least; });
    std::size_t lines = 0;
    bool anyIsJoined = false;
    for (const auto& [opening, group] : groups) {
        lines += group.size();
        anyIsJoined |= std::ranges::any_of(group, &Signature::hasRecord);
    }
    if (!anyIsJoined || !reachesShare(lines, joins.size(), threshold::patternShare))
        return std::nullopt;
    for (const auto& [opening, group] : groups)
        patterns.looseOpenings.emplace(opening);
    return Cause{.kind = Kind::InsertedText, .words = largestGroup(std::move(groups)).front()->looseLine};
}

std::optional<Cause> findUnusualBreaks(Signatures joins)
{
    std::map<std::size_t, std::vector<std::string_view>> byWidth;
    std::size_t repairs = 0;
    std::size_t misfits = 0;
    for (const Signature& join : joins) {
        repairs += join.hasRecord ? 1 : 0;
        misfits += join.misfit ? 1 : 0;
        if (join.hasRecord && join.width >= threshold::narrowestLineWidth)
            byWidth[join.width].push_back(join.words);
    }
    const bool manyMisfit = reachesShare(misfits, repairs, threshold::misfitShare);
    for (const auto& [width, words] : byWidth) {
        const double share =
            width == byWidth.rbegin()->first && !manyMisfit && repairs >= threshold::valuesForRule
                ? threshold::fullWidthShare
                : threshold::patternShare;
        if (reachesShare(words.size(), repairs, share) &&
            reachesShare(std::set(words.begin(), words.end()).size(), words.size(), threshold::patternShare))
            return Cause{.kind = Kind::UnusualBreak, .width = width};
    }
    return manyMisfit ? std::optional(Cause{.kind = Kind::UnusualBreak}) : std::nullopt;
}

bool hasRunBeyondChance(const PatternFinder::Tally& tally, Count records)
{
    const auto all = static_cast<double>(std::max(records, tally.all));
    const double chance = all * std::pow(static_cast<double>(tally.all) / all, tally.longestRun);
    return std::cmp_greater_equal(tally.longestRun, threshold::repairsForPattern) &&
           chance * threshold::filesPerChanceRun < 1;
}

std::optional<Cause> findChangedWidth(Kind kind, const PatternFinder::Tally& tally, Count records)
{
    std::map<std::string_view, std::vector<std::string_view>> bySurplus;
    std::size_t open = 0;
    std::size_t failed = 0;
    for (const Signature& signature : tally.first) {
        if (signature.isCorroborated)
            continue;
        ++open;
        failed += !signature.hasRecord || signature.misfit ? 1 : 0;
        if (!signature.words.empty())
            bySurplus[signature.words].push_back(signature.words);
    }
    if (reachesShare(open, tally.first.size(), threshold::patternShare) && hasRunBeyondChance(tally, records))
        return Cause{.kind = kind, .fromLine = tally.longestRun * 2 > tally.all ? tally.longestRunStart : 0};
    if (const auto same = largestGroup(std::move(bySurplus));
        reachesShare(same.size(), tally.first.size(), threshold::patternShare))
        return Cause{.kind = kind, .words = std::string(same.front())};
    const bool strikesMost = kind == Kind::AddedField && tally.all * 2 > records &&
                             reachesShare(open, tally.first.size(), threshold::patternShare);
    if (failed < open && (strikesMost || reachesShare(failed, tally.first.size(), threshold::misfitShare)))
        return Cause{.kind = kind};
    return std::nullopt;
}

} // namespace

const Cause* RepairPatterns::find(Kind kind) const
{
    const auto cause = std::ranges::find(causes, kind, &Cause::kind);
    return cause == causes.end() ? nullptr : &*cause;
}

std::optional<std::size_t> RepairPatterns::findInsertedText(std::string_view line, bool isLoose) const
{
    const Cause* const inserted = find(Kind::InsertedText);
    if (inserted == nullptr)
        return std::nullopt;
    return isLoose && looseOpenings.contains(openingOfLine(foldNumbers(line)))
               ? 0
               : findFoldedEnding(line, inserted->words);
}

const Cause* RepairPatterns::causeOf(const Signature& signature) const
{
    if (signature.family != RepairFamily::Join)
        return signature.isCorroborated
                   ? nullptr
                   : find(signature.family == RepairFamily::Surplus ? Kind::AddedField : Kind::RemovedField);
    const Cause* const cause = find(Kind::UnusualBreak);
    const bool matches = cause != nullptr && signature.hasRecord && !signature.isCorroborated &&
                         (cause->width == 0 || cause->width == signature.width);
    return matches ? cause : nullptr;
}

void PatternFinder::add(Signature signature)
{
    Tally& tally = m_families.at(static_cast<std::size_t>(signature.family));
    ++tally.all;
    if (std::exchange(tally.lastLine, signature.lastLine) + 1 != signature.firstLine || tally.run == 0) {
        tally.run = 0;
        tally.runStart = signature.firstLine;
    }
    if (++tally.run > tally.longestRun) {
        tally.longestRun = tally.run;
        tally.longestRunStart = tally.runStart;
    }
    if (tally.first.size() < threshold::repairsCompared)
        tally.first.push_back(std::move(signature));
}

RepairPatterns PatternFinder::find(Count records) const
{
    const auto& [joins, surpluses, deficits] = m_families;
    RepairPatterns patterns;
    std::optional<Cause> inserted = findSharedEnding(joins.first);
    if (const std::optional<Cause> opened = findSharedOpenings(joins.first, patterns); !inserted)
        inserted = opened;
    for (const std::optional<Cause>& cause : {inserted ? inserted : findUnusualBreaks(joins.first),
                                              findChangedWidth(Kind::AddedField, surpluses, records),
                                              findChangedWidth(Kind::RemovedField, deficits, records)}) {
        if (cause)
            patterns.causes.push_back(*cause);
    }
    for (const Tally& tally : m_families) {
        if (tally.all != 1 || std::cmp_less(records, threshold::recordsForLoneRepair))
            continue;
        if (const Signature& lone = tally.first.front();
            lone.endsTable && lone.hasRecord && !lone.isCorroborated)
            patterns.loneRepair = lone.lastLine;
    }
    return patterns;
}

std::string foldNumbers(std::string_view text)
{
    std::string folded;
    folded.reserve(text.size());
    for (const char c : text) {
        if (!isDigit(c) || !folded.ends_with('9'))
            folded += isDigit(c) ? '9' : c;
    }
    return folded;
}

} // namespace rowmend

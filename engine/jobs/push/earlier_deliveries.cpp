#include "engine/jobs/push/earlier_deliveries.h"

#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/text/lines.h"
#include "engine/text/other_decodings.h"

namespace rowmend {
namespace {

// Offsets in another text say nothing of this one, so such a delivery counts as having had every record of
// its bytes, read otherwise than now. Replacing it is then the only way to send them.
void relateOtherDecodings(Kinship& kin, const Review& review, const Control& control)
{
    Deliveries others;
    std::vector<KnownText> texts;
    for (const Delivery* const earlier : kin.live) {
        if (std::ranges::find(kin.related, earlier) != kin.related.end())
            continue;
        others.push_back(earlier);
        texts.push_back(
            {earlier->fingerprint, earlier->textBytes, std::ranges::count(kin.namesakes, earlier) > 0});
    }
    for (const auto& [index, end] : findOtherDecodings(review.inspection().text(), texts, control)) {
        Delivery& standIn = kin.redecoded.emplace_back(*others[index]);
        standIn.textBytes = end;
        standIn.ranges = {{std::min(review.dialect().body.offset, end), end}};
        standIn.readings.clear();
        kin.related.push_back(&standIn);
        std::erase(kin.namesakes, others[index]);
    }
}

// Returns the fingerprint of the text's start at each size that a shorter delivery has, in one pass.
std::map<ByteOffset, std::string> fingerprintStarts(const Text& text, const TableHistory& history,
                                                    const Control& control)
{
    constexpr std::size_t step = 256 * kibibyte;
    std::map<ByteOffset, std::string> starts;
    for (const Delivery& earlier : history.deliveries) {
        if (!earlier.withdrawn && earlier.textBytes < text.size())
            starts[earlier.textBytes];
    }
    Fingerprint fingerprint;
    TextBuffer buffer;
    ByteOffset at = 0;
    for (auto& [size, hex] : starts) {
        for (; at < size; at = std::min(at + step, size)) {
            control.throwIfStopped();
            fingerprint.add(buffer.load(text, {at, std::min(at + step, size)}));
        }
        hex = fingerprint.hex();
    }
    return starts;
}

} // namespace

RangeFinder rangesOf(const Deliveries& deliveries)
{
    std::vector<const ByteRanges*> lists;
    std::ranges::transform(deliveries, std::back_inserter(lists),
                           [](const Delivery* each) { return &each->ranges; });
    return RangeFinder(lists);
}

Kinship sortHistory(const Review& review, const Delivery& source, const TableHistory& history,
                    bool isFurtherPart, const Control& control)
{
    Kinship kin;
    const Text& text = review.inspection().text();
    const auto starts = fingerprintStarts(text, history, control);
    for (const Delivery& earlier : history.deliveries) {
        if (earlier.withdrawn)
            continue;
        kin.live.push_back(&earlier);
        const bool named =
            haveOneName(earlier, source) || history.contentsUnderName.contains(earlier.fingerprint);
        bool related =
            earlier.fingerprint == source.fingerprint || contains(earlier.grewFrom, source.fingerprint);
        // A grown file is known under any name, if the earlier one ends between two of its records. A header
        // alone starts every file of its feed.
        const auto endsLine = [&] {
            return earlier.records > 0 &&
                   std::ranges::any_of(text.read({earlier.textBytes - 1, earlier.textBytes + 1}), isLineEnd);
        };
        if (!related && earlier.textBytes < source.textBytes && !isFurtherPart &&
            starts.at(earlier.textBytes) == earlier.fingerprint)
            related = named || endsLine();
        if (related)
            kin.related.push_back(&earlier);
        else if (named && review.inspection().text().origin().path !=
                              "-") // A pipe has no name to be sent again under.
            kin.namesakes.push_back(&earlier);
    }
    // Where one table has taken the place of another, the rows are those of the renamed one.
    const auto isFromRenamed = [](const Delivery* each) { return !each->inBooks && !each->isUnderWay; };
    if (history.countRows && std::ranges::any_of(kin.related, isFromRenamed)) {
        const Deliveries all = kin.related;
        std::erase_if(kin.related, [&](const Delivery* own) {
            const auto replacesIt = [&](const Delivery* other) {
                return other != own && isFromRenamed(other) && other->fingerprint == own->fingerprint;
            };
            return std::ranges::any_of(all, replacesIt) && history.lacksRowsOf(*own);
        });
    }
    relateOtherDecodings(kin, review, control);
    std::ranges::copy_if(kin.namesakes, std::back_inserter(kin.siblings), [&](const Delivery* other) {
        return std::ranges::any_of(
            kin.related, [&](const Delivery* each) { return contains(other->grewFrom, each->fingerprint); });
    });
    return kin;
}

bool tableMatches(const Deliveries& live, const TableHistory& history)
{
    Count rows = 0;
    for (const Delivery* const each : live)
        rows += each->rows();
    return !history.countRows ||
           (history.countRows() == rows && std::ranges::all_of(live, [&](const Delivery* each) {
                return history.rowsOf(*each) == each->rows();
            }));
}

std::vector<Version> versionsOf(const Deliveries& wanted, const Deliveries& live)
{
    // A file is known by the fingerprint of its shortest form.
    std::map<std::string, std::string> shortestForm;
    for (const Delivery* const each : live) {
        const std::string first =
            each->grewFrom.empty() ? each->fingerprint : each->grewFrom.substr(0, each->grewFrom.find(' '));
        shortestForm.try_emplace(each->fingerprint, shortestForm.try_emplace(first, first).first->second);
    }
    std::map<std::string, std::size_t> places;
    for (const Delivery* const each : wanted)
        places.try_emplace(shortestForm.at(each->fingerprint), places.size());
    std::vector<Version> versions(places.size());
    for (const Delivery* const each : live) {
        const auto place = places.find(shortestForm.at(each->fingerprint));
        if (place == places.end())
            continue;
        Version& version = versions[place->second];
        version.deliveryIds.push_back(each->id);
        version.path = sourcePath(each->sourceLocation, each->sourceName);
        version.stagedAt = each->stagedAt;
        version.rows += each->rows();
    }
    return versions;
}

Deliveries toReplace(const Deliveries& namesakes, const Deliveries& live, const PushOptions& options)
{
    Deliveries chosen =
        options.replaces.isEmpty() || options.replaces.contains(allVersions) ? namesakes : Deliveries();
    for (const QString& id : options.replaces) {
        const auto found = std::ranges::find(live, id.toStdString(), &Delivery::id);
        if (found != live.end())
            chosen.push_back(*found);
        else if (id != allVersions)
            throw Error(Problem::UnknownDelivery, id.toStdString(), options.table.toStdString());
    }
    const std::vector<Version> versions = versionsOf(chosen, live);
    if (options.replaces.isEmpty() && versions.size() > 1)
        return {};
    std::set<std::string> ids;
    for (const Version& version : versions)
        ids.insert(version.deliveryIds.begin(), version.deliveryIds.end());
    Deliveries replaced;
    std::ranges::copy_if(live, std::back_inserter(replaced),
                         [&](const Delivery* each) { return ids.contains(each->id); });
    return replaced;
}

} // namespace rowmend

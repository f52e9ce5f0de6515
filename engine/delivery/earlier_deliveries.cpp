#include "engine/delivery/earlier_deliveries.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/text/address.h"
#include "engine/text/lines.h"
#include "engine/text/other_decodings.h"
#include "engine/warehouse/errors.h"

#include <sstream>

namespace rowmend {
namespace {

// Byte offsets differ between encodings. A delivery of the same bytes in another encoding therefore counts as
// having sent every record, with different values, and has to be replaced.
void relateOtherDecodings(DeliveryMatches& matches, const Review& review, const Control& control)
{
    Deliveries others;
    std::vector<KnownText> texts;
    for (const Delivery* const earlier : matches.live) {
        if (std::ranges::find(matches.related, earlier) != matches.related.end())
            continue;
        others.push_back(earlier);
        texts.push_back(
            {earlier->fingerprint, earlier->textBytes, std::ranges::count(matches.sameName, earlier) > 0});
    }
    for (const auto& [index, end] : findOtherDecodings(review.inspection().text(), texts, control)) {
        Delivery& standIn = matches.redecoded.emplace_back(*others[index]);
        standIn.textBytes = end;
        standIn.ranges = {{std::min(review.dialect().body.offset, end), end}};
        standIn.readDigest.clear();
        matches.related.push_back(&standIn);
        std::erase(matches.sameName, others[index]);
    }
}

// `bytes` are those on either side of a place in a text.
bool isBetweenLines(std::string_view bytes)
{
    return std::ranges::any_of(bytes, isLineEnd);
}

} // namespace

std::map<ByteOffset, std::string> fingerprintStarts(const Text& text, const std::set<ByteOffset>& sizes,
                                                    StartsWanted wanted, const Control& control)
{
    constexpr std::size_t step = 256 * kibibyte;
    std::map<ByteOffset, std::string> starts;
    Fingerprint fingerprint;
    TextBuffer buffer;
    auto size = sizes.begin();
    for (ByteOffset at = 0; size != sizes.end() && *size < text.size(); at += step) {
        control.throwIfStopped();
        const std::string_view bytes = buffer.load(text, {at, std::min(at + step + 1, text.size())});
        std::size_t hashed = 0;
        for (; size != sizes.end() && *size < at + bytes.size(); ++size) {
            const std::size_t end = *size - at;
            if (wanted == StartsWanted::OfWholeLines &&
                (end == 0 || !isBetweenLines(bytes.substr(end - 1, 2))))
                continue;
            fingerprint.add(bytes.substr(hashed, end - hashed));
            hashed = end;
            starts[*size] = fingerprint.hex();
        }
        fingerprint.add(bytes.substr(hashed, step - hashed));
    }
    return starts;
}

RangeFinder rangesOf(const Deliveries& deliveries)
{
    std::vector<const ByteRanges*> lists;
    std::ranges::transform(deliveries, std::back_inserter(lists),
                           [](const Delivery* each) { return &each->ranges; });
    return RangeFinder(lists);
}

ComparableName shortNameOf(const Review& review, const Delivery& source)
{
    const std::string name =
        withSection(review.inspection().text().origin().shortName, review.dialect().section);
    return ComparableName({.sourceName = toQt(name).toStdString(), .sourceLocation = source.sourceLocation});
}

DeliveryMatches matchDeliveries(const Review& review, const Delivery& source, const TableHistory& history,
                                const PushOptions& options, const Control& control)
{
    DeliveryMatches matches;
    const Text& text = review.inspection().text();
    std::set<ByteOffset> sizes;
    for (const Delivery& earlier : history.deliveries) {
        if (!earlier.withdrawn)
            sizes.insert(earlier.textBytes);
    }
    const auto starts = fingerprintStarts(text, sizes, StartsWanted::All, control);
    const std::size_t section = review.dialect().section;
    const ComparableName name = shortNameOf(review, source);
    for (const Delivery& earlier : history.deliveries) {
        if (earlier.withdrawn)
            continue;
        matches.live.push_back(&earlier);
        if (const std::size_t other = splitSection(earlier.sourceName).second;
            other != 0 && section != 0 && other != section)
            continue;
        // A file with only a header is a prefix of every file of its feed, and has no rows to replace.
        if (earlier.records == 0 && earlier.textBytes <= review.dialect().body.offset &&
            earlier.fingerprint != source.fingerprint)
            continue;
        // Files of one command never replace one another.
        const bool isBesideIt = (earlier.sourceName == source.sourceName ? options.resent != Resent::Ask
                                                                         : text.origin().isInArchive) &&
                                options.earlierInCommand.contains(toQt(earlier.fingerprint));
        const bool named = !isBesideIt && (name.matches(ComparableName(earlier)) ||
                                           history.contentsUnderName.contains(earlier.fingerprint));
        bool related =
            earlier.fingerprint == source.fingerprint || contains(earlier.grewFrom, source.fingerprint);
        // A grown file is recognised under any name, if the earlier version ends between two of its records.
        const auto endsLine = [&] {
            return earlier.records > 0 &&
                   isBetweenLines(text.read({earlier.textBytes - 1, earlier.textBytes + 1}));
        };
        if (!related && earlier.textBytes < source.textBytes && !options.isFurtherPart &&
            starts.at(earlier.textBytes) == earlier.fingerprint)
            related = named || endsLine();
        if (related)
            matches.related.push_back(&earlier);
        else if (named && text.origin().path != "-") // Standard input has no name.
            matches.sameName.push_back(&earlier);
    }
    // If another table was renamed to this name, only the renamed table's deliveries have rows.
    const auto isFromRenamed = [](const Delivery* each) { return !each->isLogged && !each->isUnderWay; };
    if (history.isConnected() && std::ranges::any_of(matches.related, isFromRenamed)) {
        const Deliveries all = matches.related;
        std::erase_if(matches.related, [&](const Delivery* own) {
            const auto replacesIt = [&](const Delivery* other) {
                return other != own && isFromRenamed(other) && other->fingerprint == own->fingerprint;
            };
            return std::ranges::any_of(all, replacesIt) && history.lacksRowsOf(*own);
        });
    }
    relateOtherDecodings(matches, review, control);
    std::ranges::copy_if(matches.live, std::back_inserter(matches.sameStart), [&](const Delivery* other) {
        return std::ranges::count(matches.related, other->id, &Delivery::id) == 0 &&
               std::ranges::any_of(matches.related, [&](const Delivery* each) {
                   return contains(other->grewFrom, each->fingerprint);
               });
    });
    return matches;
}

std::vector<EarlierFile> earlierFilesOf(const Deliveries& wanted, const Deliveries& live)
{
    // A file is identified by the fingerprint of its shortest version.
    std::map<std::string, std::string> shortestForm;
    std::set<std::string> withoutRecords;
    for (const Delivery* const each : live) {
        std::string first = each->fingerprint;
        std::istringstream forms(each->grewFrom);
        for (std::string form; first == each->fingerprint && forms >> form;)
            first = withoutRecords.contains(form) ? first : form;
        shortestForm.try_emplace(each->fingerprint, shortestForm.try_emplace(first, first).first->second);
        if (each->records == 0)
            withoutRecords.insert(each->fingerprint);
    }
    std::map<std::string, std::size_t> places;
    for (const Delivery* const each : wanted)
        places.try_emplace(shortestForm.at(each->fingerprint), places.size());
    std::vector<EarlierFile> files(places.size());
    for (const Delivery* const each : live) {
        const auto place = places.find(shortestForm.at(each->fingerprint));
        if (place == places.end())
            continue;
        EarlierFile& file = files[place->second];
        file.deliveryIds.push_back(each->id);
        file.path = sourcePath(each->sourceLocation, each->sourceName);
        file.stagedAt = each->stagedAt;
        file.rows += each->rows();
    }
    return files;
}

Deliveries toReplace(const Deliveries& sameName, const Deliveries& live, const PushOptions& options)
{
    Deliveries chosen =
        options.replaces.isEmpty() || options.replaces.contains(allEarlierFiles) ? sameName : Deliveries();
    for (const QString& id : options.replaces) {
        const auto found = std::ranges::find(live, id.toStdString(), &Delivery::id);
        if (found != live.end())
            chosen.push_back(*found);
        else if (id != allEarlierFiles)
            throw Error(WarehouseError::UnknownDelivery, id.toStdString(), options.table.toStdString());
    }
    const std::vector<EarlierFile> files = earlierFilesOf(chosen, live);
    if (options.replaces.isEmpty() && files.size() > 1)
        return {};
    std::set<std::string> ids;
    for (const EarlierFile& file : files)
        ids.insert(file.deliveryIds.begin(), file.deliveryIds.end());
    Deliveries replaced;
    std::ranges::copy_if(live, std::back_inserter(replaced),
                         [&](const Delivery* each) { return ids.contains(each->id); });
    return replaced;
}

} // namespace rowmend

#include "engine/jobs/push/delivery_plan.h"

#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/text/lines.h"
#include "engine/text/other_decodings.h"
#include "engine/workspace/qt_text.h"

#include <list>

namespace rowmend {
namespace {

using Deliveries = std::vector<const Delivery*>;

// The digest of how some ranges were read: the syntax, and each repaired record. It goes into stored ids,
// so its form is fixed.
class ReadingsDigest {
public:
    explicit ReadingsDigest(const Review& review) : m_breaks(review.inspection().options().breaks())
    {
        const Dialect& dialect = review.dialect();
        // Until a file holds a quote, its quote character is only a default.
        m_fingerprint.add(dialect.syntax.delimiter + '/' + std::to_string(dialect.width()) + '\n');
    }

    void add(const Piece& piece, const FieldParser& parser)
    {
        if (piece.decision != nullptr) {
            const std::string& records = piece.decision->readings.front().records;
            const bool isUsual = m_breaks == LineBreaks::Space || !contains(records, '\xFF');
            m_fingerprint.add(std::to_string(piece.range.begin) +
                              (isUsual ? ":" : (m_breaks == LineBreaks::Keep ? "k" : "j")));
            m_fingerprint.add(records);
        } else if (std::ranges::any_of(piece.fields,
                                       [](const Field& field) { return field.quoted || field.escaped; })) {
            const std::array marks{parser.syntax().quote, std::ranges::any_of(piece.fields, &Field::escaped)
                                                              ? parser.syntax().escape
                                                              : '\0'};
            m_fingerprint.add({marks.data(), marks.size()});
        }
    }

    std::string hex() const { return m_fingerprint.hex(); }

private:
    Fingerprint m_fingerprint;
    LineBreaks m_breaks;
};

struct Split {
    std::vector<ByteRange> ranges;
    std::string readings;
    Count toSend = 0;
    Count delivered = 0;
    Count conflicts = 0;
    Count rejected = 0;
    std::optional<Rejection> firstRejection;
};

// Sorts the file's records into those that the earlier deliveries had and those still to send.
class Splitter {
public:
    Splitter(const Review& review, const ColumnPlan& columns, const Deliveries& earlier)
        : m_review(review), m_columns(columns), m_checksValues(columns.checksValues()),
          m_values(review.inspection()), m_earlier(earlier), m_digest(review)
    {
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            m_seen.push_back({ReadingsDigest(review)});
            for (const ByteRange& range : earlier[index]->ranges)
                m_had.emplace_back(range, index);
        }
        std::ranges::sort(m_had, {}, [](const auto& entry) { return entry.first.begin; });
    }

    Split run(const Control& control)
    {
        TextBuffer buffer;
        for (std::size_t block = 0; block < m_review.inspection().blocks().size(); ++block) {
            control.throwIfStopped();
            m_review.forEachPiece(m_review.load(block, buffer), [this](const Piece& piece) {
                take(piece);
                return true;
            });
        }
        for (std::size_t index = 0; index < m_seen.size(); ++index) {
            const Delivery& delivery = *m_earlier[index];
            const bool allInText = delivery.textBytes <= m_review.inspection().text().size();
            const bool readsAlike =
                delivery.readings == readInCopy || (m_seen[index].digest.hex() == delivery.readings &&
                                                    m_seen[index].records == delivery.records);
            m_split.conflicts += std::max<Count>(m_seen[index].conflicts, allInText && !readsAlike ? 1 : 0);
        }
        m_split.readings = m_digest.hex();
        return std::move(m_split);
    }

private:
    struct Seen {
        ReadingsDigest digest;
        Count records = 0;
        Count conflicts = 0;
    };

    void take(const Piece& piece)
    {
        const Count records = piece.records();
        // Nothing can ever come of an empty line, so it need not end a range.
        if (piece.fate == Fate::Dropped && piece.decision->kind == Kind::BlankLine &&
            piece.decision->readings.size() == 1)
            return;
        // A last line that has since gained its line end is still the same record.
        const ByteRange content{piece.range.begin,
                                piece.range.begin +
                                    std::max<std::size_t>(1, withoutLineEnd(piece.raw).size())};
        while (m_next < m_had.size() && m_had[m_next].first.end <= content.begin)
            ++m_next;
        const bool overlaps = m_next < m_had.size() && m_had[m_next].first.overlaps(content);
        const bool extends = std::exchange(m_inRange, records > 0 && !overlaps);
        if (overlaps) {
            const auto& [range, index] = m_had[m_next];
            if (m_earlier[index]->readings == readInCopy && content.begin >= range.begin &&
                content.end <= range.end) {
                m_split.delivered += records;
                return;
            }
            if (records == 0 || content.begin < range.begin || content.end > range.end) {
                ++m_seen[index].conflicts;
                return;
            }
            m_seen[index].digest.add(piece, m_review.inspection().parser());
            m_seen[index].records += records;
            m_split.delivered += records;
        } else if (const auto rejection =
                       m_checksValues ? firstRejection(piece, m_columns, m_values) : std::nullopt) {
            m_split.rejected += records;
            m_split.firstRejection = m_split.firstRejection.value_or(*rejection);
            m_inRange = false;
        } else if (records > 0) {
            if (extends)
                m_split.ranges.back().end = piece.range.end;
            else
                m_split.ranges.push_back(piece.range);
            m_digest.add(piece, m_review.inspection().parser());
            m_split.toSend += records;
        }
    }

    const Review& m_review;
    const ColumnPlan& m_columns;
    bool m_checksValues;
    RecordValues m_values;
    const Deliveries& m_earlier;
    std::vector<std::pair<ByteRange, std::size_t>> m_had;
    std::vector<Seen> m_seen;
    std::size_t m_next = 0;
    bool m_inRange = false;
    ReadingsDigest m_digest;
    Split m_split;
};

struct Kinship {
    Deliveries related;   // Of this text, or of a form of it that is only shorter or longer.
    Deliveries namesakes; // Of other content under its name.
    // Namesakes that grew from a related one, as this text did. They may well hold some of its tail.
    Deliveries siblings;
    Deliveries live;
    // These stand for earlier deliveries of the same bytes under another encoding.
    std::list<Delivery> redecoded;
};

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

// Whether the table is what its deliveries say. Anyone may have deleted or added rows since.
bool tableMatches(const Deliveries& live, const TableHistory& history)
{
    Count rows = 0;
    for (const Delivery* const each : live)
        rows += each->records - each->rejected;
    return !history.countRows ||
           (history.countRows() == rows &&
            std::ranges::none_of(live, [&](const Delivery* each) { return history.lacksRowsOf(*each); }));
}

bool lacksRows(const Delivery* delivery, const TableHistory& history)
{
    return history.lacksRowsOf && history.lacksRowsOf(*delivery);
}

// A delivery of a longer form of the file had only what lies beyond this one.
Deliveries withinText(Deliveries related, const Delivery& source)
{
    std::erase_if(related, [&](const Delivery* each) { return each->textBytes > source.textBytes; });
    return related;
}

// Returns the deliveries that make way when the file is sent again. Rows without an id cannot be told apart,
// so an empty table has lost those of every file.
Deliveries toSendAgain(const Kinship& kin, const Delivery& source, const TableHistory& history)
{
    const bool hasLostAll = history.countRows && !history.hasIds && history.countRows() == 0;
    return hasLostAll ? kin.live : withinText(kin.related, source);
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
    if (history.lacksRowsOf && std::ranges::any_of(kin.related, isFromRenamed)) {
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

} // namespace

std::string deliveryIdOf(const Load& load, const std::vector<std::string>& columnKeys)
{
    const Delivery& delivery = load.delivery;
    const auto withdrawals = std::ranges::count_if(load.history, [&](const Delivery& earlier) {
        return earlier.fingerprint == delivery.fingerprint &&
               (earlier.withdrawn || std::ranges::count(load.withdrawals, earlier.id) > 0);
    });
    Fingerprint digest;
    for (const std::string& part :
         {lowered(delivery.table), delivery.fingerprint, rangesText(delivery.ranges),
          delivery.readings + load.copyReadings, std::to_string(withdrawals)})
        digest.add(part + '\n');
    // Parts of one name must have one content.
    const bool isMapped = load.partColumns() != Load{.columns = columnKeys}.partColumns();
    for (std::size_t column = 0; isMapped && column < load.sources.size(); ++column)
        digest.add(std::to_string(load.sources[column]) + ':' + load.columns[column] +
                   (load.partsHaveProvenance ? '\n' : ';'));
    constexpr std::size_t idDigits = 20;
    return digest.hex().substr(0, idDigits);
}

void describeSource(Delivery& delivery, const Review& review, const PushOptions& options)
{
    delivery.table = options.table.toStdString();
    delivery.sourceName = sourceNameOf(review);
    delivery.fingerprint = review.summary().fingerprint;
    delivery.textBytes = review.inspection().text().size();
}

std::string sourceNameOf(const Review& review)
{
    return toQt(review.inspection().text().origin().name).toStdString();
}

DeliveryPlan planDelivery(const Review& review, const ColumnPlan& columns, const TableHistory& history,
                          const PushOptions& options, const Control& control)
{
    DeliveryPlan plan;
    Delivery& delivery = plan.load.delivery;
    describeSource(delivery, review, options);
    const Kinship kin = sortHistory(review, delivery, history, options.isFurtherPart, control);
    Split split = Splitter(review, columns, kin.related).run(control);
    const auto reachesSibling = [&](const Delivery* sibling) {
        return !sibling->ranges.empty() && !split.ranges.empty() &&
               split.ranges.back().end > sibling->ranges.front().begin;
    };
    const bool newContent =
        kin.related.empty() ? !kin.namesakes.empty() : std::ranges::any_of(kin.siblings, reachesSibling);
    const bool nothingNew = !kin.related.empty() && split.toSend == 0 && split.conflicts == 0;

    Deliveries sent = withinText(kin.related, delivery);
    std::erase_if(sent, [](const Delivery* each) { return each->records == each->rejected; });
    const auto gone =
        std::ranges::count_if(sent, [&](const Delivery* each) { return lacksRows(each, history); });

    Deliveries withdrawn;
    if (options.mode == LoadMode::Replace) {
        const auto isThisText = [&](const Delivery* each) {
            return each->fingerprint == delivery.fingerprint;
        };
        plan.load.emptiesTable = !nothingNew || !std::ranges::all_of(kin.live, isThisText) || options.again ||
                                 !tableMatches(kin.live, history);
        withdrawn = plan.load.emptiesTable ? kin.live : Deliveries();
    } else if (options.again && !kin.related.empty()) {
        withdrawn = toSendAgain(kin, delivery, history);
    } else if (nothingNew && gone > 0 && gone == std::ssize(sent)) {
        plan.rowsAreGone = true;
    } else if (newContent || split.conflicts > 0) {
        plan.isResent = true;
        plan.skipped = options.resent == Resent::Skip && (newContent || split.toSend == 0);
        if (options.resent == Resent::Replace) {
            withdrawn = kin.related.empty() ? kin.namesakes : kin.related;
            withdrawn.insert(withdrawn.end(), kin.siblings.begin(), kin.siblings.end());
        } else if (!plan.skipped) {
            plan.waitsForChoice = newContent ? options.resent == Resent::Ask : split.toSend == 0;
        }
    }
    plan.lacksSomeRows = gone > 0 && withdrawn.empty() && !plan.rowsAreGone;
    if (!withdrawn.empty() && !kin.related.empty()) {
        Deliveries kept = kin.related;
        std::erase_if(kept, [&](const Delivery* each) {
            return std::ranges::count(withdrawn, each->id, &Delivery::id) > 0;
        });
        split = Splitter(review, columns, kept).run(control);
    }
    for (const Delivery* const each : withdrawn) {
        plan.load.withdrawals.push_back(each->id);
        plan.rowsWithdrawn += lacksRows(each, history) ? 0 : each->records - each->rejected;
    }
    for (const Delivery* const each : kin.related) {
        plan.earlierId = plan.relatedIds.emplace_back(each->id);
        if (each->textBytes < delivery.textBytes && !each->readings.empty() &&
            !contains(delivery.grewFrom, each->fingerprint))
            delivery.grewFrom.append(delivery.grewFrom.empty() ? "" : " ").append(each->fingerprint);
    }

    delivery.ranges = std::move(split.ranges);
    delivery.readings = std::move(split.readings);
    delivery.records = split.toSend;
    plan.alreadyDelivered = plan.rowsAreGone ? 0 : split.delivered;
    plan.conflicts = split.conflicts;
    plan.rejected = plan.skipped ? 0 : split.rejected;
    plan.firstRejection = split.firstRejection;
    plan.hasWork = !plan.waitsForChoice && !plan.skipped &&
                   (split.toSend > 0 || kin.related.empty() || !withdrawn.empty());
    return plan;
}

} // namespace rowmend

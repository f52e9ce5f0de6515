#include "engine/delivery/earlier_deliveries.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

// Hashes how ranges were parsed: the syntax and each repaired record. Stored delivery ids depend on it, so
// never change what it hashes.
class ReadDigest {
public:
    explicit ReadDigest(const Review& review) : m_breaks(review.inspection().options().breaks())
    {
        const Dialect& dialect = review.dialect();
        // The quote character is left out here, since it is only a default until the file holds a quote.
        m_fingerprint.add(dialect.syntax.delimiter + '/' + std::to_string(dialect.width()) + '\n');
    }

    void add(const Piece& piece, const FieldParser& parser)
    {
        if (piece.decision != nullptr) {
            const std::string& records = piece.decision->candidates.front().records;
            const bool isUsual = m_breaks == LineBreaks::Space || !contains(records, '\xFF');
            m_fingerprint.add(std::to_string(piece.range.begin) +
                              (isUsual ? ":" : (m_breaks == LineBreaks::Keep ? "k" : "j")));
            m_fingerprint.add(records);
        } else if (std::ranges::any_of(piece.fields,
                                       [](const Field& field) { return field.quoted || field.escaped; })) {
            const bool isEscaped = std::ranges::any_of(piece.fields, &Field::escaped);
            const std::array marks{parser.syntax().quote, isEscaped ? parser.syntax().escape : '\0'};
            m_fingerprint.add({marks.data(), marks.size()});
        }
    }

    std::string hex() const { return m_fingerprint.hex(); }

private:
    Fingerprint m_fingerprint;
    LineBreaks m_breaks;
};

class Splitter {
public:
    Splitter(const Review& review, const ColumnPlan& columns, const Deliveries& earlier)
        : m_review(review), m_columns(columns), m_checksValues(columns.checksValues()),
          m_values(review.inspection()), m_earlier(earlier), m_sentRanges(rangesOf(earlier)), m_digest(review)
    {
        for (std::size_t index = 0; index < earlier.size(); ++index)
            m_seen.push_back({ReadDigest(review)});
    }

    RecordSplit run(const Control& control)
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
                delivery.readDigest == readInCopy || (m_seen[index].digest.hex() == delivery.readDigest &&
                                                      m_seen[index].records == delivery.records);
            m_split.conflicts += std::max<Count>(m_seen[index].conflicts, allInText && !readsAlike ? 1 : 0);
        }
        m_split.readDigest = m_digest.hex();
        return std::move(m_split);
    }

private:
    struct Seen {
        ReadDigest digest;
        Count records = 0;
        Count conflicts = 0;
    };

    void take(const Piece& piece)
    {
        const Count records = piece.records();
        // An empty line can never become a record, so it need not end a range.
        if (piece.fate == Fate::Dropped && piece.decision->kind == Kind::BlankLine &&
            piece.decision->candidates.size() == 1)
            return;
        // A last line that has since gained its line end is still the same record.
        const std::size_t length = std::max<std::size_t>(1, withoutLineEnd(piece.raw).size());
        const ByteRange content{piece.range.begin, piece.range.begin + length};
        const auto& next = m_sentRanges.firstAfter(content.begin);
        const bool overlaps = next && next->range.overlaps(content);
        const bool extends = std::exchange(m_inRange, records > 0 && !overlaps);
        if (overlaps) {
            const auto& [range, index] = *next;
            const bool isInside = content.begin >= range.begin && content.end <= range.end;
            if (m_earlier[index]->readDigest == readInCopy && isInside) {
                m_split.delivered += records;
                return;
            }
            if (records == 0 || !isInside) {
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
                m_split.ranges.extendLast(piece.range.end);
            else
                m_split.ranges.add(piece.range);
            m_digest.add(piece, m_review.inspection().parser());
            m_split.toSend += records;
        }
    }

    const Review& m_review;
    const ColumnPlan& m_columns;
    bool m_checksValues;
    RecordValues m_values;
    const Deliveries& m_earlier;
    RangeFinder m_sentRanges;
    std::vector<Seen> m_seen;
    bool m_inRange = false;
    ReadDigest m_digest;
    RecordSplit m_split;
};

} // namespace

RecordSplit splitRecords(const Review& review, const ColumnPlan& columns, const Deliveries& earlier,
                         const Control& control)
{
    return Splitter(review, columns, earlier).run(control);
}

} // namespace rowmend

#include "engine/jobs/push/record_split.h"

#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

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

class Splitter {
public:
    Splitter(const Review& review, const ColumnPlan& columns, const Deliveries& earlier)
        : m_review(review), m_columns(columns), m_checksValues(columns.checksValues()),
          m_values(review.inspection()), m_earlier(earlier), m_had(rangesOf(earlier)), m_digest(review)
    {
        for (std::size_t index = 0; index < earlier.size(); ++index)
            m_seen.push_back({ReadingsDigest(review)});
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
        const auto& next = m_had.firstAfter(content.begin);
        const bool overlaps = next && next->range.overlaps(content);
        const bool extends = std::exchange(m_inRange, records > 0 && !overlaps);
        if (overlaps) {
            const auto& [range, index] = *next;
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
    RangeFinder m_had;
    std::vector<Seen> m_seen;
    bool m_inRange = false;
    ReadingsDigest m_digest;
    Split m_split;
};

} // namespace

Split splitRecords(const Review& review, const ColumnPlan& columns, const Deliveries& earlier,
                   const Control& control)
{
    return Splitter(review, columns, earlier).run(control);
}

} // namespace rowmend

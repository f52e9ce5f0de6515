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

    void addConversions(const Piece& piece, const RecordConverter& records)
    {
        m_text.clear();
        records.appendChanges(m_text, piece.range.begin);
        m_hasChanges = m_hasChanges || !m_text.empty();
        m_changes.add(m_text);
    }

    std::string unconvertedHex() const { return m_fingerprint.hex(); }
    // Conversions count only if they changed a value, so that the ids of unconverted deliveries stay valid.
    std::string hex() const
    {
        constexpr std::size_t digits = 32;
        return m_hasChanges ? digestOfAll({unconvertedHex(), m_changes.hex()}, digits) : unconvertedHex();
    }

private:
    Fingerprint m_fingerprint;
    Fingerprint m_changes;
    bool m_hasChanges = false;
    std::string m_text;
    LineBreaks m_breaks;
};

class Splitter {
public:
    Splitter(const Review& review, const ColumnPlan& columns, const Deliveries& earlier)
        : m_review(review), m_columns(columns), m_checker(review, columns), m_earlier(earlier),
          m_sentRanges(rangesOf(earlier)), m_digest(review)
    {
        for (std::size_t index = 0; index < earlier.size(); ++index)
            m_seen.push_back({ReadDigest(review)});
    }

    RecordSplit run(const Control& control)
    {
        TextBuffer buffer;
        for (std::size_t block = 0; block < m_review.inspection().blocks().size(); ++block) {
            control.throwIfStopped();
            const LoadedBlock loaded = m_review.load(block, buffer);
            const auto takeEach = [this](const Piece& piece) {
                take(piece);
                return true;
            };
            forEachPieceOf(m_review.inspection(), loaded, takeEach,
                           needsFields(loaded) ? WithFields::Yes : WithFields::No);
        }
        for (std::size_t index = 0; index < m_seen.size(); ++index) {
            const Delivery& delivery = *m_earlier[index];
            const bool allInText = delivery.textBytes <= m_review.inspection().text().size();
            const ReadDigest& digest = m_seen[index].digest;
            // Earlier releases left it to a typed table to read such values as "1 Mar 2026".
            const bool hasSameDigest = digest.hex() == delivery.readDigest ||
                                       (isLenient() && digest.unconvertedHex() == delivery.readDigest);
            const bool readsAlike = delivery.readDigest == readInCopy ||
                                    (hasSameDigest && m_seen[index].records == delivery.records);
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

    // The digest looks only at fields with quotes or escapes.
    bool needsFields(const LoadedBlock& loaded) const
    {
        const Syntax& syntax = m_review.dialect().syntax;
        const auto holds = [&](char mark) { return mark != 0 && contains(loaded.text, mark); };
        return m_checker.looksAtValues() || holds(syntax.quote) || holds(syntax.escape);
    }

    bool isLenient() const
    {
        return m_columns.conversions && std::ranges::all_of(*m_columns.conversions, [](const auto& each) {
                   return !each || each->isLenient;
               });
    }

    // The piece must be the one that was checked last.
    void addTo(ReadDigest& digest, const Piece& piece) const
    {
        digest.add(piece, m_review.inspection().parser());
        if (m_columns.conversions)
            digest.addConversions(piece, m_checker.records());
    }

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
            if (m_columns.conversions)
                m_checker.check(piece);
            addTo(m_seen[index].digest, piece);
            m_seen[index].records += records;
            m_split.delivered += records;
        } else if (const auto outcome = m_checker.check(piece); outcome != RecordChecker::Outcome::Loads) {
            (outcome == RecordChecker::Outcome::IsRejected ? m_split.rejected : m_split.duplicates) +=
                records;
            if (!m_split.firstRejection && !m_checker.rejections().empty())
                m_split.firstRejection = m_checker.rejections().front();
            for (const Rejection& rejection : m_checker.rejections())
                ++m_split.rejectedByColumn[rejection.column];
            m_inRange = false;
        } else if (records > 0) {
            if (extends)
                m_split.ranges.extendLast(piece.range.end);
            else
                m_split.ranges.add(piece.range);
            addTo(m_digest, piece);
            m_split.toSend += records;
        }
    }

    const Review& m_review;
    const ColumnPlan& m_columns;
    RecordChecker m_checker;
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

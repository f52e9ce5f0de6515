#pragma once

#include "widgets/common/job_runner.h"
#include "widgets/session/shown_text.h"

#include <map>

namespace rowmend {

struct ShownRow : AlignedRow {
    RawLine rawLine;

    bool continuesRecord() const { return line > pieceFirstLine; }
};

using SharedRow = std::shared_ptr<const ShownRow>;

// Returns the row as another of its repair candidates would heal it.
SharedRow withCandidate(ShownRow row, std::size_t candidate, const Syntax& syntax);

// Caches the rows around those on screen: either all lines, or only those that match a filter. It fetches
// them in the background and never blocks.
class RowCache : public QObject {
    Q_OBJECT

public:
    RowCache();

    // Rows of the same inspection stay until their replacements arrive, so that a decision causes no flicker.
    void setReview(const std::optional<Review>& review);
    void showOnly(const std::optional<FindingFilter>& filter);
    void wantShown(LineNumber first, Count count);
    // Fetches this line too, even if it is off screen or does not match the filter.
    void wantLine(LineNumber line);
    // Fetches what is missing, such as lines that the inspection has reached meanwhile.
    void fetch();

    // These three return null for a row that has not arrived. freshRow() also does so for an outdated one.
    SharedRow shownRow(LineNumber line) const;
    SharedRow freshRow(LineNumber line) const;
    // Returns the row that is shown `rows` rows below the line.
    SharedRow rowBelow(LineNumber line, Count rows) const;

    // Returns whether it is known which lines are shown around this one.
    bool knowsAround(LineNumber line) const;
    // Returns the line that is shown `rows` rows further on, clamped to the known lines.
    LineNumber step(LineNumber from, Count rows) const;
    Count rowsBetween(LineNumber from, LineNumber to) const;

signals:
    void arrived(const std::vector<rowmend::ShownRow>& rows);
    void failed(const QString& why);

private:
    using Rows = std::shared_ptr<const std::vector<ShownRow>>;

    struct Page {
        Rows rows;
        int generation = 0;
    };

    struct Matches {
        Rows rows;
        LineNumber first = 1;
        LineNumber last = 0;
        LineNumber keptOther = 0; // This line is listed only because it was selected.
        int generation = 0;
    };

    void restartFetch();
    bool lacks(Count page, const Review& review) const;
    bool lacksMatches(const Review& review) const;
    void fetchMatches(const Review& review);
    void store(Count number, const Page& page);
    SharedRow pagedRow(LineNumber line) const;
    Count indexOfMatch(LineNumber line) const;

    std::optional<Review> m_review;
    std::optional<FindingFilter> m_only;
    std::map<Count, Page> m_pages;
    Matches m_matches;
    int m_generation = 0;
    LineNumber m_first = 1;
    Count m_count = 1;
    LineNumber m_line = 0;
    bool m_failed = false;
    JobRunner m_reader;
};

} // namespace rowmend

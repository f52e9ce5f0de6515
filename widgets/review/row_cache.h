#pragma once

#include "widgets/common/background.h"
#include "widgets/review/shown_text.h"

#include <map>

namespace rowmend {

struct ShownRow : AlignedRow {
    RawLine rawLine;

    bool continuesRecord() const { return line > pieceFirstLine; }
};

using SharedRow = std::shared_ptr<const ShownRow>;

// The row as another of its readings has it.
SharedRow withReading(ShownRow row, std::size_t reading, const Syntax& syntax);

// The few rows around what is on screen: all lines, or only those that match a filter. It fetches them in the
// background and never waits.
class RowCache : public QObject {
    Q_OBJECT

public:
    RowCache();

    // Rows of the same inspection stay on show until their replacements come, so a decision does not flicker.
    void setReview(const std::optional<Review>& review);
    void showOnly(const std::optional<FindingFilter>& filter);
    void wantShown(LineNumber first, Count count);
    // Also this one, wherever it is and whether it matches or not.
    void wantLine(LineNumber line);
    // Fetches what is missing, such as lines that the scan has settled since.
    void fetch();

    // These give null for a row that has not come yet.
    SharedRow shownRow(LineNumber line) const;
    SharedRow freshRow(LineNumber line) const;
    // The row that many below the line's own.
    SharedRow rowBelow(LineNumber line, Count rows) const;

    // Whether it is known which lines are shown around this one.
    bool knowsAround(LineNumber line) const;
    // The line that many rows on, as far as the known ones go.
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
        LineNumber keptOther = 0; // A line that is listed only since it was selected.
        int generation = 0;
    };

    void dropReading();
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
    Background m_reader;
};

} // namespace rowmend

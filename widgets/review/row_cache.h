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

// The few pages of rows around what is on screen. It fetches them in the background and never waits.
class RowCache : public QObject {
    Q_OBJECT

public:
    RowCache();

    // Rows of the same inspection stay on show until their replacements come, so a decision does not flicker.
    void setReview(const std::optional<Review>& review);
    void wantShown(LineNumber first, Count count);
    // Also this one, wherever it is.
    void wantLine(LineNumber line);
    // Fetches what is missing, such as lines that the scan has settled since.
    void fetch();

    // These give null for a row that has not come yet.
    SharedRow shownRow(LineNumber line) const;
    SharedRow freshRow(LineNumber line) const;

signals:
    void arrived(const std::vector<rowmend::ShownRow>& rows);
    void failed(const QString& why);

private:
    struct Page {
        std::shared_ptr<const std::vector<ShownRow>> rows;
        int generation = 0;
    };

    bool lacks(Count page, const Review& review) const;
    void store(Count number, const Page& page);

    std::optional<Review> m_review;
    std::map<Count, Page> m_pages;
    int m_generation = 0;
    LineNumber m_first = 1;
    Count m_count = 1;
    LineNumber m_line = 1;
    bool m_failed = false;
    Background m_reader;
};

} // namespace rowmend

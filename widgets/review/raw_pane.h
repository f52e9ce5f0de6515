#pragma once

#include "widgets/review/pane.h"

namespace rowmend {

// Shows the lines as received. Each starts at the healed pane's first column, so that the same field of every
// line is in view however long the earlier fields are. Its own scroll bar scrolls further, by characters.
class RawPane : public Pane {
    Q_OBJECT

public:
    RawPane(ReviewSession& session, const ScrollPlace& place);

    // Returns the index of the row's first visible character.
    qsizetype firstShown(const ShownRow& row) const;
    bool shows(const ShownRow& row, qsizetype character) const;
    // Scrolls as little as possible. The lines that continue a record are not scrolled with its first line.
    void reveal(const ShownRow& row, qsizetype from, qsizetype to);
    void rewind();
    // Call it whenever other lines or columns are shown.
    void fitScrollBar();

protected:
    QString subtitle() const override;
    void paintHeader(QPainter& painter, const QRect& room) override;
    void paintRow(QPainter& painter, const QRect& room, const ShownRow& row) override;
    Cursor cursorAt(LineNumber line, int x) const override;
    QRect partIn(const QRect& room, const CellRange& range) const override;

private:
    QFont textFont() const { return fixedFont(font()); }
    int symbolLeft() const;
    int textLeft() const;
    int visibleCharacters() const;
    void paintLine(QPainter& painter, const QRect& room, LineNumber number, const ShownText& text,
                   qsizetype from) const;
    void paintSymbol(QPainter& painter, const QRect& room, const ShownRow& row) const;

    std::optional<RawLine> m_header;
    int m_revealScroll = 0;
};

} // namespace rowmend

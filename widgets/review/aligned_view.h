#pragma once

#include "widgets/review/pane.h"

#include <QFrame>

namespace rowmend {

class HealedPane;
class Minimap;
class RawPane;

// The raw pane, the healed pane and the minimap, scrolled as one and by 64-bit line numbers.
class AlignedView : public QFrame {
    Q_OBJECT

public:
    explicit AlignedView(ReviewSession& session);

    const ScrollPlace& place() const { return m_place; }
    void scrollByWheel(const QWheelEvent& event);

signals:
    // Where the selection is, for a status bar.
    void placeDescribed(const QString& text);
    void pressed();
    void recordOpened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { scrollByWheel(*event); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSession();
    LineNumber firstScrolledLine() const;
    // Shows `line` that many rows below the top.
    void scrollTo(LineNumber line, Count row = 0);
    void settleScroll();
    void pick(const Cursor& cursor, bool extend);
    void moveSelectionBy(Count rows, bool extend);
    void moveSelectionToEnd(bool last, bool extend);
    void moveColumnBy(int columns, bool extend);
    void selectAll();
    void showJump();
    void showSelection();
    void revealPlace(const ShownRow& row, int column, qsizetype from, qsizetype to);
    void describe();
    void refresh();

    ReviewSession& m_session;
    ScrollPlace& m_place;
    RawPane* m_raw;
    HealedPane* m_healed;
    Minimap* m_minimap;
    Count m_rowsOwed = 0; // To scroll up by, once it is known which lines are shown there.
    int m_wheelRest = 0;
};

} // namespace rowmend

#pragma once

#include "widgets/review/pane.h"

#include <QFrame>

namespace rowmend {

class HealedPane;
class Minimap;
class RawPane;

// Holds the raw pane, the healed pane and the minimap, and scrolls them together by 64-bit line numbers.
class AlignedView : public QFrame {
    Q_OBJECT

public:
    explicit AlignedView(ReviewSession& session);

    const ScrollPlace& place() const { return m_place; }
    void scrollByWheel(const QWheelEvent& event);

signals:
    // `text` says where the selection is, for the status bar.
    void placeDescribed(const QString& text);
    void pressed();
    void recordOpened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { scrollByWheel(*event); }
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSession();
    LineNumber firstScrolledLine() const;
    // Scrolls so that `line` is `row` rows below the top.
    void scrollTo(LineNumber line, Count row = 0);
    void updateScroll();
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
    Count m_pendingScroll = 0; // It scrolls up this far once the lines there are known.
    bool m_jumpedUnseen = false;
    int m_wheelRemainder = 0;
};

} // namespace rowmend

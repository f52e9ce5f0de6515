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

signals:
    // Where the selection is, for a status bar.
    void placeDescribed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LineNumber firstScrolledLine() const;
    void scrollTo(LineNumber top);
    void moveSelectionBy(Count lines);
    void showJump();
    void showSelection();
    void revealColumn(const ShownRow& row, int column);
    void describe(int column);
    void refresh();

    ReviewSession& m_session;
    ScrollPlace m_place;
    RawPane* m_raw;
    HealedPane* m_healed;
    Minimap* m_minimap;
    int m_wheelRest = 0;
};

} // namespace rowmend

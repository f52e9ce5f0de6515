#pragma once

#include "widgets/session/review_session.h"

#include <QWidget>

namespace rowmend {

// Maps the whole file from top to bottom, with ticks for its findings. It is also the panes' scroll bar.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(const ReviewSession& session);

    void setShownLines(LineNumber first, Count count);

signals:
    void linePicked(rowmend::LineNumber line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    double topOf(LineNumber line) const;
    void paintTicks(QPainter& painter, Fate fate, const QRectF& lane) const;

    const ReviewSession& m_session;
    LineNumber m_first = 1;
    Count m_count = 0;
};

} // namespace rowmend

#include "widgets/review/candidate_button.h"

#include "widgets/common/controls.h"

#include <QPainter>

namespace rowmend {

CandidateButton::CandidateButton(QAction& choose) : m_key(choose.shortcut().toString())
{
    setObjectName(QStringLiteral("reading") + m_key);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, &choose, &QAction::trigger);
}

void CandidateButton::showCandidate(const Shown& shown)
{
    m_shown = shown;
    const QString verdict = (shown.odds + u'\n' + shown.reason).trimmed();
    setAccessibleName(shown.words);
    setAccessibleDescription(verdict);
    setToolTip(plainToolTip((shown.words + u'\n' + verdict).trimmed()));
    update();
}

QSize CandidateButton::sizeHint() const
{
    return {1, fontMetrics().height() + 11};
}

void CandidateButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 16;
    const Colours& set = colours();
    QPainter painter(this);
    const QColor plain = underMouse() || hasFocus() ? set[Tone::Neutral].wash : set.card;
    paintRounded(painter, rect(), 6, m_shown.chosen ? set[Tone::Accent].wash : plain,
                 QPen(m_shown.chosen ? set[Tone::Accent].solid : set.border, m_shown.chosen ? 1.5 : 1));
    QRect room =
        rect().adjusted(paintKeyCap(painter, {10, height() / 2}, m_key, set.muted).right() + 10, 0, -10, 0);
    const QFontMetrics metrics = fontMetrics();
    const auto paintAtRight = [&](const QString& text, int width) {
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideRight, width + 1));
        room.setRight(room.right() - (text.isEmpty() ? 0 : width + gap));
    };
    painter.setPen(set.text);
    paintAtRight(m_shown.odds,
                 std::max(metrics.horizontalAdvance(m_shown.odds), metrics.averageCharWidth() * 15));
    painter.setPen(set.muted);
    const int spare =
        std::max(room.width() - metrics.horizontalAdvance(m_shown.words) - gap, room.width() * 2 / 5);
    paintAtRight(m_shown.reason, std::min(metrics.horizontalAdvance(m_shown.reason), spare));
    painter.setPen(set.text);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(m_shown.words, Qt::ElideMiddle, room.width() + 1));
}

} // namespace rowmend

#include "widgets/questions/answer_button.h"

#include "widgets/common/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace rowmend {
namespace {

constexpr QMargins answerMargins(11, 7, 11, 7);

} // namespace

AnswerButton::AnswerButton(QString title, QString example)
    : m_title(std::move(title)), m_example(std::move(example))
{
    setAccessibleName(m_title);
    setAccessibleDescription(m_example);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void AnswerButton::setPreviewed(bool previewed)
{
    m_isPreviewed = previewed;
    update();
}

QSize AnswerButton::sizeHint() const
{
    return QSize(1, (2 * fontMetrics().height()) + 2).grownBy(answerMargins);
}

int AnswerButton::heightForWidth(int width) const
{
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(answerMargins);
    return sizeHint().height() - fontMetrics().height() +
           QFontMetrics(strongFont(font())).boundingRect(room, Qt::TextWordWrap, m_title).height();
}

bool AnswerButton::event(QEvent* event)
{
    // The second half of a double click would answer the next question unseen.
    if (event->type() == QEvent::MouseButtonDblClick)
        return true;
    // A pointer that merely rests where the button appears does not count as pointing at it.
    if (event->type() == QEvent::MouseMove)
        emit pointedAt();
    else if (event->type() == QEvent::FocusIn)
        emit focused();
    return QAbstractButton::event(event);
}

// The arrow keys are left to the card and the panes.
void AnswerButton::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->isAutoRepeat())
        click();
    else if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore();
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& set = colours();
    const Shades& accent = set[Tone::Accent];
    QPainter painter(this);
    const QColor fill = isDown() ? accent.pill : accent.wash;
    const QPen edge = m_isPreviewed ? QPen(accent.solid, 1.5) : QPen(set[Tone::Neutral].solid, 1);
    paintRounded(painter, rect(), 6, m_isPreviewed ? fill : set.card,
                 hasFocus() ? QPen(accent.solid, 2.5) : edge);
    const QRect room = rect().marginsRemoved(answerMargins);
    painter.setPen(set.text);
    painter.drawText(room, Qt::AlignBottom | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_example, Qt::ElideRight, room.width()));
    painter.setFont(strongFont(font()));
    painter.setPen(accent.ink);
    painter.drawText(room, Qt::TextWordWrap, m_title);
}

} // namespace rowmend

#include "widgets/common/controls.h"

#include "widgets/common/icons.h"

#include <QMessageBox>
#include <QPainter>
#include <QStyleOptionButton>
#include <QStylePainter>

#include <limits>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr int keyCapGap = 7;

template <typename Layout>
Layout* layoutIn(QWidget* parent, QMargins margins, int spacing)
{
    auto* layout = new Layout(parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void nameAction(QAction& action, const char* name, const QString& text, const QKeySequence& key)
{
    named(&action, name)->setText(text);
    action.setShortcut(key);
}

QLabel* plainLabel(const char* role, const QString& text)
{
    auto* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* paragraph(const char* role, const QString& text)
{
    QLabel* label = plainLabel(role, text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(1);
    return label;
}

QPushButton* pushButton(const char* name, const QString& text)
{
    return named(new QPushButton(text), name);
}

QToolButton* viewTab(const char* name, const QString& text)
{
    auto* tab = named(withRole(new QToolButton, "viewTab"), name);
    tab->setText(text);
    tab->setCheckable(true);
    tab->setFocusPolicy(Qt::StrongFocus);
    return tab;
}

QPushButton* filterChip(const char* name)
{
    auto* chip = withRole(named(new QPushButton(iconNamed("close"), {}), name), "chip");
    chip->setIconSize({12, 12});
    return chip;
}

void showFilterChip(QPushButton& chip, const QString& text)
{
    const QString purpose = Messages::tr("Remove the filter %1").arg(text);
    chip.setText(withoutMnemonics(
        chip.fontMetrics().elidedText(text, Qt::ElideRight, 15 * chip.fontMetrics().height())));
    chip.setAccessibleName(purpose);
    chip.setToolTip(plainToolTip(purpose));
    chip.setVisible(!text.isEmpty());
}

QFrame* card()
{
    return withRole(new QFrame, "card");
}

QFrame* cardAround(QWidget* content)
{
    QFrame* frame = card();
    columnIn(frame, {2, 2, 2, 2}, 0)->addWidget(content);
    return frame;
}

QHBoxLayout* rowIn(QWidget* parent, QMargins margins, int spacing)
{
    return layoutIn<QHBoxLayout>(parent, margins, spacing);
}

QVBoxLayout* columnIn(QWidget* parent, QMargins margins, int spacing)
{
    return layoutIn<QVBoxLayout>(parent, margins, spacing);
}

void addWidgets(QBoxLayout& layout, const QWidgetList& widgets, Qt::Alignment alignment)
{
    for (QWidget* widget : widgets)
        layout.addWidget(widget, 0, alignment);
}

void setTone(QWidget* widget, Tone tone)
{
    const QVariant value = static_cast<int>(tone);
    if (widget->property("tone") == value)
        return;
    widget->setProperty("tone", value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void showBadge(QLabel* label, const Badge& badge)
{
    label->setText(badge.text);
    label->setVisible(!badge.text.isEmpty());
    setTone(label, badge.tone);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

int pluralOf(Count count)
{
    return static_cast<int>(std::min<Count>(count, std::numeric_limits<int>::max()));
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

QFont strongFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

QSize pillSize(const QString& text, const QFont& font)
{
    const QFontMetrics metrics(strongFont(smallFont(font)));
    return {metrics.horizontalAdvance(text) + 16, metrics.height() + 4};
}

void paintPill(QPainter& painter, const QRect& room, const Badge& badge)
{
    const QSize size = pillSize(badge.text, painter.font());
    const QRect pill(QPoint(room.left(), room.top() + ((room.height() - size.height()) / 2)), size);
    paintRounded(painter, pill, size.height() / 2.0, colours()[badge.tone].pill);
    painter.save();
    painter.setFont(strongFont(smallFont(painter.font())));
    painter.setPen(colours()[badge.tone].ink);
    painter.drawText(pill, Qt::AlignCenter, badge.text);
    painter.restore();
}

void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill, const QPen& edge)
{
    const double inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

QRect paintKeyCap(QPainter& painter, QPoint leftCentre, const QString& key, const QColor& ink)
{
    const int side = painter.fontMetrics().height();
    const QRect cap(leftCentre.x(), leftCentre.y() - (side / 2), side, side);
    QColor edge = ink;
    edge.setAlphaF(0.45F);
    paintRounded(painter, cap, 3, Qt::NoBrush, edge);
    painter.save();
    painter.setFont(smallFont(painter.font()));
    painter.setPen(ink);
    painter.drawText(cap, Qt::AlignCenter, key);
    painter.restore();
    return cap;
}

Figure::Figure(const char* name, const char* numberRole, const QString& caption)
    : m_number(named(plainLabel(numberRole), name)), m_caption(plainLabel("caption", caption))
{
    QVBoxLayout* column = columnIn(this, {}, 0);
    column->addWidget(m_number);
    column->addWidget(m_caption);
}

void Figure::setCount(Count count, Tone tone)
{
    m_number->setText(numberText(count));
    m_number->setAccessibleName(m_number->text() + u' ' + m_caption->text());
    setTone(m_number, count == 0 ? Tone::Neutral : tone);
}

ActionButton::ActionButton(QAction* action)
{
    if (const QString key = action->shortcut().toString(QKeySequence::NativeText); key.size() == 1)
        m_key = key;
    setObjectName(action->objectName() + u"Button"_s);
    setFocusPolicy(Qt::TabFocus);
    const auto follow = [this, action] {
        setText(action->iconText());
        setEnabled(action->isEnabled());
        setToolTip(action->statusTip());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

QSize ActionButton::sizeHint() const
{
    return QPushButton::sizeHint() + QSize(m_key.isEmpty() ? 0 : fontMetrics().height() + keyCapGap, 0);
}

void ActionButton::paintEvent(QPaintEvent* event)
{
    if (m_key.isEmpty()) {
        QPushButton::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    const QColor ink = palette().color(QPalette::ButtonText);
    const int textWidth = fontMetrics().horizontalAdvance(text());
    const int left = (width() - textWidth - keyCapGap - fontMetrics().height()) / 2;
    painter.setPen(ink);
    painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, text());
    paintKeyCap(painter, {left + textWidth + keyCapGap, height() / 2}, m_key, ink);
}

CallOut::CallOut(const char* textName, Tone tone) : m_text(named(paragraph("fact"), textName))
{
    setTone(withRole(this, "callOut"), tone);
    rowIn(this, {12, 6, 8, 6}, 8)->addWidget(m_text, 1);
}

QPushButton* CallOut::addLink(const char* name, const QString& text)
{
    auto* link = withRole(pushButton(name, text), "link");
    link->setCursor(Qt::PointingHandCursor);
    layout()->addWidget(link);
    return link;
}

void CallOut::setText(const QString& text)
{
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

Notice::Notice()
    : m_heading(paragraph("heading")), m_text(named(paragraph("lead"), "noticeText")),
      m_buttons(rowIn(nullptr, {0, 10, 0, 0}, 8))
{
    constexpr int readableWidth = 620;
    auto* words = new QWidget;
    words->setMaximumWidth(readableWidth);
    QVBoxLayout* column = columnIn(words, {}, 10);
    column->addStretch(2);
    for (QLabel* label : {m_heading, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    m_buttons->addStretch();
    m_buttons->addStretch();
    column->addLayout(m_buttons);
    column->addStretch(3);
    rowIn(this, {24, 24, 24, 24}, 0)->addWidget(words);
}

void Notice::setMessage(const QString& heading, const QString& text)
{
    m_heading->setText(heading);
    m_text->setText(text);
}

void Notice::addButton(QAbstractButton* button)
{
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

void showProblem(QWidget* parent, const QString& heading, const QString& why)
{
    auto* box =
        new QMessageBox(QMessageBox::Warning, heading, heading + u"\n\n"_s + why, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace rowmend

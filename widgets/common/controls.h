#pragma once

#include "engine/base/qt/messages.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPen>
#include <QPushButton>
#include <QToolButton>

// Every page is built from these small widgets. A role selects a style in resources/style.qss.
namespace rowmend {

// Holds a short status text and its colour.
struct Badge {
    QString text;
    Tone tone = Tone::Neutral;
};

template <typename Widget>
Widget* named(Widget* widget, const char* name)
{
    widget->setObjectName(QLatin1String(name));
    return widget;
}

template <typename Widget>
Widget* withRole(Widget* widget, const char* role)
{
    widget->setProperty("role", QLatin1String(role));
    return widget;
}

// Sets up an action that is connected elsewhere.
void nameAction(QAction& action, const char* name, const QString& text, const QKeySequence& key);

template <typename Receiver, typename Command>
void defineAction(QAction& action, const char* name, const QString& text, const QKeySequence& key,
                  Receiver* receiver, Command command)
{
    nameAction(action, name, text, key);
    QObject::connect(&action, &QAction::triggered, receiver, command);
}

// Returns a label that never interprets its text as markup.
QLabel* plainLabel(const char* role, const QString& text = {});
// Returns a plain label that wraps, can be copied, and never widens its window.
QLabel* paragraph(const char* role, const QString& text = {});
QPushButton* pushButton(const char* name, const QString& text = {});
// Returns one of several buttons that choose what a page or a card shows.
QToolButton* viewTab(const char* name, const QString& text);
// Returns a button that names a filter, and is clicked to remove it.
QPushButton* filterChip(const char* name);
// An empty text hides the chip.
void showFilterChip(QPushButton& chip, const QString& text);
QFrame* card();
QFrame* cardAround(QWidget* content);
QHBoxLayout* rowIn(QWidget* parent, QMargins margins, int spacing);
QVBoxLayout* columnIn(QWidget* parent, QMargins margins, int spacing);
void addWidgets(QBoxLayout& layout, const QWidgetList& widgets, Qt::Alignment alignment = {});

void setTone(QWidget* widget, Tone tone);
// Hides the label if the text is empty.
void showBadge(QLabel* label, const Badge& badge);

QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);
// Clamps a count to the int that tr() takes for %n.
int pluralOf(Count count);

QFont smallFont(QFont font);
QFont strongFont(QFont font);
QSize pillSize(const QString& text, const QFont& font);
// Paints the pill at the left of `room`, centred vertically.
void paintPill(QPainter& painter, const QRect& room, const Badge& badge);
void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& edge = Qt::NoPen);

// Shows a large number above its caption.
class Figure : public QFrame {
public:
    Figure(const char* name, const char* numberRole, const QString& caption);

    // A count of zero ignores the tone, because it is no cause for concern.
    void setCount(Count count, Tone tone = Tone::Neutral);
    void setCaption(const QString& caption) { m_caption->setText(caption); }

private:
    QLabel* m_number;
    QLabel* m_caption;
};

// Triggers an action, and shows its shortcut if that is a single character.
class ActionButton : public QPushButton {
public:
    explicit ActionButton(QAction* action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_key;
};

QRect paintKeyCap(QPainter& painter, QPoint leftCentre, const QString& key, const QColor& ink);

// Highlights a warning, with links to what it concerns.
class CallOut : public QFrame {
public:
    CallOut(const char* textName, Tone tone);

    QPushButton* addLink(const char* name, const QString& text);
    // An empty text hides the call-out.
    void setText(const QString& text);

private:
    QLabel* m_text;
};

// Fills an otherwise empty page with a heading, an explanation and buttons.
class Notice : public QWidget {
public:
    Notice();

    void setMessage(const QString& heading, const QString& text);
    void addButton(QAbstractButton* button);

private:
    QLabel* m_heading;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
};

void showProblem(QWidget* parent, const QString& heading, const QString& why);

} // namespace rowmend

#pragma once

#include "engine/jobs/wording/words.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPen>
#include <QPushButton>

// The small pieces that every page is made of. A role is a look in resources/style.qss.
namespace rowmend {

// A status in a word or two.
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

template <typename Receiver, typename Command>
void defineAction(QAction& action, const char* name, const QString& text, const QKeySequence& key,
                  Receiver* receiver, Command command)
{
    named(&action, name)->setText(text);
    action.setShortcut(key);
    QObject::connect(&action, &QAction::triggered, receiver, command);
}

// These labels never take their text for markup.
QLabel* plainLabel(const char* role, const QString& text = {});
// It wraps, can be copied, and never widens its window.
QLabel* paragraph(const char* role, const QString& text = {});
QFrame* card();
QHBoxLayout* rowIn(QWidget* parent, QMargins margins, int spacing);
QVBoxLayout* columnIn(QWidget* parent, QMargins margins, int spacing);

void setTone(QWidget* widget, Tone tone);
// Hides the label where there is no text.
void showBadge(QLabel* label, const Badge& badge);

QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);
// For the %n of tr(), which is an int.
int pluralOf(Count count);

QFont smallFont(QFont font);
QFont strongFont(QFont font);
QSize pillSize(const QString& text, const QFont& font);
// At the left of `room`, centred in its height.
void paintPill(QPainter& painter, const QRect& room, const Badge& badge);
void paintRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& edge = Qt::NoPen);

// A large number over its caption.
class Figure : public QFrame {
public:
    Figure(const char* name, const char* numberRole, const QString& caption);

    // Nought takes no tone, since it is no cause for concern.
    void setCount(Count count, Tone tone = Tone::Neutral);
    void setCaption(const QString& caption) { m_caption->setText(caption); }

private:
    QLabel* m_number;
    QLabel* m_caption;
};

// Stands for an action, and shows its key where that is a single one.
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

// Fills a page that has nothing else to show: a heading, an explanation and the ways on.
class Notice : public QWidget {
public:
    Notice();

    void setWords(const QString& heading, const QString& text);
    void addButton(QAbstractButton* button);

private:
    QLabel* m_heading;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
};

void showProblem(QWidget* parent, const QString& heading, const QString& why);

} // namespace rowmend

#include "widgets/review/input_bars.h"

#include "widgets/common/controls.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace rowmend {

InputBar::InputBar(const QString& name, const QString& title)
    : m_box(new QLineEdit), m_status(paragraph("muted")), m_controls(rowIn(nullptr, {}, 8))
{
    withRole(this, "card");
    m_box->setObjectName(name + QStringLiteral("Box"));
    m_box->setAccessibleName(title);
    m_box->setMaximumWidth(fontMetrics().height() * 14);
    m_box->installEventFilter(this);
    m_status->setObjectName(name + QStringLiteral("Status"));
    auto* close = withRole(new QPushButton(QStringLiteral("✕")), "link");
    close->setAccessibleName(tr("Close"));
    close->setToolTip(tr("Close (Esc)"));
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QPushButton::clicked, this, [this] {
        escape();
        dismiss();
    });
    QHBoxLayout* row = rowIn(this, {14, 5, 8, 5}, 8);
    row->addWidget(plainLabel("strong", title));
    row->addWidget(m_box, 1);
    row->addLayout(m_controls);
    row->addWidget(m_status, 1);
    row->addWidget(close);
    hide();
}

void InputBar::open()
{
    show();
    m_box->setFocus();
    m_box->selectAll();
}

void InputBar::dismiss()
{
    emit closed();
    hide();
}

void InputBar::showStatus(const QString& text, bool isProblem)
{
    m_status->setText(text);
    setTone(m_status, isProblem ? Tone::Bad : Tone::Neutral);
    m_box->setAccessibleDescription(text);
}

void InputBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        escape();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        enter(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QFrame::keyPressEvent(event);
}

// On some platforms the line edit does not claim Ctrl+Y, which would then redo a decision.
bool InputBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride ||
        dynamic_cast<QKeyEvent*>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Y))
        return QFrame::eventFilter(watched, event);
    event->accept();
    return true;
}

} // namespace rowmend

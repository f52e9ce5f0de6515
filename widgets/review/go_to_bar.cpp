#include "widgets/review/input_bars.h"

#include <QLineEdit>

namespace rowmend {

GoToBar::GoToBar(ReviewSession& session, ReviewActions& actions)
    : InputBar(QStringLiteral("goTo"), tr("Go to line")), m_session(session)
{
    auto* go = pushButton("goToButton", tr("Go"));
    addControl(go);
    connect(go, &QPushButton::clicked, this, &GoToBar::enter);
    connect(&actions.goToLine, &QAction::triggered, this, [this] {
        showStatus(rangeText());
        open();
    });
    connect(&session, &ReviewSession::restarted, this, &QWidget::hide);
}

QString GoToBar::rangeText() const
{
    return tr("Enter a number from 1 to %1.").arg(numberText(m_session.lineCount()));
}

void GoToBar::enter(bool /*shifted*/)
{
    const LineNumber line = QLocale().toLongLong(box().text());
    if (line < 1 || line > m_session.lineCount()) {
        showStatus(tr("There is no such line. %1").arg(rangeText()), true);
        return;
    }
    dismiss();
    m_session.goToLine(line);
}

} // namespace rowmend

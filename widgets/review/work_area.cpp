#include "widgets/review/work_area.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/questions/question_card.h"
#include "widgets/recipes/settings_actions.h"
#include "widgets/review/aligned_view.h"
#include "widgets/review/cause_list.h"
#include "widgets/review/counts_strip.h"
#include "widgets/review/decider.h"
#include "widgets/review/decision_card.h"
#include "widgets/review/input_bars.h"
#include "widgets/review/record_view.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStackedWidget>

namespace rowmend {

WorkArea::WorkArea(ReviewSession& session, ReviewActions& actions, SettingsActions& settingsActions)
    : m_session(session), m_actions(actions), m_question(new QuestionCard(session, settingsActions)),
      m_banner(named(paragraph("banner"), "incompleteBanner")), m_find(new FindBar(session, actions)),
      m_panes(new AlignedView(session)), m_record(new RecordView(session)), m_views(new QStackedWidget),
      m_decision(new DecisionCard(session, actions, settingsActions.readAs)),
      m_outcome(named(plainLabel("pill"), "outcome"))
{
    auto* goTo = new GoToBar(session, actions);
    m_views->addWidget(m_panes);
    m_views->addWidget(m_record);
    m_views->installEventFilter(this);
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    column->addWidget(m_question);
    column->addWidget(new CountsStrip(session));
    column->addWidget(m_banner);
    column->addWidget(new CauseList(session));
    column->addWidget(m_find);
    column->addWidget(goTo);
    column->addWidget(m_views, 1);
    column->addWidget(m_decision);
    setFocusProxy(m_panes);
    m_panes->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_panes->addActions(
        {&actions.onlyValue, &actions.copy, &actions.copyRecords, &actions.copyRaw, &actions.edit});

    m_outcome->setParent(this);
    m_outcome->hide();
    setTone(m_outcome, Tone::Accent);
    m_outcomeTimer.setSingleShot(true);
    m_outcomeTimer.setInterval(std::chrono::seconds(8));

    answerWithDialogs(actions.decider, session, *this);
    for (InputBar* bar : std::initializer_list<InputBar*>{m_find, goTo})
        connect(bar, &InputBar::closed, this, [this] { setFocus(); });
    connect(m_question, &QuestionCard::questionChanged, this, &WorkArea::followQuestion);
    connect(m_panes, &AlignedView::placeDescribed, this, &WorkArea::placeDescribed);
    connect(m_panes, &AlignedView::pressed, m_find, &FindBar::stop);
    connect(m_panes, &AlignedView::recordOpened, &actions.recordView, &QAction::trigger);
    connect(&actions.recordView, &QAction::toggled, this, &WorkArea::showRecordView);
    connect(&session, &ReviewSession::summaryChanged, this, &WorkArea::showBanner);
    connect(&session, &ReviewSession::reported, this, &WorkArea::showOutcome);
    connect(&session, &ReviewSession::restarted, m_outcome, &QWidget::hide);
    connect(&m_outcomeTimer, &QTimer::timeout, m_outcome, &QWidget::hide);
}

void WorkArea::showRecordView(bool shown)
{
    m_views->setCurrentWidget(shown ? static_cast<QWidget*>(m_record) : m_panes);
    setFocusProxy(m_views->currentWidget());
    setFocus();
}

void WorkArea::followQuestion(bool hadFocus)
{
    const bool asks = m_session.question() != nullptr;
    const bool takesFocus = hadFocus || isAncestorOf(window()->focusWidget());
    m_decision->setVisible(!asks);
    setFocusProxy(asks ? m_question : m_views->currentWidget());
    if (takesFocus)
        setFocus();
}

void WorkArea::askForAnswer(const QString& why)
{
    m_question->requestAnswer(why);
}

void WorkArea::showBanner()
{
    const QString incomplete = m_session.isFinished() ? incompleteText(*m_session.review()) : QString();
    showBadge(m_banner, {incomplete.isEmpty() ? incomplete : QStringLiteral("▲ ") + incomplete, Tone::Bad});
}

void WorkArea::showOutcome(const QString& outcome)
{
    m_outcome->setText(outcome);
    m_outcome->show();
    placeOutcome();
    m_outcomeTimer.start();
    QAccessibleEvent alert(m_outcome, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

// The outcome overlays the free end of the title row, so that nothing moves when it appears.
void WorkArea::placeOutcome()
{
    m_outcome->resize(m_outcome->sizeHint().boundedTo(m_views->size()));
    m_outcome->move(m_views->geometry().right() - m_outcome->width() - 32, m_views->y() + 6);
    m_outcome->raise();
}

void WorkArea::keyPressEvent(QKeyEvent* event)
{
    // The focus stays on an answer while its preview is scrolled.
    constexpr std::array scrolling{Qt::Key_Up,       Qt::Key_Down, Qt::Key_PageUp,
                                   Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
    if (m_question->isAncestorOf(focusWidget()) &&
        std::ranges::find(scrolling, event->key()) != scrolling.end())
        QCoreApplication::sendEvent(m_panes, event);
    else if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (m_find->isVisible())
        m_find->escape();
    else
        m_actions.recordView.setChecked(false);
}

void WorkArea::wheelEvent(QWheelEvent* event)
{
    if (m_question->geometry().contains(event->position().toPoint()) && m_question->isVisible())
        m_panes->scrollByWheel(*event);
}

bool WorkArea::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        placeOutcome();
    return QWidget::eventFilter(watched, event);
}

} // namespace rowmend

#include "widgets/questions/question_card.h"

#include "engine/jobs/messages/question_messages.h"
#include "widgets/questions/answer_button.h"
#include "widgets/recipes/settings_actions.h"

#include <QAccessible>
#include <QGridLayout>
#include <QKeyEvent>

namespace rowmend {

QuestionCard::QuestionCard(ReviewSession& session, SettingsActions& actions)
    : m_session(session), m_actions(actions), m_previews(session),
      m_title(named(plainLabel("question"), "questionTitle")), m_why(named(paragraph("fact"), "questionWhy")),
      m_request(named(paragraph("strong"), "questionInsistence")), m_grid(new QGridLayout),
      m_other(withRole(pushButton("otherAnswer", tr("None of these…")), "link")),
      m_consequence(named(paragraph("muted"), "answerConsequence")),
      m_previewStatus(named(plainLabel("pill"), "answerHindrance"))
{
    named(withRole(this, "callOut"), "questionCard");
    m_other->setToolTip(actions.readAs.statusTip());
    m_other->setCursor(Qt::PointingHandCursor);
    m_other->setFocusPolicy(Qt::TabFocus);
    m_grid->setSpacing(8);
    QHBoxLayout* heading = rowIn(nullptr, {}, 12);
    heading->addWidget(m_title);
    heading->addWidget(m_why, 1);
    heading->addWidget(m_other);
    QVBoxLayout* column = columnIn(this, {14, 9, 14, 9}, 7);
    column->addLayout(heading);
    column->addLayout(m_grid);
    column->addWidget(m_request);
    column->addWidget(m_consequence);
    // The status overlays the last line, because nothing may move under the pointer.
    m_previewStatus->setParent(m_consequence);
    hide();

    connect(m_other, &QPushButton::clicked, &actions.readAs, &QAction::trigger);
    connect(&session, &ReviewSession::summaryChanged, this, &QuestionCard::follow);
    connect(&m_previews, &AnswerPreviews::changed, this, &QuestionCard::showPreviewed);
}

void QuestionCard::follow()
{
    const Question* question = m_session.question();
    if (question != nullptr)
        m_consequence->setText(consequenceText());
    if (std::exchange(m_question, question) == question)
        return;
    m_questionOwner = question != nullptr ? m_session.file()->review : std::nullopt;
    m_previews.restart();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    for (AnswerButton* answer : std::exchange(m_answers, {})) {
        answer->disconnect(this);
        answer->hide();
        m_grid->removeWidget(answer);
        answer->deleteLater();
    }
    m_request->hide();
    if (question != nullptr) {
        m_title->setText(questionTitle(*question));
        m_why->setText(questionText(*question));
        setAccessibleName(m_title->text());
        setAccessibleDescription(m_why->text() + u' ' + m_consequence->text());
        offerAnswers(*question);
    }
    setVisible(question != nullptr);
    emit questionChanged(hadFocus);
}

void QuestionCard::offerAnswers(const Question& question)
{
    constexpr int mostInRow = 5;
    const auto count = static_cast<int>(question.answers.size());
    const int inRow = count <= mostInRow ? count : (count + 1) / 2;
    QWidget* before = this;
    for (const Answer& answer : question.answers) {
        const std::size_t index = m_answers.size();
        auto* button = new AnswerButton(answerTitle(question, answer), answerExample(answer));
        button->setObjectName(QStringLiteral("answer%1").arg(index + 1));
        m_grid->addWidget(button, static_cast<int>(index) / inRow, static_cast<int>(index) % inRow);
        m_answers.push_back(button);
        setTabOrder(index == 0 ? m_other : before, button);
        before = button;
        connect(button, &AnswerButton::focused, this, [this, index] { m_previews.show(index); });
        connect(button, &AnswerButton::pointedAt, this, [this, index] { pointAt(index); });
        connect(button, &AnswerButton::clicked, this,
                [this, &question, &answer] { m_actions.answer(question, answer); });
    }
    setTabOrder(before, m_other);
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, column < inRow ? 1 : 0);
    showPreviewed();
}

// The focus follows the pointer among the answers, so that Enter gives the one that is previewed.
void QuestionCard::pointAt(std::size_t answer)
{
    if (answer == m_previews.wanted())
        return;
    m_previews.show(answer);
    if (isAncestorOf(window()->focusWidget()))
        setFocus(Qt::MouseFocusReason);
}

QString QuestionCard::consequenceText() const
{
    const QString& recipe = m_session.file()->settings.recipe.name;
    if (recipe.isEmpty())
        return tr("Point at an answer to see it below, and click to give it. You can change it afterwards.");
    return tr("Point at an answer to see it below, and click to give it. The recipe “%1” keeps it for the "
              "feed.")
        .arg(recipe);
}

void QuestionCard::showPreviewed()
{
    const Badge status = m_previews.status();
    for (std::size_t index = 0; index < m_answers.size(); ++index)
        m_answers[index]->setPreviewed(index == m_previews.wanted());
    setFocusProxy(m_answers.empty() ? nullptr : m_answers[m_previews.wanted()]);
    showBadge(m_previewStatus, status);
    m_previewStatus->setGeometry(m_consequence->rect());
}

void QuestionCard::requestAnswer(const QString& why)
{
    showBadge(m_request, {why, Tone::Warning});
    setFocus();
    QAccessibleEvent alert(m_request, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void QuestionCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QFrame::keyPressEvent(event);
        return;
    }
    const std::size_t step = event->key() == Qt::Key_Right ? 1 : m_answers.size() - 1;
    m_answers[(m_previews.wanted() + step) % m_answers.size()]->setFocus(Qt::TabFocusReason);
}

// The preview ends here, so that no other page mistakes it for the file.
void QuestionCard::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_previews.show(0);
}

} // namespace rowmend

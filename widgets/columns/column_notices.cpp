#include "widgets/columns/column_bars.h"

#include "engine/delivery/errors.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/warehouse/errors.h"

namespace rowmend {

ColumnNotices::ColumnNotices(ColumnsSession& session)
    : m_session(session), m_failure(named(paragraph("banner"), "columnsWarning")),
      m_drift(new CallOut("columnsDrift", Tone::Warning)),
      m_addColumns(m_drift->addLink("addColumns", tr("Add the new columns"))),
      m_question(new CallOut("formatQuestion", Tone::Warning))
{
    addWidgets(*columnIn(this, {}, 8), {m_failure, m_drift, m_question});
    connect(m_addColumns, &QPushButton::clicked, &session, &ColumnsSession::allowNewColumns);
    for (std::size_t index = 0; index < m_answers.size(); ++index) {
        m_answers.at(index) = m_question->addLink(("formatAnswer" + std::to_string(index + 1)).c_str(), {});
        connect(m_answers.at(index), &QPushButton::clicked, this, [this, index] {
            m_session.change([locale = m_session.target()->plan.question->locales.at(index)](
                                 Recipe& settings) { settings.push.locale = locale; });
        });
    }
    connect(&session, &ColumnsSession::updated, this, &ColumnNotices::refresh);
    refresh();
}

void ColumnNotices::refresh()
{
    const QString failed = failure();
    showBadge(m_failure, {failed, Tone::Bad});
    m_drift->setText(failed.isEmpty() ? driftNotice() : QString());
    m_addColumns->setVisible(m_session.canChoose() && m_session.target() &&
                             !m_session.target()->plan.tableDrift.added.empty());
    refreshQuestion();
    setVisible(!m_failure->isHidden() || !m_drift->isHidden() || !m_question->isHidden());
}

void ColumnNotices::refreshQuestion()
{
    const auto question = m_session.target() ? m_session.target()->plan.question : std::nullopt;
    m_question->setText(
        question
            ? tr("%1 Which is right?").arg(formatQuestionText(*question, m_session.file()->review->dialect()))
            : QString());
    for (std::size_t index = 0; question && index < m_answers.size(); ++index) {
        m_answers.at(index)->setVisible(index < question->locales.size());
        if (index < question->locales.size())
            m_answers.at(index)->setText(
                formatAnswerText(*question, question->locales[index]).replace(u'&', QStringLiteral("&&")));
    }
}

QString ColumnNotices::failure() const
{
    const auto& target = m_session.target();
    if (!m_session.file() || !m_session.failure().isEmpty() || !target)
        return m_session.file() ? m_session.failure() : QString();
    if (!isLegalTableName(target->table.toStdString()))
        return failureText(Error(WarehouseError::BadTableName, target->table.toStdString()));
    if (target->plan.columns.empty())
        return failureText(Error(DeliveryError::NoColumnsLeft));
    const std::string& taken = target->plan.nameTakenTwice;
    return taken.empty() ? QString() : failureText(Error(DeliveryError::NameTakenTwice, taken));
}

QString ColumnNotices::driftNotice() const
{
    const auto& target = m_session.target();
    if (!target || !target->plan.tableDrift.any())
        return {};
    const Drift& drift = target->plan.tableDrift;
    const QString text = drift.added.empty()
                             ? tr("The file’s columns differ from those of table %1 (%2). A push will ask "
                                  "before it leaves them empty.")
                             : tr("The file’s columns differ from those of table %1 (%2). Add the new ones "
                                  "to the table, map them, or leave them out.");
    return text.arg(target->table, driftText(drift));
}

} // namespace rowmend

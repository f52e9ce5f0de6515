#include "widgets/columns/column_bars.h"

#include "engine/jobs/messages/push_messages.h"
#include "widgets/forms/push_choices.h"

namespace rowmend {

KeyBar::KeyBar(ColumnsSession& session)
    : m_session(session), m_text(named(plainLabel("muted"), "keyText")),
      m_use(pushButton("useKey", tr("Use it as the &key"))), m_duplicates(named(new QComboBox, "onDuplicate"))
{
    m_text->setMinimumWidth(1);
    m_use->setToolTip(tr("A record whose key the file or the table has already is then not loaded twice"));
    m_duplicates->setAccessibleName(tr("Records with the same key and different values"));
    offer(*m_duplicates, tr("If duplicates differ, reject them"), OnDuplicate::Hold, OnDuplicate::Hold);
    offer(*m_duplicates, tr("If duplicates differ, keep the first"), OnDuplicate::First, OnDuplicate::Hold);
    offer(*m_duplicates, tr("If duplicates differ, keep the last"), OnDuplicate::Last, OnDuplicate::Hold);
    addWidgets(*rowIn(this, {}, 10), {m_text, m_use, m_duplicates}, Qt::AlignVCenter);

    connect(m_use, &QPushButton::clicked, this,
            [this] { m_session.chooseKey(*m_session.stats()->proposedKey, true); });
    connect(m_duplicates, &QComboBox::activated, this, [this] {
        m_session.change(
            [this](Recipe& settings) { settings.push.onDuplicate = chosenIn<OnDuplicate>(*m_duplicates); });
    });
    connect(&session, &ColumnsSession::updated, this, &KeyBar::refresh);
    refresh();
}

void KeyBar::refresh()
{
    const PushOptions push = m_session.file() ? m_session.file()->settings.recipe.push : PushOptions();
    const auto proposed = m_session.stats() ? m_session.stats()->proposedKey : std::nullopt;
    const std::vector<std::string> key = m_session.key();
    QStringList parts;
    if (!key.empty())
        parts += (m_session.hasKeyOfTable() ? tr("The table’s key: %1") : tr("Key: %1")).arg(namesText(key));
    else if (proposed)
        parts += tr("%1 seems to identify each record.").arg(oneLineOf(m_session.keys()[*proposed]));
    if (const auto& rejects = m_session.rejects(); rejects && !key.empty())
        parts += tr("%Ln duplicate(s) in the file left out", nullptr, pluralOf(rejects->duplicates));
    if (const auto& target = m_session.target(); target && target->keysInTable)
        parts += tr("%Ln key(s) in the table already", nullptr, pluralOf(*target->keysInTable));
    m_text->setText(parts.join(u" · "));
    m_use->setVisible(key.empty() && proposed);
    m_duplicates->setVisible(!key.empty());
    m_duplicates->setCurrentIndex(static_cast<int>(push.onDuplicate.value_or(OnDuplicate::Hold)));
    setEnabled(m_session.canChoose());
}

} // namespace rowmend

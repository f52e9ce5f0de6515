#include "widgets/review/filter_options.h"

#include "engine/jobs/messages/file_messages.h"

#include <QCheckBox>
#include <QComboBox>

namespace rowmend {
namespace {

QCheckBox* checkBoxFor(QAction& option)
{
    auto* box = new QCheckBox(option.iconText());
    box->setObjectName(option.objectName() + QStringLiteral("Box"));
    box->setToolTip(option.statusTip());
    box->setFocusPolicy(Qt::TabFocus);
    const auto follow = [box, &option] {
        box->setChecked(option.isChecked());
        box->setEnabled(option.isEnabled());
    };
    follow();
    QObject::connect(&option, &QAction::changed, box, follow);
    QObject::connect(box, &QCheckBox::clicked, &option, &QAction::trigger);
    return box;
}

QString valueFilterText(const ReviewSession& session)
{
    const std::optional<CellValue>& value = session.filter().value;
    if (!value || session.review() == nullptr)
        return {};
    const QString column = showValue(session.review()->dialect().columns[value->column]).text;
    return value->text.empty() ? FilterOptions::tr("%1 is empty").arg(column)
                               : QStringLiteral("%1 = %2").arg(column, showValue(value->text).text);
}

} // namespace

FilterOptions::FilterOptions(ReviewSession& session, ReviewActions& actions)
    : m_session(session), m_state(named(new QComboBox, "stateFilter"))
{
    m_state->setAccessibleName(tr("State of the findings"));
    m_state->setFocusPolicy(Qt::TabFocus);
    m_state->addItem(tr("In any state"));
    for (std::size_t state = 0; state < stateNames.size(); ++state)
        m_state->addItem(stateTitle(static_cast<State>(state)));
    QVBoxLayout* column = columnIn(this, {4, 6, 4, 6}, 6);
    QPushButton* valueChip = filterChip("valueChip");
    valueChip->setFocusPolicy(Qt::TabFocus);
    valueChip->hide();
    column->addWidget(valueChip);
    column->addWidget(m_state);
    column->addWidget(checkBoxFor(actions.onlyMatching));
    column->addWidget(checkBoxFor(actions.leastSureFirst));

    connect(m_state, &QComboBox::activated, this, &FilterOptions::pickState);
    connect(valueChip, &QPushButton::clicked, this, [this] { m_session.showOnlyMatching(false); });
    connect(&session, &ReviewSession::filterChanged, this, [this, valueChip] {
        showFilterChip(*valueChip,
                       fontMetrics().elidedText(valueFilterText(m_session), Qt::ElideMiddle, width() - 48));
        const std::optional<State> state = m_session.filter().state;
        m_state->setCurrentIndex(state ? static_cast<int>(*state) + 1 : 0);
    });
}

void FilterOptions::pickState(int index)
{
    m_session.setFilter({.kinds = m_session.filter().kinds,
                         .state = index > 0 ? std::optional(static_cast<State>(index - 1)) : std::nullopt});
}

} // namespace rowmend

#include "widgets/snowflake/snowflake_views.h"

namespace rowmend {

SnowflakeView::SnowflakeView(const char* statusName, Workspace workspace)
    : m_workspace(std::move(workspace)), m_status(new JobStatus(statusName))
{
}

void SnowflakeView::setContent(QWidget* content)
{
    QVBoxLayout* column = columnIn(this, {}, 8);
    column->addWidget(content, 1);
    column->addWidget(m_status);
    connect(m_status, &JobStatus::busyChanged, this, [this, content] {
        content->setEnabled(!m_status->isBusy());
        if (m_status->isBusy())
            return;
        m_isChanging = false;
        if (const auto next = std::exchange(m_next, std::nullopt))
            showPlace(*next);
    });
}

void SnowflakeView::showPlace(const TableRef& place)
{
    // A newer job would cancel the change, and drop its outcome.
    if (m_isChanging) {
        m_next = place;
        return;
    }
    if (place.destination != m_place.destination || place.table != m_place.table)
        forget();
    m_place = place;
    read({});
}

void SnowflakeView::change(const QString& doing, const Change& work)
{
    m_isChanging = true;
    m_status->start(
        doing,
        [work, place = m_place, workspace = m_workspace](const Control& control) {
            return work(place, workspace, control);
        },
        [this](const Badge& remark) { read(remark); });
}

} // namespace rowmend

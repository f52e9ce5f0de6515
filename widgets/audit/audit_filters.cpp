#include "widgets/audit/audit_filters.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/day_span.h"
#include "widgets/forms/form_controls.h"

#include <QCalendarWidget>
#include <QComboBox>
#include <QDateEdit>
#include <QTextCharFormat>

namespace rowmend {
namespace {

constexpr int allDays = 0;
constexpr int customDays = -1;
constexpr int thisMonth = -2;
constexpr int lastMonth = -3;

// `range` is one of the constants above, or a number of days that ends today.
DaySpan daysOfPreset(int range)
{
    const QDate today = QDate::currentDate();
    const QDate firstOfMonth = today.addDays(1 - today.day());
    if (range == lastMonth)
        return {firstOfMonth.addMonths(-1), firstOfMonth.addDays(-1)};
    return {range == thisMonth ? firstOfMonth : today.addDays(1 - range), today};
}

QString chosenName(const QComboBox& choice)
{
    return choice.currentIndex() > 0 ? choice.currentText() : QString();
}

// Replaces all entries but the first, which means "all", and keeps the selection.
void offerNames(QComboBox& choice, const QStringList& names)
{
    QStringList present;
    for (int index = 1; index < choice.count(); ++index)
        present += choice.itemText(index);
    if (present == names)
        return;
    const QSignalBlocker quiet(choice);
    const QString chosen = chosenName(choice);
    choice.model()->removeRows(1, choice.count() - 1);
    choice.addItems(names);
    choice.setCurrentIndex(static_cast<int>(names.indexOf(chosen)) + 1);
    fitPopup(choice);
}

} // namespace

AuditFilters::AuditFilters() : m_dates(new QWidget)
{
    rowIn(this, {}, 8);
    m_range = addChoice("auditRange", tr("Range of days"));
    layout()->addWidget(m_dates);
    rowIn(m_dates, {}, 6);
    m_first = addDate("auditFirstDay", tr("First day"));
    m_dates->layout()->addWidget(plainLabel("muted", QStringLiteral("–")));
    m_last = addDate("auditLastDay", tr("Last day"));
    m_feed = addChoice("auditFeed", tr("Feed"));
    m_destination = addChoice("auditDestination", tr("Destination"));
    m_status = addChoice("auditStatus", tr("Status"));
    setFocusProxy(m_range);

    const QSignalBlocker quiet(this);
    m_range->addItem(tr("Today"), 1);
    for (const int days : {7, 14, 30, 90, 365})
        m_range->addItem(tr("Last %Ln day(s)", nullptr, days), days);
    m_range->addItem(tr("This month"), thisMonth);
    m_range->addItem(tr("Last month"), lastMonth);
    m_range->addItem(tr("All time"), allDays);
    m_range->addItem(tr("Custom range"), customDays);
    m_range->setCurrentIndex(m_range->findData(14));
    for (QComboBox* names : {m_feed, m_destination}) {
        names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        names->setMinimumContentsLength(13);
    }
    m_feed->addItem(tr("All feeds"));
    m_destination->addItem(tr("All destinations"));
    m_status->addItem(tr("Any status"));
    for (std::size_t status = 0; status < runStatusNames.size(); ++status)
        m_status->addItem(statusTitle(static_cast<RunStatus>(status)));
    for (QComboBox* choice : {m_range, m_feed, m_destination, m_status})
        fitPopup(*choice);
    followRange();
    connect(m_range, &QComboBox::currentIndexChanged, this, &AuditFilters::followRange);
}

QComboBox* AuditFilters::addChoice(const char* name, const QString& purpose)
{
    auto* choice = named(new QComboBox, name);
    choice->setAccessibleName(purpose);
    layout()->addWidget(choice);
    connect(choice, &QComboBox::currentIndexChanged, this, &AuditFilters::changed);
    return choice;
}

QDateEdit* AuditFilters::addDate(const char* name, const QString& purpose)
{
    auto* date = named(new QDateEdit, name);
    date->setAccessibleName(purpose);
    date->setCalendarPopup(true);
    date->calendarWidget()->setMinimumSize(QSize(19, 14) * fontMetrics().height());
    // Qt's red weekends are unreadable in the dark theme.
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
        date->calendarWidget()->setWeekdayTextFormat(day, {});
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    date->setDisplayFormat(
        format.contains(u"yyyy") ? format : format.replace(QStringLiteral("yy"), QStringLiteral("yyyy")));
    date->setMinimumDate({1970, 1, 1});
    date->setMinimumWidth(date->sizeHint().width() + fontMetrics().height());
    m_dates->layout()->addWidget(date);
    connect(date, &QDateEdit::dateChanged, this, &AuditFilters::changed);
    return date;
}

// A custom range starts with the dates of the preset that was chosen last.
void AuditFilters::followRange()
{
    const int days = m_range->currentData().toInt();
    m_dates->setVisible(days == customDays);
    if (days != customDays && days != allDays) {
        const QSignalBlocker quiet(this);
        m_first->setDate(daysOfPreset(days).first);
        m_last->setDate(daysOfPreset(days).last);
    }
}

AuditFilter AuditFilters::filter() const
{
    AuditFilter filter{.feed = chosenName(*m_feed), .destination = chosenName(*m_destination)};
    if (const int days = m_range->currentData().toInt(); days == customDays) {
        filter.since = std::min(m_first->date(), m_last->date()).startOfDay();
        filter.until = std::max(m_first->date(), m_last->date()).addDays(1).startOfDay();
    } else if (days != allDays) {
        filter.since = daysOfPreset(days).first.startOfDay();
        if (days == lastMonth)
            filter.until = daysOfPreset(thisMonth).first.startOfDay();
    }
    if (m_status->currentIndex() > 0)
        filter.status = static_cast<RunStatus>(m_status->currentIndex() - 1);
    return filter;
}

QStringList AuditFilters::choiceTexts() const
{
    QStringList texts;
    for (const QComboBox* choice : {m_feed, m_destination, m_status}) {
        if (choice->currentIndex() > 0)
            //: A filter and its value.
            texts += tr("%1: %2").arg(choice->accessibleName(), choice->currentText());
    }
    return texts;
}

void AuditFilters::offer(const AuditHistory& history)
{
    offerNames(*m_feed, history.feeds());
    offerNames(*m_destination, history.destinations());
}

void AuditFilters::chooseFeed(const QString& feed)
{
    m_feed->setCurrentIndex(std::max(0, m_feed->findText(feed, Qt::MatchFixedString)));
}

void AuditFilters::clear()
{
    m_range->setCurrentIndex(m_range->findData(allDays));
    for (QComboBox* choice : {m_feed, m_destination, m_status})
        choice->setCurrentIndex(0);
}

} // namespace rowmend

#include "widgets/forms/schedule_picker.h"

#include "engine/workspace/schedule.h"
#include "widgets/common/day_span.h"
#include "widgets/forms/push_choices.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

enum class Repeat : std::uint8_t { None, Hourly, Daily, Weekdays, Weekly, Monthly, Gap, Cron };

// Every month has this many days.
constexpr int lastPickedDay = 28;

struct PickedSchedule {
    Repeat repeat = Repeat::Cron;
    QTime time{6, 0};
    int day = 1; // It is the day of the week or of the month.
    int amount = 1;
    QChar unit = u'd';
};

PickedSchedule pickedIn(const QString& words)
{
    static const QRegularExpression gap(uR"(^(\d{1,6})\s*([hd])$)"_s);
    static const QRegularExpression cron(
        uR"(^(\d\d?) (\d\d?) (?:\* \* (\*|1-5|mon-fri|[0-7])|([1-9]\d?) \* \*)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (words.isEmpty())
        return {Repeat::None};
    if (words == u"0 * * * *" || words == u"@hourly")
        return {Repeat::Hourly};
    if (const QRegularExpressionMatch match = gap.match(words); match.hasMatch())
        return {
            .repeat = Repeat::Gap, .amount = match.captured(1).toInt(), .unit = match.captured(2).front()};
    const QRegularExpressionMatch match = cron.match(words);
    const QTime time(match.captured(2).toInt(), match.captured(1).toInt());
    const QString weekdays = match.captured(3);
    if (!match.hasMatch() || !time.isValid() || match.captured(4).toInt() > lastPickedDay)
        return {};
    if (weekdays.isEmpty())
        return {Repeat::Monthly, time, match.captured(4).toInt()};
    if (weekdays.size() > 1 || weekdays == u"*")
        return {weekdays.size() > 1 ? Repeat::Weekdays : Repeat::Daily, time};
    return {Repeat::Weekly, time, weekdays == u"0" ? 7 : weekdays.toInt()};
}

template <typename Widget>
Widget* schedulePart(const char* owner, const char* part, const QString& title)
{
    auto* widget = new Widget;
    widget->setObjectName(QLatin1String(owner) + QLatin1String(part));
    widget->setAccessibleName(title);
    return widget;
}

} // namespace

SchedulePicker::SchedulePicker(const char* name, const QString& noneTitle, const QString& words, Gap gap)
    : m_kind(named(new QComboBox, name)),
      m_weekday(schedulePart<QComboBox>(name, "Weekday", tr("Day of the week"))),
      m_day(schedulePart<QComboBox>(name, "Day", tr("Day of the month"))),
      //: It stands before a time of day.
      m_at(plainLabel("muted", tr("at"))), m_time(schedulePart<QComboBox>(name, "Time", tr("Time of day"))),
      m_amount(schedulePart<QLineEdit>(name, "Amount", tr("Length of the gap"))),
      m_unit(schedulePart<QComboBox>(name, "Unit", tr("Unit of the gap"))),
      m_cron(schedulePart<QLineEdit>(name, "Cron", tr("Cron expression")))
{
    const PickedSchedule picked = pickedIn(words);
    for (const auto& [repeat, title] : {std::pair(Repeat::None, noneTitle),
                                        {Repeat::Hourly, tr("Every hour")},
                                        {Repeat::Daily, tr("Every day")},
                                        {Repeat::Weekdays, tr("Weekdays")},
                                        {Repeat::Weekly, tr("Every week on")},
                                        {Repeat::Monthly, tr("Every month on day")},
                                        {Repeat::Gap, tr("At least once in")},
                                        {Repeat::Cron, tr("Other, in cron’s notation")}}) {
        if (repeat != Repeat::Gap || gap == Gap::Offered)
            offer(*m_kind, title, repeat, picked.repeat);
    }
    for (int day = 1; day <= 7; ++day)
        offer(*m_weekday, QLocale().standaloneDayName(day), day, picked.day);
    for (int day = 1; day <= lastPickedDay; ++day)
        offer(*m_day, numberText(day), day, picked.day);
    for (int hour = 0; hour < 24; ++hour)
        m_time->addItem(QTime(hour, 0).toString(u"HH:mm"));
    m_time->setEditable(true);
    m_time->setInsertPolicy(QComboBox::NoInsert);
    m_time->setEditText(picked.time.toString(u"HH:mm"));
    m_amount->setText(QString::number(picked.amount));
    m_amount->setFixedWidth(4 * fontMetrics().height());
    offer(*m_unit, tr("hours"), 'h', picked.unit.toLatin1());
    offer(*m_unit, tr("days"), 'd', picked.unit.toLatin1());
    m_cron->setText(picked.repeat == Repeat::Cron ? words : QString());
    m_cron->setPlaceholderText(u"0 6 * * mon-fri Europe/Berlin"_s);
    QHBoxLayout* row = rowIn(this, {}, 8);
    addWidgets(*row, {m_kind, m_weekday, m_day, m_at, m_time, m_amount, m_unit});
    row->addWidget(m_cron, 1);
    row->addStretch();
    setFocusProxy(m_kind);

    const auto follow = [this] {
        m_isModified = true;
        showParts();
        emit changed();
    };
    for (QComboBox* box : {m_kind, m_weekday, m_day, m_time, m_unit}) {
        fitPopup(*box);
        connect(box, &QComboBox::currentTextChanged, this, follow);
    }
    for (const QLineEdit* edit : {m_amount, m_cron})
        connect(edit, &QLineEdit::textChanged, this, follow);
    showParts();
}

void SchedulePicker::showParts()
{
    const auto repeat = chosenIn<Repeat>(*m_kind);
    m_weekday->setVisible(repeat == Repeat::Weekly);
    m_day->setVisible(repeat == Repeat::Monthly);
    m_at->setVisible(repeat >= Repeat::Daily && repeat <= Repeat::Monthly);
    m_time->setVisible(!m_at->isHidden());
    m_amount->setVisible(repeat == Repeat::Gap);
    m_unit->setVisible(repeat == Repeat::Gap);
    m_cron->setVisible(repeat == Repeat::Cron);
}

std::optional<QString> SchedulePicker::words() const
{
    const QTime time = QTime::fromString(m_time->currentText().trimmed(), u"H:mm");
    const auto at = [&](const QString& days) {
        return time.isValid() ? std::optional(u"%1 %2 %3"_s.arg(time.minute()).arg(time.hour()).arg(days))
                              : std::nullopt;
    };
    const QString gap = m_amount->text().trimmed() + QLatin1Char(chosenIn<char>(*m_unit));
    const QString cron = m_cron->text().simplified();
    switch (chosenIn<Repeat>(*m_kind)) {
    case Repeat::None: return QString();
    case Repeat::Hourly: return u"0 * * * *"_s;
    case Repeat::Daily: return at(u"* * *"_s);
    case Repeat::Weekdays: return at(u"* * mon-fri"_s);
    case Repeat::Weekly: return at(u"* * "_s + m_weekday->currentData().toString());
    case Repeat::Monthly: return at(m_day->currentData().toString() + u" * *"_s);
    case Repeat::Gap: return isGap(gap.toStdString()) ? std::optional(gap) : std::nullopt;
    case Repeat::Cron: break;
    }
    const bool offersGap = m_kind->findData(static_cast<int>(Repeat::Gap)) >= 0;
    return Schedule::parse(cron) || (offersGap && isGap(cron.toStdString())) ? std::optional(cron)
                                                                             : std::nullopt;
}

QString SchedulePicker::remark() const
{
    if (const std::optional<QString> chosen = words()) {
        const auto schedule = Schedule::parse(*chosen);
        return schedule ? tr("Next: %1").arg(momentText(schedule->nextAfter(QDateTime::currentDateTimeUtc())))
                        : QString();
    }
    switch (chosenIn<Repeat>(*m_kind)) {
    case Repeat::Gap: return tr("Give the gap as a whole number.");
    case Repeat::Cron: return tr("Give the minute, hour, day, month and weekday, and perhaps a time zone.");
    default: return tr("Give the time as in 06:00 or 18:30.");
    }
}

QString SchedulePicker::textOf(const QString& words)
{
    const PickedSchedule picked = pickedIn(words);
    const QString time = picked.time.toString(u"HH:mm");
    switch (picked.repeat) {
    case Repeat::Hourly: return tr("Every hour");
    case Repeat::Daily: return tr("Every day at %1").arg(time);
    case Repeat::Weekdays: return tr("Weekdays at %1").arg(time);
    case Repeat::Weekly: return tr("Every %1 at %2").arg(QLocale().standaloneDayName(picked.day), time);
    case Repeat::Monthly: return tr("Day %1 of each month at %2").arg(numberText(picked.day), time);
    case Repeat::Gap:
        return picked.unit == u'd' ? tr("At least once in %Ln day(s)", nullptr, picked.amount)
                                   : tr("At least once in %Ln hour(s)", nullptr, picked.amount);
    default: return words;
    }
}

} // namespace rowmend

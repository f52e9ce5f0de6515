#pragma once

#include "widgets/forms/form_controls.h"

namespace rowmend {

// Lets the user pick a schedule such as "weekdays at 06:00". Its value is a cron expression.
class SchedulePicker : public QWidget {
    Q_OBJECT

public:
    // With Offered, the value may also be a gap such as "26h".
    enum class Gap : std::uint8_t { NotOffered, Offered };

    // `noneTitle` says what an empty value means.
    SchedulePicker(const char* name, const QString& noneTitle, const QString& words,
                   Gap gap = Gap::NotOffered);

    // Returns nothing while the schedule is not valid.
    std::optional<QString> words() const;
    // Says when the schedule is next due, or what is wrong with it.
    QString remark() const;
    bool isModified() const { return m_isModified; }

    // Returns a cron expression or a gap in words, or as it is if it cannot be picked.
    static QString textOf(const QString& words);

signals:
    void changed();

private:
    void showParts();

    QComboBox* m_kind;
    QComboBox* m_weekday;
    QComboBox* m_day;
    QLabel* m_at;
    QComboBox* m_time;
    QLineEdit* m_amount;
    QComboBox* m_unit;
    QLineEdit* m_cron;
    bool m_isModified = false;
};

} // namespace rowmend

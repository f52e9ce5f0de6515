#pragma once

#include "engine/jobs/push_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace rowmend {

// What a push will send where and what it holds back, with the choices that a person has in it.
class PushForm : public QWidget {
    Q_OBJECT

public:
    PushForm(const QString& fileName, const Review& review);

    PushOptions options() const;
    void showPreview(const PushPreview& preview);

signals:
    void optionsChanged();

private:
    void addRows();
    QString sendingText(const PushPreview& preview) const;
    QString heldBackText() const;
    QStringList renamings(const ColumnPlan& plan) const;

    Review m_review;
    Ledger m_ledger;
    QFormLayout* m_form;
    QLineEdit* m_table;
    QLabel* m_tableState;
    QLabel* m_sending;
    QLabel* m_stage;
    QLabel* m_warehouse;
    QPlainTextEdit* m_renamed;
    QComboBox* m_resent;
    QCheckBox* m_tolerate;
    QCheckBox* m_allowIncomplete;
};

} // namespace rowmend

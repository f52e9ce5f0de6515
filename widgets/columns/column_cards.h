#pragma once

#include "widgets/columns/columns_session.h"
#include "widgets/forms/form_controls.h"

class QStandardItemModel;

namespace rowmend {

class ColumnChart;
class ReviewSession;

// This is the base of the cards that describe the selected column. It refreshes with the session.
class ColumnCard : public QFrame {
    Q_OBJECT

public:
    void showColumn(std::size_t column);

signals:
    void lineWanted(rowmend::LineNumber line, int column);

protected:
    explicit ColumnCard(ColumnsSession& session);

    virtual void refresh() = 0;
    // Returns whether the column or the file has changed since the last refresh.
    bool isNewColumn() const { return m_isNewColumn; }

    ColumnsSession& m_session;
    std::size_t m_column = 0;
    QVBoxLayout* m_body;
    QLabel* m_title;

private:
    bool m_isNewColumn = true;
};

// Shows a column's type, its distribution, its frequent values as written and as converted, and its similar
// spellings.
class ValuesCard : public ColumnCard {
    Q_OBJECT

public:
    explicit ValuesCard(ColumnsSession& session);

private:
    void refresh() override;
    void showFrequent(const ColumnStats& stats);
    void offerSpellings(const ColumnStats& stats);
    void mergeSpellings();

    QLabel* m_type;
    ColumnChart* m_chart;
    QLabel* m_longest;
    QPushButton* m_longestLine;
    QStandardItemModel* m_frequent;
    QLabel* m_distinct;
    QPushButton* m_merge;
};

// Edits whether a column is loaded, under which name, and with which type, format and rules.
class LoadCard : public ColumnCard {
    Q_OBJECT

public:
    explicit LoadCard(ColumnsSession& session);

private:
    void refresh() override;
    void layOut();
    QString tableRemark() const;
    void offerTableColumns();
    void showChoice(const ColumnChoice& choice);
    std::optional<ColumnType> typeShown() const;
    void chooseBase();
    void choose();
    void openRules();

    ColumnChoice m_shown;
    QStringList m_offered;
    QCheckBox* m_loads;
    QCheckBox* m_isKey;
    QFormLayout* m_form;
    QComboBox* m_name;
    QComboBox* m_base;
    QLineEdit* m_size;
    QLineEdit* m_scale;
    QComboBox* m_pattern;
    QComboBox* m_decimalMark;
    QCheckBox* m_required;
    QPushButton* m_rules;
    QLabel* m_remark;
};

// Lists the values of a column that a push would reject, with the reasons.
class RejectsCard : public ColumnCard {
    Q_OBJECT

public:
    RejectsCard(ColumnsSession& session, ReviewSession& review);

private:
    void refresh() override;
    QString summaryOf(const ColumnRejects& rejects) const;
    void list(const std::vector<Rejection>& values);
    void showInReview();

    std::vector<Rejection> m_listed;
    QLabel* m_summary;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPushButton* m_show;
    QPushButton* m_quarantine;
    QPushButton* m_widen;
};

} // namespace rowmend

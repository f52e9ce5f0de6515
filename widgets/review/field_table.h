#pragma once

#include "widgets/common/theme.h"
#include "widgets/session/shown_text.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace rowmend {

struct FieldLook {
    ShownText text;
    bool isRemark = false; // The text is a label, such as NULL, and not a value.
    std::optional<Tone> wash;

    static FieldLook remark(const QString& words) { return {.text = {words}, .isRemark = true}; }
    static FieldLook of(const Cell& cell, const Syntax* mendedIn = nullptr);
};

// Lists a record vertically. Each row has the field's number, the column's name, and two values.
class FieldModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Part : std::uint8_t { Number, Name, Left, Right };

    FieldModel(const QString& left, const QString& right, QObject* parent);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    virtual FieldLook lookOf(const QModelIndex& index) const = 0;
    // Returns whether a record other than the first starts in this row.
    virtual bool startsRecord(int row) const = 0;

protected:
    // Returns the field's number, after the record's number if there are several records.
    static QString numberOf(int record, int column, bool severalRecords);

private:
    QStringList m_titles;
};

class FieldDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

class FieldTable : public QTableView {
public:
    explicit FieldTable(FieldModel* model);

    void fitNames(const std::vector<std::string>& names, bool severalRecords);
    // Makes the field current, and scrolls it to the middle of the view.
    void showField(int row, FieldModel::Part part);
    // The search is off, because letters are shortcuts or the start of a value.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // The current row grows to show long values over several lines.
    void fitCurrentRow();

    int m_grownRow = 0;
};

} // namespace rowmend

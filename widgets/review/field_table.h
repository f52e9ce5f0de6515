#pragma once

#include "widgets/common/theme.h"
#include "widgets/review/shown_text.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace rowmend {

// How one cell of a FieldTable looks.
struct FieldLook {
    ShownText text;
    bool isRemark = false; // Words of ours, such as NULL, and not a value.
    std::optional<Tone> wash;

    static FieldLook remark(const QString& words) { return {.text = {words}, .isRemark = true}; }
    static FieldLook of(const Cell& cell, const Syntax* mendedIn = nullptr);
};

// A record down the page: a number, the column's name, and two values in each row.
class FieldModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Part : std::uint8_t { Number, Name, Left, Right };

    FieldModel(const QString& left, const QString& right, QObject* parent);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    virtual FieldLook lookOf(const QModelIndex& index) const = 0;
    // Whether a further record starts in this row.
    virtual bool startsRecord(int row) const = 0;

protected:
    // "7", or "2 · 7" in the second of several records.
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
    // Makes it the current one, in the middle of the view.
    void showField(int row, FieldModel::Part part);
    // Letters are commands or the start of a value.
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

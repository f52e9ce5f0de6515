#pragma once

#include "engine/heal/compared_record.h"
#include "widgets/review/field_table.h"

namespace rowmend {

// Supplies the rows of the RecordView.
class ComparedModel : public FieldModel {
    Q_OBJECT

public:
    explicit ComparedModel(QObject* parent);

    void showFields(const std::vector<ComparedField>& fields, const Dialect& dialect);
    // Counts only the records that will load.
    int recordCount() const;
    int differingCount() const;
    // If `column` is -1, returns the row of the first difference.
    int rowOf(int column) const;
    int columnAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    FieldLook lookOf(const QModelIndex& index) const override;
    bool startsRecord(int row) const override;

private:
    FieldLook plainLookOf(const ComparedField& field, int part) const;
    FieldLook rawLookOf(const ComparedField& field) const;

    std::vector<ComparedField> m_fields;
    Dialect m_dialect;
};

} // namespace rowmend

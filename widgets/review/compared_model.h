#pragma once

#include "engine/heal/compared_record.h"
#include "widgets/review/field_table.h"

namespace rowmend {

// The rows of the record view.
class ComparedModel : public FieldModel {
    Q_OBJECT

public:
    explicit ComparedModel(QObject* parent);

    void showFields(const std::vector<ComparedField>& fields, const Dialect& dialect);
    // Those that load.
    int recordCount() const;
    int differingCount() const;
    // Without a column, that of the first difference.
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

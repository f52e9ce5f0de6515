#pragma once

#include "widgets/columns/column_card.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rowmend {

// Whether a column is loaded, under which name, and which type its values are checked against.
class LoadCard : public ColumnCard {
    Q_OBJECT

public:
    explicit LoadCard(ColumnsSession& session);

private:
    void refresh() override;
    void offerTableColumns();
    void showChoice(const ColumnChoice& choice);
    void chooseBase();
    void choose();

    ColumnChoice m_shown;
    QStringList m_offered;
    QCheckBox* m_loads;
    QFormLayout* m_form;
    QComboBox* m_name;
    QComboBox* m_base;
    QLineEdit* m_size;
    QLineEdit* m_scale;
    QCheckBox* m_required;
    QLabel* m_inTable;
};

} // namespace rowmend

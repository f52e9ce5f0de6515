#include "widgets/columns/column_cards.h"

#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/delivery.h"
#include "widgets/columns/column_messages.h"

#include <QRegularExpressionValidator>

namespace rowmend {

LoadCard::LoadCard(ColumnsSession& session)
    : ColumnCard(session), m_loads(named(new QCheckBox(tr("&Load this column")), "loadColumn")),
      m_form(formIn(nullptr)), m_name(named(new QComboBox, "loadAs")),
      m_base(named(new QComboBox, "columnType")), m_size(named(new QLineEdit, "typeSize")),
      m_scale(named(new QLineEdit, "typeScale")),
      m_required(named(new QCheckBox(tr("Re&quired: never empty")), "required")),
      m_inTable(named(paragraph("caption"), "inTable"))
{
    m_title->setText(tr("How it loads"));
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setCompleter(nullptr);
    m_name->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setToolTip(tr("Type a new name, or choose a column of the table"));
    for (int base = 0; base <= static_cast<int>(ColumnType::Base::Timestamp); ++base)
        m_base->addItem(ColumnMessages::baseTitle(static_cast<ColumnType::Base>(base)));
    for (QLineEdit* number : {m_size, m_scale}) {
        number->setValidator(
            new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,9}")), number));
        number->setPlaceholderText(tr("Any"));
        connect(number, &QLineEdit::editingFinished, this, &LoadCard::choose);
    }
    m_form->setVerticalSpacing(5);
    m_form->addRow(m_loads);
    addField(*m_form, tr("&Name"), m_name);
    addField(*m_form, tr("T&ype"), m_base);
    addField(*m_form, tr("Len&gth"), m_size);
    addField(*m_form, tr("&Decimals"), m_scale);
    m_form->addRow(m_required);
    m_body->addLayout(m_form);
    m_body->addStretch();
    m_body->addWidget(m_inTable);

    for (const QCheckBox* box : {m_loads, m_required})
        connect(box, &QCheckBox::clicked, this, &LoadCard::choose);
    connect(m_name, &QComboBox::activated, this, &LoadCard::choose);
    connect(m_name->lineEdit(), &QLineEdit::editingFinished, this, &LoadCard::choose);
    connect(m_base, &QComboBox::activated, this, &LoadCard::chooseBase);
}

void LoadCard::refresh()
{
    setEnabled(m_session.canChoose());
    offerTableColumns();
    // Statistics that arrive must not overwrite what the user is typing.
    if (const ColumnChoice& choice = m_session.choiceOf(m_column); isNewColumn() || choice != m_shown)
        showChoice(choice);
    const LoadColumn* load = m_session.loadOf(m_column);
    if (load == nullptr || m_session.target()->columns.empty())
        m_inTable->setText(m_shown.leftOut ? QString() : tr("A type is a check. Values load as they came."));
    else if (load->tableType)
        m_inTable->setText(tr("In the table: %1").arg(ColumnMessages::typeTitle(*load->tableType)));
    else
        m_inTable->setText(
            tr("The table has no such column. Choose one that it has, or leave this one out."));
}

void LoadCard::offerTableColumns()
{
    QStringList names;
    for (const TableColumn& column :
         m_session.target() ? m_session.target()->columns : std::vector<TableColumn>()) {
        if (std::ranges::count(provenanceColumns, column.name) == 0)
            names += toQt(column.name);
    }
    if (std::exchange(m_offered, names) == names)
        return;
    const QString typed = m_name->currentText();
    m_name->clear();
    m_name->addItems(names);
    m_name->setCurrentIndex(m_name->findText(typed));
    m_name->setEditText(typed);
}

void LoadCard::showChoice(const ColumnChoice& choice)
{
    m_shown = choice;
    const ColumnType type = choice.type.value_or(ColumnType());
    const bool isDecimal = type.base == ColumnType::Base::Decimal;
    const QString name = toQt(choice.loadAs.empty() ? m_session.keys()[m_column] : choice.loadAs);
    m_loads->setChecked(!choice.leftOut);
    m_name->setCurrentIndex(m_name->findText(name));
    m_name->setEditText(name);
    m_base->setCurrentIndex(static_cast<int>(type.base));
    m_size->setText(type.size > 0 ? QString::number(type.size) : QString());
    m_scale->setText(type.size > 0 ? QString::number(type.scale) : QString());
    m_required->setChecked(type.required);
    qobject_cast<QLabel*>(m_form->labelForField(m_size))->setText(isDecimal ? tr("Di&gits") : tr("Len&gth"));
    m_size->setAccessibleName(isDecimal ? tr("Digits") : tr("Length"));
    m_form->setRowVisible(m_size, isDecimal || type.base == ColumnType::Base::Text);
    m_form->setRowVisible(m_scale, isDecimal);
    for (QWidget* control : QWidgetList{m_name, m_base, m_size, m_scale, m_required})
        control->setEnabled(!choice.leftOut);
}

void LoadCard::chooseBase()
{
    if (static_cast<int>(m_shown.type.value_or(ColumnType()).base) == m_base->currentIndex())
        return;
    m_size->clear();
    m_scale->clear();
    choose();
}

void LoadCard::choose()
{
    constexpr int usualDigits = 18;
    if (m_column >= m_session.keys().size())
        return;
    ColumnType type{.base = static_cast<ColumnType::Base>(m_base->currentIndex()),
                    .size = m_size->text().toInt(),
                    .required = m_required->isChecked()};
    if (type.base == ColumnType::Base::Decimal) {
        if (m_scale->isModified() && !m_scale->text().isEmpty() && type.size == 0)
            type.size = usualDigits;
        type.scale = std::min(m_scale->text().toInt(), type.size);
    }
    const std::string& key = m_session.keys()[m_column];
    const QString typed = m_name->currentText();
    const std::string name = typed == toQt(key) ? std::string() : typed.trimmed().toStdString();
    const ColumnChoice choice{type.takesAnything() ? std::nullopt : std::optional(type),
                              name == key ? std::string() : name, !m_loads->isChecked()};
    showChoice(choice);
    m_session.choose(m_column, choice);
}

} // namespace rowmend

#include "widgets/columns/column_cards.h"

#include "engine/base/qt/qt_text.h"
#include "widgets/columns/column_messages.h"
#include "widgets/columns/rules_dialog.h"

#include <QRegularExpressionValidator>

namespace rowmend {
namespace {

using Base = ColumnType::Base;

bool takesPattern(Base base)
{
    return base == Base::Date || base == Base::Time || base == Base::Timestamp;
}

QStringList usualPatterns(Base base)
{
    if (base == Base::Time)
        return QStringLiteral("HH:mm;HH:mm:ss;hh:mm a").split(u';');
    if (base == Base::Timestamp)
        return QStringLiteral("dd.MM.yyyy HH:mm;dd/MM/yyyy HH:mm;MM/dd/yyyy hh:mm a;excel;excel1904")
            .split(u';');
    return QStringLiteral("dd.MM.yyyy;dd/MM/yyyy;MM/dd/yyyy;yyyyMMdd;yyMMdd;excel;excel1904").split(u';');
}

} // namespace

LoadCard::LoadCard(ColumnsSession& session)
    : ColumnCard(session), m_loads(named(new QCheckBox(tr("&Load this column")), "loadColumn")),
      m_isKey(named(new QCheckBox(tr("Part of the k&ey")), "partOfKey")), m_form(formIn(nullptr)),
      m_name(named(new QComboBox, "loadAs")), m_base(named(new QComboBox, "columnType")),
      m_size(named(new QLineEdit, "typeSize")), m_scale(named(new QLineEdit, "typeScale")),
      m_pattern(named(new QComboBox, "dateFormat")), m_decimalMark(named(new QComboBox, "decimalMark")),
      m_required(named(new QCheckBox(tr("Re&quired")), "required")), m_rules(pushButton("editRules")),
      m_remark(named(paragraph("caption"), "inTable"))
{
    m_title->setText(tr("How it loads"));
    for (QComboBox* box : {m_name, m_pattern}) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
    }
    for (QComboBox* box : {m_name, m_base, m_pattern, m_decimalMark})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setToolTip(tr("Type a new name, or choose a column of the table"));
    m_pattern->lineEdit()->setPlaceholderText(tr("As found in each file"));
    m_pattern->setToolTip(
        tr("d is the day, M the month, y the year, H the hour and m the minute. Put ; between formats."));
    m_decimalMark->addItem(tr("As found in each file"), 0);
    m_decimalMark->addItem(tr("Decimal point: 1,234.56"), int{'.'});
    m_decimalMark->addItem(tr("Decimal comma: 1.234,56"), int{','});
    m_required->setToolTip(tr("Reject a record in which this column is empty"));
    m_base->addItem(tr("Not set"));
    for (int base = 0; base <= static_cast<int>(Base::Timestamp); ++base)
        m_base->addItem(ColumnMessages::baseTitle(static_cast<Base>(base)), base);
    m_size->setAccessibleName(tr("Length"));
    m_scale->setAccessibleName(tr("Decimals"));
    m_scale->setPlaceholderText(tr("Decimals"));
    m_scale->setToolTip(tr("Digits after the decimal point"));
    for (QLineEdit* number : {m_size, m_scale}) {
        number->setValidator(
            new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,9}")), number));
        number->setFixedWidth(3 * fontMetrics().height());
        connect(number, &QLineEdit::editingFinished, this, &LoadCard::choose);
    }
    layOut();

    for (const QCheckBox* box : {m_loads, m_required})
        connect(box, &QCheckBox::clicked, this, &LoadCard::choose);
    for (const QComboBox* box : {m_name, m_pattern, m_decimalMark})
        connect(box, &QComboBox::activated, this, &LoadCard::choose);
    for (const QComboBox* box : {m_name, m_pattern})
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &LoadCard::choose);
    connect(m_base, &QComboBox::activated, this, &LoadCard::chooseBase);
    connect(m_isKey, &QCheckBox::clicked, this, [this](bool isKey) { m_session.chooseKey(m_column, isKey); });
    connect(m_rules, &QPushButton::clicked, this, &LoadCard::openRules);
}

void LoadCard::layOut()
{
    m_form->setVerticalSpacing(5);
    m_form->addRow(sideBySide({m_loads, m_isKey}));
    addField(*m_form, tr("&Name"), m_name);
    addField(*m_form, tr("T&ype"), sideBySide({m_base, m_size, m_scale}));
    m_base->setAccessibleName(tr("Type"));
    addField(*m_form, tr("For&mat"), m_pattern);
    addField(*m_form, tr("For&mat"), m_decimalMark);
    m_form->addRow(sideBySide({m_required, m_rules}));
    m_body->addLayout(m_form);
    m_body->addStretch();
    m_body->addWidget(m_remark);
}

void LoadCard::refresh()
{
    setEnabled(m_session.canChoose());
    offerTableColumns();
    m_isKey->setChecked(m_session.isKey(m_column));
    // Without a key of the file's own, the table's would still apply.
    const bool isFixed = m_isKey->isChecked() && m_session.hasKeyOfTable() && m_session.key().size() == 1;
    m_isKey->setEnabled(!isFixed && !m_session.choiceOf(m_column).leftOut);
    m_isKey->setToolTip(isFixed ? tr("The table was loaded by this key, and keeps it") : QString());
    // Statistics that arrive must not overwrite what the user is typing.
    if (const ColumnChoice& choice = m_session.choiceOf(m_column); isNewColumn() || choice != m_shown)
        showChoice(choice);
    showBadge(m_remark, {tableRemark()});
}

QString LoadCard::tableRemark() const
{
    const LoadColumn* load = m_session.loadOf(m_column);
    if (load == nullptr || m_session.target()->columns.empty())
        return {};
    if (load->staysText)
        return tr("The table’s column is text, so values are not converted.");
    if (load->tableType)
        return tr("In the table: %1").arg(ColumnMessages::typeTitle(*load->tableType));
    return m_session.addsColumns() ? tr("The push adds this column to the table.")
                                   : tr("The table has no such column.");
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
    const bool isDecimal = type.base == Base::Decimal;
    const QString name = toQt(choice.loadAs.empty() ? m_session.keys()[m_column] : choice.loadAs);
    m_loads->setChecked(!choice.leftOut);
    m_name->setCurrentIndex(m_name->findText(name));
    m_name->setEditText(name);
    m_base->setCurrentIndex(choice.type ? m_base->findData(static_cast<int>(type.base)) : 0);
    m_size->setText(type.size > 0 ? QString::number(type.size) : QString());
    m_size->setPlaceholderText(isDecimal ? tr("Digits") : tr("Length"));
    m_size->setAccessibleName(m_size->placeholderText());
    m_size->setToolTip(isDecimal ? tr("Digits in all") : tr("The greatest number of characters"));
    m_size->setFixedWidth((isDecimal ? 3 : 5) * fontMetrics().height());
    m_size->setVisible(isDecimal || type.base == Base::Text);
    m_scale->setText(type.size > 0 ? QString::number(type.scale) : QString());
    m_scale->setVisible(isDecimal);
    m_pattern->clear();
    m_pattern->addItems(usualPatterns(type.base));
    m_pattern->setCurrentIndex(-1);
    m_pattern->setEditText(toQt(choice.format.patterns()).join(u"; "));
    m_form->setRowVisible(m_pattern, takesPattern(type.base));
    m_decimalMark->setCurrentIndex(m_decimalMark->findData(int{choice.format.decimalMark}));
    m_form->setRowVisible(m_decimalMark, type.isNumber());
    m_required->setChecked(choice.rules.isRequired);
    const bool hasRules =
        choice.rules.limitsValues() || choice.format.nullWords || !choice.format.replacements.empty();
    m_rules->setText(hasRules ? tr("Change the r&ules…") : tr("Add r&ules…"));
    for (QWidget* control :
         QWidgetList{m_name, m_base, m_size, m_scale, m_pattern, m_decimalMark, m_required, m_rules})
        control->setEnabled(!choice.leftOut);
}

std::optional<ColumnType> LoadCard::typeShown() const
{
    constexpr int usualDigits = 18;
    ColumnType type{.base = static_cast<Base>(m_base->currentData().toInt()), .size = m_size->text().toInt()};
    if (type.base == Base::Decimal) {
        if (m_scale->isModified() && !m_scale->text().isEmpty() && type.size == 0)
            type.size = usualDigits;
        type.scale = std::min(m_scale->text().toInt(), type.size);
    }
    return m_base->currentIndex() == 0 && type.size == 0 ? std::nullopt : std::optional(type);
}

// A format belongs to its type. Choosing a type here also asks for the conversion, which `trims` turns on.
void LoadCard::chooseBase()
{
    if (m_base->currentData() == (m_shown.type ? QVariant(static_cast<int>(m_shown.type->base)) : QVariant()))
        return;
    m_size->clear();
    m_scale->clear();
    ColumnChoice choice = m_shown;
    choice.type = typeShown();
    choice.format = {.nullWords = choice.format.nullWords, .replacements = choice.format.replacements};
    if (choice.type && choice.type->base != Base::Text)
        choice.format.trims = true;
    showChoice(choice);
    m_session.choose(m_column, choice);
}

void LoadCard::choose()
{
    if (m_column >= m_session.keys().size())
        return;
    ColumnChoice choice = m_shown;
    choice.format.dateFormats.clear();
    for (const QString& pattern : m_pattern->currentText().split(u';', Qt::SkipEmptyParts)) {
        const auto format = DateFormat::parse(pattern.trimmed().toStdString());
        if (!format) {
            showBadge(m_remark, {tr("“%1” is not a format. Write it like dd.MM.yyyy.").arg(pattern.trimmed()),
                                 Tone::Bad});
            return;
        }
        choice.format.dateFormats.push_back(*format);
    }
    if (const auto mark = static_cast<char>(m_decimalMark->currentData().toInt());
        std::exchange(choice.format.decimalMark, mark) != mark)
        choice.format.groupMark.reset();
    const std::string& key = m_session.keys()[m_column];
    const QString typed = m_name->currentText();
    const std::string name = typed == toQt(key) ? key : typed.trimmed().toStdString();
    choice.type = typeShown();
    choice.loadAs = name == key ? std::string() : name;
    choice.leftOut = !m_loads->isChecked();
    choice.rules.isRequired = m_required->isChecked();
    showChoice(choice);
    m_session.choose(m_column, choice);
}

void LoadCard::openRules()
{
    auto* dialog = new RulesDialog(oneLineOf(m_session.keys()[m_column]), m_shown, window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, column = m_column] { m_session.choose(column, dialog->choice()); });
    connect(&m_session, &ColumnsSession::aboutToRestart, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace rowmend

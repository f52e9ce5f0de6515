#include "widgets/columns/rules_dialog.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {
namespace {

constexpr QStringView arrow = u"->";

QPlainTextEdit* listEdit(const char* name, const QString& hint, const std::vector<std::string>& lines)
{
    auto* edit = named(new QPlainTextEdit(toQt(lines).join(u'\n')), name);
    edit->setPlaceholderText(hint);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight((3 * edit->fontMetrics().lineSpacing()) + 16);
    return edit;
}

std::vector<std::string> linesIn(const QPlainTextEdit& edit)
{
    std::vector<std::string> lines;
    for (const QString& line : edit.toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    return lines;
}

std::vector<std::string> replacementLines(const ValueFormat& format)
{
    std::vector<std::string> lines;
    lines.reserve(format.replacements.size());
    for (const auto& [from, to] : format.replacements)
        lines.push_back(QStringList{toQt(from), arrow.toString(), toQt(to)}.join(u' ').toStdString());
    return lines;
}

} // namespace

RulesDialog::RulesDialog(const QString& column, ColumnChoice choice, QWidget* parent)
    : FormDialog("rulesDialog", tr("Rules and replacements"), parent), m_choice(std::move(choice)),
      m_unique(named(new QCheckBox(tr("&Unique: no value comes twice in a file")), "ruleUnique")),
      m_oneOf(listEdit("ruleOneOf", tr("Any value. Or the allowed ones, one on each line"),
                       m_choice.rules.oneOf)),
      m_nullWords(listEdit("nullWords", tr("One on each line. Leave empty to detect them (not in text)"),
                           m_choice.format.nullWords.value_or(std::vector<std::string>()))),
      m_replacements(listEdit("replacements", tr("One on each line, such as: Mueller GmbH -> Müller GmbH"),
                              replacementLines(m_choice.format))),
      m_apply(pushButton("applyRules", tr("Apply")))
{
    QFormLayout* form = formIn(nullptr);
    m_min = addTextField(*form, "ruleMin", tr("At &least"), tr("Such as -1000.5 or 2026-01-01"));
    m_max = addTextField(*form, "ruleMax", tr("At &most"));
    m_pattern =
        addTextField(*form, "rulePattern", tr("&Pattern"), tr("A regular expression, such as RE-\\d{5}"));
    addField(*form, tr("&One of"), m_oneOf);
    form->addRow(QString(), m_unique);
    addField(*form, tr("&Words for missing"), m_nullWords);
    addField(*form, tr("&Replace"), m_replacements);
    form->addRow(paragraph(
        "muted",
        tr("Values are replaced and converted first. A record that then breaks a rule is rejected.")));
    layOut(tr("Rules for %1").arg(column), form, {rejectButton("cancelRules", tr("Cancel")), m_apply}, 0,
           {38, 32});
    m_unique->setChecked(m_choice.rules.isUnique);
    m_min->setText(toQt(m_choice.rules.min));
    m_max->setText(toQt(m_choice.rules.max));
    m_pattern->setText(toQt(m_choice.rules.pattern));

    for (const QLineEdit* edit : {m_min, m_max, m_pattern})
        connect(edit, &QLineEdit::textChanged, this, &RulesDialog::refresh);
    connect(m_replacements, &QPlainTextEdit::textChanged, this, &RulesDialog::refresh);
    connect(m_apply, &QPushButton::clicked, this, &RulesDialog::accept);
    refresh();
    m_min->setFocus();
}

// A list that was not edited stays as it is, since a recipe can hold values that no line can.
ColumnChoice RulesDialog::choice() const
{
    ColumnChoice choice = m_choice;
    choice.rules.min = m_min->text().trimmed().toStdString();
    choice.rules.max = m_max->text().trimmed().toStdString();
    choice.rules.pattern = m_pattern->text().toStdString();
    choice.rules.isUnique = m_unique->isChecked();
    if (m_oneOf->document()->isModified())
        choice.rules.oneOf = linesIn(*m_oneOf);
    if (const std::vector<std::string> words = linesIn(*m_nullWords); m_nullWords->document()->isModified())
        choice.format.nullWords = words.empty() ? std::nullopt : std::optional(words);
    if (!m_replacements->document()->isModified())
        return choice;
    choice.format.replacements.clear();
    for (const QString& line : toQt(linesIn(*m_replacements)))
        choice.format.replacements[line.section(arrow.toString(), 0, 0).trimmed().toStdString()] =
            line.section(arrow.toString(), 1).trimmed().toStdString();
    return choice;
}

QString RulesDialog::problem() const
{
    const ColumnRules rules = choice().rules;
    if (std::ranges::any_of(std::array{rules.min, rules.max}, [](const std::string& bound) {
            return !bound.empty() && !ColumnRules::isBound(bound);
        }))
        return tr("Write a limit as a number with a decimal point, or as a date like 2026-01-31.");
    if (!ColumnRules::isPattern(rules.pattern))
        return tr("The pattern is not a regular expression. Check its brackets.");
    if (std::ranges::any_of(toQt(linesIn(*m_replacements)),
                            [](const QString& line) { return line.indexOf(arrow) < 1; }))
        return tr("Write each replacement as the old value, then ->, then the new one.");
    return {};
}

void RulesDialog::refresh()
{
    showBadge(m_message, {problem(), Tone::Bad});
    m_apply->setEnabled(problem().isEmpty());
}

} // namespace rowmend

#include "widgets/recipes/recipe_dialog.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/recipe_job.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/errors.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/forms/push_choices.h"
#include "widgets/forms/schedule_picker.h"

#include <QRegularExpressionValidator>
#include <QScrollBar>

namespace rowmend {
namespace {

enum class LimitKind : std::uint8_t { Percent, Records, StopAll, Never };

} // namespace

RecipeDialog::RecipeDialog(OpenedFile file, Workspace workspace, QWidget* parent)
    : FormDialog("recipeDialog", tr("Save as recipe"), parent), m_file(std::move(file)),
      m_workspace(std::move(workspace)), m_proposed(recipeFrom(m_file)),
      m_name(named(new QLineEdit(m_proposed.name), "recipeName")),
      m_patterns(named(new QLineEdit(m_proposed.filePatterns.join(u"; ")), "recipePatterns")),
      m_byHeader(named(new QCheckBox(tr("Also any file with this &header")), "matchHeader")),
      m_destination(new DestinationChoice("recipeDestination", m_workspace, m_proposed.push.destination)),
      m_table(named(new QLineEdit(m_proposed.push.table), "recipeTable")),
      m_limitKind(named(new QComboBox, "limitKind")), m_limitAmount(named(new QLineEdit, "limitAmount")),
      m_mode(PushChoices::modeBox(*m_proposed.push.mode)),
      m_resent(PushChoices::resentBox(m_proposed.push.resent, tr("Wait for a choice"))),
      m_due(new SchedulePicker("recipeDue", tr("At no set time"), toQt(m_proposed.expected.timing()),
                               SchedulePicker::Gap::Offered)),
      m_size(named(new QLineEdit(m_proposed.expected.sizeWithin > 0
                                     ? QString::number(m_proposed.expected.sizeWithin)
                                     : QString()),
                   "recipeSize")),
      m_accepts(checkList("standingChoices")), m_toml(codeView("recipeToml", tr("The recipe as TOML"))),
      m_save(pushButton("saveRecipeNow"))
{
    m_patterns->setToolTip(tr("* stands for any text and ? for one character. Put ; between patterns."));
    m_byHeader->setChecked(m_proposed.matchesHeader);
    m_byHeader->setEnabled(m_file.review.dialect().headerLine != 0);
    fillErrorLimit();
    fillStandingChoices();
    QPushButton* cancel = rejectButton("cancelRecipe", tr("Cancel"));
    layOut(tr("Treat the next file like this one"), makeBody(), {cancel, m_save}, 0, {62, 39});

    for (const QLineEdit* edit : {m_name, m_patterns, m_table, m_limitAmount, m_size})
        connect(edit, &QLineEdit::textChanged, this, &RecipeDialog::refresh);
    for (const QComboBox* box : {m_limitKind, m_mode, m_resent})
        connect(box, &QComboBox::currentIndexChanged, this, &RecipeDialog::refresh);
    connect(m_destination, &DestinationChoice::changed, this, &RecipeDialog::refresh);
    connect(m_due, &SchedulePicker::changed, this, &RecipeDialog::refresh);
    connect(m_byHeader, &QCheckBox::toggled, this, &RecipeDialog::refresh);
    connect(m_accepts, &QListWidget::itemChanged, this, &RecipeDialog::refresh);
    connect(m_save, &QPushButton::clicked, this, &RecipeDialog::save);
    connect(&m_writer, &JobRunner::failed, this, [this](const QString& why) {
        refresh();
        showBadge(m_message, {why, Tone::Bad});
    });
    refresh();
    m_name->selectAll();
    m_name->setFocus();
}

QLayout* RecipeDialog::makeBody()
{
    auto* fields = new QWidget;
    QFormLayout* form = formIn(fields);
    addField(*form, tr("&Name"), m_name);
    addField(*form, tr("&Files named"), m_patterns);
    form->addRow(QString(), m_byHeader);
    addField(*form, tr("&Destination"), m_destination);
    addField(*form, tr("&Table"), m_table);
    addField(*form, tr("&Mode"), m_mode);
    addField(*form, tr("Same name a&gain"), m_resent);
    addField(*form, tr("&Error limit"), sideBySide({m_limitKind, m_limitAmount}));
    m_due->setToolTip(tr("A watch raises an alert if the feed’s file has not come by then"));
    m_size->setPlaceholderText(tr("any"));
    m_size->setFixedWidth(4 * fontMetrics().height());
    m_size->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("([1-9][0-9]{0,4})?")), this));
    addField(*form, tr("Fi&les are due"), m_due);
    addField(*form, tr("Alert on si&ze"),
             sideBySide({m_size, paragraph("muted", tr("% more or fewer records than usual"))}));
    addField(*form, tr("Always &accept"), m_accepts);
    form->setRowVisible(m_accepts, m_accepts->count() > 0);
    form->addRow(paragraph(
        "muted", tr("The recipe also keeps how this file is read, its columns, their types, rules and names, "
                    "and the key. "
                    "Suggestions that you accept all at once in Review become its standing choices.")));
    QHBoxLayout* body = rowIn(nullptr, {}, 20);
    body->addWidget(fields, 3);
    body->addWidget(m_toml, 2);
    return body;
}

void RecipeDialog::fillErrorLimit()
{
    const ErrorPolicy& policy = *m_proposed.push.onError;
    LimitKind kind = policy.limit == ErrorPolicy::Limit::Percent ? LimitKind::Percent : LimitKind::Records;
    if (policy.stopsLaterFiles || policy.limit == ErrorPolicy::Limit::None)
        kind = policy.stopsLaterFiles ? LimitKind::StopAll : LimitKind::Never;
    offer(*m_limitKind, tr("Refuse above this percentage"), LimitKind::Percent, kind);
    offer(*m_limitKind, tr("Refuse from this many records"), LimitKind::Records, kind);
    offer(*m_limitKind, tr("Any error stops all files"), LimitKind::StopAll, kind);
    offer(*m_limitKind, tr("Never refuse a file"), LimitKind::Never, kind);
    m_limitKind->setToolTip(tr("Records that are held back or rejected count as errors"));
    m_limitAmount->setText(QLocale().toString(policy.amount, 'f', QLocale::FloatingPointShortest));
    m_limitAmount->setAccessibleName(tr("Amount of the error limit"));
    m_limitAmount->setFixedWidth(4 * fontMetrics().height());
}

void RecipeDialog::fillStandingChoices()
{
    for (const StandingChoice& choice : m_proposed.accepts) {
        //: A kind of damage and a column: "Extra delimiters in comments".
        const QString title = choice.column.empty()
                                  ? kindTitle(choice.kind)
                                  : tr("%1 in %2").arg(kindTitle(choice.kind), oneLineOf(choice.column));
        (new QListWidgetItem(title, m_accepts))->setCheckState(Qt::Checked);
    }
    m_accepts->setMaximumHeight(5 * fontMetrics().height());
}

std::optional<ErrorPolicy> RecipeDialog::errorLimit() const
{
    const auto kind = chosenIn<LimitKind>(*m_limitKind);
    if (kind >= LimitKind::StopAll)
        return ErrorPolicy::parse(kind == LimitKind::Never ? "continue" : "abort_statement");
    bool isNumber = false;
    const ErrorPolicy typed{kind == LimitKind::Percent ? ErrorPolicy::Limit::Percent
                                                       : ErrorPolicy::Limit::Records,
                            QLocale().toDouble(m_limitAmount->text(), &isNumber)};
    return isNumber ? ErrorPolicy::parse(typed.words()) : std::nullopt;
}

Recipe RecipeDialog::recipe() const
{
    Recipe recipe = m_proposed;
    recipe.name = m_name->text().trimmed();
    recipe.filePatterns.clear();
    for (const QString& pattern : m_patterns->text().split(u';')) {
        if (!pattern.trimmed().isEmpty())
            recipe.filePatterns += pattern.trimmed();
    }
    recipe.matchesHeader = m_byHeader->isChecked();
    recipe.push.destination = m_destination->chosen();
    recipe.push.table = m_table->text().trimmed();
    recipe.push.onError = errorLimit();
    recipe.push.mode = chosenIn<LoadMode>(*m_mode);
    recipe.push.resent = chosenIn<Resent>(*m_resent);
    recipe.expected.sizeWithin = m_size->text().toInt();
    // A hand-edited recipe may have both a gap and deadlines, and keeps them until this field is changed.
    if (m_due->isModified())
        recipe.expected.setTiming(m_due->words().value_or(QString()).toStdString());
    for (int row = m_accepts->count() - 1; row >= 0; --row) {
        if (m_accepts->item(row)->checkState() != Qt::Checked)
            recipe.accepts.erase(recipe.accepts.begin() + row);
    }
    return recipe;
}

void RecipeDialog::refresh()
{
    const Recipe now = recipe();
    const int scrolled = m_toml->verticalScrollBar()->value();
    m_toml->setPlainText(toQt(recipeToml(now)));
    m_toml->verticalScrollBar()->setValue(scrolled);
    m_limitAmount->setEnabled(chosenIn<LimitKind>(*m_limitKind) < LimitKind::StopAll);

    Badge remark{.tone = Tone::Bad};
    if (!isLegalRecipeName(now.name))
        remark.text = failureText(Error(WorkspaceError::BadRecipeName, now.name.toStdString()));
    else if (!isLegalTableName(now.push.table.toStdString()))
        remark.text = failureText(Error(WarehouseError::BadTableName, now.push.table.toStdString()));
    else if (now.push.mode == LoadMode::Merge && now.push.key.empty())
        remark.text = failureText(Error(DeliveryError::MergeNeedsKey));
    else if (!now.push.onError)
        remark.text = tr(
            "Give the error limit as a percentage from 0 to 100, or as a whole number of records from 1 on.");
    else if (!m_due->words())
        remark.text = m_due->remark();
    m_save->setEnabled(remark.text.isEmpty() && !m_writer.isBusy());
    m_save->setText(now.name == m_nameToReplace && m_save->isEnabled() ? tr("Replace recipe")
                                                                       : tr("Save recipe"));
    if (m_save->isEnabled() && now.name == m_nameToReplace)
        remark = {tr("There is already a recipe “%1”. Replace it, or choose another name.").arg(now.name),
                  Tone::Warning};
    else if (m_save->isEnabled() && now.filePatterns.isEmpty() && !now.matchesHeader)
        remark = {tr("With no file name and no header to go by, no file will pick this recipe up by itself."),
                  Tone::Warning};
    showBadge(m_message, remark);
}

void RecipeDialog::save()
{
    const Recipe chosen = recipe();
    m_save->setFocus();
    m_writer.start(
        [file = m_file, chosen, workspace = m_workspace,
         mayReplace = chosen.name == m_nameToReplace](const Control&) {
            const bool goesAhead = mayReplace || !recipeNames(workspace).contains(chosen.name);
            if (goesAhead)
                adoptRecipe(file, chosen, workspace);
            return goesAhead;
        },
        [this, chosen](bool wasSaved) {
            if (wasSaved) {
                emit saved(chosen, chosen.accepts != m_proposed.accepts);
                accept();
            } else {
                m_nameToReplace = chosen.name;
                refresh();
            }
        });
}

} // namespace rowmend

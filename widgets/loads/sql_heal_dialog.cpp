#include "widgets/loads/loads_dialogs.h"

#include "engine/jobs/messages/file_messages.h"
#include "engine/workspace/recipe_store.h"
#include "widgets/common/marks.h"

#include <QFileDialog>

namespace rowmend {

SqlHealDialog::SqlHealDialog(const TableRef& place, const Workspace& workspace, QWidget* parent)
    : LoadsDialog("sqlHealDialog", tr("Heal in the warehouse"), place, workspace, parent),
      m_fields(new QWidget), m_recipe(named(new QComboBox, "healRecipe")),
      m_source(
          lineEdit("healSource", tr("Snowflake: @stage/path/file. PostgreSQL: a file, or s3://bucket/file"))),
      m_table(lineEdit("healTable", tr("The recipe’s"))),
      m_sql(codeView("healSql", tr("The SQL that will be run"))), m_proceed(pushButton("healProceed"))
{
    auto* choose = pushButton("chooseHealSource", tr("Choose…"));
    m_sql->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_sql->setPlaceholderText(tr("The SQL is shown here before any of it runs."));
    QFormLayout* form = formIn(m_fields);
    addField(*form, tr("&Recipe"), m_recipe);
    addField(*form, tr("&Source"), sideBySide({m_source, choose}));
    addField(*form, tr("&Table"), m_table);
    QVBoxLayout* content = columnIn(nullptr, {}, 10);
    content->addWidget(paragraph(
        "muted", tr("For files too large for a desktop, on Snowflake and PostgreSQL. SQL drops repeated "
                    "headers and joins "
                    "split records. Lines that it cannot be sure of join the table’s rejected rows.")));
    content->addWidget(m_fields);
    content->addWidget(m_sql, 1);
    layOutAround(tr("Heal a file in %1").arg(place.destination), content, m_proceed, {60, 38});

    connect(choose, &QPushButton::clicked, this, &SqlHealDialog::browse);
    connect(m_recipe, &QComboBox::currentIndexChanged, this, &SqlHealDialog::forgetSql);
    for (const QLineEdit* edit : {m_source, m_table})
        connect(edit, &QLineEdit::textChanged, this, &SqlHealDialog::forgetSql);
    connect(m_proceed, &QPushButton::clicked, this, &SqlHealDialog::proceed);
    connect(m_status, &JobStatus::busyChanged, this, &SqlHealDialog::refresh);
    m_status->start(
        {}, [workspace](const Control&) { return recipeNames(workspace); },
        [this](const QStringList& names) {
            m_recipe->addItems(names);
            if (names.isEmpty())
                m_status->say({tr("The SQL is made from a recipe, and there is none yet. Open a sample of "
                                  "the feed, and choose Save as recipe."),
                               Tone::Warning});
            m_recipe->setFocus();
        });
}

SqlHealRequest SqlHealDialog::request() const
{
    return {m_recipe->currentText(),
            m_source->text().trimmed(),
            {.destination = m_place.destination, .table = m_table->text().trimmed()}};
}

void SqlHealDialog::browse()
{
    auto* dialog = new QFileDialog(this, tr("File to heal"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_source, &QLineEdit::setText);
    dialog->open();
}

// Only SQL that has been shown may be run.
void SqlHealDialog::forgetSql()
{
    m_sql->clear();
    if (m_recipe->count() > 0)
        m_status->say({});
    refresh();
}

void SqlHealDialog::proceed()
{
    const SqlHealRequest asked = request();
    m_sql->setFocus(); // A second press of Enter must not run the SQL unread.
    if (m_sql->document()->isEmpty()) {
        m_status->start(
            tr("Connecting…"),
            [asked, workspace = m_workspace](const Control& control) {
                return sqlHealScript(asked, workspace, control);
            },
            [this](const QString& sql) { m_sql->setPlainText(sql); });
        return;
    }
    m_status->start(
        tr("Healing and loading…"),
        [asked, workspace = m_workspace](const Control& control) {
            return healInWarehouse(asked, workspace, control);
        },
        [this](const Run& run) {
            m_status->say({runText(run), badgeOf(run).tone});
            if (run.delivered())
                emit healedInto(run.table);
        });
}

void SqlHealDialog::refresh()
{
    const bool hasSql = !m_sql->document()->isEmpty();
    m_fields->setEnabled(!m_status->isBusy() || m_recipe->count() == 0);
    m_proceed->setText(hasSql ? tr("Run") : tr("Show the SQL"));
    m_proceed->setAutoDefault(!hasSql);
    m_proceed->setDefault(!hasSql);
    m_proceed->setEnabled(!m_status->isBusy() && m_recipe->count() > 0 && !request().source.isEmpty());
}

} // namespace rowmend

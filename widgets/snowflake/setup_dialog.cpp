#include "widgets/snowflake/setup_dialog.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/recipe_store.h"

#include <QClipboard>

namespace rowmend {

SetupDialog::SetupDialog(Workspace workspace, QWidget* parent)
    : FormDialog("setupDialog", tr("Snowflake set-up scripts"), parent), m_workspace(std::move(workspace)),
      m_destination(named(new QComboBox, "setupDestination")), m_recipe(named(new QComboBox, "setupRecipe")),
      m_role(lineEdit("setupRole", QStringLiteral("arn:aws:iam::…:role/…"))),
      m_inbox(lineEdit("setupInbox", tr("Beside the stage"))),
      m_warehouse(lineEdit("setupWarehouse", tr("The connection’s"))),
      m_schedule(named(new QLineEdit(SetupRequest().schedule), "setupSchedule")),
      m_autoIngests(named(new QCheckBox(tr("&Auto-ingest, even with a key pair")), "setupAutoIngest")),
      m_names(checkList("setupScripts")), m_text(codeView("scriptText", tr("The chosen script"))),
      m_copy(pushButton("copyScript", tr("&Copy this one"))),
      m_save(pushButton("saveScripts", tr("&Save all…")))
{
    QPushButton* close = rejectButton("closeSetup", tr("Close"));
    layOut(tr("Set a feed up in Snowflake"), makeBody(), {m_copy, close, m_save}, 1, {72, 42});
    for (const QComboBox* box : {m_destination, m_recipe})
        connect(box, &QComboBox::currentIndexChanged, this, &SetupDialog::write);
    for (const QLineEdit* edit : {m_role, m_inbox, m_warehouse, m_schedule})
        connect(edit, &QLineEdit::textChanged, this, &SetupDialog::write);
    connect(m_autoIngests, &QCheckBox::toggled, this, &SetupDialog::write);
    connect(m_names, &QListWidget::currentRowChanged, this, [this](int row) {
        m_text->setPlainText(row < 0 ? QString() : m_scripts.scripts.at(static_cast<std::size_t>(row)).text);
    });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(m_save, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Folder for the scripts"), {},
                     [this](const QString& folder) { saveInto(folder); });
    });
    connect(&m_writer, &JobRunner::failed, this,
            [this](const QString& why) { showScripts({}, {why, Tone::Bad}); });
    showScripts({}, {});
    offerChoices();
}

QLayout* SetupDialog::makeBody()
{
    m_inbox->setToolTip(tr("Where raw files arrive for the tasks: s3://bucket/prefix/"));
    m_names->setAccessibleName(tr("Scripts, in the order in which they are used"));
    auto* left = new QWidget;
    left->setFixedWidth(22 * fontMetrics().height());
    QFormLayout* form = formIn(nullptr);
    addField(*form, tr("&Destination"), m_destination);
    addField(*form, tr("&Recipe"), m_recipe);
    addField(*form, tr("AWS r&ole"), m_role);
    addField(*form, tr("&Inbox"), m_inbox);
    addField(*form, tr("&Warehouse"), m_warehouse);
    addField(*form, tr("Sc&hedule"), m_schedule);
    form->addRow(m_autoIngests);
    QVBoxLayout* column = columnIn(left, {}, 10);
    column->addLayout(form);
    column->addWidget(m_names, 1);
    QHBoxLayout* body = rowIn(nullptr, {}, 16);
    body->addWidget(left);
    body->addWidget(m_text, 1);
    return body;
}

void SetupDialog::offerChoices()
{
    m_writer.start(
        [workspace = m_workspace](const Control&) {
            QStringList destinations;
            for (const Destination& destination : loadDestinations(workspace)) {
                if (destination.isOnSnowflake())
                    destinations += destination.name;
            }
            return std::pair(destinations, recipeNames(workspace));
        },
        [this](const std::pair<QStringList, QStringList>& names) {
            m_destination->addItems(names.first);
            m_recipe->addItems(names.second);
            if (names.first.isEmpty() || names.second.isEmpty())
                showScripts({}, {names.first.isEmpty()
                                     ? tr("First add a destination on Snowflake, under File ▸ Destinations.")
                                     : tr("First open a file of the feed, and choose Save as recipe."),
                                 Tone::Warning});
        });
}

void SetupDialog::write()
{
    if (m_destination->count() == 0 || m_recipe->count() == 0)
        return;
    const SetupRequest request{.recipe = m_recipe->currentText(),
                               .destination = m_destination->currentText(),
                               .roleArn = m_role->text().trimmed(),
                               .inbox = m_inbox->text().trimmed(),
                               .warehouse = m_warehouse->text().trimmed(),
                               .schedule = m_schedule->text(),
                               .autoIngests = m_autoIngests->isChecked()};
    m_writer.start(
        [request, workspace = m_workspace](const Control&) { return setupScripts(request, workspace); },
        [this](const SetupScripts& scripts) {
            showScripts(scripts, {scripts.notes.join(u' '), Tone::Warning});
        });
}

void SetupDialog::showScripts(const SetupScripts& scripts, const Badge& remark)
{
    const int row = std::max(0, m_names->currentRow());
    m_names->setCurrentRow(-1);
    m_names->clear();
    m_scripts = scripts;
    for (const SetupScript& script : m_scripts.scripts)
        m_names->addItem(script.name);
    m_names->setCurrentRow(std::min(row, m_names->count() - 1));
    m_copy->setEnabled(m_names->count() > 0);
    m_save->setEnabled(m_names->count() > 0);
    showBadge(m_message, remark);
}

void SetupDialog::saveInto(const QString& folder)
{
    m_writer.start([scripts = m_scripts, folder](const Control&) { saveScripts(scripts, toPath(folder)); },
                   [this, folder] { showBadge(m_message, {tr("Saved in %1.").arg(folder), Tone::Good}); });
}

} // namespace rowmend

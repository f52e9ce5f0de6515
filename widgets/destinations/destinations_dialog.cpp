#include "widgets/destinations/destinations_dialog.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/destinations_job.h"
#include "widgets/forms/job_status.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace rowmend {
namespace {

// The main window limits the dialog's size, even if its parent is a smaller dialog.
QWidget* outermostWindow(QWidget* widget)
{
    while (widget->parentWidget() != nullptr)
        widget = widget->parentWidget();
    return widget;
}

} // namespace

DestinationsDialog::DestinationsDialog(Workspace workspace, const QString& first, QWidget* parent)
    : FormDialog("destinationsDialog", tr("Destinations"), parent), m_workspace(std::move(workspace)),
      m_list(checkList("destinationList")), m_add(pushButton("addDestination", tr("&Add"))),
      m_remove(pushButton("removeDestination", tr("&Remove"))),
      m_test(pushButton("testDestination", tr("&Test connection"))),
      m_save(pushButton("saveDestinations", tr("Save"))), m_sides(new QStackedWidget), m_notice(new Notice),
      m_form(new DestinationForm), m_status(new JobStatus("destinationStatus"))
{
    QPushButton* cancel = rejectButton("cancelDestinations", tr("Cancel"));
    layOut(tr("Where files are staged and loaded"), makeBody(), {m_add, m_remove, m_test, cancel, m_save}, 3,
           {});
    resize(
        (QSize(58, 40) * fontMetrics().height()).boundedTo(outermostWindow(parent)->size() - QSize(40, 30)));

    connect(m_list, &QListWidget::currentRowChanged, this, &DestinationsDialog::showChosen);
    connect(m_form, &DestinationForm::changed, this, &DestinationsDialog::takeChange);
    connect(m_add, &QPushButton::clicked, this, &DestinationsDialog::add);
    connect(m_remove, &QPushButton::clicked, this, &DestinationsDialog::remove);
    connect(m_test, &QPushButton::clicked, this, &DestinationsDialog::test);
    connect(m_save, &QPushButton::clicked, this, &DestinationsDialog::save);
    connect(m_status, &JobStatus::busyChanged, this, &DestinationsDialog::refresh);
    connect(m_status, &JobStatus::failed, this, [this] {
        if (m_drafts.empty())
            m_notice->setMessage(
                tr("The destinations cannot be read"),
                tr("Mend %1 in a text editor. It is left as it is.").arg(m_workspace.destinationsFile()));
    });
    m_status->start(
        {}, [workspace = m_workspace](const Control&) { return loadDestinations(workspace); },
        [this, first](const std::vector<Destination>& destinations) { begin(destinations, first); });
}

QLayout* DestinationsDialog::makeBody()
{
    m_list->setAccessibleName(tr("Destinations"));
    m_list->setFixedWidth(12 * fontMetrics().height());
    m_list->setSpacing(1);
    auto* scroller = withRole(new QScrollArea, "form");
    scroller->setAccessibleName(tr("Settings of the destination"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_form);
    m_form->setAutoFillBackground(false);
    m_sides->addWidget(m_notice);
    m_sides->addWidget(scroller);
    QHBoxLayout* row = rowIn(nullptr, {}, 18);
    row->addWidget(m_list);
    row->addWidget(m_sides, 1);
    QVBoxLayout* body = columnIn(nullptr, {}, 10);
    body->addLayout(row, 1);
    body->addWidget(m_status);
    body->addWidget(paragraph("caption", tr("Saving writes destinations.toml anew, without its comments. The "
                                            "earlier one is kept as destinations.toml.bak.")));
    return body;
}

void DestinationsDialog::begin(const std::vector<Destination>& destinations, const QString& first)
{
    for (const Destination& destination : destinations) {
        m_drafts.push_back({destination, destination.usesKeychain ? destination.name : QString()});
        m_list->addItem(destination.name);
    }
    m_notice->setMessage(
        tr("The built-in destination"),
        tr("It stages in %1 and loads into the workspace’s own SQLite database. Add a destination for "
           "Snowflake, PostgreSQL, another ODBC database, S3 or a folder.")
            .arg(toQt(destinations.front().stage)));
    const auto found = std::ranges::find(destinations, first, &Destination::name);
    m_list->setCurrentRow(found == destinations.end() ? 0 : static_cast<int>(found - destinations.begin()));
    m_list->setEnabled(true);
    m_list->setFocus();
}

void DestinationsDialog::showChosen()
{
    const int row = m_list->currentRow();
    if (row > 0)
        m_form->setDraft(m_drafts.at(static_cast<std::size_t>(row)));
    m_sides->setCurrentIndex(row > 0 ? 1 : 0);
    m_status->say({});
    refresh();
}

void DestinationsDialog::takeChange()
{
    const int row = m_list->currentRow();
    if (row <= 0)
        return;
    const DestinationDraft& draft = m_drafts.at(static_cast<std::size_t>(row)) = m_form->draft();
    m_list->item(row)->setText(draft.destination.name.isEmpty() ? tr("(no name)") : draft.destination.name);
    m_isChanged = true;
    m_status->say({});
    refresh();
}

void DestinationsDialog::add()
{
    m_drafts.emplace_back();
    m_list->addItem(QString());
    m_list->setCurrentRow(m_list->count() - 1);
    takeChange();
    m_form->setFocus();
}

void DestinationsDialog::remove()
{
    const int row = m_list->currentRow();
    m_list->setCurrentRow(row - 1);
    m_drafts.erase(m_drafts.begin() + row);
    delete m_list->takeItem(row);
    m_isChanged = true;
    m_list->setFocus();
    refresh();
}

QString DestinationsDialog::errorAt(int row) const
{
    const DestinationDraft& draft = m_drafts.at(static_cast<std::size_t>(row));
    const Destination& destination = draft.destination;
    if (row == 0)
        return {};
    if (destination.name.isEmpty())
        return tr("Give the destination a name.");
    if (std::ranges::count(m_drafts, destination.name,
                           [](const DestinationDraft& each) { return each.destination.name; }) > 1)
        return tr("Two destinations are named “%1”. Rename one of them.").arg(destination.name);
    if (destination.stage.empty() && destination.load != LoadMethod::Stream)
        return tr("Give the stage’s location: the files of every push go there.");
    if (destination.usesKeychain && draft.secret.empty() && draft.storedName != destination.name)
        return tr("Type the secret that the keychain is to keep for “%1”.").arg(destination.name);
    try {
        requireValid(destination);
    } catch (const Error&) {
        return failureText();
    }
    return {};
}

void DestinationsDialog::test()
{
    const int row = m_list->currentRow();
    if (const QString error = errorAt(row); !error.isEmpty()) {
        m_status->say({error, Tone::Bad});
        return;
    }
    m_status->start(
        tr("Connecting…"),
        [draft = m_drafts.at(static_cast<std::size_t>(row)),
         workspace = m_workspace](const Control& control) {
            return testDestination(draft.destination, workspace, control,
                                   draft.secret.empty() ? std::nullopt : std::optional(draft.secret));
        },
        [this](const QString& found) { m_status->say({found, Tone::Good}); });
}

void DestinationsDialog::save()
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QString error = errorAt(row); !error.isEmpty()) {
            m_list->setCurrentRow(row);
            m_status->say({error, Tone::Bad});
            return;
        }
    }
    m_status->start(
        tr("Saving…"),
        [drafts = m_drafts, workspace = m_workspace](const Control& control) {
            std::vector<Destination> destinations;
            std::map<QString, std::string> secrets;
            for (const DestinationDraft& draft : drafts) {
                if (!draft.secret.empty())
                    secrets[draft.destination.name] = draft.secret;
                destinations.push_back(draft.destination);
            }
            saveDestinationsAndSecrets(destinations, secrets, workspace, control);
        },
        [this] { accept(); });
}

void DestinationsDialog::refresh()
{
    const bool ready = !m_drafts.empty() && !m_status->isBusy();
    for (QWidget* part : QWidgetList{m_list, m_form, m_add, m_test})
        part->setEnabled(ready);
    m_remove->setEnabled(ready && m_list->currentRow() > 0);
    m_save->setEnabled(ready && m_isChanged);
}

} // namespace rowmend

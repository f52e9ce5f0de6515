#include "widgets/push/push_actions.h"

#include "widgets/common/icons.h"
#include "widgets/push/push_dialog.h"
#include "widgets/push/push_files_dialog.h"
#include "widgets/session/review_session.h"

namespace rowmend {

PushActions::PushActions(FileList& files, FileSettingsStore& fileSettings, ReviewSession& session,
                         QWidget& window)
    : m_files(files), m_fileSettings(fileSettings), m_session(session), m_window(window)
{
    defineAction(push, "push", {}, tr("Ctrl+Return"), this, [this] { openDialogFor(m_files.selected()); });
    defineAction(pushAll, "pushAll", tr("Push all files…"), tr("Ctrl+Shift+Return"), this,
                 [this] { openDialogFor(m_files.all()); });
    push.setStatusTip(tr("See what will go to the warehouse, and send it"));
    push.setIcon(iconNamed("push"));
    connect(&files, &FileList::currentUpdated, this, &PushActions::refresh);
    connect(&files, &FileList::selectionChanged, this, &PushActions::refresh);
    refresh();
}

void PushActions::setActive(bool active)
{
    m_active = active;
    refresh();
}

void PushActions::refresh()
{
    const SharedFile& file = m_files.current();
    const Count selected = std::ssize(m_files.selected());
    push.setEnabled(m_active && file && (selected > 1 || file->finishedReview() != nullptr));
    pushAll.setEnabled(m_active && m_files.rowCount() > 1);
    if (selected > 1)
        push.setText(tr("&Push %Ln file(s)…", nullptr, pluralOf(selected)));
    else
        push.setText(file && file->settings.origins ? tr("Resta&ge…") : tr("Approve and &push…"));
}

void PushActions::openDialogFor(const std::vector<SharedFile>& files)
{
    commitTyping(m_window);
    const auto open = [this, files] {
        if (files.size() == 1) {
            openDialogFor(files.front());
            return;
        }
        auto* dialog = new PushFilesDialog(m_files, files, &m_window);
        connect(dialog, &PushFilesDialog::pushed, this, [this](const SharedFile& file, const Run& run) {
            m_files.setLastRun(file, run);
            emit pushed(run);
        });
        connect(dialog, &PushFilesDialog::ended, this, [this] { m_fileSettings.matchRecipesAgain(nullptr); });
        connect(dialog, &PushFilesDialog::tableWanted, this, &PushActions::tableWanted);
        connect(dialog, &PushFilesDialog::fileWanted, this, [this](const SharedFile& file) {
            m_files.select({file});
            emit reviewWanted();
        });
        dialog->open();
    };
    // A decision may still be being saved.
    if (m_session.review() != nullptr)
        m_session.enqueue([open](Turn) { open(); });
    else
        open();
}

void PushActions::openDialogFor(const SharedFile& file)
{
    if (file->finishedReview() == nullptr)
        return;
    if (file->waitsForAnswer()) {
        emit answerNeeded(tr("Answer this first. Nothing is pushed on a guess."));
        return;
    }
    auto* dialog =
        new PushDialog(file->name, {*file->review, file->settings}, m_files.workspace(), &m_window);
    connect(dialog, &PushDialog::pushed, this, [this, file](const Run& run) {
        m_files.setLastRun(file, run);
        emit pushed(run);
        // The push may have added the file's new columns to its recipe, or widened some.
        if (run.didLoad() && !run.recipe.isEmpty())
            m_fileSettings.matchRecipesAgain(nullptr);
    });
    connect(dialog, &PushDialog::placeChosen, this, [this, file](const TableRef& place) {
        m_fileSettings.choosePlace(file, place.destination, place.table);
    });
    connect(dialog, &PushDialog::tableWanted, this, &PushActions::tableWanted);
    connect(dialog, &PushDialog::columnsWanted, this, &PushActions::columnsWanted);
    connect(dialog, &PushDialog::auditWanted, this, &PushActions::auditWanted);
    dialog->open();
}

} // namespace rowmend

#include "widgets/push/push_files_dialog.h"

#include "widgets/destinations/destination_choice.h"
#include "widgets/forms/push_choices.h"

#include <QProgressBar>

namespace rowmend {

PushFilesDialog::PushFilesDialog(FileList& list, std::vector<SharedFile> files, QWidget* parent)
    : FormDialog("pushFilesDialog", tr("Approve and push"), parent), m_list(list), m_files(std::move(files)),
      m_outcomes(m_files.size()), m_fields(new QWidget),
      m_destination(named(new QComboBox, "filesDestination")),
      m_tableName(lineEdit("filesTable", tr("Each file’s own"))),
      m_mode(PushChoices::modeBox(LoadMode::Append)),
      m_addColumns(named(new QCheckBox(tr("Add or widen columns, so that the files fit")), "addColumnsNow")),
      m_typed(named(new QCheckBox(tr("Convert dates and numbers, so that they can be summed")), "typedNow")),
      m_table(new TextTable("fileOutcomes", tr("Files"),
                            {tr("Outcome"), tr("File"), tr("Table"), tr("Records"), tr("Details")}, {3})),
      m_details(named(paragraph("muted"), "fileDetails")), m_progress(new QProgressBar),
      m_openFile(pushButton("openFile", tr("Open in &Review"))),
      m_showTable(pushButton("showTable", tr("Show the table"))),
      m_close(rejectButton("closePush", tr("Cancel"))),
      m_approve(pushButton("approve", tr("Approve and push")))
{
    m_showTable->hide();
    layOut(tr("Push %Ln file(s)", nullptr, pluralOf(std::ssize(m_files))), makeBody(),
           {m_openFile, m_showTable, m_close, m_approve}, 1, {66, 42});
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeConnecting);
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(std::chrono::milliseconds(150));

    connect(&m_pause, &QTimer::timeout, this, &PushFilesDialog::preview);
    connect(&m_repaint, &QTimer::timeout, this, &PushFilesDialog::showRows);
    connect(&list, &FileList::dataChanged, this, &PushFilesDialog::followFiles);
    connect(m_tableName, &QLineEdit::textChanged, this, &PushFilesDialog::schedulePreview);
    for (const QCheckBox* box : {m_addColumns, m_typed})
        connect(box, &QCheckBox::toggled, this, &PushFilesDialog::schedulePreview);
    for (const QComboBox* box : {m_destination, m_mode})
        connect(box, &QComboBox::currentIndexChanged, this, &PushFilesDialog::schedulePreview);
    m_table->onRowChanged(this, &PushFilesDialog::showDetails);
    connect(m_approve, &QPushButton::clicked, this, &PushFilesDialog::approve);
    connect(m_showTable, &QPushButton::clicked, this, [this] {
        accept();
        emit tableWanted();
    });
    connect(m_openFile, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted(*m_table->chosenIn(m_files));
    });
    connect(&m_previewer, &JobRunner::failed, this,
            [this](const QString& why) { showBadge(m_message, {why, Tone::Bad}); });
    connect(&m_pusher, &JobRunner::failed, this, [this](const QString& why) { m_failure = why; });
    connect(&m_pusher, &JobRunner::becameIdle, this, &PushFilesDialog::endPush);
    m_lister.start([workspace = list.workspace()](const Control&) { return loadDestinations(workspace); },
                   [this](const std::vector<Destination>& destinations) {
                       for (const Destination& destination : destinations)
                           m_destination->addItem(destination.name, destination.name);
                       showSharedChoices();
                   });
    schedulePreview();
    preview();
}

QLayout* PushFilesDialog::makeBody()
{
    m_destination->addItem(tr("Each file’s own"), QString());
    m_destination->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_mode->insertItem(0, tr("Each file’s own"));
    m_mode->setCurrentIndex(0);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    addTitled(*row, tr("&Destination"), m_destination);
    addTitled(*row, tr("&Table"), m_tableName);
    addTitled(*row, tr("&Mode"), m_mode);
    QVBoxLayout* fields = columnIn(m_fields, {}, 8);
    fields->addLayout(row);
    addWidgets(*fields, {m_addColumns, m_typed});
    m_typed->hide();
    m_progress->setAccessibleName(tr("Progress of the push"));
    m_progress->setTextVisible(false);
    m_progress->setMaximum(static_cast<int>(m_files.size()));
    m_progress->hide();
    QVBoxLayout* body = columnIn(nullptr, {}, 8);
    body->addWidget(m_fields);
    body->addWidget(cardAround(m_table), 1);
    addWidgets(*body, {m_details, m_progress});
    return body;
}

// Where all the files agree, the fields name their choice. That changes nothing about the push.
void PushFilesDialog::showSharedChoices()
{
    const auto placeOf = [](const SharedFile& file) { return file->settings.recipe.push.destination; };
    const auto modeOf = [](const SharedFile& file) {
        return file->settings.recipe.push.mode.value_or(LoadMode::Append);
    };
    const auto agreeOn = [this](const auto& choiceOf) {
        return std::ranges::all_of(m_files, [&](const SharedFile& file) {
            return file->stage == SourceFile::Stage::Ready && choiceOf(file) == choiceOf(m_files.front());
        });
    };
    if (const QString name = placeOf(m_files.front()); agreeOn(placeOf))
        m_destination->setItemText(
            0, tr("As set: %1").arg(name.isEmpty() ? builtInDestination.toString() : name));
    if (const int index = m_mode->findData(static_cast<int>(modeOf(m_files.front()))); agreeOn(modeOf))
        m_mode->setItemText(0, tr("As set: %1").arg(m_mode->itemText(index)));
}

PushOptions PushFilesDialog::options() const
{
    return {.destination = m_destination->currentData().toString(),
            .table = m_tableName->text().trimmed(),
            .mode = m_mode->currentIndex() > 0 ? std::optional(chosenIn<LoadMode>(*m_mode)) : std::nullopt,
            .addsColumns = m_addColumns->isChecked(),
            .isTyped = m_typed->isChecked()};
}

std::vector<FileToPush> PushFilesDialog::filesToPush() const
{
    std::vector<FileToPush> files;
    for (const SharedFile& file : m_files) {
        FileToPush& added = files.emplace_back(file->path);
        if (const Review* const review = file->finishedReview())
            added.opened = {*review, file->settings};
    }
    return files;
}

void PushFilesDialog::followFiles()
{
    if (!m_hasStarted && (!std::ranges::equal(m_files, m_revisions, {}, &SourceFile::revision) ||
                          std::ranges::any_of(m_files, &SourceFile::isPending)))
        schedulePreview();
}

void PushFilesDialog::schedulePreview()
{
    ++m_previewNumber;
    m_previewer.cancel();
    m_approve->setEnabled(false);
    m_revisions.clear();
    if (!m_pause.isActive() || sender() != &m_list)
        m_pause.start();
    const Count pending = std::ranges::count_if(m_files, &SourceFile::isPending);
    showBadge(m_message, {pending > 0 ? tr("%Ln file(s) left to inspect", nullptr, pluralOf(pending))
                                      : tr("Checking the files…"),
                          Tone::Accent});
}

void PushFilesDialog::preview()
{
    m_pause.stop();
    m_outcomes.assign(m_files.size(), {});
    showRows();
    if (std::ranges::any_of(m_files, &SourceFile::isPending))
        return;
    std::ranges::transform(m_files, std::back_inserter(m_revisions), &SourceFile::revision);
    const auto report = [this, number = m_previewNumber,
                         post = m_previewer.poster()](std::size_t index, const PushPreview& seen) {
        post([this, number, index, seen] {
            if (number != m_previewNumber)
                return;
            m_outcomes[index].preview = seen;
            if (!m_repaint.isActive())
                m_repaint.start();
        });
    };
    m_previewer.start(
        [files = filesToPush(), chosen = options(), report, workspace = m_list.workspace()](
            const Control& control) { previewFiles(files, chosen, report, workspace, control); },
        [this, number = m_previewNumber] {
            if (number == m_previewNumber)
                endPreview();
        });
}

void PushFilesDialog::endPreview()
{
    const auto gainsColumns = [](const FileOutcome& outcome) { return onlyGainsColumns(*outcome.preview); };
    if (!m_addColumns->isChecked() && std::ranges::any_of(m_outcomes, gainsColumns) &&
        !std::exchange(m_hasProposedColumns, true)) {
        m_addColumns->setChecked(true);
        preview();
        return;
    }
    showRows();
    showSharedChoices();
    Badge summary = PushFileRows::previewSummary(m_outcomes);
    const bool createsTextTable = std::ranges::any_of(m_outcomes, [](const FileOutcome& outcome) {
        return outcome.goesAhead() && outcome.preview->createsTextTable();
    });
    m_typed->setVisible(createsTextTable || m_typed->isChecked());
    if (createsTextTable)
        summary = {summary.text + u' ' + PushChoices::textTableRemark(), Tone::Warning};
    // The preview cannot compare the keys of one file with those of another.
    if (std::ranges::any_of(m_files, [this](const SharedFile& file) {
            const PushOptions chosen = layered(options(), file->settings.recipe.push);
            return !chosen.key.empty() && chosen.mode.value_or(LoadMode::Append) == LoadMode::Append;
        }))
        summary.text +=
            u' ' +
            tr("A record whose key has been loaded already is left out if it is the same, and rejected if it "
               "differs. To update such rows instead, change the mode.");
    showBadge(m_message, summary);
    const bool addsColumns = std::ranges::any_of(m_outcomes, [](const FileOutcome& outcome) {
        return outcome.goesAhead() && !outcome.preview->addedColumns.empty();
    });
    m_approve->setText(addsColumns ? tr("Add the columns and push") : windowTitle());
    m_approve->setEnabled(std::ranges::any_of(m_outcomes, &FileOutcome::goesAhead));
}

void PushFilesDialog::approve()
{
    m_hasStarted = true;
    m_table->setFocus(); // On Cancel, a second press of Enter would stop the push.
    m_progress->setValue(0);
    m_progress->show();
    m_approve->hide();
    m_openFile->setEnabled(false);
    m_fields->setEnabled(false);
    showBadge(m_message, {tr("Pushing…"), Tone::Accent});
    const auto note = [this, post = m_pusher.poster()](const Run& run) {
        post([this, run] {
            const auto file =
                std::ranges::find(m_files, std::filesystem::path(run.sourcePath), &SourceFile::path);
            if (file == m_files.end())
                return;
            m_outcomes[static_cast<std::size_t>(file - m_files.begin())].run = run;
            m_progress->setValue(m_progress->value() + 1);
            if (!m_repaint.isActive())
                m_repaint.start();
            emit pushed(*file, run);
        });
        return run.status != RunStatus::Cancelled && (run.delivered() || !run.stopsLaterFiles);
    };
    m_pusher.start([files = filesToPush(), chosen = options(), note, workspace = m_list.workspace()](
                       const Control& control) { pushFiles(files, {}, chosen, note, workspace, control); },
                   [] {});
}

void PushFilesDialog::endPush()
{
    for (FileOutcome& outcome : m_outcomes) {
        if (!outcome.run)
            outcome.run =
                Run{.status = RunStatus::Cancelled, .error = tr("The push stopped before this file.")};
    }
    showRows();
    const Badge summary = PushFileRows::resultSummary(m_outcomes);
    showBadge(m_message, {(summary.text + u' ' + m_failure).trimmed(), summary.tone});
    m_progress->hide();
    m_openFile->setEnabled(true);
    m_showTable->setVisible(
        std::ranges::any_of(m_outcomes, [](const FileOutcome& outcome) { return outcome.run->didLoad(); }));
    m_close->setText(tr("Close"));
    m_close->setFocus();
    emit ended();
}

void PushFilesDialog::showRows()
{
    m_repaint.stop();
    QList<QStringList> rows;
    QList<Tone> tones;
    for (std::size_t index = 0; index < m_files.size(); ++index) {
        const SourceFile& file = *m_files[index];
        const Badge state = PushFileRows::stateOf(m_outcomes[index], file.ledger.heldBack());
        rows += QStringList{state.text, file.name} +
                PushFileRows::cellsOf(m_outcomes[index], file.ledger.heldBack());
        tones += state.tone;
    }
    m_table->updateRows(rows, tones, 1);
    showDetails();
}

void PushFilesDialog::showDetails()
{
    constexpr qsizetype longest = 500;
    m_details->setText(m_table->currentIndex().siblingAtColumn(4).data().toString().left(longest));
}

void PushFilesDialog::reject()
{
    if (m_pusher.isBusy())
        m_pusher.cancel();
    else
        FormDialog::reject();
}

} // namespace rowmend

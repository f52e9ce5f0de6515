#include "widgets/push/push_form.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/forms/form_controls.h"
#include "widgets/forms/push_choices.h"

#include <QSignalBlocker>

#include <ranges>

namespace rowmend {

PushForm::PushForm(const OpenedFile& file, const Workspace& workspace)
    : m_file(file), m_ledger(file.review.summary().ledger), m_defaults(optionsToShow(file, workspace)),
      m_form(formIn(this)),
      m_destination(new DestinationChoice("pushDestination", workspace, m_defaults.destination)),
      m_table(named(new QLineEdit(m_defaults.table), "tableName")),
      m_tableState(named(plainLabel("pill"), "tableState")), m_mode(PushChoices::modeBox(*m_defaults.mode)),
      m_sending(named(paragraph("strong", tr("Working it out…")), "sending")),
      m_rejected(named(paragraph("strong"), "rejected")), m_stage(named(paragraph("plain"), "pushStage")),
      m_warehouse(named(paragraph("plain"), "pushWarehouse")),
      m_renamed(named(new QPlainTextEdit, "renamedColumns")), m_drift(named(paragraph("plain"), "pushDrift")),
      m_acceptDrift(
          named(new QCheckBox(tr("Load by column name although the columns differ")), "acceptDrift")),
      m_addColumns(named(new QCheckBox(tr("Add or widen columns, so that the file fits")), "addColumnsNow")),
      m_types(named(paragraph("plain", PushChoices::textTableRemark()), "pushTypes")),
      m_key(named(paragraph("plain"), "pushKey")),
      m_answer(pushButton("answerFormat", tr("Answer on the Columns page"))),
      m_map(pushButton("mapColumns", tr("Match renamed columns on the Columns page"))),
      m_resent(PushChoices::resentBox(
          m_defaults.resent, m_defaults.resent == Resent::Ask ? tr("Choose what to do…") : QString())),
      m_replaces(named(new QComboBox, "replaces")),
      m_tolerate(
          named(new QCheckBox(tr("Push the good records although so many are held back")), "tolerate")),
      m_allowIncomplete(
          named(new QCheckBox(tr("Push what there is although the file is incomplete")), "allowIncomplete")),
      m_again(named(new QCheckBox(tr("Send the file again")), "again")),
      m_final(named(
          paragraph(
              "plain",
              tr("This load cannot be withdrawn: its rows will not say which delivery they came with.")),
          "cannotWithdraw"))
{
    m_table->setPlaceholderText(m_table->text());
    m_tableState->hide();
    m_renamed->setReadOnly(true);
    m_renamed->setTabChangesFocus(true);
    setTone(m_rejected, Tone::Bad);
    setTone(m_final, Tone::Warning);
    addRows();

    // The earlier deliveries belong to the previous table.
    connect(this, &PushForm::placeChanged, this, [this] { showEarlierFiles({}); });
    connect(m_table, &QLineEdit::textChanged, this, &PushForm::placeChanged);
    connect(m_destination, &DestinationChoice::changed, this, &PushForm::placeChanged);
    for (const QComboBox* box : {m_mode, m_resent, m_replaces})
        connect(box, &QComboBox::currentIndexChanged, this, &PushForm::optionsChanged);
    for (const QCheckBox* box : {m_acceptDrift, m_addColumns, m_tolerate, m_allowIncomplete, m_again})
        connect(box, &QCheckBox::toggled, this, &PushForm::optionsChanged);
}

void PushForm::addRows()
{
    auto* showRejects = pushButton("showRejects", tr("Show the values"));
    for (QPushButton* button : {showRejects, m_answer, m_map}) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, &PushForm::columnsWanted);
    }
    m_rejectedRow = sideBySide({m_rejected, showRejects});
    const auto addFact = [this](const QString& title, QWidget* field) {
        m_form->addRow(plainLabel("muted", title), field);
        field->setAccessibleDescription(title);
    };
    if (const QString settings = settingsText(m_file.settings);
        !settings.isEmpty() && m_file.settings.ambiguousRecipes.isEmpty() && !m_file.settings.origins)
        addFact(tr("Recipe"), named(paragraph("plain", settings), "pushRecipe"));
    addField(*m_form, tr("&Destination"), m_destination);
    addField(*m_form, tr("&Table"), sideBySide({m_table, m_tableState}));
    addField(*m_form, tr("&Mode"), m_mode);
    addFact(tr("To send"), m_sending);
    addFact(tr("Types"), m_types);
    addFact(tr("Key"), m_key);
    addFact(tr("Held back"), named(paragraph("plain", heldBackText()), "heldBack"));
    addFact(tr("Rejected"), m_rejectedRow);
    addFact(tr("Error limit"),
            named(paragraph("plain", PushChoices::limitText(*m_defaults.onError)), "errorLimit"));
    addFact(tr("Stage"), m_stage);
    addFact(tr("Warehouse"), m_warehouse);
    addFact(tr("No way back"), m_final);
    addField(*m_form, tr("&Columns"), m_renamed);
    addFact(tr("Column drift"), m_drift);
    m_form->addRow(QString(), m_map);
    m_form->addRow(QString(), m_addColumns);
    m_form->addRow(QString(), m_acceptDrift);
    addFact(tr("Question"), m_answer);
    addField(*m_form, tr("Same name a&gain"), m_resent);
    addField(*m_form, tr("&In place of"), m_replaces);
    addFact(tr("Too broken"), m_tolerate);
    addFact(tr("Incomplete"), m_allowIncomplete);
    addFact(tr("Rows are gone"), m_again);
    for (QWidget* field : QWidgetList{m_map, m_types, m_key, m_addColumns, m_answer, m_rejectedRow, m_renamed,
                                      m_drift, m_acceptDrift, m_resent, m_replaces, m_again, m_final})
        m_form->setRowVisible(field, false);
    m_form->setRowVisible(m_tolerate, statusOf(m_file) == FileStatus::TooBroken);
    m_form->setRowVisible(m_allowIncomplete, isIncomplete(m_file.review));
    // Rejected rows go back to where they came from.
    m_destination->setEnabled(!m_file.settings.origins);
    m_table->setEnabled(!m_file.settings.origins);
    m_form->setRowVisible(m_mode, !m_file.settings.origins ||
                                      (!m_defaults.key.empty() && m_defaults.mode == LoadMode::Append));
    if (m_file.settings.origins)
        m_mode->removeItem(m_mode->findData(static_cast<int>(LoadMode::Replace)));
    setFocusProxy(m_table);
}

void PushForm::offerToTolerate()
{
    m_form->setRowVisible(m_tolerate, true);
}

PushOptions PushForm::options() const
{
    const auto resent = chosenIn<Resent>(*m_resent);
    return {.destination = m_destination->chosen(),
            .table = m_table->text().trimmed(),
            .onError = m_tolerate->isChecked() ? ErrorPolicy::tolerant() : m_defaults.onError,
            .mode = chosenIn<LoadMode>(*m_mode),
            .resent = resent,
            .addsColumns = m_addColumns->isChecked(),
            .allowIncomplete = m_allowIncomplete->isChecked(),
            .acceptDrift = m_acceptDrift->isChecked(),
            .again = m_again->isChecked(),
            .isTableFromName = m_defaults.isTableFromName && !m_table->isModified(),
            .replaces = resent == Resent::Replace && m_replaces->count() > 0
                            ? m_replaces->currentData().toStringList()
                            : QStringList()};
}

std::optional<TableRef> PushForm::otherPlace() const
{
    const PushOptions now = layered(options(), m_defaults);
    if (now.destination == m_defaults.destination && now.table == m_defaults.table)
        return std::nullopt;
    return TableRef{now.destination, now.table};
}

bool PushForm::proposeNewColumns(const PushPreview& preview)
{
    if (!onlyGainsColumns(preview) || std::exchange(m_hasProposedColumns, true))
        return false;
    m_addColumns->setChecked(true);
    return true;
}

void PushForm::showPreview(const PushPreview& preview)
{
    const Badge table = preview.createsTable ? Badge{tr("New table")} : Badge{tr("Existing table")};
    const bool stagesOnly = preview.warehouse.isEmpty() && !preview.stageFolder.isEmpty();
    showBadge(m_tableState, preview.table.isEmpty() || stagesOnly ? Badge{} : table);
    m_form->setRowVisible(m_final,
                          preview.outcome == RunStatus::Loaded && !stagesOnly && !preview.canBeWithdrawn);
    m_sending->setText(sendingText(preview));
    m_rejected->setText(tr("%Ln record(s) will not load", nullptr, pluralOf(preview.rejected)));
    m_form->setRowVisible(m_rejectedRow, preview.rejected > 0);
    for (const auto& [label, text] :
         {std::pair(m_stage, preview.stageFolder),
          std::pair(m_warehouse, stagesOnly ? tr("None. The files are only staged.") : preview.warehouse)}) {
        label->setText(text);
        m_form->setRowVisible(label, !text.isEmpty());
    }
    showColumns(preview);
    m_form->setRowVisible(m_types, preview.createsTextTable());
    m_key->setText(keyText(preview));
    m_form->setRowVisible(m_key, preview.columns.hasKey());
    m_form->setRowVisible(m_answer, preview.columns.question.has_value());
    m_form->setRowVisible(m_resent, preview.isResent || chosenIn<Resent>(*m_resent) != m_defaults.resent);
    showEarlierFiles(preview.earlierFiles);
    m_form->setRowVisible(m_again, preview.rowsAreGone || m_again->isChecked());
    m_form->setRowVisible(m_allowIncomplete, isIncomplete(m_file.review) || preview.leavesTableEmpty ||
                                                 m_allowIncomplete->isChecked());
    m_form->setRowVisible(m_tolerate, preview.outcome == RunStatus::TooBroken || m_tolerate->isChecked());
}

// Offers the earlier files of this name, if there are several and one is to be replaced.
void PushForm::showEarlierFiles(const std::vector<EarlierFile>& files)
{
    const QSignalBlocker quiet(m_replaces);
    const QVariant chosen = m_replaces->currentData();
    m_replaces->clear();
    if (files.size() > 1) {
        m_replaces->addItem(tr("Choose the file that this one corrects…"));
        for (const EarlierFile& file : files | std::views::reverse)
            m_replaces->addItem(earlierFileText(file), QStringList{toQt(file.deliveryIds.back())});
        m_replaces->addItem(tr("All of them"), QStringList{allEarlierFiles.toString()});
        m_replaces->setCurrentIndex(std::max(0, m_replaces->findData(chosen)));
    }
    m_form->setRowVisible(m_replaces, files.size() > 1 && chosenIn<Resent>(*m_resent) == Resent::Replace);
}

void PushForm::showColumns(const PushPreview& preview)
{
    constexpr qsizetype mostLines = 4;
    const QStringList changes = preview.table.isEmpty() ? QStringList() : columnChanges(preview.columns);
    m_renamed->setPlainText(changes.join(u'\n'));
    m_renamed->setFixedHeight(
        (static_cast<int>(std::min(changes.size(), mostLines)) * fontMetrics().lineSpacing()) + 16);
    m_form->setRowVisible(m_renamed, !changes.isEmpty());

    QStringList drifts;
    if (preview.recipeDrift.any())
        drifts += tr("Compared with the recipe, %1").arg(driftText(preview.recipeDrift));
    if (preview.columns.tableDrift.any())
        drifts += tr("Compared with the table, %1").arg(driftText(preview.columns.tableDrift));
    if (!preview.addedColumns.empty())
        drifts += tr("The table gains: %1").arg(namesText(preview.addedColumns));
    for (const LoadColumn& column : preview.columns.columns) {
        if (column.newType && column.tableType)
            drifts += tr("%1 is widened to %2").arg(oneLineOf(column.name), toQt(column.newType->words()));
    }
    m_form->setRowVisible(m_addColumns, preview.canAddColumns || m_addColumns->isChecked());
    const Drift& drift = preview.columns.tableDrift;
    m_form->setRowVisible(m_map, !drift.added.empty() && !drift.missing.empty());
    m_drift->setText(drifts.join(u'\n'));
    m_form->setRowVisible(m_drift, !drifts.isEmpty());
    m_form->setRowVisible(m_acceptDrift, preview.waitsForDrift || m_acceptDrift->isChecked());
}

QString PushForm::sendingText(const PushPreview& preview) const
{
    if (preview.outcome != RunStatus::Loaded)
        return preview.outcome == RunStatus::AlreadyDelivered
                   ? tr("Nothing new")
                   : tr("%Ln record(s), once the problem below is solved", nullptr,
                        pluralOf(m_ledger.records));
    QStringList parts{tr("%Ln record(s)", nullptr, pluralOf(preview.toSend))};
    if (preview.toSend == m_ledger.records && m_ledger.healed > 0)
        parts << tr("%1 of them healed").arg(numberText(m_ledger.healed));
    if (preview.alreadyDelivered > 0)
        parts << tr("%1 delivered before").arg(numberText(preview.alreadyDelivered));
    if (preview.conflicts > 0)
        parts << tr("%1 delivered before in another reading, and not sent again")
                     .arg(numberText(preview.conflicts));
    if (preview.rowsReplaced > 0)
        parts << tr("in place of %Ln row(s)", nullptr, pluralOf(preview.rowsReplaced));
    return parts.join(u" · ");
}

QString PushForm::keyText(const PushPreview& preview) const
{
    QStringList parts{namesText(preview.columns.keyNames())};
    if (preview.duplicates > 0)
        parts << tr("%Ln duplicate(s) in the file left out", nullptr, pluralOf(preview.duplicates));
    if (preview.keysInTable)
        parts << tr("%Ln key(s) in the table already", nullptr, pluralOf(*preview.keysInTable));
    return parts.join(u" · ");
}

QString PushForm::heldBackText() const
{
    if (m_ledger.heldBack() == 0)
        return tr("Nothing");
    QStringList parts;
    if (m_ledger.toReview > 0)
        parts << tr("%Ln record(s) to review", nullptr, pluralOf(m_ledger.toReview));
    if (m_ledger.quarantined > 0)
        parts << tr("%Ln record(s) in quarantine", nullptr, pluralOf(m_ledger.quarantined));
    return parts.join(u" · ");
}

QStringList PushForm::columnChanges(const ColumnPlan& plan) const
{
    QStringList lines;
    const std::vector<std::string>& names = m_file.review.dialect().columns;
    auto loaded = plan.columns.begin();
    for (std::size_t source = 0; source < names.size(); ++source) {
        const QString number = numberText(static_cast<Count>(source) + 1);
        if (loaded == plan.columns.end() || loaded->source != source)
            lines << tr("Column %1: “%2” is left out").arg(number, oneLineOf(names[source]));
        else if (const std::string& name = (loaded++)->name; !isSameName(name, names[source]))
            lines << tr("Column %1: “%2” → %3").arg(number, oneLineOf(names[source]), oneLineOf(name));
    }
    return lines;
}

} // namespace rowmend

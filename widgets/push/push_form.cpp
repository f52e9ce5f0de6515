#include "widgets/push/push_form.h"

#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rowmend {

PushForm::PushForm(const QString& fileName, const Review& review)
    : m_review(review), m_ledger(review.summary().ledger), m_form(new QFormLayout(this)),
      m_table(named(new QLineEdit(defaultTableName(fileName)), "tableName")),
      m_tableState(named(plainLabel("pill"), "tableState")),
      m_sending(named(paragraph("strong", tr("Working it out…")), "sending")), m_stage(paragraph("plain")),
      m_warehouse(paragraph("plain")), m_renamed(named(new QPlainTextEdit, "renamedColumns")),
      m_resent(named(new QComboBox, "resent")),
      m_tolerate(
          named(new QCheckBox(tr("Push the good records although so many are held back")), "tolerate")),
      m_allowIncomplete(
          named(new QCheckBox(tr("Push what there is although the file is incomplete")), "allowIncomplete"))
{
    m_table->setAccessibleName(tr("Table"));
    m_table->setPlaceholderText(m_table->text());
    m_tableState->hide();
    m_renamed->setReadOnly(true);
    m_renamed->setTabChangesFocus(true);
    m_resent->addItem(tr("Choose what to do…"), static_cast<int>(Resent::Ask));
    m_resent->addItem(tr("Replace the earlier file’s rows with these"), static_cast<int>(Resent::Replace));
    m_resent->addItem(tr("Add these to the earlier file’s rows"), static_cast<int>(Resent::Append));
    addRows();

    connect(m_table, &QLineEdit::textChanged, this, &PushForm::optionsChanged);
    connect(m_resent, &QComboBox::currentIndexChanged, this, &PushForm::optionsChanged);
    for (const QCheckBox* box : {m_tolerate, m_allowIncomplete})
        connect(box, &QCheckBox::toggled, this, &PushForm::optionsChanged);
}

void PushForm::addRows()
{
    auto* table = new QWidget;
    QHBoxLayout* row = rowIn(table, {}, 8);
    row->addWidget(m_table, 1);
    row->addWidget(m_tableState, 0, Qt::AlignVCenter);
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(18);
    m_form->setVerticalSpacing(10);
    const auto add = [this](const QString& title, QWidget* field) {
        m_form->addRow(plainLabel("muted", title), field);
        field->setAccessibleDescription(title);
    };
    add(tr("Table"), table);
    add(tr("To send"), m_sending);
    add(tr("Held back"), named(paragraph("plain", heldBackText()), "heldBack"));
    add(tr("Stage"), m_stage);
    add(tr("Warehouse"), m_warehouse);
    add(tr("Renamed"), m_renamed);
    add(tr("Sent again"), m_resent);
    add(tr("Too broken"), m_tolerate);
    add(tr("Incomplete"), m_allowIncomplete);
    m_form->setRowVisible(m_renamed, false);
    m_form->setRowVisible(m_resent, false);
    m_form->setRowVisible(m_tolerate, statusOf(m_ledger) == FileStatus::TooBroken);
    m_form->setRowVisible(m_allowIncomplete, isIncomplete(m_review));
}

PushOptions PushForm::options() const
{
    return {.table = m_table->text().trimmed(),
            .onError = m_tolerate->isChecked() ? ErrorPolicy::tolerant() : ErrorPolicy{},
            .resent = static_cast<Resent>(m_resent->currentData().toInt()),
            .allowIncomplete = m_allowIncomplete->isChecked()};
}

void PushForm::showPreview(const PushPreview& preview)
{
    constexpr qsizetype mostLines = 5;
    const Badge table =
        preview.createsTable ? Badge{tr("New table"), Tone::Accent} : Badge{tr("Existing table")};
    const bool tableIsKnown = preview.outcome == RunStatus::Loaded ||
                              preview.outcome == RunStatus::AlreadyDelivered || preview.isResent;
    showBadge(m_tableState, tableIsKnown ? table : Badge{});
    m_sending->setText(sendingText(preview));
    for (const auto& [label, text] :
         {std::pair(m_stage, preview.stageFolder), std::pair(m_warehouse, preview.warehouse)}) {
        label->setText(text);
        m_form->setRowVisible(label, !text.isEmpty());
    }
    const QStringList renamed = renamings(preview.columns);
    m_renamed->setPlainText(renamed.join(u'\n'));
    m_renamed->setFixedHeight(
        (static_cast<int>(std::min(renamed.size(), mostLines)) * fontMetrics().lineSpacing()) + 16);
    m_form->setRowVisible(m_renamed, !renamed.isEmpty());
    m_form->setRowVisible(m_resent, preview.isResent);
}

QString PushForm::sendingText(const PushPreview& preview) const
{
    if (preview.outcome != RunStatus::Loaded)
        return tr("Nothing");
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

QStringList PushForm::renamings(const ColumnPlan& plan) const
{
    QStringList lines;
    for (const LoadColumn& column : plan.columns) {
        if (const std::string& name = m_review.dialect().columns[column.source]; name != column.name)
            lines << tr("Column %1: “%2” → %3")
                         .arg(numberText(static_cast<Count>(column.source) + 1), QString::fromStdString(name),
                              QString::fromStdString(column.name));
    }
    return lines;
}

} // namespace rowmend

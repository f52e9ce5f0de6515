#include "widgets/reading/reading_dialog.h"

#include "engine/heal/model/healed_form.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/open_source.h"
#include "engine/text/lines.h"
#include "widgets/common/marks.h"
#include "widgets/reading/reading_form.h"
#include "widgets/reading/width_ruler.h"

#include <QHeaderView>
#include <QPointer>
#include <QStandardItemModel>

namespace rowmend {
namespace {

constexpr std::size_t mostPreviewedColumns = 60;

QString numberedLines(std::string_view text)
{
    constexpr qsizetype mostLines = 100;
    QStringList lines;
    forEachLine(text, [&](std::string_view line) {
        if (lines.size() < mostLines)
            lines += QStringLiteral("%1  %2").arg(lines.size() + 1, 3).arg(oneLineOf(withoutLineEnd(line)));
    });
    return lines.join(u'\n');
}

QList<QStandardItem*> previewItems(const AlignedRow& row, const std::vector<Cell>& record, LineBreaks breaks)
{
    QString line = numberText(row.line);
    if (row.decision)
        line += u' ' + symbolOf(*row.decision);
    QList<QStandardItem*> items{new QStandardItem(line)};
    items.front()->setForeground(colours().muted);
    std::string scratch;
    for (std::size_t column = 0; column < std::min(record.size(), mostPreviewedColumns); ++column)
        items += new QStandardItem(oneLineOf(replaceBreaks(record[column].text, breaks, scratch)));
    if (record.empty() && row.decision)
        items += new QStandardItem(kindTitle(row.decision->kind));
    for (QStandardItem* item : row.decision ? items : QList<QStandardItem*>())
        item->setForeground(colours()[toneOf(row.fate)].ink);
    return items;
}

} // namespace

ReadingDialog::ReadingDialog(const SourceFile& file, const Workspace& workspace, QWidget* parent)
    : FormDialog("readingDialog", tr("Read as"), parent), m_path(file.path), m_form(new ReadingForm),
      m_raw(codeView("previewRaw", tr("The start of the file"))), m_ruler(new WidthRuler),
      m_rulerHint(named(paragraph("muted"), "rulerHint")),
      m_outcome(named(paragraph("muted"), "previewOutcome")), m_rows(new QStandardItemModel),
      m_table(new RowTable("previewTable", tr("Preview"), m_rows)),
      m_apply(pushButton("applyReading", tr("Read like this")))
{
    auto* detect = pushButton("detectAll", tr("&Back to detection"));
    QPushButton* cancel = rejectButton("cancelReading", tr("Cancel"));
    layOut(tr("How to read %1").arg(file.name), makeBody(), {detect, cancel, m_apply}, 1, {74, 41});
    m_apply->setEnabled(false);
    connect(m_form, &ReadingForm::changed, this, &ReadingDialog::preview);
    connect(m_ruler, &WidthRuler::widthsEdited, m_form, &ReadingForm::setWidths);
    connect(detect, &QPushButton::clicked, this, [this] { m_form->setOptions({}); });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        emit chosen(ownChoices(m_settings));
        accept();
    });

    if (const Review* review = file.finishedReview()) {
        const Origin& origin = review->inspection().text().origin();
        FileSettings settings = file.settings;
        settings.recipe.reading.open.encoding = origin.options.encoding;
        m_detectedEncoding = origin.options.encoding.empty() ? origin.encoding.encoding : "";
        begin(settings);
        return;
    }
    m_form->setEnabled(false);
    freshWorker().start([path = m_path, workspace](
                            const Control& control) { return settingsFromStart(path, workspace, control); },
                        [this](const FileSettings& settings) { begin(settings); });
}

QLayout* ReadingDialog::makeBody()
{
    QHBoxLayout* heading = rowIn(nullptr, {0, 4, 0, 0}, 10);
    heading->addWidget(plainLabel("strong", tr("Preview")));
    heading->addWidget(m_outcome, 1);
    QVBoxLayout* previews = columnIn(nullptr, {}, 6);
    QHBoxLayout* rawHeading = rowIn(nullptr, {}, 10);
    rawHeading->addWidget(plainLabel("strong", tr("The start of the file")));
    rawHeading->addWidget(m_rulerHint, 1);
    previews->addLayout(rawHeading);
    previews->addWidget(m_raw, 2);
    previews->addWidget(m_ruler, 3);
    m_ruler->hide();
    previews->addLayout(heading);
    previews->addWidget(cardAround(m_table), 3);
    m_raw->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_form->setFixedWidth(24 * fontMetrics().height());
    QHBoxLayout* body = rowIn(nullptr, {}, 20);
    body->addWidget(m_form);
    body->addLayout(previews, 1);
    return body;
}

void ReadingDialog::begin(const FileSettings& settings)
{
    m_settings = settings.recipe;
    m_form->setEnabled(true);
    m_form->setOptions(m_settings.reading);
    m_form->findChild<QWidget*>(QStringLiteral("delimiter"))->setFocus(Qt::TabFocusReason);
}

JobRunner& ReadingDialog::freshWorker()
{
    if (m_worker) {
        m_worker->disconnect(this);
        m_worker->cancel();
        m_worker.release()->deleteLater(); // The old runner may be the caller.
    }
    m_worker = std::make_unique<JobRunner>();
    connect(m_worker.get(), &JobRunner::failed, this, &ReadingDialog::refuse);
    return *m_worker;
}

void ReadingDialog::preview()
{
    QString error;
    const ReadOptions options = m_form->options(error);
    m_apply->setEnabled(false);
    JobRunner& worker = freshWorker();
    if (!error.isEmpty()) {
        refuse(error);
        return;
    }
    m_settings.reading = options;
    if (isS3Address(m_path)) {
        showBadge(m_message,
                  {tr("A file in S3 has no preview. It is fetched again and read as you choose here.")});
        m_apply->setEnabled(true);
        return;
    }
    m_outcome->setText(tr("Reading…"));
    const auto show = [dialog = QPointer(this), asked = &worker](const ReadingPreview& seen) {
        if (dialog && dialog->m_worker.get() == asked)
            dialog->showPreview(seen);
    };
    worker.start(
        [path = m_path, options, show, post = worker.poster()](const Control& control) {
            return previewReading(path, options, control,
                                  [&](const ReadingPreview& split) { post([show, split] { show(split); }); });
        },
        show);
}

void ReadingDialog::refuse(const QString& why)
{
    showBadge(m_message, {why, Tone::Bad});
    m_outcome->clear();
    m_rows->clear();
}

void ReadingDialog::showPreview(ReadingPreview preview)
{
    if (!m_detectedEncoding.empty() && preview.members.size() < 2)
        preview.encoding = m_detectedEncoding;
    m_form->showDetected(preview);
    if (const QString raw = numberedLines(preview.rawText); raw != m_raw->toPlainText())
        m_raw->setPlainText(raw);
    if (!preview.failure.isEmpty()) {
        refuse(preview.failure);
        return;
    }
    const bool showsRuler = !preview.printedLines.empty();
    m_raw->setVisible(!showsRuler);
    m_ruler->setVisible(showsRuler);
    m_rulerHint->setText(showsRuler ? tr("Click to add or remove a boundary, or drag one.") : QString());
    m_ruler->setLines(preview.printedLines);
    m_ruler->setWidths(preview.cells ? preview.cells->widths : ColumnWidths());
    m_message->hide();
    m_apply->setEnabled(true);
    showRows(preview);
    if (preview.ledger)
        showOutcome(preview);
    else
        m_outcome->setText(tr("Split into fields. Looking for repairs…"));
}

void ReadingDialog::showOutcome(const ReadingPreview& preview)
{
    const Ledger& ledger = *preview.ledger;
    const QString counts =
        QStringList{tr("%Ln column(s)", nullptr, static_cast<int>(preview.dialect.width())),
                    tr("%Ln record(s)", nullptr, pluralOf(ledger.records)),
                    tr("%1 healed").arg(numberText(ledger.healed)),
                    tr("%1 held back").arg(numberText(ledger.heldBack()))}
            .join(u" · ");
    //: %1 is such as "5 columns · 900 records · 2 healed · 0 held back".
    m_outcome->setText(preview.isWholeFile ? counts : tr("%1, in the start of the file").arg(counts));
}

void ReadingDialog::showRows(const ReadingPreview& preview)
{
    QStringList titles{tr("Line")};
    for (std::size_t column = 0; column < std::min(preview.dialect.width(), mostPreviewedColumns); ++column)
        titles += oneLineOf(preview.dialect.columns[column]);
    m_rows->clear();
    m_rows->setHorizontalHeaderLabels(titles);
    for (const AlignedRow& row : preview.rows) {
        if (row.line != row.pieceFirstLine || row.fate == Fate::Header)
            continue;
        for (const std::vector<Cell>& record : row.records)
            m_rows->appendRow(previewItems(row, record, m_settings.reading.heal.breaks()));
        if (row.records.empty())
            m_rows->appendRow(previewItems(row, {}, LineBreaks::Space));
    }
    m_table->horizontalHeader()->setMaximumSectionSize((preview.dialect.width() < 3 ? 36 : 16) *
                                                       fontMetrics().height());
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_table->resizeColumnsToContents();
}

} // namespace rowmend

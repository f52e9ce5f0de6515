#include "widgets/files/save_status.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/open_source.h"

#include <QFileDialog>
#include <QProgressBar>

namespace rowmend {
namespace {

using Product = SaveStatus::Product;

// Suggests a file beside the source, such as claims.healed.psv for claims.psv.gz.
std::filesystem::path suggestedOutput(Product product, std::filesystem::path source)
{
    if (source.extension() == ".gz" || source.extension() == ".zip")
        source.replace_extension();
    if (product != Product::Healed)
        return source.replace_extension(product == Product::Report ? ".report.html" : ".quarantine.jsonl");
    return source.replace_extension(".healed" +
                                    (source.has_extension() ? source.extension().string() : ".csv"));
}

} // namespace

SaveStatus::SaveStatus() : m_progress(new QProgressBar)
{
    m_progress->setAccessibleName(tr("Saving"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    auto* cancel = withRole(pushButton("cancelSave", tr("Cancel")), "link");
    QHBoxLayout* row = rowIn(this, {}, 8);
    row->addWidget(plainLabel("muted", tr("Saving")));
    row->addWidget(m_progress);
    row->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &m_writer, &JobRunner::cancel);
    connect(&m_writer, &JobRunner::progressed, this,
            [this](Phase, double share) { m_progress->setValue(qRound(share * 100)); });
    connect(&m_writer, &JobRunner::cancelled, this,
            [this] { emit noticed(tr("Cancelled. Nothing was saved.")); });
    connect(&m_writer, &JobRunner::failed, this,
            [this](const QString& why) { showProblem(window(), tr("Nothing was saved"), why); });
    connect(&m_writer, &JobRunner::becameIdle, this, [this] {
        hide();
        emit busyChanged();
    });
}

void SaveStatus::save(Product product, const std::filesystem::path& source, const OpenedFile& file)
{
    const std::array titles{tr("Save healed file"), tr("Save quarantine"), tr("Export HTML report")};
    auto* dialog = new QFileDialog(
        window(), titles.at(static_cast<std::size_t>(product)),
        toQt(suggestedOutput(product,
                             isS3Address(source) ? toPath(QDir::homePath()) / source.filename() : source)
                 .native()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, product, file](const QString& output) { write(product, file, output); });
    dialog->open();
}

QString SaveStatus::savedText(const Review& review, const HealTargets& targets, const SavedFile& saved)
{
    const Ledger ledger = review.summary().ledger;
    const Rejects& rejects = saved.values.rejects;
    QStringList sentences{tr("Saved %Ln record(s) to %1.", nullptr,
                             pluralOf(ledger.records - rejects.records - rejects.duplicates))
                              .arg(toQt(targets.output.filename().native()))};
    if (const Count held = ledger.heldBack() + rejects.records; held > 0)
        sentences += tr("%Ln held-back record(s) went to %1.", nullptr, pluralOf(held))
                         .arg(toQt(quarantinePath(targets).filename().native()));
    if (rejects.duplicates > 0)
        sentences += duplicatesText(rejects.duplicates);
    if (!review.inspection().questions().empty() || saved.values.plan.question)
        sentences += tr("The file still waits for an answer, and was read by the first one.");
    return (sentences << saved.note).join(u' ').trimmed();
}

void SaveStatus::write(Product product, const OpenedFile& file, const QString& output)
{
    const HealTargets targets{.output = toPath(output)};
    const Ledger ledger = file.review.summary().ledger;
    const QString name = toQt(targets.output.filename().native());
    QString remark;
    if (product == Product::Quarantine)
        remark = tr("Saved %Ln held-back record(s) to %1.", nullptr, pluralOf(ledger.heldBack())).arg(name);
    else if (product == Product::Report)
        remark = tr("Saved the report to %1.").arg(name);
    m_writer.start(
        [product, file, targets, remark](const Control& control) {
            switch (product) {
            case Product::Healed:
                return savedText(file.review, targets, saveHealed(file, targets, {}, control));
            case Product::Quarantine: saveQuarantine(file.review, targets.output, control); break;
            case Product::Report: saveHtmlReport(file.review, targets.output, control); break;
            }
            return remark;
        },
        [this](const QString& done) { emit noticed(done); });
    m_progress->setValue(0);
    show();
    emit busyChanged();
}

} // namespace rowmend

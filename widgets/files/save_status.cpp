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
std::filesystem::path suggestedOutput(Product product, const std::filesystem::path& source,
                                      const Review* review)
{
    const Address address = splitAddress(source);
    std::filesystem::path name = withoutCompression(
        (address.member.empty() ? address.file : std::filesystem::path(address.member)).filename());
    if (hasArchiveExtension(name))
        name.replace_extension();
    const std::string stem = name.stem().native() + (address.sheet.empty() ? "" : '.' + address.sheet);
    std::string ending = product == Product::Report ? ".report.html" : ".quarantine.jsonl";
    if (product == Product::Healed) {
        const bool isDelimited = review != nullptr && !review->inspection().text().origin().cells &&
                                 name.has_extension() && !hasWorkbookExtension(name);
        ending = (review == nullptr ? ".combined" : ".healed") +
                 (isDelimited ? name.extension().native() : ".csv");
    }
    const bool isPasted = address.file.parent_path().filename() == "pasted" && stem.starts_with("pasted_");
    return (isS3Address(source) || isPasted ? toPath(QDir::homePath()) : address.file.parent_path()) /
           (stem + ending);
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

void SaveStatus::chooseOutput(Product product, const std::filesystem::path& suggestion,
                              const std::function<void(const HealTargets&)>& take)
{
    const std::array titles{tr("Save healed file"), tr("Save quarantine"), tr("Export HTML report")};
    auto* dialog =
        new QFileDialog(window(), titles.at(static_cast<std::size_t>(product)), toQt(suggestion.native()));
    if (product == Product::Healed) {
        // Choosing a filter gives the name its first extension.
        const QString extension = toQt(suggestion.extension().native());
        QStringList patterns{u'*' + extension, QStringLiteral("*.csv"), QStringLiteral("*.gz")};
        patterns.removeDuplicates();
        dialog->setNameFilters(
            {tr("Delimited text (%1)").arg(patterns.join(u' ')), tr("Excel workbook (%1)").arg(u"*.xlsx")});
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, [dialog, take](const QString& output) {
        const bool lacksExtension =
            dialog->selectedNameFilter().contains(u"xlsx") && QFileInfo(output).suffix().isEmpty();
        take({.output = toPath(lacksExtension ? output + QStringLiteral(".xlsx") : output)});
    });
    dialog->open();
}

void SaveStatus::save(Product product, const std::filesystem::path& source, const OpenedFile& file)
{
    chooseOutput(product, suggestedOutput(product, source, &file.review),
                 [this, product, file](const HealTargets& targets) {
                     write([product, file, targets](const Control& control) {
                         const QString name = toQt(targets.output.filename().native());
                         if (product == Product::Healed)
                             return saveAndDescribe({&file, 1}, targets, control);
                         if (product == Product::Report) {
                             saveHtmlReport(file.review, targets.output, control);
                             return tr("Saved the report to %1.").arg(name);
                         }
                         saveQuarantine(file.review, targets.output, control);
                         return tr("Saved %Ln held-back record(s) to %1.", nullptr,
                                   pluralOf(file.review.summary().ledger.heldBack()))
                             .arg(name);
                     });
                 });
}

void SaveStatus::saveCombined(const std::vector<std::filesystem::path>& sources, const Workspace& workspace)
{
    chooseOutput(Product::Healed,
                 suggestedOutput(Product::Healed, splitAddress(sources.front()).file, nullptr),
                 [this, sources, workspace](const HealTargets& targets) {
                     write([sources, workspace, targets](const Control& control) {
                         std::vector<OpenedFile> files;
                         std::ranges::transform(sources, std::back_inserter(files),
                                                [&](const std::filesystem::path& source) {
                                                    return inspectFile(source, {}, workspace, control);
                                                });
                         return saveAndDescribe(files, targets, control);
                     });
                 });
}

QString SaveStatus::saveAndDescribe(std::span<const OpenedFile> files, const HealTargets& targets,
                                    const Control& control)
{
    const SavedFiles saved = saveHealed(files, targets, {}, control);
    Count records = 0;
    Count held = 0;
    Count duplicates = 0;
    QStringList warnings;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Review& review = files[index].review;
        const Ledger ledger = review.summary().ledger;
        const Rejects& rejects = saved.values[index].rejects;
        records += ledger.records - rejects.records - rejects.duplicates;
        held += ledger.heldBack() + rejects.records;
        duplicates += rejects.duplicates;
        if (!review.inspection().questions().empty() || saved.values[index].plan.question)
            warnings += tr("%1 still waits for an answer, and was read by the first one.")
                            .arg(toQt(review.inspection().text().origin().name));
    }
    QStringList sentences{tr("Saved %Ln record(s) to %1.", nullptr, pluralOf(records))
                              .arg(toQt(targets.output.filename().native()))};
    if (held > 0)
        sentences += tr("%Ln held-back record(s) went to %1.", nullptr, pluralOf(held))
                         .arg(toQt(quarantinePath(targets).filename().native()));
    if (duplicates > 0)
        sentences += duplicatesText(duplicates);
    return (sentences + warnings + saved.notes).join(u' ');
}

void SaveStatus::write(const std::function<QString(const Control&)>& work)
{
    m_writer.start(work, [this](const QString& done) { emit noticed(done); });
    m_progress->setValue(0);
    show();
    emit busyChanged();
}

} // namespace rowmend

#include "widgets/files/save_status.h"

#include "engine/jobs/heal_job.h"
#include "engine/workspace/qt_text.h"

#include <QFileDialog>
#include <QProgressBar>

namespace rowmend {
namespace {

// claims.psv.gz gives claims.healed.psv, beside it.
std::filesystem::path suggestedOutput(std::filesystem::path source)
{
    if (source.extension() == ".gz" || source.extension() == ".zip")
        source.replace_extension();
    return source.replace_extension(".healed" +
                                    (source.has_extension() ? source.extension().string() : ".csv"));
}

} // namespace

SaveStatus::SaveStatus() : m_progress(new QProgressBar)
{
    m_progress->setAccessibleName(tr("Saving"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    auto* cancel = withRole(named(new QPushButton(tr("Cancel")), "cancelSave"), "link");
    QHBoxLayout* row = rowIn(this, {}, 8);
    row->addWidget(plainLabel("muted", tr("Saving")));
    row->addWidget(m_progress);
    row->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &m_writer, &Background::cancel);
    connect(&m_writer, &Background::progressed, this,
            [this](Phase, double share) { m_progress->setValue(qRound(share * 100)); });
    connect(&m_writer, &Background::cancelled, this,
            [this] { emit noticed(tr("Cancelled. Nothing was saved.")); });
    connect(&m_writer, &Background::failed, this,
            [this](const QString& why) { showProblem(window(), tr("Nothing was saved"), why); });
    connect(&m_writer, &Background::becameIdle, this, [this] {
        hide();
        emit busyChanged();
    });
}

void SaveStatus::save(const std::filesystem::path& source, const OpenedFile& file)
{
    auto* dialog = new QFileDialog(window(), tr("Save healed file"), toQt(suggestedOutput(source).native()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, file](const QString& output) { write(file, output); });
    dialog->open();
}

void SaveStatus::write(const OpenedFile& file, const QString& output)
{
    const HealTargets targets{.output = toPath(output)};
    const Ledger ledger = file.review.summary().ledger;
    QString remark = tr("Saved %Ln record(s) to %1.", nullptr, pluralOf(ledger.records))
                         .arg(toQt(targets.output.filename().native()));
    if (ledger.heldBack() > 0)
        remark += u' ' + tr("%Ln held-back record(s) went to %1.", nullptr, pluralOf(ledger.heldBack()))
                             .arg(toQt(quarantinePath(targets).filename().native()));
    m_writer.start(
        [file, targets, remark](const Control& control) {
            saveHealed(file, targets, control);
            return remark;
        },
        [this](const QString& done) { emit noticed(done); });
    m_progress->setValue(0);
    show();
    emit busyChanged();
}

} // namespace rowmend

#include "widgets/tables/export_button.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/query/result_writer.h"
#include "widgets/common/icons.h"
#include "widgets/forms/form_controls.h"

#include <QFileInfo>

namespace rowmend {

ResultExportButton::ResultExportButton(const char* name, Workspace workspace, JobStatus& status)
    : QPushButton(iconNamed("export"), tr("Export…")), m_workspace(std::move(workspace)), m_status(status)
{
    named(this, name)->setToolTip(tr("Write all these rows to a CSV file"));
    setEnabled(false);
    connect(&status, &JobStatus::busyChanged, this, [this] { setEnabled(m_query && !m_status.isBusy()); });
    connect(this, &QPushButton::clicked, this, [this] {
        chooseFileToSave(this, tr("Export rows"), m_fileStem + QStringLiteral(".csv"), tr("CSV files"),
                         [this, query = *m_query](const QString& path) { write(query, path); });
    });
}

void ResultExportButton::setQuery(std::optional<Query> query, const QString& fileStem)
{
    m_query = std::move(query);
    m_fileStem = QString(fileStem).replace(u'/', u'_');
    setEnabled(m_query && !m_status.isBusy());
}

void ResultExportButton::write(const Query& query, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_status.start(
        tr("Exporting %1…").arg(name),
        [query, target = toPath(path), workspace = m_workspace](const Control& control) {
            return exportResult(query, target, workspace, control);
        },
        [this, name](const WrittenResult& written) {
            QString text = tr("Exported %Ln row(s) to %1.", nullptr, pluralOf(written.rows)).arg(name);
            if (written.guardedValues > 0)
                text += u' ' + tr("%Ln value(s) got an apostrophe, so that a spreadsheet shows them as text.",
                                  nullptr, pluralOf(written.guardedValues));
            m_status.say({text, Tone::Good});
        });
}

} // namespace rowmend

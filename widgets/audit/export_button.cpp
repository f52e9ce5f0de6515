#include "widgets/audit/export_button.h"

#include "engine/workspace/qt_text.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QFileDialog>
#include <QMenu>

namespace rowmend {

using namespace Qt::StringLiterals;

ExportButton::ExportButton(std::function<QPicture()> charts, std::function<SharedAuditView()> view)
    : QPushButton(iconNamed("export"), tr("Export")), m_charts(std::move(charts)), m_view(std::move(view))
{
    named(this, "auditExport")->setMenu(named(new QMenu(this), "auditExportMenu"));
    menu()->addAction(tr("Charts as &PNG…"), this,
                      [this] { ask(AuditFormat::Png, u"png"_s, tr("PNG images")); });
    menu()->addAction(tr("Charts as P&DF…"), this,
                      [this] { ask(AuditFormat::Pdf, u"pdf"_s, tr("PDF documents")); });
    menu()->addAction(tr("Runs as &CSV…"), this,
                      [this] { ask(AuditFormat::Csv, u"csv"_s, tr("CSV files")); });
}

void ExportButton::ask(AuditFormat format, const QString& suffix, const QString& fileKind)
{
    auto* dialog =
        new QFileDialog(window(), format == AuditFormat::Csv ? tr("Export runs") : tr("Export charts"),
                        u"audit-%1.%2"_s.arg(QDate::currentDate().toString(Qt::ISODate), suffix),
                        u"%1 (*.%2)"_s.arg(fileKind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, format](const QString& path) { write(format, path); });
    dialog->open();
}

void ExportButton::write(AuditFormat format, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const QPicture charts = format == AuditFormat::Csv ? QPicture() : m_charts();
    // One worker each, so that a second export does not stop the first.
    auto* writer = new Background(this);
    connect(writer, &Background::becameIdle, writer, &QObject::deleteLater);
    connect(writer, &Background::failed, this, [this](const QString& why) {
        emit noticed({});
        showProblem(window(), tr("Nothing was exported"), why);
    });
    emit noticed(tr("Exporting %1…").arg(name));
    writer->start(
        [format, charts, view = m_view(), target = toPath(path)](const Control& control) {
            if (format == AuditFormat::Csv)
                saveRuns(*view, target, control);
            else
                saveCharts(charts, format, target);
            return true;
        },
        [this, name](bool) { emit noticed(tr("Exported %1").arg(name)); });
}

} // namespace rowmend

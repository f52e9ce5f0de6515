#include "widgets/files/file_actions.h"

#include "engine/base/error.h"
#include "engine/base/errors.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/open_source.h"
#include "widgets/files/s3_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QResource>
#include <QSaveFile>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// Copies any missing sample files into the workspace, and returns the paths of all of them.
QStringList copySamples(const Workspace& workspace)
{
    prepareForWriting(workspace);
    const QDir folder(workspace.folder() + u"/samples"_s);
    folder.mkpath(u"."_s);
    QStringList paths;
    // Reverse order puts the claims sample first, because it has the most to show.
    for (const QFileInfo& sample :
         QDir(u":/samples"_s).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        paths << folder.filePath(sample.fileName());
        if (QFile::exists(paths.last()))
            continue;
        QSaveFile copy(paths.last());
        if (!copy.open(QIODevice::WriteOnly) ||
            copy.write(QResource(sample.filePath()).uncompressedData()) < 0 || !copy.commit())
            throw Error(SystemError::Unwritable, paths.last().toStdString(),
                        copy.errorString().toStdString());
    }
    return paths;
}

// A pasted table is kept as a file, so that it can be reopened, and its rows traced to their lines.
QString savePasted(const QByteArray& bytes, const QString& extension, const Workspace& workspace)
{
    prepareForWriting(workspace);
    const QDir folder(workspace.folder() + u"/pasted"_s);
    folder.mkpath(u"."_s);
    const QString stem = u"pasted_"_s + QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss");
    QString path = folder.filePath(stem + extension);
    for (int number = 2; QFile::exists(path); ++number)
        path = folder.filePath(stem + u'_' + QString::number(number) + extension);
    OutputFile file(toPath(path));
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
    return path;
}

bool isOnS3(const QString& path)
{
    return isS3Address(toPath(path));
}

QString firstOrNone(const QStringList& paths, bool onS3)
{
    return paths.value(std::ranges::find(paths, onS3, isOnS3) - paths.begin());
}

} // namespace

QStringList localPathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

FileActions::FileActions(FileList& files, QWidget& window)
    : recentMenu(&window), m_files(files), m_window(window)
{
    defineAction(open, "open", tr("&Open…"), QKeySequence::Open, this, [this] { askForPaths(false); });
    defineAction(openFolder, "openFolder", tr("Open &folder…"), tr("Ctrl+Shift+O"), this,
                 [this] { askForPaths(true); });
    defineAction(openS3, "openS3", tr("Open from S&3…"), {}, this, &FileActions::askForAddress);
    defineAction(paste, "pasteTable", tr("Paste a ta&ble"), QKeySequence::Paste, this,
                 &FileActions::openClipboard);
    paste.setStatusTip(tr("Open the cells or the text that you have copied in another program"));
    defineAction(openSamples, "openSamples", tr("&Try the sample files"), {}, this, [this] {
        m_copier.start([workspace = m_files.workspace()](const Control&) { return copySamples(workspace); },
                       [this](const QStringList& paths) { openPaths(paths); });
    });
    defineAction(reload, "reload", tr("Re&load"), QKeySequence(Qt::Key_F5), this,
                 [this] { m_files.reload(m_files.current()); });
    defineAction(cancel, "cancel", tr("&Cancel inspection"), QKeySequence(Qt::Key_Escape), this,
                 [this] { m_files.cancel(m_files.current()); });
    defineAction(cancelAll, "cancelAll", tr("Cancel &all inspections"), {}, &files, &FileList::cancelAll);
    defineAction(remove, "remove", tr("Re&move from list"), tr("Ctrl+W"), this, [this] {
        const std::vector<SharedFile> selected = m_files.selected();
        m_files.remove({selected.begin(), selected.end()});
    });
    defineAction(selectAll, "selectAllFiles", tr("Select all files"), tr("Ctrl+Shift+A"), this,
                 [this] { m_files.select(m_files.all()); });
    selectAll.setIconText(tr("Select all"));
    selectAll.setStatusTip(tr("Then push them together, or give them the current file’s settings"));
    defineAction(removeAll, "removeAll", tr("Cl&ear list"), {}, &files, &FileList::clear);
    reload.setStatusTip(tr("Read the file again, as it is now"));
    remove.setStatusTip(tr("The file itself and your decisions on it are kept"));
    named(&recentMenu, "recentMenu")->setTitle(tr("Open &recent"));

    const auto complain = [this](const QString& why) {
        showProblem(&m_window, tr("Nothing was opened"), why);
    };
    connect(&m_copier, &JobRunner::failed, this, complain);
    connect(&files, &FileList::openFailed, this, complain);
    connect(&files, &FileList::currentUpdated, this, &FileActions::refresh);
    connect(&files, &FileList::dataChanged, this, &FileActions::refresh);
    connect(&recentMenu, &QMenu::aboutToShow, this, &FileActions::fillRecentMenu);
    refresh();
}

void FileActions::openPaths(const QStringList& paths)
{
    constexpr qsizetype mostRecent = 10;
    if (paths.isEmpty())
        return;
    QStringList recent;
    for (const QString& path : paths.mid(0, mostRecent))
        recent << (isOnS3(path) ? path : QFileInfo(path).absoluteFilePath());
    recent += m_recent;
    recent.removeDuplicates();
    setRecentPaths(recent.mid(0, mostRecent));
    m_files.open(paths);
    emit opening();
}

void FileActions::setRecentPaths(const QStringList& paths)
{
    m_recent = paths;
    recentMenu.setEnabled(!paths.isEmpty());
}

void FileActions::fillRecentMenu()
{
    constexpr int widest = 600;
    recentMenu.clear();
    for (const QString& path : std::as_const(m_recent)) {
        const QString title =
            withoutMnemonics(recentMenu.fontMetrics().elidedText(path, Qt::ElideMiddle, widest));
        recentMenu.addAction(title, this, [this, path] { openPaths({path}); });
    }
}

void FileActions::askForPaths(bool folder)
{
    auto* dialog = new QFileDialog(&m_window, folder ? tr("Open folder") : tr("Open files"),
                                   QFileInfo(firstOrNone(m_recent, false)).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    dialog->setOption(QFileDialog::ShowDirsOnly, folder);
    if (!folder)
        dialog->setNameFilters(
            {tr("All files (%1)").arg(u'*'),
             tr("Delimited and fixed-width text (%1)")
                 .arg(u"*.csv *.tsv *.psv *.txt *.dat *.prn *.rpt *.lst"),
             tr("Workbooks and web pages (%1)").arg(u"*.xlsx *.xlsm *.xls *.xml *.html *.htm"),
             tr("Archives (%1)").arg(u"*.zip *.tar *.tgz *.gz *.bz2 *.xz *.zst")});
    connect(dialog, &QFileDialog::filesSelected, this, &FileActions::openPaths);
    dialog->open();
}

void FileActions::openClipboard()
{
    const QMimeData* const copied = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = copied != nullptr ? localPathsIn(*copied) : QStringList();
        !paths.isEmpty()) {
        openPaths(paths);
        return;
    }
    // Spreadsheets and browsers also offer HTML, which keeps cells apart that hold tabs or line breaks.
    const QString page = copied != nullptr ? copied->html() : QString();
    const bool isTable =
        page.count(u"<tr", Qt::CaseInsensitive) > 1 && page.contains(u"</table", Qt::CaseInsensitive);
    const QString text = isTable ? u"<html>\n"_s + page : (copied != nullptr ? copied->text() : QString());
    if (!isTable && !text.trimmed().contains(u'\n')) {
        showProblem(&m_window, tr("Nothing was opened"),
                    tr("The clipboard holds no table. Copy at least two rows, and paste again."));
        return;
    }
    m_copier.start(
        [bytes = text.toUtf8(), isTable, workspace = m_files.workspace()](const Control&) {
            return savePasted(bytes, isTable ? u".html"_s : u".txt"_s, workspace);
        },
        [this](const QString& path) { openPaths({path}); });
}

void FileActions::askForAddress()
{
    auto* dialog = new S3Dialog(firstOrNone(m_recent, true), &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { openPaths({dialog->address()}); });
    dialog->open();
}

void FileActions::refresh()
{
    const SharedFile& file = m_files.current();
    reload.setEnabled(file && !file->isPending());
    cancel.setEnabled(file && file->isPending());
    cancelAll.setEnabled(m_files.pendingCount() > 0);
    selectAll.setEnabled(m_files.rowCount() > 1);
    remove.setEnabled(file != nullptr);
    removeAll.setEnabled(file != nullptr);
}

} // namespace rowmend

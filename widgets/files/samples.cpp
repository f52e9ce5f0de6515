#include "widgets/files/samples.h"

#include "engine/text/error.h"

#include <QDir>
#include <QResource>
#include <QSaveFile>

namespace rowmend {

using namespace Qt::StringLiterals;

QStringList copySamples(const Workspace& workspace)
{
    prepareForWriting(workspace);
    const QDir folder(workspace.folder() + u"/samples"_s);
    folder.mkpath(u"."_s);
    QStringList paths;
    // The claims come first, since they have the most to show.
    for (const QFileInfo& sample :
         QDir(u":/samples"_s).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        paths << folder.filePath(sample.fileName());
        if (QFile::exists(paths.last()))
            continue;
        QSaveFile copy(paths.last());
        if (!copy.open(QIODevice::WriteOnly) ||
            copy.write(QResource(sample.filePath()).uncompressedData()) < 0 || !copy.commit())
            throw Error(Problem::Unwritable, paths.last().toStdString(), copy.errorString().toStdString());
    }
    return paths;
}

} // namespace rowmend

#include "engine/jobs/push/push_job.h"

#include "engine/warehouse/names.h"

#include <QRegularExpression>

namespace rowmend {

QString defaultTableName(const QString& fileName)
{
    const auto pattern = [](const char* text) { return QRegularExpression(QString::fromLatin1(text)); };
    static const QRegularExpression extensions =
        pattern(R"((\.(csv|tsv|psv|txt|dat|log|tab)(\.\d+)?|\.[a-z][a-z0-9]{0,4})?(\.gz|\.zip)?$)");
    static const QRegularExpression separators = pattern(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression numbering =
        pattern(R"(^((part|batch|v|q|w|no|t)?\d+(t\d+)?z?|part|batch)$)");
    static const QRegularExpression gluedDate = pattern(R"((?<=\D)\d{4,}$)");

    QStringList words = fileName.toLower().remove(extensions).split(separators, Qt::SkipEmptyParts);
    const bool numbered = fileName.contains(pattern(R"(\d)"));
    for (qsizetype index = words.size(); numbered && index-- > 0;) {
        if (numbering.match(words[index]).hasMatch() && (index > 0 || words[index].front().isDigit()))
            words.removeAt(index);
        else
            words[index].remove(gluedDate);
    }
    const QString name = words.isEmpty() ? QStringLiteral("data") : words.join(u'_').left(60);
    return isLegalTableName(name.toStdString()) ? name : QStringLiteral("t_") + name;
}

} // namespace rowmend

#pragma once

#include <QDateTime>
#include <QFile>
#include <QString>

#include <filesystem>
#include <string_view>

namespace rowmend {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path toPath(const QString& name)
{
    return QFile::encodeName(name).toStdString();
}

// ISO 8601 in UTC, as times are stored.
inline QString storedTime(const QDateTime& time = QDateTime::currentDateTimeUtc())
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

} // namespace rowmend

#pragma once

#include <QDateTime>
#include <QFile>
#include <QResource>
#include <QString>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace rowmend {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList toQt(std::span<const std::string> texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list += toQt(text);
    return list;
}

inline std::filesystem::path toPath(const QString& name)
{
    return QFile::encodeName(name).toStdString();
}

inline QStringList pathTexts(const std::vector<std::filesystem::path>& paths)
{
    QStringList texts;
    for (const std::filesystem::path& path : paths)
        texts += QFile::decodeName(path.c_str());
    return texts;
}

// Returns the time in its stored form, which is ISO 8601 in UTC.
inline QString storedTime(const QDateTime& time = QDateTime::currentDateTimeUtc())
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

inline QDateTime timeStored(const QString& text)
{
    return QDateTime::fromString(text, Qt::ISODateWithMs);
}

// `names` holds the stored word for each value of the enumeration.
template <typename Choice>
QString wordFor(Choice choice, std::span<const std::string_view> names)
{
    return toQt(names[static_cast<std::size_t>(choice)]);
}

template <typename Choice>
std::optional<Choice> choiceNamed(const QString& word, std::span<const std::string_view> names)
{
    const auto found = std::ranges::find(names, word.toStdString());
    return found == names.end() ? std::nullopt : std::optional(static_cast<Choice>(found - names.begin()));
}

// Returns a file of resources/ that is built into the engine.
inline std::string resourceText(const std::string& name)
{
    return QResource(u'/' + toQt(name)).uncompressedData().toStdString();
}

} // namespace rowmend

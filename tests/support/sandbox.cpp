#include "tests/support/sandbox.h"

#include "engine/base/qt/qt_text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <fstream>

namespace rowmend::test {

std::string readFile(const std::string& path)
{
    const File file = File::openForReading(path);
    return file.readAt(0, file.stamp().size);
}

std::string jsonAt(const std::string& json, const std::string& path)
{
    QJsonValue value = QJsonDocument::fromJson('[' + QByteArray::fromStdString(json) + ']').array().at(0);
    for (const QString& step : toQt(path).split(u'.', Qt::SkipEmptyParts))
        value = value.isArray() ? value.toArray().at(step.toInt()) : value.toObject().value(step);
    if (value.isString() || value.isUndefined())
        return value.toString(QStringLiteral("<missing>")).toStdString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::string Sandbox::path(const std::string& name) const
{
    return m_folder.path().toStdString() + '/' + name;
}

std::string Sandbox::write(const std::string& name, std::string_view bytes) const
{
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::vector<std::string> Sandbox::files() const
{
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path(""))) {
        if (entry.path().filename() != "workspace")
            names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

Table Sandbox::query(const std::string& database, const std::string& sql) const
{
    const QString name = QStringLiteral("test");
    Table rows;
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), name);
        connection.setDatabaseName(toQt(path(database)));
        connection.open();
        QSqlQuery result(connection);
        EXPECT_TRUE(result.exec(toQt(sql))) << sql << ": " << result.lastError().text().toStdString();
        while (result.next()) {
            Record& row = rows.emplace_back();
            for (int column = 0; column < result.record().count(); ++column)
                row.push_back(result.isNull(column) ? "<null>"
                                                    : result.value(column).toString().toStdString());
        }
    }
    QSqlDatabase::removeDatabase(name);
    return rows;
}

void Sandbox::start(QProcess& process, const std::string& command) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QString programs = QFileInfo(QStringLiteral(ROWMEND_PROGRAM)).path();
    environment.insert(QStringLiteral("PATH"), programs + u':' + qEnvironmentVariable("PATH"));
    environment.insert(QStringLiteral("ROWMEND_WORKSPACE"), workspace().folder());
    for (const char* const display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(toQt(display));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QStringLiteral("bash"), {QStringLiteral("-c"), toQt(command)});
}

Finished Sandbox::shell(const std::string& command) const
{
    QProcess process;
    start(process, command);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace rowmend::test

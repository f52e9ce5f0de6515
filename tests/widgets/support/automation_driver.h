#pragma once

#include "engine/jobs/push/push_job.h"
#include "engine/snowflake/client/snowflake_dialect.h"
#include "engine/workspace/destinations.h"
#include "tests/support/python_server.h"
#include "tests/widgets/support/loads_driver.h"

namespace rowmend {

// The window with the stand-in account behind two destinations: "pipe", and "stream". Their table takes only
// numbers for a quantity.
class AutomationDriver : public LoadsDriver {
public:
    AutomationDriver()
    {
        write("account/stages/PARTS/orders/.keep", "");
        QFile::remove(pathOf("account/stages/PARTS/orders/.keep"));
        m_service.emplace("snowflake_rest.py", QStringList{pathOf("account")});
        qputenv("KEY_PASSPHRASE", "open sesame");
        const Destination pipe{.name = QStringLiteral("pipe"),
                               .stage = "@DW.PUBLIC.PARTS/",
                               .odbc = login(),
                               .provenance = Provenance::None,
                               .load = LoadMethod::Pipe,
                               .pipe = "DW.PUBLIC.ORDERS_PIPE"};
        const Destination stream{.name = QStringLiteral("stream"),
                                 .odbc = login(),
                                 .provenance = Provenance::None,
                                 .load = LoadMethod::Stream,
                                 .rest = {"myorg-account", "loader", pathOf("account/key.p8").toStdString(),
                                          "KEY_PASSPHRASE", m_service->url("http")}};
        saveDestinations(workspace(), {pipe, stream});
        askSnowflake(
            "CREATE TABLE ORDERS (ID VARCHAR NOT NULL, CUSTOMER VARCHAR, REGION VARCHAR, QTY INTEGER)");
        askSnowflake("CREATE PIPE ORDERS_PIPE AUTO_INGEST = TRUE AS COPY INTO ORDERS FROM @PARTS/orders/ "
                     "FILE_FORMAT = (" +
                     std::string(SnowflakeDialect::losslessFormat) + " SKIP_HEADER = 1)");
    }

    SqlRows askSnowflake(const std::string& sql) const { return OdbcConnection({login()}).query(sql); }
    QString ordersInSnowflake() const
    {
        return QString::fromStdString(askSnowflake("SELECT count(*) FROM orders").at(0).at(0));
    }

    // As the command line would, beside the window.
    Run pushBeside(const char* destination, const char* name, const QByteArray& bytes) const
    {
        return pushFile(write(name, bytes).toStdString(), {}, {.destination = QLatin1String(destination)},
                        workspace(), {});
    }

    // As another writer's channel would leave it.
    void logError(const std::string& content, const std::string& payload, const std::string& message,
                  bool truncated = false) const
    {
        OdbcConnection({login()}).query(
            "INSERT INTO standin_logged VALUES ('ORDERS', unixepoch(), NULL, 100069, json_object('service', "
            "'snowpipe_streaming', 'error_message', ?, 'details', "
            "json_object('channel_name', 'KAFKA_0', 'offset_token_upper_bound', '5120', "
            "'error_data_content_type', ?, 'error_data_truncated', json(?))), json_object('$1', ?))",
            {message, content, truncated ? "true" : "false", payload});
    }

    void showLoadsOf(const char* destination) const
    {
        click("showTablesButton");
        pickIn(*this, "tablesDestination", destination);
        get<QWidget>("showPipe");
    }

    void chooseFromMenu(const char* name) const
    {
        window().findChild<QAction*>(QLatin1String(name))->trigger();
    }

    // Written a while ago, so that a watch takes it at once.
    void arrive(const char* name, const QByteArray& bytes) const
    {
        const std::filesystem::path draft = write("draft", bytes).toStdString();
        std::filesystem::last_write_time(draft, std::filesystem::file_time_type::clock::now() -
                                                    std::chrono::minutes(1));
        QDir().mkpath(pathOf("inbox"));
        std::filesystem::rename(draft, pathOf("inbox/").toStdString() + name);
    }

private:
    std::string login() const
    {
        return QStringLiteral("Driver=%1/tests/libsnowflake_standin.so;SERVER=%2")
            .arg(QApplication::applicationDirPath(), pathOf("account"))
            .toStdString();
    }

    std::optional<test::PythonServer> m_service;
};

// Every third record has lost its end.
inline QByteArray hopelessOrders()
{
    QByteArrayList lines = checkedOrders(900).split('\n');
    for (qsizetype line = 4; line < lines.size() - 1; line += 3)
        lines[line].truncate(10);
    return lines.join('\n');
}

} // namespace rowmend

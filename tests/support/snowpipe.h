#pragma once

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"
#include "tests/support/orders.h"
#include "tests/support/python_server.h"

namespace rowmend::test {

// The destination "dw" on the stand-in account, with its REST services and a key pair.
class WithSnowpipe : public WithDatabase {
protected:
    void SetUp() override
    {
        if (isLive())
            GTEST_SKIP() << "Only the stand-in can be told what to do.";
        connect(Dbms::Snowflake);
        sql("SELECT 1");
        service.emplace("snowflake_rest.py", QStringList{toQt(path("account"))});
        qputenv("KEY_PASSPHRASE", "open sesame");
        destination.rest = {"myorg-account", "loader", path("account/key.p8"), "KEY_PASSPHRASE",
                            service->url("http")};
    }

    void loadByPipe()
    {
        destination.load = LoadMethod::Pipe;
        destination.pipe = "DW.PUBLIC.{table}_PIPE";
        save();
    }

    void spoil(const std::string& faults) const { write("account/faults", faults + '\n'); }
    // The REST calls, and the SQL, since they were last asked for.
    std::string calls() const { return taken("account/calls"); }
    std::string statements() const { return taken("account/statements.sql"); }

    std::vector<std::string> statuses() const
    {
        std::vector<std::string> words;
        for (const rowmend::Run& run : auditRuns(workspace())) {
            EXPECT_TRUE(reconciles(run)) << run.fileName.toStdString();
            words.push_back(wordFor(run.status, runStatusNames).toStdString());
        }
        return words;
    }

    std::string alertKinds() const
    {
        return commaList(loadAlerts(workspace()), [](const Alert& alert) {
            return wordFor(alert.kind, alertKindNames).toStdString();
        });
    }

    void makeIngestsOlder(const std::string& time) const
    {
        query("workspace/rowmend.sqlite", "UPDATE handovers SET details = json_set(details, '$.handed_at', "
                                          "strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-" +
                                              time + "'))");
    }

    std::optional<PythonServer> service;
    const TableRef place{QStringLiteral("dw"), QStringLiteral("orders")};

private:
    std::string taken(const std::string& name) const
    {
        const std::string text = stampOf(path(name)) ? readFile(path(name)) : "";
        write(name, "");
        return text;
    }
};

inline std::string said(const rowmend::Run& run)
{
    return run.error.toStdString();
}

} // namespace rowmend::test

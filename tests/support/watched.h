#pragma once

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/warehouse/names.h"
#include "tests/support/audit_runs.h"
#include "tests/support/orders.h"
#include "tests/support/python_server.h"
#include "tests/support/sandbox.h"

#include <QThread>

namespace rowmend::test {

// A folder "in", a recipe for orders_*.csv, and a mail server that the alerts go to.
class WithInbox : public Sandbox {
protected:
    void SetUp() override
    {
        std::filesystem::create_directories(path("in"));
        std::filesystem::create_directories(path("workspace/recipes"));
        writeRecipe({});
        serveMail("plain");
    }

    void writeRecipe(const std::string& more) const
    {
        write("workspace/recipes/orders.toml",
              "files = ['orders_*.csv']\ncolumns = ['id', 'day', 'customer', 'qty', 'note', 'amount', "
              "'status']\n[push]\ntable = 'orders'\n" +
                  more);
    }

    void serveMail(const std::string& mode, const std::string& more = {})
    {
        server.emplace("mail.py", QStringList{toQt(path("")), toQt(mode)});
        write("workspace/destinations.toml",
              "[alerts]\nsmtp = '" + server->url(mode == "smtps" ? mode : "smtp") +
                  "'\nfrom = 'rowmend@example.com'\nto = ['ops@example.com']\n" + more);
    }

    // As a JSON array.
    std::string mails() const
    {
        const std::string lines = stampOf(path("mail.jsonl")) ? readFile(path("mail.jsonl")) : "";
        return '[' + replaced(std::string(trimmed(lines)), "\n", ",") + ']';
    }
    std::size_t mailCount() const
    {
        return stampOf(path("mail.jsonl")) ? countOf(readFile(path("mail.jsonl")), "\n") : 0;
    }

    // It was written `age` ago.
    void arrive(const std::string& name, const std::string& bytes,
                std::chrono::seconds age = std::chrono::minutes(1)) const
    {
        std::filesystem::last_write_time(write("in/" + name, bytes),
                                         std::filesystem::file_time_type::clock::now() - age);
    }

    Finished watchOnce(const std::string& more = {}) const
    {
        return shell("rowmend watch in --once --json " + more);
    }

    std::string audited() const
    {
        return commaList(auditRuns(workspace()), [](const rowmend::Run& run) {
            return (run.fileName + u' ' + wordFor(run.status, runStatusNames)).toStdString();
        });
    }

    static bool eventually(const std::function<bool()>& holds)
    {
        for (int tries = 0; tries < 1200 && !holds(); ++tries)
            QThread::msleep(50);
        return holds();
    }

    // Every third record is cut short.
    static std::string hopelessOrders()
    {
        std::vector<std::string> lines = linesOf(orders(60, 9));
        for (std::size_t line = 4; line < lines.size(); line += 3)
            lines[line].resize(lines[line].find(',') + 11);
        return fileOf(lines);
    }

    std::optional<PythonServer> server;
};

} // namespace rowmend::test

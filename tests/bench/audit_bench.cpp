// Drives the Audit page over 100,000 made-up runs, and prints how long each step takes and how long it
// stalls.
#include "engine/workspace/database.h"
#include "tests/bench/stalls.h"
#include "tests/widgets/support/window_driver.h"
#include "widgets/audit/run_table.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// 200 feeds over the past two years, with a jump now and then.
void makeUpRuns(const Workspace& workspace)
{
    Database(workspace, Database::Access::Write).run(R"(
WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 100000),
    files AS (SELECT n, 5000 + n % 977 AS records, iif(n % 499 = 0, 900, n % 40) AS healed FROM each)
INSERT INTO runs (run_id, delivery_id, run_time, file_name, fingerprint, status, destination, table_name, approved_by,
    raw_lines, records, healed, to_review, quarantined, sent, loaded, rejected, conflicts, already_delivered, findings, lines)
SELECT hex(randomblob(18)), hex(randomblob(10)), strftime('%Y-%m-%dT%H:%M:%fZ', 'now', ((n - 100000) * 630) || ' seconds'),
    'export_' || n || '.csv', hex(randomblob(16)), 'loaded', 'local', 'feed_' || (n % 200), 'ana',
    records + healed + 3, records, healed, 0, 0, records, records, 0, 0, 0,
    printf('{"comment":%d,"split_record":%d}', n % 3, healed),
    printf('{"clean":%d,"dropped":2,"header":1,"healed":%d,"quarantined":0,"to_review":0}', records - healed, 2 * healed)
FROM files)");
}

void measureAudit()
{
    const WindowDriver driver;
    makeUpRuns(driver.workspace());
    driver.window().resize(1920, 1080);
    QTest::qWait(200);
    const auto changeRuns = [&](const std::function<void()>& act) {
        const QString before = driver.text("auditRunCount");
        act();
        WindowDriver::waitUntil([&] { return driver.text("auditRunCount") != before; }, "other runs");
    };
    reportStep("Audit: read 100,000 runs", "reading the audit",
               [&] { changeRuns([&] { driver.click("showAuditButton"); }); });
    auto& range = driver.get<QComboBox>("auditRange");
    reportStep("Audit: show all of them", "showing all runs",
               [&] { changeRuns([&] { range.setCurrentText(u"All time"_s); }); });
    reportStall("opening the file dialog", [&] {
        driver.get<QPushButton>("auditExport").menu()->actions().last()->trigger();
        QTest::qWait(200);
    });
    reportStep("Audit: export them as CSV", "exporting runs", [&] {
        driver.get<QLineEdit>("fileNameEdit").setText(driver.pathOf("runs.csv"));
        QTest::keyClick(&driver.get<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        WindowDriver::waitUntil([&] { return driver.text("exportRemark").startsWith(u"Exported"); },
                                "the export");
    });
    reportStall("zooming and scrolling the audit", [&] {
        for (const Qt::Key key :
             {Qt::Key_End, Qt::Key_Plus, Qt::Key_PageUp, Qt::Key_Plus, Qt::Key_Home, Qt::Key_0}) {
            for (const char* name : {"daysChart", "runTable"}) {
                QTest::keyClick(&driver.get<QWidget>(name), key);
                QTest::qWait(30);
            }
        }
    });
    reportStall("reading the audit again", [&] {
        bool shown = false;
        const QObject listener;
        QObject::connect(driver.get<RunTable>("runTable").model(), &QAbstractItemModel::modelReset, &listener,
                         [&] { shown = true; });
        driver.click("showAuditButton");
        WindowDriver::waitUntil([&] { return shown; }, "the runs again");
        QTest::qWait(100);
    });
    reportStep("Audit: filter by a kind of damage", "filtering by a kind", [&] {
        QTest::keyClick(&driver.get<QWidget>("kindsChart"), Qt::Key_End);
        changeRuns([&] { QTest::keyClick(&driver.get<QWidget>("kindsChart"), Qt::Key_Return); });
    });
    reportStep("Audit: filter by a feed", "filtering by a feed", [&] {
        changeRuns([&] { QTest::keyClick(&driver.get<QWidget>("auditFeed"), Qt::Key_Down); });
    });
}

} // namespace
} // namespace rowmend

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        rowmend::WindowDriver::prepareApplication();
        rowmend::measureAudit();
        return 0;
    } catch (const std::exception& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

#include "tests/widgets/shots/audit_shots.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/review/decide_job.h"
#include "engine/workspace/database.h"
#include "tests/widgets/shots/picture.h"
#include "tests/widgets/support/window_driver.h"

#include <QDir>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

struct ShotFeedFile {
    const char* feed;
    int records;
    int splitEvery;
    int cutEvery = 0;
};

QByteArray shotFeedText(const ShotFeedFile& file, int serial)
{
    const QByteArray header = "id|insured|opened|comments|amount\n";
    const QByteArrayList names{"Harbor Foods", "Alder Mills", "Kestrel Tools", "Summit Dental",
                               "Café Müller"};
    const QByteArrayList comments{"Hail on roof", "Called twice no answer", "Freezer failed",
                                  "Burst pipe in cellar"};
    QByteArray text = "# Nightly export\n" + header;
    for (int record = 1; record <= file.records; ++record) {
        QByteArray comment = comments[record % 4];
        if (record % file.splitEvery == 0)
            comment[comment.indexOf(' ')] = '\n';
        QByteArray line = "C-" + QByteArray::number((serial * 10'000) + record + 1'000'000) + '|' +
                          names[record % 5] + "|2026-03-" + QByteArray::number(10 + (record % 19)) + '|' +
                          comment + '|' + QByteArray::number(100 + (record * 37 % 9000)) + ".50";
        if (file.cutEvery > 0 && record % file.cutEvery == 3)
            line.truncate(line.indexOf("-03-"));
        else if (record % 315 == 4)
            line = QString::fromUtf8(line).toLatin1();
        text += line + '\n' + (record % 1500 == 0 ? header : QByteArray()) + (record % 901 == 0 ? "\n" : "");
    }
    return text;
}

// The push is real. Only its time is moved afterwards.
void pushDaysAgo(const WindowDriver& driver, const ShotFeedFile& feed, int daysAgo, QTime time)
{
    const QDate day = QDate::currentDate().addDays(-daysAgo);
    const QByteArray name = feed.feed + day.toString(u"_yyyy-MM-dd.'psv'").toUtf8();
    const Workspace workspace = driver.workspace();
    OpenedFile file =
        inspectFile(toPath(driver.write(name.constData(), shotFeedText(feed, daysAgo))), {}, workspace, {});
    if (feed.splitEvery < 10)
        commit(file.review, quarantine(file.review, 4), workspace);
    const Run run = push(file, {}, workspace, {});
    const QString moment = QDateTime(day, time).toUTC().toString(Qt::ISODateWithMs);
    Database database(workspace, Database::Access::Write);
    database.run("UPDATE runs SET run_time = ? WHERE run_id = ?", {moment, run.runId});
    database.run("UPDATE deliveries SET staged_at = ? WHERE delivery_id = ?", {moment, run.deliveryId});
}

} // namespace

void takeAuditShots(const QDir& folder)
{
    const WindowDriver driver;
    for (int daysAgo = 13; daysAgo >= 0; --daysAgo) {
        const bool jumps = daysAgo == 2;
        pushDaysAgo(driver,
                    {"claims", 4200 + (daysAgo * 431 % 1900), jumps ? 6 : 40 + daysAgo, jumps ? 2000 : 0},
                    daysAgo, {6, 5 + daysAgo});
        if (daysAgo % 7 < 5)
            pushDaysAgo(driver, {"renewals", 1500 + (daysAgo * 277 % 900), 90}, daysAgo, {9, 40 - daysAgo});
    }
    pushDaysAgo(driver, {"vendors", 400, 50, 8}, 1, {16, 40});
    driver.window().resize(1440, 860);
    driver.click("showAuditButton");
    driver.get<QWidget>("runTable");
    keepPicture(driver.window(), folder, "audit.png");
    driver.click("openJump");
    keepPicture(driver.get<QWidget>("runDialog"), folder, "run.png");
}

} // namespace rowmend

#include "tests/widgets/audit/audit_test.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/made_up_runs.h"
#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"
#include "tests/widgets/support/window_driver.h"
#include "widgets/audit/days_chart.h"
#include "widgets/audit/run_table.h"
#include "widgets/common/palettes.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDateEdit>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<AuditTests> auditSuite("audit");

// Claims on each of the last 8 days, with a jump yesterday; orders today, and 200 days ago to another place.
void showMadeUpAudit(const WindowDriver& driver)
{
    for (int daysAgo = 0; daysAgo < 8; ++daysAgo)
        saveRun(driver.workspace(), madeUpRun(u"claims"_s, daysAgo, 1000, daysAgo == 1 ? 120 : 10));
    Run recent = madeUpRun(u"orders"_s, 0, 500, 0);
    recent.fileName = u"=cmd|<b>.csv"_s;
    recent.findings[indexOf(Kind::Comment)] = 3;
    saveRun(driver.workspace(), recent);
    Run old = madeUpRun(u"orders"_s, 200, 700, 0);
    old.destination = u"lake"_s;
    old.status = RunStatus::PartlyLoaded;
    old.loaded = 690;
    saveRun(driver.workspace(), old);
    driver.click("showAuditButton");
    WindowDriver::waitUntil([&] { return driver.text("auditRunCount") == u"9 runs"; }, "the runs");
}

void chooseAuditFilter(const WindowDriver& driver, const char* name, const QString& text)
{
    auto& choice = driver.get<QComboBox>(name);
    QTest::keyClick(&choice, Qt::Key_Home);
    for (int step = choice.findText(text); step > 0; --step)
        QTest::keyClick(&choice, Qt::Key_Down);
}

void clickAuditBar(const WindowDriver& driver, const char* name, int bar)
{
    auto& chart = driver.get<BarChart>(name);
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.laneOf(bar).center());
}

void tabToAuditControl(const WindowDriver& driver, const char* name)
{
    for (int step = 0; step < 30 && !driver.shown(name)->hasFocus(); ++step)
        driver.press(Qt::Key_Tab);
}

void askAuditExport(const WindowDriver& driver, int entry, const char* name)
{
    driver.get<QPushButton>("auditExport").menu()->actions().at(entry)->trigger();
    auto& field = driver.get<QLineEdit>("fileNameEdit");
    field.setText(driver.pathOf(name));
    QTest::keyClick(&field, Qt::Key_Return);
}

QByteArray exportedAudit(const WindowDriver& driver, int entry, const char* name)
{
    askAuditExport(driver, entry, name);
    WindowDriver::waitUntil(
        [&] { return driver.text("exportRemark") == u"Exported "_s + QLatin1String(name); }, name);
    QFile file(driver.pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

void AuditTests::filtersByDaysFeedDestinationAndStatus()
{
    const WindowDriver driver;
    const QAbstractItemModelTester tester(driver.window().findChild<RunTable*>()->model());
    showMadeUpAudit(driver);
    QCOMPARE(driver.text("auditRecords"), u"8,500"_s);
    chooseAuditFilter(driver, "auditFeed", u"orders"_s);
    QTRY_COMPARE(driver.text("auditRecords"), u"500"_s);
    chooseAuditFilter(driver, "auditDestination", u"lake"_s);
    QTRY_COMPARE(driver.text("noticeText"), u"The audit holds 10 runs."_s);
    driver.click("showAllRuns");
    QTRY_COMPARE(driver.text("auditRunCount"), u"10 runs"_s);
    chooseAuditFilter(driver, "auditStatus", u"Partly loaded"_s);
    QTRY_COMPARE(driver.text("auditRecords"), u"700"_s);
    chooseAuditFilter(driver, "auditStatus", u"Any status"_s);
    chooseAuditFilter(driver, "auditRange", u"Custom range"_s);
    driver.get<QDateEdit>("auditFirstDay").setDate(QDate::currentDate().addDays(-4));
    driver.get<QDateEdit>("auditLastDay").setDate(QDate::currentDate().addDays(-2));
    QTRY_COMPARE(driver.text("auditRunCount"), u"3 runs"_s);
    QCOMPARE(driver.get<BarChart>("daysChart").barCount(), 3);
}

void AuditTests::aBarGivesFiguresAndFiltersTheRuns()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    auto& days = driver.get<BarChart>("daysChart");
    QTest::mouseMove(driver.window().windowHandle(), days.mapTo(&driver.window(), days.laneOf(12).center()));
    QTRY_VERIFY(driver.text("chartFigures").contains(u"Healed: 120 (12.0%)"));
    clickAuditBar(driver, "daysChart", 13);
    QTRY_COMPARE(driver.text("auditRunCount"), u"2 runs"_s);
    QCOMPARE(days.barCount(), 14);
    clickAuditBar(driver, "kindsChart", 1);
    QTRY_COMPARE(driver.text("auditRecords"), u"500"_s);
    QCOMPARE(driver.get<QPushButton>("kindsChip").text(), u"Comments"_s);
    driver.click("kindsChip");
    QTRY_COMPARE(driver.text("auditRunCount"), u"2 runs"_s);
    driver.click("daysChip");
    QTRY_COMPARE(driver.text("auditRunCount"), u"9 runs"_s);
    QVERIFY(driver.shown("daysChip") == nullptr);
}

void AuditTests::theChartsWorkByKeyboardAlone()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    tabToAuditControl(driver, "daysChart");
    driver.press(Qt::Key_Left);
    QVERIFY(driver.shown("daysChart")->accessibleDescription().contains(u"Healed: 120"));
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(driver.text("auditRunCount"), u"1 run"_s);
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(driver.text("auditRunCount"), u"9 runs"_s);
    tabToAuditControl(driver, "kindsChart");
    driver.press(Qt::Key_Down);
    QCOMPARE(driver.text("chartFigures"), u"Comments: 3 in 1 file"_s);
    driver.press(Qt::Key_Space);
    QTRY_COMPARE(driver.text("auditRunCount"), u"1 run"_s);
    tabToAuditControl(driver, "runTable");
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(driver.text("runFile"), u"=cmd|<b>.csv"_s);
}

void AuditTests::zoomsAndComesBack()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    auto& chart = driver.get<DaysChart>("daysChart");
    QTest::mousePress(&chart, Qt::LeftButton, {}, chart.laneOf(8).center());
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.laneOf(11).center());
    const QDate today = QDate::currentDate();
    QCOMPARE(chart.shownDays(), (DaySpan{today.addDays(-5), today.addDays(-2)}));
    chart.setFocus();
    driver.press(Qt::Key_End);
    driver.press(Qt::Key_Right);
    QCOMPARE(chart.shownDays().last, today.addDays(-1));
    driver.click("resetZoom");
    QCOMPARE(chart.barCount(), 14);

    chooseAuditFilter(driver, "auditRange", u"Last 365 days"_s);
    QTRY_COMPARE(chart.shownDays().days(), 365);
    QCOMPARE(chart.barCount(), 53);
    driver.press(Qt::Key_End);
    for (int step = 0; step < 3; ++step)
        driver.press(Qt::Key_Plus);
    QCOMPARE(chart.barCount(), 46);
    QWheelEvent wheel({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&chart, &wheel);
    QVERIFY(chart.shownDays().days() > 46);
    driver.press(Qt::Key_0);
    QCOMPARE(chart.shownDays().days(), 365);
}

void AuditTests::aRunShowsItsSumsPartsAndDecisions()
{
    const WindowDriver driver;
    const QString path = driver.write("claims.psv", dirtyClaims());
    OpenedFile file = inspectFile(toPath(path), {}, driver.workspace(), {});
    commit(file.review, quarantine(file.review, 5), driver.workspace());
    push(file, {}, driver.workspace(), {});
    QFile::remove(path);

    driver.click("showAuditButton");
    auto& runs = driver.get<RunTable>("runTable");
    const QPoint row = runs.visualRect(runs.model()->index(0, 0)).center();
    QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, row);
    QTest::mouseDClick(runs.viewport(), Qt::LeftButton, {}, row);
    QTRY_COMPARE(driver.text("runDecisionCount"), u"4 decisions"_s);
    QCOMPARE(driver.text("runApprover"), currentUser());
    QCOMPARE(driver.shown("linesSum")->accessibleDescription(),
             u"Header 1 + Clean 197 + Healed 2 + To review 0 + Quarantined 2 + Dropped 1 = Raw lines 203"_s);
    QCOMPARE(driver.shown("deliverySum")->accessibleDescription(),
             u"Loaded 198 + Rejected by the table 0 + Delivered earlier 0 = Records out 198"_s);
    QVERIFY(driver.text("runStaged").contains(u".0001.csv.gz"));
    QVERIFY(driver.shown("runGap") == nullptr);
    QVERIFY(driver.text("runDecisionWhy").endsWith(currentUser() + u" quarantined it."_s));
    auto& decisions = driver.get<QAbstractItemView>("runDecisions");
    const QAbstractItemModelTester tester(decisions.model());
    QTest::keyClick(&decisions, Qt::Key_Down);
    QVERIFY(driver.text("runDecisionWhy").contains(u"3 of 5 fields"));
}

void AuditTests::jumpsAndGapsAreCalledOut()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    QVERIFY(driver.text("auditJump").contains(u"12.0% of the records in claims_1.csv, against 1.0% before"));
    QVERIFY(driver.shown("auditGaps") == nullptr);
    driver.click("openJump");
    QCOMPARE(driver.text("runFile"), u"claims_1.csv"_s);
    driver.click("closeRun");

    chooseAuditFilter(driver, "auditRange", u"All time"_s);
    driver.click("showGaps");
    QTRY_COMPARE(driver.text("auditRunCount"), u"1 run"_s);
    auto& runs = driver.get<RunTable>("runTable");
    QCOMPARE(runs.model()->index(0, static_cast<int>(RunColumn::Status)).data().toString(),
             u"Partly loaded · does not add up"_s);
    QTest::keyClick(&runs, Qt::Key_Home);
    QTest::keyClick(&runs, Qt::Key_Return);
    QVERIFY(driver.get<QWidget>("deliverySum").accessibleDescription().contains(u"Unaccounted for 10"));
}

void AuditTests::theWorseningFeedAndItsColumnAreFoundInTwoClicks()
{
    const WindowDriver driver;
    for (int daysAgo = 9; daysAgo >= 0; --daysAgo) {
        saveRun(driver.workspace(), madeUpRun(u"orders"_s, daysAgo, 1000, 200));
        const Count rise = Count{12} * (9 - daysAgo);
        Run claims = madeUpRun(u"claims"_s, daysAgo, 1000, 20 + rise);
        claims.damagedColumns = {{u"address"_s, 20}, {u"remark"_s, rise}};
        saveRun(driver.workspace(), claims);
    }
    driver.click("showAuditButton");
    driver.click("showFeedQuality");
    QCOMPARE(driver.text("showFeedQuality"), u"2 feeds, 1 getting worse"_s);
    QCOMPARE(cellIn(driver, "feedQuality", 0, 1) + u'/' + cellIn(driver, "feedQuality", 0, 5),
             u"claims/remark"_s);
    QCOMPARE(cellIn(driver, "feedQuality", 1, 0), u"Steady"_s);
    QVERIFY(driver.text("auditJump").contains(u"claims_0.csv"));

    driver.click("showByColumn");
    clickAuditBar(driver, "damagedColumnsChart", 0);
    QTRY_COMPARE(driver.text("columnChip"), u"remark"_s);
    driver.click("columnChip");
    QTRY_COMPARE(driver.text("auditRunCount"), u"20 runs"_s);
    QTest::keyClick(driver.shown("feedQuality"), Qt::Key_Return);
    QTRY_COMPARE(driver.text("auditRunCount"), u"10 runs"_s);
    driver.click("showRates");
    QCOMPARE(driver.get<BarChart>("ratesChart").barCount(), 10);
    driver.click("showByFile");
    clickAuditBar(driver, "filesChart", 9);
    QTRY_COMPARE(driver.text("runFile"), u"claims_0.csv"_s);
}

void AuditTests::runsSortAndMonthsFilter()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    const QHeaderView& header = *driver.get<RunTable>("runTable").horizontalHeader();
    const QPoint healed(header.sectionViewportPosition(static_cast<int>(RunColumn::Healed)) + 20, 8);
    const auto firstFile = [&] { return cellIn(driver, "runTable", 0, static_cast<int>(RunColumn::File)); };
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, healed);
    QTRY_COMPARE(firstFile(), u"claims_1.csv"_s);
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, healed);
    QTRY_COMPARE(firstFile(), u"=cmd|<b>.csv"_s);

    const int day = QDate::currentDate().day();
    saveRun(driver.workspace(), madeUpRun(u"rent"_s, day, 70'000, 0));
    driver.click("showAuditButton");
    chooseAuditFilter(driver, "auditRange", u"This month"_s);
    QTRY_COMPARE(driver.text("auditRecords"), numberText(500 + (1000 * std::min(day, 8))));
    chooseAuditFilter(driver, "auditRange", u"Last month"_s);
    QTRY_COMPARE(driver.text("auditRecords"), numberText(70'000 + (1000 * std::max(8 - day, 0))));
}

void AuditTests::exportsChartsAndRuns()
{
    const WindowDriver driver;
    showMadeUpAudit(driver);
    chooseAuditFilter(driver, "auditFeed", u"orders"_s);
    QTRY_COMPARE(driver.text("auditRunCount"), u"1 run"_s);
    const QImage image = QImage::fromData(exportedAudit(driver, 3, "charts.png"), "PNG");
    QCOMPARE(image.size(), QSize(2400, 960));
    bool hasBar = false;
    for (int x = 0; x < image.width(); ++x)
        hasBar |= image.pixelColor(x, image.height() / 2) == lightColours()[Tone::Good].solid;
    QVERIFY(hasBar);
    const QByteArray pdf = exportedAudit(driver, 4, "charts.pdf");
    QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font"));
    const QByteArray csv = exportedAudit(driver, 5, "runs.csv");
    QCOMPARE(csv.count('\n'), 2);
    QVERIFY(csv.contains(",'=cmd|<b>.csv,"));
    QVERIFY(exportedAudit(driver, 0, "report.pdf").contains("/Count 1"));
    const QByteArray page = exportedAudit(driver, 1, "report.html");
    QVERIFY(page.contains("Feed: orders") && !page.contains("claims"));

    askAuditExport(driver, 5, "no such folder/runs.csv");
    QTRY_VERIFY(driver.window().findChild<QMessageBox*>() != nullptr);
}

void AuditTests::aDamagedWorkspaceIsExplained()
{
    const WindowDriver driver;
    driver.write("workspace/rowmend.sqlite", QByteArray(4096, 'x'));
    driver.click("showAuditButton");
    QTRY_VERIFY(driver.text("noticeText").contains(u"rowmend.sqlite"));
    QVERIFY(!driver.shown("auditExport")->isEnabled());
}

} // namespace rowmend

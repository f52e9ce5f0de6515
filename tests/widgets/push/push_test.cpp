#include "tests/widgets/push/push_test.h"

#include "engine/jobs/inspect_job.h"
#include "tests/widgets/support/suites.h"
#include "tests/widgets/support/window_driver.h"
#include "widgets/audit/run_table.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

void openPushDialogOn(const WindowDriver& driver, const QByteArray& claims)
{
    driver.open(driver.write("claims.psv", claims));
    driver.click("pushButton");
    WindowDriver::waitUntil([&] { return !driver.text("sending").startsWith(u"Working"); }, "the preview");
}

void pushOnce(const WindowDriver& driver)
{
    openPushDialogOn(driver, dirtyClaims());
    driver.approve();
    driver.closeDialog();
}

int claimsLoaded(const WindowDriver& driver)
{
    return driver.askWarehouse("SELECT count(*) FROM claims").toInt();
}

QString newestRun(const WindowDriver& driver, RunColumn column)
{
    return driver.get<RunTable>("runTable").model()->index(0, static_cast<int>(column)).data().toString();
}

} // namespace

void PushTests::dropDecidePushAndAudit()
{
    const WindowDriver driver;
    const QAbstractItemModelTester tester(driver.window().findChild<RunTable*>()->model());
    driver.click("showAuditButton");
    QTRY_VERIFY(driver.text("noticeText").startsWith(u"Every push is recorded here"));

    driver.open(driver.write("claims_2026-03.psv", dirtyClaims()));
    driver.clickLine(13);
    QVERIFY(driver.text("decisionWhy").contains(u"comments"));
    driver.press(Qt::Key_A);
    driver.clickLine(10);
    driver.click("quarantineButton");
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("sending"), u"198 records · 1 of them healed"_s);
    QCOMPARE(driver.text("heldBack"), u"2 records in quarantine"_s);
    const Review saved =
        inspectFile(driver.pathOf("claims_2026-03.psv").toStdString(), {}, driver.workspace(), {}).review;
    QCOMPARE(saved.findFrom(0, true, {.state = State::Accepted}).value().lastLine, 13);
    QCOMPARE(driver.text("tableState"), u"New table"_s);
    QVERIFY(driver.approve().contains(u"198"));

    driver.click("showAudit");
    QTRY_COMPARE(driver.text("auditRecords"), u"198"_s);
    QCOMPARE(newestRun(driver, RunColumn::File), u"claims_2026-03.psv"_s);
    QCOMPARE(newestRun(driver, RunColumn::Status), u"Loaded · 2 held back"_s);
    QCOMPARE(claimsLoaded(driver), 198);
    QCOMPARE(driver.askWarehouse("SELECT comments FROM claims WHERE id = 'C-1010'").toString(),
             u"Called twice no answer"_s);
}

void PushTests::aSecondPushAddsNothingAndSaysSo()
{
    const WindowDriver driver;
    pushOnce(driver);
    QCOMPARE(driver.fileStatus(0), u"Loaded"_s);
    driver.click("pushButton");
    QTRY_COMPARE(driver.text("sending"), u"Nothing new"_s);
    QVERIFY2(driver.text("pushMessage").contains(u"already", Qt::CaseInsensitive),
             qPrintable(driver.text("pushMessage")));
    QVERIFY(!driver.shown("approve")->isEnabled());
    QCOMPARE(claimsLoaded(driver), soundClaims);
}

void PushTests::aSourceThatChangedIsRefusedUntilReloaded()
{
    const WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    driver.write("claims.psv", dirtyClaims().replace("Alder Mills", "Elder Hills"));
    driver.click("pushButton");
    QTRY_VERIFY(driver.text("pushMessage").contains(u"changed"));
    QVERIFY(!driver.shown("approve")->isEnabled());
    driver.closeDialog();
    driver.press(Qt::Key_F5);
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT insured FROM claims WHERE id = 'C-1001'").toString(),
             u"Elder Hills"_s);
}

void PushTests::aFailedRunIsInTheAuditWithItsError()
{
    const WindowDriver driver;
    openPushDialogOn(driver, dirtyClaims());
    driver.write("claims.psv", dirtyClaims().replace("Alder", "Elder"));
    QVERIFY(driver.approve().contains(u"changed"));
    driver.click("showAudit");
    QCOMPARE(newestRun(driver, RunColumn::Status), u"Failed"_s);
    QVERIFY(newestRun(driver, RunColumn::Note).contains(u"changed"));
}

void PushTests::aTooBrokenFileNeedsAWord()
{
    const WindowDriver driver;
    openPushDialogOn(
        driver,
        dirtyClaims().replace("|Alder Mills|2026-03-11|", "|").replace("|Summit Dental|2026-03-1", "|"));
    QCOMPARE(driver.fileStatus(0), u"Too broken"_s);
    QVERIFY(!driver.shown("approve")->isEnabled());
    driver.click("tolerate");
    driver.approve();
    QCOMPARE(QString::number(claimsLoaded(driver)), driver.text("recordsCount"));
}

void PushTests::aResentFileNeedsAChoice()
{
    const WindowDriver driver;
    pushOnce(driver);
    driver.press(Qt::Key_W, Qt::ControlModifier);
    openPushDialogOn(driver, dirtyClaims().replace("Alder", "Elder"));
    QVERIFY(!driver.shown("approve")->isEnabled());
    QTest::keyClick(&driver.get<QComboBox>("resent"), Qt::Key_Down);
    QTRY_VERIFY(driver.text("sending").endsWith(u"in place of 199 rows"));
    driver.approve();
    QCOMPARE(claimsLoaded(driver), soundClaims);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM claims WHERE insured = 'Alder Mills'").toInt(), 0);
}

void PushTests::aCorrectionChoosesAmongTheFilesOfItsName()
{
    const WindowDriver driver;
    pushOnce(driver);
    const auto resend = [&](const char* name, int choice) {
        driver.press(Qt::Key_W, Qt::ControlModifier);
        openPushDialogOn(driver, dirtyClaims().replace("Alder", name));
        driver.get<QComboBox>("resent").setCurrentIndex(choice);
    };
    resend("Elder", 2);
    QVERIFY(!driver.shown("replaces"));
    driver.approve();
    driver.closeDialog();
    resend("Older", 1);
    QTRY_VERIFY(driver.shown("replaces"));
    QVERIFY(!driver.shown("approve")->isEnabled());
    QTest::keyClick(&driver.get<QComboBox>("replaces"), Qt::Key_Down);
    QTRY_VERIFY(driver.text("sending").endsWith(u"in place of 199 rows"));
    driver.approve();
    QCOMPARE(claimsLoaded(driver), 2 * soundClaims);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM claims WHERE insured = 'Elder Mills'").toInt(), 0);
}

void PushTests::aFileWhoseRowsAreGoneCanBeSentAgain()
{
    const WindowDriver driver;
    pushOnce(driver);
    for (const char* const deletion : {"DELETE FROM claims", "DELETE FROM claims WHERE rowid % 2 = 0"}) {
        driver.askWarehouse(deletion);
        driver.press(Qt::Key_W, Qt::ControlModifier);
        openPushDialogOn(driver, dirtyClaims());
        QVERIFY(!driver.shown("approve")->isEnabled());
        QVERIFY(driver.get<QCheckBox>("again").isVisible());
        driver.get<QCheckBox>("again").click();
        driver.approve();
        QCOMPARE(claimsLoaded(driver), soundClaims);
        driver.closeDialog();
    }
}

void PushTests::theTableCanBeNamed()
{
    const WindowDriver driver;
    openPushDialogOn(driver, dirtyClaims());
    auto& name = driver.get<QLineEdit>("tableName");
    name.selectAll();
    QTest::keyClicks(&name, u"quarter_one"_s);
    driver.approve();
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM quarter_one").toInt(), soundClaims);
}

void PushTests::renamedColumnsAreShown()
{
    const WindowDriver driver;
    openPushDialogOn(driver, dirtyClaims().replace("|amount", "|_source_line"));
    QVERIFY(driver.get<QPlainTextEdit>("renamedColumns")
                .toPlainText()
                .startsWith(u"Column 5: “_source_line” → "));
}

void PushTests::anIncompleteFileIsFlaggedAndNeedsAWord()
{
    const WindowDriver driver;
    // A gzip stream of one stored block, which ends long before its stated length.
    const QByteArray gzipStart = QByteArray::fromHex("1f8b0800000000000003 01ffff0000");
    openPushDialogOn(driver, gzipStart + dirtyClaims());
    QVERIFY(driver.shown("incompleteBanner"));
    QVERIFY(!driver.shown("approve")->isEnabled());
    driver.click("allowIncomplete");
    driver.approve();
    QCOMPARE(QString::number(claimsLoaded(driver)), driver.text("recordsCount"));
}

void PushTests::aPushCanBeCancelled()
{
    const WindowDriver driver;
    openPushDialogOn(driver, numberedRecords(1'000'000));
    driver.click("approve");
    driver.click("closePush");
    driver.click("showAudit");
    QCOMPARE(newestRun(driver, RunColumn::Status), u"Cancelled"_s);
    QCOMPARE(claimsLoaded(driver), 0);
}

const Suite<PushTests> pushSuite("push");

} // namespace rowmend

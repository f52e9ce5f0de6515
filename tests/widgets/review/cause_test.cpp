#include "tests/widgets/review/cause_test.h"

#include "tests/widgets/support/exports.h"
#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"

namespace rowmend {

using namespace Qt::StringLiterals;

void CauseTests::allOfOneCauseAreAcceptedInOneStep()
{
    const ReviewDriver driver(ordersWithLogInside());
    QVERIFY(driver.text("causeText").startsWith(u"30 records break at the same text, “WARN: retry # after"));
    QTRY_COMPARE(driver.text("causeState"), u"30 to review"_s);
    driver.click("acceptCause");
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(loggedOrders));
    QTRY_COMPARE(driver.text("causeState"), u"30 healed"_s);
    QVERIFY(!driver.shown("acceptCause"));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("toReviewCount"), QString::number(interruptedOrders));
}

void CauseTests::allOfOneCauseAreQuarantinedAndResetAfterARestart()
{
    ReviewDriver driver(ordersWithLogInside());
    driver.click("quarantineCause");
    QTRY_COMPARE(driver.text("outcome"), u"30 records quarantined"_s);
    QCOMPARE(driver.text("toReviewCount"), u"0"_s);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("quarantinedCount"), u"0"_s);
    driver.press(Qt::Key_Y, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("causeState"), u"30 quarantined"_s);

    driver.restart();
    driver.waitUntilInspected();
    QCOMPARE(driver.text("quarantinedCount"), QString::number(interruptedOrders));
    driver.click("resetCause");
    QTRY_COMPARE(driver.text("causeState"), u"30 to review"_s);
}

void CauseTests::aStepForAllLeavesSingleDecisionsAlone()
{
    const ReviewDriver driver(ordersWithLogInside());
    driver.click("acceptButton");
    QTRY_COMPARE(driver.get<QPushButton>("quarantineCause").text(), u"Quarantine all 29"_s);
    driver.click("quarantineCause");
    QTRY_COMPARE(driver.text("quarantinedCount"), u"29"_s);
    QCOMPARE(driver.text("healedCount"), u"1"_s);
}

void CauseTests::wrappedLinesAreOneFinding()
{
    const ReviewDriver driver(ordersWrappedAt80());
    QVERIFY(driver.text("causeText").endsWith(u"records were wrapped at 80 characters."));
    QTRY_VERIFY(driver.text("causeState").endsWith(u"healed"));
    QVERIFY(!driver.shown("acceptCause"));
    QCOMPARE(driver.text("recordsCount"), QString::number(loggedOrders));
    driver.open(driver.write("numbers.csv", numberedRecords(5)));
    QVERIFY(!driver.shown("causeRow"));
}

const Suite<CauseTests> causeSuite("cause");

} // namespace rowmend

#include "tests/widgets/review/review_test.h"

#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/review/aligned_view.h"
#include "widgets/review/healed_pane.h"
#include "widgets/review/raw_pane.h"

#include <QAccessible>

namespace rowmend {

using namespace Qt::StringLiterals;

void ReviewTests::keysWalkTheFindingsAndGoRound()
{
    const ReviewDriver driver;
    QCOMPARE(driver.text("place"), u"Line 12 · column 4, comments"_s);
    QCOMPARE(driver.text("ledgerState"), u"✓ Every line accounted for"_s);
    for (const auto& [key, line] :
         {std::pair(Qt::Key_N, 23), {Qt::Key_N, 34}, {Qt::Key_N, 12}, {Qt::Key_P, 34}, {Qt::Key_Down, 35}}) {
        driver.press(key);
        QTRY_VERIFY(driver.isOnLine(line));
    }
}

void ReviewTests::aKindFiltersTheWalk()
{
    const ReviewDriver driver;
    driver.clickItem("findingList", u"Repeated headers"_s);
    QTRY_VERIFY(driver.isOnLine(23));
    driver.press(Qt::Key_Home);
    QTRY_VERIFY(driver.isOnLine(2));
    driver.press(Qt::Key_N);
    QTRY_VERIFY(driver.isOnLine(23));
}

void ReviewTests::decisionsSurviveARestart()
{
    ReviewDriver driver;
    driver.click("quarantineButton");
    QTRY_COMPARE(driver.text("quarantinedCount"), u"2"_s);
    driver.restart();
    driver.waitUntilInspected();
    QCOMPARE(driver.text("quarantinedCount"), u"2"_s);
    QVERIFY(driver.stateIs(u"Quarantined, seen"));
    driver.click("resetButton");
    QTRY_VERIFY(driver.stateIs(u"Applied"));
}

void ReviewTests::keysTypedAheadLandOnTheirOwnRecords()
{
    const ReviewDriver driver;
    for (const Qt::Key key : {Qt::Key_Q, Qt::Key_B, Qt::Key_Down, Qt::Key_Q, Qt::Key_N})
        driver.press(key);
    QTRY_VERIFY(driver.isOnLine(34));
    QCOMPARE(driver.text("quarantinedCount"), u"3"_s);
    QCOMPARE(driver.text("recordsCount"), QString::number(soundClaims - 1));
}

void ReviewTests::undoGoesBackOneDecisionAtATime()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_A);
    driver.press(Qt::Key_Q);
    QTRY_VERIFY(driver.isOnLine(34));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_VERIFY(driver.isOnLine(23) && driver.stateIs(u"Applied"));
    QCOMPARE(driver.text("outcome"), u"Undone: Line 23 quarantined"_s);
    driver.click("undoButton");
    QTRY_VERIFY(driver.isOnLine(12) && driver.stateIs(u"Applied"));
    QTRY_VERIFY(!driver.shown("undoButton")->isEnabled());
    driver.press(Qt::Key_Y, Qt::ControlModifier);
    QTRY_VERIFY(driver.stateIs(u"Accepted"));
    driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    QTRY_VERIFY(driver.isOnLine(23) && driver.stateIs(u"Quarantined, seen"));
    QCOMPARE(driver.text("outcome"), u"Redone: Line 23 quarantined"_s);
}

void ReviewTests::aDroppedLineCanBePutBack()
{
    const ReviewDriver driver;
    driver.click("nextButton");
    driver.click("putBackButton");
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims + 1));
}

void ReviewTests::aCleanRecordCanBeQuarantined()
{
    const ReviewDriver driver;
    driver.clickLine(10);
    QTRY_VERIFY(driver.isOnLine(10) && driver.stateIs(u"Clean"));
    driver.press(Qt::Key_Q);
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims - 1));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims));
}

void ReviewTests::noKeyDecidesBehindTheAuditPage()
{
    const ReviewDriver driver;
    driver.click("showAuditButton");
    driver.press(Qt::Key_Q);
    driver.click("showReviewButton");
    driver.press(Qt::Key_N);
    QTRY_VERIFY(driver.isOnLine(23));
    QCOMPARE(driver.text("quarantinedCount"), u"1"_s);
}

void ReviewTests::column100Of150ComesIntoViewInBothPanes()
{
    const WindowDriver driver;
    driver.open(driver.write("wide.psv", wideRecords(150)));
    QCOMPARE(driver.text("place"), u"Line 201 · column 100, field_100"_s);
    const auto& raw = driver.get<RawPane>("rawPane");
    QVERIFY(driver.get<HealedPane>("healedPane").showsColumn(99));
    QTRY_VERIFY(raw.viewport()->rect().contains(raw.rectOfLine(201).united(raw.rectOfLine(203))));
    const auto rowOf = [&](LineNumber line) { return raw.rowAt(raw.rectOfLine(line).center()); };
    QVERIFY(raw.shows(*rowOf(201), rowOf(201)->rawLine.damageEndIn(99)));
    QVERIFY(raw.firstShown(*rowOf(201)) > 600);
    QCOMPARE(raw.firstShown(*rowOf(202)), 0);
    QCOMPARE(raw.firstShown(*rowOf(203)), 0);
}

void ReviewTests::theEndOfALongFileIsAKeyOrAClickAway()
{
    const WindowDriver driver;
    driver.open(driver.write("long.csv", numberedRecords(500'000)));
    driver.press(Qt::Key_End);
    QTRY_COMPARE(driver.text("place"), u"Line 500,001"_s);
    QTest::mouseClick(&driver.get<QWidget>("minimap"), Qt::LeftButton);
    const LineNumber top = driver.get<AlignedView>("alignedView").place().topLine;
    QVERIFY(std::abs(top - 250'000) < 5'000);
    const auto& raw = driver.get<RawPane>("rawPane");
    QTRY_VERIFY(raw.rowAt(raw.rectOfLine(top).center()));
    QVERIFY(raw.rowAt(raw.rectOfLine(top).center())
                ->rawLine.shown.text.startsWith(QString::number(top - 1) + u','));
}

void ReviewTests::eachFileKeepsItsPlace()
{
    const ReviewDriver driver(wideRecords(150));
    driver.goTo(120);
    driver.press(Qt::Key_Right, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("place"), u"Line 120 · column 150, field_150"_s);
    const ScrollPlace before = driver.get<AlignedView>("alignedView").place();
    driver.open(driver.write("other.psv", dirtyClaims()));
    QVERIFY(driver.isOnLine(12));
    driver.clickItem("fileList", u"claims.psv"_s);
    QTRY_COMPARE(driver.text("place"), u"Line 120 · column 150, field_150"_s);
    QCOMPARE(driver.get<AlignedView>("alignedView").place().topLine, before.topLine);
    QCOMPARE(driver.get<AlignedView>("alignedView").place().firstColumn, before.firstColumn);
}

void ReviewTests::aScreenReaderHearsTheSelectedCell()
{
    const ReviewDriver driver;
    QAccessibleInterface* view = QAccessible::queryAccessibleInterface(driver.shown("alignedView"));
    QCOMPARE(view->text(QAccessible::Name),
             u"Line 12 · column 4, comments: Called twice␣no answer. Applied"_s);
    QVERIFY(view->text(QAccessible::Description).startsWith(u"A line break inside comments"));
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Up);
    QTRY_COMPARE(view->text(QAccessible::Name), u"Line 11 · column 5, amount: 163.50"_s);
}

void ReviewTests::whatHasNoGlyphIsSpelledOut()
{
    const RawLine line = showRaw({.raw = "a\x1B,\"b,c\",caf\xE9\xE2\x80\x8B"}, {}, nullptr);
    QCOMPARE(line.shown.text, u"a\\x1B,\"b,c\",caf\\xE9U+200B"_s);
    QCOMPARE(line.lastColumn(), 2);
    QCOMPARE(showValue("one\xFF\r\ntwo\nthree").text, u"one␣two↵three"_s);
}

const Suite<ReviewTests> reviewSuite("review");

} // namespace rowmend

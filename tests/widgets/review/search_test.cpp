#include "tests/widgets/review/search_test.h"

#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/review/healed_pane.h"
#include "widgets/review/raw_pane.h"

#include <QComboBox>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

void searchFor(std::string_view text)
{
    ReviewDriver::hit(Qt::Key_F, Qt::ControlModifier);
    ReviewDriver::type(text);
    ReviewDriver::hit(Qt::Key_Return);
}

QList<LineNumber> linesOnScreen(const ReviewDriver& driver)
{
    const auto& pane = driver.get<RawPane>("rawPane");
    QList<LineNumber> lines;
    for (int y = 0; y < pane.viewport()->height(); ++y) {
        if (const SharedRow row = pane.rowAt({1, y}); row && !lines.contains(row->line))
            lines << row->line;
    }
    return lines;
}

} // namespace

void SearchTests::findWalksTheHitsAndGoesRound()
{
    const ReviewDriver driver;
    searchFor("c-100");
    QTRY_COMPARE(driver.text("findStatus"), u"Line 2. Went on from the top."_s);
    driver.press(Qt::Key_F3);
    QTRY_VERIFY(driver.isOnLine(3));
    driver.press(Qt::Key_F3, Qt::ShiftModifier);
    driver.press(Qt::Key_F3, Qt::ShiftModifier);
    QTRY_COMPARE(driver.text("findStatus"), u"Line 11. Went on from the end."_s);
    driver.click("matchCase");
    driver.press(Qt::Key_F3);
    QTRY_COMPARE(driver.text("findStatus"), u"Not found."_s);
}

void SearchTests::findSeesAValueThatOnlyExistsHealed()
{
    const ReviewDriver driver;
    searchFor("called twice no answer");
    QTRY_COMPARE(driver.text("findStatus"), u"Line 12, in the healed value."_s);
    // None of the letters was taken for a command.
    QVERIFY(!driver.shown("undoButton")->isEnabled());
    driver.press(Qt::Key_Escape);
    driver.press(Qt::Key_N);
    QTRY_VERIFY(driver.isOnLine(23));
}

void SearchTests::aBadPatternSaysWhatIsWrong()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_F, Qt::ControlModifier);
    driver.click("findPattern");
    searchFor("(10");
    QVERIFY(driver.text("findStatus").contains(u"missing closing parenthesis"));
    searchFor("^2\\d5\\.50$");
    QTRY_COMPARE(driver.text("place"), u"Line 18 · column 5, amount"_s);
}

void SearchTests::aHitFarToTheRightComesIntoView()
{
    const ReviewDriver driver(wideRecords(150));
    searchFor("140250");
    QTRY_COMPARE(driver.text("place"), u"Line 253 · column 140, field_140"_s);
    QVERIFY(driver.get<HealedPane>("healedPane").showsColumn(139));
    const auto& raw = driver.get<RawPane>("rawPane");
    const SharedRow row = raw.rowAt(raw.rectOfLine(253).center());
    QVERIFY(raw.shows(*row, row->rawLine.shown.text.indexOf(u"140250")));
}

void SearchTests::aSearchCanBeStopped()
{
    const ReviewDriver driver(numberedRecords(500'000));
    driver.press(Qt::Key_F, Qt::ControlModifier);
    driver.click("findPattern");
    driver.type("^none$");
    // Straight to the box, so that no outcome can arrive between the two.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(driver.shown("findBox"), &event);
    }
    QTRY_COMPARE(driver.text("findStatus"), u"The search was stopped."_s);
}

void SearchTests::onlyMatchingLinesAreShown()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_O);
    QTRY_COMPARE(linesOnScreen(driver), (QList<LineNumber>{12, 13, 23, 34}));
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Down);
    QTRY_VERIFY(driver.isOnLine(23));
    driver.clickItem("findingList", u"Quarantined"_s);
    QTRY_COMPARE(linesOnScreen(driver), QList<LineNumber>{34});
    driver.goTo(100); // The selected record is never hidden.
    QTRY_COMPARE(linesOnScreen(driver), (QList<LineNumber>{34, 100}));
    driver.click("onlyMatchingBox");
    QTRY_VERIFY(linesOnScreen(driver).contains(99));
}

void SearchTests::manyMatchingLinesScrollToTheirEnd()
{
    const ReviewDriver driver(numberedRecords(200'000).replace("00,item,", "00,item\n,"));
    driver.press(Qt::Key_O);
    QTRY_COMPARE(linesOnScreen(driver).mid(0, 4), (QList<LineNumber>{101, 102, 202, 203}));
    driver.press(Qt::Key_End);
    QTRY_VERIFY(driver.isOnLine(202'000));
    QTRY_VERIFY(linesOnScreen(driver).endsWith(202'001) && linesOnScreen(driver).size() > 6);
    for (int step = 1; step <= 60; ++step) {
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Up);
        QTRY_VERIFY(driver.isOnLine(202'000 - (step * 101)));
    }
}

void SearchTests::aStateNarrowsTheWalk()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_A);
    QTRY_VERIFY(driver.isOnLine(23));
    auto& states = driver.get<QComboBox>("stateFilter");
    while (states.currentText() != u"Accepted")
        QTest::keyClick(&states, Qt::Key_Down);
    QTRY_VERIFY(driver.isOnLine(12));
    driver.press(Qt::Key_O);
    QTRY_COMPARE(linesOnScreen(driver), (QList<LineNumber>{12, 13}));
}

void SearchTests::goToRefusesALineThatIsNotThere()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_G, Qt::ControlModifier);
    driver.type("999");
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.text("goToStatus"), u"There is no such line. Enter a number from 1 to 203."_s);
    driver.goTo(150);
    QTRY_VERIFY(linesOnScreen(driver).contains(150));
}

void SearchTests::cellsRecordsAndRawLinesAreCopied()
{
    const ReviewDriver driver;
    QCOMPARE(driver.copied(Qt::Key_C, Qt::ControlModifier), u"Called twice no answer"_s);
    QCOMPARE(driver.copied(Qt::Key_C, Qt::ShiftModifier),
             u"C-1010|Kestrel Tools|2026-03-20|Called twice\nno answer|170.50"_s);
    driver.press(Qt::Key_Home);
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Right, Qt::ShiftModifier);
    driver.press(Qt::Key_Down, Qt::ShiftModifier);
    QCOMPARE(driver.copied(Qt::Key_C, Qt::ControlModifier), u"C-1000\tHarbor Foods\nC-1001\tAlder Mills"_s);
    QCOMPARE(driver.text("outcome"), u"Copied 4 cells"_s);
    QCOMPARE(driver.copied(Qt::Key_C).count(u'\t'), 8);
    driver.clickLine(4);
    QVERIFY(driver.copied(Qt::Key_C, Qt::ControlModifier).startsWith(u"C-1002|"));
}

void SearchTests::tooMuchIsNotCopied()
{
    const ReviewDriver driver(numberedRecords(100'001));
    QApplication::clipboard()->setText(u"before"_s);
    driver.press(Qt::Key_A, Qt::ControlModifier);
    driver.press(Qt::Key_C, Qt::ControlModifier);
    QTRY_VERIFY(driver.text("outcome").startsWith(u"Nothing copied: the limit is 100,000 rows"));
    QCOMPARE(QApplication::clipboard()->text(), u"before"_s);
}

const Suite<SearchTests> searchSuite("search");

} // namespace rowmend

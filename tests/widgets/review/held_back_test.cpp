#include "tests/widgets/review/held_back_test.h"

#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/review/healed_pane.h"

#include <QMenu>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<HeldBackTests> heldBackSuite("held_back");

// 400 orders, of which those on lines 50, 150 and 250 are cut short.
QByteArray ordersCutShort()
{
    QByteArray text = "id|city|day|qty|note\n";
    for (int line = 2; line <= 401; ++line)
        text += "O-" + QByteArray::number(1000 + line) + '|' +
                QByteArrayList{"Oslo", "Bern", "Graz", "Linz"}[line % 4] +
                (line % 100 == 50 && line < 300
                     ? ""
                     : "|2026-03-01|" + QByteArray::number(line % 7) + "|sent by post") +
                '\n';
    return text;
}

void decideAllOfTheKind(const ReviewDriver& driver, int entry)
{
    driver.click("allHeldBack");
    auto& menu = driver.get<QMenu>("heldBackMenu");
    menu.actions().at(entry)->trigger();
    menu.close();
    driver.leaveDialog();
}

} // namespace

void HeldBackTests::allOfAKindAreMarkedAsSeenInOneStep()
{
    const ReviewDriver driver(ordersCutShort());
    QTRY_COMPARE(driver.text("allHeldBack"), u"All 3 of this kind ▾"_s);
    decideAllOfTheKind(driver, 1);
    QTRY_COMPARE(driver.fileStatus(0), u"3 seen, kept out"_s);
    driver.goTo(150);
    QTRY_VERIFY(driver.stateIs(u"Quarantined, seen"));
    QCOMPARE(driver.text("quarantinedCount"), u"3"_s);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_VERIFY(driver.stateIs(u"Quarantined"));
    decideAllOfTheKind(driver, 2);
    QTRY_COMPARE(driver.text("quarantinedCount"), u"0"_s);
    QCOMPARE(driver.text("recordsCount"), u"397"_s);
}

void HeldBackTests::anAppliedRepairIsNoWorkToDo()
{
    const ReviewDriver driver;
    QTRY_VERIFY(driver.stateIs(u"Applied"));
    QVERIFY(!driver.shown("acceptButton"));
    QVERIFY(driver.text("decisionRemark").startsWith(u"Nothing to do"));
}

void HeldBackTests::aCellsValueFiltersTheRecords()
{
    const ReviewDriver driver(ordersCutShort());
    driver.goTo(3);
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Right);
    QTRY_VERIFY(driver.text("place").endsWith(u"city"));
    driver.shown("alignedView")->actions().first()->trigger();
    QTRY_COMPARE(driver.text("valueChip"), u"city = Linz"_s);
    driver.press(Qt::Key_Down);
    QTRY_VERIFY(driver.isOnLine(7));
    driver.press(Qt::Key_End);
    QTRY_VERIFY(driver.isOnLine(399));
    driver.click("valueChip");
    driver.press(Qt::Key_Up);
    QTRY_VERIFY(driver.isOnLine(398));
}

void HeldBackTests::anEncodingFindingBringsItsColumnIntoView()
{
    QByteArray text;
    for (int record = 0; record <= 200; ++record) {
        for (int column = 1; column <= 60; ++column) {
            const QByteArray name = record == 90 ? "M\xFCller" : "Müller";
            text += record == 0 ? "field_" + QByteArray::number(column)
                                : (column == 55 ? name : QByteArray::number(column * record));
            text += column == 60 ? '\n' : '|';
        }
    }
    const ReviewDriver driver(text);
    QTRY_VERIFY(driver.text("place").endsWith(u"field_55"));
    QVERIFY(driver.get<HealedPane>("healedPane").showsColumn(54));
}

} // namespace rowmend

#include "tests/widgets/review/decide_test.h"

#include "tests/widgets/support/review_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/review/field_table.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTableView>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

QByteArray sampleClaims()
{
    applyTheme(Theme::System); // It loads the resources.
    QFile sample(u":/samples/claims_2026-03.psv"_s);
    return sample.open(QIODevice::ReadOnly) ? sample.readAll() : QByteArray();
}

// Every tenth record has lost its empty note.
QByteArray recordsWithoutNotes(int suggestions)
{
    QByteArray text = "note|id|opened|amount\n";
    for (int record = 1; record <= suggestions * 10; ++record) {
        const QByteArray note = record % 10 == 0 ? "" : (record % 7 == 0 ? "late|" : "|");
        text += note + "C-" + QByteArray::number(10000 + record) + "|2026-03-" +
                QByteArray::number(10 + (record % 19)) + '|' + QByteArray::number(100 + (record % 800)) +
                ".50\n";
    }
    return text;
}

QString shownField(const ReviewDriver& driver, const char* table, int row, int part)
{
    return driver.get<QTableView>(table).model()->index(row, part).data().toString();
}

// Each tester goes on checking its model for as long as that lives.
void checkFieldModels(const ReviewDriver& driver)
{
    int checked = 0;
    for (const QTableView* const view : driver.window().findChildren<QTableView*>()) {
        if (auto* const model = dynamic_cast<FieldModel*>(view->model())) {
            new QAbstractItemModelTester(model, model);
            ++checked;
        }
    }
    QVERIFY(checked > 0);
}

void openEditor(const ReviewDriver& driver)
{
    driver.press(Qt::Key_E);
    driver.enterDialog("fieldEditor");
    checkFieldModels(driver);
}

void saveEditor(const ReviewDriver& driver, int line)
{
    ReviewDriver::hit(Qt::Key_Return, Qt::ControlModifier);
    driver.leaveDialog();
    WindowDriver::waitUntil([&] { return driver.text("outcome").startsWith(u"Line %1 edited"_s.arg(line)); },
                            "the edit");
}

void goToField(int row)
{
    ReviewDriver::hit(Qt::Key_Home, Qt::ControlModifier);
    for (int step = 0; step < row; ++step)
        ReviewDriver::hit(Qt::Key_Down);
}

} // namespace

void DecideTests::aChosenReadingIsPreviewedAndThenAccepted()
{
    const ReviewDriver driver(sampleClaims());
    QVERIFY(driver.isOnLine(13));
    QTRY_VERIFY(driver.shown("reading2")->accessibleDescription().contains(u"“Stone”, not a number or date"));
    QVERIFY(driver.shown("reading1")->accessibleDescription().contains(u"% likely"));
    QVERIFY(driver.shown("alignedView")->accessibleName().contains(u"Baker|Stone"));
    driver.press(Qt::Key_2);
    QCOMPARE(driver.copied(Qt::Key_C), u"C-48009\tBaker\tStone\tHail on roof\t5173.50"_s);
    driver.press(Qt::Key_V);
    QTRY_COMPARE(shownField(driver, "recordTable", 1, 3), u"Baker"_s);
    driver.press(Qt::Key_1);
    QTRY_COMPARE(shownField(driver, "recordTable", 1, 3), u"Baker|Stone"_s);
    QCOMPARE(driver.text("toReviewCount"), u"1"_s);
    driver.press(Qt::Key_2);
    driver.press(Qt::Key_A);
    QTRY_VERIFY(driver.isOnLine(16)); // What Rowmend quarantined comes next.
    QCOMPARE(driver.savedRecords(13), "C-48009|Baker|Stone|Hail on roof|5173.50\n");
}

void DecideTests::aThousandSuggestionsTakeOneQuestion()
{
    const ReviewDriver driver(recordsWithoutNotes(1000));
    QCOMPARE(driver.get<QPushButton>("acceptAlikeButton").text(), u"Accept all 1,000 like this"_s);
    driver.press(Qt::Key_L);
    driver.enterDialog("alikeQuestion");
    QCOMPARE(driver.text("toReviewCount"), u"1,000"_s);
    driver.hit(Qt::Key_Return);
    driver.leaveDialog();
    QTRY_COMPARE(driver.text("recordsCount"), u"10,000"_s);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("toReviewCount"), u"1,000"_s);
    QVERIFY(driver.text("outcome").startsWith(u"Undone: All suggestions like line 11"));
}

void DecideTests::theLeastSureComesFirstAfterARestartToo()
{
    ReviewDriver driver(sampleClaims());
    driver.clickItem("findingList", u"Extra delimiters"_s);
    QTRY_VERIFY(!driver.isOnLine(13));
    driver.press(Qt::Key_F);
    QTRY_VERIFY(driver.isOnLine(13));
    driver.restart();
    driver.waitUntilInspected();
    QVERIFY(driver.get<QCheckBox>("leastSureFirstBox").isChecked());
}

void DecideTests::aSplitStaysPutUntilTheLinesAreJoinedAgain()
{
    const ReviewDriver driver;
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_S);
    QTRY_COMPARE(driver.text("quarantinedCount"), u"3"_s);
    QCOMPARE(driver.text("outcome"), u"Record split above line 13"_s);
    driver.press(Qt::Key_U);
    QTRY_VERIFY(driver.isOnLine(34));
    QCOMPARE(driver.text("quarantinedCount"), u"1"_s);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    driver.press(Qt::Key_Up);
    driver.press(Qt::Key_J);
    QTRY_COMPARE(driver.text("outcome"), u"Line 12 joined with its neighbour"_s);
    QCOMPARE(driver.savedRecords(12), "C-1010|Kestrel Tools|2026-03-20|Called twice no answer|170.50\n");
}

void DecideTests::aDroppedLineComesBack()
{
    const ReviewDriver driver;
    driver.goTo(5);
    driver.press(Qt::Key_D);
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims - 1));
    driver.press(Qt::Key_B);
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims));
    QTRY_VERIFY(driver.isOnLine(5) && driver.stateIs(u"Clean"));
}

void DecideTests::aLineIsSplitWhereThePersonSays()
{
    const ReviewDriver driver(numberedRecords(300).replace("50,item,50.25\n51,", "50,item,50.2551,"));
    driver.goTo(51);
    driver.press(Qt::Key_I);
    driver.enterDialog("splitDialog");
    for (int step = 0; step < 3; ++step)
        driver.hit(Qt::Key_Left);
    QTRY_COMPARE(driver.text("splitCount"), u"✓ Record 1: 3 of 3 fields · Record 2: 3 of 3 fields"_s);
    driver.hit(Qt::Key_Return);
    driver.enterDialog("fieldEditor");
    saveEditor(driver, 51);
    QCOMPARE(driver.savedRecords(51), "50|item|50.2\n551|item|51.25\n");
}

void DecideTests::aShortRecordIsSavedOnlyOnceItFits()
{
    const ReviewDriver driver;
    driver.goTo(34);
    openEditor(driver);
    driver.type("2026-03-21"); // Letters and digits that are commands on the page.
    driver.hit(Qt::Key_Return, Qt::ControlModifier);
    QCOMPARE(driver.text("fieldCount"), u"▲ 3 of 5 fields"_s);
    QVERIFY(driver.text("editWarning").contains(u"one field for each column"));
    driver.hit(Qt::Key_F, Qt::ControlModifier);
    QCOMPARE(driver.text("fieldCount"), u"✓ 5 of 5 fields"_s);
    driver.hit(Qt::Key_Down);
    driver.hit(Qt::Key_N, Qt::ControlModifier);
    driver.hit(Qt::Key_Escape);
    QVERIFY(driver.text("editWarning").contains(u"not saved"));
    saveEditor(driver, 34);
    QCOMPARE(driver.savedRecords(34), "C-1030|Kestrel Tools|2026-03-21||<null>\n");
    QCOMPARE(driver.text("quarantinedCount"), u"0"_s);
}

void DecideTests::surplusFieldsAreMergedOrRemoved()
{
    const ReviewDriver driver(numberedRecords(300).replace("\n50,item,50.25", "\n50,item,7,8,9,50.25"));
    driver.goTo(51);
    openEditor(driver);
    QCOMPARE(driver.text("fieldCount"), u"▲ 6 of 3 fields"_s);
    goToField(1);
    driver.hit(Qt::Key_M, Qt::ControlModifier);
    driver.hit(Qt::Key_Down);
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_R, Qt::Key_I})
        driver.hit(key, Qt::ControlModifier);
    QCOMPARE(driver.text("fieldCount"), u"▲ 4 of 3 fields"_s);
    driver.hit(Qt::Key_Z, Qt::ControlModifier);
    saveEditor(driver, 51);
    QCOMPARE(driver.savedRecords(51), "50|item,7|50.25\n");
}

void DecideTests::untouchedValuesComeBackByteForByte()
{
    const QByteArray odd = "a\r\nb\tc\xC2\xA0 \xE2\x90\x8A\xE2\x80\xA8" + QByteArray("long ").repeated(8000);
    const ReviewDriver driver(numberedRecords(300).replace("\n50,item,50.25", "\n50,\"" + odd + "\",\"\""));
    driver.goTo(51);
    openEditor(driver);
    goToField(2);
    driver.hit(Qt::Key_Return); // Opened and closed without a change.
    driver.hit(Qt::Key_Up);
    goToField(1);
    driver.hit(Qt::Key_Return);
    driver.type("end");
    saveEditor(driver, 51);
    QVERIFY(driver.savedRecords(51) == "50|" + odd.toStdString() + "end|\n");
}

void DecideTests::theEditorStartsAtTheDamageAmong2000Columns()
{
    const ReviewDriver driver(wideRecords(2000));
    openEditor(driver);
    const auto& table = driver.get<QTableView>("fieldTable");
    QCOMPARE(table.model()->rowCount(), 2000);
    QCOMPARE(table.currentIndex().row(), 99);
    QVERIFY(table.viewport()->rect().contains(table.visualRect(table.currentIndex())));
}

void DecideTests::theRecordViewListsAllOfAGluedLine()
{
    const ReviewDriver driver(dirtyClaims()
                                  .replace("135.50\n", "135.50")
                                  .replace("C-1007|Summit Dental", "C-1007|Summit\xC2\xA0"
                                                                   "Dental "));
    driver.goTo(7);
    driver.press(Qt::Key_V);
    QTRY_COMPARE(driver.text("recordSummary"), u"2 records, 2 fields changed"_s);
    checkFieldModels(driver);
    QCOMPARE(shownField(driver, "recordTable", 4, 2), u"135.50C-1006"_s);
    QCOMPARE(shownField(driver, "recordTable", 5, 0), u"2 · 1 ≠"_s);
    QCOMPARE(shownField(driver, "recordTable", 5, 3), u"C-1006"_s);
    driver.press(Qt::Key_Right);
    QTRY_COMPARE(shownField(driver, "recordTable", 1, 3), u"SummitU+00A0Dental·"_s);
    driver.press(Qt::Key_Escape);
    QVERIFY(driver.shown("alignedView") != nullptr);
}

const Suite<DecideTests> decideSuite("decide");

} // namespace rowmend

#include "tests/widgets/files/formats_test.h"

#include "tests/support/workbooks.h"
#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"
#include "widgets/reading/width_ruler.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<FormatsTests> formatsSuite("formats");

QString writeThreeTables(const WindowDriver& driver)
{
    return driver.write(
        "march.zip", QByteArray::fromStdString(test::zipped({{"people.csv", numberedRecords(3).toStdString()},
                                                             {"stock.csv", numberedRecords(7).toStdString()},
                                                             {"towns.csv", "id,town\n1,Oslo\n2,Bern\n"}})));
}

void openSeveral(const WindowDriver& driver, const QString& path, int count)
{
    driver.drop({path});
    WindowDriver::waitUntil([&] { return driver.text("activity") == u"%1 files open"_s.arg(count); },
                            "the files");
    driver.waitUntilInspected();
}

// These are two actions, since the tables of one file come selected.
void pushAllFiles(const WindowDriver& driver)
{
    driver.click("pushButton");
    driver.click("approve");
    driver.get<QWidget>("showTable");
}

} // namespace

void FormatsTests::aWorkbookWithTwoSheetsTakesThreeActions()
{
    const WindowDriver driver;
    const test::WorkbookParts book{
        {{"Orders", test::sheetOfCsv("Orders in March\n\nid,item,sum\n1,bolt,4.5\n2,nut,1.25\n3,pin,2")},
         {"Towns", test::sheetOfCsv("id,town\n1,Oslo\n2,Bern")}}};
    openSeveral(driver, driver.write("sales.xlsx", QByteArray::fromStdString(test::xlsx(book))), 2);
    QTRY_COMPARE(driver.text("dialect"), u"Sheet Orders · 3 columns · header on row 3"_s);
    pushAllFiles(driver);
    QCOMPARE(driver.askWarehouse("SELECT _source_line FROM sales_orders WHERE item = 'pin'").toInt(), 6);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM sales_towns").toInt(), 2);
}

void FormatsTests::aPagedReportTakesThreeActions()
{
    const WindowDriver driver;
    QByteArray report;
    for (int number = 0; number < 60; ++number) {
        if (number % 20 == 0)
            report += "\fSTOCK LIST            PAGE " + QByteArray::number(1 + (number / 20)) +
                      "\n\nITEM  NAME             QTY\n----  -------------  -----\n";
        report += QString::asprintf("%4d  %-13s  %5d\n", 100 + number,
                                    number % 3 == 0 ? "Hex bolt M8" : "Nut", number * 7)
                      .toUtf8();
    }
    driver.open(driver.write("stock.txt", report + "\n*** END OF REPORT ***\n"));
    driver.click("pushButton");
    driver.approve();
    QCOMPARE(
        driver.askWarehouse("SELECT count(*) || ' ' || sum(QTY) || ' ' || min(NAME) FROM stock").toString(),
        u"60 12390 Hex bolt M8"_s);
}

void FormatsTests::aZipOfThreeTakesThreeActions()
{
    WindowDriver driver;
    openSeveral(driver, writeThreeTables(driver), 3);
    pushAllFiles(driver);
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM people, stock, towns").toInt(), 3 * 7 * 2);
    driver.closeDialog();
    driver.restart();
    QTRY_COMPARE(driver.text("activity"), u"3 files open"_s);
    QTRY_COMPARE(driver.fileStatus(2), u"Loaded"_s);
}

void FormatsTests::aBoundaryIsAddedMovedAndRemovedOnTheRuler()
{
    const WindowDriver driver;
    driver.open(driver.write("stock.dat",
                             "00012BOLT0012050\n00013NUTS0000025\n00014HOSE0300000\n00015TAPE0000500\n"));
    driver.press(Qt::Key_D, Qt::ControlModifier);
    auto& ruler = driver.get<WidthRuler>("widthRuler");
    const auto drag = [&](std::size_t from, std::size_t to, const QString& second) {
        QTest::mousePress(ruler.viewport(), Qt::LeftButton, {}, ruler.pointAt(from));
        QTest::mouseMove(ruler.viewport(), ruler.pointAt(to));
        QTest::mouseRelease(ruler.viewport(), Qt::LeftButton, {}, ruler.pointAt(to));
        WindowDriver::waitUntil(
            [&] {
                return driver.get<QWidget>("applyReading").isEnabled() &&
                       cellIn(driver, "previewTable", 0, 2) == second;
            },
            "the preview");
    };
    drag(3, 3, u"12BOLT0012050"_s);
    drag(3, 5, u"BOLT0012050"_s);
    drag(7, 7, u"BO"_s);
    drag(9, 9, u"BO"_s);
    drag(7, 7, u"BOLT"_s);
    QCOMPARE(driver.get<QComboBox>("widths").currentText(), u"5,4,7"_s);
    closeWith(driver, "applyReading");
    QTRY_VERIFY(driver.text("dialect").startsWith(u"Fixed width · 3 columns"));
}

void FormatsTests::eachSectionOfAFileCanBeChosen()
{
    const WindowDriver driver;
    driver.open(driver.write("bank.csv",
                             numberedRecords(20) +
                                 "\nday,fee,kind,sum\n2026-03-01,Wire,A,12.50\n2026-03-09,Card,B,3.00\n"));
    QTRY_COMPARE(driver.fileStatus(0), u"Waits for an answer"_s);
    for (const auto& [title, records] :
         {std::pair("Section 1, lines 1 to 22", u"20"_s), {"Section 2, lines 23 to 25", u"2"_s}}) {
        driver.press(Qt::Key_D, Qt::ControlModifier);
        pickIn(driver, "section", title);
        closeWith(driver, "applyReading");
        QTRY_COMPARE(driver.fileStatus(0), u"Healed"_s);
        QTRY_COMPARE(driver.text("recordsCount"), records);
        driver.click("pushButton");
        driver.approve();
        driver.closeDialog();
    }
    QCOMPARE(driver.askWarehouse("SELECT count(*) FROM bank, bank_section2").toInt(), 40);
}

void FormatsTests::aPastedTableOpens()
{
    const WindowDriver driver;
    QGuiApplication::clipboard()->setText(u"id\ttown\r\n1\tOslo\r\n2\tKöln\r\n"_s);
    driver.press(Qt::Key_V, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("recordsCount"), u"2"_s);

    auto* cells = new QMimeData;
    cells->setHtml(
        u"<meta charset=utf-8><table><tr><th>id<th>town<tr><td>1<td>Oslo<tr><td>2<td>Bern<tr><td>3<td>Graz</table>"_s);
    QGuiApplication::clipboard()->setMimeData(cells);
    driver.press(Qt::Key_V, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("recordsCount"), u"3"_s);
}

void FormatsTests::selectedFilesAreSavedAsOneWorkbook()
{
    const WindowDriver driver;
    openSeveral(driver, writeThreeTables(driver), 3);
    driver.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    const QList<QAction*> actions = driver.window().menuBar()->actions().front()->menu()->actions();
    (*std::ranges::find(actions, u"saveCombined"_s, &QObject::objectName))->trigger();
    QTRY_VERIFY(driver.window().findChild<QFileDialog*>() != nullptr);
    auto* dialog = driver.window().findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>()->setText(driver.pathOf("all.xlsx"));
    QMetaObject::invokeMethod(dialog, "accept");
    QTRY_VERIFY(QFile::exists(driver.pathOf("all.xlsx")));
    driver.open(driver.pathOf("all.xlsx"));
    QTRY_COMPARE(driver.text("recordsCount"), u"12"_s);
    QCOMPARE(driver.text("dialect"), u"Sheet Records · 5 columns · header on row 1"_s);
}

} // namespace rowmend

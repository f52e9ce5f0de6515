#include "tests/widgets/files/file_test.h"

#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/suites.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QSplitter>
#include <QStatusBar>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

QAbstractItemModel* fileModel(const WindowDriver& driver)
{
    return driver.window().findChild<QAbstractItemView*>(u"fileList"_s)->model();
}

void nameTheOutput(const WindowDriver& driver, const QString& path)
{
    auto& name = driver.get<QLineEdit>("fileNameEdit");
    qobject_cast<QFileDialog*>(name.window())->setOption(QFileDialog::DontConfirmOverwrite);
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
}

void saveAs(const WindowDriver& driver, const QString& path)
{
    driver.click("saveButton");
    nameTheOutput(driver, path);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

void FileTests::anEmptyWindowOffersTheSamples()
{
    const WindowDriver driver;
    QVERIFY(driver.shown("welcome"));
    QVERIFY(!driver.shown("pushButton")->isEnabled());
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    QCOMPARE(driver.window().windowTitle(), u"claims_2026-03.psv"_s);
    QCOMPARE(driver.fileStatus(0), u"1 to review"_s);
    QCOMPARE(driver.fileStatus(1), u"Healed"_s);

    driver.press(Qt::Key_2);
    driver.click("acceptButton");
    QTRY_COMPARE(driver.text("toReviewCount"), u"0"_s);
}

void FileTests::aFolderBringsItsDataFiles()
{
    const WindowDriver driver;
    const QAbstractItemModelTester tester(fileModel(driver));
    driver.write("feed/a.psv", dirtyClaims());
    driver.write("feed/later/b.csv", numberedRecords(10));
    driver.write("feed/.hidden.csv", numberedRecords(10));
    driver.drop({driver.pathOf("feed")});
    driver.waitUntilInspected();
    QCOMPARE(fileModel(driver)->rowCount(), 2);

    driver.clickItem("fileList", u"b.csv"_s);
    QTRY_COMPARE(driver.text("recordsCount"), u"10"_s);
    driver.press(Qt::Key_W, Qt::ControlModifier);
    QTRY_COMPARE(driver.text("recordsCount"), QString::number(soundClaims));
    driver.press(Qt::Key_W, Qt::ControlModifier);
    QVERIFY(driver.shown("welcome"));
}

void FileTests::aThousandFilesAreAllInspected()
{
    const WindowDriver driver;
    QStringList paths;
    for (int file = 1; file <= 1000; ++file)
        paths << driver.write(("part" + QByteArray::number(file) + ".csv").constData(),
                              numberedRecords(2 + file));
    driver.drop(paths);
    driver.waitUntilInspected();
    QCOMPARE(driver.text("activity"), u"1,000 files open"_s);
    QCOMPARE(driver.fileStatus(999), u"Clean"_s);
    // This one has given its review up by now.
    driver.clickItem("fileList", u"part2.csv"_s);
    QTRY_COMPARE(driver.text("recordsCount"), u"4"_s);
}

void FileTests::anInspectionCanBeCancelledAndTakenUpAgain()
{
    const WindowDriver driver;
    // At once, before any word can have come back from the job.
    connect(fileModel(driver), &QAbstractItemModel::rowsInserted, this, [&] {
        QMetaObject::invokeMethod(this, [&] { driver.press(Qt::Key_Escape); }, Qt::QueuedConnection);
    });
    driver.drop({driver.write("long.csv", numberedRecords(100'000))});
    QTRY_COMPARE(driver.fileStatus(0), u"Cancelled"_s);
    QVERIFY(!driver.shown("pushButton")->isEnabled());
    driver.click("reloadButton");
    driver.waitUntilInspected();
    QCOMPARE(driver.text("recordsCount"), u"100,000"_s);
}

void FileTests::closingStopsAnInspection()
{
    WindowDriver driver;
    driver.drop({driver.write("long.csv", numberedRecords(1'000'000))});
    QTRY_COMPARE(fileModel(driver)->rowCount(), 1);
    driver.restart();
    QTRY_COMPARE(fileModel(driver)->rowCount(), 1);
}

void FileTests::anUnreadableFileSaysWhy()
{
    const WindowDriver driver;
    for (const QString& path : {driver.pathOf("missing.csv"), driver.write("empty.csv", "")}) {
        driver.drop({path});
        QTRY_VERIFY(driver.text("noticeText").contains(QFileInfo(path).fileName()));
        QVERIFY(!driver.shown("alignedView"));
        QVERIFY(!driver.shown("pushButton")->isEnabled());
    }
    QCOMPARE(driver.fileStatus(1), u"Cannot be read"_s);
    driver.write("empty.csv", numberedRecords(5));
    driver.click("reloadButton");
    QTRY_COMPARE(driver.fileStatus(1), u"Clean"_s);
}

void FileTests::aFileNameIsNeverMarkup()
{
    const WindowDriver driver;
    driver.open(driver.write("<b>R&D.psv", dirtyClaims()));
    driver.click("pushButton");
    for (const QLabel* label : driver.window().findChildren<QLabel*>())
        QCOMPARE(label->textFormat(), Qt::PlainText);
    QVERIFY(fileModel(driver)->index(0, 0).data(Qt::ToolTipRole).toString().contains(u"&lt;b&gt;R&amp;D"));
}

void FileTests::recentFilesAndTheThemeSurviveARestart()
{
    WindowDriver driver;
    const QColor lightCard = colours().card;
    driver.open(driver.write("R&D.csv", numberedRecords(5)));
    driver.window().findChild<QMenu*>(u"themeMenu"_s)->actions().last()->trigger();
    driver.restart();
    QVERIFY(colours().card.lightness() < lightCard.lightness());

    auto* recent = driver.window().findChild<QMenu*>(u"recentMenu"_s);
    emit recent->aboutToShow();
    QVERIFY(recent->actions().first()->text().endsWith(u"R&&D.csv"));
    recent->actions().first()->trigger();
    QTRY_COMPARE(driver.text("recordsCount"), u"5"_s);
}

void FileTests::savingWritesTheHealedFile()
{
    const WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    saveAs(driver, driver.pathOf("out.psv"));
    QTRY_VERIFY(driver.window().statusBar()->currentMessage().startsWith(
        u"Saved 199 records to out.psv. 1 held-back record went"));
    QCOMPARE(contentsOf(driver.pathOf("out.psv")).count('\n'), soundClaims + 1);
}

void FileTests::savingOverTheSourceIsRefused()
{
    const WindowDriver driver;
    const QString source = driver.write("claims.psv", dirtyClaims());
    driver.open(source);
    saveAs(driver, source);
    QTRY_VERIFY(driver.window().findChild<QMessageBox*>());
    QCOMPARE(contentsOf(source), dirtyClaims());
}

void FileTests::theQuarantineAndTheReportCanBeSaved()
{
    const WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    driver.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    nameTheOutput(driver, driver.pathOf("held.jsonl"));
    QTRY_COMPARE(driver.window().statusBar()->currentMessage(), u"Saved 1 held-back record to held.jsonl."_s);
    QVERIFY(contentsOf(driver.pathOf("held.jsonl")).contains("C-1030"));
    driver.window().activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &driver.window());
    driver.press(Qt::Key_E, Qt::ControlModifier);
    QCOMPARE(driver.get<QLineEdit>("fileNameEdit").text(), u"claims.report.html"_s);
    nameTheOutput(driver, driver.pathOf("report.html"));
    QTRY_VERIFY(contentsOf(driver.pathOf("report.html")).contains("Split records"));
}

void FileTests::theWindowsStateSurvivesARestart()
{
    WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    showColumnsPage(driver);
    driver.get<QHeaderView>("columnTableHeader").resizeSection(0, 333);
    driver.get<QSplitter>("columnsSplitter").setSizes({100, 900});
    driver.restart();
    QVERIFY(driver.get<QAbstractButton>("showColumnsButton").isChecked());
    showColumnsPage(driver);
    QCOMPARE(driver.get<QHeaderView>("columnTableHeader").sectionSize(0), 333);
    const QList<int> sizes = driver.get<QSplitter>("columnsSplitter").sizes();
    QVERIFY(2 * sizes[0] < sizes[1]);
}

void FileTests::f6GoesRoundTheAreas()
{
    const WindowDriver driver;
    driver.open(driver.write("claims.psv", dirtyClaims()));
    showColumnsPage(driver);
    QStringList visited;
    while (!visited.contains(u"columnTable") && visited.size() < 20) {
        driver.press(Qt::Key_F6);
        visited += driver.window().focusWidget()->objectName();
    }
    QCOMPARE(
        visited.join(u' '),
        u"longestLine frequentValues loadColumn openButton recipesButton fileChoice findColumn columnTable"_s);
    driver.press(Qt::Key_F6, Qt::ShiftModifier);
    QCOMPARE(driver.window().focusWidget()->objectName(), u"findColumn"_s);
}

void FileTests::f1ListsTheKeys()
{
    const WindowDriver driver;
    driver.press(Qt::Key_F1);
    QVERIFY(driver.get<QAbstractItemView>("shortcutTree").model()->rowCount() > 0);
}

const Suite<FileTests> fileSuite("file");

} // namespace rowmend

#pragma once

#include "tests/widgets/support/window_driver.h"
#include "widgets/columns/column_table.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

// Steps through the Columns page and the dialogs.
namespace rowmend {

// Replaces what a line edit or an editable combo box holds.
inline void typeInto(const WindowDriver& driver, const char* name, const char* text)
{
    auto& field = driver.get<QWidget>(name);
    WindowDriver::waitUntil([&] { return field.isEnabled(); }, name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, QString::fromUtf8(text));
}

inline void enterInto(const WindowDriver& driver, const char* name, const char* text)
{
    typeInto(driver, name, text);
    QTest::keyClick(driver.shown(name), Qt::Key_Return);
}

// With the arrow keys.
inline void pickIn(const WindowDriver& driver, const char* name, const char* text)
{
    auto& box = driver.get<QComboBox>(name);
    const QString wanted = QString::fromUtf8(text);
    WindowDriver::waitUntil([&] { return box.findText(wanted) >= 0; }, text);
    for (int steps = box.count(); steps > 0 && box.currentIndex() != box.findText(wanted); --steps)
        QTest::keyClick(&box, box.currentIndex() < box.findText(wanted) ? Qt::Key_Down : Qt::Key_Up);
}

// Opens the list, and clicks the entry.
inline void pickByMouse(const WindowDriver& driver, const char* name, const char* text)
{
    auto& box = driver.get<QComboBox>(name);
    WindowDriver::waitUntil([&] { return box.findText(QString::fromUtf8(text)) >= 0; }, text);
    QTest::mouseClick(&box, Qt::LeftButton);
    box.view()->setCurrentIndex(box.model()->index(box.findText(QString::fromUtf8(text)), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

inline QString cellIn(const WindowDriver& driver, const char* table, int row, int column)
{
    return driver.get<QAbstractItemView>(table).model()->index(row, column).data().toString();
}

inline QString columnCell(const WindowDriver& driver, int row, ColumnModel::Field field)
{
    return cellIn(driver, "columnTable", row, field);
}

inline void showColumnsPage(const WindowDriver& driver)
{
    driver.press(Qt::Key_2, Qt::ControlModifier);
    WindowDriver::waitUntil(
        [&] {
            return driver.shown("columnTable") && !driver.shown("columnsProgress") &&
                   driver.shown("targetState");
        },
        "the columns");
}

inline void closeWith(const WindowDriver& driver, const char* button)
{
    driver.click(button);
    WindowDriver::waitUntil([&] { return QApplication::activeModalWidget() == nullptr; },
                            "the dialog to close");
    driver.window().activateWindow();
    WindowDriver::waitUntil([&] { return QApplication::activeWindow() == &driver.window(); }, "the window");
}

inline void pushAndClose(const WindowDriver& driver)
{
    driver.click("pushButton");
    driver.approve();
    driver.closeDialog();
}

// 100 orders from that number on. Line 8 has "lots" for its quantity, and every fourth note is empty.
inline QByteArray typedOrders(int first = 1)
{
    QByteArray text = "id,zip,day,qty,price,note\n";
    for (int order = first; order < first + 100; ++order)
        text += QByteArray::number(order) + ",0" + QByteArray::number(1000 + order) + ",2026-03-" +
                QByteArray::number(10 + (order % 19)) + ',' +
                (order == first + 6 ? "lots" : QByteArray::number(1 + (order % 9))) + ',' +
                QByteArray::number(order * 3) + ".25," +
                QByteArrayList{"", "rush", "rush", "gift wrapped"}[order % 4] + '\n';
    return text;
}

} // namespace rowmend

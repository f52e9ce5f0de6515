#pragma once

#include "engine/jobs/review/decide_job.h"
#include "tests/widgets/support/window_driver.h"

#include <QApplication>
#include <QClipboard>

namespace rowmend {

// The window with one file open on the Review page.
class ReviewDriver : public WindowDriver {
public:
    explicit ReviewDriver(const QByteArray& bytes = dirtyClaims()) { open(write("claims.psv", bytes)); }

    // Asks the panes, since a passing remark may cover the status bar's own text.
    bool isOnLine(int line) const
    {
        const QString place = window().findChild<QLabel*>(QStringLiteral("place"))->text();
        return place.section(QStringLiteral(" · "), 0, 0) == QStringLiteral("Line %L1").arg(line);
    }
    bool stateIs(QStringView state) const { return text("decisionState").endsWith(state); }

    // Into whichever window is active.
    static void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
    }

    static void type(std::string_view text)
    {
        for (const char character : text)
            QTest::keyClick(QApplication::activeWindow()->windowHandle(), character);
    }

    void goTo(int line) const
    {
        hit(Qt::Key_G, Qt::ControlModifier);
        type(std::to_string(line));
        hit(Qt::Key_Return);
        waitUntil([&] { return isOnLine(line); }, "the line");
    }

    void enterDialog(const char* name) const
    {
        auto& dialog = get<QWidget>(name);
        dialog.activateWindow();
        waitUntil([&] { return QApplication::activeWindow() == &dialog; }, name);
    }

    void leaveDialog() const
    {
        waitUntil([] { return QApplication::activeModalWidget() == nullptr; }, "the dialog to close");
        window().activateWindow();
        waitUntil([this] { return QApplication::activeWindow() == &window(); }, "the window");
    }

    static QString copied(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QApplication::clipboard()->clear();
        hit(key, modifiers);
        waitUntil([] { return !QApplication::clipboard()->text().isEmpty(); }, "the copy");
        return QApplication::clipboard()->text();
    }

    // As a new start would find them: values joined by bars and records by line ends, with <null> for NULL.
    std::string savedRecords(LineNumber line) const
    {
        std::string joined;
        const Review review = inspectFile(pathOf("claims.psv").toStdString(), {}, workspace(), {}).review;
        for (const std::vector<Cell>& record : recordsToEdit(review, line)) {
            for (const Cell& cell : record)
                joined += (cell.null ? "<null>" : cell.text) + '|';
            joined.back() = '\n';
        }
        return joined;
    }
};

// The record on line 201 is split inside a long comment in column 100.
inline QByteArray wideRecords(int columns)
{
    QByteArray text;
    for (int record = 0; record <= 300; ++record) {
        for (int column = 1; column <= columns; ++column) {
            const QByteArray comment = QByteArray("the caller said much ").repeated(6) +
                                       (record == 200 ? "and\nthen\nleft" : "and left");
            if (record == 0)
                text += "field_" + QByteArray::number(column);
            else
                text += column == 100 ? comment : QByteArray::number((column * 1000) + record);
            text += column == columns ? '\n' : '|';
        }
    }
    return text;
}

} // namespace rowmend

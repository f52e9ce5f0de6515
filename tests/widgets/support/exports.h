#pragma once

#include <QByteArrayList>

// Files that ask a question, that have many repairs of one cause, or that have text around their table.
namespace rowmend {

inline constexpr int exportedRecords = 24;

inline QByteArray townName(int number)
{
    const QByteArrayList starts{"Alder", "Birch", "Cald", "Dun", "Elm", "Far"};
    const QByteArrayList ends{"by", "moor", "wick", "stow"};
    return starts[number % 6] + ends[(number / 6) % 4];
}

inline QByteArray townFigures(int seed)
{
    QByteArray text;
    for (int town = 0; town < exportedRecords; ++town)
        text += townName(town) + ',' + QByteArray::number(150 + ((town * 7 + seed) % 45)) + ".5," +
                QByteArray::number(50 + ((town * 13 + seed) % 40)) + ".25," +
                QByteArray::number(20 + ((town * 11 + seed) % 60)) + '\n';
    return text;
}

// The header has no name for the first of four columns.
inline QByteArray unnamedFirstColumn(int seed = 0)
{
    return "height,weight,age\n" + townFigures(seed);
}

// As a spreadsheet saves it: a padded title, records with no row of names, and a note on line 28.
inline QByteArray sheetWithoutNames()
{
    return "Survey of the northern towns,,,\n,,,\n" + townFigures(0) +
           ",,,\nFigures are provisional and may be revised.,,,\n";
}

// A title, a header on lines 3 and 4, and a note on line 30.
inline QByteArray sheetWithStackedHeader()
{
    QByteArray text = "Visitors by town,,,,\n,,,,\n,Morning,,Evening,\nTown,Men,Women,Men,Women\n";
    for (int town = 0; town < exportedRecords; ++town) {
        text += townName(town);
        for (const int step : {7, 11, 13, 17})
            text += ',' + QByteArray::number(10 + ((town * step) % 80));
        text += '\n';
    }
    return text + ",,,,\nFigures are provisional and may be revised.,,,,\n";
}

// In Windows-1254. The first letter that other code pages read otherwise is on line 62.
inline QByteArray turkishTowns()
{
    const QByteArrayList towns{"Mu\360la", "\335stanbul", "Eski\376ehir", "\307anakkale", "\336anl\375urfa"};
    QByteArray text = "id;town;amount\n";
    for (int record = 0; record < 100; ++record)
        text += QByteArray::number(record + 1) + ';' + (record < 60 ? "Ankara" : towns[record % 5]) + ';' +
                QByteArray::number(100 + (record * 7)) + ".50\n";
    return text;
}

inline QByteArray orderLine(int order)
{
    const QByteArrayList customers{"Harbor Textiles", "Kestrel Energy", "Alder Tools", "Juniper Labs"};
    const QByteArrayList notes{"ok",
                               "Works again after a restart of the pump",
                               "",
                               "Left at the door",
                               "Refund is not yet on the card, they say",
                               "ok"};
    return QByteArray::number(120400 + order) + "|2025-03-" + QByteArray::number(10 + (order % 19)) +
           " 08:46:30|" + customers[order % 4] + '|' + notes[order % 6] + '|' +
           QByteArray::number(1000 + (order * 37)) + '.' + QByteArray::number(10 + (order % 90));
}

inline constexpr int loggedOrders = 600;
inline constexpr int interruptedOrders = 30;

// The same warning has landed inside the customer or the note of every twentieth order.
inline QByteArray ordersWithLogInside()
{
    QByteArray text = "id|placed|customer|note|amount\n";
    for (int order = 0; order < loggedOrders; ++order) {
        QByteArray line = orderLine(order);
        const QByteArray warning = "WARN: retry " + QByteArray::number(order % 97) + " after timeout\n";
        if (order % 20 == 7)
            line.insert(order % 40 == 7 ? line.indexOf("Labs") : line.lastIndexOf('|') - 1, warning);
        text += line + '\n';
    }
    return text;
}

inline QByteArray ordersWrappedAt80()
{
    QByteArray text = "id|placed|customer|note|amount\n";
    for (int order = 0; order < loggedOrders; ++order) {
        QByteArray line = orderLine(order);
        text += (line.size() > 80 ? line.insert(80, '\n') : line) + '\n';
    }
    return text;
}

} // namespace rowmend

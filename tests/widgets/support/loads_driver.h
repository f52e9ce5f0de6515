#pragma once

#include "tests/widgets/support/form_steps.h"
#include "tests/widgets/support/review_driver.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

namespace rowmend {

// 100 orders from that number on. A table that checks them refuses lines 8, 28 and 48 for their quantity,
// and line 15 for its region.
inline QByteArray checkedOrders(int first = 1)
{
    QByteArray text = "id,customer,region,qty\n";
    const QByteArrayList names{"Harbor Foods", "Alder Mills", "Kestrel Tools", "Summit Dental"};
    for (int order = 0; order < 100; ++order)
        text += "O-" + QByteArray::number(1000 + first + order) + ',' + names[order % 4] + ',' +
                (order == 13 ? "XX" : QByteArrayList{"EU", "US", "UK"}[order % 3]) + ',' +
                QByteArray::number(order % 20 == 6 && order < 50 ? 0 : 1 + (order % 9)) + '\n';
    return text;
}

// The window with two more destinations: "team", a folder and a database behind SQLite's ODBC driver, and
// "drop", a folder alone.
class LoadsDriver : public ReviewDriver {
public:
    LoadsDriver()
    {
        press(Qt::Key_W, Qt::ControlModifier);
        write("workspace/destinations.toml",
              QStringLiteral(
                  "# Ours.\n[destinations.team]\nstage = \"%1\"\nodbc = \"Driver=SQLite3;Database=%2\"\n"
                  "audit_log = true\n[destinations.drop]\nstage = \"%3\"\n")
                  .arg(pathOf("stage"), pathOf("team.sqlite"), pathOf("drop"))
                  .toUtf8());
    }

    // The first value that a statement gives in "team" or "local".
    QString ask(const char* destination, const char* sql) const
    {
        const QString name = QStringLiteral("loads");
        const auto forget = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
        QSqlDatabase database = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), name);
        database.setDatabaseName(destination == std::string_view("team") ? pathOf("team.sqlite")
                                                                         : workspace().warehouseFile());
        database.open();
        QSqlQuery answer(database);
        if (!answer.exec(QString::fromUtf8(sql)))
            throw std::runtime_error(answer.lastError().text().toStdString());
        return answer.next() ? answer.value(0).toString() : QString();
    }

    void createOrders(const char* destination) const
    {
        ask(destination, "CREATE TABLE orders (id TEXT, customer TEXT, region TEXT CHECK (region <> 'XX'), "
                         "qty TEXT CHECK (qty <> '0'), _source_file TEXT, _source_line INTEGER, "
                         "_delivery_id TEXT, _staged_at TEXT)");
    }

    // Opens the push dialog, and waits for its preview.
    void aimAt(const char* destination) const
    {
        click("pushButton");
        pickIn(*this, "pushDestination", destination);
        waitUntil([this] { return get<QWidget>("approve").isEnabled(); }, "the preview");
    }

    // Leaves the push dialog open.
    QString pushOrders(const char* destination, const char* name = "orders_2026-03.csv", int first = 1) const
    {
        open(write(name, checkedOrders(first)));
        aimAt(destination);
        return approve();
    }

    // Of the File menu.
    void command(const char* name) const
    {
        const QList<QAction*> commands = window().menuBar()->actions().first()->menu()->actions();
        (*std::ranges::find(commands, QString::fromUtf8(name), &QObject::objectName))->trigger();
    }

    // Gives the question.
    QString answer(QMessageBox::ButtonRole role) const
    {
        const auto& box = dynamic_cast<QMessageBox&>(*get<QWidget>("confirm").window());
        QString question = box.text();
        QTest::mouseClick(role == QMessageBox::RejectRole ? box.button(QMessageBox::Cancel)
                                                          : shown("confirm"),
                          Qt::LeftButton);
        waitUntil([this] { return shown("confirm") == nullptr; }, "the question to close");
        return question;
    }

    QByteArray destinationsFile(const char* ending = "") const
    {
        QFile file(workspace().destinationsFile() + QLatin1String(ending));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

} // namespace rowmend

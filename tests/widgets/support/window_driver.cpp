#include "tests/widgets/support/window_driver.h"

#include "app/window_translations.h"
#include "widgets/review/pane.h"

#include <QAbstractItemView>
#include <QDir>
#include <QMimeData>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QStandardPaths>

namespace rowmend {

using namespace Qt::StringLiterals;

WindowDriver::WindowDriver()
{
    restart();
}

WindowDriver::~WindowDriver()
{
    close();
}

void WindowDriver::prepareApplication()
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    installTranslations();
}

void WindowDriver::close()
{
    if (m_window)
        m_window->close();
    m_window.reset();
    JobRunner::waitForAll();
}

void WindowDriver::restart()
{
    close();
    m_window = std::make_unique<MainWindow>(workspace());
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); }, "the window");
}

QString WindowDriver::write(const char* name, const QByteArray& bytes) const
{
    QFile file(pathOf(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", name);
    return file.fileName();
}

QVariant WindowDriver::askWarehouse(const char* query) const
{
    const auto forget = qScopeGuard([] { QSqlDatabase::removeDatabase(u"test"_s); });
    QSqlDatabase warehouse = QSqlDatabase::addDatabase(u"QSQLITE"_s, u"test"_s);
    warehouse.setDatabaseName(workspace().warehouseFile());
    warehouse.open();
    QSqlQuery answer(QString::fromUtf8(query), warehouse);
    return answer.next() ? answer.value(0) : QVariant();
}

QWidget* WindowDriver::shown(const char* name) const
{
    const auto widgets = m_window->findChildren<QWidget*>(QLatin1String(name));
    const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
    return found == widgets.end() ? nullptr : *found;
}

QString WindowDriver::text(const char* name) const
{
    const QWidget* const widget = shown(name);
    return widget != nullptr ? widget->property("text").toString() : QString();
}

QString WindowDriver::fileStatus(int row) const
{
    return get<QAbstractItemView>("fileList")
        .model()
        ->index(row, 0)
        .data(Qt::AccessibleDescriptionRole)
        .toString();
}

void WindowDriver::drop(const QStringList& paths) const
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData dragged;
    dragged.setUrls(urls);
    // Sent to the native window, so that it reaches us through whatever widget lies there.
    const QPoint place = m_window->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent release(place, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &release);
    if (!release.isAccepted() || release.dropAction() != Qt::CopyAction)
        throw std::runtime_error("The drop was not taken as a copy");
}

void WindowDriver::open(const QString& path) const
{
    drop({path});
    const QFileInfo dropped(path);
    const QString first = dropped.isDir() ? QDir(path).entryList(QDir::Files).first() : dropped.fileName();
    waitUntil([&] { return m_window->windowTitle() == first; }, "the dropped file");
    waitUntilInspected();
}

void WindowDriver::waitUntilInspected() const
{
    waitUntil([this] { return text("activity").endsWith(u"open") && shown("alignedView") != nullptr; },
              "the inspection");
    waitUntil([this] { return !text("decisionWhy").startsWith(u"Select a line"); }, "the first finding");
}

void WindowDriver::click(const char* name) const
{
    waitUntil([&] { return shown(name) != nullptr && shown(name)->isEnabled(); }, name);
    QWidget* button = shown(name);
    // At its left, where a check box takes a click too.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void WindowDriver::clickItem(const char* list, const QString& text) const
{
    auto& view = get<QAbstractItemView>(list);
    const auto find = [&] {
        return view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text).value(0);
    };
    waitUntil([&] { return find().isValid() && view.isEnabled(); }, list);
    const QModelIndex item = find();
    view.scrollTo(item);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(item).center());
}

void WindowDriver::clickLine(LineNumber line) const
{
    const auto& pane = get<Pane>("rawPane");
    QTest::mouseClick(pane.viewport(), Qt::LeftButton, {}, pane.rectOfLine(line).center());
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

QString WindowDriver::approve() const
{
    click("approve");
    get<QWidget>("showAudit");
    return text("pushMessage");
}

void WindowDriver::closeDialog() const
{
    click("closePush");
    m_window->activateWindow();
    waitUntil(
        [this] { return shown("pushDialog") == nullptr && QApplication::activeWindow() == m_window.get(); },
        "the dialog to close");
}

void WindowDriver::waitUntil(const std::function<bool()>& happened, const char* what)
{
    constexpr int patience = 120'000;
    if (!QTest::qWaitFor(happened, patience))
        throw std::runtime_error(std::string("Waited in vain for ") + what);
}

QByteArray dirtyClaims()
{
    const QByteArray header = "id|insured|opened|comments|amount\n";
    const QByteArrayList names{"Harbor Foods", "Alder Mills", "Kestrel Tools", "Summit Dental"};
    const QByteArrayList comments{"Hail on roof", "Called twice no answer", "Freezer failed"};
    QByteArray text = header;
    for (int claim = 0; claim <= soundClaims; ++claim) {
        const QByteArray start = "C-" + QByteArray::number(1000 + claim) + '|' + names[claim % 4] + "|2026-0";
        const QByteArray comment = claim == 10 ? "Called twice\nno answer" : comments[claim % 3];
        text += claim == 20 ? header : QByteArray();
        text += claim == 30 ? start
                            : start + "3-" + QByteArray::number(10 + (claim % 19)) + '|' + comment + '|' +
                                  QByteArray::number(100 + (claim * 7)) + ".50";
        text += '\n';
    }
    return text;
}

QByteArray numberedRecords(int count)
{
    QByteArray text = "id,name,amount\n";
    for (int record = 1; record <= count; ++record)
        text += QByteArray::number(record) + ",item," + QByteArray::number(record % 977) + ".25\n";
    return text;
}

} // namespace rowmend

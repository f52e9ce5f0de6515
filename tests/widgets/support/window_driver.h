#pragma once

#include "app/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace rowmend {

// The real window on a temporary workspace, worked as a person would. Where something that a step waits for
// never happens, it throws.
class WindowDriver {
public:
    WindowDriver();
    ~WindowDriver();

    // Call it once the application exists.
    static void prepareApplication();

    MainWindow& window() const { return *m_window; }
    Workspace workspace() const { return Workspace(m_folder.filePath(QStringLiteral("workspace"))); }
    void close();
    void restart();

    QString pathOf(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    QString write(const char* name, const QByteArray& bytes) const;
    // The first value that a query of the warehouse gives.
    QVariant askWarehouse(const char* query) const;

    // The widget of that name that is on show, if any.
    QWidget* shown(const char* name) const;
    template <typename Widget>
    Widget& get(const char* name) const
    {
        waitUntil([&] { return shown(name) != nullptr; }, name);
        return dynamic_cast<Widget&>(*shown(name));
    }
    // Of a label or a button. Empty where it is not on show.
    QString text(const char* name) const;
    QString fileStatus(int row) const;

    void drop(const QStringList& paths) const;
    // Drops the file or the folder, and waits until it is inspected.
    void open(const QString& path) const;
    void waitUntilInspected() const;
    // Waits until the button is enabled.
    void click(const char* name) const;
    void clickItem(const char* list, const QString& text) const;
    void clickLine(LineNumber line) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    // Approves in the open push dialog, and gives its last word.
    QString approve() const;
    void closeDialog() const;

    static void waitUntil(const std::function<bool()>& happened, const char* what);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

// 200 claims, with a record split over lines 12 and 13, the header again on line 23, and line 34 cut short.
QByteArray dirtyClaims();
inline constexpr int soundClaims = 199;
// Clean, and as long as is asked.
QByteArray numberedRecords(int count);

} // namespace rowmend

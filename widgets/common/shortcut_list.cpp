#include "widgets/common/shortcut_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QSet>
#include <QTreeWidget>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names += key.toString(QKeySequence::NativeText);
    return names.join(u"  ·  "_s);
}

// The action's own iconText() may have been shortened to fit a button.
QString commandTitle(const QAction& action)
{
    return QAction(action.text()).iconText();
}

class ShortcutList : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(rowmend::ShortcutList)

public:
    explicit ShortcutList(QMainWindow& window)
        : QDialog(&window), m_tree(named(new QTreeWidget, "shortcutTree")),
          m_nothing(named(plainLabel("muted", tr("No command or key matches.")), "noShortcut"))
    {
        named(this, "shortcutList")->setWindowTitle(tr("Keyboard shortcuts"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* search = named(new QLineEdit, "shortcutSearch");
        search->setPlaceholderText(tr("Search for a command or a key"));
        search->setAccessibleName(search->placeholderText());
        search->addAction(iconNamed("find"), QLineEdit::LeadingPosition);
        m_tree->setAccessibleName(windowTitle());
        m_tree->setHeaderLabels({tr("Command"), tr("Keys")});
        m_tree->setRootIsDecorated(false);
        m_tree->setItemsExpandable(false);
        m_tree->setUniformRowHeights(true);
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QVBoxLayout* column = columnIn(this, {16, 16, 16, 16}, 10);
        column->addWidget(search);
        column->addWidget(m_tree, 1);
        column->addWidget(m_nothing);
        column->addWidget(buttons);

        for (const QAction* menu : window.menuBar()->actions())
            addActionKeys(commandTitle(*menu), *menu);
        for (const QWidget* widget : QWidgetList{&window} + window.findChildren<QWidget*>()) {
            for (const QAction* action : widget->actions())
                addActionKeys(tr("Other commands"), *action);
        }
        addNavigation();
        m_tree->ensurePolished(); // Rows keep the height that they have when they are expanded.
        m_tree->expandAll();
        m_nothing->hide();
        connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { narrowTo(text); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(QSize(620, 640).boundedTo(window.size()));
    }

private:
    void addRow(const QString& group, const QString& command, const QList<QKeySequence>& keys)
    {
        QTreeWidgetItem* heading = m_tree->findItems(group, Qt::MatchExactly).value(0);
        if (heading == nullptr) {
            heading = new QTreeWidgetItem(m_tree, {group});
            heading->setFont(0, strongFont(font()));
        }
        heading->addChild(new QTreeWidgetItem({command, keysText(keys)}));
    }

    void addActionKeys(const QString& group, const QAction& action)
    {
        if (m_listed.contains(&action))
            return;
        m_listed.insert(&action);
        if (const QMenu* menu = action.menu()) {
            for (const QAction* entry : menu->actions())
                addActionKeys(group, *entry);
        } else if (!action.shortcut().isEmpty() && !action.text().isEmpty()) {
            addRow(group, commandTitle(action), action.shortcuts());
        }
    }

    void addNavigation()
    {
        const QString moving = tr("Moving about");
        addRow(moving, tr("Next or previous control"), {Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab});
        addRow(moving, tr("Line above or below"), {Qt::Key_Up, Qt::Key_Down});
        addRow(moving, tr("Page above or below"), {Qt::Key_PageUp, Qt::Key_PageDown});
        addRow(moving, tr("First or last line"), {Qt::Key_Home, Qt::Key_End});
        addRow(moving, tr("Left or right"), {Qt::Key_Left, Qt::Key_Right});
        addRow(moving, tr("Close a dialog"), {Qt::Key_Escape});
        const QString audit = tr("In the audit");
        addRow(audit, tr("Previous or next bar"), {Qt::Key_Left, Qt::Key_Right});
        addRow(audit, tr("Filter by the bar, or open the run"), {Qt::Key_Return});
        addRow(audit, tr("Zoom in or out"), {Qt::Key_Plus, Qt::Key_Minus});
        addRow(audit, tr("Show the whole range again"), {Qt::Key_0});
    }

    void narrowTo(const QString& text)
    {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        bool anyShown = false;
        for (int group = 0; group < m_tree->topLevelItemCount(); ++group) {
            QTreeWidgetItem* heading = m_tree->topLevelItem(group);
            bool groupShown = false;
            for (int index = 0; index < heading->childCount(); ++index) {
                QTreeWidgetItem* row = heading->child(index);
                const QString all = heading->text(0) + u' ' + row->text(0) + u' ' + row->text(1);
                const bool matches = std::ranges::all_of(
                    words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
                row->setHidden(!matches);
                groupShown |= matches;
            }
            heading->setHidden(!groupShown);
            anyShown |= groupShown;
        }
        m_nothing->setVisible(!anyShown);
    }

    QTreeWidget* m_tree;
    QLabel* m_nothing;
    QSet<const QAction*> m_listed;
};

} // namespace

void showShortcutList(QMainWindow& window)
{
    (new ShortcutList(window))->open();
}

} // namespace rowmend

#pragma once

#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

#include <functional>

// The pages and dialogs build their forms from these helpers and from the Qt widgets included above.
namespace rowmend {

QLineEdit* lineEdit(const char* name, const QString& hint);
QFormLayout* formIn(QWidget* parent);
// The title is also the field's accessible name, and an & in it marks a mnemonic.
void addField(QFormLayout& form, const QString& title, QWidget* field);
QLineEdit* addTextField(QFormLayout& form, const char* name, const QString& title, const QString& hint = {});
// Works like addField(), but for a horizontal layout.
void addTitled(QHBoxLayout& row, const QString& title, QWidget* field);
// Returns a splitter that holds the two widgets.
QWidget* halvesOf(QWidget* left, QWidget* right);
void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString&)>& take);
// `kind` names the type of file, such as "CSV files". The name's extension is the default.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QString& kind,
                      const std::function<void(const QString&)>& take);
// Makes the list as wide as its longest entry, however narrow the box is.
void fitPopup(QComboBox& box);
// Combines several controls into one field, whose focus proxy is the first of them.
QWidget* sideBySide(std::initializer_list<QWidget*> controls);

// Makes the focused field finish editing, which a shortcut or a tool button alone would not do.
void commitTyping(const QWidget& window);

// Returns a themed list that can show check boxes.
QListWidget* checkList(const char* name);

// Returns a read-only view with a fixed-width font.
QPlainTextEdit* codeView(const char* name, const QString& title);

// Returns the start of the bytes as one line, with symbols for line breaks and control characters.
QString oneLineOf(std::string_view value);

// Asks before something that cannot be undone. `act` runs only if the user presses the button named `verb`.
void confirm(QWidget* parent, const QString& title, const QString& question, const QString& verb,
             const std::function<void()>& act);

// This is the base of dialogs with a heading, a message and buttons. It deletes itself when it is closed.
class FormDialog : public QDialog {
protected:
    FormDialog(const char* name, const QString& title, QWidget* parent);

    // Returns a Cancel or Close button, connected to reject().
    QPushButton* rejectButton(const char* name, const QString& text);
    // `size` is in line heights. The last button is the default, and the first `leftButtons` go left.
    void layOut(const QString& heading, QLayout* body, std::initializer_list<QPushButton*> buttons,
                int leftButtons, QSize size);

    QLabel* m_message;
};

// Makes a table behave like a list: it selects one whole row, and has no grid or row header.
void setUpRowTable(QTableView& table);

// Shows a read-only table in which one whole row is selected. It takes ownership of the model.
class RowTable : public QTableView {
public:
    RowTable(const char* name, const QString& title, QAbstractItemModel* model);

    template <typename Receiver, typename Slot>
    void onRowChanged(Receiver* receiver, Slot slot) const
    {
        connect(selectionModel(), &QItemSelectionModel::currentRowChanged, receiver, slot);
    }

    // Returns the item at the current row's index, or null if there is none.
    template <typename Item>
    const Item* chosenIn(const std::vector<Item>& items) const
    {
        const auto row = static_cast<std::size_t>(currentIndex().row());
        return row < items.size() ? &items[row] : nullptr;
    }
};

} // namespace rowmend

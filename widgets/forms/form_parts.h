#pragma once

#include "widgets/common/parts.h"

#include <QDialog>
#include <QFormLayout>
#include <QTableView>

#include <functional>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

// The pieces that the Columns page and the dialogs share.
namespace rowmend {

QFormLayout* formIn(QWidget* parent);
// The title names the field for screen readers, and an & in it gives the field a key.
void addField(QFormLayout& form, const QString& title, QWidget* field);
QLineEdit* addTextField(QFormLayout& form, const char* name, const QString& title, const QString& hint = {});
// The same as addField(), in a row.
void addTitled(QHBoxLayout& row, const QString& title, QWidget* field);
// Side by side, with a line between that can be dragged.
QWidget* halvesOf(QWidget* left, QWidget* right);
void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString&)>& take);
// A field of several controls. The first is the one that the title names.
QWidget* sideBySide(std::initializer_list<QWidget*> controls);

// Ends the editing of the field that has the focus, which a shortcut or a tool button alone would not.
void commitTyping(const QWidget& window);

// For items with check boxes.
QListWidget* checkList(const char* name);

// Read-only, in a font of fixed width.
QPlainTextEdit* codeView(const char* name, const QString& title);

// A file's bytes on one line: only their start, with signs for line breaks and control characters.
QString oneLineOf(std::string_view value);

// Asks before something that cannot be undone. `act` runs only if the person presses the button named `verb`.
void confirm(QWidget* parent, const QString& title, const QString& question, const QString& verb,
             const std::function<void()>& act);

// A dialog that deletes itself when it is closed.
class FormDialog : public QDialog {
protected:
    FormDialog(const char* name, const QString& title, QWidget* parent);

    // `size` is in lines of text. The last button is the default, and the first `leftButtons` stand apart.
    void layOut(const QString& heading, QLayout* body, std::initializer_list<QPushButton*> buttons,
                int leftButtons, QSize size);

    QLabel* m_message;
};

// A read-only table whose rows are selected whole.
class RowTable : public QTableView {
public:
    RowTable(const char* name, const QString& title, QAbstractItemModel* model);
};

} // namespace rowmend

#include "widgets/forms/form_controls.h"

#include "engine/base/qt/qt_text.h"

#include <QEvent>
#include <QFileDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QMessageBox>
#include <QSplitter>
#include <QStyle>

namespace rowmend {
namespace {

// Keeps a table or a list in the colours of the theme.
class ViewStyler : public QObject {
public:
    explicit ViewStyler(QWidget& view) : QObject(&view), m_view(view) { restyle(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::StyleChange)
            QMetaObject::invokeMethod(this, [this] { restyle(); }, Qt::QueuedConnection);
        return false;
    }

private:
    void restyle()
    {
        const Colours& set = colours();
        const QString sheet =
            QStringLiteral(
                "QTableView { background: %1; border: none; outline: none; }"
                "QTableView::item { border: none; border-bottom: 1px solid %2; padding: 0 7px; }"
                "QListView { background: %1; border: 1px solid %7; border-radius: 6px; padding: 3px; }"
                "QListView:focus { border-color: %8; }"
                "QListView::item { border: none; padding: 2px; }"
                "QListView::indicator { width: 14px; height: 14px; border: 1px solid %6; border-radius: 4px; "
                "}"
                "QListView::indicator:checked { image: url(:/tick.svg); border-color: %8; background: %8; }"
                "QAbstractItemView::item:selected { background: %3; color: %4; }"
                "QAbstractItemView::item:selected:active { background: %5; }"
                "QHeaderView { background: %1; font-weight: 600; }"
                "QHeaderView::section { background: %1; color: %6; border: none; border-bottom: 1px solid "
                "%7; padding: 5px 10px; }")
                .arg(set.card.name(), set[Tone::Neutral].wash.name(), set[Tone::Accent].wash.name(),
                     set.text.name(), set[Tone::Accent].pill.name(), set.muted.name(), set.border.name(),
                     set.primary.name());
        if (sheet != m_view.styleSheet())
            m_view.setStyleSheet(sheet);
    }

    QWidget& m_view;
};

QLabel* titleFor(QWidget* field, const QString& title)
{
    QLabel* label = plainLabel("muted", title);
    label->setBuddy(field);
    QWidget* first = field->focusProxy() != nullptr ? field->focusProxy() : field;
    if (first->accessibleName().isEmpty())
        first->setAccessibleName(QString(title).remove(u'&'));
    return label;
}

} // namespace

QLineEdit* lineEdit(const char* name, const QString& hint)
{
    auto* edit = named(new QLineEdit, name);
    edit->setPlaceholderText(hint);
    return edit;
}

QFormLayout* formIn(QWidget* parent)
{
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return form;
}

void addField(QFormLayout& form, const QString& title, QWidget* field)
{
    form.addRow(titleFor(field, title), field);
}

QLineEdit* addTextField(QFormLayout& form, const char* name, const QString& title, const QString& hint)
{
    QLineEdit* edit = lineEdit(name, hint);
    addField(form, title, edit);
    return edit;
}

void addTitled(QHBoxLayout& row, const QString& title, QWidget* field)
{
    row.addWidget(titleFor(field, title));
    row.addWidget(field);
}

QWidget* halvesOf(QWidget* left, QWidget* right)
{
    auto* halves = new QSplitter;
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(left);
    halves->addWidget(right);
    halves->setSizes({4500, 5500});
    return halves;
}

void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString&)>& take)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QString& kind,
                      const std::function<void(const QString&)>& take)
{
    const QString suffix = QFileInfo(name).suffix();
    auto* dialog =
        new QFileDialog(parent->window(), title, name, QStringLiteral("%1 (*.%2)").arg(kind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take);
    dialog->open();
}

void fitPopup(QComboBox& box)
{
    const QFontMetrics metrics = box.fontMetrics();
    int widest = 0;
    for (int index = 0; index < box.count(); ++index)
        widest = std::max(widest, metrics.horizontalAdvance(box.itemText(index)));
    // This role makes the list scroll. It would cut off the last entry of a short one.
    constexpr int mostVisible = 20;
    withRole(&box, box.count() > mostVisible ? "longList" : "")->setMaxVisibleItems(mostVisible);
    box.style()->unpolish(&box);
    box.style()->polish(&box);
    box.view()->setMinimumWidth(std::min(widest + (3 * metrics.height()), 40 * metrics.height()));
}

QWidget* sideBySide(std::initializer_list<QWidget*> controls)
{
    auto* field = new QWidget;
    QHBoxLayout* row = rowIn(field, {}, 8);
    for (QWidget* control : controls)
        row->addWidget(control, row->count() == 0 ? 1 : 0, Qt::AlignVCenter);
    field->setFocusProxy(*controls.begin());
    return field;
}

void commitTyping(const QWidget& window)
{
    if (QWidget* field = window.focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

QListWidget* checkList(const char* name)
{
    auto* list = named(new QListWidget, name);
    list->installEventFilter(new ViewStyler(*list));
    return list;
}

QPlainTextEdit* codeView(const char* name, const QString& title)
{
    auto* view = named(new QPlainTextEdit, name);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(view->font().pointSizeF() * 0.9);
    view->setFont(font);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    return view;
}

QString oneLineOf(std::string_view value)
{
    constexpr std::size_t shownBytes = 400;
    constexpr char16_t controlPictures = 0x2400;
    QString text = toQt(value.substr(0, shownBytes));
    for (QChar& character : text) {
        if (character.unicode() < u' ')
            character =
                character == u'\n'
                    ? u'↵'
                    : (character == u'\t' ? u'→'
                                          : static_cast<char16_t>(controlPictures + character.unicode()));
    }
    return value.size() > shownBytes ? text + u'…' : text;
}

void confirm(QWidget* parent, const QString& title, const QString& question, const QString& verb,
             const std::function<void()>& act)
{
    auto* box = new QMessageBox(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(named(box->addButton(verb, QMessageBox::DestructiveRole), "confirm"),
                     &QPushButton::clicked, parent, act);
    box->open();
}

FormDialog::FormDialog(const char* name, const QString& title, QWidget* parent)
    : QDialog(parent), m_message(named(paragraph("banner"), "dialogMessage"))
{
    named(this, name)->setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_message->hide();
}

QPushButton* FormDialog::rejectButton(const char* name, const QString& text)
{
    QPushButton* button = pushButton(name, text);
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    return button;
}

void FormDialog::layOut(const QString& heading, QLayout* body, std::initializer_list<QPushButton*> buttons,
                        int leftButtons, QSize size)
{
    QVBoxLayout* column = columnIn(this, {22, 16, 22, 16}, 12);
    column->addWidget(paragraph("title", heading));
    column->addLayout(body, 1);
    column->addWidget(m_message);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    column->addLayout(row);
    for (QPushButton* button : buttons)
        row->addWidget(button);
    row->insertStretch(leftButtons);
    withRole(*std::rbegin(buttons), "primary")->setDefault(true);
    resize((size * fontMetrics().height()).boundedTo(parentWidget()->size() - QSize(40, 30)));
}

void setUpRowTable(QTableView& table)
{
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
    table.horizontalHeader()->setStretchLastSection(true);
}

RowTable::RowTable(const char* name, const QString& title, QAbstractItemModel* model)
{
    named(this, name)->setAccessibleName(title);
    model->setParent(this);
    setModel(model);
    setEditTriggers(NoEditTriggers);
    setUpRowTable(*this);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    installEventFilter(new ViewStyler(*this));
}

} // namespace rowmend

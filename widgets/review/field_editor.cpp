#include "widgets/review/field_editor.h"

#include "widgets/review/draft_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

#include <limits>

namespace rowmend {
namespace {

class ValueDelegate : public FieldDelegate {
public:
    using FieldDelegate::FieldDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* box = named(new QLineEdit(parent), "fieldValue");
        box->setMaxLength(std::numeric_limits<int>::max());
        box->setAccessibleName(index.data(Qt::AccessibleDescriptionRole).toString());
        return box;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(0, -1, 0, 1));
    }
};

} // namespace

Badge fieldCountBadge(const CellRows& records, std::size_t width)
{
    constexpr qsizetype mostListed = 3;
    const auto fits = [width](const std::vector<Cell>& record) { return record.size() == width; };
    QStringList counts;
    for (Count number = 1; const std::vector<Cell>& record : records) {
        const QString count = FieldEditor::tr("%1 of %Ln field(s)", nullptr, static_cast<int>(width))
                                  .arg(numberText(std::ssize(record)));
        if (counts.size() < mostListed && (std::ssize(records) <= mostListed || !fits(record)))
            counts << (records.size() == 1 ? count
                                           : FieldEditor::tr("Record %1: %2").arg(numberText(number), count));
        ++number;
    }
    const QString text =
        counts.isEmpty() ? FieldEditor::tr("Every record fits") : counts.join(QStringLiteral(" · "));
    return std::ranges::all_of(records, fits) ? Badge{QStringLiteral("✓ ") + text, Tone::Good}
                                              : Badge{QStringLiteral("▲ ") + text, Tone::Bad};
}

FieldEditor::FieldEditor(const RecordDraft& draft, const Dialect& dialect, QWidget* parent)
    : QDialog(parent), m_model(new DraftModel(draft, dialect, this)),
      m_table(named(new FieldTable(m_model), "fieldTable")), m_count(named(plainLabel("pill"), "fieldCount")),
      m_warning(named(paragraph("banner"), "editWarning")), m_startRow(m_model->startRow(draft.column))
{
    named(this, "fieldEditor")->setWindowTitle(tr("Edit line %1").arg(numberText(draft.line)));
    m_table->setAccessibleName(tr("Fields"));
    m_table->setItemDelegate(new ValueDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed |
                             QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked);
    m_table->fitNames(dialect.columns, draft.records.size() > 1);
    m_table->setColumnHidden(FieldModel::Right, draft.nearby.empty());
    m_table->installEventFilter(this);
    defineActions();

    QVBoxLayout* column = columnIn(this, {18, 14, 18, 14}, 10);
    QHBoxLayout* heading = rowIn(nullptr, {}, 12);
    heading->addWidget(plainLabel("title", windowTitle()), 1);
    heading->addWidget(m_count, 0, Qt::AlignVCenter);
    column->addLayout(heading);
    QFrame* frame = card();
    columnIn(frame, {2, 3, 2, 3}, 0)->addWidget(m_table);
    column->addWidget(frame, 1);
    column->addWidget(m_warning);
    column->addLayout(makeTools());
    column->addLayout(makeFooter());

    connect(m_model, &DraftModel::changed, this, [this] {
        m_askedToDiscard = false;
        refresh();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& field) {
                // Only the value is editable, so it becomes current wherever the row was clicked.
                if (field.isValid() && field.column() != FieldModel::Left)
                    m_table->setCurrentIndex(field.siblingAtColumn(FieldModel::Left));
                refresh();
            });
    const int rowsHeight =
        (std::max(m_model->rowCount(), 5) + 3) * m_table->verticalHeader()->defaultSectionSize();
    resize(QSize(fontMetrics().height() * 60, rowsHeight + (fontMetrics().height() * 10))
               .boundedTo(parent->window()->size() * 0.9));
    refresh();
}

void FieldEditor::defineActions()
{
    const auto define = [this](QAction& action, const char* name, const QString& text,
                               const QKeySequence& key, void (DraftModel::*change)(int), const QString& tip) {
        defineAction(action, name, text, key, this, [this, change] {
            m_table->setFocus(); // This commits the value that is being typed.
            std::invoke(change, m_model, currentRow());
        });
        action.setStatusTip(tip);
        addAction(&action);
    };
    define(m_merge, "mergeField", tr("Merge with next"), tr("Ctrl+M"), &DraftModel::mergeWithNext,
           tr("Make one value of this field and the next, with the delimiter between them"));
    define(m_insert, "insertField", tr("Insert"), tr("Ctrl+I"), &DraftModel::insertField,
           tr("Insert an empty field here, and move the rest down"));
    define(m_remove, "removeField", tr("Remove"), tr("Ctrl+R"), &DraftModel::removeField,
           tr("Remove this field, and move the rest up"));
    define(m_fill, "fillFields", tr("Fill up"), tr("Ctrl+F"), &DraftModel::fillUp,
           tr("Make every missing field at the end NULL"));
    define(m_null, "nullField", tr("NULL or empty"), tr("Ctrl+N"), &DraftModel::toggleNull,
           tr("Make this value NULL, or empty text if it is NULL"));
    defineAction(m_undo, "undoField", tr("Undo"), QKeySequence::Undo, this, [this] {
        m_table->setFocus();
        m_table->showField(m_model->undo(), FieldModel::Left);
    });
    defineAction(m_save, "saveEdit", tr("Save"), tr("Ctrl+Return"), this, &FieldEditor::accept);
    m_save.setShortcuts({m_save.shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Enter)});
    addActions({&m_undo, &m_save});
}

QLayout* FieldEditor::makeTools()
{
    QHBoxLayout* tools = rowIn(nullptr, {}, 8);
    for (QAction* action : {&m_merge, &m_insert, &m_remove, &m_fill, &m_null, &m_undo}) {
        auto* button = new ActionButton(action);
        button->setAutoDefault(false);
        QVBoxLayout* tool = columnIn(nullptr, {}, 2);
        tool->addWidget(button);
        tool->addWidget(plainLabel("caption", action->shortcut().toString(QKeySequence::NativeText)), 0,
                        Qt::AlignHCenter);
        tools->addLayout(tool);
    }
    tools->addStretch();
    return tools;
}

QLayout* FieldEditor::makeFooter()
{
    auto* cancel = pushButton("cancelEdit", tr("Cancel"));
    auto* save = named(withRole(new QPushButton(m_save.text()), "primary"), "saveEditButton");
    connect(cancel, &QPushButton::clicked, this, [this] { done(Rejected); });
    connect(save, &QPushButton::clicked, this, &FieldEditor::accept);
    QHBoxLayout* footer = rowIn(nullptr, {}, 8);
    footer->addWidget(paragraph("muted", tr("Type to replace a value, or press Enter to change it. %1 saves.")
                                             .arg(m_save.shortcut().toString(QKeySequence::NativeText))),
                      1);
    for (QPushButton* button : {cancel, save}) {
        button->setAutoDefault(false);
        footer->addWidget(button);
    }
    return footer;
}

const CellRows& FieldEditor::records() const
{
    return m_model->records();
}

int FieldEditor::currentRow() const
{
    return std::max(0, m_table->currentIndex().row());
}

void FieldEditor::refresh()
{
    const int row = currentRow();
    showBadge(m_count, fieldCountBadge(records(), m_model->dialect().width()));
    m_merge.setEnabled(m_model->hasNextField(row));
    m_remove.setEnabled(m_model->hasField(row));
    m_fill.setEnabled(m_model->isShort(row));
    m_undo.setEnabled(m_model->canUndo());
    const bool lostBytes = m_model->firstRowWithLostBytes() >= 0;
    showBadge(
        m_warning,
        {lostBytes
             ? tr("U+FFFD stands for bytes that are not text. It is saved like that unless you replace it.")
             : QString(),
         Tone::Warning});
}

void FieldEditor::accept()
{
    m_table->setFocus();
    if (m_model->fits())
        QDialog::accept();
    else
        showBadge(
            m_warning,
            {tr("Each record needs one field for each column. Merge, insert or remove fields until it has."),
             Tone::Bad});
}

void FieldEditor::reject()
{
    m_table->setFocus();
    if (!m_model->canUndo() || std::exchange(m_askedToDiscard, true))
        QDialog::reject();
    else
        showBadge(m_warning,
                  {tr("Your changes are not saved. Press Esc again to discard them."), Tone::Warning});
}

void FieldEditor::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (event->spontaneous())
        return;
    m_table->setFocus();
    m_table->showField(m_startRow, FieldModel::Left);
}

bool FieldEditor::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !m_table->hasFocus())
        return QDialog::eventFilter(watched, event);
    m_table->edit(m_table->currentIndex());
    if (auto* box = qobject_cast<QLineEdit*>(focusWidget()))
        box->end(false);
    return true;
}

} // namespace rowmend

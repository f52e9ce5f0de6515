#include "widgets/review/split_dialog.h"

#include "engine/jobs/review/decide_job.h"
#include "widgets/review/field_editor.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace rowmend {

SplitDialog::SplitDialog(Review review, SharedRow row, QWidget* parent)
    : QDialog(parent), m_review(std::move(review)), m_row(std::move(row)),
      m_line(named(new QPlainTextEdit, "splitLine")), m_count(named(plainLabel("pill"), "splitCount"))
{
    named(this, "splitDialog")->setWindowTitle(tr("Split line %1").arg(numberText(m_row->line)));
    const qsizetype length = shownLength(m_row->raw);
    m_line->setAccessibleName(tr("The raw line"));
    m_line->setFont(fixedFont(font()));
    m_line->setPlainText(m_row->rawLine.shown.text.left(length));
    m_line->setReadOnly(true);
    m_line->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    m_line->setWordWrapMode(QTextOption::WrapAnywhere);
    m_line->setTabChangesFocus(true);
    m_line->setCursorWidth(2);
    m_line->installEventFilter(this);
    // Two glued records meet inside what parses as the last field of the first.
    const int lastColumn = static_cast<int>(m_review.dialect().width()) - 1;
    const RawLine& raw = m_row->rawLine;
    QTextCursor cursor = m_line->textCursor();
    cursor.setPosition(static_cast<int>(raw.lastColumn() > lastColumn
                                            ? std::max<qsizetype>(raw.startOf(lastColumn + 1) - 1, 0)
                                            : length / 2));
    m_line->setTextCursor(cursor);

    auto* cancel = new QPushButton(tr("Cancel"));
    auto* split = withRole(pushButton("splitHere", tr("Split and check…")), "primary");
    split->setDefault(true);
    QVBoxLayout* column = columnIn(this, {18, 14, 18, 14}, 10);
    column->addWidget(plainLabel("title", windowTitle()));
    column->addWidget(
        paragraph("muted", tr("Click where the second record starts, or move there with the arrow keys. "
                              "You can check both records before they are saved.")));
    column->addWidget(m_line, 1);
    QHBoxLayout* footer = rowIn(nullptr, {}, 8);
    footer->addWidget(m_count, 0, Qt::AlignVCenter);
    footer->addStretch();
    footer->addWidget(cancel);
    footer->addWidget(split);
    column->addLayout(footer);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(split, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_line, &QPlainTextEdit::cursorPositionChanged, this, &SplitDialog::refresh);
    connect(&m_counter, &JobRunner::failed, this,
            [this](const QString& why) { showBadge(m_count, {why, Tone::Bad}); });
    resize(fontMetrics().height() * 50, fontMetrics().height() * (length > 400 ? 28 : 16));
    m_line->setFocus();
    refresh();
}

std::size_t SplitDialog::bytes() const
{
    return bytesShownBefore(m_row->raw, m_line->textCursor().position());
}

void SplitDialog::refresh()
{
    QTextEdit::ExtraSelection second{.cursor = m_line->textCursor()};
    second.cursor.clearSelection();
    second.cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    second.format.setBackground(colours()[Tone::Accent].pill);
    second.format.setFontUnderline(true);
    m_line->setExtraSelections({second});
    m_counter.start([review = m_review, line = m_row->line,
                     at = bytes()](const Control&) { return recordsSplitAt(review, line, at); },
                    [this](const CellRows& records) {
                        showBadge(m_count, fieldCountBadge(records, m_review.dialect().width()));
                    });
}

bool SplitDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return QDialog::eventFilter(watched, event);
    accept();
    return true;
}

} // namespace rowmend

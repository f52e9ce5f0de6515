#include "widgets/review/record_view.h"

#include "widgets/review/compared_model.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace rowmend {

RecordView::RecordView(ReviewSession& session)
    : m_session(session), m_model(new ComparedModel(this)),
      m_table(named(new FieldTable(m_model), "recordTable")),
      m_title(named(plainLabel("strong"), "recordTitle")),
      m_summary(named(plainLabel("caption"), "recordSummary"))
{
    named(withRole(this, "card"), "recordView");
    m_table->setAccessibleName(tr("Fields of the selected record"));
    m_table->installEventFilter(this);
    setFocusProxy(m_table);
    m_summary->setMinimumWidth(1);
    auto* heading = withRole(new QFrame, "cardTitle");
    QHBoxLayout* row = rowIn(heading, {9, 6, 9, 6}, 8);
    row->addWidget(m_title);
    row->addWidget(m_summary, 1);
    QVBoxLayout* column = columnIn(this, {0, 0, 0, 5}, 0);
    column->addWidget(heading);
    column->addWidget(m_table);

    connect(&session, &ReviewSession::selectionChanged, this, &RecordView::follow);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RecordView::pick);
    connect(&m_reader, &JobRunner::failed, m_summary, &QLabel::setText);
}

void RecordView::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    follow();
}

void RecordView::follow()
{
    if (!isVisible())
        return;
    const SharedRow row = m_session.selectedRecord();
    if (row && row == m_shown) {
        if (!m_reader.isBusy() &&
            m_session.cursor().column != m_model->columnAt(m_table->currentIndex().row()))
            showSelectedColumn();
        return;
    }
    m_shown = row;
    if (!row) {
        m_model->showFields({}, {});
        m_title->setText(tr("No line is selected"));
        m_summary->setText(tr("The left and right arrow keys go from record to record."));
        return;
    }
    m_reader.start([review = *m_session.review(), line = row->line, candidate = m_session.chosenCandidate()](
                       const Control&) { return compareRecord(review, line, candidate); },
                   [this, row](const std::vector<ComparedField>& fields) {
                       if (row != m_shown || m_session.review() == nullptr)
                           return;
                       const Dialect& dialect = m_session.review()->dialect();
                       m_model->showFields(fields, dialect);
                       m_table->fitNames(dialect.columns, m_model->recordCount() > 1);
                       m_title->setText(
                           row->pieceFirstLine == row->pieceLastLine
                               ? tr("Line %1").arg(numberText(row->line))
                               : tr("Lines %1 to %2")
                                     .arg(numberText(row->pieceFirstLine), numberText(row->pieceLastLine)));
                       m_summary->setText(summaryText());
                       showSelectedColumn();
                   });
}

QString RecordView::summaryText() const
{
    if (m_model->recordCount() == 0)
        return m_shown->fate == Fate::Quarantined ? tr("quarantined, so nothing loads")
                                                  : tr("dropped, so nothing loads");
    const int differing = m_model->differingCount();
    const QString changes =
        differing == 0 ? tr("every value loads as it came") : tr("%Ln field(s) changed", nullptr, differing);
    return m_model->recordCount() > 1 ? tr("%Ln record(s), %1", nullptr, m_model->recordCount()).arg(changes)
                                      : changes;
}

void RecordView::showSelectedColumn()
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_table->showField(m_model->rowOf(m_session.selectedColumn()), FieldModel::Right);
}

void RecordView::pick(const QModelIndex& field)
{
    if (const int column = m_model->columnAt(field.row()); !m_isFollowing && column >= 0)
        m_session.enqueue(
            [this, column](Turn turn) { m_session.select(turn, {m_session.selectedLine(), column}); });
}

void RecordView::moveToRecord(bool forward)
{
    m_session.enqueue([this, forward](Turn turn) {
        const SharedRow& row = m_session.selection();
        const LineNumber edge = !row ? 1 : (forward ? row->pieceLastLine : row->pieceFirstLine);
        m_session.select(turn, {m_session.rows().step(edge, forward ? 1 : -1), m_session.cursor().column});
        emit m_session.jumped();
    });
}

bool RecordView::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return QFrame::eventFilter(watched, event);
    moveToRecord(key == Qt::Key_Right);
    return true;
}

} // namespace rowmend

#include "widgets/columns/columns_page.h"

#include "engine/base/qt/messages.h"
#include "engine/workspace/destinations.h"
#include "widgets/columns/column_bars.h"
#include "widgets/columns/column_cards.h"
#include "widgets/columns/column_table.h"

#include <QProgressBar>
#include <QSplitter>
#include <QStackedWidget>

namespace rowmend {

ColumnsPage::ColumnsPage(FileList& files, FileSettingsStore& fileSettings, ReviewSession& review,
                         QWidget* settingsStrip)
    : m_files(files), m_session(files, fileSettings), m_fileChoice(named(new QComboBox, "fileChoice")),
      m_summary(named(plainLabel("muted"), "columnsSummary")),
      m_progress(named(new QProgressBar, "columnsProgress")),
      m_rejected(named(plainLabel("pill"), "rejectedRecords")),
      m_tableName(named(new QLineEdit, "targetTable")),
      m_tableState(named(plainLabel("pill"), "targetState")), m_adopt(pushButton("adoptTypes")),
      m_topCard(makeTopCard()), m_search(lineEdit("findColumn", tr("Find a column"))),
      m_table(makeColumnTable(m_session)), m_notice(named(new Notice, "columnsNotice")),
      m_stack(new QStackedWidget), m_notices(new ColumnNotices(m_session))
{
    m_stack->addWidget(m_notice);
    m_stack->addWidget(makeWorkArea(review));
    QVBoxLayout* page = columnIn(this, {}, 0);
    QVBoxLayout* column = columnIn(nullptr, {10, 10, 10, 10}, 8);
    page->addWidget(settingsStrip);
    page->addLayout(column, 1);
    column->addWidget(m_topCard);
    column->addWidget(m_notices);
    column->addWidget(m_stack, 1);
    setFocusProxy(m_table);

    connect(m_fileChoice, &QComboBox::activated, this,
            [this](int row) { m_files.setCurrent(m_files.at(row)); });
    connect(m_tableName, &QLineEdit::editingFinished, this, [this] {
        if (!m_tableName->isModified())
            return;
        m_tableName->setModified(false);
        m_session.chooseTable(m_tableName->text().trimmed());
        refreshTopCard();
    });
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_session.isTyped() ? m_session.loadAsText() : m_session.useProposedTypes();
    });
    connect(m_search, &QLineEdit::textChanged, this, &ColumnsPage::filterColumns);
    connect(&m_session, &ColumnsSession::aboutToRestart, m_search, &QLineEdit::clear);
    connect(&m_session, &ColumnsSession::updated, this, &ColumnsPage::refresh);
    connect(&m_session, &ColumnsSession::progressed, this, &ColumnsPage::refreshProgress);
    refresh();
}

// The cards and the table refer to the session, so they must be destroyed first.
ColumnsPage::~ColumnsPage()
{
    m_session.blockSignals(true);
    m_tableName->disconnect(this);
    delete m_notices;
    delete m_stack;
}

QWidget* ColumnsPage::makeTopCard()
{
    const int line = fontMetrics().height();
    m_fileChoice->setAccessibleName(tr("File"));
    m_fileChoice->setModel(&m_files);
    m_fileChoice->setFixedWidth(14 * line);
    m_summary->setMinimumWidth(1);
    m_progress->setAccessibleName(tr("Reading the columns"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(6 * line);
    m_progress->hide();
    m_tableName->setAccessibleName(tr("Table"));
    m_tableName->setFixedWidth(11 * line);
    QLabel* tableTitle = plainLabel("muted", tr("&Table"));
    tableTitle->setBuddy(m_tableName);

    QFrame* top = card();
    QHBoxLayout* row = rowIn(top, {12, 8, 12, 8}, 10);
    addWidgets(
        *row,
        {m_fileChoice, m_summary, m_progress, m_rejected, tableTitle, m_tableName, m_tableState, m_adopt},
        Qt::AlignVCenter);
    row->insertStretch(row->indexOf(tableTitle));
    return top;
}

QWidget* ColumnsPage::makeWorkArea(ReviewSession& review)
{
    auto* details = new QWidget;
    QHBoxLayout* row = rowIn(details, {}, 8);
    const std::array<std::pair<ColumnCard*, int>, 3> cards{{{new ValuesCard(m_session), 43},
                                                            {new LoadCard(m_session), 27},
                                                            {new RejectsCard(m_session, review), 30}}};
    for (const auto& [each, share] : cards) {
        row->addWidget(each, share);
        connect(each, &ColumnCard::lineWanted, this, &ColumnsPage::lineWanted);
        m_table->onRowChanged(each, [shown = each](const QModelIndex& index) {
            shown->showColumn(static_cast<std::size_t>(index.row()));
        });
    }
    auto* splitter = named(new QSplitter(Qt::Vertical), "columnsSplitter");
    splitter->setStyleSheet(QStringLiteral("QSplitter::handle { background: transparent; }"));
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    m_search->setAccessibleName(tr("Find a column"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(14 * fontMetrics().height());
    auto* list = new QWidget;
    QVBoxLayout* listColumn = columnIn(list, {}, 0);
    QHBoxLayout* tools = rowIn(nullptr, {11, 6, 11, 2}, 10);
    tools->addWidget(m_search);
    tools->addStretch();
    tools->addWidget(new KeyBar(m_session));
    listColumn->addLayout(tools);
    listColumn->addWidget(m_table, 1);
    splitter->addWidget(cardAround(list));
    splitter->addWidget(details);
    splitter->setSizes({5800, 4200});
    return splitter;
}

void ColumnsPage::showRejects()
{
    m_wantsRejects = true;
    refresh();
}

void ColumnsPage::refresh()
{
    const SharedFile& file = m_files.current();
    m_topCard->setVisible(file != nullptr);
    refreshTopCard();
    if (!m_session.file()) {
        if (!file)
            m_notice->setMessage(
                tr("No file is open"),
                tr("Open a file to see what its columns hold, and what a table would reject."));
        else if (file->stage == SourceFile::Stage::Failed)
            m_notice->setMessage(tr("%1 cannot be read").arg(file->name), file->failure);
        else
            m_notice->setMessage(file->name,
                                 file->isPending()
                                     ? tr("Its columns are shown as soon as it is inspected.")
                                     : tr("Its inspection was cancelled. Reload it to see its columns."));
    }
    m_stack->setCurrentIndex(m_session.file() ? 1 : 0);
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(0);
    if (const std::optional<Rejects>& rejects = m_session.rejects();
        rejects && m_wantsRejects && rejects->records > 0) {
        m_wantsRejects = false;
        const auto first = std::ranges::find_if(rejects->columns, &ColumnRejects::count);
        m_table->selectRow(static_cast<int>(first - rejects->columns.begin()));
    }
}

void ColumnsPage::refreshTopCard()
{
    const auto& target = m_session.target();
    const auto& rejects = m_session.rejects();
    m_fileChoice->setCurrentIndex(m_files.indexOf(m_files.current()).row());
    m_summary->setText(
        m_session.file()
            ? QStringList{tr("%Ln column(s)", nullptr, static_cast<int>(m_session.keys().size())),
                          tr("%Ln record(s)", nullptr, pluralOf(m_session.file()->ledger.records))}
                  .join(u" · ")
            : QString());
    showBadge(m_rejected, {rejects && rejects->records > 0
                               ? tr("%Ln record(s) would be rejected", nullptr, pluralOf(rejects->records))
                               : QString(),
                           Tone::Bad});
    m_tableName->setEnabled(m_session.canChoose() && !m_session.file()->settings.origins);
    if (const QString name = target ? target->table : QString();
        !m_tableName->isModified() && name != m_tableName->text())
        m_tableName->setText(name);
    Badge state = target && target->columns.empty() ? Badge{tr("New table")} : Badge{tr("Existing table")};
    if (target && target->destination != builtInDestination)
        state.text = target->stagesOnly ? tr("Staged to %1").arg(target->destination)
                                        : QStringList{state.text, target->destination}.join(u" · ");
    showBadge(m_tableState, target ? state : Badge());
    m_adopt->setText(m_session.isTyped() ? tr("Load all as te&xt") : tr("Use the pr&oposed types"));
    m_adopt->setToolTip(
        m_session.isTyped()
            ? tr("Stop converting values, except for columns that have a type in the table")
            : tr("Convert dates, numbers and yes or no, so that the table can sum and sort them"));
    refreshProgress();
}

void ColumnsPage::refreshProgress()
{
    m_progress->setVisible(m_session.progress().has_value());
    m_progress->setValue(qRound(100 * m_session.progress().value_or(0)));
    m_adopt->setEnabled(m_session.isTyped() ? m_session.canChoose() : m_session.canUseProposedTypes());
}

void ColumnsPage::filterColumns()
{
    const QString wanted = m_search->text().trimmed();
    int first = -1;
    for (int row = 0; std::cmp_less(row, m_session.keys().size()); ++row) {
        const bool matches = m_table->model()
                                 ->index(row, ColumnModel::Name)
                                 .data()
                                 .toString()
                                 .contains(wanted, Qt::CaseInsensitive);
        m_table->setRowHidden(row, !matches);
        first = first < 0 && matches ? row : first;
    }
    if (first >= 0 && m_table->isRowHidden(m_table->currentIndex().row()))
        m_table->selectRow(first);
}

} // namespace rowmend

#include "widgets/loads/rejected_rows_card.h"

#include "widgets/forms/text_table.h"

namespace rowmend {

RejectedRowsCard::RejectedRowsCard()
    : ListCard(tr("Rejected rows"), "rejectsSummary", "noRejects"),
      m_fetch(addButton("fetchRejects", tr("Fetch from &another load…"))),
      m_reviewThese(addButton("reviewThese", tr("Review the&se"))),
      m_reviewAll(withRole(addButton("reviewAll", tr("Review a&ll")), "primary")),
      m_causes(new TextTable("rejectCauses", tr("Rejected rows by error"),
                             {tr("Rows"), tr("Column"), tr("Error")}, {0})),
      m_examples(new TextTable("rejectExamples", tr("Examples of the chosen error"),
                               {tr("Original file"), tr("Line"), tr("Example")}, {1})),
      m_wholeError(named(paragraph("muted"), "wholeError"))
{
    m_reviewThese->setToolTip(tr("Open the rows with the chosen error in Review, to mend and restage them"));
    m_reviewAll->setToolTip(tr("Open all the rejected rows in Review, to mend and restage them"));
    auto* examples = new QWidget;
    QVBoxLayout* column = columnIn(examples, {}, 0);
    column->addWidget(m_examples, 1);
    column->addWidget(m_wholeError);
    m_wholeError->setContentsMargins(10, 5, 10, 3);
    setContent(halvesOf(m_causes, examples));

    connect(m_causes->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RejectedRowsCard::showExamples);
    connect(m_examples->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RejectedRowsCard::showWholeError);
    connect(m_causes, &QTableView::activated, this, &RejectedRowsCard::reviewChosen);
    connect(m_reviewThese, &QPushButton::clicked, this, &RejectedRowsCard::reviewChosen);
    connect(m_reviewAll, &QPushButton::clicked, this, [this] { emit reviewWanted(std::nullopt); });
    connect(m_fetch, &QPushButton::clicked, this, &RejectedRowsCard::fetchWanted);
}

void RejectedRowsCard::setLoads(const TableLoads& loads)
{
    m_groups = loads.rejects;
    QList<QStringList> rows;
    Count total = 0;
    for (const RejectGroup& group : m_groups) {
        rows.append({numberText(group.count), oneLineOf(group.column), oneLineOf(group.error)});
        total += group.count;
    }
    m_causes->setColumnHidden(1, std::ranges::all_of(m_groups, &std::string::empty, &RejectGroup::column));
    m_causes->setRows(rows);
    m_fetch->setVisible(loads.isSnowflake);
    m_reviewThese->setEnabled(total > 0);
    m_reviewAll->setEnabled(total > 0);
    if (total > 0)
        showContent({tr("%Ln row(s) waiting", nullptr, pluralOf(total)), Tone::Warning});
    else
        showEmpty(loads.stagesOnly
                      ? tr("This destination only stages files, so nothing here can reject a row.")
                      : tr("No rejected rows are waiting."));
}

void RejectedRowsCard::showExamples()
{
    QList<QStringList> rows;
    if (const int row = m_causes->currentRow(); row >= 0) {
        for (const Reject& reject : m_groups.at(static_cast<std::size_t>(row)).examples)
            rows.append({oneLineOf(reject.file), reject.line > 0 ? numberText(reject.line) : QString(),
                         oneLineOf(reject.record)});
    }
    m_examples->setRows(rows);
}

// A group's error leaves out the values, and may not fit its cell.
void RejectedRowsCard::showWholeError()
{
    const int group = m_causes->currentRow();
    const int example = m_examples->currentRow();
    m_wholeError->setText(group < 0 || example < 0
                              ? QString()
                              : oneLineOf(m_groups.at(static_cast<std::size_t>(group))
                                              .examples.at(static_cast<std::size_t>(example))
                                              .error));
}

void RejectedRowsCard::reviewChosen()
{
    if (const int row = m_causes->currentRow(); row >= 0)
        emit reviewWanted(m_groups.at(static_cast<std::size_t>(row)));
}

} // namespace rowmend

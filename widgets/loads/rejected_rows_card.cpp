#include "widgets/loads/loads_cards.h"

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

    m_causes->onRowChanged(this, &RejectedRowsCard::showExamples);
    m_examples->onRowChanged(this, &RejectedRowsCard::showWholeError);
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
    if (const RejectGroup* const group = m_causes->chosenIn(m_groups)) {
        for (const Reject& reject : group->examples)
            rows.append({oneLineOf(reject.file), reject.line > 0 ? numberText(reject.line) : QString(),
                         oneLineOf(reject.record)});
    }
    m_examples->setRows(rows);
}

// A group's error omits the values and may not fit its cell, so the example's is shown in full.
void RejectedRowsCard::showWholeError()
{
    const RejectGroup* const group = m_causes->chosenIn(m_groups);
    const Reject* const example = group == nullptr ? nullptr : m_examples->chosenIn(group->examples);
    m_wholeError->setText(example == nullptr ? QString() : oneLineOf(example->error));
}

void RejectedRowsCard::reviewChosen()
{
    if (const RejectGroup* const group = m_causes->chosenIn(m_groups))
        emit reviewWanted(*group);
}

} // namespace rowmend

#include "widgets/audit/kept_decisions.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/controls.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTreeView>

namespace rowmend {
namespace {

// Lists the rules first, and then the decisions.
class KeptDecisionModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(rowmend::KeptDecisionModel)

public:
    static constexpr int whyColumn = 4;

    KeptDecisionModel(RunDecisions kept, QObject* parent)
        : QAbstractTableModel(parent), m_kept(std::move(kept))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_kept.rules.size() + m_kept.decisions.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : whyColumn + 1; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const auto row = static_cast<std::size_t>(index.row());
        const QStringList cells = row < m_kept.rules.size()
                                      ? ruleCells(m_kept.rules[row])
                                      : decisionCells(m_kept.decisions[row - m_kept.rules.size()]);
        return role == Qt::DisplayRole ? cells[index.column()] : plainToolTip(cells[whyColumn]);
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{tr("Lines"), tr("Kind"), tr("State"), tr("Decided by"), tr("What happened")}.value(
            section);
    }

private:
    static QString deciderOf(const std::string& name, DecisionSource source)
    {
        if (name.empty())
            return QStringLiteral("Rowmend");
        return source == DecisionSource::ByRecipe ? tr("Recipe %1").arg(toQt(name)) : toQt(name);
    }

    QStringList ruleCells(const KeptRule& kept) const
    {
        const BulkRule& rule = kept.rule;
        const auto column = static_cast<std::size_t>(rule.column);
        const int count = pluralOf(kept.accepted);
        const QString what =
            column < m_kept.dialect.width() && !m_kept.dialect.columns[column].empty()
                ? tr("%Ln suggestion(s) in column %1 were accepted by one rule.", nullptr, count)
                      .arg(toQt(m_kept.dialect.columns[column]))
                : tr("%Ln suggestion(s) were accepted by one rule.", nullptr, count);
        return {tr("All alike"), kindTitle(rule.kind), stateTitle(State::Accepted),
                deciderOf(rule.decidedBy, rule.source), what};
    }

    QStringList decisionCells(const Decision& decision) const
    {
        QString lines = numberText(decision.firstLine);
        if (decision.lines() > 1)
            lines += u'–' + numberText(decision.lastLine);
        return {lines, kindTitle(decision.kind), stateTitle(decision.state),
                deciderOf(decision.decidedBy, decision.source), whyText(decision, m_kept.dialect)};
    }

    RunDecisions m_kept;
};

} // namespace

KeptDecisions::KeptDecisions()
    : m_summary(named(paragraph("strong"), "runDecisionCount")), m_list(named(new QTreeView, "runDecisions")),
      m_detail(named(paragraph("muted"), "runDecisionWhy"))
{
    m_list->setAccessibleName(tr("Decisions"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setMinimumHeight(130);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->header()->setResizeContentsPrecision(40);
    setFocusProxy(m_list);
    QVBoxLayout* column = columnIn(this, {}, 6);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    column->addWidget(m_detail);
    column->addStretch();
}

void KeptDecisions::setDecisions(const std::optional<RunDecisions>& kept)
{
    if (!kept || kept->total == 0) {
        m_summary->setText(kept ? tr("The file needed no decisions.")
                                : tr("No decisions were kept with this run."));
        m_list->hide();
        return;
    }
    const auto listed = static_cast<Count>(kept->decisions.size());
    m_summary->setText(listed == kept->total
                           ? tr("%Ln decision(s)", nullptr, pluralOf(listed))
                           : tr("%1 of %Ln decision(s): all that a person made, and examples of the rest",
                                nullptr, pluralOf(kept->total))
                                 .arg(numberText(listed)));
    m_list->setModel(new KeptDecisionModel(*kept, this));
    for (int column = 0; column < KeptDecisionModel::whyColumn; ++column)
        m_list->resizeColumnToContents(column);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                m_detail->setText(row.siblingAtColumn(KeptDecisionModel::whyColumn).data().toString());
            });
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
}

} // namespace rowmend

#include "widgets/columns/column_table.h"

#include "engine/jobs/messages/value_messages.h"
#include "widgets/columns/column_chart.h"
#include "widgets/columns/column_messages.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

class ColumnDelegate : public QStyledItemDelegate {
public:
    ColumnDelegate(const ColumnsSession& session, ColumnModel& model)
        : QStyledItemDelegate(&model), m_session(session), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const auto column = static_cast<std::size_t>(index.row());
        painter->save();
        painter->setClipRect(option.rect);
        painter->setFont(option.font);
        if (const ColumnStats* stats = m_session.statsOf(column);
            index.column() == ColumnModel::Distribution && stats != nullptr) {
            paintDistribution(*painter, option.rect.adjusted(10, 5, -16, -6), *stats);
        } else if (index.column() == ColumnModel::Remark) {
            if (const Badge remark = m_model.remarkOn(column); !remark.text.isEmpty())
                paintPill(*painter, option.rect.adjusted(8, 0, 0, 0), remark);
        }
        painter->restore();
    }

protected:
    // The painted cells have a text only for screen readers.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == ColumnModel::Distribution || index.column() == ColumnModel::Remark)
            option->text.clear();
        else if (index.column() == ColumnModel::Name)
            option->font = strongFont(option->font);
    }

private:
    const ColumnsSession& m_session;
    const ColumnModel& m_model;
};

} // namespace

ColumnModel::ColumnModel(const ColumnsSession& session) : m_session(session)
{
    connect(&session, &ColumnsSession::aboutToRestart, this, [this] { beginResetModel(); });
    connect(&session, &ColumnsSession::restarted, this, [this] { endResetModel(); });
    connect(&session, &ColumnsSession::updated, this, [this] {
        if (const std::size_t rows = m_session.keys().size(); rows > 0)
            emit dataChanged(index(0, 0), index(static_cast<int>(rows) - 1, FieldCount - 1));
    });
}

int ColumnModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_session.keys().size());
}

int ColumnModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && (section == Empty || section == SumOrRange))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    const QStringList titles{tr("Column"), tr("Holds"),        tr("Format"),   tr("Sum or range"),
                             tr("Empty"),  tr("Distribution"), tr("Loads as"), tr("Before the push")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<std::size_t>(index.row());
    const auto field = static_cast<Field>(index.column());
    switch (role) {
    case Qt::DisplayRole: return textOf(column, field);
    case Qt::ToolTipRole: return plainToolTip(textOf(column, field));
    case Qt::TextAlignmentRole: return headerData(field, Qt::Horizontal, role);
    case Qt::ForegroundRole: return m_session.choiceOf(column).leftOut ? colours().muted : QVariant();
    default: return {};
    }
}

QString ColumnModel::textOf(std::size_t column, Field field) const
{
    const ColumnChoice& choice = m_session.choiceOf(column);
    switch (field) {
    case Name:
        return oneLineOf(m_session.keys()[column] + (choice.loadAs.empty() ? "" : " → " + choice.loadAs));
    case LoadsAs: return loadedTypeOf(column);
    case Remark: return remarkOn(column).text;
    case SumOrRange:
        if (const auto& rejects = m_session.rejects(); rejects && rejects->loadedSums.contains(column)) {
            if (const auto sum = rejects->loadedSums.at(column).text())
                return decimalText(*sum);
        }
        break;
    default: break;
    }
    const ColumnStats* stats = m_session.statsOf(column);
    return stats != nullptr ? figureOf(*stats, field) : QStringLiteral("…");
}

QString ColumnModel::figureOf(const ColumnStats& stats, Field field) const
{
    const bool isEstimate = m_session.stats()->isEstimate;
    switch (field) {
    case Inferred:
        return ColumnMessages::inferredTitle(stats) + (isEstimate ? QStringLiteral(" ?") : QString());
    case Empty:
        return (isEstimate ? QStringLiteral("≈ ") : QString()) +
               ColumnMessages::shareText(stats.empty, m_session.stats()->records);
    case Format: return formatText(stats.conversion);
    case SumOrRange: return isEstimate ? QStringLiteral("…") : sumOrRangeText(stats);
    default: return ColumnMessages::chartTitle(stats);
    }
}

QString ColumnModel::loadedTypeOf(std::size_t column) const
{
    const LoadColumn* load = m_session.loadOf(column);
    if (load == nullptr || !m_session.rejects())
        return load == nullptr ? QString() : QStringLiteral("…");
    const Conversion* const conversion = m_session.conversionOf(column);
    const ColumnType type =
        load->typeAfterLoad().value_or(conversion != nullptr ? conversion->type : ColumnType());
    QStringList parts{ColumnMessages::typeTitle(type)};
    if (load->chosenType && conversion == nullptr && load->chosenType->words() != type.words())
        //: %1 is a type, such as "Date".
        parts += tr("checked as %1").arg(ColumnMessages::typeTitle(*load->chosenType));
    if (load->isKey)
        parts += tr("key");
    return parts.join(u" · ");
}

Badge ColumnModel::remarkOn(std::size_t column) const
{
    if (m_session.choiceOf(column).leftOut)
        return {tr("Left out")};
    const LoadColumn* load = m_session.loadOf(column);
    if (load == nullptr)
        return {};
    const ColumnsSession::Target& target = *m_session.target();
    if (load->name == target.plan.nameTakenTwice)
        return {tr("Name is taken"), Tone::Bad};
    const bool isNew = !target.columns.empty() && !load->tableType;
    if (isNew && !m_session.addsColumns())
        return {tr("Not in the table"), Tone::Bad};
    if (const Conversion* conversion = m_session.conversionOf(column);
        conversion != nullptr && conversion->isAmbiguous)
        return {tr("Needs an answer"), Tone::Warning};
    const std::optional<Rejects>& rejects = m_session.rejects();
    if (const Count count = rejects ? rejects->columns[column].count : 0; count > 0)
        return {tr("%1 rejected").arg(numberText(count)), Tone::Bad};
    if (std::ranges::count(m_session.file()->drift.added, m_session.keys()[column]) > 0)
        return {tr("Not in the recipe"), Tone::Warning};
    if (isNew || (load->newType && load->tableType))
        return {isNew ? tr("Will be added") : tr("Will be widened")};
    if (const ColumnStats* stats = m_session.statsOf(column); stats != nullptr && !stats->spellings.empty())
        return {tr("Similar spellings"), Tone::Warning};
    if (!target.plan.checksValuesOf(*load))
        return {};
    return rejects ? Badge{tr("All fit"), Tone::Good} : Badge{tr("Checking…")};
}

RowTable* makeColumnTable(const ColumnsSession& session)
{
    auto* model = new ColumnModel(session);
    auto* table = new RowTable("columnTable", ColumnModel::tr("Columns"), model);
    table->setItemDelegate(new ColumnDelegate(session, *model));
    const int line = table->fontMetrics().height();
    table->verticalHeader()->setDefaultSectionSize(line + 14);
    int section = 0;
    for (const int width : {10, 7, 15, 12, 5, 8, 10, 11})
        named(table->horizontalHeader(), "columnTableHeader")->resizeSection(section++, width * line);
    // The format is the longest text, so it gets whatever room is left.
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setMinimumSectionSize(4 * line);
    table->horizontalHeader()->setSectionResizeMode(ColumnModel::Format, QHeaderView::Stretch);
    return table;
}

} // namespace rowmend

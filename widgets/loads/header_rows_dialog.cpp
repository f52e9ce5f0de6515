#include "widgets/loads/loads_dialogs.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {
namespace {

QStringList oneLineEach(const std::vector<std::string>& values)
{
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), oneLineOf);
    return texts;
}

} // namespace

HeaderRowsDialog::HeaderRowsDialog(const TableRef& place, const Workspace& workspace, QWidget* parent)
    : LoadsDialog("headerRowsDialog", tr("Header rows"), place, workspace, parent),
      m_examples(new TextTable("headerRows", tr("Header rows"), {})),
      m_sql(codeView("headerRowsSql", tr("The SQL that removes them"))),
      m_remove(pushButton("removeHeaderRows", tr("Remove them…")))
{
    m_remove->setEnabled(false);
    QVBoxLayout* content = columnIn(nullptr, {}, 8);
    content->addWidget(paragraph("muted", tr("In a header row, more than half of the values are the names of "
                                             "their own columns. Rows that are alike are shown once.")));
    content->addWidget(cardAround(m_examples), 3);
    content->addWidget(plainLabel("strong", m_sql->accessibleName()));
    content->addWidget(m_sql, 2);
    layOutAround(tr("Header rows in %1").arg(place.table), content, m_remove, {52, 31});

    connect(m_remove, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Remove header rows"),
                tr("Delete %Ln header row(s) from table %1 in %2? This cannot be undone.", nullptr,
                   pluralOf(m_count))
                    .arg(m_place.table, m_place.destination),
                tr("&Delete"), [this] { remove(); });
    });
    m_status->start(
        tr("Searching the table…"),
        [place, workspace](const Control& control) {
            return headerRowsIn(place, HeaderRowAction::Find, workspace, control);
        },
        [this](const HeaderRows& found) { showFound(found); });
}

void HeaderRowsDialog::showFound(const HeaderRows& found)
{
    m_count = found.count;
    QList<QStringList> rows;
    std::ranges::transform(found.examples, std::back_inserter(rows), oneLineEach);
    m_examples->setHeadings(oneLineEach(found.columns));
    m_examples->setRows(rows);
    m_sql->setPlainText(m_count > 0 ? toQt(found.deletion) : QString());
    m_remove->setEnabled(m_count > 0);
    m_status->say(
        m_count > 0 ? Badge{tr("The table has %Ln header row(s).", nullptr, pluralOf(m_count)), Tone::Warning}
                    : Badge{tr("The table has no header rows."), Tone::Good});
}

void HeaderRowsDialog::remove()
{
    m_remove->setEnabled(false);
    m_status->start(
        tr("Deleting…"),
        [place = m_place, workspace = m_workspace](const Control& control) {
            return headerRowsIn(place, HeaderRowAction::Remove, workspace, control).count;
        },
        [this](Count count) {
            m_examples->setRows({});
            m_status->say({tr("Deleted %Ln header row(s).", nullptr, pluralOf(count)), Tone::Good});
        });
}

} // namespace rowmend

#include "widgets/todo/todo_page.h"

#include "widgets/common/day_span.h"
#include "widgets/forms/job_status.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/text_table.h"

namespace rowmend {
namespace {

TodoStep stepFor(const TodoItem& item)
{
    if (item.kind == TodoKind::RejectedRows)
        return TodoStep::RejectedRows;
    if (item.alert)
        return item.alert == AlertKind::Late || item.place.table.isEmpty() ? TodoStep::Feeds
                                                                           : TodoStep::Table;
    if (item.path.empty())
        return TodoStep::Audit;
    if (item.kind == TodoKind::Question || item.kind == TodoKind::ToReview)
        return item.kind == TodoKind::Question ? TodoStep::Answer : TodoStep::Review;
    return TodoStep::Push;
}

QString stepTitle(const TodoItem& item)
{
    switch (stepFor(item)) {
    case TodoStep::Answer: return TodoPage::tr("Answer i&t");
    case TodoStep::Review: return TodoPage::tr("Review i&t");
    case TodoStep::Push:
        return item.kind == TodoKind::Failed ? TodoPage::tr("&Try again…")
                                             : TodoPage::tr("Decide and &push…");
    case TodoStep::RejectedRows: return TodoPage::tr("Show &the rows");
    case TodoStep::Table: return TodoPage::tr("Show the &table");
    case TodoStep::Feeds: return TodoPage::tr("Show &the feeds");
    case TodoStep::Audit: break;
    }
    return TodoPage::tr("Show in Audi&t");
}

} // namespace

TodoPage::TodoPage(WatchService& service)
    : m_service(service), m_card(new ListCard(tr("To do"), "todoSummary", "nothingToDo")),
      m_dismiss(m_card->addButton("dismissItem", tr("Dism&iss"))),
      m_step(withRole(m_card->addButton("takeStep", {}), "primary")),
      m_table(new TextTable("todoItems", tr("To do"),
                            {tr("Status"), tr("File or feed"), tr("Since"), tr("Why")})),
      m_status(new JobStatus("todoStatus"))
{
    m_dismiss->setToolTip(tr("Take it off this list, and leave it as it is"));
    m_card->setContent(m_table);
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    column->addWidget(m_card, 1);
    column->addWidget(m_status);
    named(this, "todoPage")->setFocusProxy(m_table);
    m_table->onRowChanged(this, &TodoPage::refresh);
    connect(&service, &WatchService::feedsChanged, this,
            [this](const Feeds& /*feeds*/, const Status& status) { showItems(status.items); });
    connect(m_table, &QTableView::activated, m_step, &QPushButton::click);
    connect(m_dismiss, &QPushButton::clicked, this, &TodoPage::dismissChosen);
    connect(m_step, &QPushButton::clicked, this, [this] {
        const TodoItem item = *m_table->chosenIn(m_items);
        emit stepWanted(stepFor(item), item);
    });
    showItems({});
}

void TodoPage::setShown(bool isShown)
{
    if (!isShown)
        return;
    m_table->setCurrentIndex(m_table->model()->index(0, 0));
    m_table->scrollToTop();
    m_service.reread();
}

void TodoPage::showItems(const std::vector<TodoItem>& items)
{
    constexpr std::size_t mostShown = 500;
    m_items.assign(items.begin(), items.begin() + std::min<std::ptrdiff_t>(std::ssize(items), mostShown));
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const TodoItem& item : m_items) {
        rows.append({item.title, item.subject.simplified(), momentText(item.time),
                     withoutFlagHints(item.reason).simplified()});
        tones += item.kind == TodoKind::Failed ? Tone::Bad : Tone::Warning;
    }
    m_table->updateRows(rows, tones, 1);
    if (items.empty())
        m_card->showEmpty(
            tr("Nothing needs you. Questions, held-back records, changed columns, rejected rows, failed "
               "pushes and alerts are listed here until they have been dealt with."));
    else
        m_card->showContent(
            {items.size() > mostShown
                 ? tr("The newest %1 of %2").arg(numberText(rows.size()), numberText(std::ssize(items)))
                 : numberText(rows.size()),
             Tone::Warning});
    refresh();
}

void TodoPage::dismissChosen()
{
    m_status->start(
        {},
        [item = *m_table->chosenIn(m_items), workspace = m_service.workspace()](const Control&) {
            dismiss(item, workspace);
        },
        [this] { m_service.reread(); });
}

void TodoPage::refresh()
{
    const TodoItem* const item = m_table->chosenIn(m_items);
    m_dismiss->setVisible(item != nullptr);
    m_step->setVisible(item != nullptr);
    m_step->setText(item != nullptr ? stepTitle(*item) : QString());
    m_card->setFootnote(item != nullptr ? withoutFlagHints(item->reason) : QString());
}

} // namespace rowmend

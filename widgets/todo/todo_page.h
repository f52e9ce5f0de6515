#pragma once

#include "widgets/common/page.h"
#include "widgets/feeds/watch_service.h"

class QPushButton;

namespace rowmend {

class JobStatus;
class ListCard;
class TextTable;

// Says where the user deals with an item.
enum class TodoStep : std::uint8_t { Answer, Review, Push, RejectedRows, Table, Feeds, Audit };

// Lists all that waits for the user, each item with its reason and one step towards its cure.
class TodoPage : public Page {
    Q_OBJECT

public:
    explicit TodoPage(WatchService& service);

    void setShown(bool isShown) override;

signals:
    void stepWanted(rowmend::TodoStep step, const rowmend::TodoItem& item);

private:
    void showItems(const std::vector<TodoItem>& items);
    void dismissChosen();
    void refresh();

    WatchService& m_service;
    std::vector<TodoItem> m_items;
    ListCard* m_card;
    QPushButton* m_dismiss;
    QPushButton* m_step;
    TextTable* m_table;
    JobStatus* m_status;
};

} // namespace rowmend

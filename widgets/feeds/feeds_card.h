#pragma once

#include "engine/jobs/watch/feeds_job.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/text_table.h"

namespace rowmend {

// Lists each feed with the time when its next file is due, and the selected feed's last files.
class FeedsCard : public ListCard {
    Q_OBJECT

public:
    explicit FeedsCard(Workspace workspace);

    void setFeeds(const std::vector<Feed>& feeds);

signals:
    void recipeChanged();

private:
    void showFiles();
    void askWhenDue();

    Workspace m_workspace;
    std::vector<Feed> m_feeds;
    QPushButton* m_due;
    TextTable* m_list;
    TextTable* m_files;
};

} // namespace rowmend

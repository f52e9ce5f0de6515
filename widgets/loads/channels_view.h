#pragma once

#include "engine/jobs/snowpipe/channel_job.h"
#include "widgets/loads/snowflake_view.h"

class QLineEdit;

namespace rowmend {

class ListCard;
class TextTable;

// A table's streaming channels, and the recovery that each needs.
class ChannelsView : public SnowflakeView {
    Q_OBJECT

public:
    explicit ChannelsView(Workspace workspace);

protected:
    void read(const Badge& remark) override;
    void forget() override;

private:
    void showChannels(const std::vector<ChannelReport>& channels);
    void showChosen();
    void recover();

    std::vector<ChannelReport> m_channels;
    ListCard* m_card;
    QLineEdit* m_other;
    QPushButton* m_recover;
    TextTable* m_table;
};

} // namespace rowmend

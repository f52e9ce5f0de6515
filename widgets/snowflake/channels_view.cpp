#include "widgets/snowflake/snowflake_views.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/snowflake_messages.h"
#include "widgets/common/marks.h"

namespace rowmend {

ChannelsView::ChannelsView(Workspace workspace)
    : SnowflakeView("channelsStatus", std::move(workspace)),
      m_card(new ListCard(tr("Channels"), "channelsSummary", "noChannels")),
      m_other(lineEdit("otherChannel", tr("Another writer’s channel"))),
      m_table(new TextTable("channels", tr("Channels"),
                            {tr("Status"), tr("Channel"), tr("File"), tr("Committed offset"), tr("Parsed"),
                             tr("Inserted"), tr("Errors"), tr("Last error")},
                            {3, 4, 5, 6}))
{
    m_other->setAccessibleName(m_other->placeholderText());
    m_other->setFixedWidth(14 * fontMetrics().height());
    m_card->addTool(m_other);
    m_recover = withRole(m_card->addButton("recoverChannel", {}), "primary");
    m_card->setContent(m_table);
    setContent(m_card);
    ChannelsView::forget();
    connect(m_other, &QLineEdit::returnPressed, this, [this] { read({}); });
    m_table->onRowChanged(this, &ChannelsView::showChosen);
    connect(m_recover, &QPushButton::clicked, this, &ChannelsView::recover);
}

void ChannelsView::forget()
{
    m_other->clear();
    showChannels({});
}

void ChannelsView::read(const Badge& remark)
{
    m_status->start(
        tr("Asking Snowflake…"),
        [place = m_place, other = m_other->text().trimmed(),
         workspace = m_workspace](const Control& control) {
            return place.table.isEmpty() ? std::vector<ChannelReport>()
                                         : channelReports(place, other, workspace, control);
        },
        [this, remark](const std::vector<ChannelReport>& channels) {
            showChannels(channels);
            m_status->say(remark);
        });
}

void ChannelsView::showChannels(const std::vector<ChannelReport>& channels)
{
    m_channels = channels;
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const ChannelReport& channel : m_channels) {
        const ChannelStatus& status = channel.status;
        Badge state{tr("Healthy"), Tone::Good};
        if (status.code.empty())
            state = {channel.isUnfinished ? tr("Unfinished") : tr("Gone"),
                     channel.isUnfinished ? Tone::Warning : Tone::Neutral};
        else if (channel.needsRecovery())
            state = status.recovery() == Recovery::None ? Badge{tr("Unfinished"), Tone::Warning}
                                                        : Badge{tr("Invalid"), Tone::Bad};
        else if (status.errors > 0)
            state = {tr("Rows rejected"), Tone::Warning};
        rows.append({state.text, oneLineOf(status.name),
                     oneLineOf(channel.delivery.value_or(Delivery()).sourceName), oneLineOf(status.committed),
                     numberText(status.parsed), numberText(status.inserted), numberText(status.errors),
                     oneLineOf(status.lastError)});
        tones += state.tone;
    }
    m_table->setRows(rows, tones);
    const Count broken = std::ranges::count_if(m_channels, &ChannelReport::needsRecovery);
    if (rows.isEmpty())
        m_card->showEmpty(tr("This workspace has streamed nothing to this table. To see another writer’s "
                             "channel, type its name above and press Enter."));
    else
        m_card->showContent(broken > 0 ? Badge{tr("%Ln to recover", nullptr, pluralOf(broken)), Tone::Bad}
                                       : Badge{numberText(rows.size())});
    showChosen();
}

void ChannelsView::showChosen()
{
    const ChannelReport* const channel = m_table->chosenIn(m_channels);
    m_recover->setEnabled(channel != nullptr && channel->needsRecovery());
    m_recover->setText(channel == nullptr || channel->delivery ? tr("Resu&me") : tr("Re&open…"));
    m_card->setFootnote(
        channel == nullptr ? QString()
                           : QStringList{channel->status.code.empty()
                                             ? QString()
                                             : tr("Snowflake’s status: %1.").arg(toQt(channel->status.code)) +
                                                   u' ' + channelCountsText(*channel),
                                         recoveryText(*channel)}
                                 .join(u'\n')
                                 .trimmed());
}

void ChannelsView::recover()
{
    const ChannelReport& channel = *m_table->chosenIn(m_channels);
    if (channel.delivery) {
        change(tr("Sending the rest…"), [](const auto& place, const auto&... rest) {
            const std::vector<Run> runs = followTable(place, Following::All, rest...);
            return runs.empty() ? Badge() : Badge{runText(runs.back()), badgeOf(runs.back()).tone};
        });
        return;
    }
    const QString name = toQt(channel.status.name);
    confirm(this, tr("Reopen channel"), reopeningWarning(name), tr("&Reopen"), [this, name] {
        change(tr("Asking Snowflake…"), [name](const auto& place, const auto&... rest) {
            return Badge{reopenedText(reopenChannel(place, name, rest...)), Tone::Good};
        });
    });
}

} // namespace rowmend

#include "engine/jobs/snowpipe/handover_ways.h"

#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/snowflake/channel.h"
#include "engine/workspace/qt_text.h"

#include <QDeadlineTimer>

namespace rowmend {
namespace {

// Gives each row's number, from 1, and its line of NDJSON.
void forEachJsonRow(const Handover& handover, const Workspace& workspace, const Control& control,
                    const std::function<void(Count, const std::string&)>& visit)
{
    const Load& load = handover.load;
    std::vector<std::string> columns = load.partColumns();
    std::ranges::transform(columns.begin() + std::ssize(load.columns), columns.end(),
                           columns.begin() + std::ssize(load.columns), upperCased);
    const JsonRows json(columns);
    Count number = 0;
    std::string line;
    readParts(
        folderOf(handover, workspace) / stageFolderOf(load.delivery.table), load.parts, columns.size(),
        [&](std::span<const SqlValue> row) {
            line.clear();
            json.append(line, row);
            visit(++number, line);
        },
        control);
}

class Streaming {
public:
    Streaming(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
        : m_handover(handover), m_delivery(handover.load.delivery), m_link(link), m_workspace(workspace),
          m_control(control), m_channel(link.rest(), handover.pipe, handover.channel)
    {
    }

    void advance()
    {
        constexpr int mostSetbacks = 5;
        if (m_handover.state == Handover::State::Queued && !needsSendingAgain())
            return;
        for (int setbacks = 0;; ++setbacks) {
            const Count before = m_handover.committed;
            try {
                sendTheRest();
                return;
            } catch (const MustReopen&) {
                setbacks = m_handover.committed > before ? 0 : setbacks;
                if (setbacks == mostSetbacks)
                    throw;
            }
            backOff(setbacks, m_control);
        }
    }

private:
    static Count committedIn(const ChannelStatus& status) { return toQt(status.committed).toLongLong(); }

    bool needsSendingAgain()
    {
        constexpr qint64 longestCommit = 600;
        const auto status = m_channel.status();
        if (status && finishIfCommitted(*status))
            return false;
        if (status && status->recovery() == Recovery::MendFirst) {
            m_handover.state =
                Handover::State::Sending; // So that the next try, which is a person's, reopens it.
            m_channel.requireSound(*status);
        }
        return !status || status->recovery() == Recovery::Reopen ||
               m_handover.handedAt.secsTo(QDateTime::currentDateTimeUtc()) > longestCommit;
    }

    // Snowflake forgets a channel that is dropped, or idle for 30 days. Starting over would double its rows.
    void requireNothingForgotten(Count committed) const
    {
        const bool wasThere = m_handover.wasOpened && !m_existed;
        if (committed < m_handover.committed || committed > m_delivery.records ||
            (wasThere && !hasNoRowsInTable()))
            throw Error(Problem::ChannelLost, m_handover.channel, m_delivery.id);
    }

    bool hasNoRowsInTable() const
    {
        Warehouse& warehouse = m_link.requireWarehouse();
        return m_delivery.hasProvenance &&
               warehouse.rowsIn(warehouse.sql().find(m_delivery.table), m_delivery.id) == 0;
    }

    void sendTheRest()
    {
        // Before it is opened, which would create it.
        m_existed = !m_handover.wasOpened || m_channel.status().has_value();
        if (!m_existed)
            requireNothingForgotten(0);
        const ChannelStatus opened = m_channel.open();
        const Count committed = committedIn(opened);
        requireNothingForgotten(committed);
        m_handover.cameEarlier =
            m_handover.cameEarlier || (!m_handover.wasOpened && committed == m_delivery.records);
        m_handover.wasOpened = true;
        m_handover.committed = committed;
        saveHandover(m_workspace, m_handover);
        if (finishIfCommitted(opened))
            return;

        std::string batch;
        Count first = committed + 1;
        forEachJsonRow(m_handover, m_workspace, m_control, [&](Count number, const std::string& line) {
            if (batch.size() + line.size() > mostBytesStreamedAtOnce)
                m_channel.append(std::exchange(batch, {}), std::exchange(first, number), number - 1);
            if (number > committed)
                batch += line;
        });
        m_channel.append(batch, first, m_delivery.records);
        awaitCommit();
    }

    // A row is safe only once the last committed offset token has reached it.
    void awaitCommit()
    {
        const QDeadlineTimer patience(std::chrono::seconds(30));
        for (int looks = 0; !patience.hasExpired(); ++looks) {
            const auto status = m_channel.status();
            if (!status)
                throw MustReopen(m_handover.channel, "channel_statuses");
            if (finishIfCommitted(*status))
                return;
            m_channel.requireSound(*status);
            backOff(std::min(looks, 3), m_control);
        }
        m_handover.state = Handover::State::Queued;
    }

    bool finishIfCommitted(const ChannelStatus& status)
    {
        if (committedIn(status) != m_delivery.records)
            return false;
        m_handover.state = Handover::State::Arrived;
        m_handover.committed = m_delivery.records;
        m_handover.firstError = status.lastError;
        m_handover.loaded = std::clamp<Count>(m_delivery.records - status.errors, 0, m_delivery.records);
        // Its counts may include rows that a reopening discarded.
        if (Warehouse& warehouse = m_link.requireWarehouse();
            status.inserted != m_handover.loaded && m_delivery.hasProvenance)
            m_handover.loaded = warehouse.rowsIn(warehouse.sql().find(m_delivery.table), m_delivery.id);
        return true;
    }

    Handover& m_handover;
    const Delivery& m_delivery;
    Link& m_link;
    const Workspace& m_workspace;
    const Control& m_control;
    Channel m_channel;
    bool m_existed = true;
};

// A pipe may have 2,000 channels, and other writers need some too.
void dropOldChannels(const Handover& newest, Link& link, const Workspace& workspace)
{
    constexpr std::size_t mostKept = 500;
    std::vector<Handover> standing = handoversTo(link, newest.load.delivery.table, workspace, true);
    std::erase_if(standing, [&](const Handover& each) {
        return !each.isStream() || each.channelIsDropped || each.state != Handover::State::Booked ||
               each.pipe != newest.pipe;
    });
    for (std::size_t old = 0; old + mostKept < standing.size(); ++old) {
        Channel(link.rest(), standing[old].pipe, standing[old].channel).drop();
        standing[old].channelIsDropped = true;
        saveHandover(workspace, standing[old]);
    }
}

} // namespace

void prepareStream(const Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    forEachJsonRow(handover, workspace, control, [&](Count number, const std::string& line) {
        if (line.size() > mostBytesStreamedAtOnce)
            throw Error(Problem::RowTooLargeToStream, handover.load.delivery.sourceName,
                        std::to_string(number));
    });
    if (Books books = link.requireWarehouse().booksOf(handover.load.delivery.table); !books.table().exists())
        link.warehouse()->prepare(books, handover.load);
    dropOldChannels(handover, link, workspace);
}

void advanceStream(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    Streaming(handover, link, workspace, control).advance();
}

} // namespace rowmend

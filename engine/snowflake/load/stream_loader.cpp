#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/client/channel.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/pipe_definition.h"
#include "engine/snowflake/load/snowflake_loaders.h"
#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"

#include <QDeadlineTimer>

namespace rowmend {
namespace {

// Visits each row's number, from 1, and its line of NDJSON.
void forEachJsonRow(const PendingIngest& ingest, const SnowflakeSession& session,
                    const std::function<void(Count, const std::string&)>& visit)
{
    const Load& load = ingest.load;
    std::vector<std::string> columns = load.partColumns();
    std::ranges::transform(columns.begin() + std::ssize(load.columns), columns.end(),
                           columns.begin() + std::ssize(load.columns), upperCased);
    const JsonRows json(columns);
    Count number = 0;
    std::string line;
    const RowSink sink = [&](std::span<const SqlValue> row) {
        line.clear();
        json.append(line, row);
        visit(++number, line);
    };
    readParts(folderOf(ingest, session.workspace()) / stageFolderOf(load.delivery.table), load.parts,
              columns.size(), sink, session.control());
}

class ChannelWriter {
public:
    ChannelWriter(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock)
        : m_ingest(ingest), m_delivery(ingest.load.delivery), m_session(session), m_lock(lock),
          m_channel(session.rest(), ingest.pipe, ingest.channel)
    {
    }

    void advance()
    {
        constexpr int mostRetries = 5;
        if (m_ingest.state == PendingIngest::State::Queued && !needsSendingAgain())
            return;
        for (int retries = 0;; ++retries) {
            const Count before = m_ingest.committed;
            try {
                sendTheRest();
                return;
            } catch (const MustReopen&) {
                retries = m_ingest.committed > before ? 0 : retries;
                if (retries == mostRetries)
                    throw;
            }
            backOff(retries, m_session.control());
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
            // The next attempt, which a user starts, then reopens the channel.
            m_ingest.state = PendingIngest::State::Sending;
            m_channel.requireHealthy(*status);
        }
        return !status || status->recovery() == Recovery::Reopen ||
               m_ingest.startedAt.secsTo(QDateTime::currentDateTimeUtc()) > longestCommit;
    }

    void sendTheRest()
    {
        // Snowflake forgets a channel that is dropped or idle for 30 days, and starting over would duplicate
        // its rows. Opening would create the channel again, so this check comes first.
        const bool isForgotten = m_ingest.wasOpened && !m_channel.status();
        const auto requireResumableFrom = [&](Count offset) {
            if (offset < m_ingest.committed || offset > m_delivery.records ||
                (isForgotten && (!m_delivery.hasProvenance || m_session.countRowsOf(m_delivery) != 0)))
                throw Error(SnowflakeError::ChannelLost, m_ingest.channel, m_delivery.id);
        };
        if (isForgotten)
            requireResumableFrom(0);
        const ChannelStatus opened = m_channel.open();
        const Count committed = committedIn(opened);
        requireResumableFrom(committed);
        m_ingest.cameEarlier =
            m_ingest.cameEarlier || (!m_ingest.wasOpened && committed == m_delivery.records);
        m_ingest.wasOpened = true;
        m_ingest.committed = committed;
        saveIngest(m_lock, m_ingest);
        if (finishIfCommitted(opened))
            return;

        std::string batch;
        Count first = committed + 1;
        forEachJsonRow(m_ingest, m_session, [&](Count number, const std::string& line) {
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
        const QDeadlineTimer timeout(std::chrono::seconds(30));
        for (int polls = 0; !timeout.hasExpired(); ++polls) {
            const auto status = m_channel.status();
            if (!status)
                throw MustReopen(m_ingest.channel, "channel_statuses");
            if (finishIfCommitted(*status))
                return;
            m_channel.requireHealthy(*status);
            backOff(std::min(polls, 3), m_session.control());
        }
        m_ingest.state = PendingIngest::State::Queued;
    }

    bool finishIfCommitted(const ChannelStatus& status)
    {
        if (committedIn(status) != m_delivery.records)
            return false;
        m_ingest.state = PendingIngest::State::Arrived;
        m_ingest.committed = m_delivery.records;
        m_ingest.firstError = status.lastError;
        m_ingest.loaded = std::clamp<Count>(m_delivery.records - status.errors, 0, m_delivery.records);
        // The channel's counts may include rows that a reopening discarded.
        if (status.inserted != m_ingest.loaded && m_delivery.hasProvenance)
            m_ingest.loaded = m_session.countRowsOf(m_delivery);
        return true;
    }

    PendingIngest& m_ingest;
    const Delivery& m_delivery;
    SnowflakeSession& m_session;
    const PushLock& m_lock;
    Channel m_channel;
};

// A pipe may have 2,000 channels, and other writers need some too.
void dropOldChannels(const PendingIngest& newest, SnowflakeSession& session, const PushLock& lock)
{
    constexpr std::size_t mostKept = 500;
    std::vector<PendingIngest> standing = session.ingestsInto(newest.load.delivery.table, Ingests::All);
    std::erase_if(standing, [&](const PendingIngest& each) {
        return !each.isStream() || each.channelIsDropped || each.state != PendingIngest::State::Logged ||
               each.pipe != newest.pipe;
    });
    for (std::size_t old = 0; old + mostKept < standing.size(); ++old) {
        Channel(session.rest(), standing[old].pipe, standing[old].channel).drop();
        standing[old].channelIsDropped = true;
        saveIngest(lock, standing[old]);
    }
}

class StreamLoader : public IngestLoader {
public:
    using IngestLoader::IngestLoader;

protected:
    // A channel cannot take rows back.
    bool canTake(const Load& load) const override { return load.onReject == OnReject::Continue; }

    void plan(PendingIngest& ingest, const WarehouseTable& /*table*/) override
    {
        const Destination& destination = session().destination();
        const Delivery& delivery = ingest.load.delivery;
        if (!destination.pipe.empty())
            requirePipeInto(session().sql(), describePipe(session().sql(), ingest.pipe), delivery.table);
        // Each delivery has its own channel, so nothing overwrites its offset token, and a colleague's push
        // finds it.
        ingest.channel =
            upperCased((destination.channel.empty() ? "ROWMEND" : destination.channel) + '_' + delivery.id);
        session().rest();
    }

    QString script(const PendingIngest& ingest, const WarehouseTable& table,
                   const std::filesystem::path& /*part*/) override
    {
        const QString then = Messages::tr("The rows go over REST, through channel %1 of pipe %2.")
                                 .arg(toQt(ingest.channel), toQt(ingest.pipe.dotted()));
        return (table.exists() ? QString()
                               : scriptText({session().sql().tableCreation(table, ingest.load)})) +
               QStringLiteral("-- %1\n").arg(then.simplified());
    }

    void prepare(PendingIngest& ingest, const PushLock& lock) override
    {
        const Delivery& delivery = ingest.load.delivery;
        forEachJsonRow(ingest, session(), [&](Count number, const std::string& line) {
            if (line.size() > mostBytesStreamedAtOnce)
                throw Error(SnowflakeError::RowTooLargeToStream, delivery.sourceName, std::to_string(number));
        });
        if (DeliveryLog log = session().requireWarehouse().logOf(delivery.table); !log.table().exists())
            session().warehouse()->prepare(log, ingest.load);
        dropOldChannels(ingest, session(), lock);
    }
};

} // namespace

std::unique_ptr<Loader> streamLoader(SnowflakeSession& session, const OnRowsMissing& onRowsMissing)
{
    return std::make_unique<StreamLoader>(session, onRowsMissing);
}

void advanceStream(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock)
{
    ChannelWriter(ingest, session, lock).advance();
}

} // namespace rowmend

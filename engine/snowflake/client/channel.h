#pragma once

#include "engine/base/position.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/rest_client.h"
#include "engine/snowflake/client/snowflake_dialect.h"
#include "engine/warehouse/odbc.h"

// Implements Snowpipe Streaming's named channels.
namespace rowmend {

// Snowflake limits a request to 4 MB.
inline constexpr std::size_t mostBytesStreamedAtOnce = 4'000'000;

enum class Recovery : std::uint8_t { None, Reopen, MendFirst };

struct ChannelStatus {
    std::string name;
    std::string code;
    std::string committed; // This is the last committed offset token.
    Count parsed = 0;
    Count inserted = 0;
    Count errors = 0;
    std::string lastError;
    std::string lastErrorOffset;

    Recovery recovery() const;
};

// Another writer has opened the channel, or it is unknown which rows arrived. Reopening it resolves both.
class MustReopen : public Error {
public:
    MustReopen(std::string channel, std::string why)
        : Error(SnowflakeError::ChannelUnstable, std::move(channel), std::move(why))
    {
    }
};

class Channel {
public:
    Channel(RestClient& rest, QualifiedName pipe, const std::string& name);

    // Locks out the previous writer, and discards its uncommitted rows.
    ChannelStatus open();
    // Rows are numbered from 1, and their numbers are the offset tokens.
    void append(std::string_view ndjson, Count first, Count last);
    // Returns std::nullopt if there is no such channel.
    std::optional<ChannelStatus> status();
    // Throws MustReopen, or an Error that says what to repair, if the channel needs recovery.
    void requireHealthy(const ChannelStatus& status) const;
    void drop();

private:
    RestClient& m_rest;
    QualifiedName m_pipe;
    std::string m_name;
    std::string m_continuation;
};

// Returns the statuses of the channels that exist, in the given order.
std::vector<ChannelStatus> channelStatuses(RestClient& rest, const QualifiedName& pipe,
                                           const std::vector<std::string>& names);

// Formats each row as a line of NDJSON. All values are sent as strings, which Snowflake casts as COPY would.
class JsonRows {
public:
    explicit JsonRows(const std::vector<std::string>& columns);

    void append(std::string& ndjson, std::span<const SqlValue> row) const;

private:
    std::vector<std::string> m_keys;
};

} // namespace rowmend

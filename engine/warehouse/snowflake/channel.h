#pragma once

#include "engine/text/position.h"
#include "engine/warehouse/odbc.h"
#include "engine/warehouse/snowflake/rest_client.h"
#include "engine/warehouse/snowflake/snowflake_dialect.h"

// Snowpipe Streaming's named channels.
namespace rowmend {

// A request may have 4 MB.
inline constexpr std::size_t mostBytesStreamedAtOnce = 4'000'000;

enum class Recovery : std::uint8_t { None, Reopen, MendFirst };

struct ChannelStatus {
    std::string name;
    std::string code;
    std::string committed; // The last committed offset token.
    Count parsed = 0;
    Count inserted = 0;
    Count errors = 0;
    std::string lastError;
    std::string lastErrorOffset;

    Recovery recovery() const;
};

// The channel is no longer ours, or it is not known what it took. Reopening it tells.
class MustReopen : public Error {
public:
    MustReopen(std::string channel, std::string why)
        : Error(Problem::ChannelUnsettled, std::move(channel), std::move(why))
    {
    }
};

class Channel {
public:
    Channel(RestClient& rest, ObjectName pipe, const std::string& name);

    // Shuts out whoever had it open, and discards what they had not got committed.
    ChannelStatus open();
    // Rows count from 1, and their numbers are the offset tokens.
    void append(std::string_view ndjson, Count first, Count last);
    // Nothing where there is no such channel.
    std::optional<ChannelStatus> status();
    // Throws MustReopen, or an Error that says what to mend, unless the status is sound.
    void requireSound(const ChannelStatus& status) const;
    void drop();

private:
    RestClient& m_rest;
    ObjectName m_pipe;
    std::string m_name;
    std::string m_continuation;
};

// Of those that exist, in the order given.
std::vector<ChannelStatus> channelStatuses(RestClient& rest, const ObjectName& pipe,
                                           const std::vector<std::string>& names);

// Makes a line of NDJSON of each row. All values go as strings, which Snowflake casts as COPY would.
class JsonRows {
public:
    explicit JsonRows(const std::vector<std::string>& columns);

    void append(std::string& ndjson, std::span<const SqlValue> row) const;

private:
    std::vector<std::string> m_keys;
};

} // namespace rowmend

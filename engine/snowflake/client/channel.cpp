#include "engine/snowflake/client/channel.h"

#include "engine/base/ascii.h"
#include "engine/snowflake/client/payload.h"

#include <QJsonArray>

namespace rowmend {
namespace {

std::string pipePath(const QualifiedName& pipe)
{
    return "/databases/" + percentEncoded(pipe.database) + "/schemas/" + percentEncoded(pipe.schema) +
           "/pipes/" + percentEncoded(pipe.name);
}

std::string channelPath(const QualifiedName& pipe, const std::string& name)
{
    return pipePath(pipe) + "/channels/" + percentEncoded(name);
}

ChannelStatus statusInJson(const std::string& name, const QJsonValue& json)
{
    const auto text = [&](QStringView key) { return json[key].toString().toStdString(); };
    return {.name = name,
            .code = text(u"channel_status_code"),
            .committed = text(u"last_committed_offset_token"),
            .parsed = json[u"rows_parsed"].toInteger(),
            .inserted = json[u"rows_inserted"].toInteger(),
            // Opening a channel and asking for its status name this count differently.
            .errors = json[u"rows_error_count"].toInteger(json[u"rows_errors"].toInteger()),
            .lastError = text(u"last_error_message"),
            .lastErrorOffset = text(u"last_error_offset_upper_bound")};
}

bool needsManualRepair(const std::string& text)
{
    const std::string words = lowered(text);
    return contains(words, "does_not_exist") || contains(words, "schema_evolution") ||
           contains(words, "schema evolution");
}

bool asksForReopening(const std::string& code)
{
    return contains(code, "MUST_BE_REOPENED") || contains(code, "SEQUENCER");
}

} // namespace

Recovery ChannelStatus::recovery() const
{
    if (code == "SUCCESS" || code == "ACTIVE")
        return Recovery::None;
    // An unknown code may come back with every reopening.
    return asksForReopening(code) && !needsManualRepair(lastError) ? Recovery::Reopen : Recovery::MendFirst;
}

Channel::Channel(RestClient& rest, QualifiedName pipe, const std::string& name)
    : m_rest(rest), m_pipe(std::move(pipe)), m_name(upperCased(name))
{
}

ChannelStatus Channel::open()
{
    try {
        // The body has no offset token, since that would overwrite the committed one.
        const QJsonObject answer = m_rest.callIngest("PUT", "/v2/streaming" + channelPath(m_pipe, m_name));
        m_continuation = answer[u"next_continuation_token"].toString().toStdString();
        ChannelStatus opened = statusInJson(m_name, answer[u"channel_status"]);
        requireHealthy(opened);
        return opened;
    } catch (const RestError& error) {
        if (error.errorCode() == SnowflakeError::RestRefused &&
            (error.status() == 404 || needsManualRepair(error.detail())))
            throw Error(SnowflakeError::ChannelNeedsMending, m_name, error.detail());
        if (error.status() == 409)
            throw MustReopen(m_name, error.detail());
        throw;
    }
}

void Channel::append(std::string_view ndjson, Count first, Count last)
{
    try {
        const QJsonObject answer = m_rest.postRows(
            "/v2/streaming/data" + channelPath(m_pipe, m_name) +
                "/rows?continuationToken=" + percentEncoded(m_continuation) +
                "&startOffsetToken=" + std::to_string(first) + "&endOffsetToken=" + std::to_string(last),
            ndjson);
        m_continuation = answer[u"next_continuation_token"].toString().toStdString();
    } catch (const RestError& error) {
        if (error.errorCode() == SnowflakeError::RestRefused && needsManualRepair(error.detail()))
            throw Error(SnowflakeError::ChannelNeedsMending, m_name, error.detail());
        if (error.status() != 0 && error.status() != 409 && !asksForReopening(error.detail()))
            throw;
        // The status is read first, since reopening would clear the reason.
        if (const auto now = error.status() == 0 ? std::nullopt : status())
            requireHealthy(*now);
        throw MustReopen(m_name, error.detail());
    }
}

std::optional<ChannelStatus> Channel::status()
{
    std::vector<ChannelStatus> found = channelStatuses(m_rest, m_pipe, {m_name});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void Channel::requireHealthy(const ChannelStatus& status) const
{
    if (status.recovery() == Recovery::Reopen)
        throw MustReopen(m_name, status.code);
    if (status.recovery() == Recovery::MendFirst)
        throw Error(SnowflakeError::ChannelNeedsMending, m_name,
                    status.code + (status.lastError.empty() ? "" : ", " + status.lastError));
}

void Channel::drop()
{
    try {
        m_rest.callIngest("DELETE", "/v2/streaming" + channelPath(m_pipe, m_name));
    } catch (const RestError& error) {
        if (error.status() != 404)
            throw;
    }
}

std::vector<ChannelStatus> channelStatuses(RestClient& rest, const QualifiedName& pipe,
                                           const std::vector<std::string>& names)
{
    // This is the only request in which channel names are case-sensitive.
    QJsonArray wanted;
    for (const std::string& name : names)
        wanted += QString::fromStdString(upperCased(name));
    const QJsonObject all = rest.callIngest("POST", "/v2/streaming" + pipePath(pipe) + ":bulk-channel-status",
                                            {{QStringLiteral("channel_names"), wanted}})
                                .value(u"channel_statuses")
                                .toObject();
    std::vector<ChannelStatus> statuses;
    for (const auto& name : std::as_const(wanted)) {
        if (all.contains(name.toString()))
            statuses.push_back(statusInJson(name.toString().toStdString(), all[name.toString()]));
    }
    return statuses;
}

JsonRows::JsonRows(const std::vector<std::string>& columns)
{
    for (const std::string& column : columns) {
        std::string key = m_keys.empty() ? "{" : ",";
        appendJsonString(key, column);
        m_keys.push_back(key + ':');
    }
}

void JsonRows::append(std::string& ndjson, std::span<const SqlValue> row) const
{
    for (std::size_t column = 0; column < m_keys.size(); ++column) {
        ndjson += m_keys[column];
        if (row[column])
            appendJsonString(ndjson, *row[column]);
        else
            ndjson += "null";
    }
    ndjson += "}\n";
}

} // namespace rowmend

#include "tests/support/parser_checks.h"

#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/snowflake/client/payload.h"
#include "engine/snowflake/client/pipe_definition.h"
#include "engine/text/utf8.h"
#include "engine/workspace/schedule.h"

#include <fstream>

namespace rowmend::test {
namespace {

const char* jsonFault(std::string_view bytes)
{
    const std::optional<Payload> valid = readPayload(bytes);
    const std::optional<Payload> mended = readBrokenPayload(bytes);
    if (valid && (!mended || payloadJson(*mended, true) != payloadJson(*valid, true)))
        return "the repairing reader changes valid JSON";
    if (!mended || !isValidUtf8(bytes))
        return nullptr;
    const std::string written = payloadJson(*mended, true);
    const std::optional<Payload> again = readPayload(written);
    return again && payloadJson(*again, true) == written ? nullptr : "the mended row does not read back";
}

const char* cronFault(std::string_view bytes)
{
    const QDateTime start({2026, 3, 28}, {23, 59}, Qt::UTC);
    const auto schedule = Schedule::parse(toQt(bytes));
    if (!schedule)
        return nullptr;
    const QDateTime first = schedule->nextAfter(start);
    return first > start && schedule->nextAfter(first) > first ? nullptr
                                                               : "a valid schedule does not move on";
}

const char* pipeFault(std::string_view bytes)
{
    const PipeDefinition pipe = parsePipeDefinition({"DB", "S", "P"}, toQt(bytes));
    if (pipe.location.empty() || pipe.pathTo(pipe.location + "t/").value_or("t/") == "t/")
        return nullptr;
    return "a folder below the pipe's location gets another path";
}

const char* originsFault(std::string_view bytes, const std::filesystem::path& folder)
{
    std::ofstream(folder / "rows.csv.origins.json", std::ios::binary) << bytes;
    try {
        const auto origins = loadRejectOrigins(folder / "rows.csv");
        const std::vector<Delivery> history;
        const auto isUndelivered = undeliveredPredicate(origins->source.value_or(Delivery()), history);
        for (const RejectOrigin& origin : origins->rejects) {
            const RejectOrigin* const found = origins->at(origin.first);
            if (found != nullptr && found->first > origin.first)
                return "a line is given to a row that starts below it";
            if (origins->source && isUndelivered(origin.id))
                return "a row is due although its source was never delivered";
        }
    } catch (const Error&) {
        return nullptr; // A refusal is a right answer, and any other exception is not.
    }
    return nullptr;
}

} // namespace

std::string parserFault(std::string_view bytes, const std::filesystem::path& folder)
{
    for (const char* const fault :
         {jsonFault(bytes), cronFault(bytes), pipeFault(bytes), originsFault(bytes, folder)}) {
        if (fault != nullptr)
            return fault;
    }
    return {};
}

} // namespace rowmend::test

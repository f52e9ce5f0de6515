#include "engine/snowflake/repair_file.h"

#include "engine/base/ascii.h"
#include "engine/base/output_file.h"
#include "engine/snowflake/client/errors.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

#include <QByteArray>

namespace rowmend {

std::string errorRowJson(const ErrorRow& row)
{
    using enum PayloadField::Form;
    constexpr std::array contents{"json", "invalid_json", "invalid_utf8", "file_record"};
    const LoggedError& error = row.error;
    const bool isText = isValidUtf8(error.payload);
    return payloadJson(
        {{"id", Text, error.id},
         {"row", row.proposal ? Nested : Null, row.proposal ? payloadJson(*row.proposal, true) : ""},
         {"error", Text, error.message},
         {"column", Text, error.column},
         {"content", Text, contents.at(static_cast<std::size_t>(error.content))},
         {"truncated", Literal, error.isTruncated ? "true" : "false"},
         {isText ? "text" : "base64", Text,
          isText ? error.payload : QByteArray::fromStdString(error.payload).toBase64().toStdString()}},
        true);
}

void writeRepairFile(const ErrorRows& rows, const std::filesystem::path& path)
{
    OutputFile file(path);
    for (const ErrorGroup& group : rows.open) {
        for (const ErrorRow& row : group.rows)
            file.write(errorRowJson(row) + '\n');
    }
    file.commit();
}

std::vector<RowRepair> readRepairFile(const std::filesystem::path& path)
{
    const File file = File::openForReading(path);
    std::string text = file.readAt(0, file.stamp().size);
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    std::vector<RowRepair> repairs;
    LineNumber number = 0;
    forEachLine(text, [&](std::string_view line) {
        ++number;
        if (trimmed(line).empty())
            return;
        const Payload fields = readPayload(line).value_or(Payload());
        const auto id = std::ranges::find(fields, "id", &PayloadField::key);
        const auto row = std::ranges::find(fields, "row", &PayloadField::key);
        if (id == fields.end() || row == fields.end())
            throw Error(SnowflakeError::BadRepairFile, path.string() + ':' + std::to_string(number));
        if (row->form != PayloadField::Form::Null)
            repairs.push_back({id->value, row->value});
    });
    return repairs;
}

} // namespace rowmend

#include "engine/jobs/query/result_writer.h"

#include "engine/base/output_file.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/model/healed_form.h"
#include "engine/jobs/spreadsheet_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace rowmend {
namespace {

std::string jsonString(std::string_view text)
{
    const QByteArray array = QJsonDocument(QJsonArray{toQt(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2).toStdString();
}

// A number keeps its digits, which a double would round.
std::string jsonValue(SqlValue value, const ResultColumn& column)
{
    if (!value)
        return "null";
    return column.hasNumber(*value) ? std::string(*value) : jsonString(*value);
}

// A name that repeats gets a number, since an object cannot hold a key twice.
std::vector<std::string> jsonKeysOf(const std::vector<ResultColumn>& columns)
{
    std::vector<std::string> keys;
    std::set<std::string> taken;
    for (const ResultColumn& column : columns) {
        std::string name = column.name;
        for (int number = 2; !taken.insert(name).second; ++number)
            name = column.name + '_' + std::to_string(number);
        keys.push_back(jsonString(name));
    }
    return keys;
}

class ResultWriter {
public:
    explicit ResultWriter(ResultFormat format) : m_format(format) {}

    void add(const SqlRow& row)
    {
        if (rows++ == 0)
            begin(row.result.columns);
        if (m_format != ResultFormat::Json) {
            appendCsvRow(valuesOf(row), row.result.columns);
            return;
        }
        text += rows == 1 ? "\n  {" : ",\n  {";
        for (std::size_t column = 0; column < m_keys.size(); ++column)
            text.append(column == 0 ? "" : ", ")
                .append(m_keys[column])
                .append(": ")
                .append(jsonValue(row.at(column), row.result.columns[column]));
        text += '}';
    }

    void end(const std::vector<ResultColumn>& columns)
    {
        if (rows == 0)
            begin(columns);
        if (m_format == ResultFormat::Json)
            text += rows == 0 ? "]\n" : "\n]\n";
    }

    std::string text;
    Count rows = 0;
    Count guarded = 0;

private:
    // NULL is an empty field, and empty text is two quotes.
    void appendCsvRow(const RowValues& values, const std::vector<ResultColumn>& columns)
    {
        for (std::size_t column = 0; column < values.size(); ++column) {
            const std::optional<std::string>& value = values[column];
            std::string written = value.value_or("");
            if (m_format == ResultFormat::SpreadsheetCsv && !columns[column].hasNumber(written)) {
                const QString plain = toQt(written);
                const QString safe = withoutFormulas(plain);
                guarded += safe == plain ? 0 : 1;
                written = safe.toStdString();
            }
            appendCsvValue(text, written, ',', value ? value->empty() : values.size() == 1);
            text += ',';
        }
        text.back() = '\n';
    }

    void begin(const std::vector<ResultColumn>& columns)
    {
        if (m_format == ResultFormat::Json) {
            m_keys = jsonKeysOf(columns);
            text += '[';
        } else if (!columns.empty()) {
            RowValues names;
            std::ranges::transform(columns, std::back_inserter(names), &ResultColumn::name);
            appendCsvRow(names, columns);
        }
    }

    ResultFormat m_format;
    std::vector<std::string> m_keys;
};

} // namespace

WrittenResult writeResult(const Query& query, ResultFormat format,
                          const std::function<void(std::string_view)>& write, const Workspace& workspace,
                          const Control& control)
{
    constexpr std::size_t pieceBytes = 1U << 16U;
    ResultWriter writer(format);
    const auto add = [&](const SqlRow& row) {
        writer.add(row);
        if (writer.text.size() >= pieceBytes)
            write(std::exchange(writer.text, {}));
    };
    writer.end(runQuery(query, add, workspace, control));
    write(writer.text);
    return {writer.rows, writer.guarded};
}

WrittenResult exportResult(const Query& query, const std::filesystem::path& path, const Workspace& workspace,
                           const Control& control)
{
    OutputFile file(path);
    const WrittenResult written = writeResult(
        query, ResultFormat::SpreadsheetCsv, [&](std::string_view piece) { file.write(piece); }, workspace,
        control);
    file.commit();
    return written;
}

} // namespace rowmend

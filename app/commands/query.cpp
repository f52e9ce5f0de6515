#include "app/commands/terminal.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/query/result_writer.h"

#include <iostream>
#include <unistd.h>

namespace rowmend {
namespace {

// The first rows set the columns' widths, so that a result of any size can be printed as it comes.
class ResultPrinter {
public:
    void add(const SqlRow& row)
    {
        constexpr std::size_t rowsAtOnce = 1000;
        QStringList& cells = m_rows.emplace_back();
        for (std::size_t column = 0; column < row.result.columns.size(); ++column)
            cells += harmless(toQt(row.at(column).value_or("NULL")));
        if (m_rows.size() == rowsAtOnce)
            flush(row.result.columns);
    }

    void flush(const std::vector<ResultColumn>& columns)
    {
        if (m_layout.empty()) {
            QStringList names;
            for (const ResultColumn& column : columns)
                names += harmless(toQt(column.name));
            m_rows.insert(m_rows.begin(), names);
            m_layout = layoutFor(m_rows, [&](std::size_t column) { return columns[column].isNumber; });
        }
        std::string text;
        for (const QStringList& cells : std::exchange(m_rows, {}))
            text += alignedLine(cells, m_layout).toStdString() + '\n';
        print(text);
    }

private:
    std::vector<QStringList> m_rows;
    std::vector<ColumnLayout> m_layout;
};

} // namespace

ExitCode run(const QueryCommand& command, const Context& context)
{
    const Query query{command.destination, command.sql == "-"
                                               ? std::string(std::istreambuf_iterator<char>(std::cin), {})
                                               : command.sql};
    if (command.csv || command.json) {
        const bool isTerminal = ::isatty(STDOUT_FILENO) != 0;
        writeResult(
            query, command.csv ? ResultFormat::Csv : ResultFormat::Json,
            [&](std::string_view piece) {
                if (command.json)
                    print(harmlessJson(std::string(piece)));
                else
                    print(isTerminal ? harmlessLines(toQt(piece)) : std::string(piece));
            },
            context.workspace, context.control);
        return Success;
    }
    ResultPrinter printer;
    printer.flush(
        runQuery(query, [&](const SqlRow& row) { printer.add(row); }, context.workspace, context.control));
    return Success;
}

} // namespace rowmend

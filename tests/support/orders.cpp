#include "tests/support/orders.h"

#include <QString>
#include <random>
#include <utility>
#include <zlib.h>

namespace rowmend::test {

Table orders(std::size_t count, unsigned seed)
{
    std::mt19937 random(seed);
    const auto pick = [&](std::initializer_list<const char*> words) {
        return std::string(std::data(words)[random() % words.size()]);
    };
    const auto number = [&](unsigned low, unsigned high) {
        return std::to_string(low + (random() % (high - low + 1)));
    };
    Table table{{"id", "day", "customer", "qty", "note", "amount", "status"}};
    for (std::size_t row = 0; row < count; ++row) {
        std::string customer = pick({"Ashgrove", "Bramley", "Corrin", "Dovecote", "Elmstead", "Farrow"});
        customer += ' ' + pick({"Mills", "Tools", "Foods", "Glass", "Freight"});
        std::string note = pick({"leave", "collect", "check", "return", "stack", "please weigh"});
        note += ' ' + pick({"the pallets", "two crates", "all boxes", "the spare parts", "one drum"});
        note += ' ' + pick({"at the gate", "before noon", "with care", "on the ramp", "after the call",
                            "in bay four"});
        table.push_back({"SO-" + std::to_string(10'000 + row), "2026-03-" + number(10, 28), customer,
                         number(1, 60), note, number(10, 999), pick({"OPEN", "CLOSED", "SHIPPED"})});
        table.back()[5] += '.' + number(10, 99);
    }
    return table;
}

std::string joined(const Record& record, std::string_view delimiter)
{
    std::string line;
    for (const std::string& value : record)
        line.append(&value == record.data() ? "" : delimiter).append(value);
    return line;
}

std::vector<std::string> linesOf(const Table& table, std::string_view delimiter)
{
    std::vector<std::string> lines;
    lines.reserve(table.size());
    for (const Record& record : table)
        lines.push_back(joined(record, delimiter));
    return lines;
}

std::string fileOf(const std::vector<std::string>& lines, std::string_view ending)
{
    return joined(lines, ending).append(ending);
}

std::string validCsv(const Table& table, char delimiter, bool quoteAll, std::string_view ending)
{
    Table written = table;
    for (Record& record : written) {
        for (std::string& value : record) {
            const bool needsQuotes =
                value.find_first_of(std::string{delimiter, '"', '\r', '\n'}) != std::string::npos;
            if (quoteAll || needsQuotes || (record.size() == 1 && value.empty()))
                value = '"' + replaced(value, "\"", "\"\"") + '"';
        }
    }
    return fileOf(linesOf(written, {&delimiter, 1}), ending);
}

Record withSingleSpaces(Record record)
{
    for (std::string& value : record)
        value = QString::fromStdString(value).simplified().toStdString();
    return record;
}

Table without(Table table, std::size_t row)
{
    table.erase(table.begin() + static_cast<std::ptrdiff_t>(row));
    return table;
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    // Replacing in place would be quadratic.
    const std::string original = std::exchange(text, {});
    std::size_t done = 0;
    for (auto at = original.find(from); at != std::string::npos; at = original.find(from, done)) {
        text.append(original, done, at - done).append(to);
        done = at + from.size();
    }
    text.append(original, done);
    return text;
}

std::string gzipped(std::string_view text)
{
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    std::string input(text);
    std::string output(deflateBound(&stream, input.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    deflate(&stream, Z_FINISH);
    output.resize(stream.total_out);
    deflateEnd(&stream);
    return output;
}

std::string gunzipped(const std::string& path)
{
    gzFile file = gzopen(path.c_str(), "rb");
    std::string text;
    std::string buffer(65'536, '\0');
    for (int got = 0; (got = gzread(file, buffer.data(), static_cast<unsigned>(buffer.size()))) > 0;)
        text.append(buffer, 0, static_cast<std::size_t>(got));
    int status = Z_OK;
    gzerror(file, &status);
    if (gzdirect(file) != 0 || gzclose(file) != Z_OK || status != Z_OK)
        throw std::runtime_error(path + " is not sound gzip");
    return text;
}

} // namespace rowmend::test

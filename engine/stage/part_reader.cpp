#include "engine/stage/part_reader.h"

#include "engine/heal/model/healed_form.h"
#include "engine/text/archives/gzip_reader.h"
#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <deque>
#include <future>
#include <utility>

namespace rowmend {
namespace {

struct PartRows {
    std::string text;
    std::deque<std::string> unescaped;
    std::vector<SqlValue> values; // These point into `text` and `unescaped`.
};

class PartReader {
public:
    PartReader(std::size_t width, const RowSink& sink) : m_width(width), m_sink(sink) {}

    void add(std::string_view bytes)
    {
        m_pending += bytes;
        if (m_pending.size() >= m_sendAt)
            send();
    }

    // Returns false if the text ends inside a record.
    bool finish()
    {
        send();
        m_sending.get();
        return m_pending.empty();
    }

private:
    // Removes the complete records from the pending text, and returns them.
    std::unique_ptr<PartRows> takeRows()
    {
        auto rows = std::make_unique<PartRows>();
        rows->text = std::move(m_pending);
        std::string_view rest = rows->text;
        for (;;) {
            const StrictRecord record = healedParser().parse(rest, &m_fields);
            if (!record.valid() || record.end == rest.size() || m_fields.size() != m_width)
                break;
            rest.remove_prefix(record.end + 1);
            if (!std::exchange(m_headerSeen, true))
                continue;
            for (const Field& field : m_fields) {
                SqlValue& value = rows->values.emplace_back();
                if (field.escaped)
                    value = rows->unescaped.emplace_back(healedParser().value(field));
                else if (field.quoted || !field.raw.empty())
                    value = field.raw;
            }
        }
        m_pending = rest;
        // The threshold doubles, so that a huge record is not parsed again for every piece.
        m_sendAt = std::max(usualBytes, 2 * rest.size());
        return rows;
    }

    void send()
    {
        std::unique_ptr<PartRows> next = takeRows();
        if (m_sending.valid())
            m_sending.get();
        m_sending = std::async([this, rows = std::move(next)] {
            for (std::size_t at = 0; at < rows->values.size(); at += m_width)
                m_sink(std::span(rows->values).subspan(at, m_width));
        });
    }

    static constexpr std::size_t usualBytes = 512 * kibibyte;

    std::size_t m_width;
    const RowSink& m_sink;
    std::string m_pending;
    std::size_t m_sendAt = usualBytes;
    std::vector<Field> m_fields;
    bool m_headerSeen = false;
    std::future<void> m_sending; // It is declared last, so it is awaited before the rest is destroyed.
};

} // namespace

bool readRows(const std::function<void(const TextSink&)>& write, std::size_t width, const RowSink& sink)
{
    PartReader reader(width, sink);
    write([&](std::string_view bytes) { reader.add(bytes); });
    return reader.finish();
}

void readParts(const std::filesystem::path& stage, const std::vector<std::string>& names, std::size_t width,
               const RowSink& sink, const Control& control)
{
    for (std::size_t part = 0; part < names.size(); ++part) {
        const File file = File::openForReading(stage / names[part]);
        const std::uint64_t size = file.stamp().size;
        GzipEnding ending{};
        const auto inflate = [&](const TextSink& add) {
            ending = inflateFile(file, [&](std::string_view bytes, ByteOffset reached) {
                         control.report(Phase::Loading, (part * size) + reached, names.size() * size);
                         add(bytes);
                     }).ending;
        };
        if (!readRows(inflate, width, sink) || ending != GzipEnding::Whole)
            throw Error(TextError::DamagedArchive, file.name(), "staged part");
    }
}

} // namespace rowmend

#include "engine/base/qt/qt_text.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/open/open_text.h"
#include "engine/text/size_limits.h"
#include "engine/text/spelt_bytes.h"
#include "engine/warehouse/postgres_dialect.h"
#include "engine/warehouse/sql_heal_backend.h"

namespace rowmend {
namespace {

class PostgresHealBackend : public SqlHealBackend {
public:
    PostgresHealBackend(const PostgresDialect& sql, const SqlHealer& healer, const SqlHealSource& source)
        : m_sql(sql), m_healer(healer), m_open(source.open), m_control(source.control)
    {
    }

    Delivery describeSource() override
    {
        m_text = m_open();
        if (m_text->origin().cells)
            throw Error(TextError::NotDelimited, m_text->origin().path);
        if (m_text->origin().brokenOff)
            throw Error(TextError::DamagedArchive, m_text->origin().path, "gzip");
        return {.fingerprint = m_fingerprint = m_text->fingerprintOfFirst(m_text->size(), m_control),
                .textBytes = m_text->size()};
    }

    std::string landingSql() const override
    {
        return "INSERT INTO rowmend_raw SELECT ?, ?::bigint + place, line "
               "FROM unnest(string_to_array(?, chr(10))) "
               "WITH ORDINALITY AS batch (line, place) WHERE place <= ?::bigint";
    }

    void land() override
    {
        for (const std::string& sql : m_healer.landingSql())
            m_sql.connection().query(sql);
        Count landed = 0;
        std::size_t size = mebibyte;
        for (ByteOffset at = 0; at < m_text->size();) {
            m_control.report(Phase::Uploading, at, m_text->size());
            std::string bytes = m_text->read({at, std::min<ByteOffset>(at + size, m_text->size())});
            // A CR at the very end may be half of a CRLF.
            if (at + bytes.size() < m_text->size())
                bytes.resize(bytes.find_last_of("\r\n", bytes.size() - (bytes.ends_with('\r') ? 2 : 1)) + 1);
            size = bytes.empty() ? 2 * size : mebibyte;
            if (size > 2 * maxRecordBytes)
                throw Error(TextError::RecordTooLarge, m_text->origin().path);
            at += bytes.size();
            landed += landLines(bytes, landed);
        }
        requireUnchanged(*m_text, m_fingerprint, Compare::Stamp, m_control);
    }

    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override
    {
        return m_sql.insertSqlFrom(table, load, batches(load));
    }
    Loaded insert(const WarehouseTable& table, const Load& load) override
    {
        return m_sql.insertFrom(table, load, batches(load));
    }

private:
    Count landLines(std::string_view bytes, Count before) const
    {
        std::string lines;
        Count count = 0;
        forEachLine(bytes, [&](std::string_view line) {
            ++count;
            appendSpelt(lines, withoutLineEnd(line));
            lines += '\n';
        });
        m_sql.connection().run({landingSql(),
                                {toQt(m_text->origin().name).toStdString(), std::to_string(before), lines,
                                 std::to_string(count)}});
        return count;
    }

    std::string batches(const Load& load) const
    {
        return "SELECT array_agg(ROW(" + m_healer.partValuesSql(load) +
               ")::text ORDER BY line_number) AS batch "
               "FROM rowmend_healed GROUP BY line_number / 500 ORDER BY line_number / 500";
    }

    const PostgresDialect& m_sql;
    const SqlHealer& m_healer;
    std::function<std::shared_ptr<const Text>()> m_open;
    Control m_control;
    std::shared_ptr<const Text> m_text;
    std::string m_fingerprint;
};

} // namespace

std::unique_ptr<SqlHealBackend> PostgresDialect::healBackend(const SqlHealer& healer,
                                                             const SqlHealSource& source) const
{
    return std::make_unique<PostgresHealBackend>(*this, healer, source);
}

} // namespace rowmend

#include "engine/jobs/loads/sql_heal_sides.h"

#include "engine/jobs/open_source.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/lines.h"
#include "engine/text/spelt_bytes.h"
#include "engine/warehouse/postgres_dialect.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

// The values of a part's row, over rowmend_healed.
std::string partValues(const SqlDialect& sql, const SqlHealer& healer, const Load& load)
{
    const Delivery& delivery = load.delivery;
    const std::string values =
        commaList(load.sources, [&](std::size_t column) { return healer.valueSql(column); });
    return !load.partsHaveProvenance ? values
                                     : values + ", " + sql.literal(delivery.sourceName) + ", line_number, " +
                                           sql.literal(delivery.id) + ", " + sql.literal(delivery.stagedAt);
}

class PostgresSide : public SqlHealSide {
public:
    PostgresSide(const PostgresDialect& sql, const SqlHealer& healer,
                 std::function<std::shared_ptr<const Text>()> open, const Control& control)
        : m_sql(sql), m_healer(healer), m_open(std::move(open)), m_control(control)
    {
    }

    Delivery describeSource() override
    {
        m_text = m_open();
        if (m_text->origin().brokenOff)
            throw Error(Problem::DamagedArchive, m_text->origin().path, "gzip");
        return {.fingerprint = m_fingerprint = m_text->fingerprintOfFirst(m_text->size(), m_control),
                .textBytes = m_text->size()};
    }

    std::string landingSql() const override
    {
        return "INSERT INTO rowmend_raw SELECT ?, ?::bigint + place, line FROM unnest(string_to_array(?, "
               "chr(10))) "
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
                throw Error(Problem::RecordTooLarge, m_text->origin().path);
            at += bytes.size();
            landed += landLines(bytes, landed);
        }
        requireUnchanged(*m_text, m_fingerprint, false, m_control);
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
        return "SELECT array_agg(ROW(" + partValues(m_sql, m_healer, load) +
               ")::text ORDER BY line_number) AS batch "
               "FROM rowmend_healed GROUP BY line_number / 500 ORDER BY line_number / 500";
    }

    const PostgresDialect& m_sql;
    const SqlHealer& m_healer;
    std::function<std::shared_ptr<const Text>()> m_open;
    const Control& m_control;
    std::shared_ptr<const Text> m_text;
    std::string m_fingerprint;
};

class SnowflakeSide : public SqlHealSide {
public:
    SnowflakeSide(const SnowflakeDialect& sql, const SqlHealer& healer, const std::string& source,
                  std::string encoding, const Control& control)
        : m_sql(sql), m_healer(healer), m_folder(source.substr(0, source.rfind('/') + 1)),
          m_name(source.substr(m_folder.size())), m_encoding(std::move(encoding)), m_control(control)
    {
        if (!m_folder.starts_with('@') || m_name.empty())
            throw Error(Problem::NotAStagedFile, source);
    }

    Delivery describeSource() override
    {
        const SqlResult listed = m_sql.connection().run({"LIST " + m_sql.location(m_folder + m_name)});
        for (std::size_t row = 0; row < listed.rows.size(); ++row) {
            if (!listed.at(row, "name").ends_with('/' + m_name))
                continue;
            if (!listed.at(row, "md5").empty())
                m_formerFingerprint = "staged:" + listed.at(row, "md5") + ':' + listed.at(row, "size");
            land();
            return {.fingerprint = m_sql.connection().query(landedFingerprintSql).at(0).at(0),
                    .textBytes = std::stoull(listed.at(row, "size"))};
        }
        throw Error(Problem::Missing, m_folder + m_name);
    }

    std::string formerFingerprint() const override { return m_formerFingerprint; }
    std::string landingSql() const override { return landingCopySql(m_sql, m_folder, m_name, m_encoding); }

    void land() override
    {
        if (std::exchange(m_hasLanded, true))
            return;
        for (const std::string& sql : m_healer.landingSql())
            m_sql.connection().query(sql);
        const SqlResult result = m_sql.connection().run({landingSql()});
        if (result.rows.size() != 1 || result.at(0, "status") != "LOADED")
            throw Error(Problem::PartNotLoaded, m_name,
                        result.rows.empty() ? ""
                                            : result.at(0, "status") + ' ' + result.at(0, "first_error"));
    }

    std::vector<std::string> unloadSql(const Load& load) const override
    {
        return {"COPY INTO " + unloadPrefix(load) + "\nFROM (SELECT " + partValues(m_sql, m_healer, load) +
                " FROM rowmend_healed)\nFILE_FORMAT = (" + std::string(SnowflakeDialect::losslessFormat) +
                ")\nMAX_FILE_SIZE = 250000000 OVERWRITE = TRUE"};
    }

    void unload(Load& load) override
    {
        m_sql.connection().run({unloadSql(load).front()});
        // Some drivers give no rows for an unload.
        for (const auto& row : m_sql.connection().query("LIST " + unloadPrefix(load)))
            load.parts.push_back(std::filesystem::path(row.front()).filename());
    }

    void removeUnloaded(const Load& load) override
    {
        m_sql.connection().query("REMOVE " + unloadPrefix(load));
    }

    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override
    {
        return m_sql.insertSql(table, headless(load));
    }
    Loaded insert(const WarehouseTable& table, const Load& load) override
    {
        return m_sql.insert(table, headless(load), {}, m_control);
    }

private:
    // An attempt may leave other files than the one before, so each run has its own names.
    std::string unloadPrefix(const Load& load) const
    {
        return m_sql.location(load.stageFolder + "restage." + load.delivery.id + '.' +
                              load.delivery.runId.substr(0, 8));
    }

    // An unloaded header would be the values' SQL, line breaks and all.
    static Load headless(Load load)
    {
        load.partsHaveHeader = false;
        return load;
    }

    const SnowflakeDialect& m_sql;
    const SqlHealer& m_healer;
    std::string m_folder;
    std::string m_name;
    std::string m_encoding;
    std::string m_formerFingerprint;
    bool m_hasLanded = false;
    const Control& m_control;
};

} // namespace

SqlFeed sqlFeedOf(const Recipe& recipe)
{
    const DialectChoices& dialect = recipe.reading.heal.dialect;
    const std::string delimiter = dialect.delimiter.value_or("");
    if (recipe.columns.size() < 2 || delimiter.size() != 1 || dialect.escape.value_or('\0') != '\0' ||
        recipe.reading.heal.breaks() != LineBreaks::Space || dialect.headerLastLine ||
        dialect.unnamedColumn || !recipe.reading.open.terminator.value_or("").empty() ||
        std::ranges::any_of(recipe.choices, [](const auto& each) { return each.second.type.has_value(); }))
        throw Error(Problem::RecipeBeyondSql, recipe.name.toStdString());
    return {delimiter.front(), dialect.quote.value_or('"'), dialect.headerLine.value_or(1), recipe.columns};
}

std::string heldLineSettings(const Recipe& recipe)
{
    return recipeToml({.columns = recipe.columns,
                       .reading = recipe.reading,
                       .accepts = recipe.accepts,
                       .choices = recipe.choices});
}

std::string landingCopySql(const SnowflakeDialect& sql, const std::string& folder, const std::string& name,
                           std::string encoding)
{
    encoding = encoding.empty() ? "UTF8" : upperCased(encoding);
    std::erase_if(encoding, [](char c) { return c == '-' || c == '_'; });
    return "COPY INTO rowmend_raw\nFROM (SELECT METADATA$FILENAME, METADATA$FILE_ROW_NUMBER, $1 FROM " +
           sql.location(folder) + ")\nFILES = (" + sql.literal(name) +
           ")\nFILE_FORMAT = (TYPE = CSV FIELD_DELIMITER = NONE FIELD_OPTIONALLY_ENCLOSED_BY = NONE "
           "ESCAPE_UNENCLOSED_FIELD = NONE NULL_IF = () TRIM_SPACE = FALSE ENCODING = " +
           sql.literal(encoding) + ")\nON_ERROR = ABORT_STATEMENT FORCE = TRUE";
}

std::unique_ptr<SqlHealSide> sqlHealSide(const Link& link, const SqlHealer& healer, const Recipe& recipe,
                                         const QString& source, const Workspace& workspace,
                                         const Control& control)
{
    if (link.snowflake() != nullptr)
        return std::make_unique<SnowflakeSide>(*link.snowflake(), healer, source.toStdString(),
                                               recipe.reading.open.encoding, control);
    const auto* const postgres = dynamic_cast<const PostgresDialect*>(&link.requireWarehouse().sql());
    if (postgres == nullptr)
        throw Error(Problem::NoSqlHealer, link.destination().name.toStdString());
    return std::make_unique<PostgresSide>(
        *postgres, healer,
        [&, source] { return openSource(toPath(source), recipe.reading.open, workspace, control); }, control);
}

} // namespace rowmend

#include "engine/snowflake/client/snowflake_dialect.h"

#include "engine/base/errors.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/snowflake_stage.h"
#include "engine/warehouse/sql_heal_backend.h"

namespace rowmend {
namespace {

class SnowflakeHealBackend : public SqlHealBackend {
public:
    SnowflakeHealBackend(const SnowflakeDialect& sql, const SqlHealer& healer, const SqlHealSource& source)
        : m_sql(sql), m_healer(healer), m_folder(source.name.substr(0, source.name.rfind('/') + 1)),
          m_name(source.name.substr(m_folder.size())), m_encoding(source.encoding), m_control(source.control)
    {
        if (!m_folder.starts_with('@') || m_name.empty())
            throw Error(SnowflakeError::NotAStagedFile, source.name);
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
        throw Error(SystemError::Missing, m_folder + m_name);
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
            throw Error(SnowflakeError::PartNotLoaded, m_name,
                        result.rows.empty() ? ""
                                            : result.at(0, "status") + ' ' + result.at(0, "first_error"));
    }

    // Snowflake may lack write access to an external stage, so the user stage is used.
    void setStageFolder(Load& load) const override
    {
        load.stageFolder = userStageFolder(load.delivery.table);
    }

    std::vector<std::string> unloadSql(const Load& load) const override
    {
        return {"COPY INTO " + unloadPrefix(load) + "\nFROM (SELECT " + m_healer.partValuesSql(load) +
                " FROM rowmend_healed)\nFILE_FORMAT = (" + std::string(SnowflakeDialect::losslessFormat) +
                ")\nMAX_FILE_SIZE = 250000000 OVERWRITE = TRUE"};
    }

    void unload(Load& load) override
    {
        m_sql.connection().run({unloadSql(load).front()});
        // Some drivers return no rows for an unload.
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
    // Attempts may unload different files, so each run uses its own names.
    std::string unloadPrefix(const Load& load) const
    {
        return m_sql.location(load.stageFolder + "restage." + load.delivery.id + '.' +
                              load.delivery.runId.substr(0, 8));
    }

    // The parts have no header, since an unloaded one would hold the SQL of the values, with its line breaks.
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
    Control m_control;
};

} // namespace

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

std::unique_ptr<SqlHealBackend> SnowflakeDialect::healBackend(const SqlHealer& healer,
                                                              const SqlHealSource& source) const
{
    return std::make_unique<SnowflakeHealBackend>(*this, healer, source);
}

} // namespace rowmend

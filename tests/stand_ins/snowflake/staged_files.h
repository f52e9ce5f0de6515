#pragma once

#include "tests/stand_ins/snowflake/account.h"

namespace standin {

// A statement's options, with Snowflake's defaults for those that it leaves out.
class Options {
public:
    explicit Options(QString sql) : m_sql(std::move(sql)) {}

    // Empty for NONE.
    QString text(const char* name, const char* otherwise) const;
    bool flag(const char* name, bool otherwise) const
    {
        return text(name, otherwise ? "TRUE" : "FALSE") == u"TRUE";
    }
    QStringList list(const char* name, const QStringList& otherwise) const;

private:
    QString m_sql;
};

struct CsvRecord {
    Row values;
    QString text; // With its line break.
    int firstLine = 0;
    int lastLine = 0;
    QString fault;
};

std::vector<CsvRecord> readStagedCsv(const std::filesystem::path& file, const Options& format);

} // namespace standin

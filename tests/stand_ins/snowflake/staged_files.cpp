#include "tests/stand_ins/snowflake/staged_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <zlib.h>

namespace standin {
namespace {

using namespace Qt::StringLiterals;
namespace fs = std::filesystem;

QString locationPattern()
{
    return u'(' + literalPattern.toString() + uR"(|@[^\s)]+))"_s;
}

QString contentOf(const fs::path& path)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
    QByteArray bytes;
    std::array<char, 65'536> piece{};
    for (int size = 0; (size = gzread(file.get(), piece.data(), piece.size())) > 0;)
        bytes.append(piece.data(), size);
    return QString::fromUtf8(bytes);
}

// Each upload is encrypted with a key of its own, so its checksum says nothing of its content.
QString uploadChecksum(const fs::directory_entry& file)
{
    const std::string upload =
        file.path().string() + std::to_string(file.last_write_time().time_since_epoch().count());
    return QString::fromLatin1(QCryptographicHash::hash(upload, QCryptographicHash::Md5).toHex());
}

class CsvReader {
public:
    CsvReader(QString text, const Options& format)
        : m_text(std::move(text)), m_delimiter(format.text("FIELD_DELIMITER", ",")),
          m_quote(format.text("FIELD_OPTIONALLY_ENCLOSED_BY", "")), m_escape(format.text("ESCAPE", "")),
          m_bareEscape(format.text("ESCAPE_UNENCLOSED_FIELD", "\\")),
          m_nulls(format.list("NULL_IF", {u"\\N"_s})),
          m_emptyIsNull(format.flag("EMPTY_FIELD_AS_NULL", true)), m_trims(format.flag("TRIM_SPACE", false))
    {
        // It counts physical lines, not records.
        for (int skipped = format.text("SKIP_HEADER", "0").toInt(); skipped > 0; --skipped, ++m_line)
            m_at = m_text.indexOf(u'\n', m_at) < 0 ? m_text.size() : m_text.indexOf(u'\n', m_at) + 1;
    }

    bool atEnd() const { return m_at >= m_text.size(); }

    CsvRecord next()
    {
        const qsizetype begin = m_at;
        CsvRecord record{.firstLine = m_line};
        for (bool more = true; more; more = take(m_delimiter))
            record.values.push_back(readField(record.fault));
        take(u"\r"_s);
        take(u"\n"_s);
        record.text = m_text.mid(begin, m_at - begin);
        record.lastLine = m_line + static_cast<int>(record.text.chopped(1).count(u'\n'));
        m_line = record.lastLine + 1;
        return record;
    }

private:
    bool isAt(const QString& mark) const
    {
        return !mark.isEmpty() && QStringView(m_text).mid(m_at).startsWith(mark);
    }
    bool take(const QString& mark)
    {
        const bool found = isAt(mark);
        m_at += found ? mark.size() : 0;
        return found;
    }
    bool atFieldEnd() const { return atEnd() || isAt(m_delimiter) || isAt(u"\n"_s) || isAt(u"\r\n"_s); }

    Value readField(QString& fault)
    {
        QString value;
        const bool enclosed = take(m_quote);
        while (enclosed && !atEnd() && (!take(m_quote) || isAt(m_quote))) {
            take(m_escape);
            value += m_text.mid(m_at++, 1);
        }
        if (enclosed && !atFieldEnd())
            fault = u"Found character '%1' instead of field delimiter '%2'"_s.arg(m_text.mid(m_at, 1),
                                                                                  m_delimiter);
        while (!atFieldEnd()) {
            if (!isAt(u"\\N"_s))
                take(m_bareEscape);
            value += m_text.mid(m_at++, 1);
        }
        if (m_nulls.contains(value) || (value.isEmpty() && !enclosed && m_emptyIsNull))
            return std::nullopt;
        return m_trims && !enclosed ? value.trimmed() : value;
    }

    QString m_text;
    QString m_delimiter;
    QString m_quote;
    QString m_escape;
    QString m_bareEscape;
    QStringList m_nulls;
    bool m_emptyIsNull;
    bool m_trims;
    qsizetype m_at = 0;
    int m_line = 1;
};

} // namespace

QString Options::text(const char* name, const char* otherwise) const
{
    const auto match = QRegularExpression(uR"([\s(])"_s + QLatin1String(name) + u" = ("_s +
                                          literalPattern.toString() + uR"(|\w+))"_s)
                           .match(m_sql);
    return !match.hasMatch() ? QLatin1String(otherwise)
                             : (match.captured(1) == u"NONE" ? QString() : unquoted(match.captured(1)));
}

QStringList Options::list(const char* name, const QStringList& otherwise) const
{
    const auto match = QRegularExpression(QLatin1String(name) + uR"( = \(((?:)"_s +
                                          literalPattern.toString() + uR"(|[, ])*)\))"_s)
                           .match(m_sql);
    QStringList values;
    for (const QRegularExpressionMatch& each :
         QRegularExpression(literalPattern.toString()).globalMatch(match.captured(1)))
        values += unquoted(each.captured());
    return match.hasMatch() ? values : otherwise;
}

std::vector<CsvRecord> readStagedCsv(const fs::path& file, const Options& format)
{
    std::vector<CsvRecord> records;
    for (CsvReader reader(contentOf(file), format); !reader.atEnd();)
        records.push_back(reader.next());
    return records;
}

Result putFile(const Account& account, const QString& sql)
{
    const auto match =
        QRegularExpression(u"^PUT ("_s + literalPattern.toString() + u") "_s + locationPattern()).match(sql);
    const fs::path source = unquoted(match.captured(1)).mid(u"file://"_s.size()).toStdString();
    const fs::path target = account.stagePath(unquoted(match.captured(2))) / source.filename();
    if (!fs::exists(source) || account.failsOnce("put_fails"))
        throw SqlFailure{u"File doesn't exist, or the upload failed"_s, u"HY000"_s};
    const bool skips = fs::exists(target) && !Options(sql).flag("OVERWRITE", false);
    if (!skips && !account.failsOnce("put_loses_file")) {
        fs::create_directories(target.parent_path());
        fs::copy_file(source, target.string() + ".new", fs::copy_options::overwrite_existing);
        fs::rename(target.string() + ".new", target);
    }
    const QString name = QString::fromStdString(source.filename());
    const QString size = QString::number(fs::file_size(source));
    return {
        u"source target source_size target_size source_compression target_compression status encryption message"_s
            .split(u' '),
        {{name, name, size, size, u"GZIP"_s, u"GZIP"_s, skips ? u"SKIPPED"_s : u"UPLOADED"_s, u"ENCRYPTED"_s,
          skips ? u"File with same name already exists. SKIPPED"_s : QString()}}};
}

Result getFile(const Account& account, const QString& sql)
{
    const auto match = QRegularExpression(u"^GET "_s + locationPattern() + u" 'file://(.*)'$"_s).match(sql);
    const fs::path source = account.stagePath(unquoted(match.captured(1)));
    fs::copy_file(source, match.captured(2).toStdString() / source.filename(),
                  fs::copy_options::overwrite_existing);
    return {u"file status"_s.split(u' '), {{QString::fromStdString(source.filename()), u"DOWNLOADED"_s}}};
}

Result removeFile(const Account& account, const QString& sql)
{
    const fs::path prefix = account.stagePath(unquoted(sql.section(u' ', 1)));
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(prefix.parent_path(), absent)) {
        if (entry.path().native().starts_with(prefix.native()))
            fs::remove(entry);
    }
    return {u"name result"_s.split(u' ')};
}

Result listFiles(const Account& account, const QString& sql)
{
    const QString location = unquoted(sql.mid(5));
    const fs::path stage = account.stagePath(location.section(u'/', 0, 0));
    Result result{u"name size md5 last_modified"_s.split(u' ')};
    for (const auto& entry : fs::recursive_directory_iterator(stage)) {
        const QString name = QString::fromStdString(entry.path().lexically_relative(stage));
        if (entry.is_regular_file() && name.startsWith(location.section(u'/', 1)))
            result.rows.push_back({u"stage/"_s + name, QString::number(entry.file_size()),
                                   account.has("no_md5") ? Value() : uploadChecksum(entry),
                                   QLocale::c().toString(QFileInfo(entry.path()).lastModified().toUTC(),
                                                         u"ddd, d MMM yyyy HH:mm:ss 'GMT'")});
    }
    return result;
}

Result copyIntoStage(const Account& account, const QString& sql)
{
    const auto match =
        QRegularExpression(u"^COPY INTO "_s + locationPattern() + uR"(\s+FROM \((.*)\)\s+FILE_FORMAT)"_s,
                           QRegularExpression::DotMatchesEverythingOption)
            .match(sql);
    const Options format(sql.mid(match.capturedEnd()));
    const QString quote = format.text("FIELD_OPTIONALLY_ENCLOSED_BY", "");
    const std::vector<Row> rows = account.query(toSqlite(match.captured(2))).rows;
    if (account.has("stages_are_read_only") && !unquoted(match.captured(1)).startsWith(u"@~"))
        throw SqlFailure{u"Failed to access remote file: access denied."_s};
    if (rows.empty())
        return {};
    QString text;
    for (const Row& row : rows) {
        for (Value value : row)
            text += (value ? quote + value->replace(quote, quote + quote) + quote
                           : format.list("NULL_IF", {u"\\N"_s}).value(0)) +
                    u',';
        text.back() = u'\n';
    }
    const fs::path path = account.stagePath(unquoted(match.captured(1))).string() + "_0_0_0.csv.gz";
    fs::create_directories(path.parent_path());
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "wb"), gzclose);
    gzputs(file.get(), text.toUtf8().constData());
    return {}; // Some drivers give no cursor for an unload.
}

} // namespace standin

#include "engine/snowflake/setup_fragments.h"

#include "engine/base/qt/qt_text.h"
#include "engine/delivery/configure_load.h"
#include "engine/delivery/shared_log.h"
#include "engine/delivery/sql_feed.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QString policyOf(const QJsonArray& statements)
{
    return QString::fromUtf8(
        QJsonDocument(QJsonObject{{u"Version"_s, u"2012-10-17"_s}, {u"Statement"_s, statements}}).toJson());
}

QJsonObject policyPair(const QString& key, const QJsonValue& value)
{
    return {{key, value}};
}

// Expresses ErrorPolicy::refuses() in SQL.
std::string tooBrokenSql(const ErrorPolicy& policy)
{
    const std::string amount = QByteArray::number(policy.amount).toStdString();
    std::string beyondLimit = ":held_lines > " + std::to_string(mostRejects);
    if (policy.limit == ErrorPolicy::Limit::None)
        return beyondLimit;
    return beyondLimit + (policy.limit == ErrorPolicy::Limit::Records
                              ? " OR :held_lines >= " + amount
                              : " OR :held_lines * 100 > " + amount + " * (:held_lines + :records_out)");
}

} // namespace

QString permissionPolicy(const std::vector<S3Url>& places, const std::string& kmsKey)
{
    QJsonArray statements;
    for (const S3Url& place : places) {
        const QString bucket = u"arn:aws:s3:::"_s + toQt(place.bucket);
        const QString keys = toQt(place.key) + u'*';
        statements += QJsonObject{{u"Effect"_s, u"Allow"_s},
                                  {u"Action"_s, QJsonArray{u"s3:GetObject"_s, u"s3:GetObjectVersion"_s}},
                                  {u"Resource"_s, bucket + u'/' + keys}};
        statements += QJsonObject{
            {u"Effect"_s, u"Allow"_s},
            {u"Action"_s, QJsonArray{u"s3:ListBucket"_s, u"s3:GetBucketLocation"_s}},
            {u"Resource"_s, bucket},
            {u"Condition"_s, policyPair(u"StringLike"_s, policyPair(u"s3:prefix"_s, QJsonArray{keys}))}};
    }
    if (!kmsKey.empty() && kmsKey != "AES256")
        statements +=
            QJsonObject{{u"Effect"_s, u"Allow"_s},
                        {u"Action"_s, u"kms:Decrypt"_s},
                        {u"Resource"_s, kmsKey.starts_with("arn:") ? toQt(kmsKey) : u"<the key's ARN>"_s}};
    return policyOf(statements);
}

std::string withSundayAsZero(const QString& cron)
{
    constexpr qsizetype weekdayField = 4;
    constexpr int sunday = 7;
    static const QRegularExpression upToSeven(uR"(^(?:(\d)-)?7(?:/(\d+))?$)"_s);
    QStringList fields = cron.split(u' ');
    QStringList days;
    for (const QString& item : fields.at(weekdayField).split(u',')) {
        const QRegularExpressionMatch match = upToSeven.match(item);
        if (!match.hasMatch())
            days += item;
        for (int day = match.captured(1).isEmpty() ? sunday : match.captured(1).toInt();
             match.hasMatch() && day <= sunday; day += std::max(1, match.captured(2).toInt()))
            days += QString::number(day % sunday);
    }
    days.removeDuplicates();
    fields[weekdayField] = days.join(u',');
    return fields.join(u' ').toStdString();
}

QString trustPolicy()
{
    return policyOf({QJsonObject{
        {u"Effect"_s, u"Allow"_s},
        {u"Action"_s, u"sts:AssumeRole"_s},
        {u"Principal"_s, policyPair(u"AWS"_s, u"<STORAGE_AWS_IAM_USER_ARN>"_s)},
        {u"Condition"_s,
         policyPair(u"StringEquals"_s, policyPair(u"sts:ExternalId"_s, u"<STORAGE_AWS_EXTERNAL_ID>"_s))}}});
}

SqlFragments healingPlaceholders(const SnowflakeDialect& sql, const DeliveryLog& log, const Load& load,
                                 const Recipe& recipe, const PushOptions& options, const std::string& inbox)
{
    const SqlHealer healer(sql, sqlFeedOf(recipe, options));
    const auto statements = [](const std::vector<std::string>& all) {
        return toQt(all).join(u";\n"_s).toStdString();
    };
    // The file's name is known only when the procedure runs.
    const std::string landing = landingCopySql(sql, inbox, "\1", recipe.reading.open.encoding);
    const std::size_t name = landing.find('\1');
    constexpr std::array provenance{", :staged_name, line_number, :delivery, :staged_time",
                                    ", :staged_name, current_timestamp()", ""};
    constexpr std::array resent{"'waiting'", "'waiting'", "'loaded'", "'already_delivered'"};
    return {
        {"LANDING_TABLE", statements(healer.landingSql())},
        {"LANDING_START", sql.literal(landing.substr(0, name))},
        {"LANDING_END", sql.literal(landing.substr(name + 1))},
        {"HEALING", statements(healer.healingSql())},
        {"HEADER_DIFFERS", recipe.reading.heal.dialect.headerLine == 0
                               ? "1 = 0"
                               : "NOT EXISTS (" + healer.headerCheckSql() + ')'},
        {"TOO_BROKEN", tooBrokenSql(*options.onError)},
        {"RESENT", resent.at(static_cast<std::size_t>(options.resent))},
        {"LOCK", sql.shown(log.lock())},
        {"LOCKS", sql.lockTableSql(log.table())},
        {"FINGERPRINT", landedFingerprintSql},
        {"COLUMNS", sql.sqlNames({}, load.tableColumns())},
        {"VALUES", commaList(load.sources, [&](std::size_t column) { return healer.valueSql(column); }) +
                       provenance.at(static_cast<std::size_t>(load.provenance))},
        {"HAS_PROVENANCE", load.provenance == Provenance::Columns ? "1" : "0"},
        {"DELIVERIES", log.deliveriesSql()},
        {"REJECTS", log.rejectsSql()},
        {"AUDIT", sql.sqlName(sql.ownTable({}, sharedLogName))},
        {"TABLE_NAME", sql.literal(log.table().name)},
        {"TABLE_TEXT", sql.literal(load.delivery.table)},
        {"RECIPE_TEXT", sql.literal(recipe.name.toStdString())},
        {"SETTINGS", sql.literal(heldLineSettings(recipe))},
    };
}

} // namespace rowmend

#include "engine/jobs/alerts/alert_routes.h"

#include "engine/base/qt/http.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/errors.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/workspace/secrets.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QJsonDocument>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// Chat services and notification servers read these three characters as markup.
QString withoutMarkup(QString text)
{
    return text.replace(u'&', u"&amp;"_s).replace(u'<', u"&lt;"_s).replace(u'>', u"&gt;"_s);
}

} // namespace

void callWebhook(const AlertMessage& message, const AlertSettings& settings, const Control& control)
{
    const std::string url = secretInVariable(settings.webhookVariable, "webhook_env");
    if (!isConfidential(url))
        throw Error(JobError::WebhookInTheClear);
    QJsonObject json = message.details;
    json.remove(u"sendings");
    json[u"text"] = withoutMarkup(message.title + u'\n' + message.body);
    const QByteArray body = QJsonDocument(json).toJson(QJsonDocument::Compact);
    const HttpReply reply = HttpClient().send(
        {"POST",
         url,
         {{"content-type", "application/json"}, {"idempotency-key", message.id.toStdString()}},
         {body.constData(), static_cast<std::size_t>(body.size())},
         std::chrono::seconds(10)},
        control);
    // The URL is a secret, so the error quotes neither it nor the reply, which may repeat it.
    if (reply.status / 100 != 2)
        throw Error(JobError::AlertRefused, '$' + settings.webhookVariable,
                    reply.status == 0 ? reply.body : "HTTP " + std::to_string(reply.status));
}

void mailThroughSnowflake(const AlertMessage& message, const AlertSettings& settings,
                          const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(toQt(settings.snowflake), workspace, SnowflakeSession::Read, control);
    session.sql().sendMail(settings.integration, toQt(settings.to).join(u',').toStdString(),
                           (u"[Rowmend] "_s + message.title).left(250).toStdString(),
                           message.body.toStdString());
}

void notifyDesktop(const AlertMessage& message)
{
    constexpr int timeout = 5000;
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    call.setArguments({u"Rowmend"_s, 0U, u"rowmend"_s, message.title, withoutMarkup(message.body),
                       QStringList(), QVariantMap(), -1});
    const QDBusMessage reply = QDBusConnection::sessionBus().call(call, QDBus::Block, timeout);
    if (reply.type() != QDBusMessage::ReplyMessage)
        throw Error(JobError::AlertRefused, service.toStdString(), reply.errorMessage().toStdString());
}

} // namespace rowmend

#include "engine/jobs/alerts/alert_routes.h"

#include "engine/jobs/push/link.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/secrets.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QJsonDocument>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// Chat services and notification servers read these three as markup.
QString withoutMarkup(QString text)
{
    return text.replace(u'&', u"&amp;"_s).replace(u'<', u"&lt;"_s).replace(u'>', u"&gt;"_s);
}

} // namespace

void callWebhook(const Message& message, const AlertSettings& settings, const Control& control)
{
    const std::string url = secretInVariable(settings.webhookVariable, "webhook_env");
    if (!isConfidential(url))
        throw Error(Problem::WebhookInTheClear);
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
    // Neither its address nor its answer, which may repeat that.
    if (reply.status / 100 != 2)
        throw Error(Problem::AlertRefused, '$' + settings.webhookVariable,
                    reply.status == 0 ? reply.body : "HTTP " + std::to_string(reply.status));
}

void mailThroughSnowflake(const Message& message, const AlertSettings& settings, const Workspace& workspace,
                          const Control& control)
{
    const Link link(toQt(settings.snowflake), workspace, Link::Purpose::Read, control);
    link.requireSnowflake().connection().run(
        {"CALL SYSTEM$SEND_EMAIL(?, ?, ?, ?, 'text/plain')",
         {settings.integration, toQt(settings.to).join(u',').toStdString(),
          (u"[Rowmend] "_s + message.title).left(250).toStdString(), message.body.toStdString()}});
}

void notifyDesktop(const Message& message)
{
    constexpr int patience = 5000;
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    call.setArguments({u"Rowmend"_s, 0U, u"rowmend"_s, message.title, withoutMarkup(message.body),
                       QStringList(), QVariantMap(), -1});
    const QDBusMessage reply = QDBusConnection::sessionBus().call(call, QDBus::Block, patience);
    if (reply.type() != QDBusMessage::ReplyMessage)
        throw Error(Problem::AlertRefused, service.toStdString(), reply.errorMessage().toStdString());
}

} // namespace rowmend

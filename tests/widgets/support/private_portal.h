#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVariant>
#include <QtDBus/QDBusVirtualObject>

namespace rowmend {

// The desktop portal's colour scheme, on a bus of its own that ends with it.
class PrivatePortal : public QDBusVirtualObject {
public:
    explicit PrivatePortal(uint scheme) : m_scheme(scheme)
    {
        QFile config(m_folder.filePath(QStringLiteral("bus.conf")));
        config.open(QIODevice::WriteOnly);
        config.write("<busconfig><listen>unix:dir=" + m_folder.path().toUtf8() +
                     "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                     "<allow receive_sender='*'/></policy></busconfig>");
        config.close();
        m_daemon.start(QStringLiteral("dbus-daemon"),
                       {QStringLiteral("--nofork"), QStringLiteral("--print-address"),
                        QStringLiteral("--config-file"), config.fileName()});
        if (!m_daemon.waitForReadyRead())
            throw std::runtime_error("dbus-daemon did not start");
        m_address = QString::fromUtf8(m_daemon.readLine().trimmed());
        QDBusConnection bus = QDBusConnection::connectToBus(m_address, ownName);
        bus.registerVirtualObject(path, this);
        bus.registerService(QStringLiteral("org.freedesktop.portal.Desktop"));
    }

    ~PrivatePortal() override
    {
        QDBusConnection(ownName).unregisterObject(path);
        QDBusConnection::disconnectFromBus(ownName);
        QDBusConnection::disconnectFromBus(clientName);
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    QDBusConnection connectClient() const { return QDBusConnection::connectToBus(m_address, clientName); }

    void change(uint scheme) const
    {
        QDBusConnection(ownName).send(
            QDBusMessage::createSignal(path, QStringLiteral("org.freedesktop.portal.Settings"),
                                       QStringLiteral("SettingChanged"))
            << QString(group) << QString(key) << wrapped(scheme));
    }

    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        return call.member() == u"Read" && call.arguments() == QVariantList{QString(group), QString(key)} &&
               bus.send(call.createReply(wrapped(wrapped(m_scheme))));
    }

private:
    static QVariant wrapped(const QVariant& value) { return QVariant::fromValue(QDBusVariant(value)); }

    static constexpr QLatin1String ownName{"portal"};
    static constexpr QLatin1String clientName{"client"};
    static constexpr QLatin1String path{"/org/freedesktop/portal/desktop"};
    static constexpr QLatin1String group{"org.freedesktop.appearance"};
    static constexpr QLatin1String key{"color-scheme"};

    uint m_scheme;
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QString m_address;
};

} // namespace rowmend

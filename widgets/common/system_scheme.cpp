#include "widgets/common/system_scheme.h"

#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto colourSchemeKey = "color-scheme"_L1;

} // namespace

SystemScheme::SystemScheme() : SystemScheme(QDBusConnection::sessionBus()) {}

SystemScheme::SystemScheme(QDBusConnection bus)
{
    qRegisterMetaType<QDBusVariant>(); // The slots are looked up by their types' names.
    QDBusMessage read = QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s,
                                                       u"/org/freedesktop/portal/desktop"_s,
                                                       u"org.freedesktop.portal.Settings"_s, u"Read"_s);
    read << QString(appearanceGroup) << QString(colourSchemeKey);
    bus.connect(read.service(), read.path(), read.interface(), u"SettingChanged"_s, this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    bus.callWithCallback(read, this, SLOT(takeScheme(QDBusVariant)));
}

void SystemScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == colourSchemeKey)
        takeScheme(value);
}

void SystemScheme::takeScheme(const QDBusVariant& value)
{
    // The reply to Read wraps the value twice, and SettingChanged wraps it once.
    QVariant scheme = value.variant();
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    switch (scheme.toUInt()) {
    case 1: setSystemPreference(Theme::Dark); break;
    case 2: setSystemPreference(Theme::Light); break;
    default: setSystemPreference(Theme::System);
    }
}

} // namespace rowmend

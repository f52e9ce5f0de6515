#pragma once

#include "widgets/common/theme.h"

#include <QObject>
#include <QtDBus/QDBusVariant>

class QDBusConnection;

namespace rowmend {

// Makes Theme::System follow the desktop portal's colour scheme, which Qt 6.4 ignores. If there is no portal,
// or it has no preference, the platform's palette decides.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    SystemScheme();
    explicit SystemScheme(QDBusConnection bus);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeScheme(const QDBusVariant& value);
};

// Theme::System means that the desktop has no preference.
void setSystemPreference(Theme preferred);

} // namespace rowmend

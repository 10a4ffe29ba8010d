#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

namespace gridwright::ui {

/// Has Theme::System follow the desktop portal's choice of light or dark, which Qt 6.4 does
/// not read. It never waits for the portal.
class PortalScheme : public QObject {
    Q_OBJECT

public:
    explicit PortalScheme(QDBusConnection bus = QDBusConnection::sessionBus());

private slots:
    void notice(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace gridwright::ui

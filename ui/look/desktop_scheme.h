#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

namespace gridwright::ui {

/// Has Theme::System follow the desktop portal's choice of light or dark, which on GNOME the
/// palette does not show. It never waits for the portal.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QDBusConnection bus = QDBusConnection::sessionBus());

private slots:
    void notice(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace gridwright::ui

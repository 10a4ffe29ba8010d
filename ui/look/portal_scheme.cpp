#include "ui/look/portal_scheme.h"

#include "ui/look/theme.h"

#include <QDBusPendingReply>

namespace gridwright::ui {

namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto schemeGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr unsigned prefersDark = 1;

void followScheme(const QDBusVariant& scheme) {
    // Read wraps its value in a second variant, and the signal does not.
    if (scheme.variant().metaType() == QMetaType::fromType<QDBusVariant>())
        followScheme(scheme.variant().value<QDBusVariant>());
    else
        setDesktopPrefersDark(scheme.variant().toUInt() == prefersDark);
}

} // namespace

PortalScheme::PortalScheme(QDBusConnection bus) {
    qRegisterMetaType<QDBusVariant>(); // The slot is matched by the names of its types.
    // No sender is named, since Qt would wait while the bus looked it up.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(notice(QString, QString, QDBusVariant)));
    QDBusMessage read =
        QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read << QString(schemeGroup) << QString(schemeKey);
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            followScheme(reply.value());
    });
}

void PortalScheme::notice(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == schemeGroup && key == schemeKey)
        followScheme(value);
}

} // namespace gridwright::ui

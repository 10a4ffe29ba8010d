#include "test_main.h"
#include "ui/look/portal_scheme.h"
#include "ui/look/theme.h"

#include <QDBusContext>
#include <QDBusMessage>
#include <QProcess>

using namespace gridwright::ui;

/// Stands in for the desktop portal, on a bus of the test's own.
class MockPortal : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    bool answers = true;
    int reads = 0;

    // The names are the portal's own.
public slots:
    QDBusVariant Read(const QString& group, const QString& key) {
        ++reads;
        setDelayedReply(!answers);
        const bool known = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/,
                        const QDBusVariant& /*value*/);
};

class PortalSchemeTest : public QObject {
    Q_OBJECT

    static bool isDark() { return QApplication::palette().base().color().lightnessF() < 0.5; }
    QDBusConnection bus(const QString& name) const {
        return QDBusConnection::connectToBus(address_, name);
    }
    void change(const char* key, unsigned value) {
        emit portal_.SettingChanged("org.freedesktop.appearance", key, QDBusVariant(value));
    }

    QProcess daemon_;
    QString address_;
    MockPortal portal_;

private slots:
    void initTestCase() {
        daemon_.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!daemon_.waitForReadyRead())
            QSKIP("dbus-daemon is not installed.");
        address_ = daemon_.readLine().trimmed();
        QVERIFY(bus("portal").registerObject("/org/freedesktop/portal/desktop", &portal_,
                                             QDBusConnection::ExportAllContents));
        QVERIFY(bus("portal").registerService("org.freedesktop.portal.Desktop"));
    }

    void init() {
        setDesktopPrefersDark(false);
        applyTheme(Theme::System);
    }

    void cleanupTestCase() {
        daemon_.terminate();
        daemon_.waitForFinished();
    }

    void systemFollowsThePortal() {
        const PortalScheme scheme(bus("window"));
        QTRY_VERIFY(isDark());
        change("color-scheme", 0);
        QTRY_VERIFY(!isDark());
        change("color-scheme", 1);
        change("contrast", 0);
        QTRY_VERIFY(isDark());
        QTest::qWait(50);
        QVERIFY(isDark());
    }

    void aChosenThemeStays() {
        applyTheme(Theme::Light);
        setDesktopPrefersDark(true);
        QVERIFY(!isDark());
        applyTheme(Theme::System);
        QVERIFY(isDark());
    }

    void aSilentPortalHoldsNothingUp() {
        portal_.answers = false;
        portal_.reads = 0;
        const PortalScheme scheme(bus("window"));
        QCOMPARE(portal_.reads, 0);
        QTRY_COMPARE(portal_.reads, 1);
        QVERIFY(!isDark());
        change("color-scheme", 1);
        QTRY_VERIFY(isDark());
    }
};

GRIDWRIGHT_TEST(PortalSchemeTest)
#include "portal_scheme_test.moc"

#include "ui/board/accessibility.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace gridwright::ui {

namespace {

constexpr auto roleProperty = "accessibleRole";

QAccessibleInterface* createWithOwnRole(const QString& /*className*/, QObject* object) {
    const QVariant role = object->property(roleProperty);
    if (!role.isValid())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object),
                                 static_cast<QAccessible::Role>(role.toInt()));
}

/// Announcements need Qt 6.8 and, on Linux, a newer Orca than Debian 12's, and the AT-SPI bridge
/// drops alerts. A screen reader does read out a notification that appears, so this is one, of no
/// size.
class Notice : public QWidget {
public:
    static constexpr auto name = "notice";

    explicit Notice(QWidget* window) : QWidget(window), words_(new QWidget(this)) {
        QAccessible::installFactory(createWithOwnRole);
        setObjectName(name);
        setProperty(roleProperty, QAccessible::Notification);
        words_->setProperty(roleProperty, QAccessible::StaticText);
        setFixedSize(0, 0);
        hide();
    }

    void say(const QString& text) {
        if (waiting_.isEmpty())
            QTimer::singleShot(0, this, [this] { appear(); });
        if (!waiting_.contains(text))
            waiting_ << text;
    }

private:
    void appear() {
        hide();
        words_->setAccessibleName(std::exchange(waiting_, {}).join(u'\n'));
        setAccessibleName(words_->accessibleName());
        show();
    }

    QWidget* words_;
    QStringList waiting_;
};

} // namespace

void announce(QWidget& near, const QString& text) {
    if (text.isEmpty() || !near.isVisible())
        return;
    QWidget* window = near.window();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && !defined(Q_OS_LINUX)
    QAccessibleAnnouncementEvent announcement(window, text);
    return QAccessible::updateAccessibility(&announcement);
#endif
    auto* notice =
        static_cast<Notice*>(window->findChild<QWidget*>(Notice::name, Qt::FindDirectChildrenOnly));
    (notice ? notice : new Notice(window))->say(text);
}

} // namespace gridwright::ui

#include "ui/window/application.h"

#include "ui/look/flat_style.h"
#include "ui/look/names.h"
#include "ui/look/theme.h"
#ifdef GRIDWRIGHT_PORTAL
#include "ui/look/portal_scheme.h"
#endif

#include <QApplication>
#include <QIcon>
#include <QStyleHints>

namespace gridwright::ui {

void setUpApplication() {
    QApplication::setOrganizationName("gridwright");
    QApplication::setApplicationName("gridwright");
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setDesktopFileName("org.gridwright.Gridwright");
    QApplication::setWindowIcon(QIcon(":/icons/gridwright.ico"));
    QApplication::setStyle(new FlatStyle);
    QApplication::installTranslator(new EnglishPlurals(qApp));
}

void followDesktopScheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [](Qt::ColorScheme scheme) {
        setDesktopPrefersDark(scheme == Qt::ColorScheme::Dark);
    };
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, follow);
    follow(QApplication::styleHints()->colorScheme());
#elif defined(GRIDWRIGHT_PORTAL)
    (new PortalScheme)->setParent(qApp);
#endif
}

} // namespace gridwright::ui

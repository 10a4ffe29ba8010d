#include "ui/window/application.h"

#include "ui/look/flat_style.h"
#include "ui/look/names.h"

#include <QApplication>
#include <QIcon>

namespace gridwright::ui {

void setUpApplication() {
    QApplication::setOrganizationName("gridwright");
    QApplication::setApplicationName("gridwright");
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setApplicationVersion(GRIDWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.gridwright.Gridwright");
    QApplication::setWindowIcon(QIcon(":/icons/gridwright.svg"));
    QApplication::setStyle(new FlatStyle);
    QApplication::installTranslator(new EnglishPlurals(qApp));
}

} // namespace gridwright::ui

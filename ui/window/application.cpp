#include "ui/window/application.h"

#include "ui/look/english.h"
#include "ui/look/flat_style.h"

#include <QApplication>
#include <QIcon>

#include <csignal>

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
#ifdef SIGXFSZ
    // Past a file-size limit, a save should fail with a message and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace gridwright::ui

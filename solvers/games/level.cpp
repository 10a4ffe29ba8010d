#include "games/level.h"

#include <QCoreApplication>

namespace gridwright::games {

QString nameOf(Level level) {
    const QStringList names{QCoreApplication::translate("Games", "Easy"),
                            QCoreApplication::translate("Games", "Medium"),
                            QCoreApplication::translate("Games", "Hard")};
    return names[static_cast<int>(level)];
}

QString keyOf(Level level) {
    return QStringList{"easy", "medium", "hard"}[static_cast<int>(level)];
}

} // namespace gridwright::games

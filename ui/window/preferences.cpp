#include "ui/window/preferences.h"

#include <QSettings>
#include <QTemporaryDir>

namespace gridwright::ui::preferences {

namespace {

constexpr int mostRecentFiles = 10;

QStringList themeNames() {
    return {"system", "light", "dark"};
}

} // namespace

Theme theme() {
    const qsizetype index = themeNames().indexOf(QSettings().value("theme").toString());
    return index < 0 ? Theme::System : static_cast<Theme>(index);
}

void setTheme(Theme theme) {
    QSettings().setValue("theme", themeNames().at(static_cast<int>(theme)));
}

bool animated() {
    return QSettings().value("animated", true).toBool();
}

void setAnimated(bool animated) {
    QSettings().setValue("animated", animated);
}

QStringList recentFiles() {
    QStringList paths = QSettings().value("recentFiles").toStringList().mid(0, mostRecentFiles);
    paths.removeAll(QString());
    return paths;
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentFiles", paths.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove("recentFiles");
}

QString folder() {
    return QSettings().value("folder").toString();
}

void setFolder(const QString& folder) {
    QSettings().setValue("folder", folder);
}

std::optional<QString> damagedFile() {
    // Only the first QSettings to parse a file sees its errors, so this parses a copy.
    const QString path = QSettings().fileName();
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("settings");
    if (!scratch.isValid() || !QFile::copy(path, copy))
        return std::nullopt;
    const QSettings settings(copy, QSettings::IniFormat);
    settings.allKeys(); // A section is parsed only when it is asked for.
    return settings.status() == QSettings::FormatError ? std::optional(path) : std::nullopt;
}

} // namespace gridwright::ui::preferences

#pragma once

#include "ui/look/theme.h"

#include <QStringList>

/// What the window remembers apart from its puzzles. Each call goes to QSettings, so two windows
/// share them, and a damaged value reads as the default.
namespace gridwright::ui::preferences {

Theme theme();
void setTheme(Theme theme);

bool animated();
void setAnimated(bool animated);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

QString folder();
void setFolder(const QString& folder);

/// The settings file, if it cannot be parsed.
std::optional<QString> damagedFile();

} // namespace gridwright::ui::preferences

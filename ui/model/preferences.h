#pragma once

#include "games/games.h"
#include "games/wording.h"
#include "ui/look/theme.h"

#include <QLocale>
#include <QStringList>

/// What the window remembers apart from its puzzles. Each call goes to QSettings, so two windows
/// share them, and a damaged value reads as the default.
namespace gridwright::ui::preferences {

Theme theme();
void setTheme(Theme theme);

/// None if the window follows the system.
std::optional<QLocale> language();
void setLanguage(const std::optional<QLocale>& language);

bool animated();
void setAnimated(bool animated);

Labels labelStyle();
void setLabelStyle(Labels style);

bool showsClock();
void setShowsClock(bool shows);

/// Whether a help in Play, such as shading, is on.
bool aid(const QString& key, bool usual);
void setAid(const QString& key, bool on);

/// Whether this user has ever won the game, a lesson included.
bool hasWon(Kind game);
void setHasWon(Kind game);

/// The lesson to go on with, or 0 if the first ones are not begun or are finished.
int nextLesson(Kind game);
void setNextLesson(Kind game, int index);

bool knowsHardRule(Kind game);
void setKnowsHardRule(Kind game);

/// The level at which the user plays the dailies, unless it goes by the day of the week.
std::optional<Level> dailyLevel();
void setDailyLevel(std::optional<Level> level);

/// Gives the size and level for the next puzzle.
PuzzleId lastPuzzle(Kind game);
void setLastPuzzle(const PuzzleId& id);

/// How a window was last left.
struct Layout {
    QByteArray geometry;
    int tab = 0;
};
Layout layout();
void setLayout(const Layout& layout);

QString folder();
void setFolder(const QString& folder);

/// The settings file, if it cannot be parsed.
std::optional<QString> damagedFile();

} // namespace gridwright::ui::preferences

#include "ui/model/preferences.h"

#include "games/games.h"

#include <QSettings>
#include <QTemporaryDir>

namespace gridwright::ui::preferences {

namespace {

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

std::optional<QLocale> language() {
    const QLocale language(QSettings().value("language", "C").toString());
    return language.language() == QLocale::C ? std::nullopt : std::optional(language);
}

void setLanguage(const std::optional<QLocale>& language) {
    QSettings().setValue("language", language.value_or(QLocale::c()).name());
}

bool animated() {
    return QSettings().value("animated", true).toBool();
}

void setAnimated(bool animated) {
    QSettings().setValue("animated", animated);
}

Labels labelStyle() {
    return QSettings().value("chessLabels").toBool() ? Labels::Chess : Labels::Own;
}

void setLabelStyle(Labels style) {
    QSettings().setValue("chessLabels", style == Labels::Chess);
}

bool showsClock() {
    return QSettings().value("clock", true).toBool();
}

void setShowsClock(bool shows) {
    QSettings().setValue("clock", shows);
}

bool aid(const QString& key, bool usual) {
    return QSettings().value("aids/" + key, usual).toBool();
}

void setAid(const QString& key, bool on) {
    QSettings().setValue("aids/" + key, on);
}

bool hasWon(Kind game) {
    return QSettings().value("hasWon/" + keyOf(game)).toBool();
}

void setHasWon(Kind game) {
    QSettings().setValue("hasWon/" + keyOf(game), true);
}

int nextLesson(Kind game) {
    const int index = QSettings().value("nextLesson/" + keyOf(game)).toInt();
    return isBasicLesson(game, index) ? index : 0;
}

void setNextLesson(Kind game, int index) {
    QSettings().setValue("nextLesson/" + keyOf(game), index);
}

bool knowsHardRule(Kind game) {
    return QSettings().value("knowsHardRule/" + keyOf(game)).toBool();
}

void setKnowsHardRule(Kind game) {
    QSettings().setValue("knowsHardRule/" + keyOf(game), true);
}

std::optional<Level> dailyLevel() {
    for (const Level level : allLevels)
        if (QSettings().value("dailyLevel") == keyOf(level))
            return level;
    return std::nullopt;
}

void setDailyLevel(std::optional<Level> level) {
    QSettings().setValue("dailyLevel", level ? keyOf(*level) : QString());
}

PuzzleId lastPuzzle(Kind game) {
    const auto last = PuzzleId::parse(QSettings().value("lastPuzzle/" + keyOf(game)).toString());
    if (last && last->series == Series::Reasoned && kindOf(*last) == game)
        return *last;
    return {offeringOf(game).idLetter, offeringOf(game).usualSize};
}

void setLastPuzzle(const PuzzleId& id) {
    if (const std::optional<Kind> game = kindOf(id))
        QSettings().setValue("lastPuzzle/" + keyOf(*game), id.text());
}

Layout layout() {
    return {QSettings().value("geometry").toByteArray(), QSettings().value("tab").toInt()};
}

void setLayout(const Layout& layout) {
    QSettings().setValue("geometry", layout.geometry);
    QSettings().setValue("tab", layout.tab);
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

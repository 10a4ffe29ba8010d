#include "games/puzzle_id.h"

#include <QCoreApplication>
#include <QRegularExpression>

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

namespace {
constexpr QStringView levelLetters = u"EMH";
}

std::optional<PuzzleId> PuzzleId::parse(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral("^([A-Z])([0-9]{1,3})([EMH])-(R?)([0-9]{1,9})$"));
    const QRegularExpressionMatch match = form.match(text.trimmed().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    return PuzzleId{match.captured(1).front(), match.captured(2).toInt(),
                    static_cast<Level>(levelLetters.indexOf(match.captured(3))),
                    match.captured(5).toInt(),
                    match.captured(4).isEmpty() ? Series::Classic : Series::Reasoned};
}

QString PuzzleId::text() const {
    return QStringLiteral("%1%2%3-%4%5")
        .arg(letter)
        .arg(size)
        .arg(levelLetters[static_cast<int>(level)])
        .arg(series == Series::Reasoned ? "R" : "")
        .arg(seed);
}

} // namespace gridwright::games

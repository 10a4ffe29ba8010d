#include "ui/model/puzzle_id.h"

#include <QRegularExpression>

namespace gridwright::ui {

namespace {
constexpr QStringView difficultyLetters = u"EMH";
}

std::optional<PuzzleId> PuzzleId::parse(const QString& text) {
    const QRegularExpression form(QStringLiteral("^([A-Z])([0-9]{1,3})([EMH])-([0-9]{1,9})$"));
    const QRegularExpressionMatch match = form.match(text.trimmed().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    return PuzzleId{match.captured(1).front(), match.captured(2).toInt(),
                    static_cast<Difficulty>(difficultyLetters.indexOf(match.captured(3))),
                    match.captured(4).toInt()};
}

QString PuzzleId::text() const {
    return QStringLiteral("%1%2%3-%4")
        .arg(letter)
        .arg(size)
        .arg(difficultyLetters[static_cast<int>(difficulty)])
        .arg(seed);
}

Dice::Dice(const PuzzleId& id) {
    std::seed_seq seeds{id.size, static_cast<int>(id.difficulty), id.seed};
    engine_.seed(seeds);
}

} // namespace gridwright::ui

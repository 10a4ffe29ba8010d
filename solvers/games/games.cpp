#include "games/games.h"

namespace gridwright::games {

QString nameOf(Kind which) {
    return withGame(which, [](auto game) { return game.name(); });
}

QString keyOf(Kind which) {
    return withGame(which, [](auto game) { return QString(game.key); });
}

std::optional<Kind> kindWithKey(QStringView key) {
    return findKind([key](auto game) { return key == game.key; });
}

QStringList allKeys() {
    QStringList keys;
    Games::forEach([&](auto game) { keys << game.key; });
    return keys;
}

std::optional<Kind> kindOf(const PuzzleId& id) {
    return findKind([&](auto game) {
        const SizeRange sizes = id.series == Series::Classic ? game.classicSizes : game.sizes;
        return id.letter == game.idLetter && sizes.contains(id.size);
    });
}

} // namespace gridwright::games

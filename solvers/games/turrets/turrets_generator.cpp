// Starts from a full panel with every other square blocked, and unblocks squares in random order
// while the rules of the level still finish. The rules are sound, so the completion stays unique.

#include "games/grading.h"
#include "games/puzzle_id.h"
#include "games/turrets/turrets_game.h"
#include "games/turrets/turrets_position.h"

namespace gridwright::games {

namespace {

/// One hard step in a long easy puzzle would not earn the name.
constexpr int fewestTellingSteps = 2;

bool addRandomTurrets(const TurretsPosition& position, std::vector<Square>& turrets,
                      SeededRandom& random) {
    if (position.isSolved())
        return true;
    const Ray row = position.rowOf({static_cast<int>(turrets.size()), 0});
    for (std::vector<Square> free = position.freeSquares(row); !free.empty();) {
        turrets.push_back(random.draw(free));
        TurretsPosition next = position;
        next.place(turrets.back());
        if (addRandomTurrets(next, turrets, random))
            return true;
        turrets.pop_back();
    }
    return false;
}

turrets::Panel sparselyBlocked(const PuzzleId& id, SeededRandom& random) {
    turrets::Panel panel(id.size);
    std::vector<Square> solution;
    addRandomTurrets(TurretsPosition(panel), solution, random);
    for (const Square turret : solution)
        for (int column = 0; column < id.size; ++column)
            panel.setBlocked({turret.row, column}, column != turret.column);
    for (std::vector<Square> untried = panel.blocked(); !untried.empty();) {
        const Square square = random.draw(untried);
        panel.setBlocked(square, false);
        if (!briskSolution(TurretsPosition(panel), id.level))
            panel.setBlocked(square, true);
    }
    return panel;
}

} // namespace

std::optional<TurretsState> TurretsGame::generate(const PuzzleId& id, const Deadline& deadline) {
    SeededRandom random(id);
    while (!deadline.hasPassed()) {
        const turrets::Panel panel = sparselyBlocked(id, random);
        if (needsLevel(TurretsPosition(panel), id.level, fewestTellingSteps))
            return TurretsState{{panel}};
    }
    return std::nullopt;
}

} // namespace gridwright::games

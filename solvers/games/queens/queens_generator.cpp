// Starts from a cover whose queens have the only seats, and opens other seats in random order
// while the rules of the level still finish. The rules are sound, so no other cover is as small.

#include "games/grading.h"
#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"
#include "games/queens/queens_position.h"

namespace gridwright::games {

namespace {

/// Moves one queen at a time to where she covers most, until nothing is uncovered. One move in
/// so many is made at random instead, to leave a rut.
std::vector<Square> randomCover(const QueensPosition& board, int count, SeededRandom& random) {
    constexpr int movesPerJolt = 12;
    const std::vector<Square> all = board.uncovered().squares();
    std::vector<Square> queens;
    for (;;) {
        SquareSet rest = board.uncovered();
        for (const Square queen : queens)
            rest -= board.sight(queen);
        if (std::ssize(queens) == count) {
            if (rest.empty())
                return queens;
            random.draw(queens);
            continue;
        }
        const bool isJolt = random.below(movesPerJolt) == 0;
        std::vector<Square> best;
        int mostCovered = 0;
        for (const Square seat : all) {
            const int covered = isJolt ? 0 : (rest & board.sight(seat)).size();
            if (covered > mostCovered)
                best.clear();
            mostCovered = std::max(mostCovered, covered);
            if (covered == mostCovered)
                best.push_back(seat);
        }
        queens.push_back(random.draw(best));
    }
}

} // namespace

std::optional<QueensState> QueensGame::generate(const PuzzleId& id, const Deadline& deadline) {
    SeededRandom random(id);
    const int par = id.size / 2 + 1; // As few as cover the open board, or one more.
    QueensState state{{{id.size, id.size}}};
    const QueensPosition board(state, par);
    while (!deadline.hasPassed()) {
        const std::vector<Square> cover = randomCover(board, par, random);
        std::vector<Square> untried = board.uncovered().squares();
        std::erase_if(untried, [&](Square seat) { return std::ranges::count(cover, seat) > 0; });
        QueensPosition position = board;
        position.ruleOut(untried);
        if (!canFinish(position, Level::Easy))
            continue; // A queen of the cover is not needed.

        state.puzzle.forbidden.clear();
        while (!untried.empty()) {
            const Square seat = random.draw(untried);
            position.open(seat);
            if (!briskSolution(position, id.level)) {
                position.ruleOut({seat});
                state.puzzle.forbidden.push_back(seat);
            }
        }
        std::ranges::sort(state.puzzle.forbidden);
        if (needsLevel(position, id.level, 1))
            return state;
    }
    return std::nullopt;
}

} // namespace gridwright::games

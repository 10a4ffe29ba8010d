#include "games/flip/flip_game.h"
#include "games/puzzle_id.h"

namespace gridwright::games {

// Random squares often hide a shorter way, so a draw is kept only if it proves to be fewest. The
// fewest is a fact of the picture, which no change to the search can move.
std::optional<FlipState> FlipGame::generateClassic(const PuzzleId& id, const Deadline& deadline) {
    const int moves =
        std::array{id.size / 4 + 1, id.size / 2 + 1, id.size}.at(static_cast<int>(id.level));
    SeededRandom random(id);
    while (true) {
        flip::Picture picture(id.size);
        for (int move = 0; move < moves; ++move) {
            const int side = 2 + random.below(id.size * 2 / 3);
            const int row = random.below(id.size - side + 1);
            picture.apply({{row, random.below(id.size - side + 1)}, side});
        }
        const flip::Result result = flip::solve(picture, deadline.control());
        if (result.outcome != Outcome::Proved)
            return std::nullopt;
        if (result.lowerBound == moves)
            return FlipState{picture};
    }
}

} // namespace gridwright::games

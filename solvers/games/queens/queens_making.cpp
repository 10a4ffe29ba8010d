#include "games/grading.h"
#include "games/queens/queens_position.h"
#include "games/rival.h"

namespace gridwright::games {

bool QueensGame::rulesFinish(const QueensState& state, int par, Level hardest,
                             const Deadline& deadline) {
    return canFinish(QueensPosition(state, par), hardest, deadline);
}

Probe QueensGame::rivalOf(const QueensState& state, const Par& par, const Answer& solution,
                          const Deadline& deadline) {
    return rivalByCrossing<QueensGame>(state, par, solution, deadline);
}

// The seats that see most uncovered squares.
std::vector<Region> QueensGame::obviousSteps(const QueensState& state) {
    const QueensPosition position(state, 0);
    std::vector<Square> best;
    int most = 1;
    for (const Square seat : position.openSeats().squares()) {
        const int seen = (position.uncovered() & position.sight(seat)).size();
        if (seen > most)
            best.clear();
        most = std::max(most, seen);
        if (seen == most)
            best.push_back(seat);
    }
    return regionsOf(best);
}

// A pin saves many crosses, but each takes a step from the player. So four queens are left to
// place, as the hard rule needs. Pins that cover the board are taken for the solution.
std::optional<Draft<QueensState>> QueensGame::draft(const QueensState& state, SeededRandom& random,
                                                    const Deadline& deadline) {
    constexpr std::size_t queensLeft = 4;
    QueensState crossed{state.puzzle};
    const queens::Placements covers =
        queens::solve(state.puzzle, queens::Goal::List, deadline.control()).placements;
    if (covers.size() == 0)
        return std::nullopt;
    std::vector<Square> cover = covers.at(random.below(covers.size()));
    if (cover.size() == state.puzzle.pinned.size())
        crossed.puzzle.pinned.clear();
    // No rule can place a queen that the others make needless.
    for (const Square queen : std::vector(cover)) {
        std::vector<Square> others = cover;
        std::erase(others, queen);
        if (!contains(crossed.puzzle.pinned, queen) && queens::satisfies(crossed.puzzle, others))
            cover = others;
    }
    const auto par = static_cast<int>(cover.size());
    std::erase_if(cover, [&](Square queen) { return contains(crossed.puzzle.pinned, queen); });
    while (cover.size() > queensLeft)
        crossed.played.push_back(random.draw(cover));
    crossed.marks = QueensPosition(crossed, par).openSeats().squares();
    std::erase_if(crossed.marks, [&](Square seat) { return contains(cover, seat); });
    return Draft<QueensState>{crossed, par};
}

QueensState QueensGame::withWorkGiven(QueensState state) {
    queens::Puzzle& puzzle = state.puzzle;
    puzzle.pinned = queensOf(state);
    puzzle.forbidden.insert(puzzle.forbidden.end(), state.marks.begin(), state.marks.end());
    std::ranges::sort(puzzle.pinned);
    std::ranges::sort(puzzle.forbidden);
    return {puzzle};
}

} // namespace gridwright::games

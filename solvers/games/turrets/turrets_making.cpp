#include "games/grading.h"
#include "games/rival.h"
#include "games/turrets/turrets_position.h"

namespace gridwright::games {

bool TurretsGame::rulesFinish(const TurretsState& state, int /*par*/, Level hardest,
                              const Deadline& deadline) {
    return canFinish(TurretsPosition(state), hardest, deadline);
}

Probe TurretsGame::rivalOf(const TurretsState& state, const Par& par, const Answer& solution,
                           const Deadline& deadline) {
    return rivalByCrossing<TurretsGame>(state, par, solution, deadline);
}

// The free squares of the rows and columns that have fewest.
std::vector<Region> TurretsGame::obviousSteps(const TurretsState& state) {
    const TurretsPosition position(state);
    std::vector<Square> best;
    std::size_t fewest = turrets::maxSide;
    for (int index = 0; index < state.panel().side(); ++index) {
        for (const Ray line : {position.rowOf({index, 0}), position.columnOf({0, index})}) {
            const std::vector<Square> free = position.freeSquares(line);
            if (free.empty() || free.size() > fewest)
                continue;
            if (std::exchange(fewest, free.size()) > free.size())
                best.clear();
            best.insert(best.end(), free.begin(), free.end());
        }
    }
    return regionsOf(best);
}

// A full panel is taken for the solution that is wanted.
std::optional<Draft<TurretsState>>
TurretsGame::draft(const TurretsState& state, SeededRandom& random, const Deadline& deadline) {
    const turrets::Panel& panel = state.panel();
    const auto full = turrets::complete(panel, deadline.control(), random.below(1 << 30)).panel;
    if (!full)
        return std::nullopt;
    TurretsState crossed = withPanel(state, panel.isFull() ? withoutTurrets(panel) : panel);
    const TurretsPosition position(crossed);
    std::vector<Square> solution = full->turrets();
    random.shuffle(solution);
    for (const Square turret : solution)
        for (const Square square : position.freeSquares(position.rowOf(turret)))
            if (square != turret)
                crossed.marks.push_back(square);
    return Draft<TurretsState>{crossed, emptyRows(crossed.panel())};
}

TurretsState TurretsGame::withWorkGiven(const TurretsState& state) {
    turrets::Panel panel = positionOf(state);
    for (const Square mark : state.marks)
        panel.setBlocked(mark, true);
    return withPanel(state, panel);
}

} // namespace gridwright::games

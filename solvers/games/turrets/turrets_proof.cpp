#include "games/turrets/turrets_game.h"

namespace gridwright::games {

namespace {

proofs::Givens givensOf(const TurretsState& state) {
    const turrets::Panel& panel = state.panel();
    return {.key = "turrets",
            .size = {panel.side(), panel.side()},
            .pinned = panel.turrets(),
            .forbidden = panel.blocked()};
}

} // namespace

proofs::Problem TurretsGame::problemOf(const TurretsState& state, std::optional<int> needed) {
    const int side = state.panel().side();
    proofs::Problem problem{.claim = {givensOf(state), needed}, .exclusive = true};
    for (int row = 0; row < side; ++row) {
        problem.items.push_back({row, proofs::wholeLine});
        for (int column = 0; column < side; ++column) {
            problem.choices.push_back({{row, column}});
            problem.serves.push_back({row, side + column});
        }
    }
    for (int column = 0; column < side; ++column)
        problem.items.push_back({proofs::wholeLine, column});
    problem.wanting.assign(problem.items.size(), 1);
    return problem;
}

std::optional<TurretsState> TurretsGame::stateOf(const proofs::Claim& claim) {
    turrets::Panel panel(claim.givens.size.rows);
    for (const Square square : claim.givens.forbidden)
        panel.setBlocked(square, true);
    for (const Square square : claim.givens.pinned)
        panel.place(square);
    const TurretsState state{{panel}};
    return claim == proofs::Claim{givensOf(state)} ? std::optional(state) : std::nullopt;
}

std::optional<proofs::Claim> TurretsGame::claimOf(const turrets::Panel& panel,
                                                  const Result& result) {
    if (result.proved.bound != endlessCost)
        return std::nullopt;
    return proofs::Claim{givensOf(TurretsState{{panel}})};
}

} // namespace gridwright::games

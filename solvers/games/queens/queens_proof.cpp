#include "games/queens/queens_game.h"

namespace gridwright::games {

namespace {

proofs::Givens givensOf(const QueensState& state) {
    const queens::Puzzle& puzzle = state.puzzle;
    return {.key = "queens",
            .size = puzzle.size,
            .pinned = proofs::inOrder(puzzle.pinned),
            .forbidden = proofs::inOrder(puzzle.forbidden),
            .independent = puzzle.independent};
}

} // namespace

proofs::Problem QueensGame::problemOf(const QueensState& state, std::optional<int> needed) {
    const queens::Puzzle& puzzle = state.puzzle;
    proofs::Problem problem{.claim = {givensOf(state), needed}, .exclusive = puzzle.independent};
    for (int row = 0; row < puzzle.size.rows; ++row)
        for (int column = 0; column < puzzle.size.columns; ++column)
            problem.items.push_back({row, column});
    problem.wanting.assign(problem.items.size(), 1);
    for (const Square queen : problem.items) {
        problem.choices.push_back({queen});
        std::vector<proofs::Item>& seen = problem.serves.emplace_back();
        for (proofs::Item item = 0; item < std::ssize(problem.items); ++item)
            if (proofs::shareLine(queen, problem.items[item]))
                seen.push_back(item);
    }
    return problem;
}

std::optional<QueensState> QueensGame::stateOf(const proofs::Claim& claim) {
    const proofs::Givens& givens = claim.givens;
    if (std::ranges::find_first_of(givens.pinned, givens.forbidden) != givens.pinned.end())
        return std::nullopt;
    return QueensState{{.size = givens.size,
                        .pinned = givens.pinned,
                        .forbidden = givens.forbidden,
                        .independent = givens.independent}};
}

std::optional<proofs::Claim> QueensGame::claimOf(const queens::Puzzle& puzzle,
                                                 const Result& result) {
    if (result.proved.bound < result.answers.cost())
        return std::nullopt;
    return proofs::Claim{givensOf(QueensState{puzzle}), result.answers.empty()
                                                            ? std::nullopt
                                                            : std::optional(result.answers.cost())};
}

} // namespace gridwright::games

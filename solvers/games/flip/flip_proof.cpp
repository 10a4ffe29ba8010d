#include "games/flip/flip_game.h"

#include <algorithm>

namespace gridwright::games {

namespace {

proofs::Givens givensOf(const flip::Picture& picture) {
    proofs::Givens givens{"flip", {picture.side(), picture.side()}};
    givens.black = blackOf(picture);
    return givens;
}

} // namespace

proofs::Problem FlipGame::problemOf(const FlipState& state, std::optional<int> needed) {
    const int side = state.picture.side();
    const auto point = [side](int row, int column) { return row * (side + 1) + column; };
    proofs::Problem problem{.claim = {givensOf(state.toMake()), needed}, .toggles = true};
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            problem.items.push_back({row, column});
            for (int size = 1; size <= side - std::max(row, column); ++size) {
                problem.choices.push_back({{row, column}, size});
                problem.serves.push_back({point(row, column), point(row, column + size),
                                          point(row + size, column),
                                          point(row + size, column + size)});
            }
        }
    }
    problem.wanting.resize(problem.items.size());
    for (const Square mark : flip::oddCorners(state.toMake()))
        problem.wanting[point(mark.row, mark.column)] = 1;
    return problem;
}

std::optional<FlipState> FlipGame::stateOf(const proofs::Claim& claim) {
    flip::Picture picture(claim.givens.size.rows);
    for (const Square cell : claim.givens.black)
        picture.setBlack(cell, true);
    return claim.needed ? std::optional(FlipState{picture}) : std::nullopt;
}

std::optional<proofs::Claim> FlipGame::claimOf(const FlipPuzzle& puzzle, const Result& result) {
    if (result.answers.cost() == 0 || result.proved.bound < result.answers.cost())
        return std::nullopt;
    return proofs::Claim{givensOf(puzzle.toMake()), result.answers.cost()};
}

} // namespace gridwright::games

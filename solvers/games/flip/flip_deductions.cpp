#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"

namespace gridwright::games {

namespace {

Deduction moveDeduction(const FlipPosition& position, const FlipPosition::Forced& forced) {
    Deduction deduction = forced.stranded ? Deduction{FlipPosition::strandedDotRule, Level::Hard}
                          : position.dotsNeeded() == 4
                              ? Deduction{FlipPosition::fourDotsRule, Level::Easy}
                              : Deduction{FlipPosition::spareCornersRule, Level::Medium};
    deduction.step = regionOf(forced.move);
    deduction.where.points = deduction.why.points = {forced.dot};
    if (forced.stranded) {
        deduction.why.points.push_back(*forced.stranded);
        deduction.why.supposed = regionsOf(forced.rivals);
    } else {
        for (const Square corner : FlipPosition::cornersOf(forced.move))
            if (corner != forced.dot && position.isDot(corner))
                deduction.why.points.push_back(corner);
    }
    return deduction;
}

} // namespace

std::optional<Deduction> FlipGame::nextDeduction(const FlipState& state, int par,
                                                 const Deadline& deadline) {
    const FlipPosition position(state.toMake(), state.played, par);
    std::optional<FlipPosition::Forced> forced = position.onlyMove();
    if (!forced)
        forced = position.onlySafeMove(deadline);
    return forced ? std::optional(moveDeduction(position, *forced)) : std::nullopt;
}

// Either the dots are too many, and none is singled out, or one is on no possible move.
std::optional<Deduction> FlipGame::findImpasse(const FlipState& state, int par) {
    const FlipPosition position(state.toMake(), state.played, par);
    if (position.movesLeft() < 0)
        return std::nullopt;
    if (position.dotCount() > 4 * position.movesLeft())
        return Deduction();
    for (const Square dot : position.dots())
        if (position.movesAt(dot, position.dotsNeeded()).empty())
            return Deduction{.why = {.points = {dot}}};
    return std::nullopt;
}

std::vector<Deduction> FlipGame::deductionsAt(const FlipState& state, int par) {
    const FlipPosition position(state.toMake(), state.played, par);
    std::vector<Deduction> found;
    if (position.dotsNeeded() >= FlipPosition::leastUsefulNeed)
        for (const Square dot : position.dots())
            if (const auto moves = position.movesAt(dot, position.dotsNeeded()); moves.size() == 1)
                found.push_back(moveDeduction(position, {moves.front(), dot}));
    return found;
}

} // namespace gridwright::games

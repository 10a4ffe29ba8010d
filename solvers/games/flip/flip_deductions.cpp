#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"

namespace gridwright::games {

std::optional<Deduction> FlipGame::nextDeduction(const FlipState& state, int par,
                                                 const Deadline& deadline) {
    const FlipPosition position(state.picture, state.played, par);
    Deduction deduction = position.dotsNeeded() == 4
                              ? Deduction{FlipPosition::fourDotsRule, Level::Easy}
                              : Deduction{FlipPosition::spareCornersRule, Level::Medium};
    std::optional<FlipPosition::Forced> forced = position.onlyMove();
    if (!forced) {
        deduction = {FlipPosition::strandedDotRule, Level::Hard};
        forced = position.onlySafeMove(deadline);
    }
    if (!forced)
        return std::nullopt;

    deduction.step = Region{forced->move.corner, forced->move.side};
    deduction.where.points = deduction.why.points = {forced->dot};
    if (forced->stranded) {
        deduction.why.points.push_back(*forced->stranded);
        for (const flip::Move rival : forced->rivals)
            deduction.why.supposed.push_back({rival.corner, rival.side});
    } else {
        for (const Square corner : FlipPosition::cornersOf(forced->move))
            if (corner != forced->dot && position.isDot(corner))
                deduction.why.points.push_back(corner);
    }
    return deduction;
}

} // namespace gridwright::games

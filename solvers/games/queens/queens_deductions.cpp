#include "games/hint_order.h"
#include "games/queens/queens_game.h"
#include "games/queens/queens_position.h"

namespace gridwright::games {

namespace {

void addSeatSights(Grounds& grounds, const std::vector<Square>& seats, Square target) {
    for (const Square seat : seats)
        if (seat != target)
            grounds.sights.push_back({seat, target});
}

Deduction seatDeduction(const QueensPosition& position, const QueensPosition::Forced& forced,
                        BoardSize size) {
    Deduction deduction{forced.target ? QueensPosition::onlySeatRule
                                      : QueensPosition::lastQueenRule,
                        Level::Easy, Region{forced.square}};
    deduction.why.squares =
        forced.target ? std::vector{*forced.target} : position.uncovered().squares();
    for (const Square target : deduction.why.squares)
        addSeatSights(deduction.why, {forced.square}, target);
    if (forced.target == forced.square) // To ring the square would be to give the seat away.
        deduction.where.lines = {{{forced.square.row, 0}, {forced.square.row, size.columns - 1}}};
    else
        deduction.where.squares = deduction.why.squares;
    return deduction;
}

Deduction apartDeduction(const QueensPosition& position, const QueensPosition::Crossing& crossing) {
    Deduction deduction{crossing.level == Level::Hard ? QueensPosition::manyApartRule
                                                      : QueensPosition::farApartRule,
                        crossing.level,
                        {},
                        crossing.ruledOut};
    deduction.where.squares = deduction.why.squares = crossing.apart;
    for (const Square target : crossing.apart)
        addSeatSights(deduction.why, position.seatsSeeing(target).squares(), target);
    return deduction;
}

} // namespace

std::optional<Deduction> QueensGame::nextDeduction(const QueensState& state, int par,
                                                   const Deadline& deadline) {
    const QueensPosition position(state, par);
    if (const std::vector<QueensPosition::Forced> forced = position.forced(); !forced.empty()) {
        const auto seesOnlyItself = [](const auto& step) { return step.target == step.square; };
        return seatDeduction(position, std::ranges::min(forced, {}, seesOnlyItself),
                             state.puzzle.size);
    }
    if (const auto crossing = mostUsefulCrossing(position, deadline))
        return apartDeduction(position, *crossing);
    return std::nullopt;
}

} // namespace gridwright::games

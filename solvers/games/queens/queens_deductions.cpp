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

Grounds withTheirSeats(const QueensPosition& position, const std::vector<Square>& targets) {
    Grounds grounds{.squares = targets};
    for (const Square target : targets)
        addSeatSights(grounds, position.seatsSeeing(target).squares(), target);
    return grounds;
}

Deduction apartDeduction(const QueensPosition& position, const QueensPosition::Crossing& crossing) {
    return {crossing.level == Level::Hard ? QueensPosition::manyApartRule
                                          : QueensPosition::farApartRule,
            crossing.level,
            {},
            crossing.ruledOut,
            {.squares = crossing.apart},
            withTheirSeats(position, crossing.apart)};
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

std::optional<Deduction> QueensGame::findImpasse(const QueensState& state, int par) {
    if (const auto pairs = attackingPairs(state.puzzle, queensOf(state)); !pairs.empty())
        return Deduction{QueensPosition::clashImpasse,
                         Level::Easy,
                         {},
                         {},
                         {},
                         {.squares = {pairs.front().first, pairs.front().second}}};
    const QueensPosition position(state, par);
    const std::vector<Square> uncovered = position.uncovered().squares();
    if (uncovered.empty())
        return std::nullopt;
    SquareSet seeingAll = position.seatsSeeing(uncovered.front());
    for (const Square square : uncovered) {
        if (position.seatsSeeing(square).empty() || position.queensLeft() == 0)
            return Deduction{.why = {.squares = {square}}};
        seeingAll &= position.sight(square);
    }
    if (const std::vector<Square> apart = position.tooManyApart(); !apart.empty())
        return Deduction{.why = withTheirSeats(position, apart)};
    if (position.queensLeft() == 1 && seeingAll.empty())
        return Deduction{.rule = QueensPosition::lastQueenRule, .why = {.squares = uncovered}};
    return std::nullopt;
}

std::vector<Deduction> QueensGame::deductionsAt(const QueensState& state, int par) {
    const QueensPosition position(state, par);
    std::vector<Deduction> found;
    for (const QueensPosition::Forced& forced : position.forced())
        found.push_back(seatDeduction(position, forced, state.puzzle.size));
    if (found.empty())
        for (const QueensPosition::Crossing& crossing : position.crossings(Level::Medium))
            found.push_back(apartDeduction(position, crossing));
    return found;
}

} // namespace gridwright::games

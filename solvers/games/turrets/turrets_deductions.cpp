#include "games/deduction.h"
#include "games/hint_order.h"
#include "games/turrets/turrets_game.h"
#include "games/turrets/turrets_position.h"

namespace gridwright::games {

namespace {

/// Draws a beam to each target from the first of the turrets that attacks it.
void addBeams(Grounds& grounds, const std::vector<Square>& turrets,
              const std::vector<Square>& targets) {
    for (const Square target : targets) {
        const auto attacker =
            std::ranges::find_if(turrets, [target](Square turret) { return sees(turret, target); });
        if (attacker != turrets.end() && *attacker != target)
            grounds.sights.push_back({*attacker, target});
    }
}

/// The line, with a beam to each of its squares that a turret attacks.
Grounds besieged(const TurretsState& state, Ray line) {
    Grounds grounds{.lines = {line}};
    std::vector<Square> unblocked = squaresAlong(line);
    std::erase_if(unblocked, [&](Square square) { return state.panel().isBlocked(square); });
    addBeams(grounds, positionOf(state).turrets(), unblocked);
    return grounds;
}

Deduction lastSquareDeduction(const TurretsState& state, TurretsPosition::Forced forced) {
    Deduction deduction{TurretsPosition::lastSquareRule, Level::Easy, Region{forced.square}};
    deduction.where.lines = {forced.line};
    deduction.why = besieged(state, forced.line);
    deduction.why.squares = {forced.square};
    return deduction;
}

Deduction wipeOutDeduction(const TurretsPosition& position,
                           const TurretsPosition::Crossing& crossing) {
    Deduction deduction{TurretsPosition::wipeOutRule, crossing.level, {}, crossing.ruledOut};
    deduction.where.lines = deduction.why.lines = {crossing.emptied};
    deduction.where.squares = deduction.why.squares = position.freeSquares(crossing.emptied);
    for (const Square attacker : crossing.ruledOut)
        addBeams(deduction.why, {attacker}, deduction.why.squares);
    return deduction;
}

Deduction deadEndDeduction(const TurretsPosition& position,
                           const TurretsPosition::Crossing& crossing) {
    Deduction deduction{TurretsPosition::deadEndRule, crossing.level, {}, crossing.ruledOut};
    const Square tried = crossing.ruledOut.front();
    const Ray row = position.rowOf(tried);
    const Ray column = position.columnOf(tried);
    const Ray tightest =
        position.freeSquares(column).size() < position.freeSquares(row).size() ? column : row;
    deduction.where.lines = {tightest};
    deduction.where.squares = position.freeSquares(tightest);

    Grounds& why = deduction.why;
    std::vector<Square> supposed{tried};
    for (const TurretsPosition::Forced& forced : crossing.forces) {
        why.lines.push_back(forced.line);
        addBeams(why, supposed, position.freeSquares(forced.line));
        supposed.push_back(forced.square);
    }
    why.lines.push_back(crossing.emptied);
    why.squares = position.freeSquares(crossing.emptied);
    addBeams(why, supposed, why.squares);
    why.supposed = regionsOf(supposed);
    return deduction;
}

} // namespace

std::optional<Deduction> TurretsGame::nextDeduction(const TurretsState& state, int /*par*/,
                                                    const Deadline& deadline) {
    const TurretsPosition position(state);
    if (const std::vector<TurretsPosition::Forced> forced = position.forced(); !forced.empty())
        return lastSquareDeduction(state, forced.front());
    const std::optional<TurretsPosition::Crossing> crossing =
        mostUsefulCrossing(position, deadline);
    if (!crossing)
        return std::nullopt;
    return crossing->level == Level::Hard ? deadEndDeduction(position, *crossing)
                                          : wipeOutDeduction(position, *crossing);
}

std::optional<Deduction> TurretsGame::findImpasse(const TurretsState& state, int /*par*/) {
    if (const auto clashes = turrets::clashes(positionOf(state)); !clashes.empty()) {
        const auto [upper, lower] = clashes.front();
        return Deduction{.why = {.squares = {upper, lower}}};
    }
    const std::optional<Ray> line = TurretsPosition(state).emptyLine();
    return line ? std::optional(Deduction{.why = besieged(state, *line)}) : std::nullopt;
}

std::vector<Deduction> TurretsGame::deductionsAt(const TurretsState& state, int /*par*/) {
    const TurretsPosition position(state);
    std::vector<Deduction> found;
    for (const TurretsPosition::Forced& forced : position.forced())
        found.push_back(lastSquareDeduction(state, forced));
    if (found.empty())
        for (const TurretsPosition::Crossing& crossing : position.crossings(Level::Medium))
            found.push_back(wipeOutDeduction(position, crossing));
    return found;
}

} // namespace gridwright::games

// Every rule rests on one fact: each row and each column gets exactly one turret. So a line with
// one free square has its turret there, and no turret stands where it would leave a line with none.

#include "games/turrets/turrets_position.h"

#include <cstdlib>

namespace gridwright::games {

namespace {

/// The hard rule follows no more forced turrets than a person can keep in mind.
constexpr int longestDeadEnd = 2;
/// A turret attacks no more squares than this of a line that it is not on.
constexpr std::size_t mostAttackedInLine = 3;

/// Takes out the places that a turret at `place` attacks in a parallel line, `distance` away.
inline void removeAttacked(std::bitset<turrets::maxSide>& places, int place, int distance) {
    if (distance == 0)
        places.reset();
    for (const int each : {place - distance, place, place + distance})
        if (each >= 0 && each < turrets::maxSide)
            places[each] = false;
}

} // namespace

TurretsPosition::TurretsPosition(const turrets::Panel& panel)
    : side_(panel.side()), free_(2 * side_, ~Mask() >> (turrets::maxSide - side_)) {
    ruleOut(panel.blocked());
    for (const Square turret : panel.turrets())
        place(turret);
}

TurretsPosition::TurretsPosition(const TurretsState& state) : TurretsPosition(state.panel()) {
    ruleOut(state.marks);
    for (const Square turret : state.played)
        place(turret);
}

void TurretsPosition::place(Square turret) {
    for (int index = 0; index < side_; ++index) {
        removeAttacked(free_[index], turret.column, index - turret.row);
        removeAttacked(free_[side_ + index], turret.row, index - turret.column);
    }
    filled_.set(turret.row).set(side_ + turret.column);
}

void TurretsPosition::ruleOut(const std::vector<Square>& squares) {
    for (const Square square : squares) {
        free_[square.row].reset(square.column);
        free_[side_ + square.column].reset(square.row);
    }
}

std::vector<Square> TurretsPosition::freeSquares(Ray line) const {
    const int number = line.from.row == line.to.row ? line.from.row : side_ + line.from.column;
    return squaresOf(number, free_[number]);
}

std::vector<TurretsPosition::Forced> TurretsPosition::forced() const {
    std::vector<Forced> found;
    for (int line = 0; line < 2 * side_; ++line)
        if (!filled_[line] && free_[line].count() == 1)
            found.push_back({squaresOf(line, free_[line]).front(), rayOf(line)});
    return found;
}

std::vector<TurretsPosition::Crossing> TurretsPosition::crossings(Level level) const {
    return level == Level::Hard ? deadEnds() : wipeOuts();
}

Ray TurretsPosition::rayOf(int line) const {
    return line < side_ ? Ray{{line, 0}, {line, side_ - 1}}
                        : Ray{{0, line - side_}, {side_ - 1, line - side_}};
}

std::vector<Square> TurretsPosition::squaresOf(int line, Mask places) const {
    std::vector<Square> squares;
    for (int place = 0; place < side_ && places.any(); ++place)
        if (places[place])
            squares.push_back(line < side_ ? Square{line, place} : Square{place, line - side_});
    return squares;
}

std::optional<Ray> TurretsPosition::emptyLine() const {
    for (int line = 0; line < 2 * side_; ++line)
        if (free_[line].none() && !filled_[line])
            return rayOf(line);
    return std::nullopt;
}

std::vector<TurretsPosition::Crossing> TurretsPosition::wipeOuts() const {
    std::vector<Crossing> found;
    for (int line = 0; line < 2 * side_; ++line) {
        const std::vector<Square> targets = squaresOf(line, free_[line]);
        if (targets.empty() || targets.size() > mostAttackedInLine)
            continue;
        Crossing crossing{Level::Medium, {}, rayOf(line)};
        for (int row = 0; row < side_; ++row) {
            Mask attackers = row == line ? Mask() : free_[row];
            if (line >= side_)
                attackers.reset(line - side_);
            for (const Square target : targets) {
                Mask safe = attackers;
                removeAttacked(safe, target.column, row - target.row);
                attackers ^= safe;
            }
            for (const Square attacker : squaresOf(row, attackers))
                crossing.ruledOut.push_back(attacker);
        }
        if (!crossing.ruledOut.empty())
            found.push_back(std::move(crossing));
    }
    return found;
}

std::vector<TurretsPosition::Crossing> TurretsPosition::deadEnds() const {
    std::vector<Crossing> found;
    for (int row = 0; row < side_; ++row) {
        for (const Square square : squaresOf(row, free_[row])) {
            TurretsPosition supposed = *this;
            supposed.place(square);
            if (supposed.emptyLine())
                continue; // That is the medium rule.
            Crossing crossing{Level::Hard, {square}, {}};
            for (int steps = 1; steps <= longestDeadEnd; ++steps) {
                if (supposed.reachesDeadEnd(steps, crossing)) {
                    found.push_back(std::move(crossing));
                    break;
                }
            }
        }
    }
    return found;
}

/// Whether so many forced turrets empty a line. If so, `crossing` is told of them and of the line.
bool TurretsPosition::reachesDeadEnd(int steps, Crossing& crossing) const {
    if (steps == 0) {
        const std::optional<Ray> line = emptyLine();
        crossing.emptied = line.value_or(Ray{});
        return line.has_value();
    }
    for (const Forced& step : forced()) {
        TurretsPosition next = *this;
        next.place(step.square);
        crossing.forces.push_back(step);
        if (next.reachesDeadEnd(steps - 1, crossing))
            return true;
        crossing.forces.pop_back();
    }
    return false;
}

} // namespace gridwright::games

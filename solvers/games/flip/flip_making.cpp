#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"

#include <set>

namespace gridwright::games {

namespace {

/// Some move of any answer has a corner on the chosen dot. If that move is one of these, the rest
/// is a smaller question of the same kind, and is asked first.
Probe rivalOfMoves(const std::vector<flip::Move>& moves, int side, const Deadline& deadline) {
    const auto par = static_cast<int>(moves.size());
    if (par < 2)
        return {Probe::Reach::No};
    const flip::Picture picture = withMoves(flip::Picture(side), moves);
    const FlipPosition position(picture, {}, par);
    const auto isOwn = [&](flip::Move move) { return contains(moves, move); };
    const Square dot = std::ranges::min(position.dots(), {}, [&](Square each) {
        const std::vector<flip::Move> all = position.movesAt(each, position.dotsNeeded());
        return std::pair(std::ranges::count_if(all, isOwn), all.size());
    });
    std::vector<flip::Move> choices = position.movesAt(dot, position.dotsNeeded());
    std::stable_partition(choices.begin(), choices.end(), isOwn);
    for (const flip::Move move : choices) {
        std::vector<flip::Move> rest = moves;
        Probe found = std::erase(rest, move) > 0
                          ? rivalOfMoves(rest, side, deadline)
                          : FlipGame::probe({picture, {move}}, {.best = par}, deadline);
        found.rest.push_back(regionOf(move));
        if (found.reach != Probe::Reach::No)
            return found;
    }
    return {Probe::Reach::No};
}

} // namespace

bool FlipGame::rulesFinish(const FlipState& state, int par, Level hardest,
                           const Deadline& deadline) {
    FlipPosition position(state.toMake(), state.played, par);
    if (hardest == Level::Easy && position.dotsNeeded() != 4)
        return false;
    while (position.movesLeft() > 0 && !deadline.hasPassed()) {
        std::optional<FlipPosition::Forced> forced = position.onlyMove();
        if (!forced && hardest == Level::Hard)
            forced = position.onlySafeMove(deadline);
        if (!forced)
            return false;
        position = position.after(forced->move);
    }
    return position.movesLeft() == 0 && position.dotCount() == 0;
}

Probe FlipGame::rivalOf(const FlipState& state, const Par& /*par*/, const Answer& solution,
                        const Deadline& deadline) {
    const int side = state.picture.side();
    std::vector<flip::Move> traded = stepsAs<flip::Move>(solution);
    Probe rival = rivalOfMoves(traded, side, deadline);
    // The fewer moves that differ, the easier they are to see.
    const Deadline brief = deadline.within(std::chrono::seconds(1));
    Answer shared;
    for (const Region step : solution) {
        if (rival.reach != Probe::Reach::Yes || brief.hasPassed())
            break;
        std::vector<flip::Move> fewer = traded;
        std::erase(fewer, flip::Move{step.corner, step.side});
        if (const Probe closer = rivalOfMoves(fewer, side, brief);
            closer.reach == Probe::Reach::Yes) {
            std::tie(rival, traded) = std::tie(closer, fewer);
            shared.push_back(step);
        }
    }
    rival.rest.insert(rival.rest.end(), shared.begin(), shared.end());
    return rival;
}

// The squares that have most corners on dots.
std::vector<Region> FlipGame::obviousSteps(const FlipState& state) {
    const FlipPosition position(state.toMake(), state.played, 0);
    std::set<Region> best;
    for (int dots = 4; dots > 0 && best.empty(); --dots)
        for (const Square dot : position.dots())
            for (const flip::Move move : position.movesAt(dot, dots))
                best.insert(regionOf(move));
    return {best.begin(), best.end()};
}

std::optional<Draft<FlipState>> FlipGame::draft(const FlipState& state, SeededRandom& /*random*/,
                                                const Deadline& deadline) {
    const std::vector<flip::Move> moves = flip::solve(state.picture, deadline.control()).moves;
    return Draft<FlipState>{{state.picture, moves}, static_cast<int>(moves.size())};
}

FlipState FlipGame::withWorkGiven(FlipState state) {
    std::ranges::sort(state.played);
    return {{state.picture, state.played}};
}

} // namespace gridwright::games

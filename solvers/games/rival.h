#pragma once

#include "games/game.h"

namespace gridwright::games {

/// For a game whose marks bar a step. Another solution must lack some step of this one, and the
/// one sought first shares most with it.
template <typename Game, typename State>
Probe rivalByCrossing(const State& start, const Par& par, const Answer& solution,
                      const Deadline& deadline) {
    for (auto lacking = solution.rbegin(); lacking != solution.rend(); ++lacking) {
        Answer shared(std::next(lacking), solution.rend());
        State state = Game::withMark(start, *lacking);
        for (const Region step : shared)
            state = Game::withStep(std::move(state), step);
        Probe found = Game::probe(state, par, deadline);
        found.rest.insert(found.rest.end(), shared.begin(), shared.end());
        if (found.reach != Probe::Reach::No)
            return found;
    }
    return {Probe::Reach::No};
}

} // namespace gridwright::games

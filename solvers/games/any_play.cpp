#include "games/any_play.h"

#include "each_play.h"
#include "each_wording.h"

namespace gridwright::games::any {

namespace {

template <typename Steps>
bool eraseRegion(Steps& steps, Region region) {
    return std::erase_if(steps, [region](auto step) { return regionOf(step) == region; }) > 0;
}

} // namespace

AnyPuzzle puzzleOf(const AnyState& state) {
    return std::visit([](const auto& own) -> AnyPuzzle { return games::puzzleOf(own); }, state);
}

AnyState stateOf(const AnyPuzzle& puzzle) {
    return withGame(Kind{puzzle.index()}, [&]<typename Game>(Game) -> AnyState {
        return typename Game::State{{std::get<typename Game::Puzzle>(puzzle)}};
    });
}

bool sameWork(const AnyState& a, const AnyState& b) {
    return std::visit(
        [&]<typename State>(const State& own) {
            const auto* other = std::get_if<State>(&b);
            return other && games::sameWork(own, *other);
        },
        a);
}

AnyState firstView(const AnyState& state) {
    return std::visit([](const auto& own) -> AnyState { return games::firstView(own); }, state);
}

bool hasStep(const AnyState& state, Region step) {
    return std::visit([step](const auto& own) { return contains(regionsOf(own.played), step); },
                      state);
}

AnyState toggleStep(const AnyState& state, Region step) {
    return std::visit(
        [step](auto own) -> AnyState {
            return eraseRegion(own.played, step) ? own : withStep(own, step);
        },
        state);
}

AnyState moveStep(const AnyState& state, Square from, Square to) {
    return std::visit(
        [&](auto own) -> AnyState {
            if (!eraseRegion(own.played, {from}))
                return state;
            const auto moved = withStep(own, {to});
            return moved == own ? state : moved;
        },
        state);
}

AnyState toggleMarks(const AnyState& state, const std::vector<Region>& marks) {
    return std::visit(
        [&](auto own) -> AnyState {
            const bool rubsOut = eraseRegion(own.marks, marks.front());
            for (const Region mark : marks) {
                if (rubsOut)
                    eraseRegion(own.marks, mark);
                else
                    own = withMark(std::move(own), mark);
            }
            return own;
        },
        state);
}

AnyState restarted(const AnyState& state) {
    return std::visit(
        [](auto own) -> AnyState {
            own.played.clear();
            own.marks.clear();
            return own;
        },
        state);
}

Par findPar(const AnyPuzzle& puzzle, const Deadline& deadline) {
    return std::visit([&](const auto& own) { return games::findPar(own, deadline); }, puzzle);
}

Phase phaseOf(const AnyState& state, const std::optional<Par>& par) {
    return std::visit([&](const auto& own) { return games::phaseOf(own, par); }, state);
}

Verdict describePuzzle(const AnyPuzzle& puzzle, Labels labels) {
    return std::visit([&](const auto& own) { return games::describePuzzle(own, labels); }, puzzle);
}

Verdict describePlay(const AnyState& state, const std::optional<Par>& par, Labels labels) {
    return std::visit([&](const auto& own) { return games::describePlay(own, par, labels); },
                      state);
}

} // namespace gridwright::games::any

#include "games/any_game.h"

namespace gridwright::games::any {

namespace {

template <typename Steps>
bool eraseRegion(Steps& steps, Region region) {
    return std::erase_if(steps, [region](auto step) { return regionOf(step) == region; }) > 0;
}

} // namespace

AnyPuzzle puzzleOf(const AnyState& state) {
    return withGame(state, []<typename Game>(Game, const auto& own) -> AnyPuzzle {
        return Game::puzzleOf(own);
    });
}

AnyState stateOf(const AnyPuzzle& puzzle) {
    return withGame(puzzle, []<typename Game>(Game, const auto& own) -> AnyState {
        return typename Game::State{{own}};
    });
}

bool sameWork(const AnyState& a, const AnyState& b) {
    return withGame(a, [&]<typename Game>(Game, const auto& own) {
        const auto* other = std::get_if<typename Game::State>(&b);
        if constexpr (HasManyPuzzles<Game>)
            return other && Game::sameWork(own, *other);
        else
            return other && own == *other;
    });
}

AnyState firstView(const AnyState& state) {
    return withGame(state, []<typename Game>(Game, const auto& own) -> AnyState {
        if constexpr (HasManyPuzzles<Game>)
            return Game::firstView(own);
        else
            return own;
    });
}

bool hasStep(const AnyState& state, Region step) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        return contains(regionsOf(own.played), step);
    });
}

AnyState toggleStep(const AnyState& state, Region step) {
    return withGame(state, [&]<typename Game>(Game, auto own) -> AnyState {
        return eraseRegion(own.played, step) ? own : Game::withStep(own, step);
    });
}

AnyState moveStep(const AnyState& state, Square from, Square to) {
    return withGame(state, [&]<typename Game>(Game, auto own) -> AnyState {
        if (!eraseRegion(own.played, {from}))
            return state;
        const auto moved = Game::withStep(own, {to});
        return moved == own ? state : moved;
    });
}

AnyState toggleMarks(const AnyState& state, const std::vector<Region>& marks) {
    return withGame(state, [&]<typename Game>(Game, auto own) -> AnyState {
        const bool rubsOut = eraseRegion(own.marks, marks.front());
        for (const Region mark : marks) {
            if (rubsOut)
                eraseRegion(own.marks, mark);
            else
                own = Game::withMark(std::move(own), mark);
        }
        return own;
    });
}

AnyState restarted(const AnyState& state) {
    return withGame(state, []<typename Game>(Game, auto own) -> AnyState {
        own.played.clear();
        own.marks.clear();
        return own;
    });
}

Work workOf(const AnyState& state) {
    return std::visit([](const auto& own) { return games::workOf(own); }, state);
}

AnyState withWork(const AnyState& state, const Work& work) {
    return withGame(restarted(state), [&]<typename Game>(Game, auto own) -> AnyState {
        for (const Region step : work.played)
            own = Game::withStep(std::move(own), step);
        for (const Region mark : work.marks)
            own = Game::withMark(std::move(own), mark);
        return own;
    });
}

Par findPar(const AnyPuzzle& puzzle, const Deadline& deadline) {
    return withGame(
        puzzle, [&]<typename Game>(Game, const auto& own) { return Game::findPar(own, deadline); });
}

Phase phaseOf(const AnyState& state, const std::optional<Par>& par) {
    return withGame(state,
                    [&]<typename Game>(Game, const auto& own) { return Game::phaseOf(own, par); });
}

void search(const AnyPuzzle& puzzle, const Search& search) {
    withGame(puzzle, [&]<typename Game>(Game, const auto& own) { Game::search(own, search); });
}

Result inherited(const AnyPuzzle& puzzle, const std::function<Result(const AnyPuzzle&)>& known) {
    Result all;
    withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasLooserPuzzles<Game>) {
            for (const auto& looser : Game::loosened(own)) {
                const Result result = known(looser);
                all = merged(
                    all,
                    {{}, Game::narrowed(result.proved, own), Game::narrowed(result.claimed, own)});
            }
        }
    });
    return all;
}

Verdict describePuzzle(const AnyPuzzle& puzzle, Labels labels) {
    return withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        return Game::describePuzzle(own, labels);
    });
}

Verdict describePlay(const AnyState& state, const std::optional<Par>& par, Labels labels) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        return Game::describePlay(own, par, labels);
    });
}

Verdict describeResult(const AnyPuzzle& puzzle, const Result& result, Labels labels) {
    return withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        return Game::describeResult(own, result, labels);
    });
}

QString describeStep(const AnyPuzzle& puzzle, Region step, Labels labels) {
    return withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        return Game::describeStep(own, step, labels);
    });
}

std::optional<QString> shortfallOf(const AnyPuzzle& puzzle, const Result& result) {
    return withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        return Game::shortfallOf(own, result);
    });
}

std::optional<proofs::Claim> claimOf(const AnyPuzzle& puzzle, const Result& result) {
    return withGame(puzzle, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasProofs<Game>)
            return Game::claimOf(own, result);
        else
            return std::optional<proofs::Claim>();
    });
}

proofs::Problem problemOf(const AnyState& state, std::optional<int> needed) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasProofs<Game>)
            return Game::problemOf(own, needed);
        else
            return proofs::Problem{{{Game::key.data(), {}}}};
    });
}

std::optional<AnyState> stateOf(const proofs::Claim& claim) {
    std::optional<AnyState> state;
    Games::forEach([&]<typename Game>(Game) {
        if constexpr (HasProofs<Game>)
            if (Game::key == QString::fromStdString(claim.givens.key))
                state = Game::stateOf(claim);
    });
    return state;
}

std::unique_ptr<proofs::Wording> describeProof(const proofs::Walkthrough& proof,
                                               const AnyState& state, Labels labels) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasProofs<Game>)
            return Game::describeProof(proof, own, labels);
        else
            return std::unique_ptr<proofs::Wording>();
    });
}

} // namespace gridwright::games::any

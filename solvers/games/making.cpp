// The rules hold for every solution in par or fewer, so a puzzle that they finish has only one. To
// make a puzzle fair, start with so many clues that they finish it, and take clues away.

#include "games/making.h"

#include "games/any_game.h"

namespace gridwright::games {

namespace {

using namespace std::chrono_literals;
using Solutions = Grade::Solutions;

template <typename Game, typename State>
std::optional<Level> levelOf(const State& state, int par, const Deadline& deadline) {
    for (const Level level : allLevels)
        if (Game::rulesFinish(state, par, level, deadline))
            return level;
    return std::nullopt;
}

template <typename Game, typename State>
Grade graded(const State& state, const Deadline& deadline) {
    const Par par = Game::findPar(Game::puzzleOf(state), deadline);
    if (par.outcome != Outcome::Proved)
        return {par.outcome == Outcome::Impossible ? Solutions::None : Solutions::Unknown};
    if (Game::phaseOf(state, par) == Phase::Unplayable)
        return {Solutions::Given};
    const std::optional<Level> level = levelOf<Game>(state, par.lowerBound, deadline);
    const Probe first = Game::probe(state, par, deadline);
    if (first.reach != Probe::Reach::Yes || deadline.hasPassed())
        return {};
    Grade grade{Solutions::One, level, static_cast<int>(first.rest.size())};
    const Probe second =
        level ? Probe{Probe::Reach::No} : Game::rivalOf(state, par, first.rest, deadline);
    if (second.reach == Probe::Reach::Unknown)
        return {};
    if (second.reach == Probe::Reach::Yes) {
        grade.solutions = Solutions::Several;
        auto& [own, other] = grade.differences = {first.rest, second.rest};
        std::erase_if(own, [&](Region step) { return contains(second.rest, step); });
        std::erase_if(other, [&](Region step) { return contains(first.rest, step); });
    }
    return grade;
}

/// Leaves out each clue that the rules can do without, from the last. It tries longer runs while
/// that goes well.
template <typename Game, typename State, typename Clues>
void prune(Draft<State>& draft, Clues State::*list, Level level, const Deadline& deadline) {
    Clues& clues = draft.state.*list;
    std::ptrdiff_t run = 1;
    for (auto end = std::ssize(clues); end > 0 && !deadline.hasPassed();) {
        run = std::min(run, end);
        const Clues before = clues;
        clues.erase(clues.begin() + end - run, clues.begin() + end);
        const bool isFair = Game::rulesFinish(draft.state, draft.par, level, deadline);
        if (!isFair)
            clues = before;
        end -= isFair || run == 1 ? run : 0;
        run = isFair ? 2 * run : std::max<std::ptrdiff_t>(1, run / 2);
    }
}

/// Puts a few clues back, and prunes the others first. A change that does no harm is kept.
template <typename Game, typename State>
std::optional<State> fairState(const State& state, Level level, SeededRandom& random,
                               const Deadline& deadline) {
    constexpr int patience = 30;
    constexpr std::size_t mostPutBack = 12;
    const Deadline soon = deadline.within(1s);
    const auto costOf = [&](const Draft<State>& draft) {
        const bool isEasier =
            level != Level::Easy &&
            Game::rulesFinish(draft.state, draft.par, oneLevelDown(level), deadline);
        return std::pair(isEasier, draft.state.played.size() + draft.state.marks.size());
    };
    std::optional<Draft<State>> best;
    do {
        // A large puzzle may need longer for its first solution.
        std::optional<Draft<State>> whole = Game::draft(state, random, deadline.within(0.3s));
        if (!whole && !best)
            whole = Game::draft(state, random, deadline.share(0.5));
        if (!whole || !Game::rulesFinish(whole->state, whole->par, level, deadline))
            break;
        Draft<State> draft = *whole;
        if (!best) // The easy rules are quickest, which counts on a large board.
            prune<Game>(draft, Game::clues, Level::Easy, deadline);
        prune<Game>(draft, Game::clues, level, best ? soon : deadline);
        for (int idle = 0; idle < patience && !soon.hasPassed(); ++idle) {
            Draft<State> next = draft;
            auto& clues = next.state.*Game::clues;
            auto unused = whole->state.*Game::clues;
            std::erase_if(unused, [&](auto clue) { return contains(clues, clue); });
            random.shuffle(clues);
            for (auto left = 1 + random.below(mostPutBack); left > 0 && !unused.empty(); --left)
                clues.insert(clues.begin(), random.draw(unused));
            if (!Game::rulesFinish(next.state, next.par, level, soon))
                continue;
            prune<Game>(next, Game::clues, level, soon);
            if (const auto order = costOf(next) <=> costOf(draft); order <= 0) {
                draft = next;
                idle = order < 0 ? 0 : idle;
            }
        }
        if (!best || costOf(draft) < costOf(*best))
            best = draft;
    } while (!soon.hasPassed());
    if (!best)
        return std::nullopt;
    prune<Game>(*best, &State::played, level, deadline.within(0.2s));
    return Game::withWorkGiven(best->state);
}

} // namespace

bool hasGrades(Kind which) {
    return withGame(which, []<typename Game>(Game) { return HasGrades<Game>; });
}

Grade gradeOf(const AnyPuzzle& puzzle, const Deadline& deadline) {
    return withGame(any::stateOf(puzzle), [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasGrades<Game>)
            return graded<Game>(own, deadline);
        else
            return Grade();
    });
}

std::optional<AnyState> madeFair(const AnyState& state, Level level, std::uint64_t seed,
                                 const Deadline& deadline) {
    SeededRandom random(seed);
    return withGame(state, [&]<typename Game>(Game, const auto& own) -> std::optional<AnyState> {
        if constexpr (HasGrades<Game>)
            return fairState<Game>(own, level, random, deadline);
        else
            return std::nullopt;
    });
}

Verdict Grade::verdict() const {
    switch (solutions) {
    case Solutions::Unknown:
        return {tr("Too large to grade"),
                tr("The search did not end in time. You can still make it fair.")};
    case Solutions::Given:
        return {tr("Nothing to play"), tr("No step is left for a player.")};
    case Solutions::None:
        return {tr("No solution"), tr("The search ruled out every way. Take something away."),
                Verdict::Tone::Bad};
    case Solutions::Several:
        return {tr("Several solutions"), tr("No rule can choose between them. Here are two, with "
                                            "only the steps in which they differ.")};
    case Solutions::One:
        break;
    }
    if (!level)
        return {tr("One solution, beyond the rules"), tr("A player would have to guess.")};
    //: %1 is a level, such as Easy.
    return {tr("One solution · %1").arg(nameOf(*level)),
            tr("The rules reach it in %n step(s), with no guess.", nullptr, steps),
            Verdict::Tone::Good};
}

} // namespace gridwright::games

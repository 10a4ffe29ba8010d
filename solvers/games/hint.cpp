#include "games/hint.h"

#include <deque>
#include <numeric>

namespace gridwright::games {

namespace {

template <typename Game, typename State>
Grounds rowOf(const State& state, Region region) {
    const int lastColumn = Game::notationOf(Game::puzzleOf(state), Labels::Own).size.columns - 1;
    return {.lines = {{{region.corner.row, 0}, {region.corner.row, lastColumn}}}};
}

template <typename Game, typename State>
State withDeduction(State state, const Deduction& deduction) {
    for (const Square square : deduction.ruledOut)
        state = Game::withMark(std::move(state), {square});
    return deduction.step ? Game::withStep(std::move(state), *deduction.step) : state;
}

/// Tries the shortest chains first, and none longer than a person will follow.
template <typename Game, typename State>
std::optional<Refutation> refute(const State& start, int par, const Deadline& deadline) {
    constexpr std::size_t longestChain = 4;
    constexpr std::size_t mostChains = 5000;
    const auto follow = [&](const std::vector<Deduction>& chain) {
        return std::accumulate(chain.begin(), chain.end(), start, withDeduction<Game, State>);
    };
    std::deque<std::vector<Deduction>> chains(1);
    for (std::size_t next = 0; next < chains.size() && !deadline.hasPassed(); ++next) {
        std::vector<Deduction>& chain = chains[next];
        const State state = follow(chain);
        if (const std::optional<Deduction> impasse = Game::findImpasse(state, par)) {
            chain.push_back(*impasse);
            return Refutation{workOf(start), chain};
        }
        if (chain.size() < longestChain && chains.size() < mostChains)
            for (const Deduction& deduction : Game::deductionsAt(state, par))
                chains.emplace_back(chain).push_back(deduction);
    }
    return std::nullopt;
}

/// Finds the first of the steps or marks that put par out of reach, given that all of them do and
/// that it is in reach with none. Once out of reach it stays so, and bisection finds the place.
template <typename Game, typename State, typename List>
Hint blame(const State& state, List State::*list, Hint::Kind kind, const Par& par,
           const Deadline& deadline) {
    std::size_t good = 0;
    std::size_t bad = (state.*list).size();
    if (bad == 0)
        return {Hint::Kind::NoSolution};
    // Par may have been sought for too short a time to show that the puzzle can be done at all.
    for (bool startIsSound = par.outcome == Outcome::Proved || kind == Hint::Kind::WrongMark;
         bad - good > 1 || !startIsSound; startIsSound = true) {
        const std::size_t middle = startIsSound ? (good + bad) / 2 : 0;
        State earlier = state;
        (earlier.*list).resize(middle);
        const Probe::Reach reach = Game::probe(earlier, par, deadline).reach;
        if (reach == Probe::Reach::Unknown)
            return {Hint::Kind::Lost};
        if (reach == Probe::Reach::No && middle == 0)
            return {Hint::Kind::NoSolution};
        (reach == Probe::Reach::No ? bad : good) = middle;
    }
    const Region culprit = regionOf((state.*list)[bad - 1]);
    return {kind, {.where = rowOf<Game>(state, culprit)}, culprit};
}

template <typename Game, typename State>
Hint findCulprit(const State& state, const Par& par, const Deadline& deadline) {
    State unmarked = state;
    unmarked.marks.clear();
    switch (state.marks.empty() ? Probe::Reach::No : Game::probe(unmarked, par, deadline).reach) {
    case Probe::Reach::No:
        return blame<Game>(unmarked, &State::played, Hint::Kind::WrongStep, par, deadline);
    case Probe::Reach::Yes:
        return blame<Game>(state, &State::marks, Hint::Kind::WrongMark, par, deadline);
    case Probe::Reach::Unknown:
        break;
    }
    return {Hint::Kind::Lost};
}

/// The work up to the culprit. Of the marks on a wrong step's board, those are left out that a
/// solution contradicts, since they may have come of that step.
template <typename Game, typename State>
State upToCulprit(State state, const Hint& hint, const Par& par, const Deadline& deadline) {
    const auto cutAtCulprit = [&](auto& list) {
        list.resize(std::ranges::find(list, hint.culprit,
                                      [](auto step) { return std::optional(regionOf(step)); }) -
                    list.begin() + 1);
    };
    if (hint.kind == Hint::Kind::WrongMark) {
        cutAtCulprit(state.marks);
        return state;
    }
    cutAtCulprit(state.played);
    State sound = state;
    sound.played.pop_back();
    sound.marks.clear();
    const Probe plan = Game::probe(sound, par, deadline);
    std::erase_if(state.marks, [&](auto mark) {
        return plan.reach != Probe::Reach::Yes || contains(plan.rest, regionOf(mark));
    });
    return state;
}

template <typename Game, typename State>
Hint findMistake(const State& state, const Par& par, const Deadline& deadline) {
    Hint hint = findCulprit<Game>(state, par, deadline);
    if constexpr (RefutesMistakes<Game>) {
        const Deadline brief = deadline.within(std::chrono::seconds(1));
        if (hint.culprit && par.outcome == Outcome::Proved)
            hint.refutation =
                refute<Game>(upToCulprit<Game>(state, hint, par, brief), par.lowerBound, brief);
    }
    return hint;
}

template <typename Game, typename State>
Hint nextStep(const State& state, const Par& par, const Probe& plan, const Deadline& deadline) {
    const bool isSound = plan.reach == Probe::Reach::Yes && par.outcome == Outcome::Proved;
    if (plan.rest.empty())
        return {plan.reach == Probe::Reach::Yes ? Hint::Kind::Finished : Hint::Kind::TimedOut};
    if (isSound)
        if (const auto deduction = Game::nextDeduction(state, par.lowerBound, deadline))
            return {Hint::Kind::Deduced, *deduction};
    const Region step = plan.rest.front();
    return {isSound && !deadline.hasPassed() ? Hint::Kind::Searched : Hint::Kind::Unproved,
            {.rule = QLatin1StringView("search"),
             .level = Level::Hard,
             .step = step,
             .where = rowOf<Game>(state, step)}};
}

template <typename Game, typename State>
State following(State state, const Hint& hint) {
    const auto isCulprit = [&](auto step) { return regionOf(step) == hint.culprit; };
    if (hint.kind == Hint::Kind::WrongStep)
        std::erase_if(state.played, isCulprit);
    if (hint.kind == Hint::Kind::WrongMark)
        std::erase_if(state.marks, isCulprit);
    return withDeduction<Game>(std::move(state), hint.deduction);
}

/// A rule holds for every way to finish, so one search serves the whole chain.
template <typename Game, typename State>
std::vector<Reason> reasonsFrom(State state, const Par& par, const Deadline& deadline,
                                std::size_t most) {
    if (par.outcome == Outcome::Impossible)
        return {{state, {Hint::Kind::NoSolution}}};
    Probe plan = Game::probe(state, par, deadline.share(0.6));
    if (plan.reach == Probe::Reach::No)
        return {{state, findMistake<Game>(state, par, deadline)}};
    std::vector<Reason> reasons;
    do {
        const Hint hint = nextStep<Game>(state, par, plan, deadline);
        reasons.push_back({state, hint});
        if (hint.deduction.step)
            std::erase(plan.rest, *hint.deduction.step);
        state = following<Game>(std::move(state), hint);
    } while (!plan.rest.empty() && reasons.size() < most);
    return reasons;
}

} // namespace

Hint findHint(const AnyState& state, const Par& par, const Deadline& deadline) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        return reasonsFrom<Game>(own, par, deadline, 1).front().hint;
    });
}

std::vector<Reason> findReasons(const AnyState& state, const Par& par, const Deadline& deadline) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        return reasonsFrom<Game>(own, par, deadline, maxSteps);
    });
}

AnyState followed(const AnyState& state, const Hint& hint) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) -> AnyState {
        return following<Game>(own, hint);
    });
}

} // namespace gridwright::games

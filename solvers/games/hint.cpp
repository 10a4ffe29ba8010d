#include "games/hint.h"

namespace gridwright::games {

namespace {

template <typename Game, typename State>
Grounds rowOf(const State& state, Region region) {
    const int lastColumn = Game::notationOf(Game::puzzleOf(state), Labels::Own).size.columns - 1;
    return {.lines = {{{region.corner.row, 0}, {region.corner.row, lastColumn}}}};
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
Hint findMistake(const State& state, const Par& par, const Deadline& deadline) {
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
    for (const Square square : hint.deduction.ruledOut)
        state = Game::withMark(std::move(state), {square});
    return hint.deduction.step ? Game::withStep(std::move(state), *hint.deduction.step) : state;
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

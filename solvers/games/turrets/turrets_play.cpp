#include "games/turrets/turrets_game.h"

namespace gridwright::games {

turrets::Panel TurretsGame::puzzleOf(const TurretsState& state) {
    return state.panel();
}

bool TurretsGame::sameWork(const TurretsState& a, const TurretsState& b) {
    return a.panels == b.panels && a.played == b.played && a.marks == b.marks;
}

TurretsState TurretsGame::firstView(TurretsState state) {
    const auto clashing = std::ranges::find_if(
        state.panels, [](const turrets::Panel& panel) { return !turrets::clashes(panel).empty(); });
    state.current =
        clashing == state.panels.end() ? 0 : static_cast<int>(clashing - state.panels.begin());
    return state;
}

turrets::Panel positionOf(const TurretsState& state) {
    return withTurrets(state.panel(), state.played);
}

TurretsState withPanel(const TurretsState& state, const turrets::Panel& panel) {
    TurretsState changed{state.panels, state.current};
    changed.panels[state.current] = panel;
    return changed;
}

TurretsState TurretsGame::withStep(TurretsState state, Region step) {
    const Square turret = step.corner;
    if (state.panel().column(turret.row) || state.panel().isBlocked(turret))
        return state;
    std::erase_if(state.played, [turret](Square other) { return other.row == turret.row; });
    std::erase(state.marks, turret);
    state.played.push_back(turret);
    return state;
}

TurretsState TurretsGame::withMark(TurretsState state, Region mark) {
    const Square square = mark.corner;
    if (state.panel().column(square.row) != square.column && !state.panel().isBlocked(square) &&
        !contains(state.played, square) && !contains(state.marks, square))
        state.marks.push_back(square);
    return state;
}

Phase TurretsGame::phaseOf(const TurretsState& state, const std::optional<Par>& par) {
    if (state.panel().isFull() || !turrets::clashes(state.panel()).empty() ||
        (par && par->outcome == Outcome::Impossible))
        return Phase::Unplayable;
    const turrets::Panel position = positionOf(state);
    if (!turrets::clashes(position).empty())
        return Phase::Clashing;
    return position.isFull() ? Phase::Won : Phase::Playing;
}

Par TurretsGame::findPar(const turrets::Panel& panel, const Deadline& deadline) {
    return {turrets::complete(panel, deadline.control()).outcome, emptyRows(panel),
            emptyRows(panel)};
}

Probe TurretsGame::probe(const TurretsState& state, const Par& /*par*/, const Deadline& deadline) {
    const turrets::Panel position = withWorkGiven(state).panel();
    const turrets::Completion completion = turrets::complete(position, deadline.control());
    if (!completion.panel)
        return {completion.outcome == Outcome::Impossible ? Probe::Reach::No
                                                          : Probe::Reach::Unknown};
    std::vector<Square> rest = completion.panel->turrets();
    std::erase_if(rest, [&](Square turret) { return position.column(turret.row).has_value(); });
    return {Probe::Reach::Yes, regionsOf(rest)};
}

} // namespace gridwright::games

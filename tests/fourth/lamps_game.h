#pragma once

#include "games/game.h"

namespace gridwright::games {

/// A lamp lights its own square and the two beside it. Light a street with the fewest. It has the
/// required parts of the contract and no other, so it is also the least that a new puzzle needs.
struct LampsGame {
    struct Puzzle {
        int length = 1;
        bool operator==(const Puzzle&) const = default;
    };
    struct State {
        Puzzle street;
        std::vector<Square> played{};
        std::vector<Square> marks{};
        bool operator==(const State&) const = default;
    };

    static constexpr QLatin1StringView key{"lamps"};
    static QString name() { return "Lamps"; }

    /// The fewest more lamps: each stands as far right as still lights the first dark square.
    /// Nothing, if the marks leave such a square no place for one.
    static std::optional<std::vector<Square>> rest(const State& state) {
        std::vector<Square> lamps = state.played;
        for (int dark = 0; dark < state.street.length; ++dark) {
            if (std::ranges::any_of(lamps,
                                    [&](Square it) { return std::abs(it.column - dark) <= 1; }))
                continue;
            Square lamp{0, std::min(dark + 1, state.street.length - 1)};
            while (contains(state.marks, lamp))
                --lamp.column;
            if (lamp.column < std::max(0, dark - 1))
                return std::nullopt;
            lamps.push_back(lamp);
        }
        return std::vector(lamps.begin() + std::ssize(state.played), lamps.end());
    }

    static Puzzle puzzleOf(const State& state) { return state.street; }
    static State withStep(State state, Region step) {
        if (!contains(state.played, step.corner) && !contains(state.marks, step.corner))
            state.played.push_back(step.corner);
        return state;
    }
    static State withMark(State state, Region mark) {
        if (!contains(state.played, mark.corner) && !contains(state.marks, mark.corner))
            state.marks.push_back(mark.corner);
        return state;
    }
    static Phase phaseOf(const State& state, const std::optional<Par>& par) {
        return rest(state) == std::vector<Square>()
                   ? finishedPhase(static_cast<int>(state.played.size()), par)
                   : Phase::Playing;
    }
    static Par findPar(Puzzle street, const Deadline& /*deadline*/) {
        const int fewest = (street.length + 2) / 3;
        return {Outcome::Proved, fewest, fewest};
    }
    static Probe probe(const State& state, const Par& par, const Deadline& /*deadline*/) {
        const auto more = rest(state);
        if (!more || std::ssize(state.played) + std::ssize(*more) > par.lowerBound)
            return {Probe::Reach::No};
        return {Probe::Reach::Yes, regionsOf(*more)};
    }
    /// With no light to spare, the next lamp is forced.
    static std::optional<Deduction> nextDeduction(const State& state, int par,
                                                  const Deadline& /*deadline*/) {
        if (3 * par != state.street.length)
            return std::nullopt;
        return Deduction{.rule = QLatin1StringView("no-waste"),
                         .step = Region{rest(state).value().front()}};
    }

    static constexpr QChar idLetter = u'L';
    static constexpr SizeRange sizes{1, 9};
    static constexpr int usualSize = 2;
    static std::optional<State> generate(const PuzzleId& id, const Deadline& /*deadline*/) {
        return State{{3 * id.size}};
    }

    static void search(Puzzle street, const Search& search) {
        const Answers fewest({regionsOf(rest({street}).value())});
        search.learn(fewest, {fewest.cost(), true});
    }

    static Notation notationOf(Puzzle street, Labels labels) {
        return {{1, street.length}, 0, labels};
    }
    static Verdict describePuzzle(Puzzle street, Labels /*labels*/) {
        return {QString("%1 squares").arg(street.length)};
    }
    static Verdict describePlay(const State& state, const std::optional<Par>& par,
                                Labels /*labels*/) {
        return {phaseOf(state, par) == Phase::Won ? "All lit" : "Light the street"};
    }
    static Verdict describeResult(Puzzle /*street*/, const Result& result, Labels /*labels*/) {
        return {QString(result.proved.isOver ? "%1 lamps, proved fewest" : "%1 lamps")
                    .arg(result.answers.cost())};
    }
    static std::optional<QString> shortfallOf(Puzzle /*street*/, const Result& /*result*/) {
        return std::nullopt;
    }
    static QString describeStep(Puzzle street, Region step, Labels labels) {
        return QString("Put a lamp at %1.").arg(notationOf(street, labels).square(step.corner));
    }
    static QString describeWrongStep(Puzzle street, Region step, Labels labels) {
        return QString("The lamp at %1 wastes light.")
            .arg(notationOf(street, labels).square(step.corner));
    }
    static Explanation explain(const Deduction& deduction, const State& /*before*/, int /*par*/,
                               Namer& names) {
        return {{"Look at the first dark square."},
                names.slide(
                    QString("Put a lamp at %1.").arg(names.square(deduction.step.value().corner)),
                    annotationOf(deduction))};
    }
};
static_assert(!HasProofs<LampsGame> && !RefutesMistakes<LampsGame> && !HasLessons<LampsGame> &&
              !HasTestSets<LampsGame> && !HasClassicIds<LampsGame> && !HasManyPuzzles<LampsGame>);

} // namespace gridwright::games

#pragma once

#include "games/game.h"

#include <gridwright/turrets.h>

#include <span>

namespace gridwright::games {

/// The panels of a file, and the player's work on the current one, oldest first.
struct TurretsState {
    std::vector<turrets::Panel> panels; ///< Never empty.
    int current = 0;
    std::vector<Square> played{}; ///< One at most in each empty row.
    std::vector<Square> marks{};  ///< Crossed out in pencil. Distinct, and without a turret.

    const turrets::Panel& panel() const { return panels[current]; }
    bool operator==(const TurretsState&) const = default;
};

/// games/game.h says what each of these does.
struct TurretsGame {
    using Puzzle = turrets::Panel;
    using State = TurretsState;

    static constexpr QLatin1StringView key{"turrets"};
    static QString name() { return QCoreApplication::translate("Games", "Turrets"); }

    static Puzzle puzzleOf(const State& state);
    static State withStep(State state, Region step);
    static State withMark(State state, Region mark);
    static Phase phaseOf(const State& state, const std::optional<Par>& par);
    static Par findPar(const Puzzle& panel, const Deadline& deadline);
    static Probe probe(const State& state, const Par& par, const Deadline& deadline);
    static std::optional<Deduction> nextDeduction(const State& state, int par,
                                                  const Deadline& deadline);

    static constexpr QChar idLetter = u'T';
    static constexpr SizeRange sizes{6, 14};
    static constexpr int usualSize = 8;
    static std::optional<State> generate(const PuzzleId& id, const Deadline& deadline);

    static void search(const Puzzle& panel, const Search& search);

    static Notation notationOf(const Puzzle& panel, Labels labels);
    static Verdict describePuzzle(const Puzzle& panel, Labels labels);
    static Verdict describePlay(const State& state, const std::optional<Par>& par, Labels labels);
    static Verdict describeResult(const Puzzle& panel, const Result& result, Labels labels);
    static std::optional<QString> shortfallOf(const Puzzle& panel, const Result& result);
    static QString describeStep(const Puzzle& panel, Region step, Labels labels);
    static QString describeWrongStep(const Puzzle& panel, Region step, Labels labels);
    static Explanation explain(const Deduction& deduction, const State& before, int par,
                               Namer& names);

    static std::optional<Deduction> findImpasse(const State& state, int par);
    static std::vector<Deduction> deductionsAt(const State& state, int par);
    static QString describeImpasse(const Deduction& impasse, const State& state, int par,
                                   Namer& names);

    static std::optional<proofs::Claim> claimOf(const Puzzle& panel, const Result& result);
    /// Of the current panel. The items are the rows and the columns. A turret serves its own.
    static proofs::Problem problemOf(const State& state, std::optional<int> needed);
    static std::optional<State> stateOf(const proofs::Claim& claim);
    static std::unique_ptr<proofs::Wording> describeProof(const proofs::Walkthrough& proof,
                                                          const State& state, Labels labels);

    static bool rulesFinish(const State& state, int par, Level hardest, const Deadline& deadline);
    static Probe rivalOf(const State& state, const Par& par, const Answer& solution,
                         const Deadline& deadline);
    static std::vector<Region> obviousSteps(const State& state);
    static std::optional<Draft<State>> draft(const State& state, SeededRandom& random,
                                             const Deadline& deadline);
    static constexpr auto clues = &State::marks;
    static State withWorkGiven(const State& state);

    static std::vector<Lesson<State>> lessons();

    /// Lists of full panels of side 4 to 20, symmetric ones among them.
    static constexpr TestSizes testSizes{{4, 20}, {4, turrets::maxSide}};
    static std::vector<State> testInputs(const TestPlan& plan, const Deadline& deadline);

    static constexpr SizeRange classicSizes{5, 20};
    static std::optional<State> generateClassic(const PuzzleId& id, const Deadline& deadline);

    static constexpr auto puzzles = &State::panels;
    static bool sameWork(const State& a, const State& b);
    static State firstView(State state);
};
static_assert(HasProofs<TurretsGame> && RefutesMistakes<TurretsGame> && HasGrades<TurretsGame> &&
              HasLessons<TurretsGame> && HasTestSets<TurretsGame> && HasClassicIds<TurretsGame> &&
              HasManyPuzzles<TurretsGame>);

/// The current panel with the player's turrets on it.
turrets::Panel positionOf(const TurretsState& state);
/// The turrets that a completion adds to the panel.
Answer answerOf(const turrets::Panel& panel, const turrets::Panel& completion);
turrets::Panel completionOf(const turrets::Panel& panel, const Answer& answer);
/// The state with another panel in place of the current one, and no play.
TurretsState withPanel(const TurretsState& state, const turrets::Panel& panel);

/// As in "Rows 0 and 1 share a diagonal."
QString describeClash(const turrets::Panel& panel, const turrets::Clash& clash, Labels labels);
/// As in "1 3 - 2".
QString vectorOf(const turrets::Panel& panel, Labels labels = Labels::Own);
QString nameOf(Symmetry symmetry);

// Edits of whole panels.

turrets::Panel withTurrets(turrets::Panel panel, std::span<const Square> added);
/// Keeps the blocked squares.
turrets::Panel withoutTurrets(turrets::Panel panel);
/// Keeps the turrets and blocked squares that are still on it.
turrets::Panel resized(const turrets::Panel& panel, int side);
/// A click places or removes a turret, and a drag moves one. A row holds one turret, so the one in
/// the row that a drag ends on takes the row that it leaves.
turrets::Panel afterDrag(turrets::Panel panel, Square from, Square to);
/// Blocks the squares, or frees them if the first is blocked.
turrets::Panel afterBlocking(turrets::Panel panel, std::span<const Square> stroke);
int emptyRows(const turrets::Panel& panel);

} // namespace gridwright::games

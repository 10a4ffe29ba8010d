#pragma once

#include "games/game.h"

#include <gridwright/queens.h>

namespace gridwright::games {

/// A board, and the player's work on it, oldest first.
struct QueensState {
    queens::Puzzle puzzle;
    std::vector<Square> played{}; ///< Distinct, and neither pinned nor forbidden.
    std::vector<Square> marks{};  ///< Crossed out in pencil. Likewise, and not played.

    bool operator==(const QueensState&) const = default;
};

/// games/game.h says what each of these does.
struct QueensGame {
    using Puzzle = queens::Puzzle;
    using State = QueensState;

    static constexpr QLatin1StringView key{"queens"};
    static QString name() { return QCoreApplication::translate("Games", "Queens"); }

    static Puzzle puzzleOf(const State& state);
    static State withStep(State state, Region step);
    static State withMark(State state, Region mark);
    static Phase phaseOf(const State& state, const std::optional<Par>& par);
    static Par findPar(const Puzzle& puzzle, const Deadline& deadline);
    static Probe probe(const State& state, const Par& par, const Deadline& deadline);
    /// Par counts the pinned queens too.
    static std::optional<Deduction> nextDeduction(const State& state, int par,
                                                  const Deadline& deadline);

    static constexpr QChar idLetter = u'Q';
    static constexpr SizeRange sizes{6, 11};
    static constexpr int usualSize = 8;
    static std::optional<State> generate(const PuzzleId& id, const Deadline& deadline);

    static void search(const Puzzle& puzzle, const Search& search);
    static std::vector<Puzzle> loosened(const Puzzle& puzzle);
    static Facts narrowed(const Facts& looser, const Puzzle& puzzle);

    static Notation notationOf(const Puzzle& puzzle, Labels labels);
    static Verdict describePuzzle(const Puzzle& puzzle, Labels labels);
    static Verdict describePlay(const State& state, const std::optional<Par>& par, Labels labels);
    static Verdict describeResult(const Puzzle& puzzle, const Result& result, Labels labels);
    static std::optional<QString> shortfallOf(const Puzzle& puzzle, const Result& result);
    static QString describeStep(const Puzzle& puzzle, Region step, Labels labels);
    static QString describeWrongStep(const Puzzle& puzzle, Region step, Labels labels);
    static Explanation explain(const Deduction& deduction, const State& before, int par,
                               Namer& names);

    static std::optional<Deduction> findImpasse(const State& state, int par);
    static std::vector<Deduction> deductionsAt(const State& state, int par);
    static QString describeImpasse(const Deduction& impasse, const State& state, int par,
                                   Namer& names);

    static std::optional<proofs::Claim> claimOf(const Puzzle& puzzle, const Result& result);
    /// The items are the squares. A queen serves those that it occupies or attacks.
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
    static State withWorkGiven(State state);

    static std::vector<Lesson<State>> lessons();

    /// Boards of up to 12 by 12 that have no more than 5,000 least placements.
    static constexpr TestSizes testSizes{{1, 12}, {1, 18}};
    static std::vector<State> testInputs(const TestPlan& plan, const Deadline& deadline);

    static constexpr SizeRange classicSizes{5, 12};
    static std::optional<State> generateClassic(const PuzzleId& id, const Deadline& deadline);
};
static_assert(HasProofs<QueensGame> && RefutesMistakes<QueensGame> && HasGrades<QueensGame> &&
              HasLessons<QueensGame> && HasTestSets<QueensGame> && HasClassicIds<QueensGame> &&
              HasLooserPuzzles<QueensGame>);

/// The answers as the library lists them, which is far faster to walk.
queens::Placements placementsOf(const Answers& answers, BoardSize size);
/// How many of those counted are listed.
std::uint64_t listLength(const queens::Puzzle& puzzle, const Count& count);

/// The pinned queens, and then the player's.
std::vector<Square> queensOf(const QueensState& state);
/// Whether the puzzle leaves the square to the player.
bool isOpen(const queens::Puzzle& puzzle, Square square);
/// The pairs that break the puzzle's rule that queens do not attack, if it has that rule.
std::vector<std::pair<Square, Square>> attackingPairs(const queens::Puzzle& puzzle,
                                                      std::span<const Square> placed);

// Whole boards: their edits and their symmetries.

/// Keeps the pins and forbidden squares that are still on it.
queens::Puzzle resized(queens::Puzzle puzzle, BoardSize size);
/// A click pins a queen or removes one, and a drag moves one.
queens::Puzzle afterPinning(queens::Puzzle puzzle, Square from, Square to);
/// Forbids the squares, or allows them if the first is forbidden.
queens::Puzzle afterForbidding(queens::Puzzle puzzle, std::span<const Square> stroke);

/// Those that keep the pins and the forbidden squares, Identity first.
std::vector<Symmetry> symmetriesOf(queens::Puzzle puzzle);

} // namespace gridwright::games

#pragma once

#include "games/game.h"

#include <gridwright/flip.h>

#include <span>

namespace gridwright::games {

struct FlipPuzzle {
    FlipPuzzle(const flip::Picture& target = flip::Picture(), std::vector<flip::Move> made = {})
        : picture(target), given(std::move(made)) {}

    flip::Picture picture;
    /// Made before the game starts. Neither par nor an answer counts them.
    std::vector<flip::Move> given;

    /// The grid as the game starts.
    flip::Picture start() const;
    /// Black where that differs from the picture.
    flip::Picture toMake() const;

    bool operator==(const FlipPuzzle&) const = default;
};

/// With the player's work, oldest first.
struct FlipState : FlipPuzzle {
    std::vector<flip::Move> played{};
    std::vector<flip::Move> marks{}; ///< Squares pencilled in, and not inverted. Distinct.

    bool operator==(const FlipState&) const = default;
};

/// games/game.h says what each of these does.
struct FlipGame {
    using Puzzle = FlipPuzzle;
    using State = FlipState;

    static constexpr QLatin1StringView key{"flip"};
    static QString name() { return QCoreApplication::translate("Games", "Flip"); }

    static Puzzle puzzleOf(const State& state);
    static State withStep(State state, Region step);
    static State withMark(State state, Region mark);
    static Phase phaseOf(const State& state, const std::optional<Par>& par);
    static Par findPar(const Puzzle& puzzle, const Deadline& deadline);
    static Probe probe(const State& state, const Par& par, const Deadline& deadline);
    /// It always forces a move, and takes no notice of pencil marks.
    static std::optional<Deduction> nextDeduction(const State& state, int par,
                                                  const Deadline& deadline);

    static constexpr QChar idLetter = u'F';
    static constexpr SizeRange sizes{5, 12};
    static constexpr int usualSize = 6;
    static std::optional<State> generate(const PuzzleId& id, const Deadline& deadline);

    static void search(const Puzzle& puzzle, const Search& search);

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
    /// The items are the grid points, of which the dots are wanting. A move serves its four
    /// corners.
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
    static constexpr auto clues = &State::played;
    static State withWorkGiven(State state);

    static std::vector<Lesson<State>> lessons();

    /// Pictures of up to 8 by 8 whose fewest moves are one, two or three.
    static constexpr TestSizes testSizes{{1, 8}, {1, flip::maxSide}};
    static std::vector<State> testInputs(const TestPlan& plan, const Deadline& deadline);

    static constexpr SizeRange classicSizes{4, 16};
    static std::optional<State> generateClassic(const PuzzleId& id, const Deadline& deadline);
};
static_assert(HasProofs<FlipGame> && RefutesMistakes<FlipGame> && HasGrades<FlipGame> &&
              HasLessons<FlipGame> && HasTestSets<FlipGame> && HasClassicIds<FlipGame>);

/// Black where the player's grid still differs from the picture.
flip::Picture remainingOf(const FlipState& state);

/// A sentence, if any moves are given.
QString describeGiven(const FlipPuzzle& puzzle);

// Arithmetic on whole pictures.

flip::Picture withMoves(flip::Picture picture, std::span<const flip::Move> moves);
/// Black where the two differ.
flip::Picture difference(const flip::Picture& a, const flip::Picture& b);
/// Keeps the drawing in the middle.
flip::Picture resized(const flip::Picture& picture, int side);
/// Moved so that one cell comes to the other. What leaves one edge comes back at the opposite.
flip::Picture shifted(const flip::Picture& picture, Square from, Square to);
flip::Picture imageOf(const flip::Picture& picture, Symmetry symmetry);
/// Row by row.
std::vector<Square> blackOf(const flip::Picture& picture);
int blackCells(const flip::Picture& picture);

/// The square from one corner cell towards another, as large as reaches it and still fits.
flip::Move draggedSquare(Square from, Square to, int gridSide);
/// The square with a corner on a grid point, which reaches so many cells down and across, to the
/// nearest grid point. A drag along an edge takes the side that it leans to, if there is room.
flip::Move squareFromPoint(Square point, double down, double across, int gridSide);

} // namespace gridwright::games

#pragma once

#include "games/explanation.h"
#include "games/proofs/wording.h"
#include "games/result.h"
#include "games/test_set.h"

#include <concepts>
#include <memory>
#include <variant>

/// The contract of a puzzle. Each is one struct, such as FlipGame, which all_games.h lists. Beside
/// it stand its files, in formats/form.h, and its tab, in ui/tab/tab_of.h.
namespace gridwright::games {

template <typename Actual, typename Wanted>
concept Is = std::same_as<std::remove_cvref_t<Actual>, Wanted>;

/// What every puzzle has. Its two types are its own, can be copied, and have ==.
/// - Puzzle, on which the answer depends;
/// - State, a puzzle with a player's work on it, which `State{{puzzle}}` starts.
template <typename Game, typename Puzzle = typename Game::Puzzle,
          typename State = typename Game::State>
concept IsGame = requires(Puzzle puzzle, State state, Result result, Region step, Par par,
                          std::optional<Par> parIfKnown, Deduction deduction, Search search,
                          PuzzleId id, Deadline deadline, Labels labels, Namer names) {
    /// How files and the command line name it, as in "flip".
    { Game::key } -> Is<QLatin1StringView>;
    /// How the window does, as in "Flip".
    { Game::name() } -> Is<QString>;

    // Playing.

    /// The player's steps, oldest first.
    regionsOf(state.played);
    /// The player's pencil marks, likewise.
    regionsOf(state.marks);
    /// The state without the player's work.
    { Game::puzzleOf(state) } -> Is<Puzzle>;
    /// Makes the step. Unchanged if the rules do not allow it.
    { Game::withStep(state, step) } -> Is<State>;
    /// Pencils the mark in. Unchanged if it is there already, or not allowed.
    { Game::withMark(state, step) } -> Is<State>;
    /// How the game stands. Par is empty while it is being sought.
    { Game::phaseOf(state, parIfKnown) } -> Is<Phase>;
    /// The fewest steps that finish it, as far as a search finds in time.
    { Game::findPar(puzzle, deadline) } -> Is<Par>;
    /// Whether the steps and marks so far leave par in reach, and a way to finish.
    { Game::probe(state, par, deadline) } -> Is<Probe>;
    /// The easiest deduction, if a rule applies. The state can finish in par, which is proved.
    { Game::nextDeduction(state, par.lowerBound, deadline) } -> Is<std::optional<Deduction>>;

    // New puzzles.

    /// The first letter of its IDs.
    { Game::idLetter } -> Is<QChar>;
    /// The sizes that it can generate.
    { Game::sizes } -> Is<SizeRange>;
    /// The size of the daily puzzle, and of a player's first.
    { Game::usualSize } -> Is<int>;
    /// A puzzle with one solution, which the rules of the ID's level reach and easier ones do not.
    /// A released ID gives the same puzzle for good. Nothing, if the deadline passes.
    { Game::generate(id, deadline) } -> Is<std::optional<State>>;

    // Solving.

    /// Finds answers and facts, and passes each on. games/result.h merges, believes and saves them.
    Game::search(puzzle, search);

    // Wording.

    /// How its rows, columns and squares are named.
    { Game::notationOf(puzzle, labels) } -> Is<Notation>;
    /// What can be said without a search.
    { Game::describePuzzle(puzzle, labels) } -> Is<Verdict>;
    /// What is left for the player to do, or how they did.
    { Game::describePlay(state, parIfKnown, labels) } -> Is<Verdict>;
    /// What was found, and how much of that is proved.
    { Game::describeResult(puzzle, result, labels) } -> Is<Verdict>;
    /// Why the result is not the whole of the contest's answer, if it is not.
    { Game::shortfallOf(puzzle, result) } -> Is<std::optional<QString>>;
    /// As in "Place a queen at 2:3."
    { Game::describeStep(puzzle, step, labels) } -> Is<QString>;
    /// Says that the step puts par out of reach.
    { Game::describeWrongStep(puzzle, step, labels) } -> Is<QString>;
    /// The slides of a deduction that was made from this state.
    { Game::explain(deduction, state, par.lowerBound, names) } -> Is<Explanation>;
};

// The rest is optional. The programs offer what a game has.

template <typename Game>
concept HasProofs = requires(typename Game::Puzzle puzzle, typename Game::State state,
                             Result result, std::optional<int> needed, proofs::Claim claim,
                             proofs::Walkthrough proof, Labels labels) {
    /// What a search has proved, if there is anything to show.
    { Game::claimOf(puzzle, result) } -> Is<std::optional<proofs::Claim>>;
    /// The puzzle in the terms of proofs, with the claim that it needs so many, or has no answer.
    { Game::problemOf(state, needed) } -> Is<proofs::Problem>;
    /// The puzzle that a proof's claim is about, unless the game makes no such claim.
    { Game::stateOf(claim) } -> Is<std::optional<typename Game::State>>;
    /// The words of that problem's proof.
    { Game::describeProof(proof, state, labels) } -> Is<std::unique_ptr<proofs::Wording>>;
};

/// Without this, what is known of one puzzle does nothing for the search of another.
template <typename Game, typename Puzzle = typename Game::Puzzle>
concept HasLooserPuzzles = requires(Puzzle puzzle, Facts looser) {
    /// Puzzles whose answers include this one's.
    { Game::loosened(puzzle) } -> Is<std::vector<Puzzle>>;
    /// What the facts of one of them say about this puzzle, for its search to go on from.
    { Game::narrowed(looser, puzzle) } -> Is<Facts>;
};

/// Without this, a mistake is pointed out but gets no reason.
template <typename Game>
concept RefutesMistakes = requires(typename Game::State state, int par, Deduction impasse,
                                   Namer names) {
    /// What shows at a glance that the state cannot finish in par, if anything does.
    { Game::findImpasse(state, par) } -> Is<std::optional<Deduction>>;
    /// In a state with no impasse, each use of the easiest rule that applies, short of the hard.
    { Game::deductionsAt(state, par) } -> Is<std::vector<Deduction>>;
    /// One sentence on an impasse of this state.
    { Game::describeImpasse(impasse, state, par, names) } -> Is<QString>;
};

/// Without this, nobody can grade a puzzle of their own, and every seed is as good as another.
template <typename Game, typename State = typename Game::State>
concept HasGrades = requires(State state, Par par, Level level, Answer solution,
                             SeededRandom random, Deadline deadline) {
    /// Whether the rules up to this level finish it in par, which they then prove. Not, if the
    /// deadline passes.
    { Game::rulesFinish(state, par.lowerBound, level, deadline) } -> Is<bool>;
    /// Whether there is another way to finish in par, which is proved.
    { Game::rivalOf(state, par, solution, deadline) } -> Is<Probe>;
    /// What a player who does not reason would choose from. The dailies depend on it.
    { Game::obviousSteps(state) } -> Is<std::vector<Region>>;
    /// A solution, with so many clues that the easy rules reach it. Nothing, if none is found.
    { Game::draft(state, random, deadline) } -> Is<std::optional<Draft<State>>>;
    /// The steps or the marks: those of a draft's work that may be left out.
    state.*Game::clues;
    /// With the work made a part of the puzzle.
    { Game::withWorkGiven(state) } -> Is<State>;
};

template <typename Game>
concept HasLessons = requires {
    /// From easy to hard. A newcomer plays them in order, up to the hard one.
    { Game::lessons() } -> Is<std::vector<Lesson<typename Game::State>>>;
};

template <typename Game>
concept HasTestSets = requires(TestPlan plan, Deadline deadline) {
    /// The sides that its contest has, and those that a plan may ask for.
    { Game::testSizes } -> Is<TestSizes>;
    /// Distinct inputs for a contest: edge cases, and then from easy to hard. They are fewer than
    /// planned only if no more exist, or the deadline has passed.
    { Game::testInputs(plan, deadline) } -> Is<std::vector<typename Game::State>>;
};

template <typename Game>
concept HasClassicIds = requires(PuzzleId id, Deadline deadline) {
    /// The sizes that the IDs of version 1.0 may have.
    { Game::classicSizes } -> Is<SizeRange>;
    /// The puzzle that 1.0 gave for the ID. Nothing, if the deadline passes.
    { Game::generateClassic(id, deadline) } -> Is<std::optional<typename Game::State>>;
};

/// A state may hold all the puzzles of a file, of which one is being looked at.
template <typename Game>
concept HasManyPuzzles = requires(typename Game::State state) {
    /// The list of them, which can be huge, so undo keeps only its change.
    state.*Game::puzzles;
    /// Whether the states differ only in which one is being looked at.
    { Game::sameWork(state, state) } -> Is<bool>;
    /// The state turned to the one that most needs a look, for a file that does not say.
    { Game::firstView(state) } -> Is<typename Game::State>;
};

/// A puzzle's place in the list, and so among the tabs.
enum class Kind : std::size_t {};

template <IsGame... Game>
struct GameList {
    using Any = std::variant<Game...>;
    using AnyState = std::variant<typename Game::State...>;
    using AnyPuzzle = std::variant<typename Game::Puzzle...>;

    /// Calls visit(Game{}) for each, in order.
    template <typename Visit>
    static constexpr void forEach(const Visit& visit) {
        (visit(Game{}), ...);
    }

    static constexpr Any at(Kind kind) {
        constexpr Any all[]{Game{}...};
        return all[static_cast<std::size_t>(kind)];
    }
};

} // namespace gridwright::games

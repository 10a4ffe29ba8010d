#pragma once

#include <gridwright/board.h>
#include <gridwright/search.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

/// Find the least number of queens that occupy or attack every square, and every way to do it.
/// A search throws std::invalid_argument for a side outside 1 to maxSide or a square off the
/// board, and std::overflow_error if a count would pass 64 bits.
namespace gridwright::queens {

inline constexpr int maxSide = 32;

/// Queens in row-major order. Placements order lexicographically.
using Placement = std::vector<Square>;

/// Takes one placement, valid during the call, and returns whether it wants the next.
using Visitor = std::function<bool(std::span<const Square>)>;

struct Puzzle {
    BoardSize size{1, 1};
    std::vector<Square> pinned{};    ///< Must hold a queen.
    std::vector<Square> forbidden{}; ///< Must not hold a queen, and must still be covered.
    bool independent = false;        ///< No queen may attack another.
    /// List only the least member of each class, under the symmetries of the board that
    /// preserve the pinned and the forbidden squares.
    bool unique = false;

    bool operator==(const Puzzle&) const = default;
};

/// An ordered list that is cheap to copy and safe to read from several threads. The huge
/// families of long boards are held as a formula, and take no memory.
class Placements {
public:
    class Store;

    Placements() = default;
    explicit Placements(std::shared_ptr<const Store> store);
    /// A list of these placements, which have equally many queens, sorted and without repeats.
    Placements(BoardSize size, std::vector<Placement> placements);

    std::uint64_t size() const;
    Placement at(std::uint64_t index) const; ///< Throws std::out_of_range past the end.
    std::optional<std::uint64_t> indexOf(const Placement& placement) const;
    /// Visits in order, far faster than at(). Returns false if the visitor did.
    bool forEach(const Visitor& visit) const;
    /// For each square in row-major order, how many of the placements use it. Takes no time.
    std::vector<std::uint64_t> usage() const;

private:
    std::shared_ptr<const Store> store_;
};

enum class Goal {
    One,   ///< Prove the least number, and give one placement.
    Count, ///< Also count the placements and their classes.
    List,  ///< Also keep the placements.
};

struct Result {
    /// Proved once the whole goal is met. A stopped search may still have proved the least
    /// number, in which case best.size() equals lowerBound.
    Outcome outcome = Outcome::Stopped;
    int lowerBound = 0;        ///< No placement has fewer queens.
    Placement best;            ///< The smallest placement found; empty if none was.
    std::uint64_t total = 0;   ///< Placements of best.size() queens; when stopped, those seen.
    std::uint64_t classes = 0; ///< Their symmetry classes, likewise.
    /// For Goal::List. To bound memory, a proved list may hold only the first few million.
    /// A stopped one holds some of those seen, and at least one if `best` is not empty.
    Placements placements;
};

/// Proved results are the same for any number of threads. `onImproved` gets a stopped result for
/// the first valid placement, for better ones, and now and then as the list grows.
Result solve(const Puzzle& puzzle, Goal goal = Goal::List, const Control& control = {},
             const std::function<void(const Result&)>& onImproved = {});

/// Gives every least placement to `visit` in order, on the calling thread and in bounded memory,
/// however many there are. A stopped search gives the best that it found. A visitor that returns
/// false stops the search. The result's own list is empty.
Result list(const Puzzle& puzzle, const Control& control, const Visitor& visit);

/// One of `count` disjoint parts of the search for all placements of exactly `queens` queens.
struct Shard {
    int queens = 1;
    int index = 0; ///< From 0 to count - 1.
    int count = 1;
};

/// As list(), for one part; with an empty visitor it only counts. The parts' totals and classes
/// add up to the whole, on any machines. A finished part is Proved even if it holds nothing, and
/// says nothing about the least number.
Result listShard(const Puzzle& puzzle, Shard shard, const Control& control, const Visitor& visit);

/// The placements of some number of queens that leave the fewest squares uncovered.
struct Closest {
    /// Impossible if the constraints allow no placement of that many. When stopped, the rest is
    /// the best so far, and the placements that were seen to equal it.
    Outcome outcome = Outcome::Stopped;
    std::optional<int> uncovered{}; ///< Empty if no placement was found.
    std::uint64_t total = 0;
    std::uint64_t classes = 0;
    bool isListWhole = true; ///< False if there were too many to keep, and only some were visited.
};

/// Pinned queens count among the `queens`. At the end it gives the placements to `visit` in order,
/// if there is a visitor. `onCloser` gets each placement that beats all before it.
Closest findClosest(const Puzzle& puzzle, int queens, const Control& control = {},
                    const Visitor& visit = {},
                    const std::function<void(int uncovered, const Placement&)>& onCloser = {});

/// The squares that no queen occupies or attacks, in row-major order.
std::vector<Square> uncovered(BoardSize size, std::span<const Square> queens);

/// Whether the queens stand on distinct squares, cover the board and keep the puzzle's pins,
/// forbidden squares and independence. Shares no code with the searches.
bool satisfies(const Puzzle& puzzle, std::span<const Square> queens);

} // namespace gridwright::queens

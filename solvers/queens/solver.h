#pragma once

#include "queens/local_search.h"
#include "queens/round.h"

#include <optional>

namespace gridwright::queens {

/// The choices that only tests make differently.
struct Settings {
    std::size_t maxListBytes = std::size_t{100} << 20;
    std::optional<Method> method{}; ///< By default, whichever suits the puzzle.
};

/// Runs the rounds of one call of solve(), list() or listShard().
class Solver {
public:
    Solver(const Puzzle& puzzle, Goal goal, const Control& control, ResultCallback onImproved = {},
           const Settings& settings = {});

    Result solve();
    Result list(const Visitor& visit);
    Result listShard(Shard shard, const Visitor& visit);

private:
    Result findLeast();
    bool findsLocally(int queens);
    void searchLocally();
    Result runRound(int queens, const Placement& first = {});
    Result stream(Result result, const Visitor& visit);
    std::optional<Interval> takeListing(Placements::Store& store);
    bool visitListing(const Placements::Store& store, const Interval& interval,
                      const Visitor& visit);
    Placements firstOf(const Placements::Store& store, const Interval& interval);
    std::size_t collectorBytes() const;

    const Puzzle& puzzle_;
    const Goal goal_;
    const Settings settings_;
    const Problem problem_;
    const SymmetryGroup group_;
    Watch watch_;
    Ledger ledger_;
    LocalSearch localSearch_;
    std::chrono::duration<double> localSearchTime_{0};
    std::optional<Shard> shard_;
    std::optional<Family> family_; ///< Of the latest round.
};

} // namespace gridwright::queens

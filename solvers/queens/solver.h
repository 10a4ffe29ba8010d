#pragma once

#include "queens/local_search.h"
#include "queens/round.h"

#include <map>
#include <optional>

namespace gridwright::queens {

/// The choices that only tests make differently.
struct Settings {
    std::size_t maxListBytes = std::size_t{100} << 20;
    std::optional<Method> method{}; ///< By default, whichever suits the puzzle.
    bool filters = false;           ///< Whether that method searches the plain board, if it can.
};

/// Runs the rounds of one call of solve(), list() or listShard().
class Solver {
public:
    Solver(const Puzzle& puzzle, Goal goal, const Control& control, ResultCallback onImproved = {},
           const Settings& settings = {}, Resume resume = {});

    Result solve();
    Result list(const Visitor& visit);
    Result listShard(Shard shard, const Visitor& visit);

private:
    void takeUpWhatIsKnown();
    bool isRefuted() const;
    void handOutCheckpoint();
    Result findLeast();
    Result climb();
    Placement findEarly(int queens);
    bool findsLocally(int queens);
    void searchLocally();
    const Filter* filterFor(int queens);
    Result runRound(int queens, const Placement& first = {});
    bool openRound(int queens, const Placement& first);
    void doSideWork(int queens);
    Result stream(Result result, const Visitor& visit);
    std::optional<Interval> takeListing(Placements::Store& store);
    bool visitListing(const Placements::Store& store, const Interval& interval,
                      const Visitor& visit);
    Placements firstOf(const Placements::Store& store, const Interval& interval);
    std::size_t collectorBytes() const;

    const Puzzle& puzzle_;
    const Goal goal_;
    const Settings settings_;
    const Resume resume_;
    const Control control_;
    const Problem problem_;
    const SymmetryGroup group_;
    Monitor monitor_;
    SearchState state_;
    LocalSearch localSearch_;
    std::chrono::duration<double> localSearchTime_{0};
    std::optional<Shard> shard_;
    std::optional<Filter> filter_;
    std::map<int, Placement> regular_; ///< What placeRegularly() gave for so many queens.
    std::optional<Family> family_;     ///< Of the latest round.
    SavedSearch saved_;                ///< From the checkpoint, until its round is opened.
    bool roundMissedTheBest_ = false;
    /// Empty once the last checkpoint has gone out.
    std::optional<std::chrono::duration<double>> nextCheckpoint_{0};
};

} // namespace gridwright::queens

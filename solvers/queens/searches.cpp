#include "queens/solver.h"

namespace gridwright::queens {

Result resume(const Resume& from, const Puzzle& puzzle, Goal goal, const Control& control,
              const std::function<void(const Result&)>& onImproved) {
    return Solver(puzzle, goal, control, onImproved, {}, from).solve();
}

Result resumeList(const Resume& from, const Puzzle& puzzle, std::optional<Shard> shard,
                  const Control& control, const Visitor& visit) {
    Solver solver(puzzle, visit ? Goal::List : Goal::Count, control, {}, {}, from);
    return shard ? solver.listShard(*shard, visit) : solver.list(visit);
}

Result solve(const Puzzle& puzzle, Goal goal, const Control& control,
             const std::function<void(const Result&)>& onImproved) {
    return resume({}, puzzle, goal, control, onImproved);
}

Result list(const Puzzle& puzzle, const Control& control, const Visitor& visit) {
    return resumeList({}, puzzle, std::nullopt, control, visit);
}

Result listShard(const Puzzle& puzzle, Shard shard, const Control& control, const Visitor& visit) {
    return resumeList({}, puzzle, shard, control, visit);
}

} // namespace gridwright::queens

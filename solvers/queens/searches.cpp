#include "queens/solver.h"

namespace gridwright::queens {

Result solve(const Puzzle& puzzle, Goal goal, const Control& control,
             const std::function<void(const Result&)>& onImproved, const Resume& resume) {
    return Solver(puzzle, goal, control, onImproved, {}, resume).solve();
}

Result list(const Puzzle& puzzle, const Control& control, const Visitor& visit,
            const Resume& resume) {
    return Solver(puzzle, visit ? Goal::List : Goal::Count, control, {}, {}, resume).list(visit);
}

Result listShard(const Puzzle& puzzle, Shard shard, const Control& control, const Visitor& visit,
                 const Resume& resume) {
    return Solver(puzzle, visit ? Goal::List : Goal::Count, control, {}, {}, resume)
        .listShard(shard, visit);
}

Result solve(const Puzzle& puzzle, Goal goal, const Control& control,
             const std::function<void(const Result&)>& onImproved) {
    return solve(puzzle, goal, control, onImproved, {});
}

Result list(const Puzzle& puzzle, const Control& control, const Visitor& visit) {
    return list(puzzle, control, visit, {});
}

Result listShard(const Puzzle& puzzle, Shard shard, const Control& control, const Visitor& visit) {
    return listShard(puzzle, shard, control, visit, {});
}

} // namespace gridwright::queens

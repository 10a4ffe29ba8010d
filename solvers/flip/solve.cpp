#include "flip/branching.h"
#include "flip/greedy.h"

#include <tuple>

namespace gridwright::flip {

Result solve(const Picture& picture, const Control& control,
             const std::function<void(const Result&)>& onImproved) {
    Watch watch(control);
    const Lattice lattice(picture.side());
    const Parities odd = lattice.paritiesOf(picture);
    Result result;
    result.lowerBound = static_cast<int>(std::count(odd.begin(), odd.end(), 1) + 3) / 4;
    const auto adopt = [&](const std::vector<Corners>& moves) {
        result.moves.clear();
        for (const Corners& move : moves)
            result.moves.push_back(lattice.moveOf(move));
        std::sort(result.moves.begin(), result.moves.end(), [](Move a, Move b) {
            return std::tie(b.side, a.corner) < std::tie(a.side, b.corner);
        });
        if (result.lowerBound == std::ssize(moves))
            result.outcome = Outcome::Proved;
        if (onImproved)
            onImproved(result);
    };
    adopt(greedyMoves(lattice, odd));
    Root root{Position(lattice.moves(), odd), Weights(odd.size())};
    root.mirrors = mirrorsOf(lattice, root.position);
    for (int point = 0; point < lattice.pointCount(); ++point)
        root.weights[point].value = odd[point] * wholeMove / 4;
    {
        Relaxation relaxation(root.position.moveCount(), watch);
        if (relaxation.tighten(root.position, root.weights, std::ssize(result.moves),
                               Relaxation::Effort::Thorough) == Relaxation::Verdict::Unknown)
            result.lowerBound = std::max(result.lowerBound, relaxation.fewestMoves());
    }
    std::vector<Branch> pending(1);
    while (result.lowerBound < std::ssize(result.moves)) {
        watch.report({result.lowerBound, std::ssize(result.moves), 0, {}});
        if (watch.shouldStop())
            return result;
        const Exploration found =
            explore(root, pending.back(), result.lowerBound, 4'000'000, watch);
        pending.pop_back();
        pending.insert(pending.end(), found.unfinished.rbegin(), found.unfinished.rend());
        if (found.answer) {
            std::vector<Corners> moves;
            for (const MoveId move : *found.answer)
                moves.push_back(root.position.corners(move));
            adopt(moves);
        } else if (pending.empty()) {
            ++result.lowerBound;
            pending.emplace_back();
        }
    }
    result.outcome = Outcome::Proved;
    return result;
}

} // namespace gridwright::flip

// Deepens the move count. Every odd point needs a move with a corner there, so a point whose best
// move has j odd corners costs at least 1/j of a move, and the search may branch on its moves.

#include "common/watch.h"
#include "flip/greedy.h"

#include <tuple>

namespace gridwright::flip {

namespace {

struct CornerSearch {
    const Lattice& lattice;
    Watch& watch;
    Parities odd;
    Progress progress{};
    std::vector<Corners> path{};
    std::vector<std::uint8_t> barred =
        std::vector<std::uint8_t>(lattice.pointCount() * (lattice.side() + 1));

    std::uint8_t& isBarred(const Corners& move) {
        return barred[move[0] * (lattice.side() + 1) + move[1] - move[0]];
    }

    /// The bound in twelfths of a move, and the point to branch on.
    std::pair<int, Point> survey() {
        int twelfths = 0;
        std::tuple<int, int, Point> hardest{5, 0, 0};
        for (int point = 0; point < lattice.pointCount(); ++point) {
            if (odd[point] == 0)
                continue;
            int most = 1;
            int count = 0;
            lattice.forEachMoveAt(point, [&](const Corners& move) {
                if (isBarred(move) == 0) {
                    most = std::max(most, oddCount(odd, move));
                    ++count;
                }
            });
            twelfths += 12 / most;
            hardest = std::min(hardest, {most, count, point});
        }
        return {twelfths, std::get<2>(hardest)};
    }

    bool search(int movesLeft) {
        const auto [twelfths, point] = survey();
        if (twelfths == 0)
            return true;
        if (twelfths > 12 * movesLeft || watch.shouldStop())
            return false;
        watch.report(progress);
        std::vector<Corners> options;
        lattice.forEachMoveAt(point, [&](const Corners& move) {
            if (isBarred(move) == 0)
                options.push_back(move);
        });
        std::stable_sort(options.begin(), options.end(), [&](const Corners& a, const Corners& b) {
            return oddCount(odd, a) > oddCount(odd, b);
        });
        for (const Corners& move : options) {
            isBarred(move) = 1;
            toggle(odd, move);
            path.push_back(move);
            if (!watch.stopped() && search(movesLeft - 1))
                return true;
            path.pop_back();
            toggle(odd, move);
        }
        for (const Corners& move : options)
            isBarred(move) = 0;
        return false;
    }
};

} // namespace

Result solve(const Picture& picture, const Control& control,
             const std::function<void(const Result&)>& onImproved) {
    Watch watch(control);
    const Lattice lattice(picture.side());
    CornerSearch search{lattice, watch, lattice.paritiesOf(picture)};
    Result result{.moves = {}, .lowerBound = (search.survey().first + 11) / 12};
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
    adopt(greedyMoves(lattice, search.odd));
    while (true) {
        search.progress = {result.lowerBound, std::ssize(result.moves), 0, {}};
        watch.report(search.progress);
        if (result.lowerBound == std::ssize(result.moves)) {
            result.outcome = Outcome::Proved;
            return result;
        }
        if (search.search(result.lowerBound))
            adopt(search.path);
        else if (watch.stopped())
            return result;
        else
            ++result.lowerBound;
    }
}

} // namespace gridwright::flip

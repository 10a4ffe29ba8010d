// Takes some related moves out of an answer, and searches briefly for fewer that toggle the same
// points. Failing that, it looks for as many but different ones, which gives the next try a new
// start. The rest of the answer is untouched, so the whole still makes the picture.

#include "flip/exchange.h"

#include "flip/heuristics.h"

#include <utility>

namespace gridwright::flip {

namespace {

constexpr int smallestPart = 4;
/// A search may do this much work for each move that it has to choose from.
constexpr int workPerMove = 40;

/// Grows a set of an answer's moves that are likely to have a shorter equivalent.
class PartPicker {
public:
    PartPicker(const Lattice& lattice, const Moves& answer, Random& random)
        : lattice_(lattice), answer_(answer), random_(random), owners_(lattice.pointCount()),
          picked_(answer.size()), inPart_(lattice.pointCount()) {
        for (int index = 0; index < std::ssize(answer); ++index)
            for (const Point point : answer[index])
                owners_[point].push_back(index);
    }

    /// Starts from one move, and adds first those that share a corner with the part, as such
    /// corners are what a shorter answer saves.
    Moves pick(int size) {
        add(randomMove());
        for (std::size_t next = 0; std::ssize(part_) < size;) {
            if (next < points_.size())
                addOwners(points_[next++]);
            else
                addBridged();
        }
        part_.resize(size);
        return part_;
    }

private:
    int randomMove() { return random_.below(static_cast<int>(answer_.size())); }

    void add(int index) {
        if (picked_[index])
            return;
        picked_[index] = true;
        part_.push_back(answer_[index]);
        for (const Point point : answer_[index])
            if (std::exchange(inPart_[point], 1) == 0)
                points_.push_back(point);
    }

    void addOwners(Point point) {
        for (const int index : owners_[point])
            add(index);
    }

    /// Finds a move outside the answer that joins the part to other moves, and adds those.
    void addBridged() {
        std::optional<Corners> bridge;
        std::pair<int, int> bestScore;
        const Point from = points_[random_.below(static_cast<int>(points_.size()))];
        lattice_.forEachMoveAt(from, [&](const Corners& move) {
            const int inside = oddCount(inPart_, move);
            const auto owned = std::count_if(move.begin(), move.end(),
                                             [&](Point point) { return !owners_[point].empty(); });
            const std::pair<int, int> score{2 * owned + inside, random_.below(1024)};
            if (owned > inside && score > bestScore) {
                bestScore = score;
                bridge = move;
            }
        });
        if (!bridge) {
            add(randomMove());
            return;
        }
        for (const Point point : *bridge)
            addOwners(point);
    }

    const Lattice& lattice_;
    const Moves& answer_;
    Random& random_;
    std::vector<std::vector<int>> owners_; ///< The answer's moves with a corner at each point.
    std::vector<bool> picked_;
    Moves part_;
    Parities inPart_;
    std::vector<Point> points_;
};

} // namespace

void applyUnlessLonger(Moves& answer, const Exchange& exchange) {
    Moves changed = answer;
    for (const Corners& move : exchange)
        toggle(changed, move);
    if (changed.size() <= answer.size())
        answer = std::move(changed);
}

Exchanger::Walk Exchanger::walk(Moves answer, int goal, std::int64_t maxWork, Monitor& monitor) {
    Walk walk;
    for (work_ = 0; work_ < maxWork && std::ssize(answer) > goal && !monitor.shouldStop();) {
        partSize_ = std::min(std::max(partSize_, smallestPart), static_cast<int>(answer.size()));
        Exchange exchange =
            solveAgain(PartPicker(lattice_, answer, random_).pick(partSize_), monitor);
        if (!exchange.empty()) {
            applyUnlessLonger(answer, exchange);
            walk.exchanges.push_back(std::move(exchange));
        }
    }
    walk.length = static_cast<int>(answer.size());
    walk.work = work_;
    return walk;
}

/// The part together with what replaces it, or nothing.
Exchange Exchanger::solveAgain(const Moves& part, Monitor& monitor) {
    Parities odd(lattice_.pointCount());
    Parities near(lattice_.pointCount());
    for (const Corners& move : part) {
        toggle(odd, move);
        for (const Point point : move)
            near[point] = 1;
    }
    Subproblem problem = subproblemOf(lattice_, odd, near, cornersNeeded_);
    const auto search = [&](int budget) {
        Exploration found =
            explore(problem.root, {}, budget, workPerMove * std::ssize(problem.moves), monitor);
        work_ += found.work + std::ssize(problem.moves);
        return found;
    };

    const int size = static_cast<int>(part.size());
    Exploration found = search(size - 1);
    partSize_ += found.answer || found.unfinished.empty() ? 1 : -1;
    if (!found.answer) {
        const auto first = std::find(problem.moves.begin(), problem.moves.end(), part.front());
        problem.root.position.bar(first - problem.moves.begin());
        found = search(size);
    }
    if (!found.answer)
        return {};
    Exchange exchange = part;
    for (const MoveId move : *found.answer)
        toggle(exchange, problem.moves[move]);
    return exchange;
}

} // namespace gridwright::flip

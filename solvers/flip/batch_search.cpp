// The search of branching.cpp, on sixteen nodes at once. After each step a lane is refuted, or
// waits for better weights, or branches: it takes a move, and leaves the node that bars the move on
// a stack. A free lane takes the top of the stack, which keeps the lanes close together in the
// tree.

#include "flip/batch_scaling.h"
#include "flip/branching.h"

#include <utility>

namespace gridwright::flip {

struct ReadyNode {
    LaneState state;
    LiveMirrors mirrors;
    int taken = 0;
    int steps = 0; ///< Kept, so that a node gets to branch however often it is set aside.
};

namespace {

/// A node that starts from the root's weights needs this many steps more.
constexpr int coldSteps = 2;
constexpr int mostSteps = 6;
/// A second step seldom raises the bound by more than this.
constexpr int hopefulRoom = laneMove / 5;

class BatchExplorer {
public:
    BatchExplorer(const Root& root, std::span<const Subtree> subtrees, int budget)
        : root_(root), budget_(budget), batch_(root.position), scaling_(batch_),
          bound_(batch_.moveCount()), stack_(subtrees.rbegin(), subtrees.rend()) {}

    Exploration run(std::int64_t maxWork, Monitor& monitor) {
        while (!result_.answer && result_.work < maxWork && !monitor.shouldStop()) {
            for (int lane = 0; lane < laneCount; ++lane)
                for (; !isUsed(lane) && !stack_.empty() && !result_.answer; stack_.pop_back())
                    enter(lane, std::move(stack_.back()));
            if (batch_.used() == 0 || result_.answer)
                break;
            step();
        }
        if (!result_.answer) {
            for (int lane = 0; lane < laneCount; ++lane)
                if (isUsed(lane))
                    result_.unfinished.push_back(subtreeOf(lane, batch_.save(lane)));
            std::move(stack_.rbegin(), stack_.rend(), std::back_inserter(result_.unfinished));
        }
        return std::move(result_);
    }

private:
    struct Node {
        Branch branch;
        LiveMirrors mirrors;
        int taken = 0;
        int odd = 0;
        int steps = 0;
        int room = 0; ///< After the last step.
    };

    bool isUsed(int lane) const { return (batch_.used() >> lane & 1) != 0; }

    Subtree subtreeOf(int lane, LaneState state) const {
        const Node& node = nodes_[lane];
        return {node.branch, std::make_shared<ReadyNode>(ReadyNode{std::move(state), node.mirrors,
                                                                   node.taken, node.steps})};
    }

    /// Leaves the lane free if the subtree is seen at once to be empty.
    void enter(int lane, Subtree subtree) {
        if (!subtree.ready) {
            const std::optional<Place> place = placeOf(root_, subtree.branch);
            if (!place)
                return;
            subtree.ready = std::make_shared<ReadyNode>(
                ReadyNode{laneStateOf(place->position, place->weights), place->mirrors,
                          static_cast<int>(place->position.taken().size()), -coldSteps});
        }
        const auto& [state, mirrors, taken, steps] = *subtree.ready;
        const auto odd = std::ranges::count(state.points, true, &LaneState::PointState::odd);
        nodes_[lane] = {std::move(subtree.branch), mirrors, taken, static_cast<int>(odd), steps};
        if (!goesOn(nodes_[lane]))
            return;
        batch_.load(lane, state);
        fresh_ |= 1 << lane;
    }

    /// Whether a node needs a bound. If it is an answer, that is noted.
    bool goesOn(const Node& node) {
        if (node.odd > 4 * (budget_ - node.taken))
            return false;
        if (node.odd == 0) {
            const Place place = placeOf(root_, node.branch).value();
            result_.answer.emplace(place.position.taken().begin(), place.position.taken().end());
        }
        return node.odd > 0;
    }

    void step() {
        batch_.gather();
        scaling_.improve(batch_, std::exchange(fresh_, 0));
        bound_.find(batch_);
        // A pass for all the lanes takes about as long as three of a Relaxation.
        result_.work += 3 * (std::ssize(batch_.moves()) + batch_.pointCount());

        Lanes room;
        for (int lane = 0; lane < laneCount; ++lane) {
            const int left = (budget_ - nodes_[lane].taken) * laneMove - bound_.cost(lane);
            room.values[lane] = static_cast<std::int16_t>(std::clamp(left, -1, INT16_MAX));
        }
        bound_.barCostlyMoves(batch_, room);

        const Lanes moves = scaling_.movesToBranchOn(batch_, bound_);
        LaneSet ended = bound_.stuck();
        for (int lane = 0; lane < laneCount && !result_.answer; ++lane)
            if (isUsed(lane) && (ended >> lane & 1) == 0 &&
                !advance(lane, room.values[lane], moves.values[lane]))
                ended |= 1 << lane;
        batch_.release(ended);
    }

    /// Returns false if the lane has come to an end.
    bool advance(int lane, int room, ShortId move) {
        Node& node = nodes_[lane];
        if (room < 0 || move == noMove)
            return false;
        const int gain = std::exchange(node.room, room) - room;
        ++node.steps;
        const int reach = node.steps == 1 ? hopefulRoom : std::min(2 * gain, laneMove / 2);
        if (node.steps <= 0 || (node.steps < mostSteps && room < reach))
            return true;

        node.steps = 0;
        batch_.bar(1 << lane, move);
        LaneState barred = batch_.save(lane);
        for (const MoveId image : node.mirrors.otherImages(move))
            std::erase(barred.open, image);
        node.branch.push_back({move, false});
        stack_.push_back(subtreeOf(lane, std::move(barred)));

        node.branch.back().taken = true;
        node.mirrors = node.mirrors.after(move);
        node.odd += batch_.take(lane, move);
        ++node.taken;
        fresh_ |= 1 << lane;
        return goesOn(node);
    }

    const Root& root_;
    int budget_;
    Batch batch_;
    BatchScaling scaling_;
    BatchBound bound_;
    std::array<Node, laneCount> nodes_;
    LaneSet fresh_ = 0; ///< The lanes whose position is new since the last step.
    std::vector<Subtree> stack_;
    Exploration result_;
};

} // namespace

Exploration exploreInBatch(const Root& root, std::span<const Subtree> subtrees, int budget,
                           std::int64_t maxWork, Monitor& monitor) {
    return BatchExplorer(root, subtrees, budget).run(maxWork, monitor);
}

} // namespace gridwright::flip

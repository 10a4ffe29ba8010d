// The depth-first search. Moves commute and none is worth making twice, so an answer is a set of
// moves, and it either holds a given move or does not. The search takes the move, and if that
// fails, bars it. Which move it picks changes only the speed.

#include "flip/branching.h"

#include <limits>

namespace gridwright::flip {

namespace {

class Explorer {
public:
    Explorer(SearchNode position, int budget, std::int64_t maxWork, Monitor& monitor)
        : position_(std::move(position)), relaxation_(position_.moveCount(), monitor),
          monitor_(monitor), budget_(budget), maxWork_(maxWork) {}

    Exploration run(const Branch& branch, Weights& weights, LiveMirrors mirrors) {
        path_ = branch;
        search(weights, mirrors, Relaxation::Start::FromAncestor);
        result_.work = relaxation_.work();
        return std::move(result_);
    }

private:
    /// Leaves the position and the path for the caller to rewind.
    void search(Weights& weights, LiveMirrors mirrors, Relaxation::Start start) {
        Weights childWeights;
        for (;; start = Relaxation::Start::FromParent) {
            const auto verdict = relaxation_.tighten(position_, weights, budget_, start);
            if (verdict == Relaxation::Verdict::Solved)
                result_.answer.emplace(position_.taken().begin(), position_.taken().end());
            if (verdict != Relaxation::Verdict::Unknown)
                return;

            const MoveId move = likeliestMove(hardestPoint());
            const SearchNode::Mark mark = position_.mark();
            const std::size_t depth = path_.size();
            path_.push_back({move, true});
            if (!postpone()) {
                childWeights = weights;
                take(position_, childWeights, move);
                search(childWeights, mirrors.after(move), Relaxation::Start::FromParent);
                position_.rewind(mark);
            }

            path_.resize(depth);
            path_.push_back({move, false});
            if (result_.answer || postpone())
                return;
            mirrors.barImages(position_, move);
        }
    }

    /// Sets the current path aside if it is time to return.
    bool postpone() {
        if (relaxation_.work() < maxWork_ && !monitor_.stopped())
            return false;
        result_.unfinished.push_back({path_});
        return true;
    }

    /// The odd point with the fewest cheap moves, where barring one raises the bound most.
    Point hardestPoint() const {
        Point hardest = 0;
        float fewest = std::numeric_limits<float>::max();
        for (const Point point : relaxation_.oddPoints()) {
            float options = 0;
            for (const MoveId move : position_.openAt(point)) {
                const float cheapness = 1 - std::min(relaxation_.slack(move), wholeMove) *
                                                (1.0F / static_cast<float>(wholeMove));
                const float squared = cheapness * cheapness;
                options += squared * squared * squared;
            }
            if (options < fewest) {
                fewest = options;
                hardest = point;
            }
        }
        return hardest;
    }

    MoveId likeliestMove(Point point) const {
        const auto moves = position_.openAt(point);
        return *std::max_element(moves.begin(), moves.end(), [&](MoveId a, MoveId b) {
            return relaxation_.share(a) < relaxation_.share(b);
        });
    }

    SearchNode position_;
    Relaxation relaxation_;
    Monitor& monitor_;
    int budget_;
    std::int64_t maxWork_;
    Branch path_;
    Exploration result_;
};

} // namespace

Root::Root(std::span<const Corners> moves, const Parities& odd)
    : position(moves, odd), weights(odd.size()) {
    for (std::size_t point = 0; point < odd.size(); ++point)
        weights[point].value = odd[point] * wholeMove / 4;
}

std::optional<Place> placeOf(const Root& root, const Branch& branch) {
    Place place{root.position, root.weights, LiveMirrors(root.mirrors)};
    for (const auto [move, taken] : branch) {
        if (!taken) {
            place.mirrors.barImages(place.position, move);
            continue;
        }
        // A branch from a checkpoint may meet a root that has already decided the move.
        if (place.position.isOpen(move))
            take(place.position, place.weights, move);
        else if (std::ranges::count(place.position.taken(), move) == 0)
            return std::nullopt;
        place.mirrors = place.mirrors.after(move);
    }
    return place;
}

Exploration explore(const Root& root, const Branch& branch, int budget, std::int64_t maxWork,
                    Monitor& monitor) {
    std::optional<Place> place = placeOf(root, branch);
    if (!place)
        return {};
    return Explorer(std::move(place->position), budget, maxWork, monitor)
        .run(branch, place->weights, place->mirrors);
}

} // namespace gridwright::flip

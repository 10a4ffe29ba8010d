#pragma once

#include "flip/mirrors.h"
#include "flip/relaxation.h"

#include <memory>
#include <optional>

namespace gridwright::flip {

struct Decision {
    MoveId move = 0;
    bool taken = false;

    bool operator==(const Decision&) const = default;
};

/// A part of the search, as the decisions that lead to it from the root.
using Branch = std::vector<Decision>;

/// Where a search starts.
struct Root {
    Root(std::span<const Corners> moves, const Parities& odd);

    SearchNode position;
    Weights weights;
    std::vector<Mirror> mirrors;
};

/// Where a branch leads.
struct Place {
    SearchNode position;
    Weights weights;
    LiveMirrors mirrors;
};

/// Nothing if the branch takes a move that is barred.
std::optional<Place> placeOf(const Root& root, const Branch& branch);

struct ReadyNode;

/// A branch that is yet to be searched.
struct Subtree {
    Branch branch{};
    /// What a batch knew here, if one got this far. It saves finding the weights again.
    std::shared_ptr<const ReadyNode> ready{};
};

struct Exploration {
    std::optional<std::vector<MoveId>> answer;
    /// The parts not searched, the most promising first. With no answer, empty means refuted.
    std::vector<Subtree> unfinished;
    std::int64_t work = 0;
};

/// Looks in `branch` for an answer of at most `budget` moves, until about `maxWork` is done or the
/// monitor stops. Unless it stops, the result depends on the arguments alone.
Exploration explore(const Root& root, const Branch& branch, int budget, std::int64_t maxWork,
                    Monitor& monitor);

/// Like explore(), for several subtrees, the most promising first. It is several times faster
/// once there are enough nodes to fill the lanes. The root may have up to 32,767 moves.
Exploration exploreInBatch(const Root& root, std::span<const Subtree> subtrees, int budget,
                           std::int64_t maxWork, Monitor& monitor);

} // namespace gridwright::flip

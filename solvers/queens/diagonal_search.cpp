// A diagonal keeps to one colour, so the crossings of the two colours are covered apart from each
// other. Each colour's covers are listed once and then paired, which costs a sum where one search
// over both would cost a product. Only a pair that the split of the queens between the colours and
// the moment filter both allow reaches the placer.

#include "queens/diagonal_search.h"

#include "queens/accelerated.h"

namespace gridwright::queens {

namespace {

constexpr int workPerBatch = 10;

int fewestQueensAmong(std::span<const Cover> covers) {
    return std::ranges::min(covers, {}, &Cover::queensNeeded).queensNeeded();
}

} // namespace

DiagonalSearch::DiagonalSearch(Worker& worker)
    : worker_(worker), queens_(worker.assignment().freeQueens), sieve_(queens_), filter_(queens_),
      placer_(worker) {}

void DiagonalSearch::run(const Demand& demand, const Crossings& crossings, const Matching& matching,
                         SymmetrySet subgroup) {
    demand_ = demand;
    subgroup_ = subgroup;
    accelerated([&] { search(crossings, matching); });
}

void DiagonalSearch::search(const Crossings& crossings, const Matching& matching) {
    const ColourSplit split = ColourSplit(demand_, queens_)
                                  .withAtLeast(matching.queensNeeded(0), 0)
                                  .withAtLeast(matching.queensNeeded(1), 1);
    if (!split.possible())
        return;
    for (const int row : BitsOf(demand_.allowed[Rows])) {
        const Lines lines =
            linesThrough(row, worker_.problem().open[row] & demand_.allowed[Columns]);
        demand_.allowed[Diagonals] |= lines[Diagonals];
        demand_.allowed[AntiDiagonals] |= lines[AntiDiagonals];
    }

    // The colour with less slack is the likelier to have no cover at all.
    const auto slack = [&](int colour) { return 2 * split.most(colour) - matching.size(colour); };
    const int first = slack(0) <= slack(1) ? 0 : 1;
    const int second = 1 - first;
    firstLister_.start(first, split.most(first), demand_.allowed, crossings, matching);
    while (!firstLister_.finished() && worker_.spend(workPerBatch)) {
        const std::span<const Cover> firstCovers = firstLister_.nextBatch();
        if (firstCovers.empty())
            continue;
        const ColourSplit rest = split.withAtLeast(fewestQueensAmong(firstCovers), first);
        secondLister_.start(second, rest.most(second), demand_.allowed, crossings, matching);
        while (!secondLister_.finished() && worker_.spend(workPerBatch))
            if (const std::span<const Cover> covers = secondLister_.nextBatch(); !covers.empty())
                join(firstCovers, covers, first, rest);
    }
}

void DiagonalSearch::join(std::span<const Cover> firstCovers, std::span<const Cover> secondCovers,
                          int firstColour, ColourSplit split) {
    filter_.aimAt(demand_);
    sieve_.load(secondCovers);
    split = split.withAtLeast(fewestQueensAmong(secondCovers), 1 - firstColour);
    const int goals = 1 + static_cast<int>(filter_.goals().size());
    for (const Cover& first : firstCovers) {
        const ColourSplit rest = split.withAtLeast(first.queensNeeded(), firstColour);
        if (!rest.possible() || !worker_.spend(goals))
            continue;
        sieve_.forEachPartner(first, rest.most(1 - firstColour), filter_.goals(),
                              [&](std::size_t index) {
                                  if (worker_.spend(goals))
                                      tryBoth(first, secondCovers[index]);
                              });
    }
}

void DiagonalSearch::tryBoth(const Cover& first, const Cover& second) {
    Demand demand = demand_;
    demand.required[Diagonals] = first.diagonals | second.diagonals;
    demand.required[AntiDiagonals] = first.antiDiagonals | second.antiDiagonals;
    demand.allowed[Diagonals] &= ~(first.emptyDiagonals | second.emptyDiagonals);
    if (filter_.narrow(demand))
        placer_.placeRest({}, demand, worker_.problem().open, subgroup_);
}

} // namespace gridwright::queens

// A diagonal keeps to one colour, so the crossings of the two colours are covered apart from each
// other. Each colour's covers are listed once and then paired, which costs a sum where one search
// over both would cost a product. Only a pair that the split of the queens between the colours and
// the moment filter both allow reaches the placer.

#include "queens/diagonal_search.h"

#include "common/accelerated.h"

#include <utility>

namespace gridwright::queens {

namespace {

constexpr int workPerBatch = 10;

int fewestQueensAmong(std::span<const Cover> covers) {
    return std::ranges::min(covers, {}, &Cover::queensNeeded).queensNeeded();
}

/// Allows the diagonals that have an open square on an allowed row and column.
void allowDiagonals(Demand& demand, const Grid& open) {
    demand.allowed[Diagonals] = demand.allowed[AntiDiagonals] = 0;
    for (const int row : BitsOf(demand.allowed[Rows])) {
        const Lines lines = linesThrough(row, open[row] & demand.allowed[Columns]);
        demand.allowed[Diagonals] |= lines[Diagonals];
        demand.allowed[AntiDiagonals] |= lines[AntiDiagonals];
    }
}

} // namespace

DiagonalSearch::DiagonalSearch(Worker& worker)
    : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens),
      placer_(worker),
      positions_(problem_.size.rows * problem_.size.columns, {MomentFilter(queens_)}) {}

void DiagonalSearch::run(const Demand& demand, Leeway leeway, const Crossings& crossings,
                         const Matching& matching, SymmetrySet subgroup) {
    demand_ = demand;
    leeway_ = leeway;
    ++run_;
    sieveIsLoaded_ = false;
    subgroup_ = subgroup;
    accelerated([&] { search(crossings, matching); });
}

/// In the colours that the squares had before the slide.
ColourSplit DiagonalSearch::splitAt(Square shift) const {
    const ColourSplit split(slid(demand_, shift, problem_.size), queens_);
    return (shift.row + shift.column) % 2 == 0 ? split : split.swapped();
}

void DiagonalSearch::search(const Crossings& crossings, const Matching& matching) {
    // A slide by two rows or columns leaves the split as it is.
    ColourSplit split = splitAt({0, 0});
    Leeway{std::min(leeway_.down, 1), std::min(leeway_.across, 1)}.forEachShift([&](Square shift) {
        if (shift != Square{0, 0})
            split.include(splitAt(shift));
    });
    split = split.withAtLeast(matching.queensNeeded(0), 0).withAtLeast(matching.queensNeeded(1), 1);
    if (!split.possible())
        return;
    if (leeway_.down + leeway_.across == 0)
        allowDiagonals(demand_, problem_.open);
    else
        demand_.allowed[Diagonals] = demand_.allowed[AntiDiagonals] = ~Mask{0};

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

void DiagonalSearch::loadSieve() {
    sieveIsLoaded_ = true;
    sieve_.clear();
    if (!hasFewGoals(demand_, queens_))
        return;
    const auto list = [&](Direction direction, Square shift, std::vector<Sums>& sums) {
        listSums(slid(demand_, shift, problem_.size), direction, queens_, sums);
        for (Sums& each : sums)
            each = each.lowered(shift.row + shift.column, queens_);
    };
    for (int across = 0; across <= leeway_.across; ++across)
        list(Columns, {0, across}, columnSums_[across]);
    for (int down = 0; down <= leeway_.down; ++down) {
        list(Rows, {down, 0}, rowSums_);
        for (int across = 0; across <= leeway_.across; ++across)
            for (const Sums rows : rowSums_)
                for (const Sums columns : columnSums_[across])
                    sieve_.add(Moments::impliedBy(rows, columns, queens_), {down, across});
    }
}

void DiagonalSearch::join(std::span<const Cover> firstCovers, std::span<const Cover> secondCovers,
                          int firstColour, ColourSplit split) {
    const auto measured = [](const Cover& cover) {
        return Measured{cover, Moments::of(cover.diagonals, cover.antiDiagonals)};
    };
    if (!sieveIsLoaded_)
        loadSieve();
    partners_.clear();
    std::ranges::transform(secondCovers, std::back_inserter(partners_), measured);
    // Those that need the fewest queens go first. Most need more, and few covers have room for
    // them.
    const int fewest = fewestQueensAmong(secondCovers);
    const auto frugalEnd =
        std::partition(partners_.begin(), partners_.end(), [&](const Measured& partner) {
            return partner.cover.queensNeeded() == fewest;
        });
    split = split.withAtLeast(fewest, 1 - firstColour);
    for (const Cover& cover : firstCovers) {
        const ColourSplit rest = split.withAtLeast(cover.queensNeeded(), firstColour);
        if (!rest.possible())
            continue;
        const Measured first = measured(cover);
        const int most = rest.most(1 - firstColour);
        const std::span<const Measured> partners(partners_.begin(),
                                                 most == fewest ? frugalEnd : partners_.end());
        if (!worker_.spend(1 + static_cast<int>(partners.size()) / 4))
            return;
        for (const Measured& second : partners)
            if (second.cover.queensNeeded() <= most)
                tryBoth(first, second);
    }
}

void DiagonalSearch::tryBoth(const Measured& first, const Measured& second) {
    const Cover both{first.cover.diagonals | second.cover.diagonals,
                     first.cover.antiDiagonals | second.cover.antiDiagonals,
                     first.cover.emptyDiagonals | second.cover.emptyDiagonals};
    const auto tryThere = [&](Square shift) { tryAt(shift, both); };
    if (sieve_.empty())
        leeway_.forEachShift(tryThere);
    else
        sieve_.forEachPosition(first.moments + second.moments,
                               queens_ - std::popcount(both.diagonals),
                               queens_ - std::popcount(both.antiDiagonals), tryThere);
}

void DiagonalSearch::tryAt(Square shift, const Cover& both) {
    Position& position = positions_[shift.row * problem_.size.columns + shift.column];
    if (std::exchange(position.run, run_) != run_) {
        position.demand = slid(demand_, shift, problem_.size);
        allowDiagonals(position.demand, problem_.open);
        position.filter.aimAt(position.demand);
    }
    Demand demand = position.demand;
    demand.required[Diagonals] = shifted(both.diagonals, Diagonals, shift);
    demand.required[AntiDiagonals] = shifted(both.antiDiagonals, AntiDiagonals, shift);
    demand.allowed[Diagonals] &= ~shifted(both.emptyDiagonals, Diagonals, shift);
    const Mask outOfReach = (demand.required[Diagonals] & ~demand.allowed[Diagonals]) |
                            (demand.required[AntiDiagonals] & ~demand.allowed[AntiDiagonals]);
    if (outOfReach == 0 && worker_.spend() && position.filter.narrow(demand))
        placer_.placeRest({}, demand, problem_.open, subgroup_);
}

} // namespace gridwright::queens
